//! Stage clear: the cheer, then the time and the medals.

use super::action::{Action, Destination};
use super::input::PadInput;
use super::layout::{CHEER_TICKS, MEDALS, RESULTS};
use super::menu::{MARGIN, Menu, ROW, heard};
use super::screen::{Backdrop, Screen};
use crate::assets::interface;
use crate::game::TICKS_PER_SECOND;
use crate::hud;
use crate::interface::{Canvas, Icon, Pen, RunTime, SAFE_AREA, palette, text, wave};
use crate::session::{MazeId, Session};
use crate::sound::{Effect, Sound};
use crate::stages::{Medals, Tour};
use rdp::{Color, Rectangle};

const MEDAL_TICKS: u32 = 20;

pub struct Clear {
    medals: Medals,
    is_record: bool,
    menu: Menu,
    choices: heapless::Vec<(Action, &'static str), 3>,
}

impl Clear {
    pub fn new(is_record: bool, session: &Session) -> Self {
        let again = (Action::Restart, "Play again");
        let onward: &[_] = match session.round.id {
            MazeId::Mirrored(id) => match id.stage().next() {
                Some(next) if session.save.is_open_mirrored(next) => {
                    &[(Action::Begin(MazeId::Mirrored(next.id)), "Next stage"), again]
                }
                Some(_) => &[again],
                None => &[(Destination::Ending.into(), "The ending"), again],
            },
            MazeId::Stage(id) => match id.stage().next() {
                Some(next) if next.chapter.tour == Tour::House && next.place_in_world().1 == 0 => {
                    &[(Destination::Chooser(MazeId::Stage(next.id)).into(), "Next world"), again]
                }
                Some(next) => &[(Action::Begin(MazeId::Stage(next.id)), "Next stage"), again],
                None => &[(Destination::Ending.into(), "The ending"), again],
            },
            MazeId::Endless { code, level } => {
                let next = MazeId::Endless { code, level: level.saturating_add(1) };
                &[(Action::Begin(next), "Next maze")]
            }
            MazeId::Custom { versus, .. } => match session.custom_mazes.next {
                Some(index) => {
                    &[(Action::Begin(MazeId::Custom { index, versus }), "Next maze"), again]
                }
                None if session.custom_mazes.count() > 1 => {
                    &[(Destination::PackEnd.into(), "The end"), again]
                }
                None => &[again],
            },
            _ => &[again],
        };
        let choices = onward.iter().cloned().chain([(Action::Quit, "Quit")]).collect();
        let medals = Medals::earned_in(&session.round.world);
        Self { medals, is_record, menu: Menu::default(), choices }
    }

    /// The tick at which the `nth` medal is shown.
    const fn medal_tick(nth: usize) -> u32 {
        CHEER_TICKS + (nth as u32 + 1) * MEDAL_TICKS
    }

    fn draw_medals(&self, ticks: u32, inside: Rectangle, canvas: &mut Canvas) {
        let (top, step) = (inside.top + 62, inside.width() / 3);
        for (nth, (medal, _, label)) in MEDALS.into_iter().enumerate() {
            let x = inside.left + step / 2 + step * nth as i16;
            let is_won = self.medals.contains(medal) && ticks >= Self::medal_tick(nth);
            let jump =
                if is_won { (Self::medal_tick(nth) + 8).saturating_sub(ticks) as i16 } else { 0 };
            let tint = if is_won { Color::WHITE } else { palette::TRACK.with_alpha(150) };
            let color = if is_won { palette::GOLD } else { palette::DIM };
            canvas.frame_of(&interface::MEDALS, nth as i16, x - 16, top - jump, tint);
            canvas.text(Pen::SMALL.centred().color(color), x, top + 33, label);
        }
    }
}

impl Screen for Clear {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let is_due = |nth| session.screen_ticks == Self::medal_tick(nth);
        for (nth, (medal, ..)) in MEDALS.into_iter().enumerate() {
            heard(is_due(nth) && self.medals.contains(medal), Effect::Medal, sound);
        }
        heard(is_due(MEDALS.len()) && self.is_record, Effect::Record, sound);
        self.menu.choose(&self.choices, input.pressed(), sound)
    }

    fn backdrop(&self, session: &Session) -> Backdrop {
        if session.screen_ticks < CHEER_TICKS { Backdrop::Round } else { Backdrop::Podium }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (world, ticks) = (&session.round.world, session.screen_ticks);
        if ticks < CHEER_TICKS {
            hud::draw(session.round, canvas);
            return hud::draw_banner(canvas, ticks, palette::GOLD, "Stage Clear!");
        }
        let inside = RESULTS.inset(MARGIN, MARGIN);
        canvas.heading(&world.maze().settings.name);
        canvas.panel(RESULTS);
        let par =
            world.maze().settings.par.map(|seconds| RunTime(u32::from(seconds) * TICKS_PER_SECOND));
        let eaten = world.flakes_total() - world.flakes_left();
        let rows = [
            (Icon::Clock, "Time", text!("{}", RunTime(world.clock().played))),
            (Icon::ParMedal, "Par", par.map_or(text!("-"), |par| text!("{par}"))),
            (Icon::Flake, "Flakes", text!("{eaten}/{}", world.flakes_total())),
        ];
        for ((icon, label, value), top) in rows.into_iter().zip((inside.top + 2..).step_by(18)) {
            canvas.labelled(icon, Pen::SMALL.color(palette::DIM), inside.left + 2, top, label);
            canvas.text(Pen::SMALL.right(), inside.right - 3, top + 2, &value);
        }
        self.draw_medals(ticks, inside, canvas);
        if self.is_record && ticks >= Self::medal_tick(MEDALS.len()) {
            let pen = Pen::SMALL
                .centred()
                .color(palette::GOLD.mix(palette::TEXT, wave(ticks, 30, 255) as u8));
            let x = (SAFE_AREA.left + RESULTS.left) / 2;
            canvas.labelled(Icon::Crown, pen, x, RESULTS.top + 4, "New record!");
        }
        let golden = &world.toys().golden_flakes;
        if golden.total > 0 {
            let (icon, words) = if golden.found > 0 {
                (Icon::GoldenFlake, "Golden flake!")
            } else {
                (Icon::NoMedal, "A secret is left")
            };
            let tab =
                Rectangle { top: SAFE_AREA.bottom - 24, right: RESULTS.left - 2, ..SAFE_AREA };
            canvas.panel(tab);
            canvas.labelled(
                icon,
                Pen::SMALL.centred(),
                (tab.left + tab.right) / 2,
                tab.top + 4,
                words,
            );
        }
        let choices = &self.choices;
        let rows = Rectangle { top: inside.bottom - choices.len() as i16 * ROW - 1, ..inside };
        self.menu.draw_rows(choices, canvas, rows, session.ticks);
    }
}
