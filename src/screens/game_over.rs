//! Game over, and the way to try again.

use super::action::Action;
use super::input::PadInput;
use super::menu::Menu;
use super::screen::{Backdrop, Screen};
use crate::game::Outcome;
use crate::hud;
use crate::interface::{Canvas, Pen, palette, text};
use crate::session::{MazeId, Session};
use crate::sound::Sound;
use rdp::{Rectangle, SCREEN_WIDTH};

/// The menu waits this long, so that a thumb still firing chooses nothing.
pub const COLLAPSE_TICKS: u32 = 40;
const CHOICES: [(Action, &str); 2] = [(Action::Restart, "Try again"), (Action::Quit, "Quit")];

const PANEL: Rectangle = Rectangle::new(72, 40, 176, 84);

#[derive(Default)]
pub struct GameOver(Menu);

impl Screen for GameOver {
    fn tick(&mut self, _: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        self.0.choose(&CHOICES, input.pressed(), sound)
    }

    fn backdrop(&self, _: &Session) -> Backdrop {
        Backdrop::Round
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (pen, x) = (Pen::SMALL.centred(), SCREEN_WIDTH / 2);
        let timed_out = session.round.world.outcome() == Some(Outcome::OutOfTime);
        hud::draw(session.round, canvas);
        if session.screen_ticks < COLLAPSE_TICKS {
            return hud::draw_banner(canvas, session.screen_ticks, palette::DANGER, "Game Over");
        }
        let cause = match session.round.id {
            MazeId::Endless { code, level } => text!("{} cleared with {code}", level - 1),
            _ => text!("{}", if timed_out { "Out of time" } else { "Out of hearts" }),
        };
        canvas.rounded(PANEL, palette::PANEL, palette::DANGER);
        canvas.title(PANEL.top + 6, palette::DANGER, "Game Over");
        canvas.text(pen, x, PANEL.top + 28, &cause);
        let rows = Rectangle { top: PANEL.top + 43, ..PANEL.inset(30, 0) };
        self.0.draw_rows(&CHOICES, canvas, rows, session.ticks);
    }
}
