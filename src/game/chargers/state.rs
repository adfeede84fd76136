//! What a charger of either kind is doing.

use maze::Ray;
use serde::Serialize;

use super::run::Run;

/// Ticks to dig in, and as many to come up.
pub const DIGGING_TICKS: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Mood {
    Waiting,
    Marking,
    Charging,
    Dazed,
    /// A stag king, after a run that did it no harm.
    Panting,
    Digging,
    /// Only a stag king is seen on its way underground.
    Tunnelling,
    Rising,
}

#[derive(Clone, Serialize)]
pub struct Charger {
    /// Its place among the guns.
    pub gun: u8,
    pub is_king: bool,
    pub mood: Mood,
    /// Ticks in that mood, stopping at 255.
    pub age: u8,
    /// Where it is, or last was, in its lane.
    pub run: Run,
    /// The player that it is after.
    pub quarry: u8,
    #[serde(skip)]
    pub post: Ray,
}
