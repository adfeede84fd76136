//! Fonts, as `include_font!` makes them.

use super::lines::{Line, break_lines};
use crate::game::{Data, Pixels, pixels};
use core::fmt::Display;
use rdp::{DrawList, Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH, Texture, TextureFormat};

/// A texture's coordinates reach row 1,023, so a font's column is taken in parts that start this far apart.
const PART_ROWS: u32 = 768;

/// One character of a font.
pub struct Glyph {
    character: char,
    /// Where it is in the font's column.
    row: u32,
    size: [u8; 2],
    /// Its top left corner, from the pen and from the top of the line.
    corner: [i16; 2],
    advance: i16,
}

impl Glyph {
    /// From its fields.
    pub const fn new(
        character: char,
        row: u32,
        size: [u8; 2],
        corner: [i16; 2],
        advance: i16,
    ) -> Self {
        Self { character, row, size, corner, advance }
    }
}

/// Letters of one size, for [`Frame::text`](crate::Frame::text).
///
/// ```
/// # use n64kit::prelude::*;
/// let [width, height] = Font::LARGE.measure("Game over");
/// assert!(width < 320 && height == Font::LARGE.line_height());
/// assert!(Font::SMALL.has('a') && !Font::SMALL.has('☃'));
/// ```
pub struct Font {
    /// Every glyph, one below another.
    column: Data,
    pub(super) format: TextureFormat,
    /// The size of the largest.
    cell: [u8; 2],
    line_height: i16,
    /// Both are sorted by their characters.
    glyphs: &'static [Glyph],
    kerning: &'static [(char, char, i16)],
}

static SMALL: Font = crate::include_font!("fonts/small.png", spacing = -1);
static LARGE: Font = crate::include_font!("fonts/large.png", spacing = -1);

impl Font {
    /// The font that text starts with: printable ASCII, with a dark outline, in lines of 15 pixels.
    pub const SMALL: &'static Self = &SMALL;
    /// The same in lines of 26 pixels.
    pub const LARGE: &'static Self = &LARGE;

    #[doc(hidden)]
    pub const fn new(
        column: Data,
        format: TextureFormat,
        cell: [u8; 2],
        line_height: i16,
        glyphs: &'static [Glyph],
        kerning: &'static [(char, char, i16)],
    ) -> Self {
        Self { column, format, cell, line_height, glyphs, kerning }
    }

    /// Pixels from one line to the next.
    pub fn line_height(&self) -> i16 {
        self.line_height
    }

    /// Whether it has a character. One that it lacks is drawn as a hollow box.
    pub fn has(&self, character: char) -> bool {
        self.glyph(character).is_some()
    }

    /// The width and height of `text`, in pixels.
    pub fn measure(&self, text: impl Display) -> [i16; 2] {
        self.measure_wrapped(text, i16::MAX)
    }

    /// The same when it is wrapped to a `width`.
    ///
    /// ```
    /// # use n64kit::prelude::*;
    /// let [_, height] = Font::SMALL.measure_wrapped("eat corn flakes", 70);
    /// assert_eq!(height, 2 * Font::SMALL.line_height());
    /// ```
    pub fn measure_wrapped(&self, text: impl Display, width: impl Pixels) -> [i16; 2] {
        let mut size = [0, 0];
        break_lines(self, pixels::whole(width.pixels()), &text, &mut |line| {
            size = [size[0].max(line.width), size[1] + i32::from(self.line_height)];
        });
        size.map(|side| side.min(i16::MAX.into()) as i16)
    }

    #[inline(always)]
    fn glyph(&self, character: char) -> Option<&Glyph> {
        // Most fonts start with all of ASCII.
        let guess = self.glyphs.get((character as usize).wrapping_sub(' ' as usize));
        guess.filter(|glyph| glyph.character == character).or_else(|| self.search(character))
    }

    #[inline(never)]
    fn search(&self, character: char) -> Option<&Glyph> {
        match self.glyphs.binary_search_by_key(&character, |glyph| glyph.character) {
            Ok(index) => Some(&self.glyphs[index]),
            Err(_) if character != ' ' && character.is_whitespace() => self.search(' '),
            Err(_) => None,
        }
    }

    /// How far the pen moves from the end of one character to the end of the next.
    #[inline(always)]
    pub(super) fn step(&self, before: Option<char>, character: char) -> i32 {
        self.kerning(before, character) + self.advance(self.glyph(character))
    }

    #[inline(always)]
    fn advance(&self, glyph: Option<&Glyph>) -> i32 {
        glyph.map_or(self.line_height / 2 + 2, |glyph| glyph.advance).into()
    }

    #[inline(always)]
    fn kerning(&self, before: Option<char>, character: char) -> i32 {
        let Some(before) = before.filter(|_| !self.kerning.is_empty()) else { return 0 };
        let pair = self.kerning.binary_search_by_key(&(before, character), |it| (it.0, it.1));
        pair.map_or(0, |index| self.kerning[index].2.into())
    }

    /// Draws a line in the list's material, and hands `lack` the place of each character that it lacks.
    pub(super) fn draw(
        &self,
        list: &mut DrawList,
        line: &Line,
        [mut x, top]: [i32; 2],
        lack: impl Fn(&mut DrawList, Rectangle),
    ) {
        let ([width, height], reach) = (self.cell.map(i16::from), 2 * i32::from(u8::MAX));
        let beyond = 2 * i32::from(self.line_height);
        if !(-beyond..i32::from(SCREEN_HEIGHT) + beyond).contains(&top) {
            return;
        }
        let (offset, row_bytes) = (self.column.offset(), self.format.row_bytes(width as u16));
        let cell_fits = row_bytes * height as u32 <= self.format.capacity();
        let mut before = None;
        for &character in line.characters {
            let (glyph, top) = (self.glyph(character), top as i16);
            let (pen, advance) =
                (x + self.kerning(before.replace(character), character), self.advance(glyph));
            x = pen + advance;
            if !(-reach..i32::from(SCREEN_WIDTH) + reach).contains(&pen) {
                continue;
            }
            let Some(&Glyph { row, size, corner, .. }) = glyph else {
                let line = Rectangle::new(pen as i16, top, advance as i16, self.line_height);
                lack(list, line.inset(1, self.line_height / 6));
                continue;
            };
            let area = Rectangle::new(
                pen as i16 + corner[0],
                top + corner[1],
                size[0].into(),
                size[1].into(),
            );
            if size[0] == 0 || area.right <= 0 || area.left >= SCREEN_WIDTH {
                continue;
            }
            let (offset, row) =
                (offset + row / PART_ROWS * PART_ROWS * row_bytes, (row % PART_ROWS) as i16);
            let part = Texture { offset, width: width as u16, height: 1024, format: self.format };
            if cell_fits {
                list.sprite(&part, Rectangle::new(0, row, width, height), 0, area);
            } else {
                list.picture(
                    &part,
                    Rectangle::new(0, row, area.width(), area.height()),
                    area.left,
                    area.top,
                );
            }
        }
    }
}
