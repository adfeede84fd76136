//! Play.

use super::action::{Action, Destination};
use super::input::PadInput;
use super::screen::{Backdrop, Screen};
use crate::game::{Outcome, TICKS_PER_SECOND};
use crate::hud::{self, HintPlace, PlacedHint, SignPanel};
use crate::interface::{Canvas, SAFE_AREA};
use crate::session::{Party, Session};
use crate::sound::{Effect, Pan, Sound};
use core::cell::Cell;
use joybus::Buttons;

const HINT_TICKS: u32 = 5 * TICKS_PER_SECOND;

#[derive(Default)]
pub struct Playing {
    /// Only the picture can tell what the hint would cover, so drawing moves it.
    hint: Cell<HintPlace>,
    sign: SignPanel,
}

/// The pause, if a player has pressed Start or a pad has been pulled out.
fn pause(party: &Party, input: &PadInput) -> Option<Destination> {
    let unplugged = party.unplugged(&input.pads);
    let owner = input.player_pressing(Buttons::START, party).or(unplugged)?;
    Some(Destination::Pause { owner, unplugged })
}

impl Playing {
    pub fn put_hint_back(&self) {
        self.hint.take();
    }
}

impl Screen for Playing {
    fn runs_round(&self, session: &Session, input: &PadInput) -> bool {
        pause(&session.party, input).is_none()
    }

    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        if let Some(pause) = pause(&session.party, input) {
            sound.play(Effect::Pause, Pan::CENTRE);
            return Some(pause.into());
        }
        self.sign.follow(session.round);
        Some(match session.round.world.outcome()? {
            Outcome::Cleared => Action::RecordClear,
            Outcome::RoundOver { .. } => Action::RecordRound,
            Outcome::OutOfTime | Outcome::OutOfHearts => Destination::GameOver.into(),
        })
    }

    fn backdrop(&self, _: &Session) -> Backdrop {
        Backdrop::Round
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (round, world) = (&session.round, &session.round.world);
        let mut place = self.hint.get();
        let is_due = world.ticks() < HINT_TICKS && !self.sign.is_shown();
        let hint = if is_due { place.settle(round) } else { None };
        self.hint.set(place);
        hud::draw_below(round, hint.as_ref().map_or(SAFE_AREA.top, PlacedHint::top_of_hud), canvas);
        match &hint {
            Some(hint) => hint.draw(canvas),
            None => self.sign.draw(round, canvas),
        }
    }
}
