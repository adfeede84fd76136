//! How good a player the pilot is. The two models are fixed: tune the stages, never these.

/// How long a doubt lasts.
pub const DOUBT_TICKS: u32 = 15;

/// What a player knows, and how well they act on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Senses {
    pub name: &'static str,
    /// Whether it knows the whole maze from the start, or only what its camera has shown.
    pub knows_all: bool,
    /// The ticks from a thing's being shown to its being acted on.
    pub late: u32,
    /// The root mean square of the stick's error.
    pub degrees_off: i32,
    /// At how many junctions in five it stops to wonder.
    pub doubts_in_five: u32,
}

impl Senses {
    pub const PERFECT: Self =
        Self { name: "perfect", knows_all: true, late: 0, degrees_off: 0, doubts_in_five: 0 };
    pub const COMPETENT: Self =
        Self { name: "competent", knows_all: false, late: 15, degrees_off: 6, doubts_in_five: 1 };
    pub const SLOPPY: Self =
        Self { name: "sloppy", knows_all: false, late: 27, degrees_off: 16, doubts_in_five: 3 };
    pub const ALL: [Self; 3] = [Self::PERFECT, Self::COMPETENT, Self::SLOPPY];
}
