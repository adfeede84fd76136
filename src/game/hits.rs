//! The one way in which systems act on each other's things: by hitting them, or carrying them.

pub use super::blow::{Force, Harm, Hit};
use super::bodies::Who;
use super::field::Field;
use super::units::Point;

/// A system whose things have [bodies](super::bodies), or several such systems together.
pub trait Targets {
    fn hit(&mut self, who: Who, hit: &Hit, field: &mut Field) -> Harm;

    /// Moves it by `step`, as far as the walls allow.
    fn carry(&mut self, who: Who, step: Point, field: &mut Field);

    /// Sends it through the air to `landing`, over any wall. Only a hero is light enough.
    fn throw(&mut self, _who: Who, _landing: Point, _field: &mut Field) {}

    /// The same as a mote of light, which is how a hero goes from one looking glass to another.
    fn spirit(&mut self, _who: Who, _landing: Point, _field: &mut Field) {}
}
