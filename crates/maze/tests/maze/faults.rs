//! Faulty files: each gets the right line, column and cause.

use maze::text::{self, MAX_FILE_BYTES};
use maze::{Maze, Position, Thing};

use crate::{SAMPLE, drawing, parse};

#[track_caller]
fn assert_fault(file: &str, line: usize, column: usize, cause: &str) {
    let fault = parse(file).expect_err(cause);
    assert!(fault.cause.contains(cause), "wanted {cause:?} in {fault}");
    assert_eq!((fault.line, fault.column), (line, column), "{fault}");
}

#[test]
fn faults_in_the_drawing() {
    let cases = [
        ("| F |", "|\tF |", 2, 2, "a tab"),
        ("| F |", "\t| F |", 2, 1, "a tab"),
        ("| F |", "| F  |", 2, 18, "ragged row"),
        ("| F |", "| F|", 2, 17, "ragged row"),
        ("o   o   o===o---o", "o   o   o===o", 3, 14, "ragged row"),
        ("o---o---o---o===o", "o---o--o---o===o", 1, 9, "ragged row"),
        ("o---o---o---o===o", "o---o   o---o===o", 1, 6, "gap in the outer wall"),
        ("o---o---o---o===o", "o---o- -o---o===o", 1, 7, "gap in the outer wall"),
        ("o---o---o---o===o", "o   o   o   o   o", 1, 2, "gap in the outer wall"),
        ("o---o---o---o---o", "o---o---o   o---o", 7, 10, "gap in the outer wall"),
        ("o---o---o---o---o", "o   o   o   o   o", 7, 2, "gap in the outer wall"),
        ("o---o---o---o---o\n", "", 6, 1, "gap in the outer wall"),
        ("| F |", "  F |", 2, 1, "gap in the outer wall"),
        ("G |", "G  ", 2, 17, "gap in the outer wall"),
        ("o---o---o---o===o", "o—o—o—o===o", 1, 2, "long dash"),
        ("o===o---o", "o===o–-o", 3, 14, "long dash"),
        ("o---o---o---o===o", "*---*---*---*===*", 1, 1, "a post (o or +) belongs here, not '*'"),
        ("o---o---o---o===o", "-----------------", 1, 1, "a post (o or +) belongs here, not '-'"),
        ("G |", "G | <- the end", 2, 19, "text beside the drawing"),
        ("| F |", "  | F |", 2, 1, "not indented as the top row"),
        ("| F |", "| ? |", 2, 3, "unknown mark '?'"),
        ("| F |", "| F │", 2, 5, "U+2502"),
        ("o===o---o", "o===o-x-o", 3, 15, "unknown mark 'x'"),
        ("o===o---o", "o===o-=-o", 3, 14, "broken wall"),
        ("o===o---o", "o=== ---o", 3, 13, "a post"),
        ("| F |", "| F| ", 2, 4, "wall inside a cell"),
        ("| S  ", "|   S", 6, 5, "between two cells"),
        ("o---o---o---o===o\n", "", 1, 1, "is missing above"),
        ("!       ! 5     |\n", "", 4, 1, "two rows of posts"),
        (" S ", "   ", 1, 1, "no start"),
        (" G ", "   ", 1, 1, "no goal"),
        ("T   G", "T | G", 2, 15, "goal unreachable"),
        ("o   o   o===", "o---o   o===", 2, 3, "flake unreachable"),
        ("| F |     T   G |\no   o", "| G |     T   G |\no---o", 2, 3, "goal unreachable"),
        ("| F |     T   G |\no   o", "| S |     T   G |\no---o", 2, 3, "from this start"),
        ("| F |     T", "|SSS|     S", 6, 3, "too many starts: the maze has 5"),
        ("o---o---o---o---o\n", "o---o---o---o---o\ntime: 5\n", 8, 1, "setting below the drawing"),
    ];
    for (good, bad, line, column, cause) in cases {
        assert!(drawing().contains(good), "{good}");
        let file = drawing().replacen(good, bad, 1);
        assert_fault(&file, line, column, cause);
        let indented: String = file.lines().map(|line| format!("  {line}\r\n")).collect();
        assert_fault(
            &format!("\u{feff}# A comment\r\n\r\n{indented}"),
            line + 2,
            column + 2,
            cause,
        );
    }
}

