//! Fits a picture of any size into texture memory, for a model.

use super::format::{Alpha, Format, is_grey};
use super::{Image, edit, palette};
use media_formats::texels;
use rdp::TextureFormat;

/// Sixteen colours are worth twice the texels if the mean [`palette::distance`] is no more than this.
const CLOSE_ENOUGH: u64 = 300;
const LARGEST_SIDE: usize = 512;

/// A texture that the RDP can load whole.
pub struct Fitted {
    /// How its texels are stored.
    pub format: TextureFormat,
    /// Texels across.
    pub width: u16,
    /// Texels down.
    pub height: u16,
    /// Its rows, and then any palette.
    pub bytes: Vec<u8>,
    /// How it must be blended.
    pub alpha: Alpha,
    /// What it has lost, in words.
    pub changes: Vec<String>,
}

/// The best of `image` that fits. A side that `repeats`, across and then down, becomes a power of two.
pub fn fit_texture(image: &Image, repeats: [bool; 2]) -> Fitted {
    let scaled = |format| {
        let [width, height] = size_in(format, [image.width, image.height], repeats);
        edit::bleed(&edit::resize(image, width, height))
    };
    let alpha = Alpha::of(image);
    let format = if alpha == Alpha::Soft && is_grey(image) {
        TextureFormat::Ia8
    } else {
        let exact = scaled(TextureFormat::Ci4);
        let mut reduced = exact.clone();
        palette::reduce(&mut reduced, 16);
        let pairs = exact.pixels.iter().zip(&reduced.pixels);
        let error = pairs.map(|(old, new)| palette::distance(old, new)).sum::<u64>();
        let gains = size_in(TextureFormat::Rgba16, [image.width, image.height], repeats)
            != [exact.width, exact.height];
        let allowed = if gains { CLOSE_ENOUGH * exact.pixels.len() as u64 } else { 0 };
        if error <= allowed { TextureFormat::Ci4 } else { TextureFormat::Rgba16 }
    };
    let mut texture = scaled(format);
    let alpha = if format == TextureFormat::Ia8 { alpha } else { alpha.min(Alpha::Cutout) };
    if Alpha::of(image) != Alpha::Soft {
        // Scaling softens the edges, and losing that again is no news.
        texture.pixels.iter_mut().for_each(|pixel| pixel[3] = pixel[3] / 128 * 255);
    }
    let mut changes = Format::Narrow(format).prepare(&mut texture);
    let Image { width, height, pixels } = texture;
    if (width, height) != (image.width, image.height) {
        changes
            .insert(0, format!("scaled from {}x{} to {width}x{height}", image.width, image.height));
    }
    let bytes = texels::pack(format, &pixels, width).expect("its colours have been reduced");
    Fitted { format, width: width as u16, height: height as u16, bytes, alpha, changes }
}

fn size_in(format: TextureFormat, size: [usize; 2], repeats: [bool; 2]) -> [usize; 2] {
    let mut size = [0, 1].map(|axis| match repeats[axis] {
        true => size[axis].next_power_of_two().min(LARGEST_SIDE),
        false => size[axis].min(LARGEST_SIDE),
    });
    while format.row_bytes(size[0] as u16) as usize * size[1] > format.capacity() as usize {
        let longer = usize::from(size[1] >= size[0]);
        size[longer] = size[longer].next_power_of_two() / 2;
    }
    size
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_picture_fits_and_what_it_loses_is_told() {
        let fit = |image: Image, repeats| {
            let Fitted { format, width, height, bytes, changes, .. } = fit_texture(&image, repeats);
            let texture = rdp::Texture { offset: 0, width, height, format };
            assert!(texture.fits());
            assert_eq!(bytes.len() as u32, texture.texel_bytes() + 2 * format.palette_colors());
            format!("{format:?} {width}x{height}: {}", changes.join(", "))
        };
        let stripes = |x: usize, _| [(x / 64 % 2 * 255) as u8, 0, 0, 255];
        let rainbow = |x: usize, y: usize| [x as u8 * 2, y as u8 * 2, 0, 255];
        assert_eq!(
            fit(Image::from_fn(256, 256, stripes), [true; 2]),
            "Ci4 64x64: scaled from 256x256 to 64x64"
        );
        assert_eq!(
            fit(Image::from_fn(128, 128, rainbow), [true; 2]),
            "Rgba16 64x32: scaled from 128x128 to 64x32"
        );
        assert_eq!(fit(Image::from_fn(30, 20, rainbow), [false; 2]), "Rgba16 30x20: ");
        assert_eq!(
            fit(Image::from_fn(1, 3000, stripes), [false, true]),
            "Ci4 1x256: scaled from 1x3000 to 1x256"
        );
    }
}
