//! The campaign's opening, which has no words.

use super::action::Action;
use super::input::PadInput;
use super::menu::confirmed;
use super::screen::{Backdrop, Screen};
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, palette};
use crate::scene::backdrop::story;
use crate::session::{MazeId, Session};
use crate::sound::{Effect, Pan, Sound, Tune};
use rdp::{Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH};

/// With the stage that follows it.
pub struct Opening(pub MazeId);

impl Screen for Opening {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let ticks = session.screen_ticks;
        sound.play_music(if (story::STIRS..story::SPOON_LANDS).contains(&ticks) {
            Tune::Boss
        } else {
            Tune::Title
        });
        let effect = match ticks {
            story::STEPS_OUT | story::IS_GONE => Some(Effect::ThroughTheGlass),
            story::SNATCHES => Some(Effect::Snatch),
            story::SPOON_LANDS => Some(Effect::Record),
            _ => None,
        };
        effect.into_iter().for_each(|effect| sound.play(effect, Pan::CENTRE));
        (ticks >= story::END || confirmed(input.pressed(), sound)).then_some(Action::Begin(self.0))
    }

    fn backdrop(&self, _: &Session) -> Backdrop {
        Backdrop::Opening
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas) {
        const BAR: i16 = 34;
        for top in [0, SCREEN_HEIGHT - BAR] {
            canvas.fill(Rectangle::new(0, top, SCREEN_WIDTH, BAR), palette::INK);
        }
        let pen = Pen::SMALL.right().color(palette::DIM);
        canvas.labelled(Icon::A, pen, SAFE_AREA.right, SAFE_AREA.bottom - Icon::SIZE, "Skip");
    }
}
