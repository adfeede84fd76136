//! The game loop, and all that it hands a game. Each item is also at the top of the crate.

mod camera;
mod console;
mod data;
mod frame;
mod hardware;
mod macros;
mod mixer;
mod model;
mod pad;
#[doc(hidden)]
pub mod parts;
mod pixels;
mod place;
mod save;
mod scenery;
mod sprite;
mod text;

pub use self::mixer::{Mixer, Music, Playing, Sound, SoundId, include_music, include_sound};
pub use camera::{Camera, Light};
pub use console::{Console, TICK};
pub use data::{Data, offset_of};
pub use frame::{Frame, Screen};
#[doc(hidden)]
pub use hardware::for_macros;
pub use model::{Model, ModelDrawing, include_model};
pub use pad::Pad;
pub use pixels::Pixels;
pub use place::{Place, UNITS_PER_METRE};
pub use save::{Save, SaveError};
pub use sprite::{Picture, Sprite, include_picture};
pub use text::{Font, Text, include_font};

/// What a player may need to be told about saving: see [`Save::status`].
pub use crate::save::Status as SaveStatus;

/// Random numbers: see [`Console::random`].
pub use fastrand::Rng as Random;

/// Leaves any file in the cartridge, where it takes no RAM, and gives a [`Stored`](crate::assets::Stored).
///
/// As with every such macro, the path starts at the folder that holds the game's `Cargo.toml`.
///
/// ```
/// static LEVEL: n64kit::assets::Stored = n64kit::include_file!("assets/level.txt");
///
/// let mut row = [0; 8];
/// LEVEL.read(0, &mut row);
/// assert_eq!(&row, b"########");
/// ```
/// ```compile_fail
/// static LEVEL: n64kit::assets::Stored = n64kit::include_file!("assets/no-such-level.txt");
/// ```
pub use n64kit_macros::include_file;
