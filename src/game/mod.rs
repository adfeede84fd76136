//! The rules of the game: a [`World`], and the systems that advance it from the players' pads.
//!
//! Everything here is integers and fixed point, allocates nothing and touches no hardware. Drawing
//! and sound read the world and its events, and never change it.
//!
//! Each system owns its state, and its functions name what else they borrow. What all of them share
//! is the [`field::Field`]. One finds another's things in [`bodies`], and acts on them through [`hits`].

pub mod aim;
pub mod angle;
pub mod blasts;
mod blow;
pub mod bodies;
pub(crate) mod burns;
pub mod camera;
pub mod chargers;
pub mod clock;
pub mod collision;
pub mod combat;
pub mod corn_flake;
pub mod distance;
pub mod duel;
pub mod events;
pub mod field;
pub mod framing;
pub mod goal;
pub mod guns;
mod hash;
pub mod hits;
pub mod holes;
pub mod mirrors;
pub mod modes;
pub mod player;
pub mod random;
pub mod rule;
pub mod setup;
pub mod shots;
pub mod sleep;
pub mod spoon;
pub mod tiles;
pub mod toys;
pub mod trace;
pub mod troopers;
pub mod units;
mod world;
pub mod zones;

pub use angle::Angle;
pub use clock::Outcome;
pub use events::{Event, EventKind};
pub use modes::{Contest, Objective, Verdict};
pub use player::{Player, PlayerStatus};
pub use rule::Rule;
pub use setup::{Handicap, MAX_PLAYERS, Mode, PadOptions, PlayerSet, Setup, Terms};
pub use units::{Fixed, Point, Point3, Rect, TICKS_PER_SECOND};
pub use world::World;
pub use zones::{GRID, Map, ZONE, Zone, heading_of};
