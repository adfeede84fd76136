//! Each of the party's rows passes what is sound, and catches its fault.

use balance::figures::Share;
use balance::party::ROWS;
use balance::party::figures::{ArenaFigures, RuleFigures, trial};
use flakehouse::game::{Handicap, Rule, Terms};
use maze::Maze;

/// Two corridors, one above the other.
fn maze(heading: &str, rows: [&str; 2]) -> Maze {
    let rim = format!("o{}", "---o".repeat(rows[0].len().div_ceil(4)));
    let file = format!("{heading}\n{rim}\n|{}|\n{rim}\n|{}|\n{rim}\n", rows[0], rows[1]);
    maze::text::parse(file.as_bytes(), "test").unwrap()
}

fn value(row: &str, arena: ArenaFigures) -> (f64, bool) {
    let row = ROWS.iter().find(|it| it.name == row).unwrap();
    let value = (row.measure)(&[ArenaFigures { is_new: true, ..arena }]).unwrap();
    (value, row.range.contains(&value))
}

fn played(maze: &Maze, terms: Terms) -> ArenaFigures {
    ArenaFigures { rules: vec![RuleFigures::measure(maze, terms, 2)], ..Default::default() }
}

fn favouring_the_first_seat(steps: i8) -> Terms {
    let mut handicaps = [Handicap::new(-steps); 4];
    handicaps[0] = Handicap::new(steps);
    Terms { handicaps, ..Terms::new(Rule::Classic) }
}

const RACE: &str = " S                                       G ";

#[test]
fn a_seat_that_runs_faster() {
    let [even, uneven] = [0, 2].map(|steps| {
        let trials = vec![trial(&maze("", [RACE; 2]), &[favouring_the_first_seat(steps)], 2, 400)];
        value("seat_bias_peak", ArenaFigures { trials, ..Default::default() })
    });
    assert!(even.1 && uneven.0 > 30.0, "{even:?} {uneven:?}");
}

#[test]
fn players_who_are_kept_apart() {
    let (west, east) = (" S   G |           |   |   ", "   |               | G   S ");
    let contact =
        |rows| value("contact_percent_lowest", played(&maze("time: 0:10", rows), Terms::default()));
    assert_eq!(contact([west, west]), (100.0, true));
    assert_eq!(contact([west, east]), (0.0, false));
}

#[test]
fn rounds_that_are_too_short_or_too_long() {
    let holds = |arena: ArenaFigures| {
        ["round_seconds_lowest", "round_seconds_peak"].map(|row| value(row, arena.clone()).1)
    };
    assert_eq!(holds(played(&maze("", [RACE; 2]), Terms::default())), [false, true]);
    let mut timed = played(&maze("", [" S   G "; 2]), Terms::new(Rule::GoldenFlake));
    assert_eq!(holds(timed.clone()), [true, true]);
    timed.rules[0].seconds[1] *= 2.0;
    assert_eq!(holds(timed), [true, false]);
}

#[test]
fn a_lead_that_always_holds_or_never_does() {
    let holds = |rows: [&str; 2]| {
        let maze = maze("time: 0:10\npellets: no\nshells: no", rows);
        played(&maze, Terms::default()).rules[0].leader_holds
    };
    // The goal at the far end is out of reach.
    let row = |start: &str| format!("{start:<125}G ");
    let (with_flake, without) = (row(" S   F"), row(" S"));
    let Share(held, led) = holds([&with_flake, &without]);
    assert!(led >= 2 && held == led, "{held} of {led}");
    let Share(held, led) = holds([&with_flake, &row(&format!(" S {:>23}", "G"))]);
    assert!(led >= 2 && held == 0, "{held} of {led}");
}

#[test]
fn rivals_who_always_lose_or_always_win() {
    let long = format!(" S {} G ", " ".repeat(4 * 28 + 1));
    for (steps, percent) in [(2, 100.0), (-2, 0.0)] {
        let arena =
            played(&maze("pellets: no\nshells: no", [&long; 2]), favouring_the_first_seat(steps));
        for row in ["wins_against_normal", "wins_against_hard"] {
            assert_eq!(value(row, arena.clone()), (percent, false), "{row}");
        }
        assert!(!value("wins_against_easy", arena).1);
    }
}
