//! The figures and traces, in words.

use flakehouse::game::Outcome;
use maze::Position;
use serde_json::{Map, Value};

use crate::figures::{Figures, Share};
use crate::stage::WORLDS;
use crate::table::{Row, minutes};
use crate::visit::{Attempt, seconds};

pub(crate) fn whole(value: Option<f64>) -> String {
    value.map_or("-".into(), |value| format!("{value:.0}"))
}

fn place(cell: Position) -> String {
    format!("({}, {})", cell.column, cell.row)
}

pub(crate) fn line(title: &str, cells: &[String], remarks: &str) -> String {
    let cells: String = cells.iter().map(|cell| format!("{cell:>7}")).collect();
    format!("{title:<24.24}{cells}  {remarks}").trim_end().to_owned() + "\n"
}

/// A line for each stage, and one for each world.
pub fn stages(stages: &[Figures]) -> String {
    let heads = [
        [
            "best", "par", "clock", "compe-", "wins", "clock", "in par", "sloppy", "wins", "empty",
            "guns", "unseen", "no",
        ],
        ["s", "s", "s", "tent s", "%", "used %", "%", "s", "%", "s", "attack", "hits", "idea"],
    ];
    let mut text: String = heads.iter().map(|head| line("", &head.map(String::from), "")).collect();
    let fraction = |share: Share| format!("{}/{}", share.0, share.1);
    for stage in stages {
        let cells = [
            whole(stage.best),
            whole(stage.par.map(f64::from)),
            stage.clock.to_string(),
            whole(stage.competent),
            whole(stage.competent_wins.percent()),
            whole(stage.clock_used),
            whole(stage.within_par.percent()),
            whole(stage.sloppy),
            whole(stage.sloppy_wins.percent()),
            format!("{:.1}", stage.emptiest.0),
            whole(stage.guns_attacking.percent()) + "%",
            fraction(stage.unseen_hits),
            stage.won_without_idea.map_or("-".into(), fraction),
        ];
        text += &line(&stage.title, &cells, &remarks(stage).join("; "));
    }
    for (index, name) in WORLDS.iter().enumerate() {
        let own = || stages.iter().filter(|stage| stage.world == Some(index));
        if own().next().is_some() {
            text += &format!(
                "{name}: {} of its stages take {:.1} minutes\n",
                own().count(),
                minutes(own())
            );
        }
    }
    text
}

fn remarks(stage: &Figures) -> Vec<String> {
    let (finished, (empty, cell)) = (stage.finished, stage.emptiest);
    let remarks = [
        stage.boss.map(|[one, four]| format!("boss {} s, {} s for four", whole(one), whole(four))),
        (!stage.parties_lost.is_empty())
            .then(|| format!("perfect LOSES with {:?} players", stage.parties_lost)),
        (!stage.mirrored_lost.is_empty())
            .then(|| format!("mirrored, perfect LOSES with {:?}", stage.mirrored_lost)),
        (finished.0 < finished.1).then(|| format!("{} visits never won", finished.1 - finished.0)),
        (empty > 5.0).then(|| format!("empty up to {}", place(cell))),
        stage.has_dead_end.then(|| "DEAD END".into()),
    ];
    remarks.into_iter().flatten().collect()
}

/// Each figure beside its range.
pub fn rows<Each>(rows: &[Row<Each>], stages: &[Each], is_whole: bool) -> String {
    let mut text = String::new();
    for row in rows.iter().filter(|row| is_whole || !row.needs_all) {
        let value = (row.measure)(stages).map_or("-".into(), |value| format!("{value:.1}"));
        let verdict = if row.is_met(stages, is_whole) { "" } else { "OUTSIDE" };
        let line = format!("{:<32}{value:>7}   {:<12}{verdict}", row.name, row.range_in_words());
        text += &format!("{}\n", line.trim_end());
    }
    text
}

/// The entries of one flat object.
pub fn json<Each>(rows: &[Row<Each>], stages: &[Each]) -> Map<String, Value> {
    let tenths = |value: f64| (value * 10.0).round() / 10.0;
    let entries =
        rows.iter().map(|row| (row.name.into(), (row.measure)(stages).map(tenths).into()));
    entries.collect()
}

/// What was done in an attempt, where its time went, and how it ended.
pub fn trace(attempt: &Attempt) -> String {
    let notes = attempt.trace.notes.iter();
    let notes =
        notes.map(|note| (note.tick, note.cell, format!("P{} {}", note.seat + 1, note.text)));
    let wounds = attempt.wounds.iter().map(|wound| {
        let unseen = if wound.was_unseen { ", UNSEEN" } else { "" };
        (wound.tick, wound.cell, format!("P1 is hit by: {}{unseen}", wound.cause))
    });
    let mut lines: Vec<_> = notes.chain(wounds).collect();
    lines.sort_by_key(|line| line.0);
    let line = |(tick, cell, text)| format!("{:6.1} {:<9}{text}\n", seconds(tick), place(cell));
    let mut spent: Vec<_> = attempt.trace.spent.iter().collect();
    spent.sort_by_key(|&(_, &ticks)| u32::MAX - ticks);
    let spent: Vec<_> =
        spent.iter().map(|&(name, &ticks)| format!("{name} {:.1}", seconds(ticks))).collect();
    let ending = match attempt.outcome {
        Some(Outcome::Cleared) => "Cleared",
        Some(Outcome::OutOfHearts) => "Out of hearts",
        Some(_) => "Out of time",
        None => "Gave up",
    };
    format!(
        "{}{ending} after {:.1} s, at {}, while {}.\nSeconds: {}.\n",
        lines.into_iter().map(line).collect::<String>(),
        attempt.seconds(),
        place(attempt.cell),
        attempt.trace.activity,
        spent.join(", "),
    )
}
