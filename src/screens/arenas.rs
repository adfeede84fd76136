//! Choosing an arena or a custom maze for a round of versus, and its rule.

use super::action::{Action, Destination, PlayKind, Topic};
use super::cards::draw_rule;
use super::input::{CONFIRM, PadInput, across, down, wrapped};
use super::layout::{DETAILS, LIST};
use super::map;
use super::menu::{MARGIN, Menu, backed_out, confirmed, heard};
use super::screen::{Backdrop, Screen};
use crate::game::{Angle, Rule};
use crate::interface::{Canvas, Icon, Pen, SMALL, palette, text};
use crate::session::{MazeId, PAGE_ROWS, Session};
use crate::sound::{Effect, Sound, Tune};
use crate::stages::{ARENAS, Opens, Stage};
use rdp::Rectangle;

const INSIDE: Rectangle = DETAILS.inset(6, 7);
const MIDDLE: i16 = INSIDE.left + INSIDE.width() / 2;

/// The cursor counts the arenas, and then the custom mazes.
pub struct Arenas(Menu);

impl Arenas {
    pub fn at(id: MazeId) -> Self {
        let cursor = match id {
            MazeId::Custom { index, .. } => ARENAS.len() + index,
            _ => ARENAS.iter().position(|arena| id == MazeId::Arena(arena.id)).unwrap_or(0),
        };
        Self(Menu { cursor })
    }

    fn id(&self) -> MazeId {
        match self.0.cursor.checked_sub(ARENAS.len()) {
            None => MazeId::Arena(ARENAS[self.0.cursor].id),
            Some(index) => MazeId::Custom { index, versus: true },
        }
    }

    fn locked(&self, session: &Session) -> Option<&'static Stage> {
        ARENAS.get(self.0.cursor).filter(|arena| !session.save.is_open(arena))
    }

    fn draw_list(&self, session: &Session, canvas: &mut Canvas) {
        let (area, cursor) = (LIST.inset(MARGIN, MARGIN), self.0.cursor);
        let (first, is_custom) = match cursor.checked_sub(ARENAS.len()) {
            None => (cursor.saturating_sub(4).min(ARENAS.len().saturating_sub(PAGE_ROWS)), false),
            Some(index) => (cursor - index % PAGE_ROWS, true),
        };
        let menu = Menu { cursor: cursor - first };
        canvas.panel(LIST);
        for index in 0..PAGE_ROWS {
            let arena = ARENAS.get(first + index);
            let custom = session.custom_mazes.page.get(index).filter(|_| is_custom);
            let Some(name) = arena.map(|it| it.name).or(custom.map(|it| it.as_str())) else {
                break;
            };
            let row = menu.draw_row(canvas, area, index, session.ticks);
            let is_locked = arena.is_some_and(|arena| !session.save.is_open(arena));
            let pen = Pen::SMALL.color(if is_locked { palette::DIM } else { palette::TEXT });
            canvas.text_within(pen, row.left, row.top, row.width(), name);
            if is_locked {
                canvas.icon(Icon::Lock, row.right - 12, row.top - 2);
            }
        }
        let last = if is_custom { first + PAGE_ROWS } else { ARENAS.len().min(first + PAGE_ROWS) };
        let x = LIST.left + LIST.width() / 2;
        if first > 0 {
            canvas.arrow(x, LIST.top, Angle::NORTH, palette::GOLD);
        }
        if last < ARENAS.len() + session.custom_mazes.count() {
            canvas.arrow(x, LIST.bottom, Angle::SOUTH, palette::GOLD);
        }
    }
}

/// What opens an arena, and how much of that has been won.
fn draw_price(arena: &Stage, session: &Session, canvas: &mut Canvas) {
    let Opens::WithPrizes { flakes, medals } = arena.opens else { return };
    let (pen, won) = (Pen::SMALL.centred(), session.save.all_prizes());
    canvas.icon(Icon::Lock, MIDDLE - 8, INSIDE.top + 2);
    let words = text!("Find {flakes} golden flakes, or win {medals} medals, in the campaign");
    canvas.paragraph(pen, MIDDLE, INSIDE.top + 22, INSIDE.width(), &words);
    for (icon, won, price, top) in [
        (Icon::GoldenFlake, won.0, flakes, INSIDE.bottom - 37),
        (Icon::FlakeMedal, won.1, medals, INSIDE.bottom - 18),
    ] {
        canvas.labelled(icon, pen.color(palette::GOLD), MIDDLE, top, &text!("{won} of {price}"));
    }
}

impl Screen for Arenas {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let pressed = input.pressed();
        sound.play_music(Tune::Title);
        if backed_out(pressed, sound) {
            Some(match &session.cup {
                None => Destination::Rejoin(PlayKind::Versus).into(),
                Some(cup) if cup.rounds == 0 => Action::Quit,
                Some(_) => Destination::Notice(Topic::EndCup).into(),
            })
        } else if pressed.intersects(CONFIRM) {
            let is_playable = self.locked(session).is_none()
                && session.is_for_versus()
                && session.rule.fits(&session.maze);
            (!heard(!is_playable, Effect::MenuRefuse, sound) && confirmed(pressed, sound))
                .then_some(Action::Choose(self.id()))
        } else if heard(across(pressed) != 0, Effect::MenuMove, sound) {
            let rule = wrapped(session.rule as usize, across(pressed), Rule::ALL.len());
            Some(Action::SetRule(Rule::ALL[rule]))
        } else {
            self.0.steer(ARENAS.len() + session.custom_mazes.count(), pressed, sound);
            (down(pressed) != 0).then_some(Action::Preview(self.id()))
        }
    }

    fn backdrop(&self, session: &Session) -> Backdrop {
        Backdrop::Menu(session.maze.settings.theme)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (pen, rule) = (Pen::SMALL.centred(), session.rule);
        draw_rule(session, true, canvas);
        self.draw_list(session, canvas);
        canvas.panel(DETAILS);
        if let Some(arena) = self.locked(session) {
            draw_price(arena, session, canvas);
        } else {
            let (color, words) = match session.maze_fault {
                Some(archive::Error::NewerEntry) => (palette::DANGER, "Needs a newer Flakehouse"),
                Some(_) => (palette::DANGER, "Damaged: pack it again"),
                None if !session.is_for_versus() => (palette::DANGER, "Not made for versus"),
                None if rule.fits(&session.maze) => (palette::TEXT, rule.line()),
                None => (palette::DANGER, rule.need()),
            };
            let top = INSIDE.bottom - 3 * SMALL.height();
            if session.maze_fault.is_none() {
                map::draw(&session.maze, Rectangle { bottom: top - 2, ..INSIDE }, canvas);
            }
            canvas.paragraph(pen.color(color), MIDDLE, top + 2, INSIDE.width(), words);
        }
        canvas.prompts(&[(Icon::Stick, "Arena, rule"), (Icon::A, "Play"), (Icon::B, "Back")]);
    }
}
