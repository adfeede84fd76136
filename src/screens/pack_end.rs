//! The end of a pack of custom mazes: each one's time, and their sum.

use super::action::{Action, Destination};
use super::input::{PadInput, across, down, wrapped};
use super::layout::RESULTS;
use super::menu::{MARGIN, backed_out, confirmed, heard};
use super::screen::{Backdrop, Screen};
use crate::interface::{Canvas, Icon, Pen, RunTime, SAFE_AREA, SMALL, palette, text};
use crate::session::{MazeId, PAGE_ROWS, Session};
use crate::sound::{Effect, Sound, Tune};
use rdp::Rectangle;

const PANEL: Rectangle = Rectangle { left: RESULTS.left - 12, top: 42, bottom: 204, ..RESULTS };
const LINE: i16 = 15;
/// The rows come in one by one.
const ROW_TICKS: u32 = 8;

#[derive(Default)]
pub struct PackEnd {
    /// None until the names of the first have been read.
    page: Option<usize>,
}

const fn maze(index: usize) -> MazeId {
    MazeId::Custom { index, versus: false }
}

fn pages(session: &Session) -> usize {
    session.custom_mazes.count().div_ceil(PAGE_ROWS)
}

impl Screen for PackEnd {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let pressed = input.pressed();
        sound.play_music(Tune::Ending);
        if confirmed(pressed, sound) || backed_out(pressed, sound) {
            return Some(Destination::Chooser(maze(0)).into());
        }
        let step = (across(pressed) + down(pressed)).signum();
        let page = self.page.map_or(0, |page| wrapped(page, step, pages(session)));
        let before = self.page.replace(page);
        heard(before.is_some_and(|before| before != page), Effect::MenuMove, sound);
        (before != Some(page)).then_some(Action::Preview(maze(page * PAGE_ROWS)))
    }

    fn backdrop(&self, _: &Session) -> Backdrop {
        Backdrop::Podium
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (pack, inside) = (&session.custom_mazes, PANEL.inset(MARGIN + 2, MARGIN));
        canvas.heading(Some(pack.label.title()).filter(|it| !it.is_empty()).unwrap_or("The End"));
        if !pack.label.author().is_empty() {
            let (pen, width) = (Pen::SMALL.centred(), PANEL.left - SAFE_AREA.left - 4);
            let by = text!("by {}", pack.label.author());
            canvas.text_within(pen, SAFE_AREA.left + width / 2, PANEL.top + 2, width, &by);
        }
        canvas.panel(PANEL);
        let Some(page) = self.page else { return };
        let rows = pack.page.iter().take((session.screen_ticks / ROW_TICKS) as usize);
        for (row, name) in rows.enumerate() {
            let (ticks, top) =
                (pack.times.of(page * PAGE_ROWS + row), inside.top + row as i16 * LINE);
            let time = ticks.map_or(text!("-"), |ticks| text!("{}", RunTime(ticks)));
            let pen = Pen::SMALL.color(if ticks.is_some() { palette::TEXT } else { palette::DIM });
            canvas.text_within(
                pen,
                inside.left,
                top,
                inside.width() - SMALL.width(&time) - 5,
                name,
            );
            canvas.text(pen.right(), inside.right, top, &time);
        }
        let (cleared, ticks) = pack.times.total();
        let (gold, top) = (Pen::SMALL.color(palette::GOLD), inside.bottom - Icon::SIZE);
        canvas.fill(Rectangle::new(inside.left, top - 5, inside.width(), 1), palette::TRACK);
        let (icon, label) = match cleared == pack.count() {
            true => (Icon::Crown, text!("Total")),
            false => (Icon::Clock, text!("{cleared} of {}", pack.count())),
        };
        canvas.labelled(icon, gold, inside.left, top, &label);
        canvas.text(gold.right(), inside.right, top + 2, &text!("{}", RunTime(ticks)));
        let turn = text!("Page {} of {}", page + 1, pages(session));
        canvas.prompts(
            &[(Icon::Stick, turn.as_str()), (Icon::A, "Done")][usize::from(pages(session) == 1)..],
        );
    }
}
