//! Plays one piece of music and a few effects.
//!
//! A sequencer starts notes on the music bus, and the game starts effects on the other. Every 4 ms
//! the buses aim their oscillators, which the mixer adds up.

use super::MusicCache;
use super::bank::{MUSIC_VOICES, Music, Patch};
use super::bus::{self, Bus};
use super::mixer::{BLOCK_CHUNKS, Chunk, Mixer};
use super::sequencer::Sequencer;
use super::tuning::Tuning;
use super::voice::{Pan, Voice};

#[cfg(test)]
mod tests;

/// The loudest setting of a volume.
pub const MAX_VOLUME: u8 = 10;

/// The output rate to ask the console for. What it gives differs a little by region.
pub const NOMINAL_RATE: u32 = 32_000;

const EFFECT_VOICES: usize = 4;

/// Each bus may fill half of the 16-bit range; the music's is halved after it is mixed.
const MUSIC_CEILING: u8 = 255;
const EFFECTS_CEILING: u8 = 127;

/// The level, of 256, at each setting of a volume.
const VOLUMES: [u32; MAX_VOLUME as usize + 1] = [0, 16, 28, 44, 64, 88, 116, 148, 184, 220, 256];

/// An effect is not started again within this many blocks: twice at once is only louder.
const REPEAT_BLOCKS: u32 = 10;

/// Six voices of music and four of effects.
pub struct SoundPlayer {
    tuning: Tuning,
    mixer: Mixer,
    music: Bus<MUSIC_VOICES>,
    effects: Bus<EFFECT_VOICES>,
    effect_samples: &'static [u8],
    playing: Option<Sequencer>,
    hurry: bool,
    paused: bool,
    music_volume: u32,
    effects_volume: u32,
    /// Quiet music is mixed loud and then shifted down, so that its gains keep their precision.
    music_shift: u32,
    /// Chunks until the next block.
    chunks_left: usize,
}

impl SoundPlayer {
    /// Silence, at full volume. `rate` is the real number of frames played in a second.
    pub fn new(rate: u32, effect_samples: &'static [u8]) -> Self {
        Self {
            effect_samples,
            tuning: Tuning::new(rate),
            mixer: Mixer::new(),
            music: Bus::new(MUSIC_CEILING),
            effects: Bus::new(EFFECTS_CEILING),
            playing: None,
            hurry: false,
            paused: false,
            music_volume: bus::UNITY,
            effects_volume: bus::UNITY,
            music_shift: 1,
            chunks_left: 0,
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
        // A recording that reaches full scale takes all that the bus has.
        let voice =
            Voice::new(effect, self.tuning.recording_step(recording.rate.into()), level / 2);
        if !self.effects.just_started(effect, voice.level, REPEAT_BLOCKS) {
            self.effects.start(Voice { priority, sides: pan.sides(), ..voice });
        }
    }

    /// Voices that are sounding, of ten.
    pub fn busy_voices(&self) -> usize {
        self.music.busy_voices() + self.effects.busy_voices()
    }

    /// Fills `out` with what comes next. The result does not depend on how it is split into calls.
    pub fn mix(&mut self, cache: &mut MusicCache, mut out: &mut [Chunk]) {
        while !out.is_empty() {
            if self.chunks_left == 0 {
                self.begin_block(cache);
                self.chunks_left = BLOCK_CHUNKS;
            }
            let (now, later) = out.split_at_mut(self.chunks_left.min(out.len()));
            self.chunks_left -= now.len();
            let (music, effects) = (&mut self.music.oscillators, &mut self.effects.oscillators);
            self.mixer.mix(music, cache, self.music_shift, effects, self.effect_samples, now);
            out = later;
        }
    }

    fn begin_block(&mut self, cache: &mut MusicCache) {
        if let Some(sequencer) = &mut self.playing
            && !self.paused
        {
            sequencer.advance(cache, &self.tuning, self.hurry, |voice| self.music.start(voice));
        }

        // The shift cannot glide, so it changes only after a block has faded the music out.
        let mut spare_bits = 0;
        while (1..=bus::UNITY / 2).contains(&(self.music_volume << spare_bits)) {
            spare_bits += 1;
        }
        if self.music_shift != spare_bits + 1 && !self.music.is_audible() {
            self.music_shift = spare_bits + 1;
        }
        let settled = self.music_shift == spare_bits + 1;
        self.music.advance(if settled { self.music_volume << spare_bits } else { 0 });
        self.effects.advance(self.effects_volume);
    }
}
