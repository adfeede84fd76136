//! The maze itself: a grid of cells and its settings.

use crate::edges::is_lasting;
use crate::{
    Cell, Edge, Edges, Flaw, Floor, Kind, MAX_SIZE, MIN_SIZE, Position, Settings, Side, Thing,
    Traits,
};

pub(crate) const MAX_CELLS: usize = MAX_SIZE as usize * MAX_SIZE as usize;

/// The clock of a maze that sets none: this many hundredths of a second a cell, and at least that
/// many seconds, which is what the standard 10x10 maze gets.
const STANDARD_CLOCK: u32 = 61;

/// Where a cell's data lies in a table of [`MAX_CELLS`] entries.
pub(crate) const fn slot(position: Position) -> usize {
    position.row as usize * MAX_SIZE as usize + position.column as usize
}

/// A maze of 2x2 to 32x32 cells, whose rim is always walled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    /// Its name, clock, theme and rules.
    pub settings: Settings,
    edges: Edges,
    cells: [Cell; MAX_CELLS],
}

/// How many of each thing a maze holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// `S` things.
    pub starts: usize,
    /// `G` things.
    pub goals: usize,
    /// Corn flakes.
    pub flakes: usize,
    /// Guns of every kind.
    pub guns: usize,
    /// Troopers.
    pub troopers: usize,
    /// Standing mirrors.
    pub mirrors: usize,
    /// Lamps, which count as guns too.
    pub lamps: usize,
}

impl Census {
    #[inline]
    pub(crate) fn count(&mut self, thing: Thing) {
        match thing {
            Thing::Start => self.starts += 1,
            Thing::Goal => self.goals += 1,
            Thing::Flake => self.flakes += 1,
            Thing::Troopers(count) => self.troopers += usize::from(count),
            Thing::Charger(_) | Thing::Popper(_) | Thing::Sweeper => self.guns += 1,
            Thing::Lamp(_) => (self.guns, self.lamps) = (self.guns + 1, self.lamps + 1),
            Thing::RisingMirror | Thing::FallingMirror => self.mirrors += 1,
            _ => self.guns += usize::from(thing.is(Traits::GUN)),
        }
    }
}

impl Maze {
    /// A maze of no cells, to fill a static until a real one is loaded. It cannot be played.
    pub const EMPTY: Self =
        Self { settings: Settings::DEFAULT, edges: Edges::NONE, cells: [Cell::EMPTY; MAX_CELLS] };

    /// One bare room of that size.
    pub fn new(width: u8, height: u8) -> Result<Self, Flaw> {
        let mut maze = Self::EMPTY;
        maze.clear(width, height)?;
        Ok(maze)
    }

    /// Makes it one bare room of that size, and keeps its settings.
    pub(crate) fn clear(&mut self, width: u8, height: u8) -> Result<(), Flaw> {
        if ![width, height].iter().all(|size| (MIN_SIZE..=MAX_SIZE).contains(size)) {
            return Err(Flaw::Size { width: width.into(), height: height.into() });
        }
        // Those beyond the old rim are bare already.
        for row in self.cells.chunks_mut(MAX_SIZE.into()).take(self.edges.height().into()) {
            row[..self.edges.width().into()].fill(Cell::EMPTY);
        }
        self.edges.clear(width, height);
        Ok(())
    }

    /// Its edges, as they are when a game begins.
    pub const fn edges(&self) -> &Edges {
        &self.edges
    }

    /// What stands on that side of a cell.
    #[inline]
    pub const fn edge(&self, position: Position, side: Side) -> Edge {
        self.edges.at(position, side)
    }

    /// Cells from west to east.
    pub const fn width(&self) -> u8 {
        self.edges.width()
    }

    /// Cells from north to south.
    pub const fn height(&self) -> u8 {
        self.edges.height()
    }

    /// Whether the position is inside the rim.
    pub const fn contains(&self, position: Position) -> bool {
        self.edges.contains(position)
    }

