//! Changes to a picture's pixels that keep its look.

use super::Image;

/// The picture at another size. Each new pixel is the mean of those that it covers, by their opacity.
pub fn resize(image: &Image, width: usize, height: usize) -> Image {
    if (width, height) == (image.width, image.height) {
        return image.clone();
    }
    // Each old pixel under a new one, and how much of it is.
    let covered = |at: usize, new: usize, old: usize| {
        let (from, to) = (at * old, (at + 1) * old);
        (from / new..to.div_ceil(new))
            .map(move |part| (part, (to.min((part + 1) * new) - from.max(part * new)) as u64))
    };
    let area = (image.width * image.height) as u64;
    Image::from_fn(width, height, |x, y| {
        let (mut sums, mut opacity) = ([0; 3], 0);
        for (row, down) in covered(y, height, image.height) {
            for (column, across) in covered(x, width, image.width) {
                let [red, green, blue, alpha] = image.at(column, row);
                let weight = across * down * u64::from(alpha);
                sums[0] += weight * u64::from(red);
                sums[1] += weight * u64::from(green);
                sums[2] += weight * u64::from(blue);
                opacity += weight;
            }
        }
        let [red, green, blue] = sums.map(|sum| ((sum + opacity / 2) / opacity.max(1)) as u8);
        [red, green, blue, ((opacity + area / 2) / area) as u8]
    })
}

/// Gives each clear pixel the colour of a neighbour that shows. Filtering mixes the two, and would
/// otherwise draw a fringe of whatever the editor left under the clear one.
pub fn bleed(image: &Image) -> Image {
    Image::from_fn(image.width, image.height, |x, y| {
        if image.at(x, y)[3] > 0 {
            return image.at(x, y);
        }
        let near = |at: usize, size: usize| at.saturating_sub(1)..(at + 2).min(size);
        let neighbours = near(y, image.height)
            .flat_map(|row| near(x, image.width).map(move |column| image.at(column, row)));
        match neighbours.max_by_key(|pixel| pixel[3]) {
            Some([red, green, blue, 1..=255]) => [red, green, blue, 0],
            _ => [0; 4],
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_under_a_clear_pixel_never_shows() {
        let (red, hidden) = ([200, 0, 0, 255], [0, 255, 0, 0]);
        let image = Image { width: 3, height: 1, pixels: vec![red, hidden, hidden] };
        assert_eq!(resize(&image, 2, 1).pixels, [[200, 0, 0, 170], [0; 4]]);
        assert_eq!(bleed(&image).pixels, [red, [200, 0, 0, 0], [0; 4]]);
    }
}
