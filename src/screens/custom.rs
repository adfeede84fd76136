//! Choosing among the custom mazes, and the mode to play one in.

use super::arenas::{DETAILS, LIST};
use super::controls::{CONFIRM, Controls, across};
use super::join::{Activity, Join};
use super::main_menu::{Choice, MainMenu};
use super::menu::{MARGIN, Menu, backed_out, confirmed, heard};
use super::{Audience, Backdrop, Page, Play, Screen, map};
use crate::app::{Context, Course, Rom};
use crate::interface::{Canvas, Icon, Pen, palette, text};
use crate::sound::{Effect, Tune};
use rdp::{Rectangle, SCREEN_WIDTH};

const MODES: [(bool, &str); 2] = [(false, "Alone or co-op"), (true, "Versus")];
const PAGE_ROWS: usize = 8;

#[derive(Default)]
pub struct CustomMode(Menu);

impl Page for CustomMode {
    fn tick(&mut self, context: &mut Context, controls: &Controls, _: &mut Rom) -> Option<Screen> {
        if backed_out(controls.pressed(), &mut context.sound) {
            return Some(MainMenu::at(Choice::Custom));
        }
        let versus = self.0.choose(&MODES, controls.pressed(), &mut context.sound)?;
        Some(Join::open(Activity::Custom { versus }, context, controls))
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        canvas.heading("Custom");
        self.0.draw(&MODES, canvas, SCREEN_WIDTH / 2, 80, 140, context.ticks);
        canvas.prompts(&[(Icon::A, "Choose"), (Icon::B, "Back")]);
    }
}

pub struct CustomList {
    cursor: usize,
    versus: bool,
    /// The page that the cursor is on.
    names: heapless::Vec<maze::Name, PAGE_ROWS>,
    /// Whether the maze under the cursor could be read.
    is_sound: bool,
}

impl CustomList {
    pub fn at(cursor: usize, versus: bool, context: &mut Context, rom: &mut Rom) -> Self {
        let mazes = &context.custom_mazes;
        let name = |index| {
            let entry = mazes.entry(rom, index);
            entry.as_ref().map_or("(damaged)", |entry| entry.name()).try_into().unwrap_or_default()
        };
        let names =
            (cursor - cursor % PAGE_ROWS..mazes.count()).take(PAGE_ROWS).map(name).collect();
        let is_sound = mazes.maze(rom, cursor).map(|maze| context.preview = maze).is_ok();
        Self { cursor, versus, names, is_sound }
    }
}

impl Page for CustomList {
    fn audience(&self, _: &Context) -> Audience {
        Audience::Party
    }

    fn tick(
        &mut self,
        context: &mut Context,
        controls: &Controls,
        rom: &mut Rom,
    ) -> Option<Screen> {
        let (pressed, sound, count) =
            (controls.pressed(), &mut context.sound, context.custom_mazes.count());
        sound.play_music(Tune::Title);
        let mut menu = Menu { cursor: self.cursor };
        menu.steer(count, pressed, sound);
        let cursor =
            menu.cursor.saturating_add_signed(across(pressed) * PAGE_ROWS as isize).min(count - 1);
        heard(cursor != menu.cursor, Effect::MenuMove, sound);
        if backed_out(pressed, sound) {
            return Some(Join::again(Activity::Custom { versus: self.versus }));
        } else if cursor != self.cursor {
            *self = Self::at(cursor, self.versus, context, rom);
        } else if !self.is_sound {
            heard(pressed.intersects(CONFIRM), Effect::MenuRefuse, sound);
        } else if confirmed(pressed, sound) {
            return Some(Play::previewed(
                Course::Custom { index: cursor, versus: self.versus },
                context,
            ));
        }
        None
    }

    fn backdrop(&self, context: &Context) -> Backdrop {
        Backdrop::Menu(context.preview.settings.theme)
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        canvas.heading(&text!("Custom {} of {}", self.cursor + 1, context.custom_mazes.count()));
        canvas.panel(LIST);
        let menu = Menu { cursor: self.cursor % PAGE_ROWS };
        for (index, name) in self.names.iter().enumerate() {
            let row = menu.draw_row(canvas, LIST.inset(MARGIN, MARGIN), index, context.ticks);
            canvas.text_within(Pen::SMALL, row.left, row.top, row.width(), name);
        }
        let (inside, pen, maze) = (DETAILS.inset(7, 7), Pen::SMALL.centred(), &context.preview);
        let x = inside.left + inside.width() / 2;
        canvas.panel(DETAILS);
        if self.is_sound {
            map::draw(maze, Rectangle { bottom: inside.bottom - 32, ..inside }, canvas);
            canvas.text(
                pen,
                x,
                inside.bottom - 28,
                &text!("{}x{}, {} s", maze.width(), maze.height(), maze.seconds()),
            );
            canvas.text_within(
                pen.color(palette::DIM),
                x,
                inside.bottom - 13,
                inside.width(),
                &maze.settings.author,
            );
        } else {
            canvas.icon(Icon::Warning, x - 8, inside.top + 24);
            canvas.paragraph(
                pen,
                x,
                inside.top + 46,
                inside.width(),
                "This maze is damaged. Pack it again.",
            );
        }
        canvas.prompts(&[(Icon::Stick, "Maze, page"), (Icon::A, "Play"), (Icon::B, "Back")]);
    }
}
