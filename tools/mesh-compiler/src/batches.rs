//! Shares a mesh's triangles out among batches.
//!
//! A vertex in two batches is transformed twice, and a batch is skipped only when its whole box is
//! out of view. Both call for round patches, so a batch grows outwards from one triangle.

use crate::{Order, SkinTriangle, Vertex};
use rdp::geometry::{Batch, Weights};
use std::collections::HashMap;

/// Growing takes time by the square of the triangles, so more than this are first cut into regions.
const MOST_UNCUT: usize = 2400;
const MOST_IN_A_REGION: usize = 800;

/// One batch's vertices, and triangles that name them by number.
#[derive(Default)]
pub struct Gathered {
    pub vertices: Vec<Vertex>,
    pub weights: Vec<Weights>,
    pub triangles: Vec<[u8; 3]>,
}

pub fn gather(triangles: &[SkinTriangle], order: Order) -> Vec<Gathered> {
    match order {
        _ if triangles.len() <= MOST_UNCUT => gather_region(triangles, order),
        Order::Any => gather_halves(&mut triangles.to_vec()),
        Order::Given => {
            triangles.chunks(MOST_UNCUT).flat_map(|run| gather_region(run, order)).collect()
        }
    }
}

/// Cuts across the longest side.
fn gather_halves(triangles: &mut [SkinTriangle]) -> Vec<Gathered> {
    if triangles.len() <= MOST_IN_A_REGION {
        return gather_region(triangles, Order::Any);
    }
    let length = |&axis: &usize| {
        let places = || triangles.iter().map(|triangle| centre(triangle)[axis]);
        places().max().unwrap_or(0) - places().min().unwrap_or(0)
    };
    let axis = (0..3).max_by_key(length).unwrap_or(0);
    triangles.sort_by_cached_key(|triangle| centre(triangle)[axis]);
    let (lower, upper) = triangles.split_at_mut(triangles.len() / 2);
    gather_halves(lower).into_iter().chain(gather_halves(upper)).collect()
}

/// The sum of its corners.
fn centre(triangle: &SkinTriangle) -> [i64; 3] {
    [0, 1, 2].map(|axis| triangle.iter().map(|(vertex, _)| i64::from(vertex.position[axis])).sum())
}

fn gather_region(triangles: &[SkinTriangle], order: Order) -> Vec<Gathered> {
    let mut vertices = Vec::new();
    let mut numbers = HashMap::new();
    let mut number = |(vertex, weights): (Vertex, Weights)| {
        let key = (vertex.position, vertex.normal, vertex.color.to_bits(), vertex.texel, weights);
        *numbers.entry(key).or_insert_with(|| {
            vertices.push((vertex, weights));
            vertices.len() - 1
        })
    };
    let mut waiting: Vec<Waiting> = triangles
        .iter()
        .enumerate()
        .map(|(place, triangle)| Waiting {
            place,
            corners: triangle.map(&mut number),
            centre: centre(triangle),
        })
        .collect();

    let mut batches = Vec::new();
    while !waiting.is_empty() {
        let mut chosen = grow(&mut waiting, vertices.len(), order);
        // Neighbours in the model tend to face the same way, and so are culled together.
        chosen.sort_by_key(|triangle| triangle.place);
        batches.push(renumber(&chosen, &vertices));
    }
    batches
}

/// A triangle that is in no batch yet.
struct Waiting {
    place: usize,
    corners: [usize; 3],
    centre: [i64; 3],
}

/// Takes one batch's triangles out of `waiting`.
fn grow(waiting: &mut Vec<Waiting>, vertex_count: usize, order: Order) -> Vec<Waiting> {
    let mut held = vec![false; vertex_count];
    let mut room = Batch::MOST_VERTICES;
    let mut chosen: Vec<Waiting> = Vec::new();
    let mut sum = [0; 3];
    while chosen.len() < Batch::MOST_TRIANGLES {
        let added = |triangle: &Waiting| triangle.corners.iter().filter(|&&c| !held[c]).count();
        let distance = |triangle: &Waiting| -> i64 {
            let count = chosen.len() as i64;
            (0..3).map(|axis| (triangle.centre[axis] * count - sum[axis]).pow(2)).sum()
        };
        let candidates = if order == Order::Any { waiting.len() } else { 1 };
        let best = (waiting.iter().take(candidates).enumerate())
            .filter(|(_, triangle)| added(triangle) <= room)
            .min_by_key(|(_, triangle)| (added(triangle), distance(triangle)));
        let Some((index, triangle)) = best else { break };
        room -= added(triangle);
        let triangle = waiting.remove(index);
        for axis in 0..3 {
            held[triangle.corners[axis]] = true;
            sum[axis] += triangle.centre[axis];
        }
        chosen.push(triangle);
    }
    // A part-filled group costs as much as a full one, so the next batch takes its triangles.
    if !waiting.is_empty() {
        waiting.extend(chosen.drain(chosen.len() - chosen.len() % Batch::STEP..));
        waiting.sort_by_key(|triangle| triangle.place);
    }
    chosen
}

fn renumber(chosen: &[Waiting], vertices: &[(Vertex, Weights)]) -> Gathered {
    let mut batch = Gathered::default();
    let mut numbers = HashMap::new();
    for triangle in chosen {
        batch.triangles.push(triangle.corners.map(|corner| {
            *numbers.entry(corner).or_insert_with(|| {
                batch.vertices.push(vertices[corner].0);
                batch.weights.push(vertices[corner].1);
                batch.vertices.len() as u8 - 1
            })
        }));
    }
    batch
}

#[test]
fn every_triangle_is_in_one_batch_and_keeps_its_place_if_it_must() {
    let at = |x, y| (Vertex { position: [x, y, 0], ..Vertex::default() }, Weights::default());
    let quad = |x, y| {
        [[at(x, y), at(x + 1, y), at(x, y + 1)], [at(x + 1, y), at(x + 1, y + 1), at(x, y + 1)]]
    };
    for side in [20, 40] {
        let given: Vec<_> =
            (0..side * side).flat_map(|index| quad(index % side, index / side)).collect();
        let regathered = |order| {
            let (mut triangles, mut vertices) = (Vec::new(), 0);
            for batch in gather(&given, order) {
                assert!(Batch::new(&batch.vertices, &batch.triangles).is_some());
                let corner = |number: u8| (batch.vertices[usize::from(number)], Weights::default());
                triangles.extend(batch.triangles.iter().map(|corners| corners.map(corner)));
                vertices += batch.vertices.len() as i16;
            }
            (triangles, vertices)
        };
        let ((in_order, _), (mut any, vertices)) =
            (regathered(Order::Given), regathered(Order::Any));
        assert_eq!(in_order, given);
        any.sort_by_cached_key(|triangle| given.iter().position(|each| each == triangle));
        assert_eq!(any, given);
        assert!(vertices < (side + 1).pow(2) * 3 / 2, "{vertices} vertices are transformed");
    }
}
