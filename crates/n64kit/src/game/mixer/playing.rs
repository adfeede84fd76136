//! A sound effect while it plays.

use super::Sound;
use super::voice::{FASTEST_STEP, Voice};
use rdp::geometry::to_fixed;

/// Names one playing of a sound, so that a game can change or stop it later. The default names none.
///
/// ```
/// # use n64kit::prelude::*;
/// # let mut console = Console::on_host();
/// static ENGINE: Sound = include_sound!("assets/engine.wav", looped = true);
///
/// let engine: SoundId = console.mixer.play(&ENGINE).id();
/// console.mixer.playing(engine).pitch(1.5);
/// assert!(!console.mixer.playing(engine).is_over());
/// console.mixer.playing(engine).stop();
/// assert!(console.mixer.playing(engine).is_over());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SoundId(pub(super) u32);

/// What a game has asked of an effect.
pub(super) struct Effect {
    pub id: SoundId,
    pub sound: &'static Sound,
    /// Of 256.
    pub volume: u32,
    /// From -256 to 256.
    pub pan: i32,
}

/// An effect that is playing. Once it is over, changing it does nothing.
///
/// ```
/// # use n64kit::prelude::*;
/// # let mut console = Console::on_host();
/// static DING: Sound = include_sound!("assets/ding.wav");
///
/// console.mixer.play(&DING).volume(0.5).pan(-1.0).pitch(2.0);
/// ```
pub struct Playing<'mixer>(pub(super) Option<(&'mixer mut Effect, &'mixer mut Voice)>);

impl Playing<'_> {
    /// From 0, silence, to 1, as loud as its file. It starts at 1.
    pub fn volume(self, volume: f32) -> Self {
        self.change(|effect| effect.volume = super::volume_of(volume))
    }

    /// From -1, the left speaker alone, to 1, the right. It starts at 0.
    pub fn pan(self, pan: f32) -> Self {
        self.change(|effect| effect.pan = to_fixed(pan, 8).clamp(-256, 256))
    }

    /// Plays it so many times as fast, from 0.05 to 3.75. At 2 it is an octave higher.
    pub fn pitch(mut self, pitch: f32) -> Self {
        if let Some((effect, voice)) = &mut self.0 {
            let pitch = to_fixed(pitch, 12).clamp(205, (2 * FASTEST_STEP as i32) >> 4) as u32;
            voice.step = (effect.sound.step * pitch) >> 12;
        }
        self
    }

    /// Ends it.
    pub fn stop(self) {
        if let Some((_, voice)) = self.0 {
            voice.fade(2);
        }
    }

    /// Whether it has ended, been stopped, or given way to a newer effect.
    pub fn is_over(&self) -> bool {
        self.0.is_none()
    }

    /// Its name, for [`Mixer::playing`](super::Mixer::playing).
    pub fn id(&self) -> SoundId {
        self.0.as_ref().map_or(SoundId::default(), |(effect, _)| effect.id)
    }

    fn change(mut self, change: impl FnOnce(&mut Effect)) -> Self {
        if let Some((effect, voice)) = &mut self.0 {
            change(effect);
            // The near side stays at full level.
            let gain = u32::from(effect.sound.gain) * effect.volume;
            let sides = [effect.pan, -effect.pan].map(|away| 256 - away.max(0) as u32);
            voice.set_gains(sides.map(|side| ((gain * side) >> 16) as u16));
        }
        self
    }
}
