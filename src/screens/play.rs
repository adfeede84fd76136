//! Play, and the pause in it.

use super::controls::{CONFIRM, Controls};
use super::menu::{MARGIN, Menu, backed_out, heard};
use super::{Backdrop, Page, Screen, chooser, clear::Clear, game_over::GameOver, results::Results};
use crate::app::{Context, Course, Rom, Round};
use crate::game::{Outcome, TICKS_PER_SECOND};
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, SMALL, hud, palette, text};
use crate::sound::Effect;
use joybus::Buttons;
use maze::Maze;
use rdp::{Rectangle, SCREEN_WIDTH};

const CENTRE: i16 = SCREEN_WIDTH / 2;
const HINT_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// Split screens have no room for a hint once the players are running.
const SHARED_HINT_TICKS: u32 = 2 * TICKS_PER_SECOND;

pub struct Play;

impl Play {
    pub fn begin(course: Course, maze: &Maze, context: &mut Context) -> Screen {
        let setup = Round::setup(course, &context.party, &context.save.options, context.ticks);
        context.round.begin(course, maze, setup, &context.party);
        context.sound.stop_music();
        Self.into()
    }

    /// Begins the maze that a menu is showing.
    pub fn previewed(course: Course, context: &mut Context) -> Screen {
        Self::begin(course, &context.preview.clone(), context)
    }

    /// Begins the round's maze again.
    pub fn again(context: &mut Context) -> Screen {
        Self::begin(context.round.course, &context.round.world.maze().clone(), context)
    }
}

impl Page for Play {
    fn tick(&mut self, context: &mut Context, controls: &Controls, _: &mut Rom) -> Option<Screen> {
        let pauses = controls.pressed().contains(Buttons::START)
            || context.party.unplugged(&controls.pads).is_some();
        if heard(pauses, Effect::Pause, &mut context.sound) {
            return Some(Pause::default().into());
        }
        context.play_tick(controls);
        Some(match context.round.world.outcome()? {
            Outcome::Cleared => Clear::record(context).into(),
            Outcome::RoundOver { .. } => Results::default().into(),
            Outcome::OutOfTime | Outcome::OutOfHearts => GameOver::default().into(),
        })
    }

    fn backdrop(&self, _: &Context) -> Backdrop {
        Backdrop::Round
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        let (round, world) = (&context.round, &context.round.world);
        hud::draw(round, canvas);
        hud::draw_count(round, canvas);
        if world.ticks() < if round.views == 1 { HINT_TICKS } else { SHARED_HINT_TICKS } {
            draw_hint(context, canvas, SAFE_AREA.bottom);
        }
    }
}

/// The maze's name and hint, on a panel that ends at `bottom`.
fn draw_hint(context: &Context, canvas: &mut Canvas, bottom: i16) {
    const WIDTH: i16 = SAFE_AREA.width() - 16;
    let settings = &context.round.world.maze().settings;
    let name = match context.round.course {
        Course::Stage(stage) => text!("{}. {}", stage + 1, settings.name),
        Course::Endless { code, level } => text!("{code}, maze {level}"),
        _ => text!("{}", settings.name),
    };
    let (lines, widest) = SMALL
        .lines(&settings.hint, WIDTH)
        .fold((1, SMALL.width(&name)), |(lines, widest), line| {
            (lines + 1, widest.max(SMALL.width(line)))
        });
    let (width, height) = (widest.min(WIDTH) + 16, lines * SMALL.height() + 9);
    let (panel, pen) =
        (Rectangle::new(CENTRE - width / 2, bottom - height, width, height), Pen::SMALL.centred());
    canvas.panel(panel);
    canvas.text_within(pen.color(palette::GOLD), CENTRE, panel.top + 5, WIDTH, &name);
    canvas.paragraph(pen, CENTRE, panel.top + 5 + SMALL.height(), WIDTH, &settings.hint);
}

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Restart,
    Quit,
}

const CHOICES: [(Choice, &str); 3] =
    [(Choice::Resume, "Resume"), (Choice::Restart, "Restart"), (Choice::Quit, "Quit")];

#[derive(Default)]
pub struct Pause {
    menu: Menu,
    /// A player whose pad is out.
    unplugged: Option<usize>,
}

impl Page for Pause {
    fn tick(
        &mut self,
        context: &mut Context,
        controls: &Controls,
        rom: &mut Rom,
    ) -> Option<Screen> {
        self.unplugged = context.party.unplugged(&controls.pads);
        if let Some(player) = self.unplugged
            && let Some(port) = controls.port_pressing(CONFIRM)
            && context.party.player_in(port).is_none()
        {
            context.party.seats[player].port = port;
            return None;
        }
        let choice = if backed_out(controls.pressed(), &mut context.sound) {
            Choice::Resume
        } else {
            self.menu.choose(&CHOICES, controls.pressed(), &mut context.sound)?
        };
        match choice {
            Choice::Quit => Some(chooser(context, rom)),
            _ if self.unplugged.is_some() => None,
            Choice::Resume => Some(Play.into()),
            Choice::Restart => Some(Play::again(context)),
        }
    }

    fn backdrop(&self, _: &Context) -> Backdrop {
        Backdrop::Round
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        hud::draw(&context.round, canvas);
        let panel = Rectangle::new(CENTRE - 56, 62, 112, 89);
        canvas.panel(panel);
        canvas.title(panel.top + 7, palette::GOLD, "Paused");
        let rows = Rectangle { top: panel.top + 31, ..panel.inset(MARGIN, 0) };
        self.menu.draw_rows(&CHOICES, canvas, rows, context.ticks);
        let Some(player) = self.unplugged else {
            return draw_hint(context, canvas, SAFE_AREA.bottom);
        };
        let (panel, pen) =
            (Rectangle { top: SAFE_AREA.bottom - 44, ..SAFE_AREA }, Pen::SMALL.centred());
        let name = context.round.heroes[player].name();
        canvas.panel(panel);
        canvas.labelled(
            Icon::Warning,
            pen,
            CENTRE,
            panel.top + 5,
            &text!("{name}'s controller is unplugged"),
        );
        canvas.text(pen, CENTRE, panel.top + 24, "Plug it in, or press A on a spare one");
    }
}
