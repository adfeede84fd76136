//! The endless mode's code: take a new one, or type a friend's.

use super::controls::{Controls, across, down, wrapped};
use super::join::{Activity, Join};
use super::menu::{backed_out, confirmed, heard};
use super::{Audience, Backdrop, Page, Play, Screen};
use crate::app::{Context, Course, Rom};
use crate::game::Angle;
use crate::interface::{Canvas, Icon, Pen, palette, text, wave};
use crate::sound::{Effect, Tune};
use crate::stages::{CODE_LENGTH, Code};
use joybus::Buttons;
use maze::Theme;
use rdp::{Rectangle, SCREEN_WIDTH};

const CENTRE: i16 = SCREEN_WIDTH / 2;

pub struct Endless {
    code: Code,
    /// The letter being typed.
    place: usize,
}

/// Begins a level, counted from 1.
pub fn begin(code: Code, level: u16, context: &mut Context) -> Screen {
    Play::begin(Course::Endless { code, level }, &code.maze(level), context)
}

impl Endless {
    pub fn with(code: Code) -> Self {
        Self { code, place: 0 }
    }

    /// With a code drawn from the moment of the button press.
    pub fn fresh(context: &Context) -> Self {
        const SCATTER: u32 = 0x9E37_79B1;
        Self::with(Code::from_bits(context.ticks.wrapping_mul(SCATTER) >> 12))
    }
}

impl Page for Endless {
    fn audience(&self, _: &Context) -> Audience {
        Audience::Party
    }

    fn tick(&mut self, context: &mut Context, controls: &Controls, _: &mut Rom) -> Option<Screen> {
        let pressed = controls.pressed();
        if pressed.contains(Buttons::Z) {
            *self = Self::fresh(context);
        }
        self.place = wrapped(self.place, across(pressed), CODE_LENGTH);
        self.code = self.code.with_letter_turned(self.place, -down(pressed) as i32);
        let sound = &mut context.sound;
        sound.play_music(Tune::Title);
        heard(
            across(pressed) != 0 || down(pressed) != 0 || pressed.contains(Buttons::Z),
            Effect::MenuMove,
            sound,
        );
        if backed_out(pressed, sound) {
            return Some(Join::again(Activity::Endless));
        }
        confirmed(pressed, sound).then(|| begin(self.code, 1, context))
    }

    fn backdrop(&self, _: &Context) -> Backdrop {
        Backdrop::Menu(Theme::Garden)
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        const LETTER: i16 = 34;
        let pen = Pen::SMALL.centred();
        canvas.heading("Endless");
        canvas.panel(Rectangle::new(36, 48, 248, 150));
        canvas.paragraph(
            pen,
            CENTRE,
            56,
            224,
            "Each maze is harder than the last. Share the code to share the mazes.",
        );
        for (place, letter) in self.code.letters().into_iter().enumerate() {
            let x = CENTRE + (place as i16 - CODE_LENGTH as i16 / 2) * LETTER;
            let tile = Rectangle::new(x - 16, 110, 32, 36);
            if place == self.place {
                let reach = 7 + wave(context.ticks, 40, 2);
                canvas.rounded(tile, palette::CHOSEN, palette::GOLD);
                canvas.arrow(x, tile.top - reach, Angle::NORTH, palette::GOLD);
                canvas.arrow(x, tile.bottom + reach, Angle::SOUTH, palette::GOLD);
            } else {
                canvas.rounded(tile, palette::INK, palette::TRACK);
            }
            canvas.text(
                Pen::LARGE.color(palette::TEXT),
                x,
                tile.top + 8,
                &text!("{}", char::from(letter)),
            );
        }
        let best = context.save.endless();
        if best.level == 0 {
            canvas.text(pen.color(palette::DIM), CENTRE, 176, "How far can you get?");
        } else {
            let line = text!("Best: {} cleared, with {}", best.level, Code::from_bits(best.code));
            canvas.labelled(Icon::Crown, pen.color(palette::GOLD), CENTRE, 174, &line);
        }
        canvas.prompts(&[
            (Icon::Stick, "Type"),
            (Icon::Z, "Shuffle"),
            (Icon::A, "Play"),
            (Icon::B, "Back"),
        ]);
    }
}
