//! What a draw reads: its mesh, and what earlier commands have set.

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

/// What commands have set.
#[derive(Default)]
pub struct DrawState {
    pub view: ViewRows,
    pub mode: LaneRow,
    /// Ambient red, green, blue and alpha, then the directional light's.
    pub light: [u8; 8],
    pub fog: bool,
}
