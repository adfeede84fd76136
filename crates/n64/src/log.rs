//! Lines of text for whoever is watching, through an ISViewer: a debugging device on the cartridge bus.
//!
//! Emulators have one. A console normally has none: a SummerCart imitates it only when told to over USB.

use core::fmt::{self, Write};
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
use libdragon_sys::{io_read, io_write};

const LENGTH: u32 = 0x13FF_0014;
const BUFFER: u32 = 0x13FF_0020;
const CHUNK_BYTES: usize = 256;

static PRESENT: AtomicBool = AtomicBool::new(false);

/// Writes one line to the log, with `format!`'s syntax. With no ISViewer, nothing is even formatted.
#[macro_export]
macro_rules! log {
    ($($arguments:tt)*) => {
        $crate::write_line(format_args!($($arguments)*))
    };
}

/// An ISViewer is memory where a cartridge has none.
pub(crate) fn detect() {
    const PATTERN: u32 = u32::from_be_bytes(*b"log?");

    // SAFETY: the address is on the cartridge bus, beyond any ROM.
    let echo = unsafe {
        io_write(BUFFER, PATTERN);
        io_read(BUFFER)
    };
    PRESENT.store(echo == PATTERN, Relaxed);
}

/// What [`log!`] calls.
pub fn write_line(text: fmt::Arguments) {
    if PRESENT.load(Relaxed) {
        let mut line = LogLine(heapless::Vec::new());
        _ = line.write_fmt(text);
        line.push(b'\n');
        line.send();
    }
}

struct LogLine(heapless::Vec<u8, CHUNK_BYTES>);

impl LogLine {
    fn push(&mut self, byte: u8) {
        if self.0.is_full() {
            self.send();
        }
        _ = self.0.push(byte);
    }

    fn send(&mut self) {
        for (address, bytes) in (BUFFER..).step_by(4).zip(self.0.chunks(4)) {
            let mut word = [0; 4];
            word[..bytes.len()].copy_from_slice(bytes);
            // SAFETY: the address is in the ISViewer's buffer.
            unsafe { io_write(address, u32::from_be_bytes(word)) };
        }
        // SAFETY: the ISViewer's own register.
        unsafe { io_write(LENGTH, self.0.len() as u32) };
        self.0.clear();
    }
}

impl Write for LogLine {
    /// A line break in the text becomes a space, so that no text can pose as a line of its own.
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| self.push(if byte.is_ascii_control() { b' ' } else { byte }));
        Ok(())
    }
}
