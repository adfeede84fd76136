//! Triangle set-up: three corners become the edges and gradients of an RDP command.

use super::vertex::{Corner, Unprojected};
use crate::geometry::layout::*;
use crate::geometry::number::to_fixed;

const HAS_TEXTURE: u16 = 0x200;
const HAS_DEPTH: u16 = 0x100;

/// Twice the area in quarter pixels squared; positive if the corners run clockwise on the screen.
pub fn area([first, second, third]: [&Corner; 3]) -> i32 {
    (second.x - first.x) * (third.y - first.y) - (third.x - first.x) * (second.y - first.y)
}

pub fn from_the_top(mut corners: [&Corner; 3]) -> [&Corner; 3] {
    for (upper, lower) in [(0, 1), (1, 2), (0, 1)] {
        if corners[lower].y < corners[upper].y {
            corners.swap(upper, lower);
        }
    }
    corners
}

/// Rounding can lay a sliver's long edge right on its middle corner, which leaves it no area.
pub fn rounds_to_a_line([top, middle, bottom]: [&Corner; 3]) -> bool {
    i64::from(slope_from_top(top, bottom)) * i64::from(middle.y - top.y)
        == i64::from(middle.x - top.x) << 16
}

/// The RDP steps by quarter rows and ignores a slope's last three bits. Without them, an edge
/// has the same pixels whichever of a triangle's three it is.
fn slope(from: &Corner, to: &Corner) -> i32 {
    (((to.x - from.x) << 16) / (to.y - from.y).max(1)) & !7
}

fn slope_from_top(top: &Corner, to: &Corner) -> i32 {
    slope(top, to).clamp(-(STEEPEST as i32) << 16, (STEEPEST as i32) << 16)
}

/// Writes the command for a triangle that has an area, given its corners from the top.
pub fn write(opcode: u16, corners: [&Corner; 3], words: &mut [u64]) {
    let (edges, words) = words.split_at_mut(EDGE_BYTES / 8);
    write_edges(opcode, corners, edges);

    let shape = TriangleEdges::new(corners);
    let (shade, mut words) = words.split_at_mut(SHADE_BYTES / 8);
    let channel = |channel: usize| corners.map(|corner| corner.unprojected.shade[channel]);
    write_gradients(&[0, 1, 2, 3].map(|index| shape.gradients(channel(index))), shade);

    if opcode & HAS_TEXTURE != 0 {
        // The RDP divides S and T by W at each pixel. Only the ratios of the three Ws matter, so
        // they are made as large as they can be.
        let nearest = corners.iter().map(|corner| corner.unprojected.w).fold(f32::MAX, f32::min);
        let weight = |corner: &Corner| nearest.max(1.0) / corner.unprojected.w.max(1.0);
        let w = corners.map(|corner| weight(corner) * DEPTH_RANGE as f32);
        let texel = |axis: usize| {
            [0, 1, 2].map(|index| corners[index].unprojected.texel[axis] * w[index] / 32768.0)
        };
        let texture;
        (texture, words) = words.split_at_mut(TEXTURE_BYTES / 8);
        write_gradients(&[texel(0), texel(1), w].map(|values| shape.gradients(values)), texture);
    }
    if opcode & HAS_DEPTH != 0 {
        let depth = shape.gradients(corners.map(|corner| corner.depth as f32));
        words[0] = pair(depth.start, depth.across);
        words[1] = pair(depth.along_edge, depth.down);
    }
}

/// The start of the command for a triangle whose corners are in quarter pixels, if it has an area.
pub fn flat_edges(opcode: u16, corners: [[i32; 2]; 3]) -> Option<[u64; 4]> {
    let unprojected = Unprojected { x: 0.0, y: 0.0, w: 0.0, shade: [0.0; 4], texel: [0.0; 2] };
    let corners =
        corners.map(|[x, y]| Corner { unprojected, x, y, depth: 0, needs_clipping: false });
    let corners = from_the_top(corners.each_ref());
    (area(corners) != 0 && !rounds_to_a_line(corners)).then(|| {
        let mut words = [0; 4];
        write_edges(opcode, corners, &mut words);
        words
    })
}

fn write_edges(opcode: u16, corners: [&Corner; 3], words: &mut [u64]) {
    let [top, middle, bottom] = corners;
    // The two edges from the top start at the whole row above it.
    let from_top = |to: &Corner| {
        let slope = slope_from_top(top, to);
        pair((top.x << 14) - slope / 4 * (top.y & 3), slope)
    };
    let side = if area(corners) > 0 { LONG_EDGE_ON_LEFT as u16 } else { 0 };
    let row = |corner: &Corner| corner.y as u16;
    words[0] = join([opcode | side, row(bottom), row(middle), row(top)]);
    words[1] = pair(middle.x << 14, slope(middle, bottom));
    words[2] = from_top(bottom);
    words[3] = from_top(middle);
}

/// How one attribute varies over a triangle, in 16.16.
struct Gradients {
    /// Its value where the long edge meets the first whole row.
    start: i32,
    across: i32,
    along_edge: i32,
    down: i32,
}

/// A triangle's edges from its top corner, in pixels.
struct TriangleEdges {
    long: [f32; 2],
    upper: [f32; 2],
    inverse_area: f32,
    inverse_height: f32,
    /// How far the top corner lies below a whole row.
    overhang: f32,
}

impl TriangleEdges {
    fn new(corners: [&Corner; 3]) -> Self {
        let [top, middle, bottom] = corners;
        let edge = |to: &Corner| [to.x - top.x, to.y - top.y].map(|length| length as f32 / 4.0);
        Self {
            long: edge(bottom),
            upper: edge(middle),
            inverse_area: 16.0 / area(corners) as f32,
            inverse_height: 1.0 / edge(bottom)[1],
            overhang: (top.y & 3) as f32 / 4.0,
        }
    }

    fn gradients(&self, [top, middle, bottom]: [f32; 3]) -> Gradients {
        let (long, upper) = (bottom - top, middle - top);
        let across = (upper * self.long[1] - long * self.upper[1]) * self.inverse_area;
        let down = (long * self.upper[0] - upper * self.long[0]) * self.inverse_area;
        let along_edge = long * self.inverse_height;
        Gradients {
            start: to_fixed(top - along_edge * self.overhang, 16),
            across: to_fixed(across, 16),
            along_edge: to_fixed(along_edge, 16),
            down: to_fixed(down, 16),
        }
    }
}

/// Writes up to four attributes side by side, whole parts and fractions in words of their own.
fn write_gradients(attributes: &[Gradients], words: &mut [u64]) {
    words.fill(0);
    for (lane, gradients) in attributes.iter().enumerate() {
        let Gradients { start, across, along_edge, down } = *gradients;
        for (word, value) in [(0, start), (1, across), (4, along_edge), (5, down)] {
            words[word] |= u64::from((value >> 16) as u16) << (48 - 16 * lane);
            words[word + 2] |= u64::from(value as u16) << (48 - 16 * lane);
        }
    }
}

fn pair(first: i32, second: i32) -> u64 {
    u64::from(first as u32) << 32 | u64::from(second as u32)
}

fn join(parts: [u16; 4]) -> u64 {
    parts.into_iter().fold(0, |word, part| word << 16 | u64::from(part))
}
