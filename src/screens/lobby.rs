//! Joining for versus: seats for people and rivals, with levels, handicaps and teams.

use super::action::{Action, Destination, MenuItem};
use super::cards::{Card, SUBHEADING, TEAMS, draw_arrows, driver};
use super::input::{CONFIRM, PadInput, across, down, wrapped};
use super::layout::CENTRE;
use super::menu::{backed_out, heard};
use super::screen::{Backdrop, Screen};
use crate::bot::Level;
use crate::game::{Handicap, MAX_PLAYERS};
use crate::interface::{Canvas, Icon, Pen, palette, text};
use crate::scene::{Hero, backdrop::Stand};
use crate::session::{MazeId, Party, Session};
use crate::sound::{Effect, Pan, Sound};
use crate::stages::ARENAS;
use joybus::{Buttons, PORTS};

/// What can be set for a seat, from the top of its card down.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Term {
    Team,
    Level,
    Handicap,
}

const TERMS: [(Term, &str); 3] = [
    (Term::Team, "Teams of two share their score"),
    (Term::Level, "A rival's skill, or an empty seat"),
    (Term::Handicap, "Handicap: hearts and speed"),
];

pub struct Lobby {
    party: Party,
    /// It was opened for the custom mazes, and leads to their list.
    is_for_custom: bool,
    /// By port, the tick at which its player became ready.
    ready: [Option<u32>; PORTS],
    /// While terms are being set: the player, and the place in `TERMS`.
    cursor: Option<(usize, usize)>,
}

impl Lobby {
    /// With the leader on the first stand, and rivals on the others.
    pub fn new(is_for_custom: bool, session: &Session) -> Self {
        let mut party = session.leader_alone();
        (1..MAX_PLAYERS).for_each(|_| party.add_rival());
        Self::with(is_for_custom, party)
    }

    pub fn with(is_for_custom: bool, party: Party) -> Self {
        Self { party, is_for_custom, ready: [None; PORTS], cursor: None }
    }

    /// Nobody waits for a pad that is out.
    fn all_ready(&self, session: &Session) -> bool {
        let present = self.party.seats.iter().filter(|seat| session.pads[seat.port].is_some());
        present.map(|seat| self.ready[seat.port].is_some()).min() == Some(true)
    }

    /// Returns false if the last person has left.
    fn answer(&mut self, port: usize, pressed: Buttons, ticks: u32, sound: &mut Sound) -> bool {
        let (party, ready) = (&mut self.party, &mut self.ready[port]);
        let Some(player) = party.player_in(port) else { return true };
        if backed_out(pressed, sound) {
            return ready.take().is_some() || party.release(player);
        } else if heard(pressed.intersects(CONFIRM), Effect::Join, sound) {
            *ready = Some(ticks);
        } else if heard(pressed.contains(Buttons::R), Effect::MenuChoose, sound) {
            self.cursor = Some((player, Term::Handicap as usize));
        } else if heard(across(pressed) != 0 && ready.is_none(), Effect::MenuMove, sound) {
            party.turn_hero(player, across(pressed));
        } else if heard(down(pressed) != 0, Effect::MenuMove, sound) {
            match party.rivals.last() {
                _ if down(pressed) < 0 => party.add_rival(),
                Some(&last) => party.remove_rival(last),
                None => {}
            }
        }
        true
    }

    fn set_terms(&mut self, (player, row): (usize, usize), pressed: Buttons, sound: &mut Sound) {
        if heard(pressed.intersects(Buttons::B | Buttons::R), Effect::MenuBack, sound) {
            self.cursor = None;
        } else if pressed.intersects(CONFIRM) {
            let has_changed = self.change(player, TERMS[row].0);
            sound.play(
                if has_changed { Effect::MenuChoose } else { Effect::MenuRefuse },
                Pan::CENTRE,
            );
        } else if heard(across(pressed) != 0 || down(pressed) != 0, Effect::MenuMove, sound) {
            let row = wrapped(row, down(pressed), TERMS.len());
            self.cursor = Some((wrapped(player, across(pressed), MAX_PLAYERS), row));
        }
    }

    /// Moves a term on to its next value, if that seat has such a term.
    fn change(&mut self, player: usize, term: Term) -> bool {
        let (hero, party) = (self.party.heroes()[player], &mut self.party);
        let (is_empty, is_person) = (player >= party.players(), player < party.seats.len());
        match term {
            Term::Team => party.turn_teams(),
            Term::Level if is_person => return false,
            Term::Level if is_empty => party.add_rival(),
            Term::Level => {
                let next = Level::ALL.get(party.entrant(hero).level as usize + 1);
                party.entrants[hero as usize].level = *next.unwrap_or(&Level::Easy);
                // Only the last seat is emptied, so that no card moves from under the cursor.
                if next.is_none()
                    && player + 1 == party.players()
                    && party.entrant(hero).team.is_none()
                {
                    party.remove_rival(hero);
                }
            }
            Term::Handicap if is_empty => return false,
            Term::Handicap => {
                let handicap = &mut party.entrants[hero as usize].handicap;
                let steps = handicap.steps();
                *handicap = Handicap::new(if steps < Handicap::MOST { steps + 1 } else { -steps });
            }
        }
        true
    }

