//! TrueType and OpenType files, and pictures of letters, become fonts.

mod drawn;
mod true_type;

use crate::picture::{Image, Pixel};
use crate::{Asset, Source};
use anyhow::{Result, ensure};
use media_formats::texels;
use rdp::TextureFormat;

/// A font is always in RAM.
const MOST_BYTES: usize = 1 << 20;

/// One character's picture.
struct Glyph {
    character: char,
    image: Image,
    /// Its top left corner, from the pen and from the top of the line.
    corner: [i32; 2],
    /// How far it moves the pen.
    advance: i32,
}

/// A font in one size.
struct Face {
    glyphs: Vec<Glyph>,
    /// What to add to the advance between two characters.
    kerning: Vec<(char, char, i32)>,
    line_height: i32,
    format: TextureFormat,
}

/// The converter of `include_font!`.
pub fn convert(source: &mut Source) -> Result<Asset> {
    let (file, mut asset) = (source.read()?, Asset::default());
    let characters = source.option::<String>("characters")?;
    let mut face = if file.starts_with(b"\x89PNG") {
        drawn::read(&file, characters, source, &mut asset)?
    } else {
        true_type::read(&file, &characters.unwrap_or_default(), source)?
    };
    face.glyphs.sort_by_key(|glyph| glyph.character);
    let Face { glyphs, kerning, line_height, format } = face;

    // One column, from which the console loads cells of one size, as that takes the fewest commands.
    let most =
        |side: fn(&Image) -> usize| glyphs.iter().map(|it| side(&it.image)).fold(1, usize::max);
    let (width, height) = (most(|image| image.width), most(|image| image.height));
    ensure!(width.max(height) <= 255, "its largest letter is over 255 pixels: use a smaller size");
    let (mut pixels, mut table) = (Vec::<Pixel>::new(), String::new());
    for Glyph { character, image, corner, advance } in &glyphs {
        let (row, size) = (pixels.len() / width, [image.width, image.height]);
        table += &format!(
            "::n64kit::parts::Glyph::new({character:?}, {row}, {size:?}, {corner:?}, {advance}),"
        );
        let padded = |x, y| if x < image.width { image.at(x, y) } else { [0; 4] };
        pixels.extend(Image::from_fn(width, image.height, padded).pixels);
    }
    pixels.resize(pixels.len() + width * height, [0; 4]);
    let bytes = texels::pack(format, &pixels, width)?;
    ensure!(
        bytes.len() <= MOST_BYTES,
        "its letters take {} KiB of RAM, and the most is 1024: use a smaller size or fewer characters",
        bytes.len() >> 10
    );

    asset.fact("characters", glyphs.len());
    asset.fact("line height", format!("{line_height} pixels"));
    let cell_bytes = (format.row_bytes(width as u16) as usize * height).min(4096);
    asset.fact("texture memory", format!("{cell_bytes} of 4096 bytes, for each letter"));
    let data = asset.in_ram(bytes);
    asset.code = format!(
        "::n64kit::Font::new({data}, ::n64kit::parts::TextureFormat::{format:?}, [{width}, {height}], \
         {line_height}, &[{table}], &{kerning:?})"
    );
    Ok(asset)
}

impl Glyph {
    /// The same without the clear pixels round it.
    fn trimmed(self) -> Self {
        let Image { width, height, .. } = self.image;
        let shows = |x, y| self.image.at(x, y)[3] >= 8;
        let span = |size: usize, is_used: &dyn Fn(usize) -> bool| {
            let first = (0..size).find(|&at| is_used(at)).unwrap_or(0);
            (first, (0..size).rfind(|&at| is_used(at)).map_or(0, |last| last + 1 - first))
        };
        let (left, across) = span(width, &|x| (0..height).any(|y| shows(x, y)));
        let (top, down) = span(height, &|y| (0..width).any(|x| shows(x, y)));
        let image = Image::from_fn(across, down, |x, y| self.image.at(left + x, top + y));
        Self { image, corner: [self.corner[0] + left as i32, self.corner[1] + top as i32], ..self }
    }
}

#[cfg(test)]
mod tests {
    use crate::trial::{assert_says, assert_survives_damage, example};

    #[test]
    fn a_character_that_is_asked_for_and_lacking_is_named() {
        let says = |options, wanted| assert_says("font", "rounded.ttf", options, wanted);
        says("size=20 characters=é", "characters: 74\nline height: 22 pixels");
        says("characters=AЖ日", "rounded.ttf: it lacks these of the `characters`: Ж日");
        says("size=500", "`size` must be");
        assert_says("font", "ding.wav", "", "it is not a TrueType or OpenType font");
    }

    #[test]
    fn a_drawn_font_is_a_whole_grid() {
        assert_says(
            "font",
            "coin.png",
            "characters=0123 columns=4",
            "characters: 5\nline height: 16",
        );
        assert_says("font", "coin.png", "", "do not divide into 16 columns and 6 rows");
        assert_says("font", "coin.png", "characters=0120 columns=4", "has '0' twice");
    }

    #[test]
    fn damage_is_survived() {
        assert_survives_damage("font", "a.ttf", &example("rounded.ttf"));
    }
}
