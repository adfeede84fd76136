//! Where something stands in the world.

use glam::{Mat3, Quat, Vec3};
use rdp::geometry::{Matrix, Vector};

/// The RSP's units in a metre. Only a game that draws through [`Frame::scene`](crate::Frame::scene) needs it.
///
/// ```
/// let two_metres_up = n64kit::rdp::geometry::Vector::Y * 2.0 * n64kit::UNITS_PER_METRE;
/// ```
pub const UNITS_PER_METRE: f32 = 64.0;

/// The RSP's numbers reach this many metres from the origin.
const REACH: f32 = 500.0;
/// And a matrix's axes must be shorter than this.
const MOST_STRETCH: f32 = 8.0;

/// Where something stands, which way it is turned, and how large it is.
///
/// The world is in metres and radians. X is to the right, Y is up, and Z is towards the viewer. A bare
/// [`Vec3`] converts into a place.
///
/// ```
/// # use n64kit::prelude::*;
/// let ship = Place::at(vec3(0.0, 1.0, -5.0)).turned(PI / 2.0).scaled(2.0);
/// assert!(ship.point(Vec3::Z).abs_diff_eq(vec3(2.0, 1.0, -5.0), 0.001));
///
/// let banking = ship.rotated(Quat::from_rotation_z(0.3)).stretched(vec3(1.0, 0.5, 1.0));
/// let chaser = Place::ORIGIN.facing(ship.position);
/// assert!(chaser.point(Vec3::Z).abs_diff_eq(Vec3::NEG_Z, 0.001));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// Where its origin is.
    pub position: Vec3,
    /// How it is turned about its origin.
    pub rotation: Quat,
    /// How it is stretched along its own axes.
    pub scale: Vec3,
}

impl Place {
    /// At the origin, unturned and at its own size.
    pub const ORIGIN: Self = Self::at(Vec3::ZERO);

    /// At `position`, unturned and at its own size.
    pub const fn at(position: Vec3) -> Self {
        Self { position, rotation: Quat::IDENTITY, scale: Vec3::ONE }
    }

    /// Turned further about the upright, anticlockwise as seen from above.
    pub fn turned(self, radians: f32) -> Self {
        self.rotated(Quat::from_rotation_y(radians))
    }

    /// Turned about the upright so that its front, which is +Z, points along `direction`. Any earlier turn
    /// is forgotten. The direction may have any length, and zero leaves it unturned.
    pub fn facing(self, direction: Vec3) -> Self {
        // Adding zero makes a negative zero positive, which would otherwise give half a turn.
        let angle = core_maths::CoreFloat::atan2(direction.x, direction.z + 0.0);
        Self { rotation: Quat::from_rotation_y(angle), ..self }
    }

    /// Turned the shorter way towards [facing](Self::facing) `direction`, by at most so many radians. Zero
    /// leaves it as it is. Call it each tick, and a character turns smoothly.
    ///
    /// ```
    /// # use n64kit::prelude::*;
    /// let half_way = Place::ORIGIN.turned_towards(Vec3::X, PI / 4.0);
    /// assert!(half_way.point(Vec3::Z).abs_diff_eq(vec3(0.707, 0.0, 0.707), 0.001));
    ///
    /// let round = (0..4).fold(Place::ORIGIN, |place, _| place.turned_towards(Vec3::NEG_Z, 1.0));
    /// assert!(round.point(Vec3::Z).abs_diff_eq(Vec3::NEG_Z, 0.001));
    /// assert_eq!(round.turned_towards(Vec3::ZERO, 1.0), round);
    /// ```
    pub fn turned_towards(self, direction: Vec3, most_radians: f32) -> Self {
        if (direction.x, direction.z) == (0.0, 0.0) {
            return self;
        }
        let wanted = self.facing(direction).rotation;
        Self { rotation: self.rotation.rotate_towards(wanted, most_radians).normalize(), ..self }
    }

    /// Turned further, about the world's axes.
    pub fn rotated(self, rotation: Quat) -> Self {
        Self { rotation: rotation * self.rotation, ..self }
    }

    /// So many times as large.
    pub fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    /// Stretched along each of its own axes.
    pub fn stretched(self, factors: Vec3) -> Self {
        Self { scale: self.scale * factors, ..self }
    }

    /// Where one of its own points is in the world.
    pub fn point(&self, point: Vec3) -> Vec3 {
        self.position + self.rotation * (self.scale * point)
    }

    /// The RSP's matrix for a mesh whose units are so many metres each.
    ///
    /// # Panics
    /// If the RSP cannot draw it: it is over 500 metres out on some axis, or it is scaled too far.
    ///
    /// ```should_panic
    /// n64kit::Place::ORIGIN.scaled(100.0).to_matrix(1.0 / 64.0);
    /// ```
    #[track_caller]
    pub fn to_matrix(&self, metres_per_mesh_unit: f32) -> Matrix {
        let unit = metres_per_mesh_unit * UNITS_PER_METRE;
        let (scale, most) = (self.scale.abs().max_element(), MOST_STRETCH / unit);
        assert!(scale < most, "scaled {scale} times, but this model's limit is under {most}");
        let (turn, scale) = (Mat3::from_quat(self.rotation), self.scale * unit);
        Matrix {
            x: vector(turn.x_axis * scale.x),
            y: vector(turn.y_axis * scale.y),
            z: vector(turn.z_axis * scale.z),
            origin: in_units(self.position),
        }
    }
}

impl From<Vec3> for Place {
    fn from(position: Vec3) -> Self {
        Self::at(position)
    }
}

pub(super) fn vector(vector: Vec3) -> Vector {
    vector.to_array().into()
}

/// A point of the world as the RSP takes it. One that is out of reach would wrap round to the other side.
#[track_caller]
pub(super) fn in_units(point: Vec3) -> Vector {
    let Vec3 { x, y, z } = point;
    assert!(
        point.abs().cmple(Vec3::splat(REACH)).all(),
        "({x}, {y}, {z}) is not within {REACH} metres of the origin"
    );
    vector(point * UNITS_PER_METRE)
}
