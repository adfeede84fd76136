//! Draws those of a picture's tiles that are on the screen.

use super::{Look, Picture, Streams, Texels, Tiling};
use crate::game::pixels;
use core::ops::Range;
use rdp::command::{Combiner, Input};
use rdp::geometry::{cosine, sine};
use rdp::{
    Blend, DrawList, Material, Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH, TexelMap, Texture,
    TextureFormat,
};

const SCREEN: [i16; 2] = [SCREEN_WIDTH, SCREEN_HEIGHT];
/// One texel for each pixel.
const UNSCALED: i16 = 1024;
/// Smaller than this, a pixel would span more texels than the RDP can step.
const LEAST_SCALE: f32 = 1.0 / 512.0;

/// The material for a picture. One whose texels are only brightness is a stencil for the tint.
pub fn material(
    format: Option<TextureFormat>,
    is_soft: bool,
    is_filtered: bool,
) -> &'static Material {
    const STENCIL: Combiner = Combiner::new(
        Combiner::just(Input::Primitive),
        Combiner::product(Input::Texture, Input::Primitive),
    );
    const fn both(material: Material) -> [Material; 2] {
        [material.unfiltered(), material]
    }
    static MATERIALS: [[Material; 2]; 3] = [
        both(Material::flat(Combiner::TEXTURE_PRIMITIVE).blend(Blend::Cutout)),
        both(Material::flat(Combiner::TEXTURE_PRIMITIVE)),
        both(Material::flat(STENCIL)),
    ];
    let is_stencil = matches!(format, Some(TextureFormat::I4 | TextureFormat::I8));
    &MATERIALS[if is_stencil { 2 } else { usize::from(is_soft) }][usize::from(is_filtered)]
}

/// Across, and then down. An array's `map` is a call with copies, in a build that is made for size.
#[inline(always)]
fn each_axis<T>(value: impl Fn(usize) -> T) -> [T; 2] {
    [value(0), value(1)]
}

/// A frame of a picture, on its way to the screen.
pub struct Drawing<'a, 'screen> {
    pub list: &'a mut DrawList<'screen>,
    pub streams: &'a mut Streams,
    pub picture: &'a Picture,
    pub look: Look,
}

impl Drawing<'_, '_> {
    pub fn draw(&mut self) {
        let Look { angle, scale, tint, is_sharp, .. } = self.look;
        let is_plain = angle == 0 && scale[0].abs() == 1.0 && scale[1].abs() == 1.0;
        if scale[0].abs() < LEAST_SCALE || scale[1].abs() < LEAST_SCALE {
            return;
        }
        let is_filtered = !is_plain && !is_sharp;
        let is_soft = self.picture.tiling.is_soft || tint.alpha < u8::MAX || is_filtered;
        self.list.set_material(material(self.picture.tiling.format, is_soft, is_filtered));
        self.list.set_primitive_color(tint);
        if is_plain { self.pixel_for_pixel() } else { self.transformed(is_filtered) }
    }

    /// Where its middle is.
    #[inline(always)]
    fn centre(&self, axis: usize) -> f32 {
        let half = f32::from(self.picture.size[axis]) * self.look.scale[axis].abs() / 2.0;
        self.look.place[axis] + if self.look.is_centred { 0.0 } else { half }
    }

    fn pixel_for_pixel(&mut self) {
        let size = each_axis(|axis| i32::from(self.picture.size[axis]));
        let corner = each_axis(|axis| pixels::whole(self.centre(axis) - size[axis] as f32 / 2.0));
        let is_flipped = each_axis(|axis| self.look.scale[axis] < 0.0);
        // From texels to pixels less the corner, and back.
        let flip = |axis: usize, span: Range<i32>| match is_flipped[axis] {
            true => size[axis] - span.end..size[axis] - span.start,
            false => span,
        };
        let seen =
            each_axis(|axis| flip(axis, -corner[axis]..i32::from(SCREEN[axis]) - corner[axis]));
        let border = i16::from(self.picture.tiling.border);
        self.each_tile(seen, |list, texels| {
            let [across, down] = each_axis(|axis| {
                let span = flip(axis, texels[axis].clone());
                let (start, step) = match is_flipped[axis] {
                    true => (border + (span.end - span.start) as i16 - 1, -UNSCALED),
                    false => (border, UNSCALED),
                };
                ((corner[axis] + span.start) as i16, (span.end - span.start) as i16, start, step)
            });
            let area = Rectangle::new(across.0, down.0, across.1, down.1);
            list.textured_rectangle(area, [across.2, down.2], [across.3, down.3]);
        });
    }

