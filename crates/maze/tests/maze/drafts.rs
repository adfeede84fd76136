//! Faulty files: every fault at once, none that only follows from another, and a maze to draw.

use maze::text::Draft;
use maze::{Edge, Position, Side, Thing};

use crate::{SAMPLE, sample};

#[track_caller]
fn draft_with(file: &str, faults: &[(usize, usize, &str)]) -> Draft {
    let draft = Draft::read(file.as_bytes(), "draft");
    let is_found = |&(line, column, cause): &(usize, usize, &str)| {
        draft
            .faults
            .iter()
            .any(|it| (it.line, it.column) == (line, column) && it.cause.contains(cause))
    };
    assert!(
        faults.iter().all(is_found) && faults.len() == draft.faults.len(),
        "{:#?}",
        draft.faults
    );
    draft
}

#[test]
fn faults_of_every_sort_come_together_each_with_its_place() {
    let file = "\
theme: moon
colour: red
o---o   o---o---o
| S   ? | F | F |
o-- o   o---o---o
| L1  J>| ?   P2|
o---o---o---o---o
time: 5";
    let draft = draft_with(
        file,
        &[
            (1, 8, "theme cannot be"),
            (2, 1, "unknown setting"),
            (3, 6, "gap in the outer wall"),
            (4, 7, "unknown mark '?'"),
            (5, 2, "broken wall"),
            (6, 11, "unknown mark '?'"),
            (3, 1, "no goal"),
            (4, 11, "flake unreachable"),
            (4, 15, "flake unreachable"),
            (6, 3, "joined to nothing"),
            (6, 15, "no one pair"),
            (8, 1, "below the drawing"),
        ],
    );
    let place = |line, column| {
        draft.faults.iter().find(|it| (it.line, it.column) == (line, column)).unwrap().place
    };
    assert_eq!(place(3, 6), Some((Position::new(1, 0), Some(Side::North))));
    assert_eq!(place(6, 11), Some((Position::new(2, 1), None)));
    assert_eq!(place(4, 15), Some((Position::new(3, 0), None)));
    assert_eq!((place(1, 8), place(3, 1)), (None, None));
    assert_eq!(draft.drawing_lines(), [3, 4, 5, 6, 7]);
    assert_eq!(draft.maze.unwrap().edge(Position::new(0, 0), Side::South), Edge::Wall);
}

#[test]
fn one_slip_is_one_fault_and_the_maze_is_still_the_one_that_was_meant() {
    for (good, bad) in [
        ("| F |", "  | F |"),
        ("| F |", "|\tF |"),
        ("| F |", "| F| "),
        ("G |", "G"),
        ("G |", "G | <- the end"),
        ("o===o---o", "o===o—o"),
        ("o---o---o---o===o", "*---*---*---*===*"),
        ("o---o---o---o---o\n", ""),
    ] {
        let draft = Draft::read(SAMPLE.replacen(good, bad, 1).as_bytes(), "");
        assert_eq!(draft.faults.len(), 1, "{bad}: {:#?}", draft.faults);
        assert!(draft.playable().is_none());
        assert!(bad.contains('\t') || draft.maze == Some(sample()), "{bad}");
    }
}

#[test]
fn a_ragged_row_hides_no_certain_fault_and_causes_no_other() {
    let file = "o---o---o---o\n| S ? |   G  |\no---o---o---o\n| F         |\no---o---o---o";
    draft_with(file, &[(2, 14, "ragged row"), (2, 5, "unknown mark"), (4, 3, "flake unreachable")]);
}

#[test]
fn a_missing_row_is_drawn_blank() {
    let file = "o---o---o\n| S     |\n|     G |\no---o---o";
    let draft = draft_with(file, &[(3, 1, "is missing above")]);
    assert_eq!(draft.drawing_lines(), [1, 2, 3, 4]);
    assert!(draft.maze.unwrap().cell(Position::new(1, 1)).has(Thing::Goal));
}

#[test]
fn a_walled_off_block_of_goals_is_one_fault() {
    draft_with(
        "o---o---o\n| S | G |\no   o   o\n|   | G |\no---o---o",
        &[(2, 7, "goal unreachable")],
    );
}

#[test]
fn it_knows_the_lines_of_each_setting() {
    let file = "# A comment\nThe Cellar\nhint: Go left,\n  then right\no---o---o\n| S     |\no   o   o\n|     G |\no---o---o";
    assert_eq!(draft_with(file, &[]).setting_lines, [("hint", 3..=4), ("name", 2..=2)]);
}
