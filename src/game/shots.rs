//! Shots: pellets, which walls stop and mirrors bounce, and shells, which fly over and explode.

use maze::{Aim, Edge};

use super::angle::Angle;
use super::collision::{LONGEST_STEP, WALL_HEIGHT};
use super::distance::in_box;
use super::events::EventKind;
use super::player::aim::Line;
use super::player::{CHEST_HEIGHT, MAX_PLAYERS};
use super::troopers::{TROOPER_HALF_SIZE, TROOPER_HEIGHT};
use super::units::{Fixed, Point, Point3};
use super::world::{Body, World};

pub const MAX_SHOTS: usize = 168;
/// The most shots that guns may have in the air; past that they fire blanks. The rest of the pool
/// is more than four players can fill, so enemy fire never stops a player from shooting.
pub const MAX_ENEMY_SHOTS: usize = 128;
/// How far a player's pellet flies, before any bounce.
pub const PELLET_RANGE: i32 = 1100;
/// Units a tick.
pub const PELLET_SPEED: i32 = 50;
pub const GUN_PELLET_SPEED: i32 = 46;
/// How far a player lobs a shell.
pub const SHELL_RANGE: i32 = 600;
/// Half the side of the box that shots hit on a player: a little less than the hero, to be kind.
pub const PLAYER_HALF_SIZE: i32 = 85;

const GUN_PELLET_RANGE: i32 = 1250;
/// Ticks that a player's shell and a fortress's are in the air.
const LOB_TICKS: u8 = 32;
const DROP_TICKS: u8 = 60;
/// How far a shell's arc rises above the straight line.
const SHELL_ARC: i32 = 340;
/// The climb of a pellet that must clear a wall on its way to a fortress, even the nearest wall.
const STEEP_CLIMB: i32 = 56;
/// A bounce gives a pellet its range afresh, this many times.
const MOST_BOUNCES: u8 = 3;
const PELLET_TICKS: u8 = (PELLET_RANGE / PELLET_SPEED) as u8;

