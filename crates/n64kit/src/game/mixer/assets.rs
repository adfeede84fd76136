//! Sounds and music, as the macros make them.

use crate::assets::Stored;

/// Signed bytes in a file of the cartridge, followed by a window's worth of what comes after their end.
#[derive(Clone, Copy)]
pub struct Sample {
    /// Where they start: a multiple of 8.
    pub offset: u32,
    /// How many there are.
    pub length: u32,
    /// How many of the last repeat.
    pub repeated: u32,
    /// Where a copy at half the rate starts, or 0.
    pub half: u32,
}

/// A sound effect, for [`Mixer::play`](super::Mixer::play).
///
/// ```
/// # use n64kit::prelude::*;
/// static DING: Sound = include_sound!("assets/ding.wav");
///
/// assert!(DING.seconds() < 1.0);
/// ```
pub struct Sound {
    pub(super) file: Stored,
    pub(super) sample: Sample,
    /// 16.16.
    pub(super) step: u32,
    pub(super) gain: u16,
}

impl Sound {
    #[doc(hidden)]
    pub const fn new(file: Stored, sample: Sample, step: u32, gain: u16) -> Self {
        Self { file, sample, step, gain }
    }

    /// How long it is, at its own pitch.
    pub fn seconds(&self) -> f32 {
        self.sample.length as f32 * 65_536.0 / self.step as f32 / super::RATE
    }
}

/// A piece of music, for [`Mixer::play_music`](super::Mixer::play_music).
///
/// ```
/// # use n64kit::prelude::*;
/// static TUNE: Music = include_music!("assets/tune.mid");
///
/// assert_eq!(TUNE.seconds().round(), 32.0);
/// ```
pub struct Music {
    pub(super) file: Stored,
    pub(super) samples: &'static [Sample],
    /// Where in the file its orders start, and where those that repeat do.
    pub(super) orders: [u32; 2],
    /// The blocks at which the part that repeats starts and ends.
    pub(super) repeat: [u32; 2],
}

impl Music {
    #[doc(hidden)]
    pub const fn new(
        file: Stored,
        samples: &'static [Sample],
        orders: [u32; 2],
        repeat: [u32; 2],
    ) -> Self {
        Self { file, samples, orders, repeat }
    }

    /// How long it plays before it first repeats.
    pub fn seconds(&self) -> f32 {
        super::seconds_of(self.repeat[1])
    }
}
