//! The materials that every theme shares. Shade alpha is always how much of a thing is there: solid
//! ones fade to the fog colour by it, and see-through ones to nothing.

use rdp::command::{Combiner, Input};
use rdp::{Blend, Color, Depth, DrawList, Material, Texture, Wrap};

use crate::assets::textures;

/// The colour of whatever is about to hurt. Nothing harmless has it.
pub const DANGER: Color = Color::hex(0xFF_20_78);
/// The same on the floor. A mark is this light with a dark edge, so it shows on any floor to any eye.
pub const WARNING: Color = Color::hex(0xFF_78_B0);
/// The colour of outlines and shadows.
pub const INK: Color = Color::hex(0x1C_10_26);

const TINTED: Combiner = {
    let product = Combiner::product(Input::Texture, Input::Shade);
    Combiner::new(product, product)
};

/// A model in its own colours: its painted mesh, and either of its meshes where there is depth.
pub static PAINTED: Material = WITH_DEPTH.depth(Depth::Off);
pub static WITH_DEPTH: Material = Material::new(Combiner::SHADE).blend(Blend::Smooth).fog();
/// Draws nothing, and leaves its depth.
pub static STAND_IN: Material = SEE_THROUGH.depth(Depth::Write);
pub static SILHOUETTE: Material = {
    let flat = Combiner::just(Input::Primitive);
    Material::new(Combiner::new(flat, flat)).depth(Depth::Test)
};
pub static SEE_THROUGH: Material = Material::new(Combiner::SHADE).blend(Blend::Translucent);
/// Plain colour over whatever is there, and plain shade on it.
pub static OVERLAY: Material = Material::new(Combiner::SHADE).depth(Depth::Off).fog();
pub static SHADE: Material = SEE_THROUGH.depth(Depth::Off);

/// Shadows, rings and lanes on the floor.
pub static MARKS: Material = clamped(TINTED, textures::MARKS).blend(Blend::Translucent);
pub static HARD_MARKS: Material = MARKS.blend(Blend::Cutout);
/// Fire and smoke, over everything.
pub static SPARKS: Material = clamped(TINTED, textures::SPARKS).blend(Blend::Translucent);
pub static SHOTS: Material = cutout(textures::SHOTS);
pub static TROOPER_CARDS: Material = cutout(textures::TROOPER);
pub static REFLECTED_CARDS: Material = TROOPER_CARDS.depth(Depth::TestAndWrite);
pub static FLAKE: Material = cutout(textures::FLAKE);
pub static GOAL_MAT: Material = cutout(textures::GOAL_MAT);
pub static OPEN_PLATE: Material = solid(textures::PLATE_OPEN);
pub static SHUT_PLATE: Material = solid(textures::PLATE_SHUT);

pub static MIRROR: Material = solid(textures::MIRROR);
pub static MIRROR_IN_FLOOR: Material = reflected(textures::MIRROR);
/// What lies behind a reflection, and the glass before it.
pub static MIRROR_BACK: Material =
    clamped(Combiner::TEXTURE_SHADE, textures::MIRROR).depth(Depth::Write);
pub static MIRROR_GLASS: Material = clamped(TINTED, textures::MIRROR).blend(Blend::Translucent);

/// Clouds between the environment and the primitive colour.
pub static MIST: Material = {
    let clouds = Combiner::mix(Input::Environment, Input::Primitive, Input::Texture);
    tiled(Combiner::new(clouds, Combiner::just(Input::Shade)), textures::MIST)
};

pub const fn solid(texture: Texture) -> Material {
    clamped(Combiner::TEXTURE_SHADE, texture).blend(Blend::Smooth).fog()
}

pub const fn ground(texture: Texture) -> Material {
    tiled(Combiner::TEXTURE_SHADE, texture)
}

/// A wall as a polished floor shows it.
pub const fn reflected(texture: Texture) -> Material {
    clamped(TINTED, texture).blend(Blend::Translucent)
}

/// White, with that much of it there.
#[inline]
pub const fn faded(opacity: u8) -> Color {
    Color::WHITE.with_alpha(opacity)
}

/// Returns the tint for a solid thing that may be washed with a colour, by that colour's alpha. A wash
/// is fog of another colour, so `fog` has to be set again afterwards.
#[inline(never)]
pub fn wash(color: Option<Color>, opacity: u8, fog: Color, list: &mut DrawList) -> Color {
    let color = color.filter(|_| opacity == u8::MAX);
    list.set_fog_color(color.map_or(fog, |color| color.with_alpha(u8::MAX)));
    faded(color.map_or(opacity, |color| u8::MAX - color.alpha))
}

const fn cutout(texture: Texture) -> Material {
    clamped(Combiner::TEXTURE_SHADE, texture).blend(Blend::Cutout).fog()
}

const fn clamped(combiner: Combiner, texture: Texture) -> Material {
    Material::new(combiner).texture(texture, Wrap::Clamp, Wrap::Clamp).depth(Depth::Off)
}

const fn tiled(combiner: Combiner, texture: Texture) -> Material {
    Material::new(combiner).texture(texture, Wrap::Repeat, Wrap::Repeat).depth(Depth::Off).fog()
}
