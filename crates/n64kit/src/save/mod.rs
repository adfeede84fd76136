//! Saves on the cartridge's 4 kbit EEPROM that survive a power cut at any moment.
//!
//! The game owns its data and changes it freely. A [`Saver`], shown the data once a frame, brings
//! the chip up to date in the background. The chip holds two copies, and one is always whole.
//!
//! ```
//! use n64kit::save::{Payload, Format, MockChip, Saver};
//!
//! #[derive(Clone, Default, PartialEq)]
//! struct Best(u8);
//!
//! impl Format for Best {
//!     const SIGNATURE: [u8; 7] = *b"MY GAME";
//!     const VERSION: u8 = 1;
//!
//!     fn encode(&self, body: &mut Payload) {
//!         body[0] = self.0;
//!     }
//!
//!     fn decode(_version: u8, body: &Payload) -> Option<Self> {
//!         Some(Self(body[0]))
//!     }
//! }
//!
//! let mut chip = MockChip::filled(0xFF);
//! let (mut saver, mut best) = Saver::<Best>::load(&mut chip);
//! best.0 = 42;
//! for _frame in 0..60 {
//!     saver.step(&best, &mut chip);
//!     chip.pass_frame();
//! }
//! assert_eq!(Saver::<Best>::load(&mut chip).1.0, 42);
//! ```

mod copy;
mod mock;
mod saver;

#[cfg(test)]
mod tests;

pub use mock::MockChip;
pub use saver::{Saver, Status};

/// The part of a copy that is the game's: bytes 8 to 247 of its 256.
///
/// ```
/// fn write_score(score: u32, body: &mut n64kit::save::Payload) {
///     body[..4].copy_from_slice(&score.to_be_bytes());
/// }
/// ```
pub type Payload = [u8; 240];

/// A game's saved data, and how it is laid out. The default is a new game.
///
/// ```
/// use n64kit::save::{Format, Payload};
///
/// #[derive(Clone, Default, PartialEq)]
/// struct Best(u16);
///
/// impl Format for Best {
///     const SIGNATURE: [u8; 7] = *b"MY GAME";
///     const VERSION: u8 = 2;
///
///     fn encode(&self, body: &mut Payload) {
///         [body[0], body[1]] = self.0.to_le_bytes();
///     }
///
///     fn decode(version: u8, body: &Payload) -> Option<Self> {
///         // The first version had only the low byte.
///         Some(Self(u16::from_le_bytes([body[0], if version == 1 { 0 } else { body[1] }])))
///     }
/// }
/// ```
pub trait Format: Clone + Default + PartialEq {
    /// Tells this game's saves from another's. It never changes.
    const SIGNATURE: [u8; 7];
    /// The version that [`encode`](Self::encode) writes, counted from 1.
    const VERSION: u8;

    /// Writes the data. `body` starts as all `FF`, as a new chip does.
    fn encode(&self, body: &mut Payload);

    /// Reads a body whose checksum is right, of any version from 1 to [`VERSION`](Self::VERSION).
    /// `None` makes the copy count as damaged. The saver rewrites an earlier version by itself.
    fn decode(version: u8, body: &Payload) -> Option<Self>;
}
