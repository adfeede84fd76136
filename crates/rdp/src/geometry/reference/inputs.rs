//! What a draw reads: its mesh, and what earlier commands have set.

use crate::geometry::layout::*;
use crate::geometry::matrix::Vector;
use crate::geometry::state::{LaneRow, ViewRows};

/// Where a mesh is stored.
#[derive(Clone, Copy)]
pub enum MeshBytes<'memory> {
    Assets(&'memory [u8]),
    List(&'memory [u64]),
}

impl MeshBytes<'_> {
    pub fn byte(self, offset: usize) -> u8 {
        match self {
            Self::Assets(bytes) => bytes[offset],
            Self::List(words) => words[offset / 8].to_be_bytes()[offset % 8],
        }
    }

    pub fn lane(self, row: usize, lane: usize) -> i16 {
        i16::from_be_bytes([self.byte(row + 2 * lane), self.byte(row + 2 * lane + 1)])
    }
}

/// What a batch's header says of its sizes.
pub struct Header {
    pub blocks: usize,
    pub group_bytes: usize,
    pub is_last: bool,
}

impl Header {
    pub fn at(source: MeshBytes, batch: usize) -> Self {
        let counts = source.lane(batch, BATCH_COUNTS) as u16 as usize;
        let blocks = (counts % BATCH_LAST / ROW).div_ceil(LANES);
        let group_bytes = source.lane(batch, BATCH_BYTES) as usize - blocks * BLOCK_BYTES;
        Self { blocks, group_bytes, is_last: counts >= BATCH_LAST }
    }
}

/// Where a vertex is, and the way that it faces.
#[derive(Clone, Copy)]
pub struct SurfacePoint {
    pub position: [i16; 3],
    pub normal: Vector,
}

impl SurfacePoint {
    /// The vertex in `lane` of the block at `block`.
    pub fn read(source: MeshBytes, block: usize, lane: usize) -> Self {
        let field = |row: usize| source.lane(block + row, lane);
        let normal = [0, 1, 2].map(|axis| field(BLOCK_NORMAL) << (axis * NORMAL_BITS));
        let position = [BLOCK_X, BLOCK_Y, BLOCK_Z].map(field);
        Self { position, normal: Vector::from(normal) * (1.0 / 32768.0) }
    }
}

/// What commands have set.
#[derive(Default)]
pub struct DrawState {
    pub view: ViewRows,
    pub mode: LaneRow,
    /// Ambient red, green, blue and alpha, then the directional light's.
    pub light: [u8; 8],
    pub fog: bool,
}
