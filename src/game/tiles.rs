//! The tile index, which answers "who is near?" without looking at everybody.
//!
//! Each thing sits in the container of the tile that it stands on. A container is a list linked by
//! index, so it cannot fill. A bit for each tile says whether its container holds anything, which
//! lets a search pass over a row of empty tiles without touching their memory.

use super::units::{Point, Rect};

/// The side of a tile in play: half a grid.
pub const TILE_SIZE: i32 = 300;

/// Tiles along each side. At [`TILE_SIZE`] they cover the largest maze; whatever lies outside
/// belongs to the nearest tile.
const SIDE: usize = 64;
const NONE: u16 = u16::MAX;

/// A thing that a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbour {
    pub id: usize,
    /// From the searcher to the thing, in whole units.
    pub dx: i32,
    pub dz: i32,
}

/// The position is kept beside the link so that a search reads nothing else.
#[derive(Clone, Copy)]
struct Entry {
    x: i16,
    z: i16,
    next: u16,
    tile: u16,
}

/// Where each of up to `N` things stands. A thing's id is its place in its own pool.
#[derive(Clone)]
pub struct TileIndex<const N: usize> {
    west: i32,
    north: i32,
    tile_size: i32,
    /// 2³² / `tile_size`, rounded up: a multiply takes 8 cycles where a divide takes 37.
    reciprocal: u32,
    occupied: [u64; SIDE],
    entries: [Entry; N],
    first: [u16; SIDE * SIDE],
}

impl<const N: usize> TileIndex<N> {
    pub const fn new() -> Self {
        Self {
            west: 0,
            north: 0,
            tile_size: TILE_SIZE,
            reciprocal: reciprocal(TILE_SIZE),
            occupied: [0; SIDE],
            entries: [Entry { x: 0, z: 0, next: NONE, tile: NONE }; N],
            first: [NONE; SIDE * SIDE],
        }
    }

    /// Empties the index, and lays tiles of `tile_size` from the north-west corner of `ground`.
    pub fn reset(&mut self, ground: Rect, tile_size: i32) {
        self.occupied.fill(0);
        self.first.fill(NONE);
        self.entries.iter_mut().for_each(|entry| entry.tile = NONE);
        (self.west, self.north) = (ground.west, ground.north);
        (self.tile_size, self.reciprocal) = (tile_size, reciprocal(tile_size));
    }

    /// Adds a thing or moves it. It changes container only if it has crossed a tile's edge.
    #[inline]
    pub fn place(&mut self, id: usize, position: Point) {
        let (x, z) = position.units();
        let tile = self.tiles_in(z - self.north) * SIDE + self.tiles_in(x - self.west);
        let entry = &mut self.entries[id];
        (entry.x, entry.z) = (x as i16, z as i16);
        if usize::from(entry.tile) != tile {
            self.relink(id, tile);
        }
    }

    #[inline(never)]
    fn relink(&mut self, id: usize, tile: usize) {
        self.remove(id);
        self.entries[id].next = self.first[tile];
        self.entries[id].tile = tile as u16;
        self.first[tile] = id as u16;
        self.occupied[tile / SIDE] |= 1 << (tile % SIDE);
    }

    /// Takes a thing out, if it is in.
    pub fn remove(&mut self, id: usize) {
        let Entry { next, tile, .. } = self.entries[id];
        if tile == NONE {
            return;
        }
        self.entries[id].tile = NONE;
        let tile = usize::from(tile);
        let mut before = usize::from(self.first[tile]);
        if before == id {
            self.first[tile] = next;
            if next == NONE {
                self.occupied[tile / SIDE] &= !(1 << (tile % SIDE));
            }
            return;
        }
        while usize::from(self.entries[before].next) != id {
            before = usize::from(self.entries[before].next);
        }
        self.entries[before].next = next;
    }

