//! Guns: ground turrets and flying fortresses. They differ in how they move and what they see, and
//! share one [`LockOn`].

pub mod great_fortress;

use maze::Aim;

use self::great_fortress::GreatFortress;
use super::angle::Angle;
use super::distance::in_sphere;
use super::events::EventKind;
use super::lock_on::{Cue, LOCK_RANGE, LockOn};
use super::modes::PlayerSet;
use super::player::CHEST_HEIGHT;
use super::shots::GUN_PELLET_SPEED;
use super::units::{Point, Point3};
use super::world::{Body, World};

pub use maze::MAX_GUNS;

/// A turret's solid foot, which leaves just room to pass it in a corridor.
pub const TURRET_RADIUS: i32 = 60;
/// The height of a flying fortress's centre.
pub const FORTRESS_ALTITUDE: i32 = 400;
/// Ticks for which a hit gun flashes.
pub const FLASH_TICKS: u8 = 6;
/// Ticks for which a gun recoils after firing.
pub const RECOIL_TICKS: u8 = 10;

/// Guns take turns to look for players, each once in this many ticks, and again as it fires.
const LOOK_EVERY: usize = 4;
/// Ticks between a shot and the next wind-up.
const REST_TICKS: u8 = 45;
/// A fortress drops a shell as every this-many-th attack, and whenever its target is right below.
const SHELL_EVERY: u8 = 3;
const RIGHT_BELOW: i32 = 150;
/// A fortress patrols a circle of this radius about its grid's centre, in about eleven seconds.
const PATROL_RADIUS: i32 = 120;
const PATROL_RATE: Angle = Angle(100);
/// A player who runs this nearly straight away from a turret is fleeing it.
const FLEEING: Angle = Angle::from_degrees(70);
const SWEEP_RATE: Angle = Angle::from_degrees(1);
const TRACKING_RATE: Angle = Angle::from_degrees(15);
/// How fast a destroyed fortress comes down, and the height at which it lies.
const CRASH_SPEED: i16 = 12;
const WRECK_HEIGHT: i16 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GunKind {
    Turret,
    Fortress,
    GreatFortress,
}

impl GunKind {
    /// The pellets that it takes to destroy.
    pub const fn full_health(self) -> u8 {
        match self {
            Self::Turret => 8,
            Self::Fortress => 16,
            Self::GreatFortress => great_fortress::HEALTH,
        }
    }

    /// Half the side of the box that shots hit.
    pub const fn half_size(self) -> i32 {
        match self {
            Self::Turret => 105,
            Self::Fortress => 150,
            Self::GreatFortress => 290,
        }
    }

    pub const fn range(self) -> i32 {
        match self {
            Self::Turret | Self::Fortress => LOCK_RANGE,
            Self::GreatFortress => great_fortress::RANGE,
        }
    }

    /// The furthest that it strays from its home.
    pub const fn patrol_reach(self) -> i32 {
        match self {
            Self::Turret => 0,
            Self::Fortress => PATROL_RADIUS,
            Self::GreatFortress => great_fortress::PATROL_REACH,
        }
    }

