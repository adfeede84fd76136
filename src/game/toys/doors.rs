//! Doors, and the floor switches that open them. Anything that stands on the floor presses a switch, and a
//! pellet rings a bell.

use heapless::Vec;
use maze::{Edge, Floor, Kind, Link, MAX_LINKED, Maze, Position, Side};
use serde::Serialize;

use super::toy::Toy;
use crate::game::collision::{WALL_HEIGHT, WALL_THICKNESS};
use crate::game::events::{Cue, EventKind};
use crate::game::field::Field;
use crate::game::hits::Targets;
use crate::game::player::PLAYER_RADIUS;
use crate::game::shots::{ShotKind, Shots};
use crate::game::units::{Point, Rect};
use crate::game::zones::{GRID, heading_of};

/// Whatever is this near a switch's middle, along both axes, presses it.
pub const SWITCH_REACH: i32 = 190;
/// The ticks that a door takes to sink. It rises in half as many.
pub const SINKING_TICKS: u8 = 8;
/// The time left of a link that is open for good.
pub const FOR_GOOD: u16 = u16::MAX;

/// A countdown is heard this often, and twice as often in its last second.
const TICKING: u16 = 30;

/// Its cues are `Start` as it is pressed, `Pulse` as its time runs down, and `Stop` as a held one springs back.
#[derive(Clone, Serialize)]
pub struct Switch {
    #[serde(skip)]
    pub grid: Position,
    #[serde(skip)]
    pub link: Link,
    pub position: Point,
    /// The middle of the nearest of its doors.
    pub nearest_door: Point,
    /// Whether it is also that door's nearest switch, so that one trail serves both.
    #[serde(skip)]
    pub shares_trail: bool,
    /// How long it keeps them open once it is left.
    pub ticks: u16,
    pub is_pressed: bool,
    pub is_bell: bool,
    /// If so, only light presses it, and its cue `Stop` is for going dark.
    pub is_lens: bool,
    /// The tick at which it was last pressed.
    pub pressed_at: u32,
}

/// Its cues are `Start` as it opens, and `Stop` as it shuts.
#[derive(Clone, Serialize)]
pub struct Door {
    #[serde(skip)]
    pub grid: Position,
    #[serde(skip)]
    pub side: Side,
    #[serde(skip)]
    pub link: Link,
    pub middle: Point,
    pub nearest_switch: Point,
    /// From 0, shut, to [`SINKING_TICKS`].
    pub sunk: u8,
}

#[derive(Clone, Serialize)]
pub struct Doors {
    pub switches: Vec<Switch, MAX_LINKED>,
    pub doors: Vec<Door, MAX_LINKED>,
    /// By link, the ticks for which its doors will stay open.
    pub ticks_left: [u16; Link::COUNT],
}

impl Doors {
    pub const NONE: Self =
        Self { switches: Vec::new(), doors: Vec::new(), ticks_left: [0; Link::COUNT] };
}

impl Door {
    /// Whether something would be caught if it shut.
    fn is_blocked(&self, field: &Field) -> bool {
        const DEPTH: i32 = PLAYER_RADIUS + WALL_THICKNESS / 2;
        let (x, z) = self.middle.units();
        let runs_east = matches!(self.side, Side::North | Side::South);
        let (wide, deep) = if runs_east { (GRID / 2, DEPTH) } else { (DEPTH, GRID / 2) };
        let doorway = Rect { west: x - wide, north: z - deep, east: x + wide, south: z + deep };
        field.bodies.is_trodden(doorway)
    }

    fn follow(&mut self, is_wanted_open: bool, field: &mut Field) {
        let was_open = field.edges.at(self.grid, self.side) == Edge::Open;
        let is_open = is_wanted_open || was_open && self.is_blocked(field);
        self.sunk =
            if is_open { SINKING_TICKS.min(self.sunk + 1) } else { self.sunk.saturating_sub(2) };
        if is_open != was_open {
            let shut = Edge::Door(self.link);
            let (edge, cue) = if is_open { (Edge::Open, Cue::Start) } else { (shut, Cue::Stop) };
            field.set_edge(self.grid, self.side, edge);
            field.events.report(
                EventKind::Toy(Kind::Edge(shut), cue),
                self.middle.at_height(0),
                None,
            );
        }
    }
}

