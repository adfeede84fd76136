//! One gun, and the row that says what kind it is.

use core::ops::Range;

use maze::{Aim, Thing, Traits};
use serde::Serialize;

use super::lock_on::{LOCK_RANGE, LockOn};
use crate::game::angle::Angle;
use crate::game::bodies::{Body, Form, Who};
use crate::game::collision::WALL_HEIGHT;
use crate::game::events::{EventKind, Events};
use crate::game::field::Field;
use crate::game::hits::Hit;
use crate::game::player::Player;
use crate::game::shots::{CHEST_HEIGHT, GUN_PELLET_SPEED, Shot, Shots};
use crate::game::units::{Point, Point3};

/// Ticks for which a gun recoils after firing.
pub const RECOIL_TICKS: u8 = 10;

/// Ticks between a shot and the next wind-up.
pub const REST_TICKS: u8 = 45;
/// How fast an unprovoked gun turns.
pub const SWEEP_RATE: Angle = Angle::from_degrees(1);
/// A player who runs this nearly straight away from a gun is fleeing it.
const FLEEING: Angle = Angle::from_degrees(70);
/// A gun's back is this far to each side of straight behind.
const BACK: Angle = Angle::from_degrees(55);

/// What sets one kind of gun apart: its figures, and a few behaviours. Start from [`TURRET`].
pub struct GunKind {
    /// Any of the maze's things of this kind.
    pub thing: Thing,
    /// Half the side of the box that shots hit.
    pub half_size: i32,
    /// A player nearer than this provokes it.
    pub range: i32,
    /// The height of its centre. Above the walls, it flies.
    pub altitude: i32,
    /// The camera keeps it in view, and the HUD shows its health.
    pub is_boss: bool,
    /// Once the clock runs, it goes on however far off the players are.
    pub never_sleeps: bool,
    /// The help with aiming steers shots to it. A shot at what nothing harms is meant for something beyond.
    pub draws_aim: bool,
    /// How far from home it is, at a point of its patrol.
    pub patrol: fn(Angle) -> Point,
    /// A tick of its own life, before the lock-on's.
    pub advance: fn(&mut Gun, &mut Shots, &mut Events),
    /// The same for a [boss](super::boss), which may read the players and change the field.
    pub conduct: Option<Conduct>,
    /// Where its barrel points next, with nobody in range.
    pub idle: fn(&Gun) -> Angle,
    /// Whether it notices a player in range who is in that direction.
    pub notices: fn(&Gun, Point) -> bool,
    /// Fires, rests the lock, and says what it did.
    pub attack: fn(&mut Gun, &Player, &mut Shots, &Field) -> EventKind,
    /// The lines that the next attack will fly along: multiples of a gap, either side of the heading.
    pub lines_of_fire: fn(&Gun) -> (Range<i32>, i32),
    /// The health that a hit takes, which would take that much from a plain turret.
    pub harm: fn(&mut Gun, &Hit, u8, &mut Events) -> u8,
}

pub type Conduct = fn(&mut Gun, &[Player], &mut Shots, &mut Field);

/// It stands still, and needs a line of sight.
pub const TURRET: GunKind = GunKind {
    thing: Thing::Turret,
    half_size: 105,
    range: LOCK_RANGE,
    altitude: CHEST_HEIGHT,
    is_boss: false,
    never_sleeps: false,
    draws_aim: true,
    patrol: |_| Point::ZERO,
    advance: |_, _, _| {},
    conduct: None,
    idle: |gun| gun.heading + SWEEP_RATE,
    notices: |_, _| true,
    attack: Gun::shoot,
    lines_of_fire: |_| (0..1, 0),
    harm: |_, _, damage, _| damage,
};

impl GunKind {
    /// The pellets that it takes to destroy.
    pub const fn full_health(&self) -> u8 {
        self.thing.row().hits
    }

