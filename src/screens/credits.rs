//! The credits, and the ending that leads to them.

use super::action::{Action, Destination, MenuItem};
use super::input::PadInput;
use super::layout::{CENTRE, MEDALS};
use super::menu::{backed_out, confirmed};
use super::screen::{Backdrop, Screen};
use crate::game::TICKS_PER_SECOND;
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, palette, text};
use crate::session::{MazeId, Session};
use crate::sound::{Sound, Tune};
use crate::stages::Tour;
use rdp::Rectangle;

const CREDITS: [(&str, &str); 4] = [
    ("Game, art and music", "The Flakehouse developers"),
    ("Console library and boot code", "libdragon, by its contributors"),
    ("Maze notation", "The micromouse contests"),
    ("Free software, in Rust", "Not made or licensed by Nintendo"),
];

pub struct Credits;

impl Screen for Credits {
    fn tick(&mut self, _: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let pressed = input.pressed();
        (backed_out(pressed, sound) || confirmed(pressed, sound))
            .then_some(Destination::MainMenu(MenuItem::Credits).into())
    }

    fn draw(&self, _: &Session, canvas: &mut Canvas) {
        canvas.heading("Credits");
        canvas.panel(Rectangle::new(32, 48, 256, 152));
        for ((role, name), top) in CREDITS.into_iter().zip((57..).step_by(35)) {
            canvas.text(Pen::SMALL.centred().color(palette::GOLD), CENTRE, top, role);
            canvas.text(Pen::SMALL.centred(), CENTRE, top + 14, name);
        }
        canvas.prompts(&[(Icon::B, "Back")]);
    }
}

const STORY: [&str; 3] = [
    "The great fortress is down, and the house is quiet at last.",
    "The troopers have gone back in their box. The mirrors show only friends.",
    "And there are just enough flakes left for breakfast.",
];
const HOUSE_STORY: [&str; 3] = [
    "The reflection had only ever watched breakfast from the far side of the glass.",
    "It gave the bowl back, and somebody found a fifth chair.",
    "It still holds its spoon in the wrong hand.",
];
const PAGE_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// A page cannot be turned sooner, so that a thumb still firing skips nothing.
const LEAST_PAGE_TICKS: u32 = TICKS_PER_SECOND;

pub struct Ending {
    tour: Tour,
    page: usize,
    ticks: u32,
}

impl Ending {
    /// That of the tour which `id` is the last stage of.
    pub fn after(id: MazeId) -> Self {
        let tour = match id {
            MazeId::Stage(id) | MazeId::Mirrored(id) => id.stage().chapter.tour,
            _ => Tour::Classic,
        };
        Self { tour, page: 0, ticks: 0 }
    }
}

impl Screen for Ending {
    fn tick(&mut self, _: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        sound.play_music(Tune::Ending);
        self.ticks = self.ticks.saturating_add(1);
        let turned = self.ticks > LEAST_PAGE_TICKS && confirmed(input.pressed(), sound);
        if turned || (self.ticks > PAGE_TICKS && self.page < STORY.len()) {
            *self = Self { page: self.page + 1, ticks: 0, ..*self };
        }
        (self.page > STORY.len()).then_some(Destination::Credits.into())
    }

    fn backdrop(&self, session: &Session) -> Backdrop {
        match self.tour {
            Tour::House => Backdrop::Breakfast(session.save.prizes(self.tour.stages()).0 as u8),
            _ => Backdrop::Ending,
        }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let panel = Rectangle { top: 46, bottom: 90, ..SAFE_AREA };
        let pen = Pen::SMALL.centred();
        canvas.panel(panel);
        if let Some(story) =
            if self.tour == Tour::House { &HOUSE_STORY } else { &STORY }.get(self.page)
        {
            canvas.paragraph(pen, CENTRE, panel.top + 8, panel.width() - 16, story);
            return;
        }
        let ((flakes, medals), stages) =
            (session.save.prizes(self.tour.stages()), self.tour.stages().count());
        let (pen, top) = (pen.color(palette::GOLD), panel.top + 22);
        canvas.heading("The End");
        canvas.text(Pen::SMALL.centred(), CENTRE, panel.top + 7, "Thank you for playing!");
        let tally = text!("{medals} of {} medals", stages * MEDALS.len());
        if self.tour == Tour::House {
            canvas.labelled(Icon::FlakeMedal, pen, CENTRE - 50, top, &tally);
            canvas.labelled(
                Icon::GoldenFlake,
                pen,
                CENTRE + 76,
                top,
                &text!("{flakes} of {stages}"),
            );
        } else {
            canvas.labelled(Icon::FlakeMedal, pen, CENTRE, top, &tally);
        }
    }
}
