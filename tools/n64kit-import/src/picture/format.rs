//! Which format suits a picture, and what another would lose.

use super::{Image, Pixel, palette};
use anyhow::{Context, Result};
use media_formats::texels;
use rdp::{TEXTURE_MEMORY_BYTES, TextureFormat};
use std::fmt;

/// With so few pixels, a palette of 256 colours is larger than what it saves.
const SMALLER_THAN_ITS_PALETTE: usize = 512;

/// How much of what lies behind a picture shows through it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alpha {
    /// Nothing.
    Opaque,
    /// Each pixel is solid or clear.
    Cutout,
    /// Some pixels are translucent.
    Soft,
}

impl Alpha {
    /// What `image` needs.
    pub fn of(image: &Image) -> Self {
        let kinds = image.pixels.iter().map(|pixel| match pixel[3] {
            248.. => Self::Opaque,
            ..8 => Self::Cutout,
            _ => Self::Soft,
        });
        kinds.max().unwrap_or(Self::Opaque)
    }
}

/// Whether all that shows is grey.
pub fn is_grey(image: &Image) -> bool {
    image.pixels.iter().all(|&[red, green, blue, alpha]| alpha == 0 || red == green && red == blue)
}

/// How a picture's texels are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// In up to 16 bits.
    Narrow(TextureFormat),
    /// Eight bits a channel, alpha too.
    Rgba32,
}

impl Format {
    pub fn named(name: &str) -> Result<Self> {
        let lower = name.to_ascii_lowercase();
        if lower == "rgba32" {
            return Ok(Self::Rgba32);
        }
        texels::format_named(&lower).ok().map(Self::Narrow).with_context(|| {
            format!(
                "`{name}` is not a format: use rgba32, rgba16, ci8, ci4, ia16, ia8, ia4, i8 or i4"
            )
        })
    }

    /// The smallest that loses nothing that the console's 16-bit screen could show.
    pub fn best_for(image: &Image) -> Self {
        Self::Narrow(match (Alpha::of(image), palette::count(image)) {
            (Alpha::Soft, _) if is_grey(image) => TextureFormat::Ia16,
            (Alpha::Soft, _) => return Self::Rgba32,
            (_, ..=16) => TextureFormat::Ci4,
            (_, ..=256) if image.pixels.len() > SMALLER_THAN_ITS_PALETTE => TextureFormat::Ci8,
            _ => TextureFormat::Rgba16,
        })
    }

    pub fn narrow(self) -> Option<TextureFormat> {
        if let Self::Narrow(format) = self { Some(format) } else { None }
    }

    fn has_soft_alpha(self) -> bool {
        use TextureFormat::*;
        !matches!(self, Self::Narrow(Rgba16 | Ci8 | Ci4 | Ia4))
    }

    /// Whether `image` must be blended with what lies behind it.
    pub fn is_soft_for(self, image: &Image) -> bool {
        matches!(self, Self::Narrow(TextureFormat::I4 | TextureFormat::I8))
            || self.has_soft_alpha() && Alpha::of(image) == Alpha::Soft
    }

    /// Brings `image` down to as many colours as the format has, and says what the format loses.
    pub fn prepare(self, image: &mut Image) -> Vec<String> {
        let mut losses = Vec::new();
        let Self::Narrow(format) = self else { return losses };
        if !self.has_soft_alpha() && Alpha::of(image) == Alpha::Soft {
            losses.push("translucent pixels become solid or clear".into());
        }
        let size = format.palette_colors() as usize;
        if size > 0 {
            let colours = palette::count(image);
            if colours > size {
                losses.push(format!("{colours} colours become {size}"));
            }
            palette::reduce(image, size);
        } else if format != TextureFormat::Rgba16 && !is_grey(image) {
            losses.push("colours become greys".into());
        }
        losses
    }

    pub fn row_bytes(self, width: usize) -> usize {
        self.narrow().map_or(4 * width, |format| format.row_bytes(width as u16) as usize)
    }

    pub fn palette_bytes(self) -> usize {
        self.narrow().map_or(0, |format| 2 * format.palette_colors() as usize)
    }

    /// The bytes of texels that texture memory holds.
    pub fn capacity(self) -> usize {
        self.narrow().map_or(TEXTURE_MEMORY_BYTES, TextureFormat::capacity) as usize
    }

    pub fn pack(self, pixels: &[Pixel], width: usize) -> Result<Vec<u8>> {
        match self {
            Self::Narrow(format) => texels::pack(format, pixels, width),
            Self::Rgba32 => Ok(pixels.concat()),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, output: &mut fmt::Formatter) -> fmt::Result {
        output.write_str(&self.narrow().map_or("rgba32".into(), texels::name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_smallest_format_that_loses_nothing_is_chosen() {
        let best = |colours: usize, alpha: u8, is_grey: bool| {
            let mut image = Image::from_fn(32, 32, |x, y| {
                let [red, green] =
                    [1, 32].map(|unit| ((y * 32 + x) % colours / unit % 32 * 8) as u8);
                if is_grey {
                    [red, red, red, alpha]
                } else {
                    [red | red >> 5, green | green >> 5, 99, alpha]
                }
            });
            let format = Format::best_for(&image);
            assert!(format.prepare(&mut image).is_empty());
            format.to_string()
        };
        assert_eq!(
            [16, 17, 256, 257].map(|it| best(it, 255, false)),
            ["ci4", "ci8", "ci8", "rgba16"]
        );
        assert_eq!([true, false].map(|is_grey| best(4, 100, is_grey)), ["ia16", "rgba32"]);
    }

    #[test]
    fn what_a_named_format_loses_is_told() {
        let losses = |name| {
            let mut image = Image::from_fn(20, 1, |x, _| [x as u8 * 12, 0, 0, 200]);
            Format::named(name).unwrap().prepare(&mut image).join("; ")
        };
        assert_eq!(losses("CI4"), "translucent pixels become solid or clear; 20 colours become 16");
        assert_eq!([losses("ia8"), losses("rgba32")], ["colours become greys", ""]);
    }
}
