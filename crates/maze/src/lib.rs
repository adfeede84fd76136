//! The maze model, its text form and its ROM form.
//!
//! A [`Maze`] is a plain value of about 13 KiB that needs no allocator. One that comes from
//! [`Maze::from_bytes`] or a maze file has passed [`Maze::validate`], so it can be played.
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

#[cfg(any(test, feature = "text"))]
extern crate std;

mod cell;
mod cell_set;
mod charge;
mod edges;
mod extras;
mod generate;
mod glasses;
mod grid;
mod kinds;
mod links;
mod mirrored;
mod model;
mod playable;
mod ray;
mod rom_form;
mod route;
mod row;
#[cfg(feature = "text")]
mod run;
mod settings;
#[cfg(feature = "text")]
pub mod solver;
mod springs;
#[cfg(feature = "text")]
pub mod text;

pub use cell::{Cell, MARKS_PER_CELL};
pub use charge::{Bars, LONGEST_CHARGE, SCENT_CELLS};
pub use edges::Edges;
pub use extras::{Count, EXTRAS, Extra, Values};
pub use generate::{MAX_DIFFICULTY, generate};
pub use glasses::{Glasses, MAX_LAMPS};
pub use grid::{MAX_SIZE, MIN_SIZE, Position, Side, Sides};
pub use kinds::{Edge, Floor, Kind, SWEEPER_REACH, Thing};
pub use model::{Census, Maze};
pub use playable::{Culprit, Flaw, MAX_FLAKES, MAX_GUNS, MAX_LINKED, MAX_STARTS, MAX_TROOPERS};
pub use ray::{Flight, LANE_BOUNCES, LANE_CELLS, MAX_MIRRORS, Ray, Slant, Slants};
pub use rom_form::{DecodeError, MAX_ROM_BYTES, ROM_FORM_VERSION, SETTINGS_BYTES};
pub use route::Distances;
pub use row::{Link, Opening, Particular, Row, Symbol, Traits};
#[cfg(feature = "text")]
pub use run::{Run, Snag};
pub use settings::{
    Aim, Framing, GoalRule, Hint, MAX_SECONDS, Modes, Name, SIGNS, Settings, Theme, USUAL_HEARTS,
    USUAL_HELPS,
};
