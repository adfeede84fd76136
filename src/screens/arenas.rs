//! Choosing a versus arena.

use super::action::{Action, Destination, PlayKind};
use super::input::{PadInput, down};
use super::layout::{DETAILS, LIST};
use super::map;
use super::menu::{MARGIN, Menu, backed_out, confirmed};
use super::screen::{Backdrop, Screen};
use crate::game::modes::GOAL_BONUS;
use crate::interface::{Canvas, Icon, Pen, palette, text};
use crate::session::{MazeId, Session};
use crate::sound::{Sound, Tune};
use crate::stages::{Stage, Tour};

/// With the cursor on that arena.
pub struct Arenas(pub &'static Stage);

fn open_arenas(session: &Session) -> impl Iterator<Item = &'static Stage> {
    Tour::Versus.stages().filter(|arena| session.save.is_open(arena))
}

impl Arenas {
    fn menu(&self, session: &Session) -> Menu {
        Menu { cursor: open_arenas(session).take_while(|arena| arena.id != self.0.id).count() }
    }
}

impl Screen for Arenas {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let (pressed, mut menu) = (input.pressed(), self.menu(session));
        sound.play_music(Tune::Title);
        menu.steer(open_arenas(session).count(), pressed, sound);
        self.0 = open_arenas(session).nth(menu.cursor).unwrap_or(self.0);
        if backed_out(pressed, sound) {
            Some(Destination::Rejoin(PlayKind::Versus).into())
        } else if confirmed(pressed, sound) {
            Some(Action::Begin(MazeId::Arena(self.0.id)))
        } else {
            (down(pressed) != 0).then_some(Action::Preview(MazeId::Arena(self.0.id)))
        }
    }

    fn backdrop(&self, session: &Session) -> Backdrop {
        Backdrop::Menu(session.maze.settings.theme)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let list = LIST.inset(MARGIN, MARGIN);
        canvas.heading("Versus");
        canvas.panel(LIST);
        for (index, arena) in open_arenas(session).enumerate() {
            let row = self.menu(session).draw_row(canvas, list, index, session.ticks);
            canvas.text_within(Pen::SMALL, row.left, row.top, row.width(), arena.name);
        }
        let (pen, left) = (Pen::SMALL.color(palette::DIM), list.left + 2);
        canvas.labelled(Icon::Flake, pen, left, list.bottom - 54, "Each flake: 1");
        let bonus = text!("First home: {GOAL_BONUS}");
        canvas.labelled(Icon::Goal, pen, left, list.bottom - 36, &bonus);
        canvas.labelled(Icon::Heart, pen, left, list.bottom - 18, "Hits spill flakes");
        canvas.panel(DETAILS);
        map::draw(&session.maze, DETAILS.inset(8, 8), canvas);
        canvas.prompts(&[(Icon::A, "Play"), (Icon::B, "Back")]);
    }
}
