//! Measures how stages and arenas play, with the pilot's models of a player. `docs/balance.md` defines each figure.

mod dullness;
mod fairness;
pub mod figures;
pub mod parallel;
pub mod party;
pub mod report;
pub mod stage;
pub mod table;
pub mod visit;
