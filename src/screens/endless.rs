//! The endless mode's code: take a new one, or type a friend's.

use super::action::{Action, Destination, PlayKind};
use super::input::{PadInput, across, down, wrapped};
use super::layout::CENTRE;
use super::menu::{backed_out, confirmed, heard};
use super::screen::{Backdrop, Screen};
use crate::game::Angle;
use crate::interface::{Canvas, Icon, Pen, palette, text, wave};
use crate::session::{MazeId, Session};
use crate::sound::{Effect, Sound, Tune};
use crate::stages::{CODE_LENGTH, EndlessCode};
use joybus::Buttons;
use maze::Theme;
use rdp::Rectangle;

pub struct Endless {
    code: EndlessCode,
    /// The letter being typed.
    place: usize,
}

impl Endless {
    pub fn with(code: EndlessCode) -> Self {
        Self { code, place: 0 }
    }
}

impl Screen for Endless {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let pressed = input.pressed();
        if pressed.contains(Buttons::Z) {
            *self = Self::with(EndlessCode::drawn_at(session.ticks));
        }
        self.place = wrapped(self.place, across(pressed), CODE_LENGTH);
        self.code = self.code.with_letter_turned(self.place, -down(pressed) as i32);
        sound.play_music(Tune::Title);
        let has_moved = across(pressed) != 0 || down(pressed) != 0 || pressed.contains(Buttons::Z);
        heard(has_moved, Effect::MenuMove, sound);
        if backed_out(pressed, sound) {
            return Some(Destination::Rejoin(PlayKind::Endless).into());
        }
        confirmed(pressed, sound)
            .then_some(Action::Begin(MazeId::Endless { code: self.code, level: 1 }))
    }

    fn backdrop(&self, _: &Session) -> Backdrop {
        Backdrop::Menu(Theme::Garden)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        const LETTER: i16 = 34;
        let pen = Pen::SMALL.centred();
        canvas.heading("Endless");
        canvas.panel(Rectangle::new(36, 48, 248, 150));
        let words = "Each maze is harder than the last. Share the code to share the mazes.";
        canvas.paragraph(pen, CENTRE, 56, 224, words);
        for (place, letter) in self.code.letters().into_iter().enumerate() {
            let x = CENTRE + (place as i16 - CODE_LENGTH as i16 / 2) * LETTER;
            let tile = Rectangle::new(x - 16, 110, 32, 36);
            if place == self.place {
                let reach = 7 + wave(session.ticks, 40, 2);
                canvas.rounded(tile, palette::CHOSEN, palette::GOLD);
                canvas.arrow(x, tile.top - reach, Angle::NORTH, palette::GOLD);
                canvas.arrow(x, tile.bottom + reach, Angle::SOUTH, palette::GOLD);
            } else {
                canvas.rounded(tile, palette::INK, palette::TRACK);
            }
            let letter = text!("{}", char::from(letter));
            canvas.text(Pen::LARGE.color(palette::TEXT), x, tile.top + 8, &letter);
        }
        let best = session.save.endless();
        if best.level == 0 {
            canvas.text(pen.color(palette::DIM), CENTRE, 176, "How far can you get?");
        } else {
            let line =
                text!("Best: {} cleared, with {}", best.level, EndlessCode::from_bits(best.code));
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
