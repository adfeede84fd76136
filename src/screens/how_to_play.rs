//! The page that lists the controls.

use super::action::{Action, Destination, MenuItem};
use super::input::PadInput;
use super::menu::{backed_out, confirmed};
use super::screen::Screen;
use crate::interface::{Canvas, Icon, Pen, palette};
use crate::session::Session;
use crate::sound::Sound;
use rdp::Rectangle;

const ROWS: [(&[Icon], &str, &str); 8] = [
    (&[Icon::Stick, Icon::DPad], "Run", "tilt a little to walk"),
    (&[Icon::A], "Pellet", "bounces off mirrors"),
    (&[Icon::B], "Shell", "flies over walls"),
    (&[Icon::Z], "Spoon", "swats, and turns mirrors"),
    (&[Icon::L], "Strafe", "keeps your facing"),
    (&[Icon::R], "Help", "look down on the maze"),
    (&[Icon::C], "Camera", "turn and zoom"),
    (&[Icon::Start], "Pause", "map, options or quit"),
];
const ROW: i16 = 18;
const PANEL: Rectangle = Rectangle::new(26, 46, 268, ROWS.len() as i16 * ROW + 12);

pub struct HowToPlay;

impl Screen for HowToPlay {
    fn tick(&mut self, _: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let pressed = input.pressed();
        (backed_out(pressed, sound) || confirmed(pressed, sound))
            .then_some(Destination::MainMenu(MenuItem::Controls).into())
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas) {
        canvas.heading("Controls");
        canvas.panel(PANEL);
        for ((icons, action, detail), top) in
            ROWS.into_iter().zip((PANEL.top + 8..).step_by(ROW as usize))
        {
            for (icon, left) in
                icons.iter().zip((PANEL.left + 26 - 8 * icons.len() as i16..).step_by(17))
            {
                canvas.icon(*icon, left, top);
            }
            canvas.text(Pen::SMALL.color(palette::GOLD), PANEL.left + 50, top + 2, action);
            canvas.text(Pen::SMALL, PANEL.left + 108, top + 2, detail);
        }
        canvas.prompts(&[(Icon::B, "Back")]);
    }
}