    pub const fn flies(&self) -> bool {
        self.altitude > WALL_HEIGHT
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Posture {
    Attacking,
    /// Low, still and silent, where blasts reach even a flyer.
    Sunk,
    /// Nothing harms it.
    Shielded,
    /// About to charge.
    Rearing,
    /// In mid-leap or underground, where it is only to be seen.
    Away,
    /// Destroyed by a fall. Its `timer` has the ticks until it is out of sight.
    Dropped,
}

#[derive(Clone, Serialize)]
pub struct Gun {
    #[serde(skip)]
    pub kind: &'static GunKind,
    /// Its place among the guns.
    pub index: u8,
    pub position: Point,
    /// The height of its centre. A destroyed flyer sinks to the floor.
    pub height: i16,
    /// The way its barrel points, and the way that the maze set it down.
    pub heading: Angle,
    pub facing: Angle,
    pub range: i16,
    /// The length of a sweeper's beam.
    pub beam: i16,
    /// Whether belts leave it where it is, and whether one has moved it since its kind last cleared that.
    pub is_anchored: bool,
    pub was_carried: bool,
    pub lock: LockOn,
    /// Zero for a wreck, which stays where it fell and stops nothing.
    pub health: u8,
    /// Ticks of hit flash left.
    pub flash: u8,
    /// Ticks of recoil left.
    pub recoil: u8,
    /// Ticks for which it will answer from as far as a player can shoot.
    pub alert: u8,
    /// Ticks left of a boss's rage.
    pub rage: u8,
    pub posture: Posture,
    /// A timer and two counts, which mean what its kind makes of them.
    pub timer: u8,
    pub phase: u8,
    pub attacks: u8,
    /// How far round its patrol it is.
    pub patrol: Angle,
    /// The place that it stands on or patrols about.
    pub home: Point,
    /// The tick at which it was destroyed.
    pub destroyed_at: Option<u32>,
}

impl Gun {
    pub const fn centre(&self) -> Point3 {
        self.position.at_height(self.height as i32)
    }

    pub const fn is_destroyed(&self) -> bool {
        self.health == 0
    }

    /// Whether it can be destroyed, and so whether `goal: guns` waits for it.
    pub const fn is_mortal(&self) -> bool {
        self.kind.thing.is(Traits::GUN)
    }

    /// Whether it stands in the way of those on foot.
    pub const fn is_solid(&self) -> bool {
        matches!(self.body().form, Form::Solid)
    }

    /// Whether a straight shot that flies along `heading` meets a side of it that can be harmed.
    pub const fn is_open_to(&self, heading: Angle) -> bool {
        let thing = self.kind.thing;
        !thing.is(Traits::ARMOURED)
            && (!thing.is(Traits::WEAK_BEHIND) || self.facing.is_within(BACK, heading))
    }

    pub const fn who(&self) -> Who {
        Who::Gun(self.index)
    }

    pub(in crate::game) const fn body(&self) -> Body {
        let form = match (self.is_destroyed(), self.kind.flies()) {
            (true, _) => Form::Wreck,
            _ if matches!(self.posture, Posture::Away) => Form::Wreck,
            (false, true) => Form::Flying,
            (false, false) => Form::Solid,
        };
        let (position, half_size) = (self.position, self.kind.half_size as i16);
        let draws_aim = self.kind.draws_aim && !matches!(form, Form::Wreck);
        Body { who: self.who(), form, draws_aim, position, height: self.height, half_size }
    }

    /// Moves it that much further round its patrol.
    pub(super) fn fly_on(&mut self, rate: Angle) {
        self.patrol = self.patrol + rate;
        self.position = self.home + (self.kind.patrol)(self.patrol);
    }

    /// Fires one pellet.
    pub(super) fn shoot(&mut self, player: &Player, shots: &mut Shots, field: &Field) -> EventKind {
        self.lock.rest(REST_TICKS);
        let (muzzle, mut target) = (self.centre(), player.chest());
        // Aimed at where a player is, a pellet from above or behind would always miss a runner.
        // One who sidesteps a turret is not led, and so can dodge it.
        let away = Angle::along(player.position - self.position);
        let flees = away.is_within(FLEEING, Angle::along(player.moved));
        // Nor is one with a spoon, who outruns the pellet.
        if field.aim == Aim::Aimed && !field.has_spoon && (flees || self.kind.flies()) {
            // Each round brings the guess at the meeting point closer.
            for _ in 0..6 {
                let ticks = (target - muzzle).length() / GUN_PELLET_SPEED;
                target = (player.position + player.moved * ticks).at_height(CHEST_HEIGHT);
            }
        }
        Shot::aimed(self.who(), muzzle, target, field.aim, field.has_spoon)
            .into_iter()
            .for_each(|it| shots.launch(it));
        EventKind::GunFired
    }
}
