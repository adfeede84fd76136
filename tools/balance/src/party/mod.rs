//! Measures how versus plays: its rows, and the range that each must lie in.

pub mod figures;
pub mod report;
pub mod round;

use flakehouse::bot::Level;

use self::figures::{ArenaFigures, RuleFigures, bias};
use crate::figures::Share;
use crate::table::{ANY, Row, row};

pub const ROWS: &[Row<ArenaFigures>] = &[
    row("seat_bias_peak", 0.0..=6.0, |all| {
        all.iter().flat_map(|it| &it.trials).map(|it| bias(it.seat_shares())).reduce(f64::max)
    }),
    row("contact_percent_lowest", 30.0..=ANY, |all| {
        in_new_arenas(all).filter_map(|it| it.contact.percent()).reduce(f64::min)
    }),
    row("round_seconds_lowest", 60.0..=ANY, |all| round_seconds(all).reduce(f64::min)),
    row("round_seconds_peak", 0.0..=120.0, |all| round_seconds(all).reduce(f64::max)),
    row("leader_holds_percent", 50.0..=80.0, |all| pooled(all, |it| it.leader_holds)),
    row("wins_against_easy", 60.0..=90.0, |all| pooled(all, |it| it.wins[Level::Easy as usize])),
    row("wins_against_normal", 25.0..=50.0, |all| {
        pooled(all, |it| it.wins[Level::Normal as usize])
    }),
    row("wins_against_hard", 5.0..=20.0, |all| pooled(all, |it| it.wins[Level::Hard as usize])),
];

fn in_new_arenas(arenas: &[ArenaFigures]) -> impl Iterator<Item = &RuleFigures> {
    arenas.iter().filter(|it| it.is_new).flat_map(|it| &it.rules)
}

fn round_seconds(arenas: &[ArenaFigures]) -> impl Iterator<Item = f64> {
    in_new_arenas(arenas).flat_map(|it| it.seconds)
}

fn pooled(arenas: &[ArenaFigures], share: fn(&RuleFigures) -> Share) -> Option<f64> {
    arenas.iter().flat_map(|it| &it.rules).map(share).sum::<Share>().percent()
}
