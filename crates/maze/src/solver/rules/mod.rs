//! A file for each toy, and a row in the list below.

mod armoured_turrets;
mod beams;
mod chargers;
pub mod conveyors;
mod doors;
mod freight;
mod glasses;
mod guns;
mod hedges;
pub mod lanes;
mod shielded_turrets;
mod springs;
mod sweepers;
mod wafers;

use super::Rule;

#[rustfmt::skip]
pub static RULES: &[&dyn Rule] = &[
    &conveyors::Conveyors,
    &doors::Doors,
    &guns::Guns,
    &lanes::Lanes,
    &shielded_turrets::ShieldedTurrets,
    &armoured_turrets::ArmouredTurrets,
    &hedges::Hedges,
    &springs::Springs,
    &chargers::Chargers,
    &wafers::Wafers,
    &sweepers::Sweepers,
    &freight::Freight,
    &glasses::LookingGlasses,
    &beams::Beams,
];
