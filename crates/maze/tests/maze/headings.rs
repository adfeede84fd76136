//! The lines around a drawing, as people type them: each is understood, or a message names it.

use maze::text::{Reading, read as try_read};
use maze::{GoalRule, Settings};
use proptest::prelude::*;

use crate::{read, seeded};

const DRAWING: &str = "o---o---o\n| S   F |\no   o   o\n|     G |\no---o---o\n";

fn under(heading: &str) -> Reading {
    read(&format!("{heading}\n\n{DRAWING}"))
}

/// The heading must give what the proper one does, with warnings on just those lines.
#[track_caller]
fn assert_means(heading: &str, proper: &str, warned: &[usize]) {
    let reading = under(heading);
    assert_eq!(reading.maze.settings, under(proper).maze.settings, "{heading}");
    let lines: Vec<_> = reading.warnings.iter().map(|warning| warning.line).collect();
    assert_eq!(lines, warned, "{heading}: {:?}", reading.warnings);
}

#[test]
fn a_setting_in_another_form_is_understood() {
    for heading in [
        "time limit: 90",
        "Time Limit = 1:30",
        "time_limit: 90",
        "time=1:30",
        "time：９０",
        "clock: 90",
        "- time: 90",
        "**Time:** 90",
        "\"time\": \"90\",",
        "\u{200b}time: 90",
        "time: 90s",
        "time: 90 seconds.",
        "time: 1m30s",
        "time: 1 min 30 sec",
        "time: 90 # plenty",
    ] {
        assert_means(heading, "time: 90", &[]);
        assert_means(&format!("hint: Go\n{heading}\nname: A"), "name: A\nhint: Go\ntime: 90", &[]);
    }
    assert_eq!(under("time: 2 minutes").maze.seconds(), 120);
    assert_eq!(under("name: Shut\ngoal：flakes").maze.settings.goal, GoalRule::Flakes);
    assert_means("name = Ring\nmade by: Jo", "name: Ring\nauthor: Jo", &[]);
}

#[test]
fn a_setting_with_no_colon_is_understood_and_named() {
    for heading in
        ["time 90s", "Time 1:30", "time\t90", "time - 90", "time; 90", "time limit 90", "time90"]
    {
        assert_means(heading, "time: 90", &[1]);
    }
    assert_means("author Jo\ngoal flakes", "author: Jo\ngoal: flakes", &[1, 2]);
}

#[test]
fn a_line_that_cannot_be_used_is_named_and_is_not_the_name() {
    for heading in [
        "max players: 2",
        "Max Players: 2",
        "time limit: soon",
        "colour = red",
        "// time 90",
        "```cellar",
        "goal：flake",
        "\u{7}",
    ] {
        assert_means(heading, "", &[1]);
    }
    assert_means("time limit: 20\ntime: 30", "time: 30", &[1]);
    assert_means("A Title\nname: Set", "name: Set", &[1]);
    assert_means("One\nTwo", "name: One", &[2]);
}

#[test]
fn a_title_that_might_be_a_setting_is_named() {
    for title in
        ["tiem 90", "theme moon", "Author Jo", "90 seconds", "Wall Colour: red", "time 1.5"]
    {
        assert_eq!(under(title).maze.settings.name, title);
        assert_eq!(under(title).warnings.len(), 1, "{title}");
    }
    assert_eq!(under("name: Ring, time: 90").warnings.len(), 1);
    for title in [
        "Time Trial",
        "Goal Rush",
        "Stage 2: The Cellar",
        "Level 3",
        "== Cellar ==",
        "~~~ cellar",
        "Paris",
    ] {
        assert_means(title, &format!("name: {title}"), &[]);
    }
    assert_means("Ring\n====\nname: Ring", "name: Ring", &[]);
}

#[test]
fn a_wrapped_text_is_whole() {
    let whole = "hint: Eat first, then run for it";
    assert_means("hint: Eat first,\nthen run\nfor it", whole, &[]);
    assert_means("hint: |\n  Eat first, then\n  run for it", whole, &[]);
    assert_means("name: A\nhint: Eat.\nRun.", "name: A\nhint: Eat. Run.", &[]);
    assert_means("author: Jo and\n  Sam", "author: Jo and Sam", &[]);
    assert_means("hint: Eat.\nThe Ring", "hint: Eat.\nname: The Ring", &[2]);
    assert_means("hint: Eat.\n\nThe Ring", "hint: Eat.\nname: The Ring", &[]);
}