    /// The cell there. Outside the rim, cells are bare.
    #[inline]
    pub const fn cell(&self, position: Position) -> Cell {
        if self.contains(position) { self.cells[slot(position)] } else { Cell::EMPTY }
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + Clone + use<> {
        let (width, height, mut next) = (self.width(), self.height(), Position::default());
        // Nested ranges would take the console several times as long.
        core::iter::from_fn(move || {
            let here @ Position { column, row } = next;
            if row == height {
                return None;
            }
            next = if column + 1 == width {
                Position::new(0, row + 1)
            } else {
                Position::new(column + 1, row)
            };
            Some(here)
        })
    }

    /// The cell beyond that side, wall or no wall; none beyond the rim.
    pub fn neighbour(&self, position: Position, side: Side) -> Option<Position> {
        self.edges.neighbour(position, side)
    }

    /// The cells that touch this one, wall or no wall.
    pub fn neighbours(&self, position: Position) -> impl Iterator<Item = Position> {
        Side::ALL.into_iter().filter_map(move |side| self.neighbour(position, side))
    }

    /// The cells one move away, clockwise from north. An edge that something can open counts as open.
    pub fn exits(&self, position: Position) -> impl Iterator<Item = Position> {
        let open =
            Side::ALL.into_iter().filter(move |&side| !is_lasting(self.edge(position, side)));
        open.filter_map(move |side| self.neighbour(position, side))
    }

    /// Every thing, floor and edge with its cell. An edge is given once, with the side that it is on.
    pub fn contents(&self) -> impl Iterator<Item = (Position, Option<Side>, Kind)> {
        let things = self.things().map(|(cell, thing)| (cell, None, Kind::Thing(thing)));
        let floors = self.positions().map(|cell| (cell, None, Kind::Floor(self.cell(cell).floor)));
        let edge = |(cell, side)| (cell, Some(side), Kind::Edge(self.edge(cell, side)));
        things.chain(floors).chain(self.edges.places().map(edge))
    }

    /// Every thing with its cell, in reading order.
    pub fn things(&self) -> impl Iterator<Item = (Position, Thing)> {
        self.positions().filter(|&position| !self.cells[slot(position)].is_bare()).flat_map(
            |position| self.cells[slot(position)].things().map(move |thing| (position, thing)),
        )
    }

    /// Where that thing is written, in reading order, once for each time.
    pub fn places_of(&self, wanted: Thing) -> impl Iterator<Item = Position> {
        self.things().filter(move |&(_, thing)| thing == wanted).map(|(position, _)| position)
    }

    /// How many of each thing it holds.
    pub fn census(&self) -> Census {
        let mut census = Census::default();
        self.things().for_each(|(_, thing)| census.count(thing));
        census
    }

    /// The clock in whole seconds: its `time` setting, or else 0.61 s a cell, rounded up, and at least 61 s.
    pub fn seconds(&self) -> u16 {
        let cells = u32::from(self.width()) * u32::from(self.height());
        self.settings
            .time
            .unwrap_or((cells * STANDARD_CLOCK).div_ceil(100).max(STANDARD_CLOCK) as u16)
    }

    /// Sets an edge: see [`Edges::set`].
    #[inline]
    pub fn set_edge(&mut self, position: Position, side: Side, edge: Edge) {
        self.edges.set(position, side, edge);
    }

    /// Paves a cell. Returns false, changing nothing, if it is too full or outside the rim.
    #[inline]
    pub fn set_floor(&mut self, position: Position, floor: Floor) -> bool {
        self.contains(position) && self.cells[slot(position)].pave(floor)
    }

    /// Puts a thing in a cell. Returns false, changing nothing, if the cell is too full or outside the
    /// rim, or the troopers are not 1 to 9.
    #[inline]
    pub fn add_thing(&mut self, position: Position, thing: Thing) -> bool {
        self.contains(position) && self.cells[slot(position)].add(thing)
    }
}
