//! A seeded search for the worst frames that players can bring about.
//!
//! It first has bots play every maze, and weighs frames along the way. Then it climbs: it takes one of
//! the worst games so far, goes back a little, and has the players try something else from there.

mod load;
mod plan;
mod venues;

pub use load::{Finding, Measure, play, weigh};
pub use plan::Plan;
pub use venues::{Class, rounds, stages};

use crate::parallel;
use flakehouse::game::random::Random;
use indicatif::ProgressBar;
use plan::any;
use std::collections::BTreeMap;
use std::iter::repeat_n;

/// Bots play each maze for at most this long, times the effort up to three.
const SURVEY_TICKS: u32 = 2400;
/// Frames weighed in each such game, times the effort.
const SURVEY_FRAMES: u32 = 30;
/// Tries made together, from the same findings. Each unit of effort buys this many rounds of them.
const TRIES_A_ROUND: usize = 24;
const ROUNDS: u32 = 20;
/// While climbing, one frame in this many is weighed.
const CLIMB_STRIDE: u32 = 8;
/// The games that are climbed from, in each ranking.
const LEADERS: usize = 4;
/// Most tries go to the chip with the least to spare.
const AIMS: [Measure; 7] = {
    use Measure::*;
    [Rdp, Rdp, Rdp, Rdp, Rsp, Cpu, Drops]
};

#[derive(Clone, Debug, clap::Args)]
#[group(skip)]
pub struct Search {
    /// How hard to look. 0 weighs only the known scenes, and 1 takes about 30 s on one core
    #[arg(long, default_value_t = 1)]
    pub effort: u32,
    #[arg(long, default_value_t = Search::THOROUGH.seed)]
    pub seed: u32,
    /// Only games whose first command starts with these words, such as 'endless' or 'stage 14 2'
    #[arg(long, value_name = "WORDS")]
    pub only: Option<String>,
    /// Only games with this many views
    #[arg(long)]
    pub views: Option<usize>,
    /// Climb by this measure alone
    #[arg(long)]
    pub aim: Option<Measure>,
}

/// What a ranking is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranking {
    pub measure: Measure,
    pub class: Class,
    pub views: usize,
}

/// For each ranking, the worst frame of each maze, the worst first.
#[derive(Default)]
pub struct Findings(pub BTreeMap<Ranking, Vec<Finding>>);

impl Findings {
    fn enter(&mut self, found: Finding) {
        let class = Class::of(&found.plan.opening);
        let ranking = Ranking { class, measure: found.measure, views: found.views };
        let ranked = self.0.entry(ranking).or_default();
        match ranked.iter_mut().find(|known| known.plan.opening == found.plan.opening) {
            Some(known) if known.value < found.value => *known = found,
            Some(_) => {}
            None => ranked.push(found),
        }
        ranked.sort_by(|left, right| right.value.total_cmp(&left.value));
    }

    /// Weighs each plan from a tick on, with a stride.
    fn weigh_all(&mut self, tries: &[(Plan, u32, u32)]) {
        let weighed = parallel::map(tries, |(plan, first, stride)| weigh(plan, *first, *stride));
        weighed.into_iter().flatten().for_each(|found| self.enter(found));
    }

    /// The rankings that a budget applies to: all drops, and the times of mazes that are not crammed.
    pub fn budgeted(&self) -> impl Iterator<Item = (Ranking, &[Finding])> {
        let all = self.0.iter().map(|(ranking, ranked)| (*ranking, ranked.as_slice()));
        all.filter(|(ranking, _)| {
            ranking.class != Class::Crammed || ranking.measure == Measure::Drops
        })
    }

    /// Prints the first `count` of each ranking, with their scripts.
    pub fn print(&self, count: usize) {
        for (Ranking { class, measure, views }, ranked) in self.budgeted() {
            println!("{measure:?}, {class:?}, views: {views}");
            let decimals = if matches!(measure, Measure::Rdp | Measure::Drops) { 2 } else { 0 };
            for Finding { value, plan, .. } in ranked.iter().take(count) {
                println!("{value:>10.decimals$}  '{plan}'");
            }
        }
    }
}

impl Search {
    /// What the benchmark runs.
    pub const THOROUGH: Self = Self { effort: 3, seed: 1, only: None, views: None, aim: None };

