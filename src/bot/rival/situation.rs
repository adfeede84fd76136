//! All that a rival goes by as it thinks.

use heapless::Vec;
use maze::Position;

use super::mood::Mood;
use crate::bot::level::Temper;
use crate::game::{MAX_PLAYERS, Objective, Player, Point, World};

/// An opponent, as it was a moment ago.
#[derive(Clone, Copy)]
pub struct Foe {
    pub seat: u8,
    pub position: Point,
    pub velocity: Point,
    pub distance: i32,
    pub flakes: u8,
    /// Whether it blinks, and so cannot be harmed.
    pub is_safe: bool,
    /// Whether it faces the rival, and has lately fired.
    pub is_attacking: bool,
}

impl Foe {
    /// Where it would be after running on for that many ticks.
    pub fn after(&self, ticks: i32) -> Point {
        self.position + self.velocity * ticks
    }
}

/// The other players are to be read from `foes`, and never from the world.
pub struct Situation<'a> {
    pub world: &'a World,
    pub seat: usize,
    pub hero: &'a Player,
    pub grid: Position,
    pub temper: &'static Temper,
    pub mood: Mood,
    pub objective: Objective,
    /// Those in sight, the most worth attacking first.
    pub foes: Vec<Foe, { MAX_PLAYERS - 1 }>,
}

impl Situation<'_> {
    pub fn has_line_to(&self, place: Point) -> bool {
        self.world.walls().in_line_of_fire(self.hero.position, place)
    }

    #[inline(never)]
    pub fn grid_at(&self, place: Point) -> Position {
        self.world.map().grid_at(place)
    }

    #[inline(never)]
    pub fn centre_of(&self, grid: Position) -> Point {
        self.world.map().centre_of(grid)
    }

    /// Where it takes a foe to be by now. Only a cunning rival allows for all of its own lateness.
    pub fn place_of(&self, foe: &Foe) -> Point {
        foe.after(i32::from(self.temper.late) / if self.mood.is_cunning { 1 } else { 2 })
    }
}
