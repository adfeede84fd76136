//! The rules of the game: a [`World`], and the tick that advances it from the players' pads.
//!
//! Everything here is integers and fixed point, allocates nothing and touches no hardware. Drawing
//! and sound read the world and its events, and never change it.

pub mod angle;
pub mod blasts;
pub mod camera;
pub mod collision;
pub mod corn_flake;
pub mod distance;
pub mod events;
pub mod goal;
pub mod guns;
mod hash;
pub mod lock_on;
pub mod modes;
pub mod player;
pub mod random;
pub mod shots;
mod sleep;
mod start;
pub mod tiles;
pub mod troopers;
pub mod units;
mod world;
pub mod zones;

pub use angle::Angle;
pub use events::{Event, EventKind};
pub use modes::{Controls, Mode, Outcome, PlayerSet, Setup};
pub use player::{MAX_PLAYERS, Player, Status};
pub use start::heading_of;
pub use units::{Fixed, Point, Point3, Rect, TICKS_PER_SECOND};
pub use world::World;
pub use zones::{GRID, Map, ZONE, Zone};
