//! Who is playing: people with their pads, computer rivals, and the terms that each plays on.
//!
//! A player's number changes as friends come and go, so whatever must outlast that goes by the hero.

use crate::bot::Level;
use crate::game::{Handicap, MAX_PLAYERS, Rule, Terms};
use crate::save::Category;
use crate::scene::Hero;
use joybus::{Pad, Pads};

/// A person's place in the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seat {
    pub port: usize,
    pub hero: Hero,
    /// Its pad was pulled in versus, and a rival plays the rest of the round.
    pub is_away: bool,
}

impl Seat {
    pub const fn new(port: usize, hero: Hero) -> Self {
        Self { port, hero, is_away: false }
    }
}

/// How a hero plays in versus, whoever steers it.
#[derive(Clone, Copy, Default)]
pub struct Entrant {
    /// Of the rival who has it, or who would take it over.
    pub level: Level,
    pub handicap: Handicap,
    /// 0 or 1. Everyone has a team, or nobody.
    pub team: Option<u8>,
}

/// People are the first players, in the order that they joined, and rivals follow.
#[derive(Clone, Default)]
pub struct Party {
    pub seats: heapless::Vec<Seat, MAX_PLAYERS>,
    /// The first is the next to give way to a person.
    pub rivals: heapless::Vec<Hero, MAX_PLAYERS>,
    /// By hero.
    pub entrants: [Entrant; MAX_PLAYERS],
}

impl Party {
    /// That many people, in the first ports.
    pub fn of(people: usize, rivals: usize) -> Self {
        let seats = (0..people.min(MAX_PLAYERS)).map(|port| Seat::new(port, Hero::ALL[port]));
        let mut party = Self { seats: seats.collect(), ..Self::default() };
        (0..rivals).for_each(|_| party.add_rival());
        party
    }

    /// One person.
    pub fn alone(seat: Seat) -> Self {
        Self { seats: [seat].into_iter().collect(), ..Self::default() }
    }

    pub fn players(&self) -> usize {
        self.seats.len() + self.rivals.len()
    }

    /// Whose records it plays for.
    pub fn category(&self) -> Category {
        if self.seats.len() > 1 { Category::Coop } else { Category::Solo }
    }

    /// The player whose pad is in `port`.
    pub fn player_in(&self, port: usize) -> Option<usize> {
        self.seats.iter().position(|seat| seat.port == port)
    }

