//! The pictures that a model's materials name.

use super::scene::Scene;
use crate::picture::{self, Image};
use anyhow::{Context, Result, anyhow, bail};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// The place in the scene of the picture of this name, which is read only the first time.
pub fn add(scene: &mut Scene, name: &str, read: impl FnOnce() -> Result<Vec<u8>>) -> Result<usize> {
    if let Some(place) = scene.images.iter().position(|image| image.0 == name) {
        return Ok(place);
    }
    let image = decode(&read()?).with_context(|| name.to_owned())?;
    scene.images.push((name.into(), image));
    Ok(scene.images.len() - 1)
}

fn decode(bytes: &[u8]) -> Result<Image> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => picture::decode(bytes),
        [0xFF, 0xD8, ..] => {
            let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
            let options = options.set_max_width(8192).set_max_height(8192);
            let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
            let pixels =
                decoder.decode().map_err(|error| anyhow!("it is a damaged JPEG: {error}"))?;
            let (width, height) = decoder.dimensions().context("it has no size")?;
            Ok(Image { width, height, pixels: pixels.as_chunks().0.to_vec() })
        }
        _ => bail!("it is neither a PNG nor a JPEG"),
    }
}
