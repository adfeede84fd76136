//! Music and effects: from the game's events to the samples that the console plays.
//!
//! A sequencer starts notes on the music bus, and events start effects on the other. Every 4 ms
//! the buses aim their oscillators, which the mixer adds up. docs/sound.md tells more.

pub(crate) mod bank;
mod bus;
mod effect;
mod listener;
mod mixer;
mod readers;
mod sequencer;
mod tune;
mod tuning;
mod voice;

#[cfg(test)]
mod tests;

use bank::Patch;
use bus::Bus;
pub use effect::Effect;
use mixer::{BLOCK_CHUNKS, Mixer};
pub use mixer::{Chunk, frames};
use sequencer::Sequencer;
pub use tune::Tune;
use tuning::Tuning;
pub use voice::Pan;
use voice::Voice;

use crate::assets::sound::MUSIC_VOICES;
use crate::save::{MAX_VOLUME, Options};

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

/// The game's whole sound.
pub struct Sound {
    tuning: Tuning,
    mixer: Mixer,
    music: Bus<MUSIC_VOICES>,
    effects: Bus<EFFECT_VOICES>,
    playing: Option<(Tune, Sequencer)>,
    hurry: bool,
    paused: bool,
    music_volume: u32,
    effects_volume: u32,
    /// Quiet music is mixed loud and then shifted down, so that its gains keep their precision.
    music_shift: u32,
    /// Chunks until the next block.
    chunks_left: usize,
}

impl Sound {
    /// Silence, at the default volumes. `rate` is the real number of frames played in a second.
    pub fn new(rate: u32) -> Self {
        let mut sound = Self {
            tuning: Tuning::new(rate),
            mixer: Mixer::new(),
            music: Bus::new(MUSIC_CEILING),
            effects: Bus::new(EFFECTS_CEILING),
            playing: None,
            hurry: false,
            paused: false,
            music_volume: 0,
            effects_volume: 0,
            music_shift: 1,
            chunks_left: 0,
        };
        let options = Options::default();
        sound.set_volumes(options.music_volume, options.effects_volume);
        sound
    }

    /// Starts `tune`, unhurried and unpaused, unless it is the one already chosen.
    pub fn play_music(&mut self, tune: Tune) {
        if !matches!(self.playing, Some((playing, _)) if playing == tune) {
            self.stop_music();
            self.playing = Some((tune, Sequencer::new(tune.score())));
        }
    }

    /// Lets the music die away.
    pub fn stop_music(&mut self) {
        self.music.release_all();
        (self.playing, self.hurry, self.paused) = (None, false, false);
    }

    /// Plays the music faster and higher. Jingles never hurry.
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

    /// Starts an effect, unless every voice has something more important to play.
    pub fn play(&mut self, effect: Effect, pan: Pan) {
        self.play_at_level(effect, pan, u8::MAX);
    }

    /// Voices that are sounding, of ten.
    pub fn busy_voices(&self) -> usize {
        self.music.busy_voices() + self.effects.busy_voices()
    }

    /// Fills `out` with what comes next. The result does not depend on how it is split into calls.
    pub fn mix(&mut self, mut out: &mut [Chunk]) {
        while !out.is_empty() {
            if self.chunks_left == 0 {
                self.begin_block();
                self.chunks_left = BLOCK_CHUNKS;
            }
            let (now, later) = out.split_at_mut(self.chunks_left.min(out.len()));
            self.chunks_left -= now.len();
            let (music, effects) = (&mut self.music.oscillators, &mut self.effects.oscillators);
            self.mixer.mix(music, self.music_shift, effects, now);
            out = later;
        }
    }

    fn play_at_level(&mut self, effect: Effect, pan: Pan, level: u8) {
        let (patch, priority) = effect.patch_and_priority();
        let Patch::Recording(recording) = patch else { return };
        // A recording that reaches full scale takes all that the bus has.
        let voice = Voice::new(patch, self.tuning.recording_step(recording.rate.into()), level / 2);
        if !self.effects.just_started(patch, voice.level, REPEAT_BLOCKS) {
            self.effects.start(Voice { priority: priority as u8, sides: pan.sides(), ..voice });
        }
    }

    fn begin_block(&mut self) {
        if let Some((_, sequencer)) = &mut self.playing
            && !self.paused
        {
            sequencer.advance(&self.tuning, self.hurry, |voice| self.music.start(voice));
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
