//! Packs 8-bit RGBA pixels into the RDP's texel formats.

use crate::image::Pixel;
use anyhow::{Context, Result};
use rdp::TextureFormat::{self, *};

/// The RDP loads whole 64-bit words.
const ROW_ALIGNMENT: usize = 8;

/// A format's name in the manual, such as `ci4`.
pub fn name(format: TextureFormat) -> String {
    format!("{format:?}").to_ascii_lowercase()
}

/// The format with that [`name`].
pub fn format_named(wanted: &str) -> Result<TextureFormat> {
    TextureFormat::ALL.into_iter().find(|&format| name(format) == wanted).with_context(|| {
        format!("`{wanted}` is not a format: use rgba16, ci8, ci4, ia16, ia8, ia4, i8 or i4")
    })
}

/// Packs rows of `width` pixels. Gives the padded rows, followed by any palette.
pub fn pack(format: TextureFormat, pixels: &[Pixel], width: usize) -> Result<Vec<u8>> {
    let bytes = |texel: fn(&Pixel) -> u8| pixels.iter().map(texel).collect::<Vec<u8>>();
    let mut palette = Vec::new();
    let values = match format {
        Rgba16 => pixels.iter().flat_map(|it| rgba16(it).to_be_bytes()).collect(),
        Ia16 => pixels.iter().flat_map(|it| [grey(it), it[3]]).collect(),
        Ia8 => bytes(|it| narrow(grey(it), 4) << 4 | narrow(it[3], 4)),
        Ia4 => bytes(|it| narrow(grey(it), 3) << 1 | narrow(it[3], 1)),
        I8 => bytes(intensity),
        I4 => bytes(|it| narrow(intensity(it), 4)),
        Ci8 | Ci4 => {
            let size = format.palette_colors() as usize;
            let mut colours: Vec<u16> = pixels.iter().map(rgba16).collect();
            // Filtering shows a little of a clear pixel's colour, so it is kept where there is room.
            let indexed = index(&colours, size).or_else(|| {
                let clear = *colours.iter().find(|&it| it & 1 == 0)?;
                colours.iter_mut().filter(|it| **it & 1 == 0).for_each(|it| *it = clear);
                index(&colours, size)
            });
            let (indices, colours) = indexed.with_context(|| {
                format!("it has more than the {size} colours that its format holds")
            })?;
            palette.extend(colours.into_iter().flat_map(u16::to_be_bytes));
            indices
        }
    };
    let mut packed = Vec::new();
    for row in values.chunks(if format.bits() == 16 { 2 * width } else { width }) {
        if format.bits() == 4 {
            packed.extend(row.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)));
        } else {
            packed.extend(row);
        }
        packed.resize(packed.len().next_multiple_of(ROW_ALIGNMENT), 0);
    }
    packed.extend(palette);
    Ok(packed)
}

/// The nearest value of that many bits.
fn narrow(value: u8, bits: u32) -> u8 {
    ((u32::from(value) * ((1 << bits) - 1) + 127) / 255) as u8
}

/// The nearest colour of five bits a channel and one of alpha.
pub fn rgba16(&[red, green, blue, alpha]: &Pixel) -> u16 {
    let five = |value| u16::from(narrow(value, 5));
    five(red) << 11 | five(green) << 6 | five(blue) << 1 | u16::from(alpha >> 7)
}

fn grey(&[red, green, blue, _]: &Pixel) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

/// The RDP reads an intensity as alpha too, so white on black and white on clear are the same.
fn intensity(pixel: &Pixel) -> u8 {
    (u32::from(grey(pixel)) * u32::from(pixel[3]) / 255) as u8
}

/// Numbers the colours in order of appearance, and gives a palette of `size`, if that holds them.
fn index(colours: &[u16], size: usize) -> Option<(Vec<u8>, Vec<u16>)> {
    let (mut palette, mut numbers) = (Vec::new(), vec![0_u16; 1 << 16]);
    let mut indices = Vec::with_capacity(colours.len());
    for &colour in colours {
        let number = &mut numbers[usize::from(colour)];
        if *number == 0 {
            if palette.len() == size {
                return None;
            }
            palette.push(colour);
            *number = palette.len() as u16;
        }
        indices.push((*number - 1) as u8);
    }
    palette.resize(size, 0);
    Some((indices, palette))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PIXELS: [Pixel; 2] = [[255, 0, 0, 255], [255, 255, 255, 0]];

    #[test]
    fn each_format_has_the_rdps_bit_layout() {
        let expected: [(&str, &[u8]); 8] = [
            ("rgba16", &[0xF8, 0x01, 0xFF, 0xFE]),
            ("ia16", &[76, 255, 255, 0]),
            ("ia8", &[0x4F, 0xF0]),
            ("ia4", &[0x5E]),
            ("i8", &[76, 0]),
            ("i4", &[0x40]),
            ("ci8", &[0, 1]),
            ("ci4", &[0x01]),
        ];
        for (name, texels) in expected {
            let packed = pack(format_named(name).unwrap(), &PIXELS, 2).unwrap();
            assert_eq!(&packed[..texels.len()], texels, "{name}");
        }
        let palette = pack(Ci4, &PIXELS, 2).unwrap().split_off(ROW_ALIGNMENT);
        assert_eq!((palette.len(), &palette[..4]), (32, &[0xF8, 0x01, 0xFF, 0xFE][..]));
    }

    #[test]
    fn a_palette_holds_sixteen_colours_and_no_more() {
        let greys: Vec<Pixel> = (0..17).map(|step| [step * 14, 0, 0, 255]).collect();
        assert!(pack(Ci4, &greys[..16], 16).is_ok());
        assert!(pack(Ci4, &greys, 17).unwrap_err().to_string().contains("more than the 16"));
    }
}
