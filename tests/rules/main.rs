//! The rules of the game, tested on the host through pads alone.

mod bots;
mod classic;
mod combat;
mod endurance;
mod framing;
mod modes;
mod movement;
mod neighbours;
mod party;
mod pools;
mod recordings;
mod rivals;
mod scenarios;
mod settings;
mod toys;

use flakehouse::bot::stick_toward;
use flakehouse::game::{Angle, EventKind, Setup, World};
use joybus::{Buttons, Pad};
use proptest::test_runner::{Config, RngSeed};

/// A world on that maze file, with the ready count over.
fn started(file: &str, setup: Setup) -> World {
    let maze =
        maze::text::parse(file.as_bytes(), "test").unwrap_or_else(|fault| panic!("{fault:?}"));
    let mut world = World::new(&maze, setup);
    while !world.is_running() {
        world.tick(&Default::default());
    }
    world
}

/// A maze file with `settings`, whose top row is a corridor with these marks. Below it, behind a
/// wall that is open only at the west end, lies the goal.
fn corridor(settings: &str, marks: &[&str]) -> String {
    let rim = format!("o{}", "---o".repeat(marks.len()));
    let top: Vec<String> = marks.iter().map(|marks| format!("{marks:^3}")).collect();
    let between = format!("o   o{}", "---o".repeat(marks.len() - 1));
    let bottom = format!("|{} G |", "    ".repeat(marks.len() - 1));
    [settings, &rim, &format!("|{}|", top.join(" ")), &between, &bottom, &rim].join("\n")
}

/// Plays that many ticks, and returns the kinds of event that they brought.
fn play(
    world: &mut World,
    ticks: u32,
    mut pad: impl FnMut(&World, usize) -> Pad,
) -> Vec<EventKind> {
    let mut kinds = Vec::new();
    for _ in 0..ticks {
        let seated = world.players().len();
        world.tick(&std::array::from_fn(|seat| {
            if seat < seated { pad(world, seat) } else { Pad::default() }
        }));
        kinds.extend(world.events().iter().map(|event| event.kind));
    }
    kinds
}

/// Plays until `done`, which must come before the game's end.
fn until(
    world: &mut World,
    done: impl Fn(&World) -> bool,
    mut pad: impl FnMut(&World, usize) -> Pad,
) {
    while !done(world) {
        assert_eq!(world.outcome(), None);
        play(world, 1, &mut pad);
    }
}

fn count(events: &[EventKind], kind: EventKind) -> usize {
    events.iter().filter(|&&event| event == kind).count()
}

/// Only the first player holds anything.
fn hold(buttons: Buttons) -> impl FnMut(&World, usize) -> Pad {
    move |_, seat| Pad {
        buttons: if seat == 0 { buttons } else { Buttons::empty() },
        ..Pad::default()
    }
}

fn idle(_: &World, _: usize) -> Pad {
    Pad::default()
}

/// Only the first player runs.
fn run(direction: Angle) -> impl FnMut(&World, usize) -> Pad {
    move |world, seat| {
        if seat == 0 { stick_toward(world, 0, direction, 80) } else { Pad::default() }
    }
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1998), failure_persistence: None, ..Config::default() }
}
