//! A message that the player must see, and a question where there is one.

use super::action::{Action, Destination, MenuItem, Topic};
use super::input::PadInput;
use super::menu::{MARGIN, Menu, ROW, backed_out};
use super::screen::Screen;
use crate::interface::{Canvas, Pen, SAFE_AREA, SMALL, palette};
use crate::session::Session;
use crate::sound::Sound;
use rdp::{Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH};

impl Topic {
    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::NoChip => (
                "Cannot save",
                "There is no save chip. You can play, but nothing is kept. On a flash cart, set the save type to EEPROM 4k.",
            ),
            Self::DamagedSave => (
                "Damaged save",
                "The saved game cannot be read. It stays as it is unless you erase it.",
            ),
            Self::NewerSave => (
                "Newer save",
                "A newer Flakehouse saved here. Its save stays as it is unless you erase it.",
            ),
            Self::Erase => {
                ("Erase records?", "Every medal, best time and opened stage will be gone for good.")
            }
            Self::EndCup => ("End the cup?", "Everybody's wins will be lost."),
            Self::NothingFits => (
                "No maze fits",
                "None of those mazes can be played under that rule. Choose others.",
            ),
            Self::NoCustomMazes => (
                "No mazes yet",
                "Type a maze in any text editor, then add it to this ROM with the command: flakehouse pack",
            ),
            Self::BadMazes(archive::Error::Newer(_) | archive::Error::NewerEntry) => (
                "Newer mazes",
                "These custom mazes were packed for a newer Flakehouse. The rest of the game is fine.",
            ),
            Self::BadMazes(_) => (
                "Damaged mazes",
                "The custom mazes in this ROM cannot be read. Copy the ROM or pack them again. The rest of the game is fine.",
            ),
        }
    }

    /// The harmless answer is first, so that pressing on loses nothing. B chooses it too.
    fn answers(self) -> &'static [(Action, &'static str)] {
        match self {
            Self::NoChip => &[(Action::Proceed, "OK")],
            Self::DamagedSave | Self::NewerSave => &[
                (Action::Proceed, "Play without saving"),
                (Action::Overwrite, "Erase it and start anew"),
            ],
            Self::Erase => &[
                (Action::Open(Destination::Options), "No, keep them"),
                (Action::Erase, "Yes, erase them"),
            ],
            Self::EndCup => &[(Action::NextRound, "No, play on"), (Action::Quit, "Yes, end it")],
            Self::NothingFits => &[(Action::Quit, "OK")],
            Self::NoCustomMazes | Self::BadMazes(_) => {
                &[(Action::Open(Destination::MainMenu(MenuItem::Custom)), "OK")]
            }
        }
    }
}

pub struct Notice {
    topic: Topic,
    menu: Menu,
}

impl Notice {
    pub fn new(topic: Topic) -> Self {
        Self { topic, menu: Menu::default() }
    }
}

impl Screen for Notice {
    fn tick(&mut self, _: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        if backed_out(input.pressed(), sound) {
            return Some(self.topic.answers()[0].0.clone());
        }
        self.menu.choose(self.topic.answers(), input.pressed(), sound)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        const WIDTH: i16 = SAFE_AREA.width() - 40;
        const HEADING: i16 = 32;
        let ((heading, message), answers) = (self.topic.words(), self.topic.answers());
        let lines = SMALL.lines(message, WIDTH).count() as i16;
        let height = HEADING + lines * SMALL.height() + MARGIN + answers.len() as i16 * ROW;
        let area =
            Rectangle::new((SCREEN_WIDTH - WIDTH) / 2, (SCREEN_HEIGHT - height) / 2, WIDTH, height);
        canvas.panel(area.inset(-12, -10));
        canvas.title(area.top, palette::GOLD, heading);
        let below = canvas.paragraph(Pen::SMALL, area.left, area.top + HEADING, WIDTH, message);
        let rows = Rectangle { top: below + MARGIN, ..area };
        self.menu.draw_rows(answers, canvas, rows, session.ticks);
    }
}
