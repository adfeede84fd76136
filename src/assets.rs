//! The compiled assets folder: one block of bytes, and a module of constants for each kind of asset.
//!
//! Textures and meshes are offsets into [`BLOB`], so a draw list is the same on host and console.

/// The RSP and the RDP read the blob by DMA, and the data cache is written back in 16-byte lines.
#[repr(C, align(16))]
struct Aligned<Bytes: ?Sized>(Bytes);

static ALIGNED: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!(env!("OUT_DIR"), "/assets.bin")));

/// Every texture, palette and mesh.
pub static BLOB: &[u8] = &ALIGNED.0;

include!(concat!(env!("OUT_DIR"), "/assets.rs"));
