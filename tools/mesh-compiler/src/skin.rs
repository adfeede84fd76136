//! Compiles triangles that follow joints.

use crate::batches::{self, Gathered};
use crate::{Error, Order, SkinTriangle, drawable};
use rdp::geometry::{Batch, Skin, SkinBatch};
use std::collections::BTreeSet;

/// A skin, ready to be stored among the assets at a multiple of 8 bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompiledSkin {
    /// The skin.
    pub bytes: Vec<u8>,
    /// The joints that it is to be drawn with, in order.
    pub joints: Vec<u8>,
    /// How many triangles it has.
    pub triangles: usize,
}

/// As [`compile`](crate::compile), for positions in [`Skin::STEPS`] of a unit. It gives as many
/// skins as the triangles need, to be drawn one after another. No pose may take a vertex further
/// than `reach` units from the origin along any axis.
pub fn compile_skin(
    triangles: &[SkinTriangle],
    order: Order,
    reach: i16,
) -> Result<Vec<CompiledSkin>, Error> {
    let mut gathered = batches::gather(&drawable(triangles.iter().copied())?, order);
    gathered.iter_mut().for_each(group_by_joints);
    let batches: Vec<SkinBatch> = (gathered.iter())
        .map(|Gathered { vertices, weights, triangles }| {
            let batch = Batch::new(vertices, triangles);
            (batch.expect("gathering keeps to a batch's limits"), &weights[..])
        })
        .collect();

    let (mut skins, mut start) = (Vec::new(), 0);
    while start < batches.len() {
        let fits = |&end: &usize| {
            let run = &batches[start..end];
            run.iter().map(|(batch, _)| batch.words()).sum::<usize>() <= Skin::MOST_BATCH_WORDS
                && joints_of(run).len() <= Skin::MOST_JOINTS
        };
        let end = (start + 2..=batches.len()).take_while(fits).last().unwrap_or(start + 1);
        let (joints, mut words) = (joints_of(&batches[start..end]), [0; Skin::MOST_WORDS]);
        let used = Skin::write(&batches[start..end], &joints, reach, &mut words)
            .ok_or(Error::TooManyJoints(gathered[start].vertices[0].position))?;
        skins.push(CompiledSkin {
            bytes: words[..used].iter().flat_map(|word| word.to_be_bytes()).collect(),
            joints,
            triangles: gathered[start..end].iter().map(|batch| batch.triangles.len()).sum(),
        });
        start = end;
    }
    Ok(skins)
}

fn joints_of(batches: &[SkinBatch]) -> Vec<u8> {
    let weights = batches.iter().flat_map(|(_, weights)| weights.iter());
    weights.flat_map(|weights| weights.joints()).collect::<BTreeSet<_>>().into_iter().collect()
}

/// Each joint costs a block the same, however few of its vertices it moves. So a block starts with
/// a vertex that has many joints, and goes on with those that add the fewest and share the most.
fn group_by_joints(batch: &mut Gathered) {
    let joints = |vertex: usize| batch.weights[vertex].joints();
    let mut waiting: Vec<usize> = (0..batch.vertices.len()).collect();
    let (mut order, mut held) = (Vec::new(), BTreeSet::new());
    while !waiting.is_empty() {
        if order.len() % Batch::STEP == 0 {
            held.clear();
        }
        let best = (0..waiting.len()).min_by_key(|&index| {
            let vertex = waiting[index];
            let added = joints(vertex).filter(|joint| !held.contains(joint)).count();
            let added = if held.is_empty() { 0 } else { added };
            (added, usize::MAX - joints(vertex).count(), joints(vertex).min())
        });
        let vertex = waiting.remove(best.unwrap_or(0));
        held.extend(joints(vertex));
        order.push(vertex);
    }
    let mut numbers = vec![0; order.len()];
    for (number, &vertex) in (0..).zip(&order) {
        numbers[vertex] = number;
    }
    for corner in batch.triangles.as_flattened_mut() {
        *corner = numbers[usize::from(*corner)];
    }
    batch.vertices = order.iter().map(|&vertex| batch.vertices[vertex]).collect();
    batch.weights = order.iter().map(|&vertex| batch.weights[vertex]).collect();
}
