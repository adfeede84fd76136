//! A cup: rounds of versus until one side has won enough of them.

use super::maze_id::MazeId;
use crate::game::random::Random;
use crate::game::{MAX_PLAYERS, Rule};
use crate::save::SaveData;
use crate::scene::Hero;
use crate::stages::{ARENAS, StageId};
use maze::Maze;

/// Where a cup's arenas come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pool {
    /// Those that were built for the party's rules.
    Party,
    /// Every arena that is open, and the custom mazes.
    All,
    Custom,
    /// The players pick one before each round.
    Picked,
}

impl Pool {
    pub const ALL: [Self; 4] = [Self::Party, Self::All, Self::Custom, Self::Picked];

    /// What it shuffles, in a ROM with that many custom mazes.
    #[inline(never)]
    pub fn mazes(self, save: &SaveData, customs: usize) -> Mazes {
        let arenas = ARENAS.iter().filter(|arena| {
            (self == Self::All || self == Self::Party && arena.is_for_parties())
                && save.is_open(arena)
        });
        let customs = if matches!(self, Self::All | Self::Custom) { customs } else { 0 };
        Mazes { arenas: arenas.map(|arena| arena.id).collect(), customs }
    }
}

/// Some arenas, and after them the custom mazes.
pub struct Mazes {
    arenas: heapless::Vec<StageId, { ARENAS.len() }>,
    customs: usize,
}

impl Mazes {
    pub fn count(&self) -> usize {
        self.arenas.len() + self.customs
    }

    fn nth(&self, nth: usize) -> MazeId {
        match nth.checked_sub(self.arenas.len()) {
            None => MazeId::Arena(self.arenas[nth]),
            Some(index) => MazeId::Custom { index, versus: true },
        }
    }
}

/// What the players choose before a cup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// With none, the rules are shuffled.
    pub rule: Option<Rule>,
    pub pool: Pool,
    /// The wins that take the cup, from 1 to [`Self::MOST_WINS`].
    pub wins: u8,
}

impl Plan {
    pub const USUAL: Self = Self { rule: None, pool: Pool::Party, wins: 3 };
    pub const MOST_WINS: u8 = 5;
}

pub struct Cup {
    pub plan: Plan,
    /// By hero, so they stay with a seat whoever takes it.
    wins: [u8; MAX_PLAYERS],
    /// Those that are over, draws included.
    pub rounds: u8,
    /// The lowest of each round's `Party::challenge`.
    challenge: Option<usize>,
    /// Mazes in a row that the shuffle has had to pass over.
    pub(super) misses: usize,
    /// How often each rule has been played, and which was last.
    played: ([u8; Rule::ALL.len()], Option<Rule>),
    /// The shuffle walks round the pool by a prime stride, so it meets every maze before any comes again.
    place: usize,
    stride: usize,
    random: Random,
}

impl Cup {
    pub fn new(plan: Plan, seed: u32) -> Self {
        const PRIMES: [usize; 6] = [65_537, 65_539, 65_543, 65_551, 65_557, 65_563];
        let mut random = Random::new(seed);
        Self {
            plan,
            wins: [0; _],
            rounds: 0,
            challenge: (plan.wins >= Plan::USUAL.wins).then_some(usize::MAX),
            misses: 0,
            played: ([0; _], None),
            place: random.below(0x1_0000) as usize,
            stride: PRIMES[random.below(PRIMES.len() as u32) as usize],
            random,
        }
    }

    pub const fn wins(&self, hero: Hero) -> u8 {
        self.wins[hero as usize]
    }

    pub fn most_wins(&self) -> u8 {
        self.wins.into_iter().fold(0, u8::max)
    }

    /// Whether nobody has more wins, and somebody of `heroes` has fewer.
    #[inline(never)]
    pub fn is_leader(&self, hero: Hero, heroes: &[Hero]) -> bool {
        let own = self.wins(hero);
        own == self.most_wins() && heroes.iter().any(|&other| self.wins(other) < own)
    }

    pub fn is_decided(&self) -> bool {
        self.most_wins() >= self.plan.wins
    }

    /// Enters a round. A draw has no `winners`.
    pub(super) fn record(&mut self, rule: Rule, winners: &[Hero], challenge: Option<usize>) {
        winners.iter().for_each(|&hero| self.wins[hero as usize] += 1);
        (self.rounds, self.challenge) =
            (self.rounds.saturating_add(1), self.challenge.min(challenge));
        let count = &mut self.played.0[rule as usize];
        (*count, self.played.1) = (count.saturating_add(1), Some(rule));
    }

    /// The level of the trophy that `hero` has earned, if the cup is won and was a fair challenge throughout.
    pub fn trophy(&self, hero: Hero) -> Option<usize> {
        self.challenge.filter(|_| self.wins(hero) >= self.plan.wins)
    }

    /// The shuffle's next maze, until it has passed over them all.
    pub(super) fn next_maze(&mut self, mazes: &Mazes) -> Option<MazeId> {
        (self.misses < mazes.count()).then(|| {
            self.place = (self.place + self.stride) % mazes.count();
            mazes.nth(self.place)
        })
    }

    /// The plan's rule or, in a shuffle, one of those played least. It must fit `maze`.
    pub(super) fn next_rule(&mut self, id: MazeId, maze: &Maze) -> Option<Rule> {
        let (counts, last) = self.played;
        // The first release's arenas are too large for the other rules to be lively.
        let is_large = matches!(id, MazeId::Arena(id) if !id.stage().is_for_parties());
        let (only, mut best) = (self.plan.rule.or(is_large.then_some(Rule::Classic)), None);
        for rule in Rule::ALL {
            let rank = u32::from(last == Some(rule)) << 24
                | u32::from(counts[rule as usize]) << 16
                | self.random.below(0x1_0000);
            let is_allowed = only.is_none_or(|only| only == rule);
            if is_allowed && best.is_none_or(|(least, _)| rank < least) && rule.fits(maze) {
                best = Some((rank, rule));
            }
        }
        best.map(|(_, rule)| rule)
    }
}
