//! Sound that is mixed into memory, in lengths that need not be whole blocks.

use mixer::{BLOCK_SAMPLES, ReferenceMixer};

/// 32 stereo frames as the console plays them: two to a word, left first, from the top bit down.
///
/// ```
/// let ten_milliseconds = [n64kit::sound::Chunk::default(); 10];
/// ```
pub type Chunk = [u64; 16];

const BLOCK_CHUNKS: usize = BLOCK_SAMPLES / 32;

/// The latest block, of which some chunks may not have been asked for yet.
pub struct ChunkedBlock {
    chunks: [Chunk; BLOCK_CHUNKS],
    taken: usize,
}

impl ChunkedBlock {
    pub const USED_UP: Self = Self { chunks: [[0; _]; _], taken: BLOCK_CHUNKS };

    pub fn new(block: &ReferenceMixer) -> Self {
        let mut chunks = [Chunk::default(); _];
        chunks.as_flattened_mut().iter_mut().zip(block.words()).for_each(|(to, word)| *to = word);
        Self { chunks, taken: 0 }
    }

    pub fn take(&mut self) -> Option<Chunk> {
        self.chunks.get(self.taken).copied().inspect(|_| self.taken += 1)
    }
}

/// The frames of `chunks`, each left then right.
///
/// ```
/// assert_eq!(n64kit::sound::frames(&[[0x0001_0002_0003_0004; 16]]).nth(1), Some([3, 4]));
/// ```
pub fn frames(chunks: &[Chunk]) -> impl Iterator<Item = [i16; 2]> {
    let lanes =
        |word: &u64| [48, 16].map(|shift| [shift, shift - 16].map(|by| (word >> by) as i16));
    chunks.as_flattened().iter().flat_map(lanes)
}
