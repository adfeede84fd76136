//! Where there is no floor: pits, and wafer that has crumbled.

use maze::Position;
use serde::Serialize;

use super::units::Point;
use super::zones::{MAX_GRIDS, Map};

/// Feet may overhang a hole by this much and still hold.
pub const LIP: i32 = 70;

/// A set of grids: a word for each row.
#[derive(Clone, Serialize)]
pub struct Grids([u32; MAX_GRIDS]);

impl Grids {
    pub const NONE: Self = Self([0; MAX_GRIDS]);

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&row| row == 0)
    }

    pub const fn contains(&self, grid: Position) -> bool {
        self.0[grid.row as usize % MAX_GRIDS] >> (grid.column as usize % MAX_GRIDS) & 1 != 0
    }

    /// A bit for each column.
    pub const fn row(&self, row: usize) -> u32 {
        self.0[row % MAX_GRIDS]
    }

    pub const fn set(&mut self, grid: Position, is_in: bool) {
        let row = &mut self.0[grid.row as usize];
        *row = *row & !(1 << grid.column) | (is_in as u32) << grid.column;
    }

    pub fn add(&mut self, others: &Self) {
        self.0.iter_mut().zip(&others.0).for_each(|(row, more)| *row |= more);
    }

    /// Those in the block from `first` to `last`, row by row.
    #[inline(always)]
    pub fn between(&self, first: Position, last: Position) -> impl Iterator<Item = Position> {
        between(first, last, |row| self.row(row))
    }

    /// How many of them there are in that block.
    #[inline(never)]
    pub fn count_between(&self, first: Position, last: Position) -> u32 {
        let columns = u32::MAX >> (31 - last.column);
        let rows =
            (first.row..last.row + 1).map(|row| (self.row(row.into()) & columns) >> first.column);
        rows.filter(|&row| row != 0).map(u32::count_ones).sum()
    }

    /// How many corners of the square that reaches so far from `place` are in the set.
    pub fn corners_in(&self, place: Point, reach: i32, map: Map) -> usize {
        let reach = Point::from_units(reach, reach);
        let (first, last) = (map.grid_at(place - reach), map.grid_at(place + reach));
        let others = [Position { row: last.row, ..first }, Position { row: first.row, ..last }];
        [first, last].into_iter().chain(others).filter(|&grid| self.contains(grid)).count()
    }

    /// Whether one who stands at `place` would drop in, if these were holes.
    pub fn swallow(&self, place: Point, map: Map) -> bool {
        self.contains(map.grid_at(place)) && self.corners_in(place, LIP, map) == 4
    }
}

/// The grids in the block from `first` to `last`, of a set that has the bits `row_of` a row.
#[inline(always)]
pub fn between(
    first: Position,
    last: Position,
    row_of: impl Fn(usize) -> u32,
) -> impl Iterator<Item = Position> {
    let columns = u32::MAX >> (31 - last.column);
    let (mut next, mut column) = (first.row, 0);
    let mut waiting = 0_u32;
    core::iter::from_fn(move || {
        while waiting == 0 {
            if next > last.row {
                return None;
            }
            (waiting, column) = ((row_of(next.into()) & columns) >> first.column, first.column);
            next += 1;
        }
        while waiting & 1 == 0 {
            (waiting, column) = (waiting >> 1, column + 1);
        }
        waiting -= 1;
        Some(Position::new(column, next - 1))
    })
}
