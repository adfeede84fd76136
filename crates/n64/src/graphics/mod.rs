//! Drawing: the CPU builds one frame's list while the RSP and RDP work through the last.

mod queue;

use crate::video::{self, Buffer, HEIGHT, WIDTH};
use crate::{DmaBuffer, Rsp, StaticCell, address_of, dma};
use core::ops::{Deref, DerefMut};
use queue::{LISTS, QUEUE};
use rdp::geometry::microcode::{self, Places, Task};
use rdp::{DrawList, Target};

pub(crate) use queue::on_retrace;

/// The room in one frame's list: 64 KiB.
const LIST_WORDS: usize = 8 * 1024;

/// The room for the RDP commands that one list turns into: 512 KiB, or about 2,900 full triangles.
const OUTPUT_WORDS: usize = 64 * 1024;

type ListMemory = DmaBuffer<u64, LIST_WORDS>;
type OutputMemory = DmaBuffer<u64, OUTPUT_WORDS>;

/// What the last finished frame cost, and running totals.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Gauges {
    /// RSP cycles from its start on the frame to its halt, any wait for the RDP included.
    pub rsp_cycles: u32,
    /// RCP cycles from the start of the frame to the RDP's last command, by the RDP's own clock.
    pub rdp_clock: u32,
    /// RCP cycles for which the RDP's pipeline was busy. This means something only on a console.
    pub rdp_busy: u32,
    /// Retraces so far that had no new picture to show.
    pub missed_retraces: u32,
    /// Draws so far that did not fit in their list, and triangles that did not fit in its output.
    pub dropped_draws: u32,
    /// Retraces to the picture on show from the pads' poll before it was built.
    pub input_lag: u32,
    /// The share of its memory that the last submitted list used, in percent.
    pub list_percent: u32,
}

/// The RSP, the RDP and the picture.
pub struct Graphics {
    /// Uncached: a list is written once and never read, so caching it would only cost misses and evict the program's data.
    lists: &'static mut [ListMemory; LISTS],
    output: &'static mut OutputMemory,
    assets: &'static [u8],
    rsp: Rsp,
    /// False at first, and after the RSP has been lent.
    microcode_loaded: bool,
    /// Whether the cache may hold a part of the output, which the RSP is about to write over.
    output_cached: bool,
}

/// One frame being built: a [`DrawList`] that knows its buffers. Dropping it draws nothing.
pub struct Frame<'a> {
    list: DrawList<'a>,
    places: Places,
    began_at: u32,
}

impl Graphics {
    pub(crate) fn new() -> Self {
        static LIST_MEMORY: StaticCell<[ListMemory; LISTS]> = StaticCell::new();
        static OUTPUT_MEMORY: StaticCell<OutputMemory> = StaticCell::new();
        queue::start();
        // SAFETY: zeros are valid words.
        let (lists, output) = unsafe { (LIST_MEMORY.zeroed(), OUTPUT_MEMORY.zeroed()) };
        Self {
            lists: dma::uncached(lists),
            output,
            assets: &[],
            rsp: Rsp(()),
            microcode_loaded: false,
            output_cached: true,
        }
    }

    /// Names the block of bytes that meshes and textures are offsets into. It must be aligned to 16 bytes.
    pub fn set_assets(&mut self, assets: &'static [u8]) {
        address_of(assets);
        self.assets = assets;
    }

    /// Starts a frame, on buffers that still hold an earlier one. This waits only if the RCP is more than a
    /// whole frame behind.
    pub fn begin(&mut self) -> Frame<'_> {
        let began_at = crate::retrace::COUNT.get();
        let (list, buffer) = queue::next_frame();
        let assets = dma::physical(self.assets.as_ptr() as usize);
        let target = Target { color: buffer.address(), depth: video::depth_buffer(), assets };
        if !core::mem::replace(&mut self.microcode_loaded, true) {
            self.rsp.load_geometry();
        }
        if core::mem::take(&mut self.output_cached) {
            drop(self.output.lend());
        }
        let memory = &mut self.lists[list][..];
        let places = Places {
            code: dma::physical(microcode::CODE.as_ptr() as usize),
            assets,
            list: dma::physical(memory.as_ptr() as usize),
            output: dma::physical(self.output.as_ptr() as usize),
            output_words: OUTPUT_WORDS,
        };
        Frame { list: DrawList::new(memory, target), places, began_at }
    }

    /// Waits until the last submitted frame is drawn, and gives its list.
    pub fn last_list(&mut self) -> &[u64] {
        let (list, words) = queue::last_list();
        &self.lists[list][..words]
    }

    /// Waits until the last submitted frame is drawn, and gives the RDP commands that its list turned into.
    pub fn last_output(&mut self) -> &[u64] {
        queue::finish();
        self.output_cached = true;
        &self.output[..QUEUE.with(|queue| queue.output_words)]
    }

    /// Waits until every submitted frame is drawn, and lends the idle RSP.
    pub fn rsp(&mut self) -> &mut Rsp {
        queue::finish();
        self.microcode_loaded = false;
        &mut self.rsp
    }

    /// Waits until the last submitted frame is drawn, and gives its pixels row by row, five bits each of red,
    /// green and blue from the top. Reading them all takes about two frames.
    pub fn pixels(&mut self) -> impl Iterator<Item = u16> {
        let buffer = self.last_drawn();
        (0..WIDTH * HEIGHT).map(move |index| buffer.pixel(index))
    }

    /// What drawing has cost.
    pub fn gauges(&self) -> Gauges {
        QUEUE.with(|queue| queue.gauges)
    }

    /// The video interface's registers as they read now, in address order.
    pub fn video_registers(&self) -> [u32; 14] {
        video::registers()
    }

    pub(crate) fn last_drawn(&mut self) -> Buffer {
        queue::finish()
    }
}

impl Frame<'_> {
    /// Queues the frame and returns at once. It is shown two retraces after the one in which it was begun.
    pub fn submit(self) {
        let list = self.list.finish();
        let words = list.words();

        QUEUE.with(|queue| {
            queue.gauges.dropped_draws += list.dropped();
            queue.gauges.list_percent = (words.len() * 100 / LIST_WORDS) as u32;
        });
        let task = Task::new(words, &self.places);
        queue::submit(queue::Job { task, words: words.len(), began_at: self.began_at });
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