    pub fn seat_of(&self, hero: Hero) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.hero == hero)
    }

    /// Whether a person or a rival plays that hero.
    pub fn has(&self, hero: Hero) -> bool {
        self.seat_of(hero).is_some() || self.rivals.contains(&hero)
    }

    /// Each player's hero, and then those that nobody plays.
    #[inline(never)]
    pub fn heroes(&self) -> [Hero; MAX_PLAYERS] {
        let playing = self.seats.iter().map(|seat| seat.hero).chain(self.rivals.iter().copied());
        let mut heroes = playing.chain(Hero::ALL.into_iter().filter(|&hero| !self.has(hero)));
        core::array::from_fn(|_| heroes.next().unwrap_or(Hero::Toasty))
    }

    pub const fn entrant(&self, hero: Hero) -> &Entrant {
        &self.entrants[hero as usize]
    }

    /// The pads by player. A rival plays for whoever has none.
    pub fn pads(&self, ports: &Pads) -> [Option<Pad>; MAX_PLAYERS] {
        core::array::from_fn(|player| {
            let seat = self.seats.get(player).filter(|seat| !seat.is_away)?;
            Some(ports[seat.port].unwrap_or_default())
        })
    }

    /// The first player whose pad has been pulled out, and who is being waited for.
    pub fn unplugged(&self, ports: &Pads) -> Option<usize> {
        self.seats.iter().position(|seat| !seat.is_away && ports[seat.port].is_none())
    }

    /// For a round under `rule`, with the starts moved on that many places.
    pub fn terms(&self, rule: Rule, rotation: u8) -> Terms {
        let mut terms = Terms { rotation, ..Terms::new(rule) };
        for (player, hero) in self.heroes().into_iter().enumerate() {
            let entrant = self.entrant(hero);
            terms.teams[player] = entrant.team.unwrap_or(player as u8);
            terms.handicaps[player] = entrant.handicap;
        }
        terms
    }

    /// The weakest rival's level, if one person faces three on equal terms.
    pub fn challenge(&self) -> Option<usize> {
        let is_plain = |it: &Entrant| it.team.is_none() && it.handicap == Handicap::NONE;
        let is_fair = self.rivals.len() == MAX_PLAYERS - 1 && self.entrants.iter().all(is_plain);
        self.rivals.iter().map(|&hero| self.entrant(hero).level as usize).min().filter(|_| is_fair)
    }

    /// Gives a pad back its seat, or a spare one the seat of a pad that is out. Says whether it did.
    #[inline(never)]
    pub fn reclaim(&mut self, port: usize, ports: &Pads) -> bool {
        let is_away = |seat: &Seat| seat.is_away;
        let player = match self.player_in(port) {
            Some(own) => Some(own).filter(|&own| self.seats[own].is_away),
            None => self.unplugged(ports).or_else(|| self.seats.iter().position(is_away)),
        };
        player.map(|it| self.seats[it] = Seat::new(port, self.seats[it].hero)).is_some()
    }

    /// Seats a spare pad: in place of one that is out, or else of a rival, or else as one more player.
    #[inline(never)]
    pub fn admit(&mut self, port: usize, ports: &Pads) -> bool {
        self.reclaim(port, ports)
            || self.player_in(port).is_none() && {
                let hero = self.heroes()[self.seats.len()];
                self.rivals.retain(|&rival| rival != hero);
                self.seats.push(Seat::new(port, hero)).is_ok()
            }
    }

    /// Hands a person's hero to a rival, unless nobody would be left. Says whether it did.
    #[inline(never)]
    pub fn release(&mut self, player: usize) -> bool {
        self.seats.len() > 1 && self.rivals.insert(0, self.seats.remove(player).hero).is_ok()
    }

    /// Hands to rivals the heroes of those who are `gone`.
    pub fn release_all(&mut self, gone: &dyn Fn(&Seat) -> bool) {
        while self.seats.iter().position(gone).is_some_and(|player| self.release(player)) {}
    }

    /// If there is room.
    pub fn add_rival(&mut self) {
        if let Some(&hero) = self.heroes().get(self.players()) {
            self.rivals.push(hero).ok();
        }
    }

    /// Unless that would leave one player alone. Teams need all four.
    pub fn remove_rival(&mut self, hero: Hero) {
        if self.players() > 2 && self.rivals.contains(&hero) {
            self.rivals.retain(|&rival| rival != hero);
            self.entrants.iter_mut().for_each(|entrant| entrant.team = None);
        }
    }

    /// Gives a person the next hero that no other person has, one way or the other. Terms stay with their players.
    #[inline(never)]
    pub fn turn_hero(&mut self, player: usize, step: isize) {
        let own = self.seats[player].hero;
        let mut onward = (1..MAX_PLAYERS as isize)
            .map(|steps| Hero::ALL[(own as isize + steps * step) as usize % MAX_PLAYERS]);
        let next = onward.find(|&hero| self.seat_of(hero).is_none()).unwrap_or(own);
        self.seats[player].hero = next;
        self.entrants.swap(own as usize, next as usize);
        self.rivals.iter_mut().filter(|rival| **rival == next).for_each(|rival| *rival = own);
    }

    /// Pairs the first player with the next in turn, and after the last with nobody. Rivals fill empty seats.
    pub fn turn_teams(&mut self) {
        (self.players()..MAX_PLAYERS).for_each(|_| self.add_rival());
        let heroes = self.heroes();
        let team = |player: usize| self.entrant(heroes[player]).team;
        let is_mate = |&player: &usize| team(0).is_some() && team(player) == team(0);
        let mate = (1..MAX_PLAYERS).find(is_mate).unwrap_or(0) + 1;
        for (player, hero) in heroes.into_iter().enumerate() {
            let team = u8::from(player != 0 && player != mate);
            self.entrants[hero as usize].team = (mate < MAX_PLAYERS).then_some(team);
        }
    }
}
