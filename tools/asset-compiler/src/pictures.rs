//! PNG files named `NAME.FORMAT.png` become `rdp::Texture` constants.

use crate::{
    graphics::{Graphics, Kind},
    sources,
};
use anyhow::{Context, Result, ensure};
use media_formats::image::{self, Image, Pixel};
use media_formats::texels;
use std::{collections::BTreeMap, fs, path::Path};

/// Texture coordinates reach no further.
const LARGEST_SIDE: usize = 1024;

/// Width and height in texels, by the constant's name.
pub type Sizes = BTreeMap<String, [u16; 2]>;

/// Compiles the pictures in `folder` into `assets::MODULE`.
pub fn compile(folder: &Path, module: &str, output: &mut Graphics) -> Result<Sizes> {
    let mut sizes = Sizes::new();
    let mut items = String::new();
    for path in sources::files(folder, "png")? {
        items +=
            &constant(&path, &mut sizes, output).with_context(|| path.display().to_string())?;
    }
    output.module(module, &items);
    Ok(sizes)
}

/// The constant's name and the format in a picture's file name.
pub fn split_name(path: &Path) -> Result<(String, String)> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let (name, format) =
        stem.rsplit_once('.').context("name it NAME.FORMAT.png, as in wall.rgba16.png")?;
    Ok((sources::constant_name(name)?, format.to_ascii_lowercase()))
}

fn constant(path: &Path, sizes: &mut Sizes, output: &mut Graphics) -> Result<String> {
    let (name, format) = split_name(path)?;
    let ([width, height], pixels) = read(path)?;
    ensure!(
        sizes.insert(name.clone(), [width, height]).is_none(),
        "another picture is named {name}"
    );
    let format = texels::format_named(&format)?;
    let bytes = texels::pack(format, &pixels, width.into())?;
    Ok(output.store(path, (&name, Kind::Texture), &bytes, |offset| {
        format!(
            "rdp::Texture {{ offset: {offset}, width: {width}, height: {height}, \
             format: rdp::TextureFormat::{format:?} }}"
        )
    }))
}

/// A picture's width and height, and its pixels in reading order.
pub fn read(path: &Path) -> Result<([u16; 2], Vec<Pixel>)> {
    let Image { width, height, pixels } = image::decode(&fs::read(path)?)?;
    ensure!(
        width.max(height) <= LARGEST_SIDE,
        "it is larger than {LARGEST_SIDE} by {LARGEST_SIDE}"
    );
    Ok(([width as u16, height as u16], pixels))
}

#[cfg(test)]
mod tests {
    use super::*;
    use png::ColorType;

    /// Compiles a folder that holds one white picture, one row high.
    fn compile_white(name: &str, width: u32, colour: ColorType) -> Result<Vec<u8>> {
        let folder = tempfile::tempdir()?;
        let mut encoder = png::Encoder::new(fs::File::create(folder.path().join(name))?, width, 1);
        encoder.set_color(colour);
        encoder.write_header()?.write_image_data(&vec![255; width as usize * colour.samples()])?;
        let mut output = Graphics::default();
        compile(folder.path(), "textures", &mut output)?;
        Ok(output.common.0)
    }

    #[test]
    fn every_way_of_saving_gives_the_same_texels() {
        for colour in
            [ColorType::Grayscale, ColorType::GrayscaleAlpha, ColorType::Rgb, ColorType::Rgba]
        {
            assert_eq!(compile_white("white.rgba16.png", 8, colour).unwrap(), [255; 16]);
        }
    }

    #[test]
    fn a_fault_names_the_file_and_the_cause() {
        for (name, width, cause) in [
            ("white.png", 4, "NAME.FORMAT.png"),
            ("white.rgb.png", 4, "not a format"),
            ("2 white.i8.png", 8, "must start with a letter"),
            ("white.i8.png", 2048, "larger than"),
        ] {
            let error = format!("{:#}", compile_white(name, width, ColorType::Rgb).unwrap_err());
            assert!(error.contains(name) && error.contains(cause), "{error}");
        }
    }
}
