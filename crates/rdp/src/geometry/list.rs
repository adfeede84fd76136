//! A finished list, and what comes of running it.

/// A finished list, for the microcode or the reference.
#[derive(Clone, Copy, Debug)]
pub struct List<'memory> {
    pub(super) words: &'memory [u64],
    pub(super) dropped: u32,
}

impl<'memory> List<'memory> {
    /// The part of the encoder's memory that was used.
    pub fn words(&self) -> &'memory [u64] {
        self.words
    }

    /// How many draws and commands did not fit.
    pub fn dropped(&self) -> u32 {
        self.dropped
    }
}

/// How many of `output_words` are left for triangles once all that `list` passes through is there.
pub(super) fn triangle_room(list: &[u64], output_words: usize) -> usize {
    let passed_words = list.last().map_or(0, |&end| end as u32 as usize / 8);
    output_words.checked_sub(passed_words).expect("the output is too small for the list")
}

/// What came of running a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListReport {
    /// How many words of RDP commands were written.
    pub words: usize,
    /// How many triangles did not fit.
    pub dropped_triangles: u32,
}