#[test]
fn fences_and_tables_round_the_drawing_are_no_part_of_it() {
    let plain = read(DRAWING).maze;
    for (above, below, warnings) in [
        ("```text\n", "```\n", 0),
        ("~~~ maze\n", "~~~\n", 0),
        ("", "\n| S | start |\n| G | goal |\n", 1),
        ("", "Key:\n| Thing | Means |\n|---|---|\n| S | start |\n", 1),
        ("", "\n+---+-------+\n| S | start |\n+---+-------+\n", 1),
        ("", "\no---o a wall\nGoal: the plate\n", 1),
    ] {
        let reading = read(&format!("{above}{DRAWING}{below}"));
        assert_eq!((&reading.maze, reading.warnings.len()), (&plain, warnings), "{above}{below}");
    }
    assert_means("+--------+\n| Cellar |\n+--------+", "name: | Cellar |", &[]);
}

#[test]
fn a_guess_never_gets_a_file_refused() {
    let reading = read("goal：flakes\no---o---o\n| S | S |\no   o   o\n| G |GF |\no---o---o");
    assert_eq!(reading.maze.settings.goal, GoalRule::Open);
    assert!(reading.warnings[0].cause.contains("ignored, because of line 5"), "{reading:?}");
}

/// Each says something that no other does, and that is not the default.
const LINES: [&str; 10] = [
    "The Cellar",
    "name: Ring",
    "author: Jo",
    "hint: Eat first,",
    "then run",
    "time: 1:30",
    "par: 20",
    "theme: garden",
    "aim: lanes",
    "goal: flakes",
];

fn damaged_line() -> impl Strategy<Value = String> {
    let slip = prop_oneof![4 => "[-=:：; \t/*`\"a-z0-9]{0,2}", 1 => "[^\r\n\0\u{fffd}]{0,2}"];
    (prop::sample::select(&LINES[..]), any::<prop::sample::Index>(), 0..3usize, slip, any::<bool>())
        .prop_map(|(line, place, removed, added, whole)| {
            let start = place.index(line.len() - removed);
            if whole {
                line.into()
            } else {
                format!("{}{added}{}", &line[..start], &line[start + removed..])
            }
        })
}

proptest! {
    #![proptest_config(seeded(6000))]

    /// A line has vanished if no message names it and the reading is the same without it.
    #[test]
    fn no_line_above_the_drawing_vanishes(lines in prop::collection::vec(damaged_line(), 1..5)) {
        let attempt = |lines: &[String]| try_read(format!("{}\n{DRAWING}", lines.join("\n")).as_bytes(), "-");
        let reading = match attempt(&lines) {
            Ok(reading) => reading,
            Err(fault) => {
                let word = fault.row.split_once(':').map(|(word, _)| word.trim());
                prop_assert!(word.is_some_and(|word| !word.contains(char::is_whitespace)), "{fault}");
                return Ok(());
            }
        };
        let letters = |text: &str| text.to_lowercase().replace(|found: char| !found.is_ascii_alphanumeric(), "");
        let Settings { name, .. } = &reading.maze.settings;
        for (index, line) in lines.iter().enumerate() {
            let is_named = reading.warnings.iter().any(|warning| warning.line == index + 1);
            let is_cut = reading.warnings.iter().any(|warning| warning.cause.contains("shows only"));
            let repeats_name = letters(line).ends_with(&letters(name)) && name != "-";
            let is_empty = line.trim().ends_with(':') || line.trim_start().starts_with('#');
            let mut others = lines.clone();
            others[index] = "#".into();
            let matters = !attempt(&others).is_ok_and(|other| other.maze == reading.maze && other.warnings == reading.warnings);
            prop_assert!(is_named || is_cut || repeats_name || is_empty || matters, "{line:?}");
        }
    }
}
