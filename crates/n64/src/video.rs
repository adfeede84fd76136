//! The picture: 320x240 at 16 bits, three colour buffers and a Z buffer.

use crate::registers::vi;
use crate::{cpu, interrupts, log};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use libdragon_sys as dragon;
use rdp::Address;

/// The picture's width in pixels.
pub const WIDTH: usize = 320;
/// The picture's height in pixels.
pub const HEIGHT: usize = 240;

pub(crate) const BUFFER_BYTES: usize = WIDTH * HEIGHT * 2;

/// One on show, one finished and waiting for its retrace, one being drawn.
pub(crate) const BUFFERS: usize = 3;

/// The first half-line of the blanking. libdragon's own choice is inside the picture, where a flip tears.
const RETRACE_HALF_LINE: u32 = 2;

/// The half-lines at which a PAL picture starts and ends: all 288 lines, or the 237 that libdragon shows.
const PAL_ALL_LINES: u32 = 45 << 16 | 621;
const PAL_UNSCALED_LINES: u32 = 95 << 16 | 569;

/// Rows of the picture for each line of the television, in 1024ths. PAL's last line stops short of the last
/// row, because it is blended with the row below.
const UNSCALED: u32 = 1024;
const PAL_Y_SCALE: u32 = UNSCALED * (HEIGHT as u32 - 1) / (288 - 1);

/// An uncached address, or zero before video has started.
static SHOWN: AtomicUsize = AtomicUsize::new(0);

unsafe extern "C" {
    static __first_picture: u8;
    static __second_picture: u8;
    static __third_picture: u8;
    static __depth_buffer: u8;
}

/// A television standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Television {
    /// Europe and Australia: 50 retraces a second.
    Pal = 0,
    /// America and Japan: 60 retraces a second.
    Ntsc = 1,
    /// Brazil: 60 retraces a second.
    PalM = 2,
}

impl Television {
    pub(crate) fn from_boot_code(code: u8) -> Self {
        match code {
            0 => Self::Pal,
            2 => Self::PalM,
            _ => Self::Ntsc,
        }
    }

    /// Retraces a second, to within 0.3%.
    pub const fn retraces_per_second(self) -> u32 {
        match self {
            Self::Pal => 50,
            Self::Ntsc | Self::PalM => 60,
        }
    }
}

/// One of the colour buffers. The CPU reaches it only uncached.
#[derive(Clone, Copy)]
pub(crate) struct ColorBuffer(usize);

impl ColorBuffer {
    pub(crate) fn number(index: usize) -> Self {
        let places =
            [&raw const __first_picture, &raw const __second_picture, &raw const __third_picture];
        Self(cpu::UNCACHED | places[index] as usize)
    }

    pub(crate) fn uncached(self) -> usize {
        self.0
    }

    pub(crate) fn address(self) -> Address {
        cpu::physical(self.0)
    }

    pub(crate) fn pixel(self, index: usize) -> u16 {
        assert!(index < WIDTH * HEIGHT);
        // SAFETY: the pixel is in the buffer, which no Rust reference covers.
        unsafe { (self.0 as *const u16).add(index).read_volatile() }
    }

    pub(crate) fn set_pixel(self, index: usize, color: u16) {
        assert!(index < WIDTH * HEIGHT);
        // SAFETY: as in `pixel`.
        unsafe { (self.0 as *mut u16).add(index).write_volatile(color) }
    }

    /// Has libdragon flip to this buffer. Called in the retrace interrupt, just before libdragon's handler.
    ///
    /// libdragon lends one buffer at a time and chooses which, but a list names its buffer while the one before
    /// is still being drawn. So the queue chooses, and puts its choice in whichever context libdragon lends.
    pub(crate) fn show(self) {
        // SAFETY: interrupts are off, and a context is always free because each is shown as soon as it is lent.
        unsafe {
            let context = dragon::display_lock();
            dragon::__safe_buffer[context as usize - 1] = self.0 as *mut _;
            dragon::display_show(context);
        }
        SHOWN.store(self.0, Relaxed);
    }

    /// Shows this buffer without libdragon's handler, which no longer runs after a fault.
    pub(crate) fn show_at_once(self) {
        vi::ORIGIN.write(self.address().0);
    }
}

pub(crate) fn shown() -> Option<ColorBuffer> {
    Some(ColorBuffer(SHOWN.load(Relaxed))).filter(|buffer| buffer.0 != 0)
}

pub(crate) fn depth_buffer() -> Address {
    cpu::physical(&raw const __depth_buffer as usize)
}

pub(crate) fn registers() -> [u32; vi::COUNT] {
    core::array::from_fn(|index| vi::at(index).read())
}

/// Starts video, showing buffer 0, which is black.
pub(crate) fn start(television: Television, on_retrace: extern "C" fn()) {
    // SAFETY: this runs once. Interrupts stay off until the handlers and the line are all set.
    interrupts::without(|| unsafe {
        dragon::display_init(
            dragon::RESOLUTION_320x240,
            dragon::DEPTH_16_BPP,
            BUFFERS as u32,
            dragon::GAMMA_NONE,
            // libdragon turns the dither filter on. In any other mode, a console then streaks the picture.
            dragon::ANTIALIAS_RESAMPLE_FETCH_ALWAYS,
        );
        if television == Television::Pal {
            vi::Y_SCALE.write(PAL_Y_SCALE);
            vi::SHOWN_LINES.write(PAL_ALL_LINES);
        }
        assert_eq!(dragon::__safe_buffer[0] as usize, ColorBuffer::number(0).0);
        SHOWN.store(ColorBuffer::number(0).0, Relaxed);
        // libdragon calls the latest handler first, so ours runs before its own.
        dragon::register_VI_handler(Some(on_retrace));
        dragon::set_VI_interrupt(1, RETRACE_HALF_LINE as _);
    });
}

/// For a fault or Reset: a console that restarts while the picture is scaled can hang its video.
pub(crate) fn unscale() {
    if vi::Y_SCALE.read() == PAL_Y_SCALE {
        vi::SHOWN_LINES.write(PAL_UNSCALED_LINES);
        vi::Y_SCALE.write(UNSCALED);
        log!("y scale: {}", vi::Y_SCALE.read());
    }
}
