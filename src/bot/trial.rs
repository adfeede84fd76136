//! How fair an arena is: rounds among equal rivals, who change starts after each.
//!
//! It needs no threads and no clock, so it also runs in a browser.

use heapless::Vec;
use maze::{Maze, Position};

use super::{Level, Rivals};
use crate::game::random::Random;
use crate::game::{MAX_PLAYERS, Mode, Setup, Terms, World};

/// A win is counted in this many parts, so that any number who draw can share it evenly.
const PARTS: u32 = 12;

/// The wins so far, in one arena and for one number of players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    players: u8,
    random: Random,
    rounds: u32,
    by_seat: [u32; MAX_PLAYERS],
    by_start: Vec<(Position, u32), MAX_PLAYERS>,
}

impl Trial {
    /// For two to four players; any other number is held to that range. The same calls always give the same shares.
    pub fn new(players: u8) -> Self {
        let (players, random) = (players.clamp(2, MAX_PLAYERS as u8), Random::new(players.into()));
        Self { players, random, rounds: 0, by_seat: [0; _], by_start: Vec::new() }
    }

    /// Plays one more round of `maze`, in `world`. It sets the terms' rotation itself.
    pub fn play(&mut self, maze: &Maze, terms: Terms, world: &mut World) {
        let terms = Terms { rotation: (self.rounds % u32::from(self.players)) as u8, ..terms };
        let seed = self.random.bits();
        world.reset(maze, Setup { seed, terms, ..Setup::new(Mode::Versus, self.players) });
        let starts: Vec<_, MAX_PLAYERS> =
            world.players().iter().map(|it| world.map().grid_at(it.position)).collect();
        Rivals::new([Level::Normal; _], !seed).play(world);

        let winners = world.standings().winners();
        for (seat, start) in (0..).zip(starts) {
            let won = if winners.contains(seat) { PARTS / winners.0.count_ones() } else { 0 };
            self.by_seat[usize::from(seat)] += won;
            match self.by_start.iter_mut().find(|it| it.0 == start) {
                Some((_, wins)) => *wins += won,
                None => self.by_start.extend([(start, won)]),
            }
        }
        self.rounds += 1;
    }

    pub const fn rounds(&self) -> u32 {
        self.rounds
    }

    /// The grid of each start in use, and the percent of the wins that came from it.
    pub fn start_shares(&self) -> impl Iterator<Item = (Position, f64)> {
        self.by_start.iter().map(|&(start, wins)| (start, self.percent(wins)))
    }

    /// The percent of the wins that went to each seat.
    pub fn seat_shares(&self) -> impl Iterator<Item = f64> {
        self.by_seat[..self.players.into()].iter().map(|&wins| self.percent(wins))
    }

    fn percent(&self, wins: u32) -> f64 {
        100.0 * f64::from(wins) / f64::from(PARTS * self.rounds.max(1))
    }
}
