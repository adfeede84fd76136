//! Plays one piece of music and a few effects.
//!
//! A sequencer starts notes on the music bus, and the game starts effects on the other. Every 4 ms
//! the buses tell a mixer what each of their voices does next.

use super::MusicCache;
use super::bank::{EFFECT_VOICES, MUSIC_VOICES, Music, Note, Patch};
use super::bus::{self, Bus};
use super::chunks::{Chunk, ChunkedBlock};
use super::sequencer::Sequencer;
use super::tuning::Tuning;
use super::voice::{Pan, Voice};
use mixer::{Mixer, ReferenceMixer};

#[cfg(test)]
mod tests;

/// The loudest setting of a volume.
pub const MAX_VOLUME: u8 = 10;

/// The output rate to ask the console for. What it gives differs a little by region.
pub const NOMINAL_RATE: u32 = 32_000;

/// The level, of 256, at each setting of a volume.
const VOLUMES: [u32; MAX_VOLUME as usize + 1] = [0, 16, 28, 44, 64, 88, 116, 148, 184, 220, 256];

/// An effect is not started again within this many blocks: twice at once is only louder.
const REPEAT_BLOCKS: u16 = 10;

/// Ten voices of music and six of effects.
///
/// ```
/// use n64kit::sound::{MAX_VOLUME, NOMINAL_RATE, SoundPlayer};
/// # static TITLE: n64kit::sound::Music =
/// #     n64kit::sound::Music { offset: 0, end: 0, patches: &[], notes: 0, lead_in: 0, repeat_from: None };
///
/// let mut player = SoundPlayer::new(NOMINAL_RATE, &[]);
/// player.set_volumes(MAX_VOLUME / 2, MAX_VOLUME);
/// player.play_music(&TITLE);
/// player.set_hurry(true);
/// player.set_paused(true);
/// player.stop_music();
/// assert_eq!(player.busy_voices(), 0);
/// ```
pub struct SoundPlayer {
    tuning: Tuning,
    music: Bus<MUSIC_VOICES>,
    effects: Bus<EFFECT_VOICES>,
    effect_samples: &'static [u8],
    playing: Option<Sequencer>,
    hurry: bool,
    paused: bool,
    music_volume: u32,
    effects_volume: u32,
    latest: ChunkedBlock,
}

impl SoundPlayer {
    /// Silence, at full volume. `rate` is the real number of frames played in a second. On the console,
    /// `effect_samples` is a constant that starts at a multiple of 8 bytes, as the asset compiler makes it.
    pub fn new(rate: u32, effect_samples: &'static [u8]) -> Self {
        Self {
            effect_samples,
            tuning: Tuning::new(rate),
            music: Bus::new(),
            effects: Bus::new(),
            playing: None,
            hurry: false,
            paused: false,
            music_volume: bus::UNITY,
            effects_volume: bus::UNITY,
            latest: ChunkedBlock::USED_UP,
        }
    }

    /// Starts `music`, unhurried and unpaused, unless it is the piece already chosen.
    pub fn play_music(&mut self, music: &'static Music) {
        if !self.playing.as_ref().is_some_and(|playing| core::ptr::eq(playing.score, music)) {
            self.stop_music();
            self.playing = Some(Sequencer::new(music));
        }
    }

    /// Lets the music die away.
    pub fn stop_music(&mut self) {
        self.music.release_all();
        (self.playing, self.hurry, self.paused) = (None, false, false);
    }

    /// Plays the music faster and higher. A piece that does not repeat never hurries.
    pub fn set_hurry(&mut self, hurry: bool) {
        self.hurry = hurry;
    }

    /// Holds the music where it is. Effects still play.
    pub fn set_paused(&mut self, paused: bool) {
        if paused {
            self.music.release_all();
        }
        self.paused = paused;
    }

    /// Each from 0, silence, to [`MAX_VOLUME`].
    pub fn set_volumes(&mut self, music: u8, effects: u8) {
        [self.music_volume, self.effects_volume] =
            [music, effects].map(|setting| VOLUMES[usize::from(setting.min(MAX_VOLUME))]);
    }

    /// Starts an effect at `level` of 255, unless every voice is playing one of a higher `priority`.
    pub fn play(&mut self, effect: &'static Patch, priority: u8, pan: Pan, level: u8) {
        let Patch::Recording(recording) = effect else { return };
        let voice = Voice::new(effect, self.tuning.recording_step(recording.rate.into()), level);
        if !self.effects.just_started(effect, voice.level, REPEAT_BLOCKS) {
            self.effects.start(Voice { priority, sides: pan.sides(), ..voice });
        }
    }

    /// Adds a note to the music, if there is any. Its `wait` is ignored.
    ///
    /// # Panics
    /// If the music has no such patch.
    pub fn add_note(&mut self, note: &Note) {
        if let Some(sequencer) = &self.playing {
            self.music.start(sequencer.voice(note, &self.tuning, self.hurry));
        }
    }

    /// Voices that are sounding, of sixteen.
    pub fn busy_voices(&self) -> usize {
        self.music.busy_voices() + self.effects.busy_voices()
    }

    /// Moves on by one block, and adds its voices to `mixer`.
    #[inline(never)]
    pub fn next_block(&mut self, cache: &mut MusicCache, mixer: &mut impl Mixer) {
        cache.begin_block();
        if let Some(sequencer) = &mut self.playing
            && !self.paused
        {
            sequencer.advance(cache, &self.tuning, self.hurry, |voice| self.music.start(voice));
        }
        self.music
            .advance(self.music_volume, |offset, segment| mixer.add(cache.window(offset), segment));
        self.effects.advance(self.effects_volume, |offset, segment| {
            let window = self.effect_samples[offset as usize..].first_chunk();
            mixer.add(window.expect("the asset compiler pads every sound"), segment);
        });
    }

    /// Fills `out` with what comes next, as the RSP would mix it, but far more slowly. The result does not
    /// depend on how it is split into calls.
    pub fn mix(&mut self, cache: &mut MusicCache, out: &mut [Chunk]) {
        for chunk in out {
            *chunk = self.latest.take().unwrap_or_else(|| {
                let mut block = ReferenceMixer::new();
                self.next_block(cache, &mut block);
                self.latest = ChunkedBlock::new(&block);
                self.latest.take().expect("a block has chunks")
            });
        }
    }
}
