//! Bringing a picture down to a palette's worth of colours.

use super::{Image, Pixel};
use color_quant::NeuQuant;
use media_formats::texels::rgba16;

/// The quantiser learns from about this many pixels.
const SAMPLES: usize = 16_384;
/// It is made for 256 colours. These rounds of moving each colour to the mean of its pixels suit it to 16.
const ROUNDS: usize = 6;

fn shows(pixel: &Pixel) -> bool {
    pixel[3] >= 128
}

/// Each colour that shows, as far as 16 bits tell them apart, and how many pixels have it.
fn histogram(image: &Image) -> Vec<(Pixel, u64)> {
    let mut counts = vec![([0; 4], 0); 1 << 15];
    for pixel in image.pixels.iter().filter(|pixel| shows(pixel)) {
        let entry = &mut counts[usize::from(rgba16(pixel) >> 1)];
        *entry = (*pixel, entry.1 + 1);
    }
    counts.retain(|&(_, count)| count > 0);
    counts
}

/// The entries that an exact palette would have. All clear pixels share one.
pub fn count(image: &Image) -> usize {
    histogram(image).len() + usize::from(!image.pixels.iter().all(shows))
}

/// Leaves `image` at most `size` colours, of which one is clear if any pixel is.
pub fn reduce(image: &mut Image, size: usize) {
    let size = size - usize::from(!image.pixels.iter().all(shows));
    let colours = histogram(image);
    if colours.len() <= size {
        return;
    }
    let shown: Vec<_> = image.pixels.iter().filter(|pixel| shows(pixel)).collect();
    let samples = (0..SAMPLES).map(|index| shown[index * shown.len() / SAMPLES]);
    let samples: Vec<u8> =
        samples.flat_map(|&[red, green, blue, _]| [red, green, blue, 255]).collect();
    let mut palette = NeuQuant::new(1, size, &samples).color_map_rgba().as_chunks().0.to_vec();
    for _ in 0..if size <= 16 { ROUNDS } else { 1 } {
        refine(&mut palette, &colours);
    }
    let mut replacements = vec![[0; 4]; 1 << 15];
    for (colour, _) in &colours {
        replacements[usize::from(rgba16(colour) >> 1)] = palette[nearest(&palette, colour)];
    }
    for pixel in image.pixels.iter_mut().filter(|pixel| shows(pixel)) {
        *pixel = replacements[usize::from(rgba16(pixel) >> 1)];
    }
}

/// The square of the distance between two colours.
pub fn distance(first: &Pixel, second: &Pixel) -> u64 {
    let apart = |channel: usize| u64::from(first[channel].abs_diff(second[channel])).pow(2);
    apart(0) + apart(1) + apart(2)
}

fn nearest(palette: &[Pixel], colour: &Pixel) -> usize {
    (0..palette.len()).min_by_key(|&index| distance(&palette[index], colour)).unwrap_or(0)
}

fn refine(palette: &mut [Pixel], colours: &[(Pixel, u64)]) {
    let (mut sums, mut errors) = (vec![[0; 4]; palette.len()], Vec::new());
    for (colour, count) in colours {
        let index = nearest(palette, colour);
        for (sum, part) in sums[index].iter_mut().zip([colour[0], colour[1], colour[2], 1]) {
            *sum += count * u64::from(part);
        }
        errors.push((count * distance(&palette[index], colour), *colour));
    }
    errors.sort_unstable();
    for (entry, [red, green, blue, count]) in palette.iter_mut().zip(sums) {
        // An entry that no pixel uses goes to the colour that is worst served.
        *entry = match count {
            0 => errors.pop().map_or(*entry, |(_, colour)| colour),
            _ => [red, green, blue, 0].map(|sum| ((sum + count / 2) / count) as u8),
        };
        entry[3] = u8::MAX;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rainbow_with_a_hole_keeps_its_hole_and_stays_near_its_colours() {
        let before =
            Image::from_fn(32, 32, |x, y| [x as u8 * 8, y as u8 * 8, 60, x.min(1) as u8 * 255]);
        let mut after = before.clone();
        reduce(&mut after, 16);
        assert_eq!(count(&after), 16);
        let pairs = || before.pixels.iter().zip(&after.pixels);
        assert!(pairs().all(|(old, new)| old[3] == new[3]));
        // An even grid of 15 colours would give about 700.
        let error = pairs().map(|(old, new)| distance(old, new)).sum::<u64>() / 1024;
        assert!(error < 800, "{error}");
    }
}
