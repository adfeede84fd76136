//! The records of every stage, packed bit by bit so that they fit the chip twice.

use crate::stages::{Medals, StageId};

/// The first release's stages, ids 1 to 16, keep their times in ticks.
pub const CLASSIC_STAGES: u8 = 16;
/// The highest id that has room. Those above 16 keep one time, in tenths of a second.
pub const LAST_STAGE: u8 = 48;

const MEDAL_BITS: usize = 3;
const CLASSIC_BITS: usize = 20 + MEDAL_BITS;
/// A later stage has its record alone, those in co-op and mirrored, and its golden flake.
const LATER_BITS: usize = (13 + MEDAL_BITS) + 2 * (1 + MEDAL_BITS) + 1;
const LATER_AT: usize = 2 * CLASSIC_STAGES as usize * CLASSIC_BITS;
const WORDS: usize = (LATER_AT + (LAST_STAGE - CLASSIC_STAGES) as usize * LATER_BITS).div_ceil(32);

/// How a stage was played. Each way has its own record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Solo,
    /// Two to four players, together.
    Coop,
    /// With left and right exchanged. Only stages above 16 have this record.
    Mirrored,
}

/// The best results on one stage, in one category.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub is_cleared: bool,
    /// The shortest time from start to goal, where the category keeps one.
    pub best_ticks: Option<u32>,
    /// They need not have been won in the same run.
    pub medals: Medals,
}

/// Where a record lies: a time, which is 0 until the stage is cleared, and then the medals.
struct Slot {
    at: usize,
    time_bits: usize,
    /// The ticks in a unit of that time. With none, its one bit only says "cleared".
    unit: Option<u32>,
}

impl Slot {
    fn of(id: StageId, category: Category) -> Self {
        let (at, time_bits, unit) = match (id.0, category) {
            (1..=CLASSIC_STAGES, Category::Solo | Category::Coop) => {
                let index = category as u8 * CLASSIC_STAGES + id.0 - 1;
                (usize::from(index) * CLASSIC_BITS, 20, Some(1))
            }
            (_, Category::Solo) => (later(id), 13, Some(6)),
            (_, Category::Coop) => (later(id) + 16, 1, None),
            (_, Category::Mirrored) => (later(id) + 20, 1, None),
        };
        Self { at, time_bits, unit }
    }
}

/// The first bit of a stage above 16.
fn later(id: StageId) -> usize {
    assert!(
        (CLASSIC_STAGES + 1..=LAST_STAGE).contains(&id.0),
        "a save has no room for this record"
    );
    LATER_AT + usize::from(id.0 - CLASSIC_STAGES - 1) * LATER_BITS
}

/// The saver compares the records every frame. An array of bare numbers would be compared by bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedWord(pub u32);

/// Bits are counted from the highest of the first word. Asking for a record that has no room panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Records(pub(super) [PackedWord; WORDS]);

impl Default for Records {
    fn default() -> Self {
        Self([PackedWord(0); _])
    }
}

impl Records {
    pub fn get(&self, id: StageId, category: Category) -> Record {
        let Slot { at, time_bits, unit } = Slot::of(id, category);
        let time = self.bits(at, time_bits);
        Record {
            is_cleared: time != 0,
            best_ticks: unit.filter(|_| time != 0).map(|unit| time * unit),
            medals: Medals::from_bits_truncate(self.bits(at + time_bits, MEDAL_BITS) as u8),
        }
    }

    /// Enters a clear, and says whether it is the best time. A first clear always is.
    ///
    /// A time is rounded up to its unit, and one too long for its bits is kept as the longest.
    pub fn enter(&mut self, id: StageId, category: Category, ticks: u32, medals: Medals) -> bool {
        let Slot { at, time_bits, unit } = Slot::of(id, category);
        let time = ticks.div_ceil(unit.unwrap_or(1)).clamp(1, (1 << time_bits) - 1);
        let best = self.bits(at, time_bits);
        let is_best = best == 0 || time < best;
        if is_best {
            self.set_bits(at, time_bits, time);
        }
        let held = self.bits(at + time_bits, MEDAL_BITS);
        self.set_bits(at + time_bits, MEDAL_BITS, held | u32::from(medals.bits()));
        is_best
    }

    /// Whether the golden flake of a stage above 16 has been found.
    pub fn has_golden_flake(&self, id: StageId) -> bool {
        self.bits(later(id) + LATER_BITS - 1, 1) != 0
    }

    pub fn enter_golden_flake(&mut self, id: StageId) {
        self.set_bits(later(id) + LATER_BITS - 1, 1, 1);
    }

    fn bits(&self, at: usize, count: usize) -> u32 {
        let word = |index| self.0.get(index).map_or(0, |word: &PackedWord| u64::from(word.0));
        ((word(at / 32) << 32 | word(at / 32 + 1)) << (at % 32) >> (64 - count)) as u32
    }

    fn set_bits(&mut self, at: usize, count: usize, value: u32) {
        let change = u64::from(self.bits(at, count) ^ value) << (64 - count) >> (at % 32);
        for (word, change) in self.0[at / 32..].iter_mut().zip([change >> 32, change]) {
            word.0 ^= change as u32;
        }
    }
}
