//! Each row of the table passes a stage or a campaign that is sound, and catches one with its fault.

use std::fs;
use std::process::Command;

use balance::figures::{Figures, Share};
use balance::stage::Stage;
use balance::table::ROWS;

fn measured(name: &str, file: &str) -> Figures {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, file).unwrap();
    Figures::measure(&Stage::read(&path).unwrap(), 4)
}

/// A corridor with these cells in it, written as a file's row, above a row that is walled off.
fn corridor(heading: &str, row: &str) -> String {
    let cells = row.len().div_ceil(4);
    let rim = format!("o{}", "---o".repeat(cells));
    format!("{heading}\n{rim}\n|{row}|\n{rim}\n|{}|\n{rim}\n", " ".repeat(row.len()))
}

fn gap(cells: usize) -> String {
    " ".repeat(4 * cells + 1)
}

#[track_caller]
fn assert_tells_apart(row: &str, name: &str, [sound, faulty]: [String; 2]) {
    let row = ROWS.iter().find(|it| it.name == row).unwrap();
    let value = |file: &str| (row.measure)(&[measured(name, file)]).unwrap();
    let values = [value(&sound), value(&faulty)];
    assert_eq!(values.map(|value| row.range.contains(&value)), [true, false], "{values:?}");
}

#[test]
fn a_long_bare_corridor() {
    let [short, long] = [8, 24].map(|cells| corridor("", &format!(" S {} G ", gap(cells))));
    assert_tells_apart("empty_seconds_peak", "17-a.txt", [short, long.clone()]);
    let with_a_flake = corridor("", &format!(" S {} F {} G ", gap(12), gap(11)));
    assert_tells_apart("empty_seconds_peak", "17-a.txt", [with_a_flake, long]);
}

#[test]
fn an_idea_that_is_not_needed_or_not_named() {
    let stage = |heading| corridor(heading, "L1   S 1 G ");
    for faulty in ["# needs: conveyor", ""] {
        assert_tells_apart(
            "stages_won_without_idea",
            "17-a.txt",
            ["# needs: switch", faulty].map(stage),
        );
    }
}

#[test]
fn a_door_that_shuts_a_player_in() {
    let stage = |closet| corridor("", &format!("{closet}1C1   S   G "));
    assert_tells_apart("stages_with_dead_ends", "17-a.txt", ["C1 ", "   "].map(stage));
}

#[test]
fn a_stage_that_cannot_be_won_in_time() {
    let stage = |time| corridor(time, &format!(" S {} G ", gap(12)));
    assert_tells_apart("stages_not_cleared", "17-a.txt", ["time: 30", "time: 3"].map(stage));
    assert_tells_apart("sloppy_win_percent_lowest", "30-a.txt", ["time: 30", "time: 4"].map(stage));
    assert_tells_apart(
        "sloppy_win_percent_first_world",
        "17-a.txt",
        ["time: 30", "time: 4"].map(stage),
    );
}

#[test]
fn a_slack_clock_and_an_easy_par() {
    let stage = |setting| corridor(setting, &format!(" S {} G ", gap(20)));
    assert_tells_apart("clock_used_percent", "17-a.txt", ["time: 10", "time: 60"].map(stage));
    assert_tells_apart("first_visit_par_percent", "17-a.txt", ["par: 5", "par: 30"].map(stage));
}

#[test]
fn guns_that_never_answer() {
    let stage = |setting| corridor(setting, &format!(" S {} T   G ", gap(5)));
    assert_tells_apart("guns_attacking_percent", "17-a.txt", ["guns: alert", ""].map(stage));
}

#[test]
fn a_boss_that_falls_too_soon() {
    let boss = ROWS.iter().find(|row| row.name == "boss_seconds_lowest").unwrap();
    let figures = measured("24-a.txt", &corridor("goal: guns", " S       T   G "));
    assert!(matches!(figures.boss, Some([Some(_), Some(_)])) && !boss.is_met(&[figures], false));
}

/// Thirty-two stages whose every figure is in range.
fn sound_campaign() -> Vec<Figures> {
    let stage = |index: usize| Figures {
        world: Some(index / 8),
        won_without_idea: Some(Share(0, 10)),
        competent: Some(85.0),
        finished: Share(10, 10),
        clock_used: Some(70.0),
        within_par: Share(1, 10),
        guns_attacking: Share(7, 10),
        unseen_hits: Share(0, 10),
        sloppy_wins: Share(8, 10),
        boss: (index % 8 == 7).then_some([Some(70.0); 2]),
        ..Figures::default()
    };
    (0..32).map(stage).collect()
}

#[test]
fn each_fault_of_a_whole_campaign_fails_its_row_alone() {
    let outside = |plant: fn(&mut Vec<Figures>)| {
        let mut stages = sound_campaign();
        plant(&mut stages);
        ROWS.iter().filter(|row| !row.is_met(&stages, true)).map(|row| row.name).collect::<Vec<_>>()
    };
    assert_eq!(outside(|_| {}), [""; 0]);
    assert_eq!(outside(|all| all[31].world = None), ["new_stages"]);
    assert_eq!(outside(|all| all[3].competent = Some(60.0)), ["campaign_minutes"]);
    assert_eq!(outside(|all| all[3].mirrored_lost = vec![1]), ["stages_not_cleared"]);
    assert_eq!(outside(|all| all[3].parties_lost = vec![3]), ["stages_not_cleared"]);
    assert_eq!(
        outside(|all| all[3].won_without_idea = Some(Share(1, 10))),
        ["stages_won_without_idea"]
    );
    assert_eq!(outside(|all| all[3].unseen_hits = Share(20, 20)), ["unseen_hits_percent"]);
    assert_eq!(
        outside(|all| all[3].sloppy_wins = Share(7, 10)),
        ["sloppy_win_percent_first_world"]
    );
    assert_eq!(outside(|all| all[20].sloppy_wins = Share(4, 10)), ["sloppy_win_drop_peak"]);
    assert_eq!(
        outside(|all| all[15].boss = Some([Some(90.0), Some(59.0)])),
        ["boss_seconds_lowest"]
    );
    assert_eq!(
        outside(|all| all.iter_mut().for_each(|it| it.boss = None)),
        ["boss_seconds_lowest"]
    );
}

#[test]
fn the_command_names_what_is_outside_and_writes_every_row() {
    let folder = tempfile::tempdir().unwrap();
    let (stage, json) = (folder.path().join("17-a.txt"), folder.path().join("out.json"));
    let run = |heading| {
        fs::write(&stage, corridor(heading, &format!("L1   S 1{} G ", &gap(12)[1..]))).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_balance"));
        let output = command.arg(&stage).arg("--json").arg(&json).output().unwrap();
        (output.status.success(), String::from_utf8(output.stderr).unwrap())
    };
    assert_eq!(run("# needs: switch\ntime: 7"), (true, String::new()));
    let written: serde_json::Value = serde_json::from_slice(&fs::read(&json).unwrap()).unwrap();
    assert_eq!(
        (written.as_object().unwrap().len(), written["new_stages"].as_f64()),
        (ROWS.len(), Some(1.0))
    );
    assert!(
        matches!(run("# needs: switch"), (false, said) if said.contains("range: clock_used_percent"))
    );
    assert!(
        matches!(run("# needs: luck"), (false, said) if said.contains("\"luck\" is not one of: "))
    );
}
