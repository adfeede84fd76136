//! The game's sound.

/// The game's sound.
pub struct Mixer(());

impl Mixer {
    /// Silence. `rate` is the real number of samples played in a second.
    pub(crate) fn new(_rate: u32) -> Self {
        Self(())
    }

    /// Moves on by one block, and adds its voices to `block`.
    pub(crate) fn next_block(&mut self, _block: &mut impl ::mixer::Mixer) {}
}
