//! The grids at which a maze has any mark but the classic ones, so that a search for toys visits no others.

use maze::{Edge, Floor, Maze, Side, Thing};
use serde::Serialize;

use crate::game::holes::Grids;

#[derive(Clone, Serialize)]
pub struct Places {
    pub floors: Grids,
    /// On any of the grid's four sides.
    pub edges: Grids,
    pub things: Grids,
}

impl Places {
    pub const NONE: Self = Self { floors: Grids::NONE, edges: Grids::NONE, things: Grids::NONE };

    /// Where `floor_can_fall`, every floor counts.
    pub fn of(maze: &Maze, floor_can_fall: bool) -> Self {
        use Thing::{Flake, Fortress, Goal, GreatFortress, Start, Troopers, Turret};
        let is_classic = |it| {
            matches!(it, Start | Goal | Flake | Turret | Fortress | GreatFortress | Troopers(_))
        };
        let mut places = Self::NONE;
        for grid in maze.positions() {
            let is_plain =
                |side| matches!(maze.edge(grid, side), Edge::Open | Edge::Wall | Edge::Mirror);
            places.floors.set(grid, floor_can_fall || maze.cell(grid).floor != Floor::Plain);
            places.edges.set(grid, !Side::ALL.into_iter().all(is_plain));
            places.things.set(grid, !maze.cell(grid).things().all(is_classic));
        }
        places
    }

    pub fn are_none(&self) -> bool {
        self.floors.is_empty() && self.edges.is_empty() && self.things.is_empty()
    }
}
