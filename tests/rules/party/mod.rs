//! The rules of versus, their terms, and the arenas.

mod arenas;
mod bowl;
mod golden;
mod ricochet;
mod terms;

use flakehouse::bot::stick_toward;
use flakehouse::game::{Angle, EventKind, Point, Rule, Setup, World};
use joybus::{Buttons, Pad};

use crate::{play, started};

/// An open room, in which two players start at the ends of the top row and face each other.
fn room(top: &str, middle: &str) -> String {
    let (rim, open) = ("o---o---o---o---o---o", "o   o   o   o   o   o");
    let bare = "|                   |";
    [rim, top, open, bare, open, middle, open, bare, open, bare, rim].join("\n")
}

fn duel(rule: Rule, top: &str, middle: &str) -> World {
    started(&room(top, middle), Setup::versus(rule, 2))
}

/// Only that player holds anything.
fn only(player: usize, pad: Pad) -> impl FnMut(&World, usize) -> Pad {
    move |_, seat| if seat == player { pad } else { Pad::default() }
}

fn pressing(buttons: Buttons) -> Pad {
    Pad { buttons, ..Pad::default() }
}

/// Walks a player straight to `place`, and stops there.
fn walk(world: &mut World, player: usize, place: Point) -> Vec<EventKind> {
    let mut events = Vec::new();
    for _ in 0..600 {
        let offset = place - world.players()[player].position;
        if offset.length() < 20 {
            events.extend(play(world, 8, crate::idle));
            return events;
        }
        let tilt = if offset.length() < 150 { 20 } else { 80 };
        let pad = stick_toward(world, player, Angle::along(offset), tilt);
        events.extend(play(world, 1, only(player, pad)));
    }
    panic!("player {player} never came to {:?}", place.units());
}

/// Has a player turn to another, press `button` once, and wait for what comes of it.
fn attack(world: &mut World, player: usize, victim: usize, button: Buttons) -> Vec<EventKind> {
    let offset = world.players()[victim].position - world.players()[player].position;
    let turning = stick_toward(world, player, Angle::along(offset), 12);
    play(world, 8, only(player, turning));
    let mut events = play(world, 1, only(player, pressing(button)));
    events.extend(play(world, 34, crate::idle));
    events
}

fn run_out(world: &mut World) -> Vec<EventKind> {
    let mut events = Vec::new();
    while world.outcome().is_none() {
        events.extend(play(world, 1, crate::idle));
    }
    events
}

const fn at(x: i32, z: i32) -> Point {
    Point::from_units(x, z)
}
