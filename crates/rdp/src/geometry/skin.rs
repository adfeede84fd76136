//! Skins: meshes whose vertices each follow a mix of joints.

use super::layout::*;
use super::matrix::Matrix;
use super::mesh::{Batch, Mesh};
use super::number::to_wrapping_fixed;
use super::state::{in_lane, pack, unpack};

/// Names a skin among the assets. A large one is stored as several, each with its own joints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skin(pub(super) Mesh);

/// Takes a skin's vertices from where they are stored to where they are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Joint(pub(super) [u64; JOINT_BYTES / 8]);

impl Joint {
    /// The matrix stretches less than 4 times, and moves the origin less than 16,384 units.
    /// Normals are not made unit again, so a joint that shrinks a surface also dims it.
    #[inline]
    pub fn new(matrix: &Matrix) -> Self {
        let word = |x: f32, y: f32, z: f32, origin: f32| {
            let part = to_wrapping_fixed::<{ AXIS_BITS as u32 + 1 }>;
            let origin = to_wrapping_fixed::<1>(origin);
            in_lane(0, part(x)) | in_lane(1, part(y)) | in_lane(2, part(z)) | in_lane(3, origin)
        };
        let Matrix { x, y, z, origin } = matrix;
        Self([
            word(x.x, y.x, z.x, origin.x),
            word(x.y, y.y, z.y, origin.y),
            word(x.z, y.z, z.z, origin.z),
        ])
    }
}

/// The joints that move a vertex, each with its share. Those that are not needed have a share of 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Weights(pub [(u8, u8); Self::MOST_JOINTS]);

impl Weights {
    /// The most joints that move one vertex.
    pub const MOST_JOINTS: usize = 8;
    /// What the shares add up to.
    pub const WHOLE: u8 = WHOLE_SHARE as u8;

    /// The joints that have a share.
    pub fn joints(&self) -> impl Iterator<Item = u8> {
        self.0.iter().filter(|(_, share)| *share > 0).map(|(joint, _)| *joint)
    }

    fn share_of(&self, wanted: u8) -> u8 {
        self.0.iter().filter(|(joint, _)| *joint == wanted).map(|(_, share)| share).sum()
    }
}

/// A batch whose positions are in [`Skin::STEPS`] of a unit, and the weights of each vertex.
pub type SkinBatch<'mesh> = (Batch<'mesh>, &'mesh [Weights]);

impl Skin {
    /// The most joints in one skin.
    pub const MOST_JOINTS: usize = SKIN_MOST_JOINTS;
    /// The most that the [`Batch::words`] of one skin add up to.
    pub const MOST_BATCH_WORDS: usize = POSED_MOST_BYTES / 8 - 1;
    /// The most words that one skin is stored in.
    pub const MOST_WORDS: usize = POSED_MOST_BYTES / BLOCK_BYTES * RECORD_MOST_BYTES / 8;
    /// A skin's positions have this many steps to a unit.
    pub const STEPS: i16 = 1 << SKIN_POSITION_BITS;

    /// The skin that starts `offset` bytes into the assets: see [`Mesh::at`].
    pub const fn at(offset: u32) -> Self {
        Self(Mesh::at(offset))
    }

    /// Stores a skin at the start of `words`, and gives how many it takes. No pose may take a vertex
    /// further than `reach` from the origin along any axis.
    ///
    /// `None` if there is too much, a joint is not among `joints`, or eight vertices in a row have
    /// more than 31 joints between them. A pose must give `joints` in the same order.
    pub fn write(
        batches: &[SkinBatch],
        joints: &[u8],
        reach: i16,
        words: &mut [u64; Self::MOST_WORDS],
    ) -> Option<usize> {
        let posed_words: usize = batches.iter().map(|(batch, _)| batch.words()).sum();
        if !(1..=Self::MOST_BATCH_WORDS).contains(&posed_words) || joints.len() > Self::MOST_JOINTS
        {
            return None;
        }
        words[..ROW / 8].fill(0);
        let mut records = Records { words, used: ROW / 8, last: 0 };
        let mut plain = heapless::Vec::<u64, { RECORD_MOST_BYTES / 8 }>::new();
        for (index, (batch, weights)) in batches.iter().enumerate() {
            let stored = &mut [0; (ROW + BATCH_MOST_BYTES) / 8][..batch.words()];
            batch.write(index + 1 == batches.len(), stored);
            let mut header = unpack(stored);
            header[..3].fill(0);
            header[BATCH_EXTENT..][..3].fill(reach);
            plain.extend(pack(&header));
            records.add(&plain, &[]);
            plain.clear();

            let (blocks, groups) = stored[ROW / 8..].split_at(batch.vertex_bytes() / 8);
            let weights = weights.get(..batch.vertices.len())?;
            for (block, weights) in blocks.chunks(BLOCK_BYTES / 8).zip(weights.chunks(LANES)) {
                records.add(block, &shares(weights, joints)?);
            }
            plain.extend(groups.iter().copied());
        }
        records.add(&plain, &[]);
        records.add(&[], &[]);
        Some(records.used)
    }
}

/// A joint's word in the pose, and its share of each of eight vertices.
type Shares = (u8, [u8; LANES]);

fn shares(weights: &[Weights], joints: &[u8]) -> Option<heapless::Vec<Shares, BLOCK_MOST_JOINTS>> {
    let mut found = heapless::Vec::<Shares, BLOCK_MOST_JOINTS>::new();
    for joint in weights.iter().flat_map(Weights::joints) {
        let word = (joints.iter().position(|&each| each == joint)? * JOINT_BYTES / 8) as u8;
        if found.iter().all(|shares| shares.0 != word) {
            let share = |lane: usize| weights.get(lane).map_or(0, |each| each.share_of(joint));
            found.push((word, core::array::from_fn(share))).ok()?;
        }
    }
    (!found.is_empty()).then_some(found)
}

struct Records<'words> {
    words: &'words mut [u64],
    used: usize,
    /// The header that is to have the next record's length.
    last: usize,
}

impl Records<'_> {
    fn add(&mut self, sent: &[u64], shares: &[Shares]) {
        let header = in_lane(RECORD_SENT / 2, (sent.len() * 8).saturating_sub(1) as i32)
            | in_lane(RECORD_SHARE_BYTES / 2, ((shares.len() * LANES) << 8) as i32);
        let rows = shares.iter().map(|(_, row)| *row);
        let places = (shares.chunks(8))
            .map(|eight| core::array::from_fn(|index| eight.get(index).map_or(0, |each| each.0)));
        let after = rows.chain(places).map(u64::from_be_bytes);
        let start = self.used;
        for word in [header].into_iter().chain(sent.iter().copied()).chain(after) {
            self.words[self.used] = word;
            self.used += 1;
        }
        self.words[self.last] |= in_lane(RECORD_NEXT / 2, ((self.used - start) * 8 - 1) as i32);
        self.last = start;
    }
}
