//! The card before a round: one picture and one line for its rule, and how it settles a tie.

use super::action::{Action, Destination};
use super::cards::{draw_rule, subheading};
use super::input::{PadInput, across};
use super::layout::CENTRE;
use super::menu::{backed_out, confirmed, heard};
use super::screen::{Backdrop, Screen};
use crate::game::TICKS_PER_SECOND;
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, palette, text};
use crate::session::{MazeId, Pool, Session};
use crate::sound::{Effect, Sound, Tune};
use joybus::Buttons;
use rdp::Rectangle;

/// A shuffled round begins by itself after this long.
const TICKS: u32 = 7 * TICKS_PER_SECOND;
const PANEL: Rectangle = Rectangle { top: 162, bottom: 204, ..SAFE_AREA };

/// For a round in that maze, which is loaded.
pub struct RuleCard(pub MazeId);

fn is_shuffled(session: &Session) -> bool {
    session.cup.as_ref().is_some_and(|cup| cup.plan.pool != Pool::Picked)
}

impl Screen for RuleCard {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let pressed = input.pressed();
        sound.play_music(Tune::Title);
        if confirmed(pressed, sound) {
            Some(Action::Begin(self.0))
        } else if is_shuffled(session) {
            if heard(pressed.contains(Buttons::R), Effect::MenuMove, sound) {
                return Some(Action::NextRound);
            }
            let is_due = session.screen_ticks >= TICKS;
            (is_due && session.party.unplugged(&input.pads).is_none())
                .then_some(Action::Begin(self.0))
        } else if backed_out(pressed, sound) {
            Some(Destination::Chooser(self.0).into())
        } else {
            heard(across(pressed) != 0, Effect::MenuMove, sound)
                .then(|| Action::SetRule(session.fitting_rule(across(pressed))))
        }
    }

    fn backdrop(&self, _: &Session) -> Backdrop {
        Backdrop::Rule
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (pen, name) = (Pen::SMALL.centred(), &session.maze.settings.name);
        draw_rule(session, !is_shuffled(session), canvas);
        let place = match &session.cup {
            Some(cup) => text!("Round {}, in {name}", u32::from(cup.rounds) + 1),
            None => text!("{name}"),
        };
        subheading(&place, canvas);
        canvas.panel(PANEL);
        canvas.text(pen.color(palette::GOLD), CENTRE, PANEL.top + 6, session.rule.line());
        canvas.text(pen.color(palette::DIM), CENTRE, PANEL.top + 22, session.rule.tie_line());
        if is_shuffled(session) {
            let bar = Rectangle::new(CENTRE - 60, PANEL.top - 3, 120, 6);
            canvas.bar(bar, TICKS.saturating_sub(session.screen_ticks), TICKS, palette::GOLD);
            canvas.prompts(&[(Icon::A, "Play"), (Icon::R, "Shuffle again")]);
        } else {
            canvas.prompts(&[(Icon::Stick, "Rule"), (Icon::A, "Play"), (Icon::B, "Back")]);
        }
    }
}
