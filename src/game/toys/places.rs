//! The grids at which a maze has any mark but the classic ones, so that a search for toys visits no others, and its posts.

use maze::{Edge, Floor, Maze, Position, Side, Thing};
use serde::Serialize;

use crate::game::holes::Grids;
use crate::game::zones::MAX_GRIDS;

#[derive(Clone, Serialize)]
pub struct Places {
    pub floors: Grids,
    /// Of those, the conveyors and the wafers.
    #[serde(skip)]
    pub belts: Grids,
    #[serde(skip)]
    pub wafers: Grids,
    /// On any of the grid's four sides.
    pub edges: Grids,
    pub things: Grids,
    /// A bit for each corner with a post, by row. A post outlasts a door or a hedge that it held.
    #[serde(skip)]
    posts: [u64; MAX_GRIDS + 1],
    /// The same, but for those that only join two walls in a line.
    #[serde(skip)]
    end_posts: [u64; MAX_GRIDS + 1],
}

impl Places {
    pub const NONE: Self = Self {
        floors: Grids::NONE,
        belts: Grids::NONE,
        wafers: Grids::NONE,
        edges: Grids::NONE,
        things: Grids::NONE,
        posts: [0; _],
        end_posts: [0; _],
    };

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
            places.belts.set(grid, matches!(maze.cell(grid).floor, Floor::Conveyor(_)));
            places.wafers.set(grid, maze.cell(grid).floor == Floor::Wafer);
            places.edges.set(grid, !Side::ALL.into_iter().all(is_plain));
            places.things.set(grid, !maze.cell(grid).things().all(is_classic));
        }
        for row in 0..=maze.edges().height() {
            for column in 0..=maze.edges().width() {
                use Edge::{Open, Wall};
                let arms = maze.edges().arms(Position::new(column, row));
                let post = u64::from(arms != [Open; 4]) << column;
                let is_in_line =
                    matches!(arms, [Wall, Open, Wall, Open] | [Open, Wall, Open, Wall]);
                places.posts[usize::from(row)] |= post;
                places.end_posts[usize::from(row)] |= if is_in_line { 0 } else { post };
            }
        }
        places
    }

    /// A bit for each post in a row of corners: for `all`, or for those at which a wall ends or turns.
    #[inline(always)]
    pub fn posts_in(&self, row: u8, all: bool) -> u64 {
        let posts = if all { &self.posts } else { &self.end_posts };
        posts.get(usize::from(row)).copied().unwrap_or(0)
    }

    /// Whether a post stands at the north-west corner of a grid.
    pub fn has_post(&self, corner: Position) -> bool {
        self.posts_in(corner.row, true) >> corner.column & 1 != 0
    }

    pub fn are_none(&self) -> bool {
        self.floors.is_empty() && self.edges.is_empty() && self.things.is_empty()
    }
}
