//! A file for each toy, and a row in the list below.

pub mod conveyors;
mod doors;
mod guns;
mod shielded_turrets;

use super::Rule;

#[rustfmt::skip]
pub static RULES: &[&dyn Rule] = &[
    &conveyors::Conveyors,
    &doors::Doors,
    &guns::Guns,
    &shielded_turrets::ShieldedTurrets,
];