    #[inline(never)]
    fn transformed(&mut self, is_filtered: bool) {
        let Look { angle, scale: [wide, high], .. } = self.look;
        let (sine, cosine) = (sine(angle), cosine(angle));
        let half = each_axis(|axis| f32::from(self.picture.size[axis]) / 2.0);
        // The RDP looks at a pixel's corner, where we mean its middle.
        let point = each_axis(|axis| self.centre(axis) - 0.5);
        let (across, down) = ([cosine / wide, sine / high], [-sine / wide, cosine / high]);
        let seen = each_axis(|axis| {
            let [x, y] = each_axis(|axis| f32::from(SCREEN[axis]) / 2.0);
            let middle = half[axis] + (x - point[0]) * across[axis] + (y - point[1]) * down[axis];
            let reach = (x * across[axis]).abs() + (y * down[axis]).abs() + 1.0;
            pixels::whole(middle - reach)..pixels::whole(middle + reach)
        });
        let on_screen = |u: i32, v: i32| {
            let (u, v) = ((u as f32 - half[0]) * wide, (v as f32 - half[1]) * high);
            [point[0] + u * cosine + v * sine, point[1] - u * sine + v * cosine]
        };
        // The filter has a texel's middle at a whole coordinate.
        let first = f32::from(self.picture.tiling.border) - if is_filtered { 0.5 } else { 0.0 };
        self.each_tile(seen, |list, [u, v]| {
            let corners = [
                on_screen(u.start, v.start),
                on_screen(u.end, v.start),
                on_screen(u.end, v.end),
                on_screen(u.start, v.end),
            ];
            let map = TexelMap { point: corners[0], texel: [first; 2], across, down };
            list.textured_quadrilateral(corners, &map);
        });
    }

    /// Loads each tile that has any of the texels `seen`, and hands `draw` those that it has.
    #[inline(always)]
    fn each_tile(
        &mut self,
        seen: [Range<i32>; 2],
        mut draw: impl FnMut(&mut DrawList, [Range<i32>; 2]),
    ) {
        let (size, inner) = (
            each_axis(|axis| i32::from(self.picture.size[axis])),
            each_axis(|axis| i32::from(self.picture.tiling.inner[axis])),
        );
        let tiles_to = |axis: usize, end: i32| (end + inner[axis] - 1) / inner[axis];
        let seen = each_axis(|axis| seen[axis].start.max(0)..seen[axis].end.min(size[axis]));
        if seen[0].is_empty() || seen[1].is_empty() {
            return;
        }
        if self.picture.tiling.border == 0 {
            // A frame is one tile, which spares the divisions.
            self.load(self.look.frame);
            return draw(self.list, [0..size[0], 0..size[1]]);
        }
        let [columns, rows] = each_axis(|axis| tiles_to(axis, size[axis]));
        let tiles = |axis: usize| seen[axis].start / inner[axis]..tiles_to(axis, seen[axis].end);
        let texels =
            |axis: usize, tile: i32| tile * inner[axis]..size[axis].min((tile + 1) * inner[axis]);
        for row in tiles(1) {
            for column in tiles(0) {
                self.load(((self.look.frame as i32 * rows + row) * columns + column) as u32);
                draw(self.list, [texels(0, column), texels(1, row)]);
            }
        }
    }

    fn load(&mut self, tile: u32) {
        let Tiling { stored: [width, height], bytes, format, .. } = self.picture.tiling;
        let offset = match &self.picture.texels {
            Texels::InRam(data) => data.offset() + tile * bytes,
            Texels::Streamed(file, new_cache) => {
                self.streams.tile(file, *new_cache, tile * bytes, bytes)
            }
        };
        match format.map(|format| Texture { offset, width, height, format }) {
            Some(texture) => self.list.load_part(&texture, texture.bounds()),
            None => self.list.load_true_color(offset, width, height),
        }
    }
}
