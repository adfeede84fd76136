//! Fonts, and how text is measured and broken into lines.

use super::Outline;
use rdp::{Rectangle, Texture};

const COLUMNS: i16 = 16;
const ROWS: i16 = 6;

/// Printable ASCII in one size.
///
/// ```
/// # use n64kit::canvas::Font;
/// # const PICTURE: rdp::Texture = rdp::Texture { offset: 0, width: 128, height: 48, format: rdp::TextureFormat::Ia8 };
/// static FONT: Font = Font::new(PICTURE, [[7, 0, 8]; 96], 4, 1).hard_edged();
///
/// assert_eq!((FONT.width("corn"), FONT.height()), (24, 8));
/// assert_eq!(FONT.fit("corn flakes", 24), "corn");
/// assert!(FONT.lines("corn flakes", 40).eq(["corn", "flakes"]));
/// ```
pub struct Font {
    pub(super) picture: Texture,
    extents: [[u8; 3]; (COLUMNS * ROWS) as usize],
    /// The size of a cell.
    across: i16,
    down: i16,
    pub(super) outline: Outline,
    space: i16,
    /// Neighbours share their outline.
    overlap: i16,
}

#[derive(Debug, PartialEq)]
pub(super) struct Glyph {
    /// Its part of the picture.
    pub cell: Rectangle,
    /// What it covers of that.
    pub ink: Rectangle,
    /// How far it moves the pen.
    pub advance: i16,
}

impl Font {
    /// `picture` holds printable ASCII in 16 columns and 6 rows, each glyph against the left of its
    /// cell. The asset compiler measures their `extents`: each one's width, first row and count of
    /// rows. A space is `space` pixels wide, and neighbouring glyphs share `overlap` pixels.
    pub const fn new(picture: Texture, extents: [[u8; 3]; 96], space: i16, overlap: i16) -> Self {
        let (across, down) = (picture.width as i16 / COLUMNS, picture.height as i16 / ROWS);
        Self { picture, extents, across, down, outline: Outline::Soft, space, overlap }
    }

    /// The same with each pixel wholly drawn or left out, which takes the RDP half the time. It suits
    /// letters that are smoothed inside a dark outline.
    pub const fn hard_edged(self) -> Self {
        Self { outline: Outline::Hard, ..self }
    }

    /// Pixels from one line to the next.
    pub fn height(&self) -> i16 {
        self.down
    }

    #[inline]
    pub(super) fn glyph(&self, character: char) -> Glyph {
        let shown = if matches!(character, ' '..='~') { character } else { '?' };
        let index = shown as usize - ' ' as usize;
        let (column, row) = ((index % COLUMNS as usize) as i16, (index / COLUMNS as usize) as i16);
        let cell = Rectangle::new(column * self.across, row * self.down, self.across, self.down);
        let [width, first_row, rows] = self.extents[index].map(i16::from);
        let (width, advance) =
            if index == 0 { (0, self.space) } else { (width, width - self.overlap) };
        Glyph { cell, ink: Rectangle::new(0, first_row, width, rows), advance }
    }

    /// Pixels that `text` takes.
    #[inline(never)]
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
    static SMALL: Font = Font::new(PICTURE, [[7, 0, 8]; _], 4, 1);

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
