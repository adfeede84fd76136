//! Whether a part of a maze holds more than the console can move and draw 60 times a second.
//!
//! It is a rule of thumb, fitted to runs in ares: see "How much fits in one place" in `docs/making-mazes.md`.

use std::fmt;

use maze::{Maze, Modes, Position, Thing, Traits};

use crate::count;

/// A player sees three zones each way, which is this many cells.
const SEEN: u8 = 6;
/// What a gun and a boss cost, in troopers.
const GUN: usize = 5;
const BOSS: usize = 20;
/// The most that one view can hold, for a lone player and for four in one place.
const MOST_ALONE: usize = 200;
const MOST_FOR_FOUR: usize = 90;

/// The fullest part of a maze, which is too full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crowding {
    /// The cells of that part which hold enemies.
    pub cells: Vec<Position>,
    /// The first of its enemies.
    pub culprit: (Position, Thing),
    /// Whether it is too full even for one player.
    pub even_alone: bool,
    troopers: usize,
    guns: usize,
}

fn cost(thing: Thing) -> usize {
    match thing {
        Thing::Troopers(count) => count.into(),
        _ if thing == Thing::GreatFortress || thing.is(Traits::BOSS) => BOSS,
        _ if thing.row().hits > 0 => GUN,
        _ => 0,
    }
}

/// Where the frame rate is likely to fall, in a mode that the maze is for.
pub fn crowding(maze: &Maze) -> Option<Crowding> {
    let enemies: Vec<_> = maze.things().filter(|&(_, thing)| cost(thing) > 0).collect();
    let seen_from = |corner: Position| {
        enemies.iter().copied().filter(move |(cell, _)| {
            cell.column.wrapping_sub(corner.column) < SEEN
                && cell.row.wrapping_sub(corner.row) < SEEN
        })
    };
    let load = |corner| seen_from(corner).map(|(_, thing)| cost(thing)).sum::<usize>();
    let zones = maze.positions().filter(|cell| cell.column % 2 == 0 && cell.row % 2 == 0);
    let (load, corner) = zones.map(|corner| (load(corner), corner)).max()?;
    if load <= if maze.settings.modes == Modes::SOLO { MOST_ALONE } else { MOST_FOR_FOUR } {
        return None;
    }
    let mut cells: Vec<_> = seen_from(corner).map(|(cell, _)| cell).collect();
    cells.dedup();
    Some(Crowding {
        troopers: cells.iter().map(|&cell| usize::from(maze.cell(cell).troopers())).sum(),
        guns: seen_from(corner).filter(|(_, thing)| !matches!(thing, Thing::Troopers(_))).count(),
        culprit: seen_from(corner).next()?,
        even_alone: load > MOST_ALONE,
        cells,
    })
}

impl fmt::Display for Crowding {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(
            formatter,
            "this part is too full for 60 frames a second{}: {} and {} are in one view. Spread them out",
            if self.even_alone { "" } else { " in split screen" },
            count(self.troopers, "trooper"),
            count(self.guns, "gun"),
        )
    }
}
