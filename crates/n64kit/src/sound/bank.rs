//! The shapes in which the asset compiler hands over instruments, recordings and music.
//!
//! An effect's offset is into the effects' bytes, and all others are into the stored music. Samples
//! start at multiples of 8.
//!
//! ```
//! use n64kit::sound::bank::{Music, NoteSlice, Patch, Recording};
//! use n64kit::{assets::Stored, sound::{MusicCache, Page}};
//!
//! static PATCHES: [Patch; 2] = [
//!     Patch::Instrument(&[NoteSlice { offset: 16, level: 255 }]),
//!     Patch::Recording(Recording { offset: 272, length: 400, rate: 16_000, level: 255 }),
//! ];
//! let tune = Music { offset: 0, end: 928, patches: &PATCHES, notes: 1, lead_in: 0, repeat_from: None };
//! let mut cache = MusicCache::<[Page; 16]>::new(Stored::new(&[0; 2048]));
//! assert!(tune.note(0, &mut cache).is_some() && tune.note(1, &mut cache).is_none());
//! ```

use super::MusicCache;

pub use mixer::WINDOW;

/// Notes that music may hold at once, drums included.
pub const MUSIC_VOICES: usize = 10;
/// Effects that can sound at once.
pub const EFFECT_VOICES: usize = mixer::VOICES - MUSIC_VOICES;
/// Bytes of music that are read from the cartridge at once.
pub const PAGE: usize = 1024;
/// The most pages that music gets in RAM. A larger piece is read for as long as it plays.
pub const MOST_PAGES: usize = 128;

/// What a note or an effect is played on.
pub enum Patch {
    /// A pitched instrument: a series of single cycles, the last of which is held.
    Instrument(&'static [NoteSlice]),
    /// A drum or an effect, played once.
    Recording(Recording),
}

/// 16 ms of an instrument's note.
pub struct NoteSlice {
    /// Where its window is. Cycles of the same shape share one.
    pub offset: u32,
    /// Windows are stored at full scale, which keeps 8 bits clean; this is the real peak, of 255.
    pub level: u8,
}

/// Signed 8-bit samples, followed by a window of silence.
pub struct Recording {
    /// Where they start.
    pub offset: u32,
    /// How many there are.
    pub length: u32,
    /// Samples a second.
    pub rate: u16,
    /// They are stored at full scale; this is the real peak, of 255.
    pub level: u8,
}

/// A piece of music: its notes in the order in which they start, and then its own samples.
pub struct Music {
    /// Where the first note is.
    pub offset: u32,
    /// Where the last sample ends.
    pub end: u32,
    /// The instruments and drums that it uses.
    pub patches: &'static [Patch],
    /// How many notes there are.
    pub notes: u16,
    /// Milliseconds from the start to the first note.
    pub lead_in: u16,
    /// The note that follows the last, if the piece repeats.
    pub repeat_from: Option<u16>,
}

/// One note of a [`Music`].
pub struct Note {
    /// Milliseconds until the next note starts.
    pub wait: u16,
    /// Milliseconds until this one is released.
    pub length: u16,
    /// An index into the music's patches.
    pub patch: u8,
    /// As in MIDI: 69 is 440 Hz.
    pub key: u8,
    /// Of 255.
    pub level: u8,
    /// -127 is left and 127 right.
    pub pan: i8,
    /// Depth of vibrato; 127 is about half a semitone each way.
    pub vibrato: u8,
}

impl Music {
    /// The note at `index`, or `None` past the last.
    pub fn note(&self, index: u16, cache: &mut MusicCache) -> Option<Note> {
        const NOTE_BYTES: u32 = 9;
        let offset = (index < self.notes).then(|| self.offset + NOTE_BYTES * u32::from(index))?;
        let &[wait_high, wait_low, length_high, length_low, patch, key, level, pan, vibrato, ..] =
            cache.window(offset);
        Some(Note {
            wait: u16::from_be_bytes([wait_high, wait_low]),
            length: u16::from_be_bytes([length_high, length_low]),
            patch,
            key,
            level,
            pan: pan as i8,
            vibrato,
        })
    }
}
