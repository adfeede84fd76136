//! What the game remembers, and the rules by which a finished run changes it.

use super::records::{Category, Record, Records};
use crate::stages::{CAMPAIGN, Medals, Opens, Stage, StageId};

/// Heroes to choose from.
pub const HEROES: u8 = 4;
/// The loudest setting of music and effects; 0 is silence.
pub const MAX_VOLUME: u8 = 10;
/// The widest dead zone, in the stick's own units. A worn stick still reaches twice as far.
pub const MAX_DEAD_ZONE: u8 = 30;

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
    /// Whether the camera turns only when it is told to.
    pub steady_camera: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            music_volume: 8,
            effects_volume: 8,
            rumble: true,
            dead_zone: 8,
            invert_camera: false,
            steady_camera: true,
        }
    }
}

/// Everything that survives the power switch. The default is a new game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SaveData {
    pub records: Records,
    pub(super) endless: EndlessRecord,
    /// The hero that player one chose last, below [`HEROES`].
    pub hero: u8,
    /// The settings.
    pub options: Options,
    /// Room for the options of later releases, which this one keeps as it finds them.
    pub(super) spare_options: u16,
}

impl SaveData {
    pub fn record(&self, id: StageId, category: Category) -> Record {
        self.records.get(id, category)
    }

    /// Whether `stage` may be played.
    pub fn is_open(&self, stage: &Stage) -> bool {
        let both = |id| [Category::Solo, Category::Coop].map(|category| self.record(id, category));
        let medals =
            |stage: &Stage| both(stage.id).into_iter().map(|it| it.medals).collect::<Medals>();
        match stage.opens {
            Opens::AtOnce => true,
            Opens::After(id) => both(id).iter().any(|record| record.is_cleared),
            Opens::WithMedals(count) => CAMPAIGN.iter().flat_map(medals).count() >= count as usize,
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
        *self =
            Self { options: self.options, spare_options: self.spare_options, ..Self::default() };
    }
}
