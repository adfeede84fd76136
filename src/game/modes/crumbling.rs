//! The floor of Ricochet, which crumbles from the corners inwards. Grids as far from the centre go together, so
//! no start is favoured, and a small island is left.

use maze::{Maze, Position};
use serde::Serialize;

use crate::game::events::EventKind;
use crate::game::field::Field;
use crate::game::holes::Grids;
use crate::game::toys::wafers::Wafers;
use crate::game::units::{Point, TICKS_PER_SECOND};

/// Grids crack this long before they fall.
pub const WARNING_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// The floor goes in this many falls at most. The first cracks when the clock has so many ticks left, and the last
/// when it has so many.
const FALLS: u32 = 6;
const FIRST_CRACK: u32 = 50 * TICKS_PER_SECOND;
const LAST_CRACK: u32 = 10 * TICKS_PER_SECOND;
const BETWEEN: u32 = (FIRST_CRACK - LAST_CRACK) / (FALLS - 1);
/// Grids whose middles are this near the centre never fall.
const ISLAND: i32 = 700;

#[derive(Clone, Serialize)]
pub struct Crumbling {
    /// The grids that have cracked, whether or not they have fallen since, and those that have.
    pub doomed: Grids,
    pub fallen: Grids,
    /// The tick at which the last ones cracked.
    pub cracked_at: u32,
    /// How far from the centre the island and the furthest whole grid are.
    island: i32,
    shore: i32,
}

impl Crumbling {
    pub(super) fn new(maze: &Maze, field: &Field) -> Self {
        let distance = |grid| field.map.centre_of(grid).length();
        // A maze may have a pit for a centre.
        let nearest =
            maze.positions().filter(|&grid| is_firm(grid, maze, field)).map(distance).min();
        let (island, shore) =
            (nearest.unwrap_or(i32::MAX).max(ISLAND), distance(Position::default()));
        Self { doomed: Grids::NONE, fallen: Grids::NONE, cracked_at: 0, island, shore }
    }

    pub(super) fn act(&mut self, maze: &Maze, wafers: &mut Wafers, field: &mut Field) {
        let left = field.clock.left;
        if (LAST_CRACK..=FIRST_CRACK).contains(&left) && (left - LAST_CRACK).is_multiple_of(BETWEEN)
        {
            self.crack(1 + (left - LAST_CRACK) / BETWEEN, maze, field);
            wafers.are_present = true;
        }
        if self.cracked_at == 0 {
            return;
        } else if field.ticks == self.cracked_at + WARNING_TICKS {
            self.fallen.clone_from(&self.doomed);
            field.events.announce(EventKind::FloorFell);
        }
        // Wafer would bake again.
        field.holes.add(&self.fallen);
        for place in &mut wafers.firm_ground[..field.setup.players.into()] {
            if self.doomed.contains(field.map.grid_at(*place)) {
                *place = refuge(*place, maze, field);
            }
        }
    }

    /// Cracks the furthest grids, and as many more as there must be to reach the island in `falls`.
    #[cold]
    fn crack(&mut self, falls: u32, maze: &Maze, field: &mut Field) {
        if self.shore <= self.island {
            return;
        }
        let beyond = self.shore - ((self.shore - self.island) / falls as i32).max(1);
        let beyond = beyond.max(self.island);
        self.shore = 0;
        for grid in maze.positions() {
            match field.map.centre_of(grid).length() {
                distance if distance <= beyond => self.shore = self.shore.max(distance),
                _ => self.doomed.set(grid, true),
            }
        }
        field.hollow.add(&self.doomed);
        self.cracked_at = field.ticks;
        field.events.announce(EventKind::FloorCracked);
    }
}

/// Whether a hero can be set down there, and stay or leave at will.
fn is_firm(grid: Position, maze: &Maze, field: &Field) -> bool {
    let floor = maze.cell(grid).floor;
    !field.hollow.contains(grid) && floor.facing().is_none() && maze.exits(grid).next().is_some()
}

/// The firm ground nearest to `place`, on the side of its grid that is toward the centre.
#[cold]
fn refuge(place: Point, maze: &Maze, field: &Field) -> Point {
    /// Clear of whatever stands in the middle of the grid, and of its walls.
    const ASIDE: i32 = 120;
    let firm = maze.positions().filter(|&grid| is_firm(grid, maze, field));
    let middles = firm.map(|grid| field.map.centre_of(grid));
    let middle =
        middles.min_by_key(|&middle| (middle - place).length_squared()).unwrap_or_default();
    let inward = |length: i32| if length > 0 { -ASIDE } else { ASIDE };
    middle + Point::from_units(inward(middle.x.0), inward(middle.z.0))
}
