//! The title, and the demo that plays when it is left alone.

use super::action::{Action, Destination};
use super::input::PadInput;
use super::layout::{CENTRE, draw_logo};
use super::menu::confirmed;
use super::screen::{Backdrop, Screen};
use crate::game::TICKS_PER_SECOND;
use crate::hud;
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, palette, wave};
use crate::session::{MazeId, Session};
use crate::sound::{Sound, Tune};
use rdp::Rectangle;

const TICKS_TO_DEMO: u32 = 8 * TICKS_PER_SECOND;
/// The demo stays this long on the hero's cheer.
const DEMO_CHEER_TICKS: u16 = 100;

pub struct Title;

fn draw_invitation(canvas: &mut Canvas, ticks: u32) {
    let color = palette::GOLD.mix(palette::TEXT, wave(ticks, 60, 255) as u8);
    let plate = Rectangle::new(CENTRE - 54, SAFE_AREA.bottom - 24, 108, 24);
    canvas.panel(plate);
    let pen = Pen::SMALL.centred().color(color);
    canvas.labelled(Icon::Start, pen, CENTRE, plate.top + 4, "Press Start");
}

impl Screen for Title {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        sound.play_music(Tune::Title);
        if confirmed(input.pressed(), sound) {
            return Some(Action::Proceed);
        }
        (session.screen_ticks >= TICKS_TO_DEMO).then_some(Action::Begin(MazeId::Demo))
    }

    fn backdrop(&self, _: &Session) -> Backdrop {
        Backdrop::Title
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        draw_logo(canvas, session.ticks);
        draw_invitation(canvas, session.ticks);
        if session.custom_mazes.fault().is_some() {
            let pen = Pen::SMALL.centred();
            canvas.labelled(Icon::Warning, pen, CENTRE, 84, "The custom mazes cannot be read");
        }
    }
}

pub struct Demo;

impl Screen for Demo {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        // A press here counts as the title's own, so that the demo never costs the player one.
        if confirmed(input.pressed(), sound) {
            return Some(Action::Proceed);
        }
        let is_over = session.round.world.clock().over_for > DEMO_CHEER_TICKS;
        (is_over || !input.pressed().is_empty()).then_some(Destination::Title.into())
    }

    fn backdrop(&self, _: &Session) -> Backdrop {
        Backdrop::Round
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        hud::draw(session.round, canvas);
        draw_invitation(canvas, session.ticks);
    }
}
