//! Guns. Each kind is a row in a file of its own, and all share one [`LockOn`].

pub mod armoured_turret;
pub mod boss;
pub mod charger;
pub mod fortress;
pub mod great_fortress;
mod gun;
pub mod lamp;
pub mod lock_on;
pub mod pepper_mill;
pub mod popper;
pub mod reflection;
pub mod shielded_turret;
pub mod sweeper;
pub mod waffle_iron;

use maze::{Aim, MAX_GUNS, Thing, Traits};
use serde::Serialize;

pub use self::gun::{Gun, GunKind, Posture, RECOIL_TICKS};
use self::lock_on::{LockNews, LockOn};
use super::angle::Angle;
use super::bodies::Who;
use super::distance::in_sphere;
use super::events::EventKind;
use super::field::Field;
use super::hits::{Force, Harm, Hit, Targets};
use super::player::{PLAYER_RADIUS, Player};
use super::setup::PlayerSet;
use super::shots::Shots;
use super::sleep::members;
use super::units::{Point, Point3};
use super::zones::heading_of;

static KINDS: &[GunKind] = &[
    gun::TURRET,
    fortress::FORTRESS,
    great_fortress::GREAT_FORTRESS,
    shielded_turret::SHIELDED_TURRET,
    popper::POPPER,
    charger::CHARGER,
    charger::STAG_KING,
    pepper_mill::PEPPER_MILL,
    sweeper::SWEEPER,
    waffle_iron::WAFFLE_IRON,
    lamp::LAMP,
    reflection::KIND,
    armoured_turret::ARMOURED_TURRET,
];

/// Ticks for which a hit gun flashes.
pub const FLASH_TICKS: u8 = 6;

/// Where heroes have spoons a gun sees this much further, since its pellets are slow.
pub const SPOON_SIGHT: i32 = 250;
/// An alert gun sees this far, for this many ticks after it is hit.
const ALERT_RANGE: i32 = super::aim::PELLET_RANGE + 200;
const ALERT_TICKS: u8 = 200;
/// Ticks for which a gun is seen to drop into a pit.
pub const DROP_TICKS: u8 = 28;

/// A blast does a gun as much damage as this many pellets.
const BLAST_DAMAGE: u8 = 3;
/// Guns take turns to look for players, each once in this many ticks, and again as it fires.
const LOOK_EVERY: usize = 4;
const TRACKING_RATE: Angle = Angle::from_degrees(15);
/// How fast a destroyed flyer comes down, and the height at which it lies.
const CRASH_SPEED: i16 = 12;
const WRECK_HEIGHT: i16 = 40;

/// The kind of gun that a thing is, if it is one.
pub fn kind_of(thing: Thing) -> Option<&'static GunKind> {
    KINDS.iter().find(|kind| kind.thing.code() == thing.code())
}

#[derive(Clone, Serialize)]
pub struct Guns {
    /// Wrecks included, in the maze's reading order.
    pub all: heapless::Vec<Gun, MAX_GUNS>,
    /// How many are yet to be destroyed.
    pub left: u8,
    /// Those that are in the middle of something, which sleep must not freeze: a bit for each.
    busy: u32,
    /// Likewise the sweepers.
    pub(super) sweepers: u32,
}

impl Guns {
    pub(super) const NONE: Self = Self { all: heapless::Vec::new(), left: 0, busy: 0, sweepers: 0 };

