//! What one player's camera shows.

use flakehouse::game::{Point, Point3, World};
use maze::Framing;

/// The tangents of half the field of view, up the picture and across it: whole or quartered, and halved.
const USUAL_LENS: [f32; 2] = [0.466, 0.622];
const HALF_SCREEN_LENS: [f32; 2] = [0.384, 1.024];

/// A camera at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    eye: Point3,
    /// Of length one: ahead, up the picture, and across it.
    axes: [[f32; 3]; 3],
    lens: [f32; 2],
    /// The middle and the reach of the square outside which things fade.
    square: (Point, i32),
}

impl Sight {
    pub fn of(world: &World, seat: usize) -> Self {
        let camera = world.camera(seat);
        let [x, y, z] = floats(camera.target() - camera.eye());
        let level = (x * x + z * z).sqrt().max(1.0);
        let length = (level * level + y * y).sqrt();
        let (east, south, dip) = (x / level, z / level, -y / length);
        let axes = [
            [x / length, y / length, z / length],
            [east * dip, level / length, south * dip],
            [-south, 0.0, east],
        ];
        let is_halved = world.players().len() == 2 && world.field().framing != Framing::Fixed;
        let square = (camera.middle(world.players()[seat].position), camera.reach());
        let lens = if is_halved { HALF_SCREEN_LENS } else { USUAL_LENS };
        Self { eye: camera.eye(), axes, lens, square }
    }

    /// Whether any of a ball about that place is in the picture, and near enough not to have faded.
    pub fn shows(&self, place: Point3, radius: i32) -> bool {
        let (x, z) = (place.ground() - self.square.0).units();
        let offset = floats(place - self.eye);
        let [ahead, up, across] =
            self.axes.map(|axis| axis.iter().zip(offset).map(|(a, b)| a * b).sum::<f32>());
        x.abs().max(z.abs()) < self.square.1 + radius
            && up.abs() < ahead * self.lens[0] + radius as f32
            && across.abs() < ahead * self.lens[1] + radius as f32
    }
}

fn floats(offset: Point3) -> [f32; 3] {
    [offset.x, offset.y, offset.z].map(|length| length as f32)
}
