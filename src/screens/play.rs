//! Play.

use super::controls::Controls;
use super::pause::Pause;
use super::{
    Audience, Backdrop, Notice, Page, Screen, Topic, clear::Clear, endless, game_over::GameOver,
    results::Results,
};
use crate::app::{Context, Course, Rom, Round};
use crate::game::{Outcome, TICKS_PER_SECOND};
use crate::interface::{Canvas, Pen, SAFE_AREA, SMALL, hud, palette, text};
use crate::sound::{Effect, Pan};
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

    /// Begins the maze that the ROM starts in.
    pub fn first_custom_maze(context: &mut Context, rom: &mut Rom) -> Screen {
        match context.custom_mazes.maze(rom, 0) {
            Ok(maze) => Self::begin(Course::Custom { index: 0, versus: false }, &maze, context),
            Err(fault) => Notice::new(Topic::of_custom_mazes(fault)).into(),
        }
    }

    /// Begins the maze that a menu is showing.
    pub fn previewed(course: Course, context: &mut Context) -> Screen {
        Self::begin(course, &context.preview.clone(), context)
    }

    /// Begins the round's maze again. An endless run has one try at each maze, so it starts over.
    pub fn again(context: &mut Context) -> Screen {
        match context.round.course {
            Course::Endless { code, .. } => endless::begin(code, 1, context),
            course => Self::begin(course, &context.round.world.maze().clone(), context),
        }
    }
}

impl Page for Play {
    fn audience(&self, _: &Context) -> Audience {
        Audience::Party
    }

    fn tick(&mut self, context: &mut Context, controls: &Controls, _: &mut Rom) -> Option<Screen> {
        let party = &context.party;
        let unplugged = party.unplugged(&controls.pads);
        let pauser = controls.ports_pressing(Buttons::START).find_map(|port| party.player_in(port));
        if let Some(owner) = pauser.or(unplugged) {
            context.sound.play(Effect::Pause, Pan::CENTRE);
            return Some(Pause::by(owner, unplugged).into());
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
            draw_hint(context, canvas, SAFE_AREA.height());
        }
    }
}

/// Draws the maze's name and hint at the bottom, on a panel no higher than `room`, and returns its top.
pub fn draw_hint(context: &Context, canvas: &mut Canvas, room: i16) -> i16 {
    const WIDTH: i16 = SAFE_AREA.width() - 16;
    const RIMS: i16 = 9;
    let settings = &context.round.world.maze().settings;
    let name = match context.round.course {
        Course::Stage(stage) => text!("{}. {}", stage + 1, settings.name),
        Course::Endless { code, level } => text!("{code}, maze {level}"),
        _ => text!("{}", settings.name),
    };
    let most_lines = ((room - RIMS) / SMALL.height() - 1) as usize;
    let lines = || SMALL.lines(&settings.hint, WIDTH).take(most_lines);
    let widest = lines().map(|line| SMALL.width(line)).fold(SMALL.width(&name), i16::max);
    let width = widest.min(WIDTH) + 16;
    let height = (1 + lines().count() as i16) * SMALL.height() + RIMS;
    let panel = Rectangle::new(CENTRE - width / 2, SAFE_AREA.bottom - height, width, height);
    let pen = Pen::SMALL.centred();
    canvas.panel(panel);
    canvas.text_within(pen.color(palette::GOLD), CENTRE, panel.top + 5, WIDTH, &name);
    for (number, line) in (1..).zip(lines()) {
        canvas.text(pen, CENTRE, panel.top + 5 + number * SMALL.height(), line);
    }
    panel.top
}
