//! All that is measured of one stage.

use maze::{Position, Snag};
use pilot::{Brief, Senses};

use crate::stage::Stage;
use crate::visit::{Attempt, MOST_ATTEMPTS, seconds, visit};

/// So many of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share(pub usize, pub usize);

impl Share {
    pub fn of<Item>(all: impl IntoIterator<Item = Item>, counts: impl Fn(Item) -> bool) -> Self {
        all.into_iter().map(|item| Self(counts(item).into(), 1)).sum()
    }

    pub fn percent(self) -> Option<f64> {
        (self.1 > 0).then(|| 100.0 * self.0 as f64 / self.1 as f64)
    }
}

impl std::iter::Sum for Share {
    fn sum<All: Iterator<Item = Self>>(all: All) -> Self {
        all.fold(Self(0, 0), |sum, share| Self(sum.0 + share.0, sum.1 + share.1))
    }
}

/// Times are in seconds, and are none where no run was won.
#[derive(Clone, Debug, Default)]
pub struct Figures {
    pub title: String,
    pub world: Option<usize>,
    pub par: Option<u16>,
    pub clock: u16,
    /// The perfect player's time, alone.
    pub best: Option<f64>,
    /// The numbers of players with which the perfect player lost.
    pub parties_lost: Vec<u8>,
    /// The same in the mirrored campaign.
    pub mirrored_lost: Vec<u8>,
    /// The longest empty stretch of the best route, and where it ends.
    pub emptiest: (f64, Position),
    pub has_dead_end: bool,
    /// The competent model's wins when denied the idea. None if the stage names no idea.
    pub won_without_idea: Option<Share>,
    /// The competent model's first visit, with its retries, and how many visits ended in a win.
    pub competent: Option<f64>,
    pub finished: Share,
    pub competent_wins: Share,
    pub clock_used: Option<f64>,
    pub within_par: Share,
    pub guns_attacking: Share,
    pub unseen_hits: Share,
    pub sloppy: Option<f64>,
    pub sloppy_wins: Share,
    /// A boss's fight, for one competent model and for four.
    pub boss: Option<[Option<f64>; 2]>,
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn wins(visits: &[Vec<Attempt>]) -> impl Iterator<Item = &Attempt> {
    visits.iter().flatten().filter(|attempt| attempt.is_won())
}

/// A visit that was never won has no length, so that a stage cannot grow longer by being unfair.
fn length(visits: &[Vec<Attempt>]) -> Option<f64> {
    let won = visits.iter().filter(|visit| visit.iter().any(Attempt::is_won));
    mean(won.map(|visit| visit.iter().map(Attempt::seconds).sum()))
}

fn fight(visits: &[Vec<Attempt>]) -> Option<f64> {
    mean(wins(visits).map(|win| seconds(win.ticks - win.ticks_before_boss.unwrap_or(0))))
}

impl Figures {
    /// From that many first visits by each model.
    pub fn measure(stage: &Stage, runs: u32) -> Self {
        let maze = &stage.maze;
        let visits = |brief: Brief, players, attempts, runs| -> Vec<_> {
            (0..runs).map(|seed| visit(maze, Brief { seed, ..brief }, players, attempts)).collect()
        };
        let [competent, sloppy] = [Senses::COMPETENT, Senses::SLOPPY].map(|it| Brief::new(it, 0));
        let perfect = [1, 2, 3, 4].map(|players| visit(maze, Brief::PERFECT, players, 1).remove(0));
        let image = flakehouse::stages::Stage::mirror(maze);
        let loses_mirrored = |players| !visit(&image, Brief::PERFECT, players, 1)[0].is_won();
        let first_wins = |visits: &[Vec<Attempt>]| Share::of(visits, |visit| visit[0].is_won());
        let without =
            |denied| first_wins(&visits(Brief { denied, ..competent }, 1, 1, runs.min(10)));
        let (able, clumsy) =
            (visits(competent, 1, MOST_ATTEMPTS, runs), visits(sloppy, 1, MOST_ATTEMPTS, runs));
        let guns = |attempt: &Attempt| {
            let count = |guns: u64| guns.count_ones() as usize;
            Share(count(attempt.guns_met & attempt.guns_attacking), count(attempt.guns_met))
        };
        let of_four = || fight(&visits(competent, 4, MOST_ATTEMPTS, runs.div_ceil(2)));
        Self {
            title: stage.title(),
            world: stage.world(),
            par: maze.settings.par,
            clock: maze.seconds(),
            best: perfect[0].is_won().then(|| perfect[0].seconds()),
            parties_lost: (1..).zip(&perfect).filter(|it| !it.1.is_won()).map(|it| it.0).collect(),
            mirrored_lost: (1..=4)
                .filter(|&it| stage.world().is_some() && loses_mirrored(it))
                .collect(),
            emptiest: (seconds(perfect[0].emptiest.0), perfect[0].emptiest.1),
            has_dead_end: maze.snags().iter().any(|snag| matches!(snag, Snag::DeadEnd(_))),
            won_without_idea: stage.needs.map(without),
            competent: length(&able),
            finished: Share::of(&able, |visit| visit.iter().any(Attempt::is_won)),
            competent_wins: first_wins(&able),
            clock_used: mean(wins(&able).map(|win| win.clock_used)),
            within_par: Share::of(&able, |visit| visit[0].has_par),
            guns_attacking: able.iter().flatten().map(guns).sum(),
            unseen_hits: Share::of(able.iter().flatten().flat_map(|it| &it.wounds), |it| {
                it.was_unseen
            }),
            sloppy: length(&clumsy),
            sloppy_wins: first_wins(&clumsy),
            boss: stage.is_boss().then(|| [fight(&able), of_four()]),
        }
    }

    /// Whether it names no idea, or is won without it one time in ten.
    pub fn lacks_an_idea(&self) -> bool {
        self.won_without_idea.is_none_or(|wins| wins.percent() >= Some(10.0))
    }
}
