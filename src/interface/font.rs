//! The two fonts, and how text is measured and broken into lines.

use crate::assets::{glyph_widths, interface};
use rdp::{Rectangle, Texture};

const COLUMNS: i16 = 16;
const ROWS: i16 = 6;

/// Printable ASCII in one size.
pub struct Font {
    pub(super) picture: Texture,
    widths: [u8; (COLUMNS * ROWS) as usize],
    space: i16,
    /// Neighbours share their outline.
    overlap: i16,
}

#[derive(Debug, PartialEq)]
pub(super) struct Glyph {
    /// Its part of the picture, of which it covers `width` from the left.
    pub cell: Rectangle,
    pub width: i16,
    /// How far it moves the pen.
    pub advance: i16,
}

/// For everything that is read: capitals 10 pixels high, with strokes 2 wide.
pub static SMALL: Font =
    Font { picture: interface::FONT_SMALL, widths: glyph_widths::FONT_SMALL, space: 4, overlap: 1 };
/// For headings and the clock.
pub static LARGE: Font =
    Font { picture: interface::FONT_LARGE, widths: glyph_widths::FONT_LARGE, space: 7, overlap: 1 };

impl Font {
    /// Pixels from one line to the next.
    pub fn height(&self) -> i16 {
        self.picture.height as i16 / ROWS
    }

    #[inline]
    pub(super) fn glyph(&self, character: char) -> Glyph {
        let shown = if matches!(character, ' '..='~') { character } else { '?' };
        let index = shown as i16 - ' ' as i16;
        let (across, down) = (self.picture.width as i16 / COLUMNS, self.height());
        let cell = Rectangle::new(index % COLUMNS * across, index / COLUMNS * down, across, down);
        match self.widths[index as usize].into() {
            _ if shown == ' ' => Glyph { cell, width: 0, advance: self.space },
            width => Glyph { cell, width, advance: width - self.overlap },
        }
    }

    /// Pixels that `text` takes.
    pub fn width(&self, text: &str) -> i16 {
        text.chars().map(|character| self.glyph(character).advance).sum()
    }

    /// As much of the start of `text` as fits in `width`.
    pub fn fit<'text>(&self, text: &'text str, width: i16) -> &'text str {
        let mut used = 0;
        let too_far = text.char_indices().find(|(_, character)| {
            used += self.glyph(*character).advance;
            used > width
        });
        too_far.map_or(text, |(end, _)| &text[..end])
    }

    /// `text` in lines no wider than `width`, broken at spaces where there are any.
    pub fn lines<'text>(
        &self,
        mut text: &'text str,
        width: i16,
    ) -> impl Iterator<Item = &'text str> {
        core::iter::from_fn(move || {
            let mut line = self.fit(text, width);
            if line.len() < text.len() && !text[line.len()..].starts_with(' ') {
                line = line.rsplit_once(' ').map_or(line, |(words, _)| words);
            }
            text = text[line.len()..].trim_start();
            (!line.is_empty()).then_some(line)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::vec::Vec;

    #[test]
    fn every_printable_character_has_a_glyph() {
        for font in [&SMALL, &LARGE] {
            assert!(('!'..='~').all(|character| font.glyph(character).advance >= 2));
            assert_eq!(font.glyph('\u{7}'), font.glyph('?'));
        }
    }

    #[test]
    fn digits_are_equally_wide_so_that_a_clock_stands_still() {
        for font in [&SMALL, &LARGE] {
            assert!(('1'..='9').all(|digit| font.glyph(digit).advance == font.glyph('0').advance));
        }
    }

    #[test]
    fn lines_break_at_spaces_or_else_inside_the_word() {
        let lines = |text, like| SMALL.lines(text, SMALL.width(like)).collect::<Vec<_>>();
        assert_eq!(lines("eat corn flakes", "eat corn"), ["eat corn", "flakes"]);
        assert_eq!(lines("eat corn flakes", "eat corn fl"), ["eat corn", "flakes"]);
        assert_eq!(lines("WWWWW", "WW"), ["WW", "WW", "W"]);
    }
}
