//! Turns materials into what the RDP can draw, with textures that fit in its memory.

use super::scene::*;
use crate::Asset;
use crate::picture::{self, Alpha, Fitted, Image};
use glam::{Vec2, Vec4};
use rdp::{Blend, Wrap};

/// How far colours at the corners may stray from a texture and still stand in for it.
const SLACK: f32 = 6.0 / 255.0;
/// The most texels that are compared to find that out.
const MOST_COMPARED: u32 = 300_000;

/// How faces are drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct Surface {
    /// Its `image` is among [`Textures::fitted`].
    pub texture: Option<TextureUse>,
    pub blend: Blend,
    pub is_two_sided: bool,
    pub is_lit: bool,
}

#[derive(Default)]
pub struct Textures {
    pub fitted: Vec<Fitted>,
    /// What each was made from: the image, the use of its alpha, and the sides along which it repeats.
    origins: Vec<(usize, AlphaUse, [bool; 2])>,
}

impl Textures {
    /// The surface for a material and all its faces, whose colours it may change.
    pub fn surface(
        &mut self,
        scene: &Scene,
        material: Material,
        faces: &mut [&mut Face],
        asset: &mut Asset,
    ) -> Surface {
        let Material { mut texture, alpha, is_two_sided, is_lit } = material;
        if let Some(used) = texture {
            let (name, image) = &scene.images[used.image];
            if move_into_corners(image, used.wrap, faces) {
                asset.fact("texture", format_args!("{name} becomes colours at the corners"));
                texture = None;
            }
        }
        for corner in faces.iter_mut().flat_map(|face| &mut face.corners) {
            corner.color.w = used_alpha(corner.color.w, alpha, texture.is_some());
        }
        let texture = texture.map(|used| self.fit(scene, used, alpha, faces, asset));
        let of_texture = texture.map_or(Alpha::Opaque, |used| self.fitted[used.image].alpha);
        let is_solid =
            faces.iter().flat_map(|face| &face.corners).all(|corner| corner.color.w > 0.998);
        let blend = match (alpha, of_texture) {
            (_, Alpha::Opaque) if is_solid => Blend::Opaque,
            (_, Alpha::Cutout) if is_solid => Blend::Cutout,
            (AlphaUse::Cutoff(_), _) => Blend::Cutout,
            _ => Blend::Translucent,
        };
        Surface { texture, blend, is_two_sided, is_lit }
    }

    fn fit(
        &mut self,
        scene: &Scene,
        used: TextureUse,
        alpha: AlphaUse,
        faces: &[&mut Face],
        asset: &mut Asset,
    ) -> TextureUse {
        // Repeating needs a power of two, and would bleed one edge into the other.
        let wrap = [0, 1].map(|axis| {
            let mut places = faces.iter().flat_map(|face| &face.corners).map(|at| at.texture[axis]);
            if places.all(|place| (-0.002..=1.002).contains(&place)) {
                Wrap::Clamp
            } else {
                used.wrap[axis]
            }
        });
        let origin = (used.image, alpha, wrap.map(|wrap| wrap != Wrap::Clamp));
        let image = self.origins.iter().position(|each| *each == origin).unwrap_or_else(|| {
            let (name, image) = &scene.images[used.image];
            let mut image = image.clone();
            for pixel in &mut image.pixels {
                pixel[3] =
                    (used_alpha(f32::from(pixel[3]) / 255.0, alpha, false) * 255.0).round() as u8;
            }
            let fitted = picture::fit_texture(&image, origin.2);
            let Fitted { width, height, format, .. } = fitted;
            let (format, bytes) = (format!("{format:?}").to_lowercase(), fitted.bytes.len());
            asset.fact("texture", format_args!("{name}: {width}x{height} {format}, {bytes} bytes"));
            if !fitted.changes.is_empty() {
                asset.warn(format_args!("the texture {name} is {}", fitted.changes.join(", and ")));
            }
            self.fitted.push(fitted);
            self.origins.push(origin);
            self.fitted.len() - 1
        });
        TextureUse { image, wrap, ..used }
    }
}

/// A corner's alpha that is to be multiplied by a texture's is not cut off by itself.
fn used_alpha(alpha: f32, used: AlphaUse, is_multiplied: bool) -> f32 {
    match used {
        AlphaUse::Ignored => 1.0,
        AlphaUse::Cutoff(least) if !is_multiplied => f32::from(alpha >= least),
        AlphaUse::Cutoff(_) | AlphaUse::Blended => alpha,
    }
}

/// Many models take each face's colour from one patch of a large picture. Scaling that down would
/// run the patches together, where colours at the corners lose nothing, and are quicker to draw.
fn move_into_corners(image: &Image, wrap: [Wrap; 2], faces: &mut [&mut Face]) -> bool {
    let size = Vec2::new(image.width as f32, image.height as f32);
    let texel = |place: Vec2| {
        let [x, y] = [0, 1].map(|axis| {
            let within = match wrap[axis] {
                Wrap::Clamp => place[axis],
                Wrap::Repeat => place[axis].rem_euclid(1.0),
                Wrap::Mirror => 1.0 - (place[axis].rem_euclid(2.0) - 1.0).abs(),
            };
            ((within * size[axis]) as usize).min(size[axis] as usize - 1)
        });
        Vec4::from(image.pixels[y * size.x as usize + x].map(f32::from)) / 255.0
    };
    let (mut compared, mut colors) = (0, Vec::new());
    for face in faces.iter() {
        // A little way in, as a corner may lie on a patch's very edge.
        let centre = face.corners.iter().map(|corner| corner.texture).sum::<Vec2>() / 3.0;
        let places @ [a, b, c] = face.corners.map(|corner| corner.texture.lerp(centre, 0.01));
        let at_corners @ [first, second, third] = places.map(texel);
        let longest = [b - a, c - b, a - c]
            .map(|side| (side * size).length())
            .into_iter()
            .fold(1.0, f32::max);
        let steps = longest.ceil() as u32;
        for (along, across) in
            (0..=steps).flat_map(|along| (0..=steps - along).map(move |across| (along, across)))
        {
            let [along, across] = [along, across].map(|step| step as f32 / steps as f32);
            let mixed = first + (second - first) * along + (third - first) * across;
            compared += 1;
            if compared > MOST_COMPARED
                || !texel(a + (b - a) * along + (c - a) * across).abs_diff_eq(mixed, SLACK)
            {
                return false;
            }
        }
        colors.extend(at_corners);
    }
    for (corner, color) in faces.iter_mut().flat_map(|face| &mut face.corners).zip(colors) {
        corner.color *= color;
    }
    true
}