    fn draw_card(&self, player: usize, hero: Hero, session: &Session, canvas: &mut Canvas) {
        let party = &self.party;
        let card = Card::open(player, party.has(hero).then_some(hero), party, canvas);
        let term = self.cursor.filter(|it| it.0 == player).map(|(_, row)| TERMS[row].0);
        let entrant = party.entrant(hero);
        let team = entrant.team.map(|team| TEAMS[usize::from(team)]);
        if term == Some(Term::Team) {
            let name = team.map_or("No team", |team| team.0);
            card.tab(palette::CHOSEN, palette::TEXT, None, name, canvas);
        } else if let Some((name, color)) = team {
            card.tab(palette::PANEL, color, None, name, canvas);
        }
        if let Some(term @ (Term::Level | Term::Handicap)) = term {
            canvas.rounded(card.line(term as i16), palette::CHOSEN, palette::GOLD);
        }
        if !party.has(hero) {
            if let Some(term @ (Term::Level | Term::Handicap)) = term {
                card.write(term as i16, palette::TEXT, "-", canvas);
            }
            return;
        }
        let (color, words) = driver(hero, party, session);
        let is_ready = party.seat_of(hero).map(|seat| self.ready[seat.port].is_some());
        card.write(
            1,
            if term == Some(Term::Level) { palette::TEXT } else { color },
            &words,
            canvas,
        );
        match (entrant.handicap.steps(), is_ready) {
            (0, _) if self.cursor.is_some() => card.label(2, Icon::Heart, "Even", canvas),
            (0, Some(true)) => card.write(2, palette::GOOD, "Ready!", canvas),
            (0, Some(false)) => card.write(2, palette::DIM, "Ready?", canvas),
            (0, None) => card.label(2, Icon::A, "Join", canvas),
            (steps, _) => {
                let sign = if steps > 0 { '+' } else { '-' };
                card.label(2, Icon::Heart, &text!("{sign}{}", steps.unsigned_abs()), canvas);
            }
        }
        if is_ready == Some(false) && self.cursor.is_none() {
            draw_arrows(card.middle(), 122, 29, session.ticks, canvas);
        }
    }
}

impl Screen for Lobby {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let seated: Buttons =
            self.party.seats.iter().map(|seat| input.pressed_in(seat.port)).collect();
        if let Some(cursor) = self.cursor {
            self.set_terms(cursor, seated, sound);
        } else if self.all_ready(session) && seated.intersects(CONFIRM | Buttons::Z) {
            sound.play(Effect::MenuChoose, Pan::CENTRE);
            let mut party = self.party.clone();
            party.release_all(&|seat| input.pads[seat.port].is_none());
            return Some(if self.is_for_custom {
                Action::Seat(party, MazeId::Custom { index: 0, versus: true })
            } else if seated.contains(Buttons::Z) {
                Action::Seat(party, MazeId::Arena(ARENAS[0].id))
            } else {
                Action::SeatForCup(party)
            });
        } else if !(0..PORTS).all(|it| self.answer(it, input.pressed_in(it), session.ticks, sound))
        {
            let item = if self.is_for_custom { MenuItem::Custom } else { MenuItem::Versus };
            return Some(Destination::MainMenu(item).into());
        }
        for port in input.ports_pressing(CONFIRM) {
            if heard(self.party.admit(port, &input.pads), Effect::Join, sound) {
                self.ready[port] = None;
            }
        }
        None
    }

    fn backdrop(&self, session: &Session) -> Backdrop {
        let (party, heroes) = (&self.party, self.party.heroes());
        Backdrop::Stands(heroes.map(|hero| {
            let since = party.seat_of(hero).and_then(|seat| self.ready[seat.port]);
            let cheers_for = since.map(|since| session.ticks.wrapping_sub(since));
            party.has(hero).then_some(Stand { hero, cheers_for, is_crowned: false })
        }))
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        canvas.heading("Who is playing?");
        for (player, hero) in self.party.heroes().into_iter().enumerate() {
            self.draw_card(player, hero, session, canvas);
        }
        let pen = Pen::SMALL.centred();
        if let Some((_, row)) = self.cursor {
            canvas.text(pen, CENTRE, SUBHEADING + 2, TERMS[row].1);
            return canvas.prompts(&[
                (Icon::Stick, "Move"),
                (Icon::A, "Change"),
                (Icon::B, "Done"),
            ]);
        }
        canvas.labelled(Icon::R, pen, CENTRE, SUBHEADING, "Teams, levels and handicaps");
        canvas.prompts(match (self.all_ready(session), self.is_for_custom) {
            (false, _) => &[(Icon::Stick, "Hero, rivals"), (Icon::A, "Ready"), (Icon::B, "Back")],
            (true, false) => &[(Icon::A, "Cup"), (Icon::Z, "One round"), (Icon::B, "Back")],
            (true, true) => &[(Icon::A, "Let's go!"), (Icon::B, "Back")],
        });
    }
}
