//! The RSP program that mixes blocks, and how to start it.
//!
//! Load [`CODE`] and [`DATA`] at the start of IMEM and DMEM, store a [`task`], and start the RSP at
//! address 0. It halts when the last block is in RAM. It writes only where the headers say, and leaves
//! the RDP alone.
//!
//! In RAM a block is a [`header`] and then room for [`VOICES`] segments, as
//! [`Segment::encode`](crate::Segment::encode) gives them. Every address is a multiple of 8.

use crate::layout::{self, ROW, VOICES};

#[repr(C, align(8))]
struct Aligned<Bytes: ?Sized>(Bytes);

static ALIGNED_CODE: &Aligned<[u8]> =
    &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/code.bin")));
static ALIGNED_DATA: &Aligned<[u8]> =
    &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/data.bin")));

/// The program, aligned for DMA.
pub static CODE: &[u8] = &ALIGNED_CODE.0;
/// Its constants, aligned for DMA.
pub static DATA: &[u8] = &ALIGNED_DATA.0;
/// Where in DMEM a task goes.
pub const TASK_OFFSET: usize = layout::TASK;
pub use layout::USED_DATA_BYTES;

/// A header and its segments.
pub type EncodedBlock = [[u64; 2]; 1 + VOICES];

/// The start of a block of so many voices: where its 512 bytes of samples go, and where the next block is.
///
/// # Panics
/// If there are more than [`VOICES`].
#[inline]
pub const fn header(output: u32, next: u32, voices: usize) -> [u64; 2] {
    assert!(voices <= VOICES, "too many voices");
    [(output as u64) << 32 | next as u64, ((voices * ROW) as u64) << 32]
}

/// How many voices the block with this header has.
pub const fn voices(header: [u64; 2]) -> usize {
    (header[1] >> 32) as usize / ROW
}

/// A run over one or more blocks.
///
/// # Panics
/// If there are none.
#[inline]
pub const fn task(first_block: u32, blocks: usize) -> [u32; 2] {
    assert!(blocks > 0, "nothing to mix");
    [first_block, blocks as u32]
}