    pub(super) fn add(&mut self, thing: Thing, home: Point, field: &mut Field) {
        let Some(kind) = kind_of(thing) else { return };
        let patrol = Angle(field.random.bits() as u16);
        let facing = thing.facing().map(heading_of);
        let mut gun = Gun {
            kind,
            index: self.all.len() as u8,
            position: home + (kind.patrol)(patrol),
            height: kind.altitude as i16,
            heading: facing.unwrap_or(patrol + Angle::QUARTER),
            facing: facing.unwrap_or_default(),
            range: kind.range as i16,
            lock: LockOn::default(),
            health: kind.full_health(),
            flash: 0,
            recoil: 0,
            alert: 0,
            rage: 0,
            beam: 0,
            is_anchored: false,
            was_carried: false,
            posture: Posture::Attacking,
            timer: 0,
            phase: 0,
            attacks: 0,
            patrol,
            home,
            destroyed_at: None,
        };
        if thing == Thing::Sweeper && !self.all.is_full() {
            sweeper::set_down(&mut gun, field);
            self.sweepers |= 1 << gun.index;
        }
        let body = gun.body();
        if self.all.push(gun).is_ok() {
            field.bodies.place(body);
            self.left += u8::from(thing.is(Traits::GUN));
            self.busy |= u32::from(kind.never_sleeps) << body.who.index();
        }
    }

    /// Those that are in the middle of something, which includes all that have a lock.
    pub(super) fn busy(&self) -> impl Iterator<Item = &Gun> {
        members(self.busy).map(|index| &self.all[index])
    }

    /// Keeps a gun awake until its flash and its recoil are over.
    pub(super) const fn stir(&mut self, index: u8) {
        self.busy |= 1 << index;
    }

    /// Moves those that are `awake`, a bit for each.
    #[inline(never)]
    pub(crate) fn act(
        &mut self,
        awake: u32,
        players: &[Player],
        shots: &mut Shots,
        field: &mut Field,
    ) {
        for index in members(awake | core::mem::take(&mut self.busy)) {
            let gun = &mut self.all[index];
            gun.flash = gun.flash.saturating_sub(1);
            gun.recoil = gun.recoil.saturating_sub(1);
            gun.alert = gun.alert.saturating_sub(1);
            if !gun.is_destroyed() {
                act(gun, players, shots, field);
            } else if gun.kind.conduct.is_some() {
                boss::fall(gun, shots, field);
            } else if gun.posture == Posture::Dropped {
                gun.timer = gun.timer.saturating_sub(1);
                if gun.timer == 0 {
                    field.bodies.remove(gun.who());
                }
            } else if gun.kind.flies() {
                gun.height = (gun.height - CRASH_SPEED).max(WRECK_HEIGHT);
            }
            let crashing = gun.is_destroyed() && gun.kind.flies() && gun.height > WRECK_HEIGHT;
            let is_busy = crashing
                || gun.posture == Posture::Dropped && gun.timer > 0
                || gun.kind.never_sleeps
                || gun.flash > 0
                || gun.recoil > 0
                || gun.lock.target().is_some();
            self.busy |= u32::from(is_busy) << index;
        }
    }
}

fn act(gun: &mut Gun, players: &[Player], shots: &mut Shots, field: &mut Field) {
    if gun.kind.never_sleeps && field.clock.ready > 0 {
        return;
    }
    let its_turn = (field.ticks as usize).wrapping_add(gun.index.into()).is_multiple_of(LOOK_EVERY);
    let in_range = (its_turn || gun.lock.is_about_to_fire()).then(|| players_in_range(gun, field));
    (gun.kind.advance)(gun, shots, &mut field.events);
    if let Some(conduct) = gun.kind.conduct {
        boss::follow_phase(gun, shots, field);
        conduct(gun, players, shots, field);
        field.bodies.place(gun.body());
    }
    if gun.kind.flies() {
        field.bodies.place(gun.body());
    }

    let news = gun.lock.update(in_range);
    gun.heading = match gun.lock.target() {
        Some(target) => {
            let bearing = Angle::along(players[usize::from(target)].position - gun.position);
            let lanes = field.aim == Aim::Lanes;
            gun.heading
                .toward(if lanes { bearing.nearest_eighth() } else { bearing }, TRACKING_RATE)
        }
        None => (gun.kind.idle)(gun),
    };
    let (event, target) = match news {
        LockNews::Nothing => return,
        LockNews::Locked(target) => (EventKind::LockedOn, target),
        LockNews::Fire(target) => {
            gun.recoil = RECOIL_TICKS;
            ((gun.kind.attack)(gun, &players[usize::from(target)], shots, field), target)
        }
    };
    field.events.report(event, gun.centre(), Some(target));
}

