//! The game's sound: one piece of music and a few effects, which share the mixer's sixteen voices.

mod assets;
mod pages;
mod playing;
mod sequencer;
#[cfg(test)]
mod tests;
mod voice;

use ::mixer::{BLOCK_SAMPLES, Gains, VOICES};
use pages::Pages;
use playing::Effect;
use sequencer::{Sequencer, leave_behind};
use voice::{Owner, UNITY, Voice};

pub use assets::{Music, Sample, Sound};
pub use playing::{Playing, SoundId};

/// Sounds are made for this rate, and every region is within half a cent of it.
const RATE: f32 = crate::script::SAMPLE_RATE as f32;
/// Effects that can sound at once.
const MOST_EFFECTS: usize = 8;
/// The most that the effects' gains add up to: the half of the output's range that music leaves.
const EFFECTS_CEILING: u32 = 0x4000;

/// Oldest first. There is room for a piece's notes and the effects, and for all that they are replacing.
type Voices = heapless::Vec<Voice, { 2 * (VOICES + MOST_EFFECTS) }>;

/// The game's sound: one piece of music, and up to eight effects.
///
/// They share sixteen voices. When there are too few, the music's quietest note gives way.
///
/// ```
/// # use n64kit::prelude::*;
/// # let mut console = Console::on_host();
/// static TUNE: Music = include_music!("assets/tune.mid");
/// static DING: Sound = include_sound!("assets/ding.wav");
///
/// console.mixer.set_music_volume(0.7);
/// console.mixer.play_music(&TUNE);
/// console.mixer.play(&DING);
/// assert!(console.mixer.is_music_playing());
/// ```
pub struct Mixer {
    voices: Voices,
    effects: heapless::Vec<Effect, MOST_EFFECTS>,
    last_id: u32,
    sequencer: Option<Sequencer>,
    is_paused: bool,
    /// These three are of [`UNITY`].
    music_volume: u32,
    effects_volume: u32,
    limit: u32,
    pages: Pages,
}

impl Mixer {
    pub(crate) fn new() -> Self {
        Self {
            voices: Voices::new(),
            effects: heapless::Vec::new(),
            last_id: 0,
            sequencer: None,
            is_paused: false,
            music_volume: UNITY,
            effects_volume: UNITY,
            limit: UNITY,
            pages: Pages::new(),
        }
    }

    /// Starts an effect. If eight are playing, the oldest that does not loop gives way.
    pub fn play(&mut self, sound: &'static Sound) -> Playing<'_> {
        let is_live = |voice: &Voice| voice.is_effect() && !voice.is_fading;
        let voices = &mut self.voices;
        if voices.iter().filter(|voice| is_live(voice)).count() == MOST_EFFECTS {
            let live = voices.iter_mut().filter(|voice| is_live(voice));
            live.min_by_key(|voice| voice.repeats()).into_iter().for_each(|voice| voice.fade(1));
        }
        voices.retain(|voice| !(voice.is_effect() && voice.is_fading && voice.heard.is_none()));
        self.effects.retain(|effect| {
            voices.iter().any(|voice| voice.owner == Owner::Effect(effect.id.0) && is_live(voice))
        });
        self.last_id += 1;
        let (id, owner) = (SoundId(self.last_id), Owner::Effect(self.last_id));
        _ = voices.push(Voice::new(owner, &sound.file, &sound.sample, sound.step, [sound.gain; 2]));
        _ = self.effects.push(Effect { id, sound, volume: UNITY, pan: 0 });
        self.playing(id)
    }

    /// An effect that was started earlier: see [`SoundId`].
    pub fn playing(&mut self, id: SoundId) -> Playing<'_> {
        let is_it = |voice: &&mut Voice| voice.owner == Owner::Effect(id.0) && !voice.is_fading;
        let effect = self.effects.iter_mut().find(|effect| effect.id == id);
        Playing(effect.zip(self.voices.iter_mut().find(is_it)))
    }

    /// Ends every effect.
    pub fn stop_sounds(&mut self) {
        self.voices.iter_mut().filter(|voice| voice.is_effect()).for_each(|voice| voice.fade(2));
    }

    /// Plays a piece over and over, in place of any other. If it is playing already, it goes on.
    pub fn play_music(&mut self, music: &'static Music) {
        self.choose(music, true);
    }

    /// As [`Self::play_music`], but only to its end.
    ///
    /// ```
    /// # use n64kit::prelude::*;
    /// # let mut console = Console::on_host();
    /// static FANFARE: Music = include_music!("assets/win.wav");
    ///
    /// console.mixer.play_music_once(&FANFARE);
    /// while console.mixer.is_music_playing() {
    ///     while console.tick() {}
    /// }
    /// ```
    pub fn play_music_once(&mut self, music: &'static Music) {
        self.choose(music, false);
    }

    fn choose(&mut self, music: &'static Music, repeats: bool) {
        match &mut self.sequencer {
            Some(playing)
                if core::ptr::eq(playing.music, music) && playing.time <= music.repeat[1] =>
            {
                playing.repeats = repeats;
            }
            _ => {
                self.stop_music();
                self.sequencer = Some(Sequencer::new(music, repeats));
            }
        }
    }

    /// Lets the music die away, and ends any pause.
    pub fn stop_music(&mut self) {
        if core::mem::take(&mut self.is_paused) {
            self.voices.retain(|voice| voice.is_effect() || voice.heard != Some(Gains::SILENT));
        }
        leave_behind(&mut self.voices);
        self.sequencer = None;
    }

