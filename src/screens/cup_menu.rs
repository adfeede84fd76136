//! Planning a cup: its rules, its arenas and its length.

use super::action::{Action, Destination, PlayKind};
use super::cards::{draw_arrows, draw_trophy};
use super::input::{PadInput, across, wrapped};
use super::layout::CENTRE;
use super::menu::{MARGIN, Menu, ROW, backed_out, confirmed, heard};
use super::screen::{Backdrop, Screen};
use crate::bot::Level;
use crate::game::Rule;
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, Text, palette, text};
use crate::session::{Plan, Pool, Session};
use crate::sound::{Effect, Sound, Tune};
use crate::stages::ARENAS;
use rdp::Rectangle;

const ROWS: [&str; 3] = ["Rule", "Arenas", "First to"];
const PANEL: Rectangle = Rectangle::new(SAFE_AREA.left, 52, 192, 3 * ROW + 2 * MARGIN);
const CABINET: Rectangle = Rectangle::new(PANEL.left, PANEL.bottom + 4, PANEL.width(), 44);
const STRIP: Rectangle = Rectangle { top: 180, bottom: 201, ..SAFE_AREA };

pub struct CupMenu {
    plan: Plan,
    menu: Menu,
}

impl CupMenu {
    pub fn new(session: &Session) -> Self {
        Self { plan: session.plan, menu: Menu::default() }
    }

    fn change(&mut self, step: isize, session: &Session) {
        let plan = &mut self.plan;
        match self.menu.cursor {
            0 => {
                let place = plan.rule.map_or(Rule::ALL.len(), |rule| rule as usize);
                plan.rule = Rule::ALL.get(wrapped(place, step, Rule::ALL.len() + 1)).copied();
            }
            1 => {
                plan.pool = Pool::ALL[wrapped(plan.pool as usize, step, Pool::ALL.len())];
                if plan.pool == Pool::Custom && session.custom_mazes.count() == 0 {
                    self.change(step, session);
                }
            }
            _ => plan.wins = plan.wins.saturating_add_signed(step as i8).clamp(1, Plan::MOST_WINS),
        }
    }

    fn explanation(&self, session: &Session) -> Text {
        let Plan { rule, pool, .. } = self.plan;
        let count = || pool.mazes(&session.save, session.custom_mazes.count()).count();
        let locked = || ARENAS.iter().filter(|arena| !session.save.is_open(arena)).count();
        match (self.menu.cursor, pool) {
            (0, _) => text!("{}", rule.map_or("A different rule each round", Rule::line)),
            (1, Pool::Picked) => text!("Pick an arena before each round"),
            (1, Pool::Party | Pool::All) if locked() > 0 => {
                text!("Shuffles {} mazes. Medals open {} more", count(), locked())
            }
            (1, _) => text!("Mazes in the shuffle: {}", count()),
            _ => text!("The rounds that it takes to win"),
        }
    }
}

impl Screen for CupMenu {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let pressed = input.pressed();
        sound.play_music(Tune::Title);
        if backed_out(pressed, sound) {
            return Some(Destination::Rejoin(PlayKind::Versus).into());
        } else if confirmed(pressed, sound) {
            return Some(Action::StartCup(self.plan));
        } else if heard(across(pressed) != 0, Effect::MenuMove, sound) {
            self.change(across(pressed), session);
        }
        self.menu.steer(ROWS.len(), pressed, sound);
        None
    }

    fn backdrop(&self, _: &Session) -> Backdrop {
        Backdrop::Trophy
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (plan, pen) = (self.plan, Pen::SMALL.centred());
        canvas.heading("The Breakfast Cup");
        canvas.panel(PANEL);
        let wins = text!("{} win{}", plan.wins, if plan.wins == 1 { "" } else { "s" });
        let values = [
            plan.rule.map_or("Shuffle", Rule::name),
            ["Party", "All", "Custom", "We pick"][plan.pool as usize],
            &wins,
        ];
        for (index, (label, value)) in ROWS.into_iter().zip(values).enumerate() {
            let row = self.menu.draw_row(canvas, PANEL.inset(MARGIN, MARGIN), index, session.ticks);
            let x = row.right - 52;
            canvas.text(Pen::SMALL, row.left, row.top, label);
            canvas.text(pen.color(palette::GOLD), x, row.top, value);
            if index == self.menu.cursor {
                draw_arrows(x, row.top + 6, 46, session.ticks, canvas);
            }
        }
        canvas.panel(CABINET);
        let (dim, x) = (pen.color(palette::DIM), CABINET.left + CABINET.width() / 2);
        canvas.text(dim, x, CABINET.top + 6, "Trophies: beat three rivals");
        for (level, left) in Level::ALL.into_iter().zip([x - 86, x - 33, x + 36]) {
            let is_won = session.save.has_trophy(level as usize);
            draw_trophy(is_won, left, CABINET.top + 21, canvas);
            let pen = Pen::SMALL.color(if is_won { palette::GOLD } else { palette::DIM });
            canvas.text(pen, left + Icon::SIZE + 1, CABINET.top + 24, level.name());
        }
        canvas.rounded(STRIP, palette::PANEL, palette::PANEL);
        canvas.text(pen, CENTRE, STRIP.top + 4, &self.explanation(session));
        canvas.prompts(&[(Icon::Stick, "Change"), (Icon::A, "Start"), (Icon::B, "Back")]);
    }
}
