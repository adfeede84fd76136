//! Meshes: their handles, and the batches that they are stored as.

use super::layout::*;
use super::state::{LaneRow, pack};
use crate::Color;

/// Names a mesh among the assets, or one stored in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mesh(pub(super) u32);

impl Mesh {
    /// The mesh that starts `offset` bytes into the assets: a multiple of 8, below 16 MiB.
    /// If none does, drawing it shows nonsense or ends in the fault screen, but harms no memory.
    pub const fn at(offset: u32) -> Self {
        assert!(offset.is_multiple_of(8) && offset < 1 << 24, "a mesh cannot lie at this offset");
        Self((COMMAND_DRAW as u32) << 24 | offset)
    }
}

/// A corner of triangles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vertex {
    /// Where it is.
    pub position: [i16; 3],
    /// Its unit normal times 127. Unlit meshes need none.
    pub normal: [i8; 3],
    /// Its colour and alpha.
    pub color: Color,
    /// Its place in the texture, in 32nds of a texel. A triangle spans less than 1,024 texels.
    pub texel: [i16; 2],
}

/// As much of a mesh as the RSP holds at once.
#[derive(Clone, Copy, Debug)]
pub struct Batch<'mesh> {
    pub(super) vertices: &'mesh [Vertex],
    triangles: &'mesh [[u8; 3]],
}

impl<'mesh> Batch<'mesh> {
    /// The most vertices in a batch.
    pub const MOST_VERTICES: usize = BATCH_MOST_VERTICES;
    /// The most triangles in a batch.
    pub const MOST_TRIANGLES: usize = BATCH_MOST_TRIANGLES;
    /// The RSP takes vertices and triangles this many at a time, so fewer cost as much.
    pub const STEP: usize = LANES;

    /// `None` if there are no triangles, there is too much, or a corner names no vertex.
    #[inline(always)]
    pub fn new(vertices: &'mesh [Vertex], triangles: &'mesh [[u8; 3]]) -> Option<Self> {
        let fits = vertices.len() <= Self::MOST_VERTICES
            && (1..=Self::MOST_TRIANGLES).contains(&triangles.len())
            && triangles.as_flattened().iter().all(|&corner| usize::from(corner) < vertices.len());
        fits.then_some(Self { vertices, triangles })
    }

    /// How many 64-bit words it is stored in.
    #[inline(always)]
    pub fn words(&self) -> usize {
        (ROW + self.vertex_bytes() + self.triangle_bytes()) / 8
    }

    /// Stores it in `words`, which is [`Batch::words`] long. Among the assets they are big-endian.
    /// A mesh is its batches one after another, and only the final one is `last`.
    #[inline(always)]
    pub fn write(&self, last: bool, words: &mut [u64]) {
        let (header, rest) = words.split_at_mut(ROW / 8);
        let (blocks, groups) = rest.split_at_mut(self.vertex_bytes() / 8);
        header.copy_from_slice(&pack(&self.header(last)));
        let blocks = blocks.as_chunks_mut().0;
        for (block, vertices) in blocks.iter_mut().zip(self.vertices.chunks(LANES)) {
            write_block(vertices, block);
        }
        // Spare lanes name the first vertex three times, and so have no area.
        let groups = groups.as_chunks_mut().0;
        for (group, triangles) in groups.iter_mut().zip(self.triangles.chunks(LANES)) {
            let (mut firsts, mut seconds, mut thirds, mut shift) = (0, 0, 0, 64);
            for &[first, second, third] in triangles {
                shift -= 8;
                firsts |= u64::from(first) << shift;
                seconds |= u64::from(second) << shift;
                thirds |= u64::from(third) << shift;
            }
            *group = [firsts, seconds, thirds];
        }
    }

    pub(super) fn vertex_bytes(&self) -> usize {
        self.vertices.len().div_ceil(LANES) * BLOCK_BYTES
    }

