//! Drawing: the CPU builds one frame's list while the RSP and RDP work through the last.

mod assets;
mod queue;
mod task;

use crate::cpu::{self, DATA_LINE_BYTES, OwnLines};
use crate::retrace;
use crate::video::{self, ColorBuffer, HEIGHT, WIDTH};
use assets::Assets;
use core::ops::{Deref, DerefMut};
use queue::{Job, LISTS, QUEUE};
use rdp::geometry::microcode::{self, Places, Task};
use rdp::{DrawList, Target};

pub use assets::{AssetMemory, offset_in_ram};
pub use queue::GraphicsGauges;
pub(crate) use queue::{on_retrace, on_rsp_done, start_drawing};

/// The room in one frame's list: 88 KiB.
const LIST_WORDS: usize = 11 * 1024;

/// The room for the RDP commands that one list turns into: 384 KiB, or about 2,200 full triangles.
/// A frame with more goes round it again.
const OUTPUT_WORDS: usize = 48 * 1024;

/// Reached only uncached: the CPU hardly reads a list, so caching it would only evict the program's data.
#[unsafe(link_section = ".drawing.lists")]
static mut LIST_MEMORY: OwnLines<[[u64; LIST_WORDS]; LISTS]> = OwnLines([[0; LIST_WORDS]; LISTS]);
#[unsafe(link_section = ".drawing.output")]
static mut OUTPUT: OwnLines<[u64; OUTPUT_WORDS]> = OwnLines([0; OUTPUT_WORDS]);

/// The RSP, the RDP and the picture.
pub struct Graphics {
    assets: Assets,
    /// Whether the cache may hold a part of the output, which the RSP is about to write over.
    output_cached: bool,
}

/// One frame being built: a [`DrawList`] that knows its buffers. Dropping it draws nothing.
pub struct Frame<'a> {
    list: DrawList<'a>,
    assets: &'a [u8],
    places: Places,
    began_at: u32,
    hold_cycles: u32,
}

impl Graphics {
    /// Call it once.
    pub(crate) fn new() -> Self {
        queue::start();
        Self { assets: Assets::Fixed(&[]), output_cached: false }
    }

    /// Names the block of bytes that meshes and textures are offsets into.
    ///
    /// # Panics
    /// Unless it is aligned to 16 bytes, as [`rdp::include_aligned!`] makes it.
    pub fn set_assets(&mut self, assets: &'static [u8]) {
        assert!(
            assets.is_empty() || (assets.as_ptr() as usize).is_multiple_of(DATA_LINE_BYTES),
            "assets must be aligned to 16 bytes"
        );
        cpu::flush(assets);
        self.assets = Assets::Fixed(assets);
    }

    /// Makes the offsets of meshes and textures count from the start of RAM, so that they can lie anywhere.
    pub fn use_all_ram_as_assets(&mut self) {
        self.assets = Assets::AllRam;
    }

    /// As [`Self::set_assets`], for assets that [`Self::write_assets`] will change.
    ///
    /// # Panics
    /// If this memory has been given before.
    pub fn set_asset_memory<const BYTES: usize>(&mut self, memory: &'static AssetMemory<BYTES>) {
        self.assets = memory.take();
    }

    /// Waits until every submitted frame is drawn, and lends the whole asset memory to `write`. Later frames
    /// see what it leaves there. It starts at a multiple of 16 bytes.
    ///
    /// # Panics
    /// Unless the assets come from [`Self::set_asset_memory`].
    pub fn write_assets<R>(&mut self, write: impl FnOnce(&mut [u8]) -> R) -> R {
        let Assets::Writable(bytes) = &mut self.assets else { panic!("there is no asset memory") };
        queue::finish();
        let result = write(bytes);
        cpu::flush(*bytes);
        result
    }

    /// The assets, for the CPU to read. While a frame is being built, use [`Frame::assets`].
    pub fn assets(&self) -> &[u8] {
        self.assets.bytes()
    }

