//! Packs 8-bit RGBA pixels into the RDP's texel formats.

use anyhow::{Result, bail, ensure};

/// Red, green, blue and alpha.
pub type Pixel = [u8; 4];

/// The RDP loads whole 64-bit words.
const ROW_ALIGNMENT: usize = 8;

/// Packs rows of `width` pixels in the format that a file's name calls `format`.
///
/// Returns the name of the `rdp::TextureFormat`, and the padded rows followed by any palette.
pub fn pack(format: &str, pixels: &[Pixel], width: usize) -> Result<(&'static str, Vec<u8>)> {
    let bytes = |texel: fn(&Pixel) -> u8| pixels.iter().map(texel).collect::<Vec<u8>>();
    let mut palette = Vec::new();
    let (format, bits, values) = match format {
        "rgba16" => ("Rgba16", 16, pixels.iter().flat_map(rgba16).collect()),
        "ia16" => ("Ia16", 16, pixels.iter().flat_map(|it| [grey(it), it[3]]).collect()),
        "ia8" => ("Ia8", 8, bytes(|it| narrow(grey(it), 4) << 4 | narrow(it[3], 4))),
        "ia4" => ("Ia4", 4, bytes(|it| narrow(grey(it), 3) << 1 | narrow(it[3], 1))),
        "i8" => ("I8", 8, bytes(intensity)),
        "i4" => ("I4", 4, bytes(|it| narrow(intensity(it), 4))),
        "ci8" => ("Ci8", 8, index(pixels, 256, &mut palette)?),
        "ci4" => ("Ci4", 4, index(pixels, 16, &mut palette)?),
        _ => bail!("`{format}` is not a format: use rgba16, ci8, ci4, ia16, ia8, ia4, i8 or i4"),
    };
    let mut packed = Vec::new();
    for row in values.chunks(if bits == 16 { 2 * width } else { width }) {
        if bits == 4 {
            packed.extend(row.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)));
        } else {
            packed.extend(row);
        }
        packed.resize(packed.len().next_multiple_of(ROW_ALIGNMENT), 0);
    }
    packed.extend(palette);
    Ok((format, packed))
}

/// The nearest value of that many bits.
fn narrow(value: u8, bits: u32) -> u8 {
    ((u32::from(value) * ((1 << bits) - 1) + 127) / 255) as u8
}

fn rgba16(&[red, green, blue, alpha]: &Pixel) -> [u8; 2] {
    let five = |value| u16::from(narrow(value, 5));
    (five(red) << 11 | five(green) << 6 | five(blue) << 1 | u16::from(alpha >> 7)).to_be_bytes()
}

fn grey(&[red, green, blue, _]: &Pixel) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

/// The RDP reads an intensity as alpha too, so white on black and white on clear are the same.
fn intensity(pixel: &Pixel) -> u8 {
    (u32::from(grey(pixel)) * u32::from(pixel[3]) / 255) as u8
}

/// Numbers the colours in order of appearance, and fills `palette` with `size` of them.
fn index(pixels: &[Pixel], size: usize, palette: &mut Vec<u8>) -> Result<Vec<u8>> {
    let mut colours = Vec::new();
    let mut indices = Vec::with_capacity(pixels.len());
    for colour in pixels.iter().map(rgba16) {
        let found = colours.iter().position(|&it| it == colour).unwrap_or_else(|| {
            colours.push(colour);
            colours.len() - 1
        });
        ensure!(found < size, "it has more than the {size} colours that its format holds");
        indices.push(found as u8);
    }
    colours.resize(size, [0; 2]);
    *palette = colours.concat();
    Ok(indices)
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
        for (format, texels) in expected {
            assert_eq!(&pack(format, &PIXELS, 2).unwrap().1[..texels.len()], texels, "{format}");
        }
        let palette = pack("ci4", &PIXELS, 2).unwrap().1.split_off(ROW_ALIGNMENT);
        assert_eq!((palette.len(), &palette[..4]), (32, &[0xF8, 0x01, 0xFF, 0xFE][..]));
    }

    #[test]
    fn a_palette_holds_sixteen_colours_and_no_more() {
        let greys: Vec<Pixel> = (0..18).map(|step| [step * 14; 4]).collect();
        assert!(pack("ci4", &greys[..16], 16).is_ok());
        assert!(pack("ci4", &greys, 18).unwrap_err().to_string().contains("more than the 16"));
    }
}