/// Whether a pellet is in `area`, where it then ends.
fn takes_a_pellet(area: Rect, shots: &mut Shots) -> bool {
    let is_low = |id: &usize| {
        shots.all[*id].kind == ShotKind::Pellet && shots.all[*id].height_after(0) <= WALL_HEIGHT
    };
    let Some(id) = shots.tiles.in_rect(area).find(is_low) else { return false };
    shots.all[id].life = shots.all[id].age + 1;
    true
}

fn is_held(maze: &Maze, switch: &Switch) -> bool {
    matches!(maze.cell(switch.grid).floor, Floor::HeldSwitch(_))
}

fn nearest(from: Point, places: impl Iterator<Item = Point>) -> Point {
    places.min_by_key(|&place| (place - from).length_squared()).unwrap_or(from)
}

impl Toy for Doors {
    fn reset(&mut self, maze: &Maze, field: &Field) {
        for (grid, side, link) in maze.linked_edges() {
            let middle = field.map.centre_of(grid) + heading_of(side).offset(GRID / 2);
            self.doors
                .push(Door { grid, side, link, middle, nearest_switch: middle, sunk: 0 })
                .ok();
        }
        for (grid, link) in maze.linked_floors() {
            let (position, ticks) =
                (field.map.centre_of(grid), maze.ticks_open(grid).unwrap_or(FOR_GOOD));
            let doors = self.doors.iter().filter(|door| door.link == link);
            let is_bell = matches!(maze.cell(grid).floor, Floor::Bell(_));
            let nearest_door = nearest(position, doors.map(|door| door.middle));
            self.switches
                .push(Switch {
                    grid,
                    link,
                    position,
                    nearest_door,
                    ticks,
                    is_pressed: false,
                    is_bell,
                    is_lens: matches!(maze.cell(grid).floor, Floor::Lens(_)),
                    shares_trail: false,
                    pressed_at: 0,
                })
                .ok();
        }
        for door in &mut self.doors {
            let switches = self.switches.iter().filter(|switch| switch.link == door.link);
            door.nearest_switch = nearest(door.middle, switches.map(|switch| switch.position));
        }
        for switch in &mut self.switches {
            let trail = (switch.position, switch.nearest_door);
            switch.shares_trail =
                self.doors.iter().any(|it| (it.nearest_switch, it.middle) == trail);
        }
    }

    fn act(&mut self, maze: &Maze, _: &mut dyn Targets, shots: &mut Shots, field: &mut Field) {
        if self.doors.is_empty() {
            return;
        }
        for left in self.ticks_left.iter_mut().filter(|left| **left != FOR_GOOD) {
            *left = left.saturating_sub(1);
        }
        field.marks.clear();
        for (index, switch) in self.switches.iter_mut().enumerate() {
            let left = &mut self.ticks_left[switch.link.index()];
            let is_latched = switch.is_pressed && switch.ticks == FOR_GOOD;
            let top = Rect::around(switch.position, SWITCH_REACH);
            let is_pressed = is_latched
                || if switch.is_lens {
                    field.lit_lenses >> index & 1 != 0
                } else {
                    field.bodies.is_trodden(top)
                }
                || switch.is_bell && takes_a_pellet(top, shots);
            if switch.is_bell && !is_pressed {
                field.marks.push(switch.position).ok();
            }
            if is_pressed && !switch.is_pressed {
                switch.pressed_at = field.ticks;
            }
            let beat = if *left > 2 * TICKING { TICKING } else { TICKING / 2 };
            let cue = match core::mem::replace(&mut switch.is_pressed, is_pressed) {
                false if is_pressed => Some(Cue::Start),
                true if switch.is_lens && !is_pressed => Some(Cue::Stop),
                true if !is_pressed && is_held(maze, switch) => Some(Cue::Stop),
                false if (1..switch.ticks).contains(left) && left.is_multiple_of(beat) => {
                    Some(Cue::Pulse)
                }
                _ => None,
            };
            if is_pressed {
                *left = switch.ticks.max(*left);
            }
            if let Some(cue) = cue {
                // A countdown is heard from its door, which is where the player is going.
                let place = if cue == Cue::Pulse { switch.nearest_door } else { switch.position };
                let kind = Kind::Floor(maze.cell(switch.grid).floor);
                field.events.report(EventKind::Toy(kind, cue), place.at_height(0), None);
            }
        }
        for door in &mut self.doors {
            door.follow(self.ticks_left[door.link.index()] > 0, field);
        }
    }
}
