//! Pictures on the screen.

mod draw;
mod picture;
mod stream;

use super::{Frame, Pixels};
use core::f32::consts::TAU;
use draw::Drawing;
use rdp::Color;

pub(super) use draw::material;
pub use picture::{Picture, Texels, Tiling};
pub(super) use stream::Streams;

impl<'screen> Frame<'screen> {
    /// Draws a picture with its top left corner at `x` and `y`. What is off the screen costs nothing.
    ///
    /// ```
    /// # use n64kit::prelude::*;
    /// # let mut console = Console::on_host();
    /// # let mut frame = console.screen.frame(Color::BLACK);
    /// static ROCKET: Picture = include_picture!("assets/rocket.png");
    ///
    /// frame.picture(&ROCKET, 20, 16);
    /// ```
    #[inline(always)]
    pub fn picture(
        &mut self,
        picture: &'static Picture,
        x: impl Pixels,
        y: impl Pixels,
    ) -> Sprite<'_, 'screen> {
        let (list, streams) = self.list_and_streams();
        let look = Look {
            place: [x.pixels(), y.pixels()],
            is_centred: false,
            frame: 0,
            angle: 0,
            scale: [1.0; 2],
            tint: Color::WHITE,
            is_sharp: false,
        };
        Sprite(Drawing { list, streams, picture, look })
    }
}

#[derive(Clone, Copy)]
struct Look {
    place: [f32; 2],
    is_centred: bool,
    frame: u32,
    /// A whole turn is 65,536.
    angle: u16,
    scale: [f32; 2],
    tint: Color,
    is_sharp: bool,
}

/// A picture that is drawn at the end of its statement, once its look has been given.
///
/// ```
/// # use n64kit::prelude::*;
/// # let mut console = Console::on_host();
/// # let mut frame = console.screen.frame(Color::BLACK);
/// static COIN: Picture = include_picture!("assets/coin.png", columns = 4);
///
/// frame.picture(&COIN, 160, 120).centred().frame(2).turned(TAU / 8.0).scaled(3.0).sharp();
/// frame.picture(&COIN, 20, 20).flipped(true).stretched(2.0, 1.0).tint(Color::WHITE.with_alpha(128));
/// ```
pub struct Sprite<'frame, 'screen>(Drawing<'frame, 'screen>);

impl Sprite<'_, '_> {
    /// With its middle at `x` and `y`.
    #[inline(always)]
    pub fn centred(mut self) -> Self {
        self.0.look.is_centred = true;
        self
    }

    /// One frame of a sprite sheet, counted from 0 in reading order. After the last comes the first again.
    #[inline(always)]
    pub fn frame(mut self, frame: u32) -> Self {
        self.0.look.frame = frame % self.0.picture.frames();
        self
    }

    /// Turned anticlockwise about its middle, in radians.
    #[inline(always)]
    pub fn turned(mut self, radians: f32) -> Self {
        let turn = rdp::geometry::round(radians * (65_536.0 / TAU));
        self.0.look.angle = self.0.look.angle.wrapping_add(turn as u16);
        self
    }

    /// So many times its size.
    #[inline(always)]
    pub fn scaled(self, scale: f32) -> Self {
        self.stretched(scale, scale)
    }

    /// So many times its width, and its height. A negative number flips it.
    #[inline(always)]
    pub fn stretched(mut self, across: f32, down: f32) -> Self {
        let [wide, high] = self.0.look.scale;
        self.0.look.scale = [wide * across, high * down];
        self
    }

    /// With left and right swapped, if `is_flipped`.
    #[inline(always)]
    pub fn flipped(self, is_flipped: bool) -> Self {
        self.stretched(if is_flipped { -1.0 } else { 1.0 }, 1.0)
    }

    /// With its colours and its opacity multiplied by these.
    #[inline(always)]
    pub fn tint(mut self, tint: Color) -> Self {
        self.0.look.tint = tint;
        self
    }

    /// With square pixels when it is turned or scaled, not smoothed ones.
    #[inline(always)]
    pub fn sharp(mut self) -> Self {
        self.0.look.is_sharp = true;
        self
    }
}

impl Drop for Sprite<'_, '_> {
    fn drop(&mut self) {
        self.0.draw();
    }
}

/// Makes a [`Picture`] from any PNG file.
///
/// | Option | Meaning |
/// |---|---|
/// | `columns = 4`, `rows = 2` | it is a sheet of so many frames |
/// | `width = 64`, `height = 48` | scales each frame. With only one, it keeps its shape |
/// | `format = "ci4"` | in place of the smallest that loses nothing: `rgba32`, `rgba16`, `ci8`, `ci4`, `ia16`, `ia8`, `ia4`, `i8` or `i4`. Colours are reduced to fit |
/// | `stream = true` | leaves it in the cartridge, and reads what is seen. One over 256 KiB is, unless this is `false` |
///
/// ```
/// # use n64kit::prelude::*;
/// static ICON: Picture = include_picture!("assets/rocket.png", width = 16, format = "ci4");
/// ```
pub use n64kit_macros::include_picture;
