//! Shares a mesh's triangles out among batches.
//!
//! A vertex in two batches is transformed twice, and a batch is skipped only when its whole box is
//! out of view. Both call for round patches, so a batch grows outwards from one triangle.

use crate::{Order, Triangle, Vertex};
use rdp::geometry::Batch;
use std::collections::HashMap;

/// One batch's vertices, and triangles that name them by number.
#[derive(Default)]
pub struct Gathered {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u8; 3]>,
}

pub fn gather(triangles: &[Triangle], order: Order) -> Vec<Gathered> {
    let mut vertices = Vec::new();
    let mut numbers = HashMap::new();
    let mut number = |vertex: Vertex| {
        let key = (vertex.position, vertex.normal, vertex.color.to_bits(), vertex.texel);
        *numbers.entry(key).or_insert_with(|| {
            vertices.push(vertex);
            vertices.len() - 1
        })
    };
    let mut waiting: Vec<Waiting> = triangles
        .iter()
        .enumerate()
        .map(|(place, triangle)| Waiting {
            place,
            corners: triangle.map(&mut number),
            centre: [0, 1, 2]
                .map(|axis| triangle.iter().map(|vertex| i64::from(vertex.position[axis])).sum()),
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
    /// The sum of its corners.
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

fn renumber(chosen: &[Waiting], vertices: &[Vertex]) -> Gathered {
    let mut batch = Gathered::default();
    let mut numbers = HashMap::new();
    for triangle in chosen {
        batch.triangles.push(triangle.corners.map(|corner| {
            *numbers.entry(corner).or_insert_with(|| {
                batch.vertices.push(vertices[corner]);
                batch.vertices.len() as u8 - 1
            })
        }));
    }
    batch
}

#[test]
fn every_triangle_is_in_one_batch_and_keeps_its_place_if_it_must() {
    let at = |x, y| Vertex { position: [x, y, 0], ..Vertex::default() };
    let quad = |x, y| {
        [[at(x, y), at(x + 1, y), at(x, y + 1)], [at(x + 1, y), at(x + 1, y + 1), at(x, y + 1)]]
    };
    let given: Vec<Triangle> = (0..400).flat_map(|index| quad(index % 20, index / 20)).collect();
    let regathered = |order| {
        let batches = gather(&given, order);
        assert!(
            batches.iter().all(|batch| Batch::new(&batch.vertices, &batch.triangles).is_some())
        );
        let triangles = batches.iter().flat_map(|batch| {
            batch
                .triangles
                .iter()
                .map(|corners| corners.map(|corner| batch.vertices[usize::from(corner)]))
        });
        (
            triangles.collect::<Vec<_>>(),
            batches.iter().map(|batch| batch.vertices.len()).sum::<usize>(),
        )
    };
    let ((in_order, _), (mut any, vertices)) = (regathered(Order::Given), regathered(Order::Any));
    assert_eq!(in_order, given);
    any.sort_by_key(|triangle| given.iter().position(|each| each == triangle));
    assert_eq!(any, given);
    assert!(vertices < 21 * 21 * 3 / 2, "{vertices} vertices are transformed");
}
