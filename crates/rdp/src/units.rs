//! Colours, addresses and rectangles, as the RDP takes them.

/// Width of the picture in pixels.
pub const SCREEN_WIDTH: i16 = 320;
/// Height of the picture in pixels.
pub const SCREEN_HEIGHT: i16 = 240;

/// A physical address in the console's RAM. It is only a number: the console layer takes none from
/// a program, and runs no list but those that it has aimed at its own pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Address(pub u32);

impl Address {
    /// The address `bytes` further on.
    pub const fn offset(self, bytes: u32) -> Self {
        Self(self.0 + bytes)
    }
}

/// Where a frame's pictures lie in RAM.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    /// The picture to draw, 64-byte aligned.
    pub color: Address,
    /// The depth buffer, 64-byte aligned.
    pub depth: Address,
    /// The assets, 16-byte aligned.
    pub assets: Address,
}

impl Target {
    /// Addresses like a console's, for lists that are made on the host.
    pub const HOST: Self =
        Self { color: Address(0x20_0000), depth: Address(0x30_0000), assets: Address(0x8_0000) };
}

/// A colour with eight bits a channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(4))]
pub struct Color {
    /// Red.
    pub red: u8,
    /// Green.
    pub green: u8,
    /// Blue.
    pub blue: u8,
    /// Opacity: 255 is solid.
    pub alpha: u8,
}

impl Color {
    /// Solid white.
    pub const WHITE: Self = Self::hex(0xFF_FF_FF);
    /// Solid black.
    pub const BLACK: Self = Self::hex(0);

    /// A colour from its four channels.
    pub const fn new(red: u8, green: u8, blue: u8, alpha: u8) -> Self {
        Self { red, green, blue, alpha }
    }

    /// A solid colour written `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self::from_bits(rgb << 8 | 0xFF)
    }

    /// A colour written `0xRRGGBBAA`.
    pub const fn from_bits(rgba: u32) -> Self {
        let [red, green, blue, alpha] = rgba.to_be_bytes();
        Self { red, green, blue, alpha }
    }

    /// The colour as `0xRRGGBBAA`.
    pub const fn to_bits(self) -> u32 {
        u32::from_be_bytes([self.red, self.green, self.blue, self.alpha])
    }

    /// The colour as a 16-bit pixel: five bits a channel and one of alpha.
    pub const fn to_rgba16(self) -> u16 {
        (self.red as u16 >> 3) << 11
            | (self.green as u16 >> 3) << 6
            | (self.blue as u16 >> 3) << 1
            | self.alpha as u16 >> 7
    }

    /// The same colour with another opacity.
    pub const fn with_alpha(self, alpha: u8) -> Self {
        Self { alpha, ..self }
    }

    /// The colour `amount` 255ths of the way to `other`.
    pub const fn mix(self, other: Self, amount: u8) -> Self {
        const fn channel(from: u8, to: u8, amount: u8) -> u8 {
            let weight = amount as u32 + (amount as u32 >> 7);
            ((from as u32 * (256 - weight) + to as u32 * weight) >> 8) as u8
        }
        Self {
            red: channel(self.red, other.red, amount),
            green: channel(self.green, other.green, amount),
            blue: channel(self.blue, other.blue, amount),
            alpha: channel(self.alpha, other.alpha, amount),
        }
    }
}

/// Whole pixels or texels, from `left` and `top` up to but not including `right` and `bottom`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rectangle {
    /// The first column.
    pub left: i16,
    /// The first row.
    pub top: i16,
    /// The column after the last.
    pub right: i16,
    /// The row after the last.
    pub bottom: i16,
}

impl Rectangle {
    /// The whole picture.
    pub const SCREEN: Self = Self::new(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);

    /// A rectangle from its top left corner and its size.
    pub const fn new(left: i16, top: i16, width: i16, height: i16) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// Columns covered.
    pub const fn width(self) -> i16 {
        self.right - self.left
    }

    /// Rows covered.
    pub const fn height(self) -> i16 {
        self.bottom - self.top
    }

    /// Whether it covers nothing.
    pub const fn is_empty(self) -> bool {
        self.right <= self.left || self.bottom <= self.top
    }

    /// What both rectangles cover.
    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The rectangle with each edge moved inwards; negative amounts grow it.
    pub const fn inset(self, x: i16, y: i16) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right - x,
            bottom: self.bottom - y,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mixing_reaches_both_ends() {
        let (from, to) = (Color::new(10, 200, 255, 0), Color::new(255, 0, 30, 255));
        assert_eq!(from.mix(to, 0), from);
        assert_eq!(from.mix(to, 255), to);
    }

    #[test]
    fn a_pixel_keeps_five_bits_a_channel() {
        assert_eq!(Color::hex(0xFF_00_08).to_rgba16(), 0xF803);
    }
}
