//! The maze itself: a grid of cells and its settings.

use crate::{Cell, Edge, Flaw, Mark, Position, Settings, Side};

/// The fewest cells along a side.
pub const MIN_SIZE: u8 = 2;
/// The most cells along a side.
pub const MAX_SIZE: u8 = 32;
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
    width: u8,
    height: u8,
    cells: [Cell; MAX_CELLS],
}

/// How many of each thing a maze holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// `S` marks.
    pub starts: usize,
    /// `G` marks.
    pub goals: usize,
    /// Corn flakes.
    pub flakes: usize,
    /// Turrets and fortresses of both kinds.
    pub guns: usize,
    /// Troopers.
    pub troopers: usize,
}

impl Census {
    pub(crate) fn count(&mut self, mark: Mark) {
        match mark {
            Mark::Start => self.starts += 1,
            Mark::Goal => self.goals += 1,
            Mark::Flake => self.flakes += 1,
            Mark::Turret | Mark::Fortress | Mark::GreatFortress => self.guns += 1,
            Mark::Troopers(count) => self.troopers += usize::from(count),
        }
    }
}

impl Maze {
    /// A maze of no cells, to fill a static until a real one is loaded. It cannot be played.
    pub const EMPTY: Self =
        Self { settings: Settings::DEFAULT, width: 0, height: 0, cells: [Cell::EMPTY; MAX_CELLS] };

    /// One bare room of that size.
    pub fn new(width: u8, height: u8) -> Result<Self, Flaw> {
        if ![width, height].iter().all(|size| (MIN_SIZE..=MAX_SIZE).contains(size)) {
            return Err(Flaw::Size { width: width.into(), height: height.into() });
        }
        let mut maze = Self { width, height, ..Self::EMPTY };
        for column in 0..width {
            maze.set_edge(Position::new(column, 0), Side::North, Edge::Wall);
            maze.set_edge(Position::new(column, height - 1), Side::South, Edge::Wall);
        }
        for row in 0..height {
            maze.set_edge(Position::new(0, row), Side::West, Edge::Wall);
            maze.set_edge(Position::new(width - 1, row), Side::East, Edge::Wall);
        }
        Ok(maze)
    }

    /// Cells from west to east.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// Cells from north to south.
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// Whether the position is inside the rim.
    pub const fn contains(&self, position: Position) -> bool {
        position.column < self.width && position.row < self.height
    }

    /// The cell there. Outside the rim, cells are bare and have no walls.
    pub const fn cell(&self, position: Position) -> Cell {
        if self.contains(position) { self.cells[slot(position)] } else { Cell::EMPTY }
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + Clone + use<> {
        let (width, height) = (self.width, self.height);
        (0..height).flat_map(move |row| (0..width).map(move |column| Position::new(column, row)))
    }

    /// The cell beyond that side, wall or no wall; none beyond the rim.
    pub fn neighbour(&self, position: Position, side: Side) -> Option<Position> {
        let (across, down) = side.offset();
        let beyond = Position::new(
            position.column.wrapping_add_signed(across),
            position.row.wrapping_add_signed(down),
        );
        self.contains(beyond).then_some(beyond)
    }

    /// The cells that touch this one, wall or no wall.
    pub fn neighbours(&self, position: Position) -> impl Iterator<Item = Position> {
        Side::ALL.into_iter().filter_map(move |side| self.neighbour(position, side))
    }

    /// The cells one move away, clockwise from north.
    pub fn exits(&self, position: Position) -> impl Iterator<Item = Position> {
        let walls = self.cell(position).walls;
        Side::ALL
            .into_iter()
            .filter(move |&side| !walls.contains(side.into()))
            .filter_map(move |side| self.neighbour(position, side))
    }

    /// Every mark with its cell, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Position, Mark)> {
        self.positions()
            .flat_map(|position| self.cell(position).marks().map(move |mark| (position, mark)))
    }

    /// Where that mark is written, in reading order, once for each time.
    pub fn places_of(&self, wanted: Mark) -> impl Iterator<Item = Position> {
        self.marks().filter(move |&(_, mark)| mark == wanted).map(|(position, _)| position)
    }

    /// How many of each thing it holds.
    pub fn census(&self) -> Census {
        let mut census = Census::default();
        self.marks().for_each(|(_, mark)| census.count(mark));
        census
    }

    /// The clock in whole seconds: its `time` setting, or else 0.61 s a cell, rounded up, and at least 61 s.
    pub fn seconds(&self) -> u16 {
        let cells = u32::from(self.width) * u32::from(self.height);
        self.settings
            .time
            .unwrap_or((cells * STANDARD_CLOCK).div_ceil(100).max(STANDARD_CLOCK) as u16)
    }

    /// Sets an edge for both cells that share it. Opening the rim, or an edge outside it, does nothing.
    pub fn set_edge(&mut self, position: Position, side: Side, edge: Edge) {
        let neighbour = self.neighbour(position, side);
        if !self.contains(position) || (neighbour.is_none() && edge == Edge::Open) {
            return;
        }
        self.cells[slot(position)].set_edge(side, edge);
        if let Some(neighbour) = neighbour {
            self.cells[slot(neighbour)].set_edge(side.opposite(), edge);
        }
    }

    /// Writes a mark in a cell. Returns false, changing nothing, if the cell is full or outside the
    /// rim, or the troopers are not 1 to 9.
    pub fn add_mark(&mut self, position: Position, mark: Mark) -> bool {
        self.contains(position) && self.cells[slot(position)].add(mark)
    }
}
