//! The game's tunes and effects, on the kit's player. docs/sound.md tells more.

mod effect;
mod listener;
mod tune;

#[cfg(test)]
mod tests;

use core::ops::{Deref, DerefMut};

pub use effect::Effect;
pub use n64kit::sound::{Chunk, NOMINAL_RATE, Pan, frames};
use n64kit::sound::{Page, SoundPlayer};
pub use tune::Tune;

use crate::assets::sound::{EFFECTS, MUSIC, MUSIC_PAGES};
use crate::save::{MAX_VOLUME, Options};

const _: () = assert!(MAX_VOLUME == n64kit::sound::MAX_VOLUME);

/// Room for any one tune.
pub type MusicCache = n64kit::sound::MusicCache<[Page; MUSIC_PAGES]>;

/// An empty cache of the game's music.
pub const fn music_cache() -> MusicCache {
    MusicCache::new(MUSIC)
}

/// A [`SoundPlayer`] that knows the game's tunes, effects and events.
pub struct Sound(SoundPlayer);

impl Sound {
    /// Silence, at the default volumes. `rate` is the real number of frames played in a second.
    pub fn new(rate: u32) -> Self {
        let (mut player, options) = (SoundPlayer::new(rate, EFFECTS), Options::default());
        player.set_volumes(options.music_volume, options.effects_volume);
        Self(player)
    }

    /// Starts `tune`, unhurried and unpaused, unless it is the one already chosen.
    pub fn play_music(&mut self, tune: Tune) {
        self.0.play_music(tune.music());
    }

    /// Starts an effect, unless every voice has something more important to play.
    pub fn play(&mut self, effect: Effect, pan: Pan) {
        let (patch, priority) = effect.patch_and_priority();
        self.0.play(patch, priority as u8, pan, u8::MAX);
    }
}

impl Deref for Sound {
    type Target = SoundPlayer;

    fn deref(&self) -> &SoundPlayer {
        &self.0
    }
}

impl DerefMut for Sound {
    fn deref_mut(&mut self) -> &mut SoundPlayer {
        &mut self.0
    }
}
