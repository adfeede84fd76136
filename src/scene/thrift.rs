//! How far the real clock has asked the scene to hold back.

/// Each step takes a millisecond off the time that the scene plans to spend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Thrift(pub u8);

impl Thrift {
    pub const NONE: Self = Self(0);
    /// Only what play needs is left.
    pub const MOST: Self = Self(8);
}