#[test]
fn faults_in_the_settings() {
    let cases = [
        ("colour: red", 1, 1, "unknown setting \"colour\""),
        ("theme: moon", 1, 8, "one of pantry, garden, foundry, palace"),
        ("aim: wild", 1, 6, "one of aimed, lanes"),
        ("goal:", 1, 6, "one of open, flakes, guns"),
        ("time: 5\nTIME: 6", 2, 1, "set twice: first on line 1"),
    ];
    for (heading, line, column, cause) in cases {
        assert_fault(&format!("{heading}\n{}", drawing()), line, column, cause);
    }
    for time in [
        "0",
        "0:00",
        "3600",
        "60:00",
        "1:60",
        "1:5",
        "-5",
        "+5",
        "1.5",
        "soon",
        "1:00:00",
        "99999999999",
        "1093:00",
        "1 30",
        "1.5 min",
        "90 ms",
    ] {
        assert_fault(&format!("par: {time}\n{}", drawing()), 1, 6, "from 0:01 to 59:59");
    }
}

#[test]
fn files_that_are_no_mazes() {
    assert_fault("", 1, 1, "no maze drawing");
    assert_fault("name: Soon\n", 1, 1, "no maze drawing");
    assert_fault(&(SAMPLE.to_owned() + &" ".repeat(MAX_FILE_BYTES)), 1, 1, "over 1 MiB");
    let fault = text::parse(&[b"name: Cr\xe8me\n", drawing().as_bytes()].concat(), "").unwrap_err();
    assert_eq!((fault.line, fault.column, fault.cause.contains("UTF-8")), (1, 9, true));
}

#[test]
fn other_notations_are_called_so() {
    assert_fault("#######\n#S#   #\n# # # #\n#   #G#\n#######", 1, 1, "drawn with blocks");
    assert_fault("┌───┬───┐\n│ S │   │\n│   ╵   │\n│     G │\n└───────┘", 1, 1, "box-drawing");
    assert_fault("+--+--+\n|S |  |\n+  +  +\n|   G |\n+--+--+", 1, 4, "3 columns apart");
    assert_fault(&"\x0d\x0e\x08\x0a\x09\x06".repeat(40), 1, 1, "binary file");
    assert_fault(
        &format!("{{\\rtf1\\ansi\n{}}}", drawing().replace('\n', "\\\n")),
        1,
        1,
        "rich text",
    );
}

#[test]
fn sizes_past_the_limits() {
    let room = |width: usize, height: usize| {
        let (rim, cells) =
            ("o---".repeat(width) + "o\n", format!("|{}|\n", " ".repeat(width * 4 - 1)));
        format!("{rim}{}{rim}", vec![cells; height].join(&("o   ".repeat(width) + "o\n")))
    };
    assert_fault(&room(33, 2), 1, 130, "33x2");
    assert_fault(&room(2, 33), 66, 1, "2x33");
    assert_fault(&room(258, 258), 1, 130, "258x258");
    assert_fault(&room(1, 5), 1, 1, "1x5");
    assert_fault(&room(32, 32), 1, 1, "no start");
}

#[test]
fn the_game_holds_exactly_its_limits() {
    let limits =
        [(Thing::Flake, 64, "65"), (Thing::Fortress, 32, "33"), (Thing::Troopers(8), 32, "264")];
    for (mark, most, count) in limits {
        let mut maze = Maze::new(32, 32).unwrap();
        maze.add_thing(Position::new(0, 31), Thing::Start);
        maze.add_thing(Position::new(1, 31), Thing::Goal);
        for position in maze.positions().take(most) {
            maze.add_thing(position, mark);
        }
        assert!(parse(&text::write(&maze)).is_ok());
        maze.add_thing(Position::new(1, 5), mark);
        assert_fault(&text::write(&maze), 16, 7, &format!("the maze has {count}"));
    }
}

#[test]
fn a_goal_that_could_never_open() {
    let boxed_gun = "o---o---o---o\n| S |   | T |\no   o---o---o\n| G |       |\no---o---o---o";
    assert!(parse(boxed_gun).is_ok());
    assert!(parse(&format!("goal: guns\n{}", boxed_gun.replace("   | T", " T |  "))).is_ok());
    assert_fault(&format!("goal: guns\n{boxed_gun}"), 3, 11, "could never open");
    let two_lanes = "o---o---o\n| S | S |\no   o   o\n| G |GF |\no---o---o";
    assert!(parse(two_lanes).is_ok());
    assert_fault(&format!("goal: flakes\n{two_lanes}"), 5, 7, "could never open");
}

#[test]
fn a_report_shows_the_row_and_no_control_character() {
    let fault = parse(&drawing().replace("| F |", "| \u{1b} |")).unwrap_err();
    let report = fault.report("a\u{7}.txt".as_ref());
    let lines: Vec<_> = report.lines().collect();
    assert!(lines[0].starts_with("a\u{fffd}.txt:2:3: unknown mark '\\u{1b}' (U+001B)"), "{report}");
    assert_eq!(lines[1..], ["    | \u{fffd} |     T   G |", "      ^"]);
    let long = parse(&format!("{}\n{}", "o---".repeat(9000) + "o", drawing())).unwrap_err();
    assert!(long.report("x".as_ref()).len() < 500);
}
