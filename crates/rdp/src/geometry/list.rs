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

/// What came of running a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ListReport {
    /// How many words of RDP commands are in the output.
    pub words: usize,
    /// Whether the output filled up and was begun again, so that those are only the last.
    pub wrapped: bool,
}
