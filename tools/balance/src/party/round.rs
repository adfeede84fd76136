//! One versus round with the competent model in it, and what is measured of that.

use flakehouse::bot::{Level, Rival};
use flakehouse::game::aim::PELLET_RANGE;
use flakehouse::game::random::Random;
use flakehouse::game::{MAX_PLAYERS, Mode, PlayerSet, Setup, Terms, World};
use joybus::Pad;
use maze::Maze;
use pilot::{Brief, Guest, Senses};

use crate::figures::Share;

/// The lead is noted this often.
const LEAD_TICKS: usize = 15;

pub struct Round {
    pub ticks: usize,
    pub winners: PlayerSet,
    /// Those who led when three quarters of the round had gone. Nobody does while the scores are level.
    pub leaders: PlayerSet,
    /// Of its ticks, those in which the first two players were both up, and within a pellet's range.
    pub contact: Share,
}

enum Contestant {
    Model(Box<Guest>),
    Rival(Box<Rival>),
}

impl Round {
    /// The `number`th round among those players: a rival of some level, or else the competent model.
    pub fn play(maze: &Maze, terms: Terms, levels: &[Option<Level>], number: u32) -> Self {
        let mut random = Random::new(number);
        let terms = Terms { rotation: (number as usize % levels.len()) as u8, ..terms };
        let setup =
            Setup { seed: random.bits(), terms, ..Setup::new(Mode::Versus, levels.len() as u8) };
        let mut world = Box::new(World::new(maze, setup));
        let seated = levels.iter().enumerate().map(|(seat, level)| match *level {
            Some(level) => Contestant::Rival(Box::new(Rival::new(level, random.bits()))),
            None => Contestant::Model(Box::new(Guest::new(
                seat,
                Brief::new(Senses::COMPETENT, random.bits()),
            ))),
        });
        let mut contestants: Vec<_> = seated.collect();
        let (mut contact, mut leads) = (Share(0, 0), Vec::new());
        while world.outcome().is_none() {
            let mut pads = [Pad::default(); MAX_PLAYERS];
            for (seat, contestant) in contestants.iter_mut().enumerate() {
                pads[seat] = match contestant {
                    Contestant::Model(guest) => guest.pad(&world),
                    Contestant::Rival(rival) => rival.pad(&world, seat),
                };
            }
            world.tick(&pads);
            if world.is_running() {
                if contact.1 % LEAD_TICKS == 0 {
                    leads.push(world.standings().leaders());
                }
                contact = Share(contact.0 + usize::from(are_in_range(&world)), contact.1 + 1);
            }
        }
        let leaders = leads.get(leads.len() * 3 / 4).copied().unwrap_or_default();
        Self { ticks: contact.1, winners: world.standings().winners(), leaders, contact }
    }

    /// One of one if there was a leader who then won, and none of one if that leader lost.
    pub fn leader_holds(&self) -> Share {
        Share((self.leaders.0 & self.winners.0 != 0).into(), (self.leaders.0 != 0).into())
    }
}

fn are_in_range(world: &World) -> bool {
    let [one, other, ..] = world.players() else { return false };
    one.is_playing()
        && other.is_playing()
        && (one.position - other.position).length() < PELLET_RANGE
}
