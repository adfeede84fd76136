//! Standing mirrors: a pane across the middle of a cell, which the spoon turns.
//!
//! A mirror takes any pellet that passes near it and sends it from its own middle down a lane, so that one
//! rough shot stays true through any number of them.

use heapless::Vec;
use maze::{Kind, Link, MAX_MIRRORS, Maze, Position, Slant, Slants, Thing};
use serde::Serialize;

use super::angle::Angle;
use super::bodies::CHEST_HEIGHT;
use super::events::{Cue, EventKind, Events};
use super::units::Point;
use super::zones::Map;

/// A pellet that would pass this near a mirror's middle meets it.
pub const MIRROR_REACH: i32 = 200;
/// What a mirror does, whichever way it lies. Its one cue is `Start` as it is turned.
pub const MIRROR: Kind = Kind::Thing(Thing::RisingMirror);
/// A looking glass's cues are `Start` as a hero goes in, `Stop` as one comes out, and `Pulse` as a pellet does.
pub const GLASS: Kind = Kind::Thing(Thing::LookingGlass(Link::FIRST));

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Mirror {
    #[serde(skip)]
    pub grid: Position,
    pub position: Point,
    /// The way that its pane runs. A turn adds a quarter, to the side that the spoon pushed it.
    pub lie: Angle,
    pub is_turned_clockwise: bool,
    /// Whether it lies otherwise than it was drawn.
    pub is_turned: bool,
    /// The ticks at which it was last turned, and last met by a pellet.
    pub turned_at: Option<u32>,
    pub struck_at: Option<u32>,
}

#[derive(Clone, Serialize)]
pub struct Mirrors {
    pub all: Vec<Mirror, MAX_MIRRORS>,
    /// How they lie now.
    #[serde(skip)]
    pub slants: Slants,
    /// How often one has been turned, so that whoever has traced a line can tell that it is stale.
    pub turns: u32,
}

impl Mirrors {
    pub(super) const NONE: Self = Self { all: Vec::new(), slants: Slants::NONE, turns: 0 };

    pub(super) fn reset(&mut self, maze: &Maze, map: Map) {
        self.slants.glasses = maze.glasses();
        for (grid, slant) in maze.mirrors().take(MAX_MIRRORS) {
            self.slants.set(grid, slant);
            let lie =
                if slant == Slant::Rising { Angle::EAST - Angle::EIGHTH } else { Angle::EIGHTH };
            let (position, is_turned_clockwise) = (map.centre_of(grid), true);
            let mirror = Mirror {
                grid,
                position,
                lie,
                is_turned_clockwise,
                is_turned: false,
                turned_at: None,
                struck_at: None,
            };
            self.all.push(mirror).ok();
        }
    }

    #[inline]
    pub fn has_glasses(&self) -> bool {
        !self.slants.glasses.pairs().is_empty()
    }

    /// Whether anything stands in the lanes that takes a pellet and sends it on.
    #[inline]
    pub fn are_present(&self) -> bool {
        !self.all.is_empty() || self.has_glasses()
    }

    /// The middle and the slant of the mirror in the cell that holds `place`.
    #[inline]
    pub fn beside(&self, place: Point, map: Map) -> Option<(Point, Slant)> {
        if self.all.is_empty() { None } else { self.look_up(place, map) }
    }

    #[inline(never)]
    fn look_up(&self, place: Point, map: Map) -> Option<(Point, Slant)> {
        let grid = map.grid_at(place);
        self.slants.at(grid).map(|slant| (map.centre_of(grid), slant))
    }

    /// Turns the one with that index, as a blow along `push` from `player` would.
    pub fn turn(
        &mut self,
        index: usize,
        push: Angle,
        (ticks, player): (u32, Option<u8>),
        events: &mut Events,
    ) {
        let mirror = &mut self.all[index];
        // The end that is nearer the blow gives way.
        mirror.is_turned_clockwise = (push - mirror.lie).0 % Angle::HALF.0 >= Angle::QUARTER.0;
        let quarter = i32::from(Angle::QUARTER.0);
        mirror.lie = mirror.lie.turned(if mirror.is_turned_clockwise { quarter } else { -quarter });
        (mirror.turned_at, mirror.is_turned) = (Some(ticks), !mirror.is_turned);
        self.slants
            .at(mirror.grid)
            .into_iter()
            .for_each(|it| self.slants.set(mirror.grid, it.turned()));
        self.turns = self.turns.wrapping_add(1);
        events.report(
            EventKind::Toy(MIRROR, Cue::Start),
            mirror.position.at_height(CHEST_HEIGHT),
            player,
        );
    }

    /// Notes that a pellet has bounced at `place`, which may be a mirror's middle.
    pub(super) fn ring(&mut self, place: Point, ticks: u32) {
        if let Some(mirror) = self.all.iter_mut().find(|mirror| mirror.position == place) {
            mirror.struck_at = Some(ticks);
        }
    }
}
