//! Stage clear: the cheer, then the time and the medals.

use super::controls::Controls;
use super::credits::Ending;
use super::menu::{MARGIN, Menu, ROW, heard};
use super::stages::MEDALS;
use super::{Audience, Backdrop, Page, Play, Screen, chooser, endless};
use crate::app::{Context, Course, Rom};
use crate::assets::interface;
use crate::game::{TICKS_PER_SECOND, World};
use crate::interface::{Canvas, Icon, Pen, RunTime, SAFE_AREA, hud, palette, text, wave};
use crate::save::{Medals, STAGES};
use crate::sound::Effect;
use crate::stages;
use rdp::{Color, Rectangle};

/// The round stays on screen this long after it ends.
pub const CHEER_TICKS: u32 = 100;
/// The right half of the screen, beside the podium.
pub const PANEL: Rectangle = Rectangle { left: 158, top: 46, ..SAFE_AREA };
const MEDAL_TICKS: u32 = 20;

#[derive(Clone, Copy)]
enum Choice {
    Next,
    Again,
    Quit,
}

pub struct Clear {
    medals: Medals,
    is_record: bool,
    menu: Menu,
}

/// The medals that a cleared stage has earned.
fn medals(world: &World) -> Medals {
    let (earned, mut medals) = (stages::Medals::earned_in(world), Medals::empty());
    medals.set(Medals::PAR, earned.par_time);
    medals.set(Medals::ALL_FLAKES, earned.all_flakes);
    medals.set(Medals::NO_HITS, earned.no_hits);
    medals
}

impl Clear {
    /// Enters the round in the records.
    pub fn record(context: &mut Context) -> Self {
        let (world, party) = (&context.round.world, context.save_party());
        let medals = medals(world);
        let is_record = match context.round.course {
            Course::Stage(stage) => {
                context.save.record_clear(stage, party, world.clock().played, medals).best_time
            }
            Course::Endless { code, level } => context.save.record_endless(level, code.bits()),
            _ => false,
        };
        Self { medals, is_record, menu: Menu::default() }
    }

    fn choices(course: Course) -> &'static [(Choice, &'static str)] {
        const AGAIN: (Choice, &str) = (Choice::Again, "Play again");
        const QUIT: (Choice, &str) = (Choice::Quit, "Quit");
        match course {
            Course::Stage(stage) if stage + 1 == STAGES => {
                &[(Choice::Next, "The ending"), AGAIN, QUIT]
            }
            Course::Stage(_) => &[(Choice::Next, "Next stage"), AGAIN, QUIT],
            Course::Endless { .. } => &[(Choice::Next, "Next maze"), QUIT],
            _ => &[AGAIN, QUIT],
        }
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

impl Page for Clear {
    fn audience(&self, context: &Context) -> Audience {
        if context.screen_ticks < CHEER_TICKS { Audience::Nobody } else { Audience::Party }
    }

    fn tick(
        &mut self,
        context: &mut Context,
        controls: &Controls,
        rom: &mut Rom,
    ) -> Option<Screen> {
        let (ticks, course) = (context.screen_ticks, context.round.course);
        if ticks < CHEER_TICKS {
            context.play_tick(controls);
            return None;
        }
        for (nth, (medal, ..)) in MEDALS.into_iter().enumerate() {
            heard(
                ticks == Self::medal_tick(nth) && self.medals.contains(medal),
                Effect::Medal,
                &mut context.sound,
            );
        }
        heard(
            ticks == Self::medal_tick(MEDALS.len()) && self.is_record,
            Effect::Record,
            &mut context.sound,
        );
        Some(
            match (
                self.menu.choose(Self::choices(course), controls.pressed(), &mut context.sound)?,
                course,
            ) {
                (Choice::Next, Course::Stage(stage)) if stage + 1 == STAGES => {
                    Ending::default().into()
                }
                (Choice::Next, Course::Stage(stage)) => Play::begin(
                    Course::Stage(stage + 1),
                    &stages::CAMPAIGN[stage + 1].maze(),
                    context,
                ),
                (Choice::Next, Course::Endless { code, level }) => {
                    endless::begin(code, level.saturating_add(1), context)
                }
                (Choice::Next | Choice::Again, _) => Play::again(context),
                (Choice::Quit, _) => chooser(context, rom),
            },
        )
    }

    fn backdrop(&self, context: &Context) -> Backdrop {
        if context.screen_ticks < CHEER_TICKS { Backdrop::Round } else { Backdrop::Podium }
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let (world, ticks) = (&context.round.world, context.screen_ticks);
        if ticks < CHEER_TICKS {
            hud::draw(&context.round, canvas);
            return hud::draw_banner(canvas, ticks, palette::GOLD, "Stage Clear!");
        }
        let inside = PANEL.inset(MARGIN, MARGIN);
        canvas.heading(&world.maze().settings.name);
        canvas.panel(PANEL);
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
            canvas.labelled(
                Icon::Crown,
                pen,
                (SAFE_AREA.left + PANEL.left) / 2,
                PANEL.top + 4,
                "New record!",
            );
        }
        let choices = Self::choices(context.round.course);
        let rows = Rectangle { top: inside.bottom - choices.len() as i16 * ROW - 1, ..inside };
        self.menu.draw_rows(choices, canvas, rows, context.ticks);
    }
}
