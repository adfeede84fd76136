//! All that is measured of one arena.

use flakehouse::bot::{Level, Trial};
use flakehouse::game::{Rule, Terms, World};
use maze::Maze;

use super::round::Round;
use crate::figures::Share;
use crate::parallel;
use crate::stage::Stage;
use crate::visit::seconds;

/// The files of the released arenas have these numbers. They are laid out for Classic.
const RELEASED: std::ops::RangeInclusive<u8> = 1..=4;

/// How much is played.
#[derive(Clone, Copy)]
pub struct Sample {
    /// Rounds among equal rivals, in each arena for each number of players.
    pub rounds: u32,
    /// Rounds of the competent model, in each arena and under each rule: in a duel, and against each level.
    pub runs: u32,
}

/// One arena under one rule.
#[derive(Clone, Debug, Default)]
pub struct RuleFigures {
    pub rule: Rule,
    /// The mean length of the model's rounds: as one of two, and against three normal rivals.
    pub seconds: [f64; 2],
    pub contact: Share,
    pub leader_holds: Share,
    /// The model's wins against three rivals, by level.
    pub wins: [Share; 3],
}

#[derive(Clone, Debug, Default)]
pub struct ArenaFigures {
    pub title: String,
    pub is_new: bool,
    pub rules: Vec<RuleFigures>,
    /// For two, three and four players.
    pub trials: Vec<Trial>,
}

impl RuleFigures {
    /// From that many rounds of each sort.
    pub fn measure(maze: &Maze, terms: Terms, runs: u32) -> Self {
        let rounds = |levels: &[Option<Level>]| -> Vec<_> {
            (0..runs).map(|number| Round::play(maze, terms, levels, number)).collect()
        };
        let duels = rounds(&[None, None]);
        let against =
            Level::ALL.map(|level| rounds(&[None, Some(level), Some(level), Some(level)]));
        let even = [&duels, &against[Level::Normal as usize]];
        let length = |rounds: &Vec<Round>| {
            seconds(rounds.iter().map(|it| it.ticks as u32).sum()) / f64::from(runs)
        };
        Self {
            rule: terms.rule,
            seconds: even.map(length),
            contact: duels.iter().map(|it| it.contact).sum(),
            leader_holds: even.into_iter().flatten().map(Round::leader_holds).sum(),
            wins: against.each_ref().map(|rounds| Share::of(rounds, |it| it.winners.0 == 1)),
        }
    }
}

/// That many rounds among equal rivals. Every start is taken under one of the terms before the next is played.
pub fn trial(maze: &Maze, terms: &[Terms], players: u8, rounds: u32) -> Trial {
    let (mut trial, mut world) = (Trial::new(players), Box::new(World::empty()));
    let each = terms.iter().flat_map(|&terms| std::iter::repeat_n(terms, players.into()));
    each.cycle().take(rounds as usize).for_each(|terms| trial.play(maze, terms, &mut world));
    trial
}

/// The most points by which one of those shares is away from even.
pub fn bias(shares: impl Iterator<Item = f64>) -> f64 {
    let shares: Vec<_> = shares.collect();
    shares.iter().map(|share| (share - 100.0 / shares.len() as f64).abs()).fold(0.0, f64::max)
}

impl ArenaFigures {
    /// Under those of `rules` that it is made for.
    pub fn measure(arena: &Stage, rules: &[Rule], sample: Sample) -> Self {
        let (maze, is_new) = (&arena.maze, arena.id.is_none_or(|id| !RELEASED.contains(&id)));
        let suits = |rule: &&Rule| rule.fits(maze) && (is_new || **rule == Rule::Classic);
        let terms: Vec<_> = rules.iter().filter(suits).map(|&rule| Terms::new(rule)).collect();
        let parties = if sample.rounds > 0 && !terms.is_empty() { &[4, 3, 2][..] } else { &[] };
        let mut trials =
            parallel::map(parties, |&players| trial(maze, &terms, players, sample.rounds));
        trials.reverse();
        let rules = parallel::map(&terms, |&terms| RuleFigures::measure(maze, terms, sample.runs));
        Self { title: arena.title(), is_new, rules, trials }
    }
}
