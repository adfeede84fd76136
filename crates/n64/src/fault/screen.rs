//! Text drawn by the CPU alone, for when nothing else can be trusted.

use crate::cpu;
use crate::registers::dp;
use crate::time::{self, milliseconds};
use crate::video::{self, BUFFERS, ColorBuffer, HEIGHT, WIDTH};
use core::fmt;
use font8x8::legacy::BASIC_LEGACY;
use rdp::command::{Blender, Combiner, Command, Image, Modes};
use rdp::{Color, Rectangle, TextureFormat};

const PAPER: Color = Color::hex(0x10_10_50);
const INK: Color = Color::WHITE;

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
        (0..WIDTH * HEIGHT).for_each(|pixel| buffer.set_pixel(pixel, PAPER.to_rgba16()));
        Some(Self { buffer, column: 0, row: 0 })
    }

    pub(super) fn show(self) {
        self.buffer.show_at_once();
    }

    /// Has the RDP copy the text, dot by dot, to one buffer after another for ever. The high-level video
    /// plugins of emulators show only what the RDP draws, and only once it has moved on to another buffer.
    pub(super) fn show_through_rdp(self) -> ! {
        // The RDP ignores the top two bits of a command, but the Rice plugin needs them set.
        let encode = |command: Command| command.encode() | 0b11 << 62;
        // Rice draws nothing in fill mode until it has drawn in another, so this is one-cycle mode.
        let paper = [
            Command::SetScissor(Rectangle::SCREEN),
            Command::SetModes(Modes::blender(Blender::Pass, Blender::Pass)),
            Command::SetCombiner(Combiner::PRIMITIVE),
            Command::SetPrimitiveColor(PAPER),
            Command::FillRectangle(Rectangle::SCREEN),
            Command::SetPrimitiveColor(INK),
        ];
        let inked =
            (0..WIDTH * HEIGHT).filter(|&pixel| self.buffer.pixel(pixel) == INK.to_rgba16());
        let dots = inked.map(|pixel| {
            Command::FillRectangle(Rectangle::new(
                (pixel % WIDTH) as i16,
                (pixel / WIDTH) as i16,
                1,
                1,
            ))
        });

        let start = video::depth_buffer();
        let list = (cpu::UNCACHED | start.0 as usize) as *mut [u64; video::BUFFER_BYTES / 8];
        // SAFETY: no frame will use the depth buffer again.
        let write = |index: usize, command| unsafe { (*list)[index] = encode(command) };
        let commands = paper.into_iter().chain(dots).chain([Command::SyncFull]);
        let mut words = 1;
        for command in commands {
            write(words, command);
            words += 1;
        }
        loop {
            for buffer in (0..BUFFERS).map(ColorBuffer::number) {
                let (address, format) = (buffer.address(), TextureFormat::Rgba16);
                write(0, Command::SetColorImage(Image { address, width: WIDTH as u16, format }));
                dp::START.write(start.0);
                dp::END.write(start.offset(8 * words as u32).0);
                _ = time::wait(milliseconds(100), || false);
                buffer.show_at_once();
            }
        }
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
                    self.buffer.set_pixel(corner + y * WIDTH + x, INK.to_rgba16());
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
