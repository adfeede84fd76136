//! The RSP program that runs a list, and how to start it.
//!
//! Load the first 4,096 bytes of [`CODE`] into IMEM and [`DATA`] into DMEM once. For each list,
//! wait until the RDP is idle and reads from RAM, store a [`Task`], and start the RSP at address 0.
//! It starts the RDP, feeds it as it goes, and halts at the list's end. Then move the RDP's end on
//! over the last commands: some emulators raise the RDP's interrupt only when the CPU does that.
//!
//! When the output is full, it waits until the RDP has read all of it, and goes on at its start.
//!
//! Whatever bytes a list names as a mesh or a view, the microcode writes only whole triangles, and
//! only to its output. It halts at a batch whose sizes are impossible. A skin is posed in room that
//! the list has set aside, so nothing else may use the list while it runs.

use super::layout::*;
use super::list::ListReport;
use crate::{Address, include_aligned};

/// The program, aligned for DMA. It fetches what lies past the size of IMEM for itself.
pub static CODE: &[u8] = include_aligned!(concat!(env!("OUT_DIR"), "/code.bin"));
/// Its constants, aligned for DMA.
pub static DATA: &[u8] = include_aligned!(concat!(env!("OUT_DIR"), "/data.bin"));
/// The name of each routine and its offset in [`CODE`], for profiles.
pub const ROUTINES: &[(&str, usize)] = include!(concat!(env!("OUT_DIR"), "/routines.rs"));
/// A line of source for each word of [`CODE`], for profiles.
pub const LISTING: &str = include_str!(concat!(env!("OUT_DIR"), "/listing.txt"));

/// Where in RAM the microcode finds things. Each address is a multiple of 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Places {
    /// [`CODE`].
    pub code: Address,
    /// The assets.
    pub assets: Address,
    /// The list's words.
    pub list: Address,
    /// The room for RDP commands.
    pub output: Address,
    /// How large that is.
    pub output_words: usize,
}

/// One run of the microcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task([u32; Self::WORDS]);

impl Task {
    /// Where in DMEM a task goes.
    pub const OFFSET: usize = TASK;
    /// How many 32-bit words it has.
    pub const WORDS: usize = TASK_BYTES / 4;
    /// Holds a place; not to be run.
    pub const NONE: Self = Self([0; Self::WORDS]);

    /// A task for the words of a list.
    ///
    /// # Panics
    /// If the output has no room for what the list passes through, and eight triangles.
    pub fn new(list: &[u64], places: &Places) -> Self {
        let mut words = [0; Self::WORDS];
        words[TASK_ASSETS / 4] = places.assets.0;
        words[TASK_LIST / 4] = places.list.0;
        words[TASK_CODE / 4] = places.code.0;
        words[TASK_OUTPUT / 4] = places.output.0;
        // The microcode looks only before it writes triangles, so all else must fit after those.
        let passed_bytes = list.last().map_or(0, |&end| end as u32 as usize);
        let room = (places.output_words * 8).checked_sub(passed_bytes + STAGING_BYTES);
        let room = room.expect("the output is too small for the list");
        words[TASK_WRAP_AFTER / 4] = places.output.0 + room as u32;
        Self(words)
    }

    /// The task as the microcode reads it.
    pub const fn words(&self) -> [u32; Self::WORDS] {
        self.0
    }

    /// Where its RDP commands start.
    pub const fn output(&self) -> Address {
        Address(self.0[TASK_OUTPUT / 4])
    }

    /// What came of it, given the words that are in its place after the halt. `None` if the
    /// microcode did not reach the list's end.
    pub fn outcome(&self, words: [u32; Self::WORDS]) -> Option<ListReport> {
        let bytes = words[TASK_OUTPUT / 4].saturating_sub(self.output().0);
        let wrapped = words[TASK_WRAPPED / 4] != 0;
        (bytes > 0).then_some(ListReport { words: bytes as usize / 8, wrapped })
    }
}