    pub const fn flies(self) -> bool {
        !matches!(self, Self::Turret)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gun {
    pub kind: GunKind,
    pub position: Point,
    /// The height of its centre. A destroyed fortress sinks to the floor.
    pub height: i16,
    /// The way its barrel points.
    pub heading: Angle,
    pub lock: LockOn,
    /// Zero for a wreck, which stays where it fell and stops nothing.
    pub health: u8,
    /// Ticks of hit flash left.
    pub flash: u8,
    /// Ticks of recoil left.
    pub recoil: u8,
    /// The [`World::ticks`] at which it was destroyed.
    pub destroyed_at: Option<u32>,
    /// The state of the fight; only a great fortress has one.
    pub great: Option<GreatFortress>,
    pub(super) attacks: u8,
    pub(super) patrol: Angle,
    /// The place that it stands on or patrols about.
    pub home: Point,
}

impl Gun {
    pub const fn centre(&self) -> Point3 {
        self.position.at_height(self.height as i32)
    }

    pub const fn is_destroyed(&self) -> bool {
        self.health == 0
    }

    /// Whether it stands in the way of those on foot.
    pub const fn is_solid(&self) -> bool {
        !self.kind.flies() && !self.is_destroyed()
    }

    /// Whether it is in the middle of something that would look wrong if sleep froze it.
    fn is_busy(&self) -> bool {
        let crashing = self.is_destroyed() && self.kind.flies() && self.height > WRECK_HEIGHT;
        crashing || self.flash > 0 || self.recoil > 0 || self.lock.target().is_some()
    }
}

impl World {
    pub(super) fn add_gun(&mut self, kind: GunKind, home: Point) {
        let patrol = Angle(self.random.bits() as u16);
        let (position, height) = match kind {
            GunKind::Turret => (home, CHEST_HEIGHT),
            GunKind::Fortress => (home + patrol.offset(PATROL_RADIUS), FORTRESS_ALTITUDE),
            GunKind::GreatFortress => {
                (home + great_fortress::patrol_offset(patrol), great_fortress::ALTITUDE)
            }
        };
        let gun = Gun {
            kind,
            position,
            height: height as i16,
            heading: patrol + Angle::QUARTER,
            lock: LockOn::default(),
            health: kind.full_health(),
            flash: 0,
            recoil: 0,
            destroyed_at: None,
            great: (kind == GunKind::GreatFortress).then_some(GreatFortress::FRESH),
            attacks: 0,
            patrol,
            home,
        };
        if self.guns.push(gun).is_ok() {
            self.body_tiles.place(Body::Gun(self.guns.len() - 1).id(), position);
            self.guns_left += 1;
            self.widest_body = self.widest_body.max(kind.half_size());
        }
    }

    #[inline(never)]
    pub(super) fn move_guns(&mut self) {
        let awake = self.awake.guns() | self.busy_guns;
        self.busy_guns = 0;
        for id in super::sleep::members(awake) {
            let gun = &mut self.guns[id];
            gun.flash = gun.flash.saturating_sub(1);
            gun.recoil = gun.recoil.saturating_sub(1);
            if !gun.is_destroyed() {
                self.move_gun(id);
            } else if gun.kind.flies() {
                gun.height = (gun.height - CRASH_SPEED).max(WRECK_HEIGHT);
            }
            self.busy_guns |= u32::from(self.guns[id].is_busy()) << id;
        }
    }

    fn move_gun(&mut self, id: usize) {
        let its_turn = (self.ticks as usize).wrapping_add(id).is_multiple_of(LOOK_EVERY);
        let looks = its_turn || self.guns[id].lock.is_about_to_fire();
        let in_range = looks.then(|| self.players_in_range(&self.guns[id]));
        let gun = &mut self.guns[id];
        match gun.kind {
            GunKind::Turret => {}
            GunKind::Fortress => {
                gun.patrol = gun.patrol + PATROL_RATE;
                gun.position = gun.home + gun.patrol.offset(PATROL_RADIUS);
            }
            GunKind::GreatFortress => great_fortress::fly(gun, &mut self.events),
        }
        if gun.kind.flies() {
            self.body_tiles.place(Body::Gun(id).id(), gun.position);
        }

        let cue = gun.lock.update(in_range);
        gun.heading = match gun.lock.target() {
            Some(target) => {
                let bearing =
                    Angle::along(self.players[usize::from(target)].position - gun.position);
                let lanes = self.maze.settings.aim == Aim::Lanes;
                gun.heading
                    .toward(if lanes { bearing.nearest_eighth() } else { bearing }, TRACKING_RATE)
            }
            None if gun.kind.flies() => gun.heading.toward(gun.patrol + Angle::QUARTER, SWEEP_RATE),
            None => gun.heading + SWEEP_RATE,
        };
        match cue {
            Cue::Nothing => {}
            Cue::Locked(target) => {
                self.events.report(EventKind::LockedOn, gun.centre(), Some(target))
            }
            Cue::Fire(target) => {
                gun.recoil = RECOIL_TICKS;
                gun.attacks = gun.attacks.wrapping_add(1);
                let event = match gun.kind {
                    GunKind::GreatFortress => self.great_fortress_attacks(id, target),
                    _ => self.gun_attacks(id, target),
                };
                self.events.report(event, self.guns[id].centre(), Some(target));
            }
        }
    }

    #[inline(never)]
    fn players_in_range(&self, gun: &Gun) -> PlayerSet {
        let mut in_range = PlayerSet::default();
        if !self.is_running() {
            return in_range;
        }
        let (range, y) = (gun.kind.range(), CHEST_HEIGHT - i32::from(gun.height));
        for near in self.body_tiles.around(gun.position, range) {
            if let Body::Player(index) = Body::from_id(near.id)
                && in_sphere(Point3 { x: near.dx, y, z: near.dz }, range)
                && (gun.kind.flies()
                    || self.walls.in_sight(gun.position, self.players[index].position))
            {
                in_range.insert(index as u8);
            }
        }
        in_range
    }

    #[inline(never)]
    fn gun_attacks(&mut self, id: usize, target: u8) -> EventKind {
        let (gun, player) = (&mut self.guns[id], &self.players[usize::from(target)]);
        gun.lock.rest(REST_TICKS);
        let (muzzle, mut mark) = (gun.centre(), player.chest());
        if gun.kind.flies() {
            let below =
                (player.position - gun.position).length_squared() < RIGHT_BELOW * RIGHT_BELOW;
            if below || gun.attacks.is_multiple_of(SHELL_EVERY) {
                self.drop_shell(muzzle, mark.ground());
                return EventKind::ShellDropped;
            }
        }
        // Aimed at where a player is, a pellet from above or behind would always miss a runner.
        // One who sidesteps a turret is not led, and so can dodge it.
        let away = Angle::along(player.position - gun.position);
        let flees = away.is_within(FLEEING, Angle::along(player.moved));
        if self.maze.settings.aim == Aim::Aimed && (flees || gun.kind.flies()) {
            // Each round brings the guess at the meeting point closer.
            for _ in 0..6 {
                let ticks = (mark - muzzle).length() / GUN_PELLET_SPEED;
                mark = (player.position + player.moved * ticks).at_height(CHEST_HEIGHT);
            }
        }
        self.fire_gun(muzzle, mark);
        EventKind::GunFired
    }

    pub(super) fn damage_gun(&mut self, id: usize, damage: u8, at: Point3, attacker: Option<u8>) {
        let gun = &mut self.guns[id];
        let damage = gun.great.map_or(damage, |great| great.damage_from(damage));
        if damage == 0 || self.outcome.is_some() {
            return self.events.report(EventKind::PelletStopped, at, attacker);
        }
        gun.health = gun.health.saturating_sub(damage);
        gun.flash = FLASH_TICKS;
        if let Some(attacker) = attacker {
            self.cameras[usize::from(attacker)].glance_at(id as u8);
        }
        self.busy_guns |= 1 << id;
        if !gun.is_destroyed() {
            return self.events.report(EventKind::GunHit, at, attacker);
        }
        gun.destroyed_at = Some(self.ticks);
        gun.lock = LockOn::default();
        self.guns_left -= 1;
        self.events.report(EventKind::GunDestroyed, gun.centre(), attacker);
        if let Some(attacker) = attacker {
            self.players[usize::from(attacker)].guns_destroyed += 1;
        }
    }
}