    fn triangle_bytes(&self) -> usize {
        self.triangles.len().div_ceil(LANES) * GROUP_BYTES
    }

    #[inline(always)]
    fn header(&self, last: bool) -> LaneRow {
        let mut header = LaneRow::default();
        for axis in 0..3 {
            let (least, most) = self.vertices.iter().fold((i32::MAX, i32::MIN), |range, vertex| {
                let value = i32::from(vertex.position[axis]);
                (range.0.min(value), range.1.max(value))
            });
            let centre = (least + most) >> 1;
            header[axis] = centre as i16;
            header[BATCH_EXTENT + axis] = (most - centre).min(i16::MAX.into()) as i16;
        }
        let (vertices, odd) = (self.vertices.len(), self.triangles.len() % LANES);
        let few = if odd <= SMALL_GROUP_TRIANGLES { 2 * odd } else { 0 };
        header[BATCH_BYTES] = (self.vertex_bytes() + self.triangle_bytes()) as i16;
        header[BATCH_COUNTS] = (vertices * ROW + few + usize::from(last) * BATCH_LAST) as i16;
        header
    }
}

/// Words are gathered in variables, as this also runs on the console for meshes made each frame.
#[inline(always)]
fn write_block(vertices: &[Vertex], block: &mut [u64; BLOCK_BYTES / 8]) {
    let (mut reds, mut greens, mut blues, mut alphas, mut byte_shift) = (0, 0, 0, 0, 64);
    let (lower, upper) = vertices.split_at(vertices.len().min(LANES / 2));
    for (half, vertices) in [lower, upper].into_iter().enumerate() {
        let (mut xs, mut ys, mut zs, mut ss, mut ts, mut normals, mut shift) =
            (0, 0, 0, 0, 0, 0, 64);
        for Vertex { position: [x, y, z], normal, color, texel: [s, t] } in vertices {
            (byte_shift, shift) = (byte_shift - 8, shift - 16);
            reds |= u64::from(color.red) << byte_shift;
            greens |= u64::from(color.green) << byte_shift;
            blues |= u64::from(color.blue) << byte_shift;
            alphas |= u64::from(color.alpha) << byte_shift;
            xs |= u64::from(*x as u16) << shift;
            ys |= u64::from(*y as u16) << shift;
            zs |= u64::from(*z as u16) << shift;
            ss |= u64::from(*s as u16) << shift;
            ts |= u64::from(*t as u16) << shift;
            if normal[0] | normal[1] | normal[2] != 0 {
                normals |= u64::from(pack_normal(*normal) as u16) << shift;
            }
        }
        block[BLOCK_X / 8 + half] = xs;
        block[BLOCK_Y / 8 + half] = ys;
        block[BLOCK_Z / 8 + half] = zs;
        block[BLOCK_S / 8 + half] = ss;
        block[BLOCK_T / 8 + half] = ts;
        block[BLOCK_NORMAL / 8 + half] = normals;
    }
    block[BLOCK_RED / 8] = reds;
    block[BLOCK_GREEN / 8] = greens;
    block[BLOCK_BLUE / 8] = blues;
    block[BLOCK_ALPHA / 8] = alphas;
}

/// The RSP reads each part with the later ones still in its low bits, so they are rounded last
/// to first, each allowing for what lies below it.
#[inline(never)]
fn pack_normal(normal: [i8; 3]) -> i16 {
    let (mut packed, mut step) = (0, 2 * NORMAL_BITS);
    for part in normal.into_iter().rev() {
        let wanted = i32::from(part) * (i32::from(i16::MAX) / 127);
        let below = i32::from(packed as u16 >> NORMAL_BITS);
        let most = i32::from(i16::MAX) >> step;
        let steps = ((wanted - below + (1 << (step - 1))) >> step).clamp(!most, most);
        packed = (steps << step | below) as i16;
        step = 16 - NORMAL_BITS;
    }
    packed
}
