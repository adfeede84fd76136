//! Works out where a model's nodes are, some way into some of its animations.

use super::compiled::{Animation, Contents};
use heapless::Vec;
use rdp::geometry::{Matrix, Vector, round};

/// `include_model!` refuses a file with more nodes or joints.
pub const MOST_JOINTS: usize = 128;
pub const MOST_LAYERS: usize = 4;

const ROTATION: usize = 1;
const HEADER_BYTES: usize = 8;
/// A tick, of which 65,535 make the whole animation, and four values.
type Key = [u8; 10];

/// A translation, a rotation and a scale.
type Local = [[f32; 4]; 3];

/// One animation at one moment.
#[derive(Clone, Copy)]
pub struct Layer {
    /// Those not yet used, in the order of their nodes. Each is a byte for its node and one for its
    /// property, the number of its keys, the size of a value's steps, and then the keys.
    tracks: &'static [u8],
    pub tick: u16,
    /// How far it takes over from the layers before it. With `None` it takes just what it moves.
    amount: Option<f32>,
}

impl Layer {
    pub fn new(
        model: &Contents,
        animation: &Animation,
        seconds: f32,
        repeats: bool,
        amount: Option<f32>,
    ) -> Self {
        // A floor, not a branch: the compiler may divide before it tests.
        let mut part = seconds / (animation.seconds + 1e-9);
        if repeats {
            part -= round(part) as f32;
            part += if part < 0.0 { 1.0 } else { 0.0 };
        }
        let tick = round(part.clamp(0.0, 1.0) * f32::from(u16::MAX)) as u16;
        Self { tracks: &model.data.bytes()[animation.tracks.clone()], tick, amount }
    }

    fn apply(&mut self, node: u8, local: &mut Local) {
        while let Some((&[its_node, property, a, b, ref step @ ..], rest)) =
            self.tracks.split_first_chunk::<HEADER_BYTES>()
            && its_node == node
        {
            let keys;
            (keys, self.tracks) =
                rest.split_at(usize::from(u16::from_be_bytes([a, b])) * size_of::<Key>());
            let value = value_at(keys.as_chunks().0, self.tick);
            local[usize::from(property)] = value.map(|part| part * f32::from_be_bytes(*step));
        }
    }
}

fn value_at(keys: &[Key], tick: u16) -> [f32; 4] {
    let tick_of = |key: &Key| u16::from_be_bytes([key[0], key[1]]);
    let value_of =
        |key: &Key| [2, 4, 6, 8].map(|at| f32::from(i16::from_be_bytes([key[at], key[at + 1]])));
    let next = keys.partition_point(|key| tick_of(key) <= tick);
    let (from, to) = (&keys[next.saturating_sub(1)], &keys[next.min(keys.len() - 1)]);
    let length = (tick_of(to) - tick_of(from)).max(1);
    let part = f32::from(tick.saturating_sub(tick_of(from))) / f32::from(length);
    mix(value_of(from), value_of(to), part)
}

#[inline]
fn mix(from: [f32; 4], to: [f32; 4], part: f32) -> [f32; 4] {
    core::array::from_fn(|index| from[index] + (to[index] - from[index]) * part)
}

/// Adds each node's matrix to `placed`, in the mesh's units.
pub fn place_nodes(model: &Contents, layers: &mut [Layer], placed: &mut Vec<Matrix, MOST_JOINTS>) {
    for (number, node) in (0..).zip(model.nodes) {
        let mut local = node.rest;
        for layer in layers.iter_mut().filter(|layer| layer.amount != Some(0.0)) {
            let Some(amount) = layer.amount else {
                layer.apply(number, &mut local);
                continue;
            };
            let mut other = node.rest;
            layer.apply(number, &mut other);
            // A rotation has two spellings, and only the nearer turns the short way round.
            if (0..4).map(|at| local[ROTATION][at] * other[ROTATION][at]).sum::<f32>() < 0.0 {
                other[ROTATION] = other[ROTATION].map(|part| -part);
            }
            local = core::array::from_fn(|property| mix(local[property], other[property], amount));
        }
        let local = matrix(&local);
        let whole = placed.get(usize::from(node.parent)).map_or(local, |&parent| parent * local);
        placed.push(whole).expect("a model has too many nodes");
    }
}

/// The rotation may have any length, which saves a square root.
fn matrix(&[origin, [x, y, z, w], scale]: &Local) -> Matrix {
    let twice = 2.0 / (x * x + y * y + z * z + w * w + 1e-12);
    let (xs, ys, zs) = (x * twice, y * twice, z * twice);
    Matrix {
        x: Vector::new(1.0 - y * ys - z * zs, x * ys + w * zs, x * zs - w * ys) * scale[0],
        y: Vector::new(x * ys - w * zs, 1.0 - x * xs - z * zs, y * zs + w * xs) * scale[1],
        z: Vector::new(x * zs + w * ys, y * zs - w * xs, 1.0 - x * xs - y * ys) * scale[2],
        origin: Vector::new(origin[0], origin[1], origin[2]),
    }
}
