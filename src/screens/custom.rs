//! Choosing among the custom mazes, and the mode to play one in.

use super::action::{Action, Destination, MenuItem, PlayKind};
use super::input::{CONFIRM, PadInput, across};
use super::layout::{DETAILS, LIST};
use super::map;
use super::menu::{MARGIN, Menu, backed_out, confirmed, heard};
use super::screen::{Backdrop, Screen};
use crate::interface::{Canvas, Icon, Pen, palette, text};
use crate::session::{MazeId, PAGE_ROWS, Session};
use crate::sound::{Effect, Sound, Tune};
use maze::Modes;
use rdp::{Rectangle, SCREEN_WIDTH};

const MODES: [(bool, &str); 2] = [(false, "Alone or co-op"), (true, "Versus")];

#[derive(Default)]
pub struct CustomMode(Menu);

impl Screen for CustomMode {
    fn tick(&mut self, _: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        if backed_out(input.pressed(), sound) {
            return Some(Destination::MainMenu(MenuItem::Custom).into());
        }
        let versus = self.0.choose(&MODES, input.pressed(), sound)?;
        Some(Destination::Join(PlayKind::Custom { versus }).into())
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let label = &session.custom_mazes.label;
        canvas.heading(if label.title().is_empty() { "Custom" } else { label.title() });
        if !label.author().is_empty() {
            canvas.text(
                Pen::SMALL.centred(),
                SCREEN_WIDTH / 2,
                46,
                &text!("by {}", label.author()),
            );
        }
        self.0.draw(&MODES, canvas, SCREEN_WIDTH / 2, 80, 140, session.ticks);
        canvas.prompts(&[(Icon::A, "Choose"), (Icon::B, "Back")]);
    }
}

pub struct CustomList {
    pub cursor: usize,
    pub versus: bool,
}

impl CustomList {
    /// Whether the maze under the cursor is for the party's mode.
    fn is_offered(&self, session: &Session) -> bool {
        session.maze.settings.modes.contains(session.mode(self.versus))
    }
}

/// What a maze is for, if that is not everything.
fn only_for(modes: Modes) -> &'static str {
    match [Modes::SOLO, Modes::COOP, Modes::VERSUS].map(|mode| modes.contains(mode)) {
        [true, false, false] => "For one player",
        [false, true, false] => "For co-op only",
        [false, false, _] => "For versus only",
        [true, true, _] => "Not for versus",
        [true, false, true] => "Not for co-op",
        [false, true, true] => "Needs a friend",
    }
}

impl Screen for CustomList {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let (pressed, count, versus) = (input.pressed(), session.custom_mazes.count(), self.versus);
        sound.play_music(Tune::Title);
        let mut menu = Menu { cursor: self.cursor };
        menu.steer(count, pressed, sound);
        let paged = menu.cursor.saturating_add_signed(across(pressed) * PAGE_ROWS as isize);
        let index = paged.min(count.saturating_sub(1));
        heard(index != menu.cursor, Effect::MenuMove, sound);
        if backed_out(pressed, sound) {
            Some(Destination::Rejoin(PlayKind::Custom { versus }).into())
        } else if index != self.cursor {
            self.cursor = index;
            Some(Action::Preview(MazeId::Custom { index, versus }))
        } else if session.maze_fault.is_some() || !self.is_offered(session) {
            heard(pressed.intersects(CONFIRM), Effect::MenuRefuse, sound);
            None
        } else {
            let action = if versus { Action::Choose } else { Action::Begin };
            confirmed(pressed, sound).then_some(action(MazeId::Custom { index, versus }))
        }
    }

    fn backdrop(&self, session: &Session) -> Backdrop {
        Backdrop::Menu(session.maze.settings.theme)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (pack, title) = (&session.custom_mazes, session.custom_mazes.label.title());
        let place = text!("{} of {}", self.cursor + 1, pack.count());
        canvas.heading(&if title.is_empty() { text!("Custom {place}") } else { text!("{title}") });
        canvas.panel(LIST);
        let menu = Menu { cursor: self.cursor % PAGE_ROWS };
        for (index, name) in pack.page.iter().enumerate() {
            let row = menu.draw_row(canvas, LIST.inset(MARGIN, MARGIN), index, session.ticks);
            let is_cleared =
                !self.versus && pack.times.of(self.cursor - menu.cursor + index).is_some();
            let tick = if is_cleared { Icon::SIZE } else { 0 };
            canvas.text_within(Pen::SMALL, row.left, row.top, row.width() - tick, name);
            if is_cleared {
                canvas.icon(Icon::Tick, row.right - tick, row.top - 2);
            }
        }
        let (inside, pen, maze) = (DETAILS.inset(7, 7), Pen::SMALL.centred(), &session.maze);
        let x = inside.left + inside.width() / 2;
        canvas.panel(DETAILS);
        let mut top = inside.top;
        if !title.is_empty() {
            canvas.text(pen.color(palette::DIM), x, top - 1, &place);
            top += 15;
        }
        if session.maze_fault.is_none() {
            map::draw(maze, Rectangle { top, bottom: inside.bottom - 32, ..inside }, canvas);
            let size = text!("{}x{}, {} s", maze.width(), maze.height(), maze.seconds());
            canvas.text(pen, x, inside.bottom - 28, &size);
            let (color, words) = match self.is_offered(session) {
                true => (palette::DIM, maze.settings.author.as_str()),
                false => (palette::GOLD, only_for(maze.settings.modes)),
            };
            canvas.text_within(pen.color(color), x, inside.bottom - 13, inside.width(), words);
        } else {
            canvas.icon(Icon::Warning, x - 8, inside.top + 24);
            let words = match session.maze_fault {
                Some(archive::Error::NewerEntry) => "This maze needs a newer Flakehouse.",
                _ => "This maze is damaged. Pack it again.",
            };
            canvas.paragraph(pen, x, inside.top + 46, inside.width(), words);
        }
        canvas.prompts(&[(Icon::Stick, "Maze, page"), (Icon::A, "Play"), (Icon::B, "Back")]);
    }
}
