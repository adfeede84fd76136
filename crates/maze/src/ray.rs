//! The way that a shot or a beam takes down the lanes of a maze: through the middles of cells, round standing
//! mirrors, through looking glasses, and back off mirror walls. The rules, the solver and the line of fire all follow it.

use crate::{Edges, Glasses, MAX_SIZE, Maze, Position, Side, Thing, Traits};

/// The most standing mirrors that the game holds.
pub const MAX_MIRRORS: usize = 32;
/// The cells that a swatted shot or a popper's flies, and that any pellet flies from a standing mirror.
pub const LANE_CELLS: u8 = 5;
/// How often such a shot bounces before it is spent.
pub const LANE_BOUNCES: u8 = 8;

/// The way that a standing mirror lies across its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slant {
    /// `/`, from south-west to north-east.
    Rising,
    /// `\`, from north-west to south-east.
    Falling,
}

impl Slant {
    /// That of a thing, if it is a standing mirror.
    pub const fn of(thing: Thing) -> Option<Self> {
        match thing {
            Thing::RisingMirror => Some(Self::Rising),
            Thing::FallingMirror => Some(Self::Falling),
            _ => None,
        }
    }

    /// The other one.
    pub const fn turned(self) -> Self {
        if matches!(self, Self::Rising) { Self::Falling } else { Self::Rising }
    }

    /// The way that something leaves, which came heading that way.
    pub const fn reflect(self, heading: Side) -> Side {
        Side::ALL[heading as usize ^ if matches!(self, Self::Rising) { 1 } else { 3 }]
    }
}

/// Where the standing mirrors are and how they lie, a bit for each cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slants {
    present: [u32; MAX_SIZE as usize],
    falling: [u32; MAX_SIZE as usize],
    /// The looking glasses, which a line meets likewise.
    pub glasses: Glasses,
}

impl Slants {
    /// No mirrors.
    pub const NONE: Self = Self { present: [0; _], falling: [0; _], glasses: Glasses::NONE };

    /// The mirror in that cell.
    #[inline]
    pub const fn at(&self, cell: Position) -> Option<Slant> {
        let (row, bit) = (cell.row as usize, 1 << cell.column);
        match (self.present[row] & bit, self.falling[row] & bit) {
            (0, _) => None,
            (_, 0) => Some(Slant::Rising),
            _ => Some(Slant::Falling),
        }
    }

    /// Stands a mirror in that cell, or turns the one that is there.
    pub const fn set(&mut self, cell: Position, slant: Slant) {
        let (row, bit) = (cell.row as usize, 1 << cell.column);
        self.present[row] |= bit;
        self.falling[row] &= !bit;
        self.falling[row] |= if matches!(slant, Slant::Falling) { bit } else { 0 };
    }
}

impl Maze {
    /// The standing mirrors as the maze sets them down, in reading order. A cell's first is its only one.
    pub fn mirrors(&self) -> impl Iterator<Item = (Position, Slant)> {
        self.positions().filter_map(|it| Some((it, self.cell(it).things().find_map(Slant::of)?)))
    }

    /// The same, to look up by cell.
    pub fn slants(&self) -> Slants {
        let mut slants = Slants { glasses: self.glasses(), ..Slants::NONE };
        self.mirrors().for_each(|(cell, slant)| slants.set(cell, slant));
        slants
    }
}

/// Something that is leaving the middle of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ray {
    /// The cell that it is in.
    pub cell: Position,
    /// The way that it leaves.
    pub heading: Side,
}

impl Ray {
    /// As it leaves the middle of the next cell, which off a mirror wall is the same cell, and through a looking glass
    /// its pair's. None if an edge stops it.
    #[inline]
    pub fn onward(self, edges: &Edges, slants: &Slants) -> Option<Self> {
        let (cell, heading) = match edges.at(self.cell, self.heading) {
            edge if edge.is(Traits::BOUNCES) => (self.cell, self.heading.opposite()),
            edge if edge.is(Traits::STOPS_PELLETS) => return None,
            _ => (edges.neighbour(self.cell, self.heading)?, self.heading),
        };
        let cell = slants.glasses.beyond(cell).unwrap_or(cell);
        Some(Self { cell, heading: slants.at(cell).map_or(heading, |it| it.reflect(heading)) })
    }

    /// Each step after this one, up to a wall or until it has come round in a loop.
    pub fn path(self, edges: &Edges, slants: &Slants) -> impl Iterator<Item = Self> {
        // Every step can be retraced, so a loop always comes back to where it began.
        let onward = move |ray: &Self| ray.onward(edges, slants).filter(|&next| next != self);
        core::iter::successors(Some(self), onward).skip(1)
    }

    /// As much of [`Self::path`] as a pellet flies, which has `cells` of range until it first bounces.
    pub fn flight(self, cells: u8, edges: &Edges, slants: &Slants) -> impl Iterator<Item = Self> {
        let mut flight = Flight::new(self, cells);
        self.path(edges, slants).take_while(move |&ray| {
            let flies = !flight.is_spent();
            flight.pass(ray, slants);
            flies
        })
    }
}

/// How much further a pellet can fly.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    heading: Side,
    cells: u8,
    bounces: u8,
}

impl Flight {
    /// From `start`, with `cells` of range until it first bounces.
    pub const fn new(start: Ray, cells: u8) -> Self {
        Self { heading: start.heading, cells, bounces: 0 }
    }

    /// Whether it cannot reach another cell.
    pub const fn is_spent(&self) -> bool {
        self.cells == 0 || self.bounces > LANE_BOUNCES
    }

    /// Takes it on by the next step of its path.
    pub fn pass(&mut self, ray: Ray, slants: &Slants) {
        self.cells = self.cells.saturating_sub(1);
        let is_turned = core::mem::replace(&mut self.heading, ray.heading) != ray.heading;
        if is_turned || slants.glasses.beyond(ray.cell).is_some() {
            (self.cells, self.bounces) = (LANE_CELLS, self.bounces + 1);
        }
    }
}