    /// Holds the music where it is, or lets it go on. Effects still play.
    ///
    /// ```
    /// # use n64kit::prelude::*;
    /// # let mut console = Console::on_host();
    /// # static TUNE: Music = include_music!("assets/tune.mid");
    /// console.mixer.play_music(&TUNE);
    /// console.mixer.set_music_paused(true);
    /// while console.tick() {}
    /// assert_eq!(console.mixer.music_seconds(), 0.0);
    /// ```
    pub fn set_music_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }

    /// Whether a piece has been started, and has neither ended nor been stopped.
    pub fn is_music_playing(&self) -> bool {
        self.sequencer.is_some()
    }

    /// How far into its piece the music is. That place is heard about when the next picture is seen.
    pub fn music_seconds(&self) -> f32 {
        seconds_of(self.sequencer.as_ref().map_or(0, |sequencer| sequencer.time))
    }

    /// From 0, silence, to 1, at which it starts.
    pub fn set_music_volume(&mut self, volume: f32) {
        self.music_volume = volume_of(volume);
    }

    /// The same for all effects.
    pub fn set_sound_volume(&mut self, volume: f32) {
        self.effects_volume = volume_of(volume);
    }

    /// Moves on by one block, and adds its voices to `block`.
    #[inline(never)]
    pub(crate) fn next_block(&mut self, block: &mut impl ::mixer::Mixer) {
        self.pages.begin_block();
        if !self.is_paused {
            self.sequencer.take_if(|sequencer| !sequencer.advance(&mut self.voices));
        }
        if self.voices.len() > VOICES {
            self.make_room();
        }
        let effects_volume = self.limited_volume();
        let music_volume = if self.is_paused { 0 } else { self.music_volume };
        let (mut room, pages) = (VOICES, &mut self.pages);
        self.voices.retain_mut(|voice| {
            let is_held = self.is_paused && !voice.is_effect() && !voice.is_leaving();
            // A new voice waits for the block in which an old one fades.
            if room == 0 || is_held && voice.heard == Some(Gains::SILENT) {
                return true;
            }
            room -= 1;
            let (file, volume) =
                (voice.file, if voice.is_effect() { effects_volume } else { music_volume });
            voice.advance(volume, |offset, segment| {
                if let Some(window) = pages.window(file, offset) {
                    block.add(window, segment);
                }
            })
        });
    }

    /// Ends the music's least voices, until those that stay are no more than the mixer has.
    #[cold]
    fn make_room(&mut self) {
        let staying = self.voices.iter().filter(|voice| !voice.is_leaving()).count();
        for _ in VOICES..staying {
            let notes =
                self.voices.iter_mut().filter(|voice| !voice.is_effect() && !voice.is_leaving());
            let least = notes.min_by_key(|voice| (voice.owner != Owner::Tail, voice.loudness()));
            least.into_iter().for_each(|voice| voice.fade(1));
        }
        self.voices.retain(|voice| voice.heard.is_some() || !voice.is_leaving());
    }

    /// The effects' volume, turned down if they could clip. It goes down at once, and back up within a second.
    fn limited_volume(&mut self) -> u32 {
        let effects = self.voices.iter().filter(|voice| voice.is_effect());
        let total = effects.map(Voice::peak).sum::<u32>() * self.effects_volume / UNITY;
        self.limit = (self.limit + 1).min(UNITY);
        if total * self.limit > EFFECTS_CEILING * UNITY {
            self.limit = EFFECTS_CEILING * UNITY / total;
        }
        self.effects_volume * self.limit / UNITY
    }
}

fn seconds_of(blocks: u32) -> f32 {
    blocks as f32 * (BLOCK_SAMPLES as f32 / RATE)
}

fn volume_of(volume: f32) -> u32 {
    rdp::geometry::to_fixed(volume, 8).clamp(0, UNITY as i32) as u32
}

/// Makes a [`Sound`] from a WAV file of any rate, depth and number of channels, or in ADPCM.
///
/// It is mixed into one channel, stays in the cartridge, and is read as it plays. With `looped = true` it
/// repeats until it is stopped: the loop that the file marks, or else all of it.
///
/// ```
/// # use n64kit::prelude::*;
/// static DING: Sound = include_sound!("assets/ding.wav");
/// static ENGINE: Sound = include_sound!("assets/engine.wav", looped = true);
/// ```
pub use n64kit_macros::include_sound;

/// Makes [`Music`] from a MIDI or WAV file. With the feature `trackers`, also from XM, MOD, S3M and IT.
///
/// It stays in the cartridge, and is read as it plays. MIDI is played on the kit's General MIDI instruments.
///
/// | Option | For | Meaning |
/// |---|---|---|
/// | `loop_start = 4.0` | all | the second that it goes back to, in place of the file's own mark or its start |
/// | `voices = 10` | MIDI | the most notes at once, up to 16. Beyond that the quietest are cut short, with a warning |
/// | `rate = 16000`, `mono = true` | the others | less of the cartridge than 64 KB a second |
///
/// ```
/// # use n64kit::prelude::*;
/// static TUNE: Music = include_music!("assets/tune.mid", loop_start = 16.0);
/// ```
pub use n64kit_macros::include_music;