    /// Everything in the `ceil(range / tile size)` rings of tiles around `centre`, near or not,
    /// for the caller to put to a distance test.
    #[inline]
    pub fn around(&self, centre: Point, range: i32) -> Search<'_, N> {
        let (x, z) = centre.units();
        let rings = if range <= self.tile_size { 1 } else { self.tiles_in(range - 1) + 1 };
        let reach = |tile: usize| (tile.saturating_sub(rings), (tile + rings).min(SIDE - 1));
        let (columns, rows) = (self.tiles_in(x - self.west), self.tiles_in(z - self.north));
        Search::new(self, reach(columns), reach(rows), (x, z))
    }

    /// Everything closer to `centre` than `range`, along the ground.
    #[inline]
    pub fn within(&self, centre: Point, range: i32) -> impl Iterator<Item = Neighbour> {
        let limit = range * range;
        self.around(centre, range).filter(move |near| near.dx * near.dx + near.dz * near.dz < limit)
    }

    /// The ids of everything that stands in `rect`.
    #[inline]
    pub fn in_rect(&self, rect: Rect) -> impl Iterator<Item = usize> {
        let span = |from: i32, to: i32| (self.tiles_in(from), self.tiles_in(to.max(from + 1) - 1));
        let columns = span(rect.west - self.west, rect.east - self.west);
        let rows = span(rect.north - self.north, rect.south - self.north);
        let width = (rect.east - rect.west).max(0) as u32;
        let depth = (rect.south - rect.north).max(0) as u32;
        Search::new(self, columns, rows, (rect.west, rect.north))
            .filter(move |near| (near.dx as u32) < width && (near.dz as u32) < depth)
            .map(|near| near.id)
    }

    /// How many whole tiles fit in `length`, held to the index's side.
    #[inline]
    fn tiles_in(&self, length: i32) -> usize {
        let tiles = (u64::from(length.max(0) as u32) * u64::from(self.reciprocal)) >> 32;
        (tiles as usize).min(SIDE - 1)
    }
}

impl<const N: usize> Default for TileIndex<N> {
    fn default() -> Self {
        Self::new()
    }
}

const fn reciprocal(tile_size: i32) -> u32 {
    u32::MAX / tile_size as u32 + 1
}

/// A walk through the containers of a block of tiles, row by row.
pub struct Search<'a, const N: usize> {
    index: &'a TileIndex<N>,
    from: (i32, i32),
    first_column: usize,
    column_mask: u64,
    next_row: usize,
    last_row: usize,
    /// The occupied tiles left in this row; bit 0 is `tile`.
    waiting: u64,
    tile: usize,
    next: u16,
}

impl<'a, const N: usize> Search<'a, N> {
    #[inline]
    fn new(
        index: &'a TileIndex<N>,
        (first_column, last_column): (usize, usize),
        (next_row, last_row): (usize, usize),
        from: (i32, i32),
    ) -> Self {
        let column_mask = u64::MAX >> (SIDE - 1 - (last_column - first_column));
        let (waiting, tile, next) = (0, 0, NONE);
        Self { index, from, first_column, column_mask, next_row, last_row, waiting, tile, next }
    }
}

impl<const N: usize> Iterator for Search<'_, N> {
    type Item = Neighbour;

    #[inline]
    fn next(&mut self) -> Option<Neighbour> {
        loop {
            let id = usize::from(self.next);
            if let Some(entry) = self.index.entries.get(id) {
                self.next = entry.next;
                let (dx, dz) = (i32::from(entry.x) - self.from.0, i32::from(entry.z) - self.from.1);
                return Some(Neighbour { id, dx, dz });
            }
            while self.waiting == 0 {
                if self.next_row > self.last_row {
                    return None;
                }
                let row = self.index.occupied[self.next_row % SIDE];
                self.waiting = (row >> self.first_column) & self.column_mask;
                self.tile = self.next_row * SIDE + self.first_column;
                self.next_row += 1;
            }
            while self.waiting & 1 == 0 {
                self.waiting >>= 1;
                self.tile += 1;
            }
            self.waiting -= 1;
            self.next = self.index.first[self.tile % (SIDE * SIDE)];
        }
    }
}