#[inline(never)]
fn players_in_range(gun: &Gun, field: &Field) -> PlayerSet {
    let range = i32::from(gun.range) + if field.has_spoon { SPOON_SIGHT } else { 0 };
    let range = if gun.alert > 0 { range.max(ALERT_RANGE) } else { range };
    let mut in_range = PlayerSet::default();
    for (body, near) in field.bodies.around(gun.position, range).take_while(|_| field.is_running())
    {
        if let Who::Player(index) = body.who
            && in_sphere(
                Point3 { x: near.dx, y: (body.height - gun.height).into(), z: near.dz },
                range,
            )
            && (gun.kind.notices)(gun, body.position - gun.position)
            && (gun.kind.flies() || field.walls.in_sight(gun.position, body.position))
        {
            in_range.insert(index);
        }
    }
    in_range
}

impl Targets for Guns {
    fn hit(&mut self, who: Who, hit: &Hit, field: &mut Field) -> Harm {
        let (gun, attacker) = (&mut self.all[who.index()], hit.source.player());
        let is_in_reach =
            !gun.is_destroyed() && (!gun.kind.flies() || gun.posture == Posture::Sunk);
        let (damage, at) = match hit.force {
            Force::Pellet | Force::Bounced => (1, hit.at),
            Force::Swat { damage, .. } => (damage, hit.at),
            Force::Charge => (1, gun.centre()),
            Force::Burn | Force::Fall if gun.is_mortal() && gun.is_solid() => (u8::MAX, hit.at),
            Force::Spoon | Force::Burn | Force::Fall => return Harm::None,
            Force::Blast { .. } if attacker.is_some() && is_in_reach => {
                (BLAST_DAMAGE, gun.centre())
            }
            Force::Blast { .. } => return Harm::None,
        };
        if field.has_alert_guns && attacker.is_some() {
            gun.alert = ALERT_TICKS;
        }
        let damage = match hit.force {
            // No shield stands up to a charger, and what nothing harms is passed without a sound.
            Force::Charge if !gun.is_mortal() => return Harm::None,
            Force::Charge if !gun.kind.is_boss => gun.health,
            _ => (gun.kind.harm)(gun, hit, damage, &mut field.events),
        };
        let damage =
            if gun.kind.conduct.is_some() { boss::toughen(gun, damage, field) } else { damage };
        if damage == 0 || field.outcome.is_some() {
            // A beam or a pit tries again in every tick.
            if !matches!(hit.force, Force::Burn | Force::Fall) {
                field.events.report(EventKind::PelletStopped, at, attacker);
            }
            return Harm::None;
        }
        (gun.health, gun.flash) = (gun.health.saturating_sub(damage), FLASH_TICKS);
        self.busy |= 1 << gun.index;
        if !gun.is_destroyed() {
            field.events.report(EventKind::GunHit, at, attacker);
            return Harm::Hurt;
        }
        (gun.destroyed_at, gun.lock) = (Some(field.ticks), LockOn::default());
        self.left -= 1;
        if hit.force == Force::Fall && !gun.kind.is_boss {
            (gun.posture, gun.timer) = (Posture::Dropped, DROP_TICKS);
        }
        field.bodies.place(gun.body());
        field.events.report(EventKind::GunDestroyed, gun.centre(), attacker);
        Harm::Destroyed
    }

    fn carry(&mut self, who: Who, step: Point, field: &mut Field) {
        let gun = &mut self.all[who.index()];
        if gun.is_anchored {
            return;
        }
        // As far from the walls as a player keeps, so that its barrel does not poke through.
        gun.position = field.walls.slide(gun.position, step, PLAYER_RADIUS);
        gun.was_carried = true;
        if !gun.kind.is_boss {
            gun.home = gun.position;
        }
        field.bodies.place(gun.body());
    }
}
