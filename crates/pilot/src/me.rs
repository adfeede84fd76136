//! What a skill knows in one tick, and the small acts that it builds on. `steering.rs` and `fight.rs`
//! add going about and shooting.

use flakehouse::game::guns::Gun;
use flakehouse::game::guns::lock_on::WIND_UP_TICKS;
use flakehouse::game::random::Random;
use flakehouse::game::shots::Shot;
use flakehouse::game::{Angle, Player, Point, World};
use maze::Position;
use maze::solver::{Abilities, Cells, Move};

use crate::{Memory, Senses, Sight};

/// One player, in one tick. A skill can read the whole world, and so must ask [`Me::sees`],
/// [`Me::knows`] or [`Me::has_noticed`] before it acts on what a person might have missed.
#[derive(Clone, Copy)]
pub struct Me<'a> {
    pub world: &'a World,
    pub seat: usize,
    pub hero: &'a Player,
    /// The hero's cell.
    pub cell: Position,
    pub senses: Senses,
    /// Whether it is the one of its crew who works the puzzles.
    pub leads: bool,
    /// The ticks spent on the move in hand. A skill that remembers something starts afresh at 0.
    pub elapsed: u32,
    /// The move in hand, and those that follow it.
    pub plan: &'a [Move],
    pub(crate) abilities: Abilities,
    pub(crate) memory: &'a Memory,
    pub(crate) avoided: &'a Cells,
    pub(crate) sight: Sight,
    pub(crate) seed: u32,
}

impl<'a> Me<'a> {
    /// Whether the maze allows those, and the run has not denied them.
    pub fn may(&self, abilities: Abilities) -> bool {
        self.abilities.contains(abilities)
    }

    pub fn knows(&self, cell: Position) -> bool {
        self.memory.known.contains(cell)
    }

    /// Whether something of about a hero's size would be in the picture there.
    pub fn sees(&self, place: Point) -> bool {
        self.senses.knows_all || self.sight.shows(place.at_height(100), 100)
    }

    /// Whether something that has been showing for that many ticks has been taken in.
    pub fn has_noticed(&self, shown_for: u32) -> bool {
        shown_for >= self.senses.late
    }

    /// The same for a shot. A gun's wind-up gives some warning, of which it uses more or less.
    pub fn has_noticed_shot(&self, shot: &Shot) -> bool {
        let fired_at = self.world.ticks().wrapping_sub(shot.age.into());
        let is_warned = shot.source.gun().is_some();
        let warning = if is_warned { self.luck(fired_at, WIND_UP_TICKS.into()) } else { 0 };
        self.has_noticed(u32::from(shot.age) + warning)
    }

    /// A number below `limit` that is the same whenever this pilot asks about one `occasion`.
    pub fn luck(&self, occasion: u32, limit: u32) -> u32 {
        let mut random = Random::new(self.seed ^ occasion.wrapping_mul(0x9E37_79B9));
        random.bits();
        random.below(limit)
    }

    /// The ticks by which it misjudges a moment that it saw coming: up to a quarter of its lateness,
    /// either way. Pass the tick at which the shot was fired, or the like.
    pub fn mistiming(&self, occasion: u32) -> i32 {
        let most = self.senses.late / 4;
        self.luck(!occasion, 2 * most + 1) as i32 - most as i32
    }

    pub fn centre_of(&self, cell: Position) -> Point {
        self.world.map().centre_of(cell)
    }

    pub fn bearing_to(&self, place: Point) -> Angle {
        Angle::along(place - self.hero.position)
    }

    pub fn distance_to(&self, place: Point) -> i32 {
        (place - self.hero.position).length()
    }

    pub fn is_within(&self, units: i32, place: Point) -> bool {
        (place - self.hero.position).length_squared() <= units * units
    }

    /// A gun that belongs to that cell and is not a wreck.
    pub fn gun_of(&self, cell: Position) -> Option<&'a Gun> {
        let belongs = |gun: &&Gun| self.world.map().grid_at(gun.home) == cell;
        self.world.guns().iter().filter(|gun| !gun.is_destroyed()).find(belongs)
    }

    /// The shots in the air that could harm it, and that it has noticed.
    pub fn threats(&self) -> impl Iterator<Item = &'a Shot> {
        let is_hostile = |shot: &&Shot| self.world.field().is_hostile(shot.source, self.seat);
        self.world.shots().iter().filter(is_hostile).filter(|shot| self.has_noticed_shot(shot))
    }
}
