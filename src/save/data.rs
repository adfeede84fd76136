//! What the game remembers, and the rules by which a finished run changes it.

/// Stages in the campaign.
pub const STAGES: usize = 16;
/// Heroes to choose from.
pub const HEROES: u8 = 4;
/// The loudest setting of music and effects; 0 is silence.
pub const MAX_VOLUME: u8 = 10;
/// The widest dead zone, in the stick's own units. A worn stick still reaches twice as far.
pub const MAX_DEAD_ZONE: u8 = 30;

/// Who played. Each has its own records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    /// One player.
    Solo,
    /// Two to four, together.
    Coop,
}

bitflags::bitflags! {
    /// A stage's medals. They need not be won in the same run.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Medals: u8 {
        /// Cleared within the par time.
        const PAR = 1;
        /// Cleared with every flake eaten.
        const ALL_FLAKES = 2;
        /// Cleared without losing a heart.
        const NO_HITS = 4;
    }
}

/// The best results on one stage: medals in the top byte and ticks below, 0 until it is cleared.
///
/// Packed because the saver compares all of them every frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record(pub(super) u32);

impl Record {
    const TICK_BITS: u32 = 24;
    /// About 77 hours.
    const MAX_TICKS: u32 = (1 << Self::TICK_BITS) - 1;

    /// Whether the stage was ever cleared.
    pub fn cleared(self) -> bool {
        self.best_ticks().is_some()
    }

    /// The shortest time from start to goal.
    pub fn best_ticks(self) -> Option<u32> {
        Some(self.0 & Self::MAX_TICKS).filter(|&ticks| ticks != 0)
    }

    /// Every medal won so far.
    pub fn medals(self) -> Medals {
        Medals::from_bits_truncate((self.0 >> Self::TICK_BITS) as u8)
    }
}

/// What a run added to the records, for the results screen to celebrate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Improvement {
    /// This party had not cleared the stage before.
    pub first_clear: bool,
    /// The run is now the best time. A first clear always is.
    pub best_time: bool,
    /// Medals that were not held before.
    pub medals: Medals,
    /// The stage that the run opened.
    pub unlocked: Option<usize>,
}

/// The furthest that anybody has come in the endless mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EndlessRecord {
    /// Mazes cleared in one run; 0 if there is no record.
    pub level: u16,
    /// The code that the run was generated from.
    pub code: u32,
}

/// The player's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// 0 to [`MAX_VOLUME`].
    pub music_volume: u8,
    /// 0 to [`MAX_VOLUME`].
    pub effects_volume: u8,
    /// Whether Rumble Paks run.
    pub rumble: bool,
    /// Stick tilt that counts as none, 0 to [`MAX_DEAD_ZONE`].
    pub dead_zone: u8,
    /// Whether C-left and C-right change places.
    pub invert_camera: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            music_volume: 8,
            effects_volume: 8,
            rumble: true,
            dead_zone: 8,
            invert_camera: false,
        }
    }
}

/// Everything that survives the power switch. The default is a new game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveData {
    /// By [`Party`], then by stage.
    pub(super) records: [[Record; STAGES]; 2],
    pub(super) endless: EndlessRecord,
    /// The hero that player one chose last, below [`HEROES`].
    pub hero: u8,
    /// The settings.
    pub options: Options,
}

impl SaveData {
    /// The record of `stage`, counted from 0. Panics past [`STAGES`].
    pub fn record(&self, stage: usize, party: Party) -> Record {
        self.records[party as usize][stage]
    }

    /// Whether `stage` may be played: the first, or one after a stage that either party cleared.
    pub fn is_unlocked(&self, stage: usize) -> bool {
        stage == 0
            || stage < STAGES && self.records.iter().any(|records| records[stage - 1].cleared())
    }

    /// Records that `stage` was cleared in `ticks` with `medals`, and says what is new.
    pub fn record_clear(
        &mut self,
        stage: usize,
        party: Party,
        ticks: u32,
        medals: Medals,
    ) -> Improvement {
        let next = stage + 1;
        let unlocked = (next < STAGES && !self.is_unlocked(next)).then_some(next);
        let old = self.record(stage, party);
        let ticks = ticks.clamp(1, Record::MAX_TICKS);
        let best = old.best_ticks().map_or(ticks, |best| best.min(ticks));
        let held = u32::from((old.medals() | medals).bits());
        self.records[party as usize][stage] = Record(held << Record::TICK_BITS | best);
        Improvement {
            first_clear: !old.cleared(),
            best_time: old.best_ticks() != Some(best),
            medals: medals - old.medals(),
            unlocked,
        }
    }

    /// The endless mode's record.
    pub fn endless(&self) -> EndlessRecord {
        self.endless
    }

    /// Records that `level` mazes were cleared from `code`, and says whether that is a new best.
    pub fn record_endless(&mut self, level: u16, code: u32) -> bool {
        let better = level > self.endless.level;
        if better {
            self.endless = EndlessRecord { level, code };
        }
        better
    }

    /// Forgets all progress and records. The options stay.
    pub fn erase(&mut self) {
        *self = Self { options: self.options, ..Self::default() };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn medals_accumulate_and_only_a_faster_run_is_a_best_time() {
        let mut data = SaveData::default();
        let first = data.record_clear(0, Party::Solo, 900, Medals::PAR);
        let expected = Improvement {
            first_clear: true,
            best_time: true,
            medals: Medals::PAR,
            unlocked: Some(1),
        };
        assert_eq!(first, expected);

        let slower = data.record_clear(0, Party::Solo, 2000, Medals::ALL_FLAKES);
        assert_eq!(slower, Improvement { medals: Medals::ALL_FLAKES, ..Improvement::default() });
        assert_eq!(data.record_clear(0, Party::Solo, 900, Medals::PAR), Improvement::default());
        assert!(data.record_clear(0, Party::Solo, 899, Medals::empty()).best_time);

        let record = data.record(0, Party::Solo);
        assert_eq!(record.best_ticks(), Some(899));
        assert_eq!(record.medals(), Medals::PAR | Medals::ALL_FLAKES);
        assert!(!data.record(0, Party::Coop).cleared());
    }

    #[test]
    fn either_party_unlocks_the_next_stage_and_the_last_unlocks_nothing() {
        let mut data = SaveData::default();
        for stage in 0..STAGES {
            assert!(data.is_unlocked(stage) && !data.is_unlocked(stage + 1));
            let coop = data.record_clear(stage, Party::Coop, 60, Medals::empty());
            assert_eq!(coop.unlocked, (stage < 15).then_some(stage + 1));
            assert_eq!(data.record_clear(stage, Party::Solo, 60, Medals::empty()).unlocked, None);
        }
        assert!(!data.is_unlocked(STAGES));
    }

    #[test]
    fn extreme_times_still_count_as_clears_and_win_no_medal() {
        for (ticks, kept) in [(0, 1), (u32::MAX, 0xFF_FFFF)] {
            let mut data = SaveData::default();
            data.record_clear(3, Party::Solo, ticks, Medals::empty());
            let record = data.record(3, Party::Solo);
            assert_eq!((record.best_ticks(), record.medals()), (Some(kept), Medals::empty()));
        }
    }

    #[test]
    fn the_endless_record_keeps_the_code_of_the_furthest_run() {
        let mut data = SaveData::default();
        assert!(!data.record_endless(0, 1));
        assert!(data.record_endless(5, 2));
        assert!(!data.record_endless(5, 3));
        assert_eq!(data.endless(), EndlessRecord { level: 5, code: 2 });
    }
}
