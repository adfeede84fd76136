//! Who is playing: which pad, which hero, and how many computer rivals.

use crate::game::{MAX_PLAYERS, Terms};
use crate::save::Category;
use crate::scene::Hero;
use joybus::{Pad, Pads};

/// A person's place in the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seat {
    pub port: usize,
    pub hero: Hero,
}

/// People are the first players, in the order that they joined, and rivals follow.
#[derive(Clone, Default)]
pub struct Party {
    pub seats: heapless::Vec<Seat, MAX_PLAYERS>,
    pub rivals: usize,
    /// For versus.
    pub terms: Terms,
}

impl Party {
    /// That many people, in the first ports.
    pub fn of(people: usize, rivals: usize) -> Self {
        let seats =
            (0..people.min(MAX_PLAYERS)).map(|port| Seat { port, hero: Hero::ALL[port] }).collect();
        Self { seats, rivals, terms: Terms::default() }
    }

    pub fn players(&self) -> usize {
        (self.seats.len() + self.rivals).min(MAX_PLAYERS)
    }

    /// Whose records it plays for.
    pub fn category(&self) -> Category {
        if self.seats.len() > 1 { Category::Coop } else { Category::Solo }
    }

    /// The player whose pad is in `port`.
    pub fn player_in(&self, port: usize) -> Option<usize> {
        self.seats.iter().position(|seat| seat.port == port)
    }

    /// The heroes that no person has chosen.
    pub fn free_heroes(&self) -> impl Iterator<Item = Hero> {
        Hero::ALL.into_iter().filter(|hero| self.seats.iter().all(|seat| seat.hero != *hero))
    }

    /// Each player's hero. Rivals take those that are left.
    pub fn heroes(&self) -> [Hero; MAX_PLAYERS] {
        let mut heroes = self.seats.iter().map(|seat| seat.hero).chain(self.free_heroes());
        core::array::from_fn(|_| heroes.next().unwrap_or(Hero::Toasty))
    }

    /// The pads by player.
    pub fn pads(&self, ports: &Pads) -> [Pad; MAX_PLAYERS] {
        core::array::from_fn(|player| {
            self.seats.get(player).and_then(|seat| ports[seat.port]).unwrap_or_default()
        })
    }

    /// The first player whose pad has been pulled out.
    pub fn unplugged(&self, ports: &Pads) -> Option<usize> {
        self.seats.iter().position(|seat| ports[seat.port].is_none())
    }
}
