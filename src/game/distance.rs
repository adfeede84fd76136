//! The three distance tests, each the cheapest that serves its use. Lengths are whole units.

use super::angle::Angle;
use super::units::Point3;

/// A quarter of the ground around a point. North is toward negative Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quadrant {
    SouthEast,
    SouthWest,
    NorthWest,
    NorthEast,
}

impl Quadrant {
    pub const fn of(dx: i32, dz: i32) -> Self {
        match (dx < 0, dz < 0) {
            (false, false) => Self::SouthEast,
            (true, false) => Self::SouthWest,
            (true, true) => Self::NorthWest,
            (false, true) => Self::NorthEast,
        }
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::SouthEast => Self::NorthWest,
            Self::SouthWest => Self::NorthEast,
            Self::NorthWest => Self::SouthEast,
            Self::NorthEast => Self::SouthWest,
        }
    }

    /// The diagonal through the quadrant.
    pub const fn middle(self) -> Angle {
        Angle(Angle::EIGHTH.0 + self as u16 * Angle::QUARTER.0)
    }
}

/// Inside a sphere. Lock-on uses it, since fortresses fly.
#[inline]
pub const fn in_sphere(offset: Point3, radius: i32) -> bool {
    offset.x * offset.x + offset.y * offset.y + offset.z * offset.z < radius * radius
}

/// Inside a cube, with no multiply. Shots use it against bodies.
#[inline]
pub const fn in_box(offset: Point3, radius: i32) -> bool {
    offset.x.abs() <= radius && offset.y.abs() <= radius && offset.z.abs() <= radius
}

/// Inside an octagon on the ground. Blasts use it: `(dx, dz)` leads from the victim to the blast,
/// and a hit gives the quadrant that the blast is in, seen from the victim.
#[inline]
pub const fn in_octagon(dx: i32, dz: i32, radius: i32) -> Option<Quadrant> {
    const ROOT_TWO_IN_65536THS: i32 = 92_682;
    if dx.abs() > radius
        || dz.abs() > radius
        || dx.abs() + dz.abs() > (radius * ROOT_TWO_IN_65536THS) >> 16
    {
        return None;
    }
    Some(Quadrant::of(dx, dz))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Exact, box and octagon, with a radius of 100.
    fn hits(x: i32, z: i32) -> [bool; 3] {
        let offset = Point3 { x, y: 0, z };
        [in_sphere(offset, 100), in_box(offset, 100), in_octagon(x, z, 100).is_some()]
    }

    #[test]
    fn the_three_tests_differ_at_the_corners() {
        assert_eq!(hits(90, 90), [false, true, false]);
        assert_eq!(hits(70, 70), [true, true, true]);
        assert_eq!(hits(100, 40), [false, true, true]);
        assert_eq!(hits(-100, 41), [false, true, true]);
        assert_eq!(hits(100, -42), [false, true, false]);
        assert_eq!(hits(101, 0), [false, false, false]);
    }

    #[test]
    fn height_counts_in_the_sphere_and_the_box() {
        assert!(!in_sphere(Point3 { x: 60, y: 80, z: 0 }, 100));
        assert!(in_sphere(Point3 { x: 60, y: 79, z: 0 }, 100));
        assert!(!in_box(Point3 { x: 0, y: -101, z: 0 }, 100));
    }

    #[test]
    fn the_octagon_says_where_the_blast_is() {
        for (dx, dz) in [(30, 30), (-30, 30), (-30, -30), (30, -30)] {
            let quadrant = in_octagon(dx, dz, 100).unwrap();
            assert_eq!(quadrant.middle(), Angle::of(dx, dz));
            assert_eq!(quadrant.opposite().middle(), Angle::of(-dx, -dz));
        }
    }
}