const _: () = {
    use super::player::control::PELLET_RELOAD;
    let longest_flight = (1 + MOST_BOUNCES) * PELLET_TICKS;
    let most_for_a_player = longest_flight.div_ceil(PELLET_RELOAD) as usize + 1;
    assert!(MAX_ENEMY_SHOTS + MAX_PLAYERS * most_for_a_player <= MAX_SHOTS);
    assert!(PELLET_SPEED <= LONGEST_STEP && GUN_PELLET_SPEED <= LONGEST_STEP);
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShotKind {
    Pellet,
    Shell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub struct Shot {
    pub position: Point,
    /// The step of one tick along the ground.
    pub velocity: Point,
    /// Its height, leaving out a shell's arc, and what each tick adds to that.
    pub(super) altitude: Fixed,
    pub(super) climb: Fixed,
    /// The height at which a pellet stops climbing or diving.
    pub(super) level: i16,
    pub kind: ShotKind,
    /// The player who fired it; none for a gun's.
    pub owner: Option<u8>,
    /// Ticks flown, and the age at which it ends.
    pub age: u8,
    pub life: u8,
    pub bounces: u8,
}

impl Shot {
    pub fn centre(&self) -> Point3 {
        let arc = match self.kind {
            ShotKind::Pellet => 0,
            ShotKind::Shell => {
                let progress = i32::from(self.progress());
                (SHELL_ARC * progress * (255 - progress)) >> 14
            }
        };
        self.position.at_height(self.altitude.units() + arc)
    }

    /// A pellet's height after `ticks` more of flight.
    pub fn height_after(&self, ticks: i32) -> i32 {
        self.altitude_after(ticks).units()
    }

    fn altitude_after(&self, ticks: i32) -> Fixed {
        let (free, level) =
            (self.altitude + self.climb * ticks, Fixed::from_units(self.level.into()));
        if self.climb > Fixed::ZERO { free.min(level) } else { free.max(level) }
    }

    /// How much of its flight is done, from 0 to 255.
    pub fn progress(&self) -> u8 {
        (u32::from(self.age) * 255 / u32::from(self.life)) as u8
    }

    /// Where a shell set out from.
    pub fn start(&self) -> Point {
        self.position - self.velocity * i32::from(self.age)
    }

    /// Where a shell will explode.
    pub fn landing(&self) -> Point {
        self.position + self.velocity * i32::from(self.life - self.age)
    }

    pub(crate) fn new(
        kind: ShotKind,
        owner: Option<u8>,
        from: Point3,
        velocity: Point,
        life: i32,
    ) -> Self {
        Self {
            position: from.ground(),
            velocity,
            altitude: Fixed::from_units(from.y),
            climb: Fixed::ZERO,
            level: 0,
            kind,
            owner,
            age: 0,
            life: life as u8,
            bounces: 0,
        }
    }

    fn shell(owner: Option<u8>, from: Point3, landing: Point, ticks: u8) -> Self {
        let ticks = i32::from(ticks);
        let shell =
            Self::new(ShotKind::Shell, owner, from, (landing - from.ground()) / ticks, ticks);
        Self { climb: -shell.altitude / ticks, ..shell }
    }
}

/// The flight time, in 256ths of a tick, and the velocity that cover `offset` at `speed` units a
/// tick. There are none for a zero offset.
pub fn aimed_flight(offset: Point3, speed: i32) -> Option<(Fixed, [Fixed; 3])> {
    let time = Fixed::from_units(offset.length()) / speed;
    let velocity = |length: i32| Fixed((length << (2 * Fixed::FRACTION_BITS)) / time.0);
    (time > Fixed::ZERO).then(|| (time, [offset.x, offset.y, offset.z].map(velocity)))
}

impl World {
    #[inline(never)]
    pub(crate) fn launch(&mut self, shot: Shot) {
        if shot.owner.is_none() && usize::from(self.enemy_shots) == MAX_ENEMY_SHOTS {
            return;
        }
        if self.shots.push(shot).is_ok() {
            self.enemy_shots += u8::from(shot.owner.is_none());
            self.shot_tiles.place(self.shots.len() - 1, shot.position);
        }
    }

    #[inline(never)]
    pub(super) fn fire_pellet(&mut self, index: usize, line: Line) {
        let (from, owner) = (self.players[index].chest(), Some(index as u8));
        let velocity = line.direction.offset(PELLET_SPEED);
        let mut shot = Shot::new(ShotKind::Pellet, owner, from, velocity, PELLET_TICKS.into());
        if let Some(fortress) = line.rises_to {
            let distance = (fortress.ground() - from.ground()).length().max(4 * PELLET_SPEED);
            let climb = Fixed::from_units(fortress.y - from.y) * PELLET_SPEED / distance;
            let open = self.walls.in_sight(from.ground(), fortress.ground());
            shot.climb = if open { climb } else { climb.max(Fixed::from_units(STEEP_CLIMB)) };
            shot.level = fortress.y as i16;
        }
        self.launch(shot);
        self.events.report(EventKind::PelletFired, from, owner);
    }

    #[inline(never)]
    pub(super) fn lob_shell(&mut self, index: usize) {
        let (player, owner) = (self.players[index], Some(index as u8));
        let landing = player.position + player.facing.offset(SHELL_RANGE);
        self.launch(Shot::shell(owner, player.chest(), landing, LOB_TICKS));
        self.events.report(EventKind::ShellLobbed, player.chest(), owner);
    }

    pub(super) fn drop_shell(&mut self, from: Point3, landing: Point) {
        self.launch(Shot::shell(None, from, landing, DROP_TICKS));
    }

    /// Fires a gun's pellet at `mark`, in the way that the maze picks.
    pub(super) fn fire_gun(&mut self, muzzle: Point3, mark: Point3) {
        let offset = mark - muzzle;
        let Some((_, [x, climb, z])) = aimed_flight(offset, GUN_PELLET_SPEED) else { return };
        if self.maze.settings.aim == Aim::Lanes {
            let (lane, dive) =
                (Angle::of(offset.x, offset.z).nearest_eighth(), offset.ground().length());
            return self.fire_level(muzzle, lane, GUN_PELLET_SPEED, dive * 2 / 3, GUN_PELLET_RANGE);
        }
        let life = GUN_PELLET_RANGE / GUN_PELLET_SPEED;
        self.launch(Shot {
            climb,
            ..Shot::new(ShotKind::Pellet, None, muzzle, Point { x, z }, life)
        });
    }

    /// Fires a gun's pellet that dives to chest height within `dive` units and flies on level.
    pub(super) fn fire_level(
        &mut self,
        muzzle: Point3,
        heading: Angle,
        speed: i32,
        dive: i32,
        range: i32,
    ) {
        let climb = Fixed::from_units(CHEST_HEIGHT - muzzle.y) * speed / dive.max(4 * speed);
        let shot = Shot::new(ShotKind::Pellet, None, muzzle, heading.offset(speed), range / speed);
        self.launch(Shot { climb, level: CHEST_HEIGHT as i16, ..shot });
    }

    #[inline(never)]
    pub(super) fn move_shots(&mut self) {
        let mut id = 0;
        while id < self.shots.len() {
            self.shots[id].age += 1;
            let flies_on = match self.shots[id].kind {
                ShotKind::Pellet => self.move_pellet(id) && !self.pellet_hits(id),
                ShotKind::Shell => self.move_shell(id),
            };
            if flies_on && self.shots[id].age < self.shots[id].life {
                self.shot_tiles.place(id, self.shots[id].position);
                id += 1;
            } else {
                // The last shot takes this id, and is placed under it when it moves, next.
                self.shot_tiles.remove(self.shots.len() - 1);
                self.enemy_shots -= u8::from(self.shots.swap_remove(id).owner.is_none());
            }
        }
    }

    #[inline(never)]
    fn move_shell(&mut self, id: usize) -> bool {
        let shell = &mut self.shots[id];
        shell.position += shell.velocity;
        shell.altitude += shell.climb;
        let Shot { position, owner, age, life, .. } = *shell;
        if age == life {
            self.explode(position, owner);
        }
        age < life
    }

    /// Returns whether the pellet is still flying.
    fn move_pellet(&mut self, id: usize) -> bool {
        let pellet = &mut self.shots[id];
        let was_above_walls = pellet.altitude.units() > WALL_HEIGHT;
        pellet.altitude = pellet.altitude_after(1);
        let (from, step) = (pellet.position, pellet.velocity);
        let met = if pellet.altitude.units() > WALL_HEIGHT {
            Edge::Open
        } else {
            self.walls.solid_at(from + step)
        };
        if met == Edge::Open && pellet.altitude > Fixed::ZERO {
            pellet.position += step;
            return true;
        }
        self.stop_or_bounce(id, met == Edge::Mirror && !was_above_walls)
    }

    #[inline(never)]
    fn stop_or_bounce(&mut self, id: usize, met_mirror: bool) -> bool {
        let pellet = &mut self.shots[id];
        let (from, step) = (pellet.position, pellet.velocity);
        let bounces = met_mirror && pellet.bounces < MOST_BOUNCES;
        if bounces {
            // The axis that is blocked by itself is the one to turn back; at a corner, both are.
            let blocked = |step| self.walls.solid_at(from + step) != Edge::Open;
            let across_x = blocked(Point { z: Fixed::ZERO, ..step });
            let across_z = blocked(Point { x: Fixed::ZERO, ..step });
            if across_x || !across_z {
                pellet.velocity.x = -step.x;
            }
            if across_z || !across_x {
                pellet.velocity.z = -step.z;
            }
            pellet.bounces += 1;
            pellet.life = pellet.age + PELLET_TICKS;
        }
        let event = if bounces { EventKind::PelletBounced } else { EventKind::PelletStopped };
        self.events.report(event, pellet.centre(), pellet.owner);
        if bounces && pellet.owner.is_some() {
            let rebound = Angle::along(pellet.velocity);
            if let Some(gun) =
                self.sight_gun(from, rebound).filter(|&gun| self.guns[gun].is_solid())
            {
                self.shots[id].velocity =
                    Angle::along(self.guns[gun].position - from).offset(PELLET_SPEED);
            }
        }
        bounces
    }

    /// Puts a pellet to the box test against the bodies near it. Returns whether it hit one.
    fn pellet_hits(&mut self, id: usize) -> bool {
        let Shot { position, velocity, altitude, owner, bounces, .. } = self.shots[id];
        let at = position.at_height(altitude.units());
        // Until it has bounced, a pellet passes through whoever fired it, and a gun's through guns.
        let spares = |player: Option<u8>| bounces == 0 && owner == player;
        let reach = if spares(None) { PLAYER_HALF_SIZE } else { self.widest_body };
        let struck = self.body_tiles.around(position, reach).find(|near| {
            let offset = |height: i32| Point3 { x: near.dx, y: height - at.y, z: near.dz };
            match Body::from_id(near.id) {
                Body::Player(index) => {
                    !spares(Some(index as u8)) && in_box(offset(CHEST_HEIGHT), PLAYER_HALF_SIZE)
                }
                Body::Gun(gun) => {
                    let gun = &self.guns[gun];
                    !spares(None)
                        && !gun.is_destroyed()
                        && in_box(offset(gun.height.into()), gun.kind.half_size())
                }
            }
        });
        match struck.map(|near| Body::from_id(near.id)) {
            Some(Body::Player(index)) => self.strike_player(index, Angle::along(velocity), owner),
            Some(Body::Gun(gun)) => self.damage_gun(gun, 1, at, owner),
            None if owner.is_none() => return false,
            None => {
                let y = TROOPER_HEIGHT / 2 - at.y;
                let struck = self
                    .trooper_tiles
                    .around(position, TROOPER_HALF_SIZE)
                    .find(|near| in_box(Point3 { x: near.dx, y, z: near.dz }, TROOPER_HALF_SIZE));
                let Some(trooper) = struck else { return false };
                self.knock_trooper(trooper.id, Angle::along(velocity), owner);
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_aimed_shot_covers_its_offset_in_its_flight_time() {
        let (time, [x, y, z]) = aimed_flight(Point3 { x: 4, y: 0, z: 3 }, 2).unwrap();
        let in_256ths = |value: f32| Fixed((value * 256.0) as i32);
        assert_eq!((time, x, y, z), (in_256ths(2.5), in_256ths(1.6), Fixed::ZERO, in_256ths(1.2)));
    }

    #[test]
    fn a_zero_offset_fires_nothing() {
        assert_eq!(aimed_flight(Point3::default(), 2), None);
    }
}
