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
struct TileEntry {
    x: i16,
    z: i16,
    next: u16,
    tile: u16,
}

/// Where the tiles lie on the ground. Indexes of every size share its code.
#[derive(Clone, Copy)]
struct Tiling {
    west: i32,
    north: i32,
    /// 2³² / the tile's side, rounded up: a multiply takes 8 cycles where a divide takes 37.
    reciprocal: u32,
    /// The length of a whole row of tiles.
    extent: u32,
}

/// Some tiles: the first and last of their columns and rows.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct TileSpan {
    first_column: u8,
    last_column: u8,
    first_row: u8,
    last_row: u8,
}

impl Tiling {
    const fn new(west: i32, north: i32, tile_size: i32) -> Self {
        let tile_size = tile_size as u32;
        Self { west, north, reciprocal: u32::MAX / tile_size + 1, extent: SIDE as u32 * tile_size }
    }

    /// How many whole tiles fit in `length`, held to the index's side.
    #[inline(always)]
    fn tiles_in(&self, length: i32) -> usize {
        // A negative length comes out as too long, so one test serves both ends.
        if (length as u32) < self.extent {
            return ((u64::from(length as u32) * u64::from(self.reciprocal)) >> 32) as usize;
        }
        core::hint::cold_path();
        if length < 0 { 0 } else { SIDE - 1 }
    }

    #[inline(always)]
    fn tile_at(&self, x: i32, z: i32) -> usize {
        self.tiles_in(z - self.north) * SIDE + self.tiles_in(x - self.west)
    }

    /// The tiles from one corner to the other, both included.
    #[inline(never)]
    fn block(&self, west: i32, north: i32, east: i32, south: i32) -> TileSpan {
        TileSpan {
            first_column: self.tiles_in(west - self.west) as u8,
            last_column: self.tiles_in(east - self.west) as u8,
            first_row: self.tiles_in(north - self.north) as u8,
            last_row: self.tiles_in(south - self.north) as u8,
        }
    }
}

/// Where each of up to `N` things stands. A thing's id is its place in its own pool.
#[derive(Clone)]
#[repr(C, align(16))]
pub struct TileIndex<const N: usize> {
    entries: [TileEntry; N],
    tiling: Tiling,
    /// One more than the highest id that has been placed.
    count: usize,
    occupied: [u64; SIDE],
    first: [u16; SIDE * SIDE],
}

impl<const N: usize> TileIndex<N> {
    pub const fn new() -> Self {
        Self {
            tiling: Tiling::new(0, 0, TILE_SIZE),
            count: 0,
            occupied: [0; SIDE],
            entries: [TileEntry { x: 0, z: 0, next: NONE, tile: NONE }; N],
            first: [NONE; SIDE * SIDE],
        }
    }

    /// Empties the index, and lays tiles of `tile_size` from the north-west corner of `ground`.
    pub fn reset(&mut self, ground: Rect, tile_size: i32) {
        self.count = 0;
        self.occupied.fill(0);
        self.first.fill(NONE);
        self.entries.iter_mut().for_each(|entry| entry.tile = NONE);
        self.tiling = Tiling::new(ground.west, ground.north, tile_size);
    }

    /// Adds a thing or moves it. It changes container only if it has crossed a tile's edge.
    #[inline]
    pub fn place(&mut self, id: usize, position: Point) {
        let (x, z) = position.units();
        let tile = self.tiling.tile_at(x, z);
        let entry = &mut self.entries[id];
        (entry.x, entry.z) = (x as i16, z as i16);
        if usize::from(entry.tile) != tile {
            self.relink(id, tile);
        }
    }

    #[inline(never)]
    fn relink(&mut self, id: usize, tile: usize) {
        self.remove(id);
        self.count = self.count.max(id + 1);
        self.entries[id].next = self.first[tile];
        self.entries[id].tile = tile as u16;
        self.first[tile] = id as u16;
        self.occupied[tile / SIDE] |= 1 << (tile % SIDE);
    }

    /// Takes a thing out, if it is in.
    #[inline(never)]
    pub fn remove(&mut self, id: usize) {
        let TileEntry { next, tile, .. } = self.entries[id];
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

    /// Where a thing was last placed, to the whole unit.
    pub fn position_of(&self, id: usize) -> Point {
        Point::from_units(self.entries[id].x.into(), self.entries[id].z.into())
    }

    /// The ids of all that are in it, with their places. This reads no tile, and so is the quickest way to all.
    #[inline(always)]
    pub fn all(&self) -> impl Iterator<Item = (usize, Point)> {
        let placed =
            self.entries.iter().take(self.count).enumerate().filter(|it| it.1.tile != NONE);
        placed.map(|(id, entry)| (id, Point::from_units(entry.x.into(), entry.z.into())))
    }

    /// Everything in the rings of tiles around `centre`, near or not, for the caller to put to a
    /// distance test. Of the `ceil(range / tile size)` rings, it leaves out an outermost row or
    /// column that the range does not reach.
    #[inline]
    pub fn around(&self, centre: Point, range: i32) -> Search<'_, N> {
        let (x, z) = centre.units();
        Search::new(self, self.tiling.block(x - range, z - range, x + range, z + range), (x, z))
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
        self.offsets_in(rect).map(|near| near.id)
    }

    /// The same, as seen from its north-west corner.
    #[inline]
    pub fn offsets_in(&self, rect: Rect) -> impl Iterator<Item = Neighbour> {
        let Rect { west, north, east, south } = rect;
        let (width, depth) = ((east - west).max(0), (south - north).max(0));
        let block = self.tiling.block(west, north, west + width, north + depth);
        Search::new(self, block, (west, north))
            .filter(move |near| (near.dx as u32) < width as u32 && (near.dz as u32) < depth as u32)
    }
}

impl<const N: usize> Default for TileIndex<N> {
    fn default() -> Self {
        Self::new()
    }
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
    fn new(index: &'a TileIndex<N>, block: TileSpan, from: (i32, i32)) -> Self {
        let (first_column, last_column) =
            (block.first_column.into(), usize::from(block.last_column));
        let (next_row, last_row) = (block.first_row.into(), block.last_row.into());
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
