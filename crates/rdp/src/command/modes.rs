//! The RDP's "other modes" word: cycle type, sampling, depth and the blender.

bitflags::bitflags! {
    /// The mode word. With no cycle flag the RDP takes one cycle a pixel.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Modes: u64 {
        /// Two passes through combiner and blender for each pixel.
        const TWO_CYCLE = 1 << 52;
        /// Texels go straight to the picture.
        const COPY = 2 << 52;
        /// The fill colour goes straight to the picture.
        const FILL = 3 << 52;
        /// Texture coordinates are divided by W.
        const PERSPECTIVE = 1 << 51;
        /// Texels are looked up in the palette.
        const PALETTE = 1 << 47;
        /// Neighbouring texels are blended.
        const BILINEAR = 1 << 45;
        /// Texels are colours, and are not converted from YUV.
        const RGB_TEXELS = 3 << 42;
        /// Colours are cut to five bits without a dither pattern.
        const NO_COLOR_DITHER = 3 << 38;
        /// Alpha gets no dither pattern.
        const NO_ALPHA_DITHER = 3 << 36;
        /// The blender works on every pixel, not only at edges.
        const FORCE_BLEND = 1 << 14;
        /// A pixel's coverage stands in for its alpha.
        const ALPHA_IS_COVERAGE = 1 << 13;
        /// The depth test passes only on the surface already there.
        const DEPTH_DECAL = 3 << 10;
        /// The depth test passes only strictly in front.
        const DEPTH_TRANSLUCENT = 2 << 10;
        /// Pixels are stored as fully covered, so that the video filter leaves them alone.
        const FULL_COVERAGE = 2 << 8;
        /// Coverage wraps round. Unless the picture is read, a pixel then keeps its own, even when blended.
        const OWN_COVERAGE = 1 << 8;
        /// The picture is read before it is written.
        const READ_IMAGE = 1 << 6;
        /// Depth is stored.
        const DEPTH_WRITE = 1 << 5;
        /// Depth is tested.
        const DEPTH_TEST = 1 << 4;
        /// Partly covered pixels are drawn.
        const ANTI_ALIAS = 1 << 3;
        /// Depth comes from a register, not from the primitive.
        const PRIMITIVE_DEPTH = 1 << 2;
        /// Pixels with less alpha than the blend colour are left out.
        const ALPHA_COMPARE = 1;

        // The blender's inputs, and the modes that have no name here.
        const _ = (1 << 56) - 1;
    }
}

/// How the RDP makes a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cycle {
    /// One pass.
    One,
    /// Two passes.
    Two,
    /// Copying texels.
    Copy,
    /// Filling with one colour.
    Fill,
}

/// One pass of the blender. Each value is the pass's four input fields, as the second pass has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Blender {
    /// The pixel as it is.
    Pass = 0x0302_0000,
    /// The pixel over the fog colour, by shade alpha: 255 is clear.
    Fog = 0x0230_0000,
    /// The pixel over the picture, by its alpha.
    Over = 0x0010_0000,
}

impl Modes {
    /// The cycle type.
    pub const fn cycle(self) -> Cycle {
        match self.bits() >> 52 & 3 {
            0 => Cycle::One,
            1 => Cycle::Two,
            2 => Cycle::Copy,
            _ => Cycle::Fill,
        }
    }

    /// The blender's two passes. In one-cycle mode give the same one twice.
    pub const fn blender(first: Blender, second: Blender) -> Self {
        Self::from_bits_retain((first as u64) << 2 | second as u64)
    }

    /// Whether either pass of the blender is weighted by shade alpha.
    pub const fn blends_by_shade(self) -> bool {
        self.bits() >> 26 & 3 == 2 || self.bits() >> 24 & 3 == 2
    }
}
