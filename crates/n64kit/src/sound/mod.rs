//! Music and sound effects, for the RSP to mix. docs/sound.md tells more.
//!
//! A game has one [`SoundPlayer`], and one [`MusicCache`] through which music comes from the cartridge.
//! The asset compiler makes its [`Music`] and its effects from MIDI and WAV files.
//!
//! On the console, once a frame: `audio.fill(|block| player.next_block(cache, block))`. Anywhere,
//! [`SoundPlayer::mix`] gives the same samples in memory:
//!
//! ```
//! use n64kit::sound::{Chunk, MusicCache, NOMINAL_RATE, Page, Pan, SoundPlayer, frames};
//! # use n64kit::sound::bank::{Patch, Recording};
//! # static EFFECTS: &[u8] = &[100; 1256];
//! # static DING: Patch = Patch::Recording(Recording { offset: 0, length: 1000, rate: 32_000, level: 255 });
//! # const MUSIC: n64kit::assets::Stored = n64kit::assets::Stored::new(&[]);
//!
//! let mut player = SoundPlayer::new(NOMINAL_RATE, EFFECTS);
//! let mut cache = MusicCache::<[Page; 64]>::new(MUSIC);
//! player.play(&DING, 0, Pan::CENTRE, u8::MAX);
//! let mut out = [Chunk::default(); 17];
//! player.mix(&mut cache, &mut out);
//! assert!(frames(&out).any(|[left, _right]| left != 0));
//! ```

pub mod bank;
mod bus;
mod cache;
mod chunks;
mod oscillator;
mod player;
mod sequencer;
mod tuning;
mod voice;

pub use bank::{Music, Patch};
pub use cache::{MusicCache, Page};
pub use chunks::{Chunk, frames};
pub use mixer::Mixer;
pub use player::{MAX_VOLUME, NOMINAL_RATE, SoundPlayer};
pub use voice::Pan;
