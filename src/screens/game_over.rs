//! Game over, and the way to try again.

use super::controls::Controls;
use super::menu::Menu;
use super::{Audience, Backdrop, Page, Play, Screen, chooser};
use crate::app::{Context, Course, Rom};
use crate::game::Outcome;
use crate::interface::{Canvas, Pen, hud, palette, text};
use rdp::{Rectangle, SCREEN_WIDTH};

/// The menu waits this long, so that a thumb still firing chooses nothing.
const COLLAPSE_TICKS: u32 = 60;
const CHOICES: [(bool, &str); 2] = [(true, "Try again"), (false, "Quit")];

const PANEL: Rectangle = Rectangle::new(72, 40, 176, 84);

#[derive(Default)]
pub struct GameOver(Menu);

impl Page for GameOver {
    fn audience(&self, context: &Context) -> Audience {
        if context.screen_ticks < COLLAPSE_TICKS { Audience::Nobody } else { Audience::Party }
    }

    fn tick(
        &mut self,
        context: &mut Context,
        controls: &Controls,
        rom: &mut Rom,
    ) -> Option<Screen> {
        context.play_tick(controls);
        if context.screen_ticks < COLLAPSE_TICKS {
            return None;
        }
        let retries = self.0.choose(&CHOICES, controls.pressed(), &mut context.sound)?;
        Some(if retries { Play::again(context) } else { chooser(context, rom) })
    }

    fn backdrop(&self, _: &Context) -> Backdrop {
        Backdrop::Round
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let (pen, x) = (Pen::SMALL.centred(), SCREEN_WIDTH / 2);
        let timed_out = context.round.world.outcome() == Some(Outcome::OutOfTime);
        hud::draw(&context.round, canvas);
        if context.screen_ticks < COLLAPSE_TICKS {
            return hud::draw_banner(canvas, context.screen_ticks, palette::DANGER, "Game Over");
        }
        let cause = match context.round.course {
            Course::Endless { code, level } => text!("{} cleared with {code}", level - 1),
            _ => text!("{}", if timed_out { "Out of time" } else { "Out of hearts" }),
        };
        canvas.rounded(PANEL, palette::PANEL, palette::DANGER);
        canvas.title(PANEL.top + 6, palette::DANGER, "Game Over");
        canvas.text(pen, x, PANEL.top + 28, &cause);
        let rows = Rectangle { top: PANEL.top + 43, ..PANEL.inset(30, 0) };
        self.0.draw_rows(&CHOICES, canvas, rows, context.ticks);
    }
}
