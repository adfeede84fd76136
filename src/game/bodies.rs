//! Who stands where. Each system enters its own things here, and finds those of all the others.
//!
//! Large bodies share one tile index, so that a shot makes one search however many kinds there are.
//! The crowd has another, so that a search for guns never wades through it.

use maze::{MAX_GUNS, MAX_TROOPERS};
use serde::Serialize;

use super::setup::MAX_PLAYERS;
use super::tiles::{Neighbour, TileIndex};
use super::units::{Point, Point3, Rect};

/// The foot of a [`Form::Solid`] body, which leaves just room to pass it in a corridor.
pub const SOLID_RADIUS: i32 = 60;
/// The middle of a hero, and the height at which pellets fly.
pub const CHEST_HEIGHT: i32 = 115;
/// Every member of the crowd is this high, and shots hit a box this far each way from its middle.
pub const CROWD_HEIGHT: i32 = 130;
pub const CROWD_HALF_SIZE: i32 = 70;

pub const MAX_LARGE: usize = MAX_GUNS + MAX_PLAYERS;
const _: () = assert!(MAX_TROOPERS <= 256, "a byte names a trooper");

/// Something that can be hit or carried: its system, and its place there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Who {
    Player(u8),
    Gun(u8),
    Trooper(u8),
}

impl Who {
    /// The source of harm that nobody did. It names no gun that exists.
    pub const NOBODY: Self = Self::Gun(u8::MAX);

    pub const fn player(self) -> Option<u8> {
        if let Self::Player(index) = self { Some(index) } else { None }
    }

    pub const fn gun(self) -> Option<u8> {
        if let Self::Gun(index) = self { Some(index) } else { None }
    }

    /// Its place in its own system.
    pub const fn index(self) -> usize {
        let (Self::Player(index) | Self::Gun(index) | Self::Trooper(index)) = self;
        index as usize
    }

    /// Its id in its tile index.
    const fn id(self) -> usize {
        self.index() + if matches!(self, Self::Player(_)) { MAX_GUNS } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// On foot, and others can jostle past.
    Walking,
    /// On the floor, and in the way.
    Solid,
    /// Above the walls.
    Flying,
    /// Only to be seen.
    Wreck,
}

/// A player or a gun, as the other systems know it. Sixteen bytes: one line of the data cache.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub struct Body {
    pub who: Who,
    pub form: Form,
    /// Whether the help with aiming steers shots to it.
    pub draws_aim: bool,
    pub position: Point,
    /// The height of its centre, and half the side of the box that shots hit.
    pub height: i16,
    pub half_size: i16,
}

impl Body {
    pub const fn centre(&self) -> Point3 {
        self.position.at_height(self.height as i32)
    }
}

#[derive(Clone)]
#[repr(C)]
pub struct Bodies {
    large: [Body; MAX_LARGE],
    /// The largest `half_size` so far, which is how far a shot must search.
    widest: i16,
    tiles: TileIndex<MAX_LARGE>,
    /// The troopers, by their places in their pool.
    pub(super) crowd: TileIndex<MAX_TROOPERS>,
}

impl Bodies {
    #[inline(always)]
    pub(super) const fn none() -> Self {
        let (who, form, position) = (Who::Gun(0), Form::Wreck, Point::ZERO);
        let large =
            [Body { who, form, draws_aim: false, position, height: 0, half_size: 0 }; MAX_LARGE];
        Self { large, widest: 0, tiles: TileIndex::new(), crowd: TileIndex::new() }
    }

    pub(super) fn lay_tiles(&mut self, ground: Rect, tile_size: i32) {
        self.tiles.reset(ground, tile_size);
        self.crowd.reset(ground, tile_size);
    }

    /// Enters a large body, or says how it has changed.
    #[inline(never)]
    pub(super) fn place(&mut self, body: Body) {
        self.large[body.who.id()] = body;
        self.widest = self.widest.max(body.half_size);
        self.tiles.place(body.who.id(), body.position);
    }

    pub(super) fn remove(&mut self, who: Who) {
        self.tiles.remove(who.id());
    }

    /// A large body as it was last placed.
    pub fn get(&self, who: Who) -> &Body {
        &self.large[who.id()]
    }

    pub(super) fn widest(&self) -> i32 {
        self.widest.into()
    }

    /// The large bodies in the tiles about `centre`, near or not: see [`TileIndex::around`].
    #[inline]
    pub fn around(&self, centre: Point, range: i32) -> impl Iterator<Item = (&Body, Neighbour)> {
        self.tiles.around(centre, range).map(|near| (&self.large[near.id], near))
    }

    /// The large bodies closer to `centre` than `range`.
    #[inline]
    pub fn within(&self, centre: Point, range: i32) -> impl Iterator<Item = (&Body, Neighbour)> {
        self.tiles.within(centre, range).map(|near| (&self.large[near.id], near))
    }

    /// The places among the guns of those that stand in `rect`, wrecks included.
    #[inline]
    pub fn guns_in(&self, rect: Rect) -> impl Iterator<Item = usize> {
        self.tiles.in_rect(rect).filter(|&id| id < MAX_GUNS)
    }

    /// The large bodies that stand on the floor of `rect`.
    #[inline]
    pub(super) fn large_standing_in(&self, rect: Rect) -> impl Iterator<Item = &Body> {
        let large = self.tiles.in_rect(rect).map(|id| &self.large[id]);
        large.filter(|body| matches!(body.form, Form::Walking | Form::Solid))
    }

    /// The same for the whole maze.
    #[inline(always)]
    pub(super) fn large_standing(&self) -> impl Iterator<Item = &Body> {
        let large = self.tiles.all().map(|(id, _)| &self.large[id]);
        large.filter(|body| matches!(body.form, Form::Walking | Form::Solid))
    }

    /// Everything that stands on the floor of `rect`, large or small, and where.
    pub fn standing_in(&self, rect: Rect) -> impl Iterator<Item = (Who, Point)> {
        let large = self.large_standing_in(rect).map(|body| (body.who, body.position));
        let trooper = |id| (Who::Trooper(id as u8), self.crowd.position_of(id));
        large.chain(self.crowd.in_rect(rect).map(trooper))
    }

    /// Whether anything, large or small, stands on the floor of `rect`.
    #[inline(never)]
    pub fn is_trodden(&self, rect: Rect) -> bool {
        self.large_standing_in(rect).next().is_some() || self.crowd.in_rect(rect).next().is_some()
    }
}
