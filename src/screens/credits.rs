//! The credits, and the ending that leads to them.

use super::controls::Controls;
use super::main_menu::{Choice, MainMenu};
use super::menu::{backed_out, confirmed};
use super::{Audience, Backdrop, Page, Screen};
use crate::app::{Context, Rom};
use crate::game::TICKS_PER_SECOND;
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, palette, text};
use crate::save::STAGES;
use crate::sound::Tune;
use rdp::{Rectangle, SCREEN_WIDTH};

const CENTRE: i16 = SCREEN_WIDTH / 2;
const CREDITS: [(&str, &str); 4] = [
    ("Game, art and music", "The Flakehouse developers"),
    ("Console library and boot code", "libdragon, by its contributors"),
    ("Maze notation", "The micromouse contests"),
    ("Free software, in Rust", "Not made or licensed by Nintendo"),
];

pub struct Credits;

impl Page for Credits {
    fn tick(&mut self, context: &mut Context, controls: &Controls, _: &mut Rom) -> Option<Screen> {
        let (pressed, sound) = (controls.pressed(), &mut context.sound);
        (backed_out(pressed, sound) || confirmed(pressed, sound))
            .then(|| MainMenu::at(Choice::Credits))
    }

    fn draw(&self, _: &Context, canvas: &mut Canvas) {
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
const PAGE_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// A page cannot be turned sooner, so that a thumb still firing skips nothing.
const LEAST_PAGE_TICKS: u32 = TICKS_PER_SECOND;

#[derive(Default)]
pub struct Ending {
    page: usize,
    ticks: u32,
}

impl Page for Ending {
    fn audience(&self, _: &Context) -> Audience {
        Audience::Party
    }

    fn tick(&mut self, context: &mut Context, controls: &Controls, _: &mut Rom) -> Option<Screen> {
        context.sound.play_music(Tune::Ending);
        self.ticks = self.ticks.saturating_add(1);
        let turned =
            self.ticks > LEAST_PAGE_TICKS && confirmed(controls.pressed(), &mut context.sound);
        if turned || (self.ticks > PAGE_TICKS && self.page < STORY.len()) {
            *self = Self { page: self.page + 1, ticks: 0 };
        }
        (self.page > STORY.len()).then(|| Credits.into())
    }

    fn backdrop(&self, _: &Context) -> Backdrop {
        Backdrop::Ending
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let panel = Rectangle { top: 46, bottom: 90, ..SAFE_AREA };
        let pen = Pen::SMALL.centred();
        canvas.panel(panel);
        if let Some(story) = STORY.get(self.page) {
            canvas.paragraph(pen, CENTRE, panel.top + 8, panel.width() - 16, story);
            return;
        }
        let won =
            |stage| context.save.record(stage, context.save_party()).medals().bits().count_ones();
        let tally = text!("{} of {} medals", (0..STAGES).map(won).sum::<u32>(), STAGES * 3);
        canvas.heading("The End");
        canvas.text(pen, CENTRE, panel.top + 7, "Thank you for playing!");
        canvas.labelled(Icon::FlakeMedal, pen.color(palette::GOLD), CENTRE, panel.top + 22, &tally);
    }
}
