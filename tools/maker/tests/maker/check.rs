//! The warnings that are the library's own, and the table of settings.

use maker::{Values, check_thoroughly, set, settings, value_of};
use maze::{Maze, Position, Settings, Thing};

fn warnings(heading: &str, top_row: &str) -> Vec<String> {
    let wall = "o---o---o---o---o---o";
    let file = format!(
        "{heading}\n{wall}\n{top_row}\no   o---o---o---o---o\n|                   |\n{wall}"
    );
    let draft = check_thoroughly(file.as_bytes(), "test");
    assert_eq!(draft.faults, []);
    draft.warnings.iter().map(ToString::to_string).collect()
}

#[test]
fn each_slip_is_warned_of_where_it_is_and_its_mended_form_is_not() {
    let plain = "| S   F           G |";
    let (on_start, race) = ("|SG                 |", "| S           S   G |");
    for (slip, wanted, mended) in [
        (
            ("par: 62", plain),
            "1:1: warning: par is 1:02, beyond the clock of 1:01",
            ("par: 62\nflake time: 1", plain),
        ),
        (("goal: guns", plain), "1:1: warning: the maze has no gun", ("goal: flakes", plain)),
        (
            ("", on_start),
            "3:3: warning: this goal is on a start",
            ("goal: flakes", "|SG   F             |"),
        ),
        (
            ("", "| S   @2          G |"),
            "3:7: warning: this sign is blank",
            ("sign 2: Hi", "| S   @2          G |"),
        ),
        (("sign 3: Hi", plain), "1:1: warning: no sign shows", ("sign 3:", plain)),
        (
            ("", race),
            "3:3: warning: the starts are unfair in versus: this one is 4 moves from a goal, and another 1",
            ("modes: solo, co-op", race),
        ),
        (
            ("modes: versus", "| S       S   G     |"),
            "3:3: warning: the starts are unfair",
            ("modes: versus", "| S       G       S |"),
        ),
    ] {
        let found = warnings(slip.0, slip.1);
        assert!(matches!(&found[..], [only] if only.starts_with(wanted)), "{found:?}");
        assert_eq!(warnings(mended.0, mended.1), [""; 0]);
    }
}

#[test]
fn a_maze_for_friends_is_not_judged_as_for_one() {
    let file = "o---o---o---o\n| S   G |   |\no---o---o---o\n| S   F   G |\no---o---o---o";
    let count =
        |heading| check_thoroughly(format!("{heading}\n{file}").as_bytes(), "").warnings.len();
    assert_eq!([count(""), count("modes: co-op")], [1, 0]);
}

#[test]
fn the_same_enemies_are_too_many_together_and_not_when_spread_out() {
    let crowding = |apart: u8| {
        let mut maze = Maze::new(32, 32).unwrap();
        for nth in 0..25 {
            maze.add_thing(Position::new(nth % 5 * apart, nth / 5 * apart), Thing::Troopers(9));
        }
        maker::crowding(&maze)
    };
    assert!(crowding(1).unwrap().to_string().contains("225 troopers and 0 guns are in one view"));
    assert_eq!(crowding(6), None);
}

#[test]
fn no_stage_or_arena_of_the_game_is_too_full_or_unfair() {
    use flakehouse::stages::{ARENAS, CAMPAIGN, HOUSE};
    for stage in CAMPAIGN.iter().chain(&HOUSE).chain(&ARENAS) {
        assert_eq!(maker::crowding(&stage.maze()), None, "{:?}", stage.id);
    }
    for arena in &ARENAS {
        let draft = check_thoroughly(maze::text::write(&arena.maze()).as_bytes(), "");
        assert!(
            draft.warnings.iter().all(|it| !it.cause.contains("unfair")),
            "{:?}",
            draft.warnings
        );
    }
}

#[test]
fn every_setting_explains_itself_and_takes_each_value_that_it_lists() {
    for setting in settings() {
        let values: Vec<String> = match &setting.values {
            Values::Text { most } => vec!["x".repeat(*most)],
            Values::Time => vec!["0:01".into(), "59:59".into()],
            Values::Number { least, most } => vec![least.to_string(), most.to_string()],
            Values::OneOf(words) | Values::SomeOf(words) => {
                assert!(words.iter().all(|(_, about)| !about.is_empty()), "{}", setting.key);
                words.iter().map(|&(word, _)| word.into()).collect()
            }
        };
        assert!(!setting.about.is_empty(), "{}", setting.key);
        let mut changed = Settings::DEFAULT;
        for value in values {
            set(&mut changed, setting.key, &value).unwrap();
            assert_eq!(value_of(&changed, setting.key), value);
        }
        set(&mut changed, setting.key, "").unwrap();
        assert_eq!(changed, Settings::DEFAULT);
    }
}
