//! How a surface looks, said once and turned into the RDP's mode and combiner words.

use crate::command::{Blender, Combiner, Modes};
use crate::draw_list::Loading;
use crate::geometry::Attributes;
use crate::{Texture, Wrap};

/// How a surface meets what is already drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    /// It covers it.
    Opaque,
    /// It covers it, and marks its edges for the video filter to smooth.
    Smooth,
    /// It covers it where its alpha is a half or more.
    Cutout,
    /// It is laid over it by its alpha, which means reading the picture.
    Translucent,
}

/// What a surface does with the depth buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Nothing: a third of the cost.
    Off,
    /// It hides behind what is nearer, and hides nothing itself.
    Test,
    /// It is always drawn, and hides what later comes behind it.
    Write,
    /// Both.
    TestAndWrite,
    /// It shows only on a surface at its own depth.
    Decal,
}

/// How a surface looks. Make materials in constants, where working out their words costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(16))] // Setting it reads as few cache lines as can be.
pub struct Material {
    pub(crate) modes: Modes,
    pub(crate) combiner: Combiner,
    pub(crate) texture: Option<Loading>,
    one_pass: Combiner,
    blend: Blend,
    fog: bool,
}

const DEPTH_MODES: Modes = Modes::DEPTH_TEST.union(Modes::DEPTH_WRITE).union(Modes::DEPTH_DECAL);
/// The modes that [`Material::derive`] leaves alone.
const CHOSEN_MODES: Modes =
    DEPTH_MODES.union(Modes::PERSPECTIVE).union(Modes::BILINEAR).union(Modes::PALETTE);

impl Material {
    /// An opaque surface for meshes, with depth tested and written, and no texture or fog.
    pub const fn new(combiner: Combiner) -> Self {
        let modes = Modes::PERSPECTIVE.union(Modes::BILINEAR);
        Self {
            texture: None,
            modes,
            combiner,
            one_pass: combiner,
            blend: Blend::Opaque,
            fog: false,
        }
        .depth(Depth::TestAndWrite)
    }

    /// A translucent surface for rectangles and pictures: no depth and no perspective.
    pub const fn flat(combiner: Combiner) -> Self {
        let mut material = Self::new(combiner).depth(Depth::Off).blend(Blend::Translucent);
        material.modes = material.modes.difference(Modes::PERSPECTIVE);
        material
    }

    /// With a texture, which must fit in texture memory, and what lies past its edges.
    pub const fn texture(mut self, texture: Texture, across: Wrap, down: Wrap) -> Self {
        assert!(texture.fits(), "the texture is too large for texture memory");
        assert!(
            (matches!(across, Wrap::Clamp) || texture.width.is_power_of_two())
                && (matches!(down, Wrap::Clamp) || texture.height.is_power_of_two()),
            "a texture repeats only along a side that is a power of two"
        );
        self.texture = Some(Loading::new(&texture, texture.bounds(), [across, down]));
        self.modes = self.modes.difference(Modes::PALETTE);
        if texture.format.palette_colors() > 0 {
            self.modes = self.modes.union(Modes::PALETTE);
        }
        self
    }

    /// With texels left as squares, not blended with their neighbours.
    pub const fn unfiltered(mut self) -> Self {
        self.modes = self.modes.difference(Modes::BILINEAR);
        self
    }

    /// With another way to meet what is already drawn.
    pub const fn blend(mut self, blend: Blend) -> Self {
        self.blend = blend;
        self.derive()
    }

    /// With another use of the depth buffer.
    pub const fn depth(mut self, depth: Depth) -> Self {
        self.modes = self.modes.difference(DEPTH_MODES).union(match depth {
            Depth::Off => Modes::empty(),
            Depth::Test => Modes::DEPTH_TEST.union(Modes::DEPTH_TRANSLUCENT),
            Depth::Write => Modes::DEPTH_WRITE,
            Depth::TestAndWrite => Modes::DEPTH_TEST.union(Modes::DEPTH_WRITE),
            Depth::Decal => Modes::DEPTH_TEST.union(Modes::DEPTH_DECAL),
        });
        self.derive()
    }

    /// Fading to the fog colour as shade alpha, where the geometry puts fog, falls from 255.
    pub const fn fog(mut self) -> Self {
        self.fog = true;
        self.derive()
    }

    /// What its triangles must carry.
    pub(crate) const fn attributes(&self) -> Attributes {
        Attributes { texture: self.texture.is_some(), depth: self.modes.intersects(DEPTH_MODES) }
    }

    const fn derive(mut self) -> Self {
        const SOLID: Modes = Modes::FORCE_BLEND.union(Modes::FULL_COVERAGE);
        // With depth, a second cycle is free. Without, it would double the time.
        let is_hasty = self.fog && !self.modes.intersects(DEPTH_MODES);
        let (last, blend_modes) = match self.blend {
            Blend::Smooth if is_hasty => (
                Blender::Pass,
                Modes::FORCE_BLEND.union(Modes::ANTI_ALIAS).union(Modes::OWN_COVERAGE),
            ),
            Blend::Opaque => (Blender::Pass, SOLID),
            Blend::Smooth => (Blender::Pass, Modes::ANTI_ALIAS.union(Modes::ALPHA_IS_COVERAGE)),
            Blend::Cutout => (Blender::Pass, SOLID.union(Modes::ALPHA_COMPARE)),
            Blend::Translucent => (Blender::Over, SOLID.union(Modes::READ_IMAGE)),
        };
        // Fog takes a pass of the blender, and these two need one of their own.
        let two_cycles = self.fog
            && match self.blend {
                Blend::Smooth => !is_hasty,
                Blend::Translucent => true,
                Blend::Opaque | Blend::Cutout => false,
            };
        let passes = if two_cycles {
            Modes::blender(Blender::Fog, last).union(Modes::TWO_CYCLE)
        } else if self.fog {
            Modes::blender(Blender::Fog, Blender::Fog)
        } else {
            Modes::blender(last, last)
        };
        self.combiner = if two_cycles { self.one_pass.for_two_cycles() } else { self.one_pass };
        self.modes = self
            .modes
            .intersection(CHOSEN_MODES)
            .union(blend_modes)
            .union(passes)
            .union(Modes::RGB_TEXELS.union(Modes::NO_ALPHA_DITHER));
        self
    }
}