    /// The same search always finds the same, on any machine.
    pub fn run(&self) -> Findings {
        let (mut findings, random) = (Findings::default(), &mut Random::new(self.seed));
        let progress = ProgressBar::new((ROUNDS * self.effort).into());
        findings.weigh_all(&self.first_tries(random));
        findings.0.retain(|ranking, _| self.views.is_none_or(|views| views == ranking.views));
        for _ in 0..ROUNDS * self.effort {
            let tries = (0..TRIES_A_ROUND).filter_map(|_| self.variation(&findings, random));
            findings.weigh_all(&tries.collect::<Vec<_>>());
            progress.inc(1);
        }
        // The strides have passed over most frames.
        let leaders = findings.budgeted().filter(|(ranking, _)| ranking.measure == Measure::Rdp);
        let about = |Finding { plan, .. }: &Finding| {
            let tick = plan.ticks();
            (plan.ending_at(tick + CLIMB_STRIDE), tick.saturating_sub(CLIMB_STRIDE), 1)
        };
        let tries: Vec<_> =
            leaders.flat_map(|(_, ranked)| ranked.iter().take(2)).map(about).collect();
        findings.weigh_all(&tries);
        progress.finish_and_clear();
        findings
    }

    fn first_tries(&self, random: &mut Random) -> Vec<(Plan, u32, u32)> {
        let last_seconds =
            |plan: Plan| (plan.clone(), plan.ticks().saturating_sub(120), CLIMB_STRIDE);
        let mut tries: Vec<_> = venues::known().map(last_seconds).collect();
        if self.effort > 0 {
            let ticks = SURVEY_TICKS * self.effort.min(3);
            for opening in venues::openings(4u32.div_ceil(self.effort), random) {
                // The bot knows few of the new stages' toys. The pilot's pads are recorded, so that no
                // button but the zoom's may be added to them, and it takes longer to see every room.
                if let Some(ticks) = venues::piloted_ticks(&opening) {
                    let orders =
                        format!("pads pilot collector; also {}", any(&["C_UP", "C_DOWN"], random));
                    let stride = (ticks / (3 * SURVEY_FRAMES * self.effort)).max(40);
                    tries.push((Plan::new(opening).then(orders, ticks), 0, stride));
                    continue;
                }
                let zoom = any(&["C_UP", "C_DOWN", "C_UP+B", "C_DOWN+B"], random);
                // Nobody lasts long in a crammed maze.
                let ticks = match Class::of(&opening) {
                    Class::Crammed => SURVEY_TICKS / 8,
                    // A round's shower and its fallen floor come late.
                    _ if opening.starts_with("arena ") => ticks.max(2 * SURVEY_TICKS),
                    _ => ticks,
                };
                let plan = Plan::new(opening).then(format!("pads collector; also {zoom}"), ticks);
                tries.push((plan, 0, (ticks / (SURVEY_FRAMES * self.effort)).max(40)));
            }
        }
        let words = format!("{} ", self.only.as_deref().unwrap_or_default());
        tries.retain(|(plan, ..)| format!("{} ", plan.opening).starts_with(words.trim_start()));
        tries
    }

    /// One of the leading games, with other steps from shortly before its worst frame.
    fn variation(&self, findings: &Findings, random: &mut Random) -> Option<(Plan, u32, u32)> {
        let aim = self.aim.unwrap_or(*any(&AIMS, random));
        // There are far more shipped mazes than others, so their rankings are drawn more often.
        let tickets = |(ranking, ranked): (Ranking, _)| {
            repeat_n(ranked, if ranking.class == Class::Shipped { 3 } else { 1 })
        };
        let aimed = findings.budgeted().filter(|(ranking, _)| ranking.measure == aim);
        let rankings: Vec<_> = aimed.flat_map(tickets).collect();
        let ranked: &[Finding] = (!rankings.is_empty()).then(|| *any(&rankings, random))?;
        let leaders = ranked.len().min(LEADERS) as u32;
        let from = &ranked[random.below(leaders).min(random.below(leaders)) as usize];
        let reach = *any(&[10, 60, 200], random);
        let first = from.plan.ticks().saturating_sub(random.below(reach));
        let mut plan = from.plan.ending_at(first);
        for _ in 0..=random.below(2) {
            plan = plan.then_anything(from.views, from.cell, random);
        }
        Some((plan, first, CLIMB_STRIDE))
    }
}
