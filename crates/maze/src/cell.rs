//! One cell: its walls and the marks written in it.

use crate::{Edge, Side, Sides};

/// The most marks that a cell holds, which is as many as fit between two walls of the drawing.
pub const MARKS_PER_CELL: usize = 3;

const MARK_BITS: usize = 4;
const MARK_MASK: u16 = (1 << MARK_BITS) - 1;

/// Something written in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// `S`: where a player starts.
    Start,
    /// `G`: a goal plate.
    Goal,
    /// `F`: a corn flake.
    Flake,
    /// `T`: a ground turret.
    Turret,
    /// `A`: a flying fortress.
    Fortress,
    /// `B`: a great fortress.
    GreatFortress,
    /// A digit: 1 to 9 troopers.
    Troopers(u8),
}

impl Mark {
    /// The most troopers that one mark stands for.
    pub const MOST_TROOPERS: u8 = 9;

    /// Whether it is a turret or either kind of fortress.
    pub const fn is_gun(self) -> bool {
        matches!(self, Self::Turret | Self::Fortress | Self::GreatFortress)
    }

    /// Its four bits in a cell and in the ROM form; zero is no mark.
    const fn code(self) -> Option<u16> {
        Some(match self {
            Self::Troopers(count @ 1..=Self::MOST_TROOPERS) => count as u16,
            Self::Troopers(_) => return None,
            Self::Start => 10,
            Self::Goal => 11,
            Self::Flake => 12,
            Self::Turret => 13,
            Self::Fortress => 14,
            Self::GreatFortress => 15,
        })
    }

    const fn from_code(code: u16) -> Option<Self> {
        Some(match code {
            1..=9 => Self::Troopers(code as u8),
            10 => Self::Start,
            11 => Self::Goal,
            12 => Self::Flake,
            13 => Self::Turret,
            14 => Self::Fortress,
            15 => Self::GreatFortress,
            _ => return None,
        })
    }
}

/// A cell of the grid. Neighbours always agree about the edge between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The sides that cannot be crossed, mirrors included.
    pub walls: Sides,
    /// Those of the walls that are mirrors.
    pub mirrors: Sides,
    /// Mark codes in the order written, from the lowest bits up, with no gaps.
    pub(crate) marks: u16,
}

impl Cell {
    pub(crate) const EMPTY: Self =
        Self { walls: Sides::empty(), mirrors: Sides::empty(), marks: 0 };

    /// What stands on that side.
    pub fn edge(self, side: Side) -> Edge {
        match (self.walls.contains(side.into()), self.mirrors.contains(side.into())) {
            (false, _) => Edge::Open,
            (true, false) => Edge::Wall,
            (true, true) => Edge::Mirror,
        }
    }

    /// Its marks in the order written. A mark may repeat: `FF` is two flakes.
    pub fn marks(self) -> impl Iterator<Item = Mark> + Clone {
        Self::unpack(self.marks)
    }

    /// Whether it holds that mark.
    pub fn has(self, mark: Mark) -> bool {
        self.marks().any(|held| held == mark)
    }

    /// Whether it holds no mark.
    pub const fn is_bare(self) -> bool {
        self.marks == 0
    }

    /// The sum of its digits.
    pub fn troopers(self) -> u8 {
        self.marks().map(|mark| if let Mark::Troopers(count) = mark { count } else { 0 }).sum()
    }

    pub(crate) fn unpack(codes: u16) -> impl Iterator<Item = Mark> + Clone {
        (0..MARKS_PER_CELL)
            .map_while(move |slot| Mark::from_code(codes >> (slot * MARK_BITS) & MARK_MASK))
    }

    pub(crate) fn set_edge(&mut self, side: Side, edge: Edge) {
        self.walls.set(side.into(), edge != Edge::Open);
        self.mirrors.set(side.into(), edge == Edge::Mirror);
    }

    pub(crate) fn add(&mut self, mark: Mark) -> bool {
        let slot = self.marks().count();
        match mark.code() {
            Some(code) if slot < MARKS_PER_CELL => {
                self.marks |= code << (slot * MARK_BITS);
                true
            }
            _ => false,
        }
    }
}
