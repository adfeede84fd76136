//! A message that the player must see, and a question where there is one.

use super::controls::Controls;
use super::main_menu::{Choice, MainMenu};
use super::menu::{MARGIN, Menu, ROW, backed_out};
use super::{Page, Play, Screen, options::Options};
use crate::app::{Context, Rom};
use crate::interface::{Canvas, Pen, SAFE_AREA, SMALL, palette};
use crate::save::Status;
use rdp::{Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    NoChip,
    DamagedSave,
    NewerSave,
    Erase,
    NoCustomMazes,
    DamagedMazes,
    NewerMazes,
}

#[derive(Clone, Copy)]
enum Answer {
    Leave,
    Overwrite,
}

impl Topic {
    /// What there is to say about saving at power-on.
    fn of_save(status: Status) -> Option<Self> {
        match status {
            Status::NoChip => Some(Self::NoChip),
            Status::Damaged => Some(Self::DamagedSave),
            Status::Newer => Some(Self::NewerSave),
            Status::Saved | Status::Saving | Status::Failed => None,
        }
    }

    pub fn of_custom_mazes(fault: archive::Error) -> Self {
        if matches!(fault, archive::Error::Newer(_)) {
            Self::NewerMazes
        } else {
            Self::DamagedMazes
        }
    }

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
            Self::NoCustomMazes => (
                "No mazes yet",
                "Type a maze in any text editor, then add it to this ROM with the command: flakehouse pack",
            ),
            Self::DamagedMazes => (
                "Damaged mazes",
                "The custom mazes in this ROM cannot be read. Copy the ROM or pack them again. The rest of the game is fine.",
            ),
            Self::NewerMazes => (
                "Newer mazes",
                "These custom mazes were packed for a newer Flakehouse. The rest of the game is fine.",
            ),
        }
    }

    /// The harmless answer is first, so that pressing on loses nothing.
    fn answers(self) -> &'static [(Answer, &'static str)] {
        match self {
            Self::DamagedSave | Self::NewerSave => &[
                (Answer::Leave, "Play without saving"),
                (Answer::Overwrite, "Erase it and start anew"),
            ],
            Self::Erase => {
                &[(Answer::Leave, "No, keep them"), (Answer::Overwrite, "Yes, erase them")]
            }
            _ => &[(Answer::Leave, "OK")],
        }
    }
}

pub struct Notice {
    topic: Topic,
    menu: Menu,
    is_before_first_maze: bool,
}

impl Notice {
    pub fn new(topic: Topic) -> Self {
        Self { topic, menu: Menu::default(), is_before_first_maze: false }
    }

    /// The warning that nothing can be saved, if it is due. It is given once.
    pub fn of_save(context: &mut Context) -> Option<Self> {
        let is_due = !core::mem::replace(&mut context.warned_of_save, true)
            && !context.custom_mazes.is_trial();
        Topic::of_save(context.saver.status()).filter(|_| is_due).map(Self::new)
    }

    pub fn before_first_maze(self) -> Self {
        Self { is_before_first_maze: true, ..self }
    }
}

impl Page for Notice {
    fn tick(
        &mut self,
        context: &mut Context,
        controls: &Controls,
        rom: &mut Rom,
    ) -> Option<Screen> {
        let answer = if backed_out(controls.pressed(), &mut context.sound) {
            Answer::Leave
        } else {
            self.menu.choose(self.topic.answers(), controls.pressed(), &mut context.sound)?
        };
        if let Answer::Overwrite = answer {
            context.save.erase();
            context.saver.overwrite();
            context.round.ghosts.forget();
        }
        Some(match self.topic {
            _ if self.is_before_first_maze => Play::first_custom_maze(context, rom),
            Topic::Erase => Options::default().into(),
            Topic::NoChip | Topic::DamagedSave | Topic::NewerSave => MainMenu::default().into(),
            _ => MainMenu::at(Choice::Custom),
        })
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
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
        self.menu.draw_rows(
            answers,
            canvas,
            Rectangle { top: below + MARGIN, ..area },
            context.ticks,
        );
    }
}
