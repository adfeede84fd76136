//! The campaign's figures, and the range that each must lie in.

use std::ops::RangeInclusive;

use crate::figures::{Figures, Share};

pub const ANY: f64 = f64::INFINITY;

/// One figure, made from what was measured of each stage or arena.
pub struct Row<Each = Figures> {
    pub name: &'static str,
    pub range: RangeInclusive<f64>,
    /// Whether it means something only of the whole campaign.
    pub needs_all: bool,
    /// None if the stages have nothing for it to measure.
    pub measure: fn(&[Each]) -> Option<f64>,
}

pub const fn row<Each>(
    name: &'static str,
    range: RangeInclusive<f64>,
    measure: fn(&[Each]) -> Option<f64>,
) -> Row<Each> {
    Row { name, range, needs_all: false, measure }
}

pub const ROWS: &[Row] = &[
    Row {
        needs_all: true,
        ..row("new_stages", 32.0..=ANY, |all| count(all, |it| it.world.is_some()))
    },
    Row { needs_all: true, ..row("campaign_minutes", 45.0..=ANY, |all| Some(minutes(all.iter()))) },
    row("stages_not_cleared", 0.0..=0.0, |all| {
        count(all, |it| {
            it.parties_lost.len() + it.mirrored_lost.len() > 0 || it.finished.percent() < Some(90.0)
        })
    }),
    row("empty_seconds_peak", 0.0..=5.0, |all| all.iter().map(|it| it.emptiest.0).reduce(f64::max)),
    row("stages_won_without_idea", 0.0..=0.0, |all| count(all, Figures::lacks_an_idea)),
    row("stages_with_dead_ends", 0.0..=0.0, |all| count(all, |it| it.has_dead_end)),
    row("guns_attacking_percent", 60.0..=ANY, |all| pooled(all, |it| it.guns_attacking)),
    row("unseen_hits_percent", 0.0..=5.0, |all| pooled(all, |it| it.unseen_hits).or(Some(0.0))),
    row("clock_used_percent", 60.0..=85.0, |all| median(all.iter().filter_map(|it| it.clock_used))),
    row("first_visit_par_percent", 0.0..=20.0, |all| pooled(all, |it| it.within_par)),
    row("sloppy_win_percent_first_world", 75.0..=ANY, |all| {
        sloppy_wins(all.iter().filter(|it| it.world == Some(0))).reduce(f64::min)
    }),
    row("sloppy_win_percent_lowest", 25.0..=ANY, |all| sloppy_wins(all.iter()).reduce(f64::min)),
    row("sloppy_win_drop_peak", 0.0..=35.0, |all| {
        let wins: Vec<_> = sloppy_wins(all.iter()).collect();
        wins.windows(2).map(|pair| (pair[0] - pair[1]).max(0.0)).reduce(f64::max)
    }),
    row("boss_seconds_lowest", 60.0..=ANY, |all| {
        all.iter().filter_map(|it| it.boss).flatten().map(|it| it.unwrap_or(0.0)).reduce(f64::min)
    }),
];

impl<Each> Row<Each> {
    /// Of a part of the campaign, a row may have nothing to say. Of the whole, that is a fault.
    pub fn is_met(&self, stages: &[Each], is_whole: bool) -> bool {
        self.needs_all && !is_whole
            || (self.measure)(stages).map_or(!is_whole, |it| self.range.contains(&it))
    }

    pub fn range_in_words(&self) -> String {
        match (*self.range.start(), *self.range.end()) {
            (least, ANY) => format!("{least} or more"),
            (0.0, 0.0) => "0".into(),
            (0.0, most) => format!("{most} or less"),
            (least, most) => format!("{least} to {most}"),
        }
    }
}

/// The competent model's first visits to those stages.
pub fn minutes<'a>(stages: impl Iterator<Item = &'a Figures>) -> f64 {
    stages.filter_map(|stage| stage.competent).fold(0.0, |sum, seconds| sum + seconds / 60.0)
}

fn count(stages: &[Figures], counts: fn(&Figures) -> bool) -> Option<f64> {
    Some(stages.iter().filter(|stage| counts(stage)).count() as f64)
}

fn pooled(stages: &[Figures], share: fn(&Figures) -> Share) -> Option<f64> {
    stages.iter().map(share).sum::<Share>().percent()
}

fn sloppy_wins<'a>(stages: impl Iterator<Item = &'a Figures>) -> impl Iterator<Item = f64> {
    stages.filter_map(|stage| stage.sloppy_wins.percent())
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    Some((values.get(values.len() / 2)? + values[(values.len() - 1) / 2]) / 2.0)
}
