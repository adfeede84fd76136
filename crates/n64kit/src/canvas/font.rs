//! Fonts, and how text is measured and broken into lines.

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

impl Font {
    /// `picture` holds printable ASCII in 16 columns and 6 rows, each glyph against the left of its
    /// cell. The asset compiler measures their `widths`. A space is `space` pixels wide, and
    /// neighbouring glyphs share `overlap` pixels.
    pub const fn new(picture: Texture, widths: [u8; 96], space: i16, overlap: i16) -> Self {
        Self { picture, widths, space, overlap }
    }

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

    const PICTURE: Texture =
        Texture { offset: 0, width: 128, height: 48, format: rdp::TextureFormat::Ia8 };
    static SMALL: Font = Font::new(PICTURE, [7; _], 4, 1);

    #[test]
    fn what_is_not_printable_ascii_is_a_question_mark() {
        assert_eq!(['\u{7}', 'é'].map(|it| SMALL.glyph(it)), ['?'; 2].map(|it| SMALL.glyph(it)));
    }

    #[test]
    fn lines_break_at_spaces_or_else_inside_the_word() {
        let lines = |text, like| SMALL.lines(text, SMALL.width(like)).collect::<Vec<_>>();
        assert_eq!(lines("eat corn flakes", "eat corn"), ["eat corn", "flakes"]);
        assert_eq!(lines("eat corn flakes", "eat corn fl"), ["eat corn", "flakes"]);
        assert_eq!(lines("WWWWW", "WW"), ["WW", "WW", "W"]);
    }
}