    /// Starts a frame, on buffers that still hold an earlier one. This waits only if the RSP and RDP are more
    /// than a whole frame behind.
    pub fn begin(&mut self) -> Frame<'_> {
        self.begin_with(|| {})
    }

    /// As [`Self::begin`], but calls `keep_up` after each retrace that it waits through. A program that
    /// fills its sound there has no gap in it, however long the RSP and RDP take.
    #[inline]
    pub fn begin_with(&mut self, mut keep_up: impl FnMut()) -> Frame<'_> {
        let began_at = retrace::COUNT.get();
        let (list, buffer) = queue::next_frame(&mut keep_up);
        if core::mem::take(&mut self.output_cached) {
            cpu::flush_all();
        }
        let assets = self.assets.bytes();
        let places = Places {
            code: cpu::physical(microcode::CODE.as_ptr() as usize),
            assets: self.assets.start(),
            list: cpu::physical(&raw mut LIST_MEMORY as usize + list * LIST_WORDS * 8),
            output: cpu::physical(&raw mut OUTPUT as usize),
            output_words: OUTPUT_WORDS,
        };
        // SAFETY: the RSP has finished with this list, and the borrow of the one `Graphics` makes it unique.
        let memory =
            unsafe { &mut *((cpu::UNCACHED | places.list.0 as usize) as *mut [u64; LIST_WORDS]) };
        let target =
            Target { color: buffer.address(), depth: video::depth_buffer(), assets: places.assets };
        Frame { list: DrawList::new(memory, target), assets, places, began_at, hold_cycles: 0 }
    }

    /// Waits until the last submitted frame is drawn, and gives the RDP commands that its list turned into.
    /// Of one of the [`GraphicsGauges::wrapped_frames`], only the last commands are left.
    pub fn last_output(&mut self) -> &[u64] {
        queue::finish();
        self.output_cached = true;
        // SAFETY: the RSP is idle, and no frame can be submitted while `self` is borrowed.
        let output = unsafe { &*(&raw const OUTPUT).cast::<[u64; OUTPUT_WORDS]>() };
        &output[..QUEUE.with(|queue| queue.output_words)]
    }

    /// Waits until the last submitted frame is drawn, and gives its pixels row by row, five bits each of red,
    /// green and blue from the top. Reading them all takes about two frames.
    pub fn pixels(&mut self) -> impl Iterator<Item = u16> {
        let buffer = self.last_drawn();
        (0..WIDTH * HEIGHT).map(move |index| buffer.pixel(index))
    }

    /// What drawing has cost.
    pub fn gauges(&self) -> GraphicsGauges {
        QUEUE.with(|queue| queue.gauges)
    }

    /// The video interface's registers as they read now, in address order.
    pub fn video_registers(&self) -> [u32; 14] {
        video::registers()
    }

    pub(crate) fn last_drawn(&mut self) -> ColorBuffer {
        queue::finish()
    }
}

impl<'a> Frame<'a> {
    /// The assets, for the CPU to read.
    pub fn assets(&self) -> &'a [u8] {
        self.assets
    }

    /// For tests in an emulator, whose RDP takes no time: the RDP will not finish this frame until so many of
    /// its 62.5 MHz cycles after the RSP began it. The gauges and the picture then behave as with a slow RDP.
    /// Half a second counts as a stall.
    pub fn hold_rdp(&mut self, cycles: u32) {
        self.hold_cycles = cycles;
    }

    /// Queues the frame and returns at once. It is shown two retraces after the one in which it was begun.
    ///
    /// # Panics
    /// If its list has been swapped for another, which could name any memory as its picture.
    #[inline(always)] // A list is too large to be copied into a call.
    pub fn submit(self) {
        let list = self.list.finish();
        let words = list.words();
        assert!(
            cpu::physical(words.as_ptr() as usize) == self.places.list,
            "a frame can submit only its own list"
        );
        QUEUE.with(|queue| {
            queue.gauges.dropped_draws += list.dropped();
            queue.gauges.list_percent = (words.len() * 100 / LIST_WORDS) as u32;
        });
        let task = Task::new(words, &self.places);
        queue::submit(Job { task, began_at: self.began_at, hold_cycles: self.hold_cycles });
    }
}

impl<'a> Deref for Frame<'a> {
    type Target = DrawList<'a>;

    fn deref(&self) -> &DrawList<'a> {
        &self.list
    }
}

impl<'a> DerefMut for Frame<'a> {
    fn deref_mut(&mut self) -> &mut DrawList<'a> {
        &mut self.list
    }
}
