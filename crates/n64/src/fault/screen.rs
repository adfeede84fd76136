//! Text drawn by the CPU alone, for when nothing else can be trusted.

use crate::video::{self, ColorBuffer, HEIGHT, WIDTH};
use core::fmt;
use font8x8::legacy::BASIC_LEGACY;

const PAPER: u16 = 0x1095;
const INK: u16 = 0xFFFF;

/// Inside the part of the picture that every television shows.
const MARGIN: usize = 24;
const GLYPH_PIXELS: usize = 8;
const LINE_PIXELS: usize = 10;
const COLUMNS: usize = (WIDTH - 2 * MARGIN) / GLYPH_PIXELS;
const ROWS: usize = (HEIGHT - 2 * MARGIN) / LINE_PIXELS;

pub(super) struct TextScreen {
    buffer: ColorBuffer,
    column: usize,
    row: usize,
}

impl TextScreen {
    /// Clears the picture on show. There is none before video has started.
    pub(super) fn take_over() -> Option<Self> {
        let buffer = video::shown()?;
        (0..WIDTH * HEIGHT).for_each(|pixel| buffer.set_pixel(pixel, PAPER));
        Some(Self { buffer, column: 0, row: 0 })
    }

    pub(super) fn show(self) {
        self.buffer.show_at_once();
    }

    fn new_line(&mut self) {
        self.column = 0;
        self.row += 1;
    }

    fn put(&mut self, character: char) {
        if character == '\n' {
            return self.new_line();
        }
        if self.column == COLUMNS {
            self.new_line();
        }
        if self.row < ROWS {
            let glyph =
                BASIC_LEGACY.get(character as usize).unwrap_or(&BASIC_LEGACY[usize::from(b'?')]);
            let corner =
                (MARGIN + self.row * LINE_PIXELS) * WIDTH + MARGIN + self.column * GLYPH_PIXELS;
            for (y, bits) in glyph.iter().enumerate() {
                for x in (0..GLYPH_PIXELS).filter(|x| bits >> x & 1 != 0) {
                    self.buffer.set_pixel(corner + y * WIDTH + x, INK);
                }
            }
        }
        self.column += 1;
    }
}

impl fmt::Write for TextScreen {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for word in text.split_inclusive([' ', '\n']) {
            if self.column > 0 && self.column + word.trim_end().len() > COLUMNS {
                self.new_line();
            }
            word.chars().for_each(|character| self.put(character));
        }
        Ok(())
    }
}
