//! What the game remembers, and the rules by which a finished run changes it.

use super::records::{Category, Record, Records};
use crate::stages::{CAMPAIGN, HOUSE, Opens, Stage, StageId, Tour};

/// Heroes to choose from.
pub const HEROES: u8 = 4;
/// The loudest setting of music and effects; 0 is silence.
pub const MAX_VOLUME: u8 = 10;
/// The widest dead zone, in the stick's own units. A worn stick still reaches twice as far.
pub const MAX_DEAD_ZONE: u8 = 30;

/// The golden flakes, or else the medals, that open the mirror image of their world.
pub const MIRROR_PRICE: (usize, usize) = (4, 12);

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
    /// A bit for each level of rival that one person has won a cup against.
    pub(super) trophies: u8,
    /// Room for the options of later releases, which this one keeps as it finds them.
    pub(super) spare_options: u16,
}

impl SaveData {
    pub fn record(&self, id: StageId, category: Category) -> Record {
        self.records.get(id, category)
    }

    /// Whether a stage has been cleared, alone or in co-op.
    pub fn is_cleared(&self, id: StageId) -> bool {
        [Category::Solo, Category::Coop].iter().any(|&it| self.record(id, it).is_cleared)
    }

    /// The golden flakes and the medals of some stages. One won both alone and in co-op counts once.
    pub fn prizes<'a>(&self, stages: impl Iterator<Item = &'a Stage>) -> (usize, usize) {
        stages.fold((0, 0), |(flakes, medals), stage| {
            let [alone, together] =
                [Category::Solo, Category::Coop].map(|it| self.record(stage.id, it).medals);
            let has_flake =
                stage.chapter.tour == Tour::House && self.records.has_golden_flake(stage.id);
            (flakes + usize::from(has_flake), medals + (alone | together).iter().count())
        })
    }

    /// The same for the campaign and the Classic tour together.
    pub fn all_prizes(&self) -> (usize, usize) {
        self.prizes(CAMPAIGN.iter().chain(&HOUSE))
    }

    /// Levels count from 0, the easiest.
    pub const fn has_trophy(&self, level: usize) -> bool {
        self.trophies >> level & 1 != 0
    }

    pub const fn enter_trophy(&mut self, level: usize) {
        self.trophies |= 1 << level;
    }

    /// Whether `stage` may be played.
    pub fn is_open(&self, stage: &Stage) -> bool {
        match stage.opens {
            Opens::AtOnce => true,
            Opens::After(id) => self.is_cleared(id),
            Opens::WithPrizes { flakes, medals } => {
                let won = self.all_prizes();
                won.0 >= flakes || won.1 >= medals
            }
        }
    }

    /// Whether the mirror image of a stage of the House may be played.
    pub fn is_open_mirrored(&self, stage: &Stage) -> bool {
        self.is_cleared(stage.id) && {
            let (flakes, medals) = self.prizes(stage.world());
            flakes >= MIRROR_PRICE.0 || medals >= MIRROR_PRICE.1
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
