//! The options' screen.

use super::action::{Action, Destination, MenuItem};
use super::input::PadInput;
use super::menu::backed_out;
use super::option_list::OptionList;
use super::screen::Screen;
use crate::interface::Canvas;
use crate::session::Session;
use crate::sound::Sound;

#[derive(Default)]
pub struct OptionsMenu(OptionList);

impl Screen for OptionsMenu {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        if backed_out(input.pressed(), sound) {
            return Some(Destination::MainMenu(MenuItem::Options).into());
        }
        self.0.obey(input.pressed(), session, sound)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        self.0.draw(session, canvas);
    }
}
