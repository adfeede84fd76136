//! Flat pictures that are turned or scaled, and those with eight bits a channel.

use super::loading::{CLAMPED, DRAW_TILE, LOAD_TILE, TileShape};
use super::{DrawList, InUse, RdpSetting};
use crate::command::{Command, Image, Tile, opcode};
use crate::geometry::reference::flat_edges;
use crate::geometry::{round, to_fixed};
use crate::{Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH, TEXTURE_MEMORY_BYTES, TextureFormat, Wrap};

type Point = [f32; 2];

/// Shapes are cut this far outside the screen, which keeps their edges within the RDP's range.
const GUARD: f32 = 64.0;
/// Four corners, and one more for each side that cuts.
const MOST_CORNERS: usize = 8;

/// Which texel lies under each point of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TexelMap {
    /// A point of the screen, in pixels.
    pub point: [f32; 2],
    /// The texture's coordinates there, in texels.
    pub texel: [f32; 2],
    /// How they change with each pixel across.
    pub across: [f32; 2],
    /// How they change with each pixel down.
    pub down: [f32; 2],
}

impl DrawList<'_> {
    /// Loads a whole texture of four bytes a texel, as [`DrawList::load_part`] does others. Its `width` is a
    /// multiple of 4.
    ///
    /// # Panics
    /// If it has more than 1,024 texels.
    pub fn load_true_color(&mut self, offset: u32, width: u16, height: u16) {
        /// Turns the size field of `Rgba16` into that of 32 bits.
        const WIDER: u64 = 1 << 51;
        const FORMAT: TextureFormat = TextureFormat::Rgba16;
        assert!(u32::from(width) * u32::from(height) <= TEXTURE_MEMORY_BYTES / 4);
        self.use_palette(FORMAT);
        let area = Rectangle::new(0, 0, width as i16, height as i16);
        let shape = TileShape::new(offset, area, [Wrap::Clamp; 2]).in_true_color();
        if core::mem::replace(&mut self.shape, shape) == shape {
            return;
        }
        let image =
            Image { address: self.encoder.target.assets.offset(offset), width, format: FORMAT };
        // Each half of texture memory takes two of a texel's four bytes.
        let tile = Tile { format: FORMAT, row_bytes: 2 * width, start: 0, wrap: CLAMPED };
        self.burst(|burst| {
            for (setting, disturbs, command) in [
                (RdpSetting::TextureImage, InUse::PIPE, Command::SetTextureImage(image)),
                (RdpSetting::LoadTile, InUse::empty(), Command::SetTile(LOAD_TILE, tile)),
                (RdpSetting::DrawTile, InUse::TILE, Command::SetTile(DRAW_TILE, tile)),
            ] {
                burst.change(setting, disturbs, command.encode() | WIDER);
            }
            let (size, load) =
                (Command::SetTileSize(DRAW_TILE, area), Command::LoadTile(LOAD_TILE, area));
            burst.set(RdpSetting::DrawTileSize, InUse::TILE, size.encode());
            burst.change(RdpSetting::Load, InUse::TEXTURE_MEMORY, load.encode());
        });
    }

    /// Draws a convex shape with the loaded texture, in the current [`Material::flat`](crate::Material::flat)
    /// material. Its corners are in pixels, in order round it. A pixel is drawn if its top left corner is inside.
    pub fn textured_quadrilateral(&mut self, corners: [[f32; 2]; 4], map: &TexelMap) {
        let (mut points, mut count) = ([corners[0]; MOST_CORNERS], corners.len());
        points[..count].copy_from_slice(&corners);
        for (axis, size) in [SCREEN_WIDTH, SCREEN_HEIGHT].into_iter().enumerate() {
            count = cut(&mut points, count, |point| point[axis] + GUARD);
            count = cut(&mut points, count, |point| f32::from(size) + GUARD - point[axis]);
        }
        let quarters = |index: usize| points[index].map(|it| round(it * 4.0));
        for next in 2..count {
            self.flat_triangle([quarters(0), quarters(next - 1), quarters(next)], map);
        }
    }

    fn flat_triangle(&mut self, corners: [[i32; 2]; 3], map: &TexelMap) {
        const TEXTURED: u16 = (opcode::TRIANGLE as u16 | 2) << 8;
        /// 32nds of a texel, with 16 bits of fraction.
        const FRACTION: u32 = 5 + 16;
        let Some(edges) = flat_edges(TEXTURED, corners) else { return };
        // The RDP starts where the long edge meets the whole row above the top, and follows that edge.
        let pixels = |fixed: u64| fixed as i32 as f32 * (1.0 / 65536.0);
        let (x, slope) = (pixels(edges[2] >> 32), pixels(edges[2]));
        let (x, y) = (x - map.point[0], f32::from(edges[0] as i16 >> 2) - map.point[1]);
        let mut words = [0; 12];
        words[..4].copy_from_slice(&edges);
        for (axis, shift) in [(0, 48), (1, 32)] {
            let (across, down) = (map.across[axis], map.down[axis]);
            let start = map.texel[axis] + x * across + y * down;
            for (word, value) in [(4, start), (5, across), (8, down + slope * across), (9, down)] {
                // Only a value's place within 2,048 texels counts, and a steep edge can carry it further.
                let value = value - 2048.0 * round(value * (1.0 / 2048.0)) as f32;
                let value = to_fixed(value, FRACTION);
                words[word] |= u64::from((value >> 16) as u16) << shift;
                words[word + 2] |= u64::from(value as u16) << shift;
            }
        }
        self.encoder.pass_through(&words);
        self.in_use = InUse::all();
    }
}

/// Keeps the part of a shape where `inside` is not negative, and gives how many corners that has.
#[inline(always)]
fn cut(points: &mut [Point; MOST_CORNERS], count: usize, inside: impl Fn(Point) -> f32) -> usize {
    if points[..count].iter().all(|&point| inside(point) >= 0.0) {
        return count;
    }
    let (before, mut kept) = (*points, 0);
    let mut keep = |point| {
        if kept < MOST_CORNERS {
            (points[kept], kept) = (point, kept + 1);
        }
    };
    for index in 0..count {
        let (here, next) = (before[index], before[(index + 1) % count]);
        let is_inside = inside(here) >= 0.0;
        if is_inside {
            keep(here);
        }
        if is_inside != (inside(next) >= 0.0) {
            // Always from the inner end, so that two shapes which share an edge still do.
            let (from, to) = if is_inside { (here, next) } else { (next, here) };
            let part = inside(from) / (inside(from) - inside(to));
            keep([0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * part));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use crate::command::{Combiner, Modes, opcode};
    use crate::{DrawList, Material, Target, Texture, TextureFormat};

    #[test]
    fn a_picture_is_looked_up_in_its_palette_only_if_it_has_one() {
        let mut memory = [0; 256];
        let mut list = DrawList::new(&mut memory, Target::HOST);
        list.set_material(&Material::flat(Combiner::TEXTURE_PRIMITIVE));
        for (offset, format) in [(0, TextureFormat::Ci4), (8192, TextureFormat::I4)] {
            let picture = Texture { offset, width: 64, height: 128, format };
            list.picture(&picture, picture.bounds(), 0, 0);
        }
        let (mut has_palette, mut draws) = (false, [0; 2]);
        for &word in list.finish().words() {
            match (word >> 56) as u8 {
                opcode::SET_MODES => has_palette = word & Modes::PALETTE.bits() != 0,
                opcode::TEXTURE_RECTANGLE => draws[usize::from(has_palette)] += 1,
                _ => {}
            }
        }
        assert_eq!(draws, [1, 2], "a palette leaves room for half of the rows");
    }
}
