//! All that most games need.
//!
//! ```
//! use n64kit::prelude::*;
//!
//! let place = Place::at(vec3(0.0, 2.0f32.sqrt(), 0.0)).turned(TAU / 4.0);
//! ```

pub use crate::game::{Camera, Console, Frame, Light, Pad, Place, Random, SaveStatus, TICK};
pub use crate::game::{Font, Mixer, Model, Music, Picture, Sound, SoundId};
pub use crate::{include_file, log};
pub use crate::{include_font, include_model, include_music, include_picture, include_sound};
pub use core::f32::consts::{PI, TAU};
pub use core_maths::CoreFloat as _;
pub use glam::{Quat, Vec2, Vec3, Vec3Swizzles as _, vec2, vec3};
pub use joybus::Buttons;
pub use rdp::{Color, Rectangle};
