//! Hedges: walls that any blast cuts down. All that they remember is in the field's edges.

use maze::{Edge, Kind, Maze, Position, Side};
use serde::Serialize;

use super::toy::Toy;
use crate::game::events::{Cue, EventKind};
use crate::game::field::Field;
use crate::game::hits::Targets;
use crate::game::shots::{CHEST_HEIGHT, Shot, ShotKind, Shots};
use crate::game::units::Point;
use crate::game::zones::{GRID, Map, heading_of};

/// A blast cuts each hedge whose middle is this near. A shell lobbed over one from right beside it still does.
pub const CUTTING_REACH: i32 = 500;
/// Its cues are `Stop` as it is cut, and `Pulse` as a stag king pushes through it.
pub const HEDGE: Kind = Kind::Edge(Edge::Hedge);

#[derive(Clone, Serialize)]
pub struct Hedges {
    pub are_present: bool,
}

impl Hedges {
    pub const NONE: Self = Self { are_present: false };
}

pub fn middle_of(grid: Position, side: Side, map: Map) -> Point {
    map.centre_of(grid) + heading_of(side).offset(GRID / 2)
}

/// Cuts down the hedge on that side of a grid, if one stands there.
pub(crate) fn cut(grid: Position, side: Side, field: &mut Field) {
    if field.edges.at(grid, side) == Edge::Hedge {
        field.set_edge(grid, side, Edge::Open);
        let place = middle_of(grid, side, field.map).at_height(CHEST_HEIGHT);
        field.events.report(EventKind::Toy(HEDGE, Cue::Stop), place, None);
    }
}

impl Toy for Hedges {
    fn reset(&mut self, maze: &Maze, _: &Field) {
        self.are_present =
            maze.edges().places().any(|(grid, side)| maze.edge(grid, side) == Edge::Hedge);
    }

    fn act(&mut self, maze: &Maze, _: &mut dyn Targets, shots: &mut Shots, field: &mut Field) {
        if !self.are_present {
            return;
        }
        let bursts = |shot: &&Shot| shot.kind == ShotKind::Shell && shot.age + 1 == shot.life;
        for blast in shots.all.iter().filter(bursts).map(Shot::landing) {
            let own = field.map.grid_at(blast);
            for grid in maze.neighbours(own).chain([own]) {
                for side in Side::ALL {
                    let apart = middle_of(grid, side, field.map) - blast;
                    if apart.length_squared() < CUTTING_REACH.pow(2) {
                        cut(grid, side, field);
                    }
                }
            }
        }
    }
}
