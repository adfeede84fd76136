//! Choosing a versus arena.

use super::controls::Controls;
use super::join::{Activity, Join};
use super::menu::{MARGIN, Menu, ROW, backed_out, confirmed};
use super::{Audience, Backdrop, Page, Play, Screen, map};
use crate::app::{Context, Course, Rom};
use crate::game::modes::GOAL_BONUS;
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, palette, text};
use crate::sound::Tune;
use crate::stages::ARENAS;
use rdp::Rectangle;

/// Where a list of mazes stands.
pub const LIST: Rectangle = Rectangle::new(SAFE_AREA.left, 48, 152, 8 * ROW + 2 * MARGIN);
/// Where the maze under its cursor is shown.
pub const DETAILS: Rectangle = Rectangle { left: LIST.right + 2, right: SAFE_AREA.right, ..LIST };

pub struct Arenas {
    menu: Menu,
}

impl Arenas {
    pub fn at(cursor: usize, context: &mut Context) -> Self {
        context.preview = ARENAS[cursor].maze();
        Self { menu: Menu { cursor } }
    }
}

impl Page for Arenas {
    fn audience(&self, _: &Context) -> Audience {
        Audience::Party
    }

    fn tick(&mut self, context: &mut Context, controls: &Controls, _: &mut Rom) -> Option<Screen> {
        let (pressed, sound, before) = (controls.pressed(), &mut context.sound, self.menu.cursor);
        sound.play_music(Tune::Title);
        self.menu.steer(ARENAS.len(), pressed, sound);
        if self.menu.cursor != before {
            context.preview = ARENAS[self.menu.cursor].maze();
        }
        if backed_out(pressed, sound) {
            return Some(Join::again(Activity::Versus));
        }
        confirmed(pressed, sound).then(|| Play::previewed(Course::Arena(self.menu.cursor), context))
    }

    fn backdrop(&self, context: &Context) -> Backdrop {
        Backdrop::Menu(context.preview.settings.theme)
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let list = LIST.inset(MARGIN, MARGIN);
        canvas.heading("Versus");
        canvas.panel(LIST);
        for (index, arena) in ARENAS.iter().enumerate() {
            let row = self.menu.draw_row(canvas, list, index, context.ticks);
            canvas.text_within(Pen::SMALL, row.left, row.top, row.width(), arena.name);
        }
        let (pen, left) = (Pen::SMALL.color(palette::DIM), list.left + 2);
        canvas.labelled(Icon::Flake, pen, left, list.bottom - 54, "Each flake: 1");
        canvas.labelled(
            Icon::Goal,
            pen,
            left,
            list.bottom - 36,
            &text!("First home: {GOAL_BONUS}"),
        );
        canvas.labelled(Icon::Heart, pen, left, list.bottom - 18, "Hits spill flakes");
        canvas.panel(DETAILS);
        map::draw(&context.preview, DETAILS.inset(8, 8), canvas);
        canvas.prompts(&[(Icon::A, "Play"), (Icon::B, "Back")]);
    }
}
