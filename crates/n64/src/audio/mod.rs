//! Sound output. The program says what its voices do, and the RSP mixes them between two frames' geometry.

mod blocks;
pub(crate) mod ring;

use crate::rsp::{self, Program};
use crate::time::{self, milliseconds};
use crate::video::Television;
use mixer::BLOCK_SAMPLES;

pub use blocks::AudioBlock;
pub(crate) use blocks::start_mixing;

/// The sound output before it is started.
pub struct AudioPort(Television);

/// The sound output.
pub struct Audio {
    sample_rate: u32,
    /// The blocks that the latest `fill` made.
    last_count: usize,
}

impl AudioPort {
    pub(crate) fn new(television: Television) -> Self {
        Self(television)
    }

    /// Starts playing, at a rate within 1% of this one.
    ///
    /// # Panics
    /// Unless the rate is a multiple of 3,200 from 9,600 to 44,800.
    pub fn start(self, sample_rate: u32) -> Audio {
        Audio { sample_rate: ring::start(sample_rate, self.0), last_count: 0 }
    }
}

impl Audio {
    /// The true rate, which differs a little between television standards. Take pitch from this.
    pub fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    /// Has `describe` add the voices of each next block, for as many as were played since the last call.
    /// Call it once a frame, after the frame is submitted; they are heard as that frame is shown. More calls
    /// do no harm.
    pub fn fill(&mut self, mut describe: impl FnMut(&mut AudioBlock)) {
        self.last_count = ring::blocks_wanted().min(blocks::room());
        for _ in 0..self.last_count {
            // SAFETY: there is room, and one `Audio`.
            unsafe { blocks::push(&mut describe) };
        }
        start_mixing();
    }

    /// For tests: waits until the blocks of the latest [`Self::fill`] are mixed, and gives their samples, two
    /// to a word. Silence takes their place once they have been played.
    pub fn last_samples(&mut self) -> impl Iterator<Item = u64> {
        if !time::idle(milliseconds(2000), blocks::are_all_mixed) {
            rsp::stalled();
        }
        blocks::latest_places(self.last_count).flat_map(|place| {
            // SAFETY: every word is in the ring, which no Rust reference covers.
            (0..BLOCK_SAMPLES / 2)
                .map(move |word| unsafe { place.samples().add(word).read_volatile() })
        })
    }

    /// How often the program has fallen so far behind that silence had to be played.
    pub fn gaps(&self) -> u32 {
        ring::gaps()
    }

    /// Whether the RSP's turns at mixing are timed, as they are at first, for [`Self::rsp_cycles`] and the
    /// graphics' gauges. It costs the CPU an interrupt a frame.
    pub fn set_timed(&mut self, is_timed: bool) {
        rsp::set_mixer_timed(is_timed);
    }

    /// The RSP cycles that its latest turn at mixing took.
    pub fn rsp_cycles(&self) -> u32 {
        rsp::cycles(Program::Mixer)
    }

    /// Blocks so far that the CPU has had to mix, because one frame's geometry kept the RSP too long.
    pub fn blocks_mixed_by_cpu(&self) -> u32 {
        blocks::mixed_by_cpu()
    }
}

pub(crate) fn on_retrace() {
    ring::on_retrace();
    blocks::on_retrace();
}
