//! Shots: pellets, which walls stop and mirrors bounce, and shells, which fly over and explode.

mod shot;

use maze::LANE_BOUNCES;
use serde::Serialize;

pub use self::shot::*;
use super::aim;
use super::angle::Angle;
use super::blasts::Blasts;
use super::bodies::{CROWD_HALF_SIZE, CROWD_HEIGHT, Form, Who};
use super::collision::{Barrier, WALL_HEIGHT};
use super::distance::in_box;
use super::events::{Cue, EventKind};
use super::field::Field;
use super::hits::{Force, Hit, Targets};
use super::mirrors::{GLASS, MIRROR_REACH};
use super::tiles::{Neighbour, TileIndex};
use super::units::{Fixed, Point, Point3, Rect};
use super::zones::{heading_of, side_nearest};

#[derive(Clone, Serialize)]
#[repr(C)]
pub struct Shots {
    pub(super) all: heapless::Vec<Shot, MAX_SHOTS>,
    /// How many of them are enemies'.
    hostile: u8,
    #[serde(skip)]
    pub(super) tiles: TileIndex<MAX_SHOTS>,
}

impl Shots {
    pub(super) const fn none() -> Self {
        Self { all: heapless::Vec::new(), hostile: 0, tiles: TileIndex::new() }
    }

    pub fn in_rect(&self, rect: Rect) -> impl Iterator<Item = &Shot> {
        self.tiles.in_rect(rect).map(|id| &self.all[id])
    }

    #[inline(never)]
    pub fn launch(&mut self, shot: Shot) {
        if shot.owner().is_none() && usize::from(self.hostile) == MAX_ENEMY_SHOTS {
            return;
        }
        if self.all.push(shot).is_ok() {
            self.hostile += u8::from(shot.owner().is_none());
            self.tiles.place(self.all.len() - 1, shot.position);
        }
    }

    /// Has every pellet of `source`'s end in its next tick.
    pub(super) fn end_those_of(&mut self, source: Who) {
        let own =
            self.all.iter_mut().filter(|it| it.source == source && it.kind == ShotKind::Pellet);
        own.for_each(|shot| shot.life = shot.age + 1);
    }

    /// Puts a player's shot in the place of another.
    pub(super) fn replace(&mut self, id: usize, shot: Shot) {
        self.hostile -= u8::from(self.all[id].owner().is_none());
        self.all[id] = shot;
        self.tiles.place(id, shot.position);
    }

    #[inline(never)]
    pub(crate) fn fly(
        &mut self,
        blasts: &mut Blasts,
        targets: &mut dyn Targets,
        field: &mut Field,
    ) {
        // A slice's length stays in a register, where the pool's would be read again for each shot.
        let (mut flying, mut id) = (&mut self.all[..], 0);
        while let Some(shot) = flying.get_mut(id) {
            shot.age += 1;
            let flies_on = match shot.kind {
                ShotKind::Pellet => move_pellet(shot, field) && !pellet_hits(shot, targets, field),
                ShotKind::Shell => move_shell(shot, blasts, targets, field),
            };
            if flies_on && shot.age < shot.life {
                self.tiles.place(id, shot.position);
                id += 1;
            } else {
                // The last shot takes this id, and is placed under it when it moves, next.
                self.hostile -= u8::from(shot.owner().is_none());
                let last = flying.len() - 1;
                self.tiles.remove(last);
                flying[id] = flying[last];
                flying = &mut flying[..last];
            }
        }
        self.all.truncate(id);
    }
}

#[inline(never)]
fn move_shell(
    shell: &mut Shot,
    blasts: &mut Blasts,
    targets: &mut dyn Targets,
    field: &mut Field,
) -> bool {
    shell.position += shell.velocity;
    shell.altitude += Fixed(shell.climb.into());
    if shell.age == shell.life {
        blasts.explode(
            (shell.position, Angle::along(shell.velocity), shell.source),
            targets,
            field,
        );
    }
    shell.age < shell.life
}

/// What became of a pellet in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flight {
    Clear,
    Bounced,
    /// It went into a looking glass, and has come out of its pair.
    Passed,
    Stopped,
}

/// Returns whether the pellet is still flying.
fn move_pellet(pellet: &mut Shot, field: &mut Field) -> bool {
    let flight = fly_on(pellet, field);
    if flight != Flight::Clear {
        report(pellet, flight, field);
    }
    flight != Flight::Stopped
}

#[inline(never)]
fn report(pellet: &Shot, flight: Flight, field: &mut Field) {
    if flight == Flight::Bounced {
        field.mirrors.ring(pellet.position, field.ticks);
        field.events.report(EventKind::PelletBounced, pellet.centre(), pellet.owner());
    } else if flight == Flight::Passed {
        field.events.report(EventKind::Toy(GLASS, Cue::Pulse), pellet.centre(), None);
    } else {
        field.events.report(EventKind::PelletStopped, pellet.centre(), pellet.owner());
        field.strike(hit_of(pellet, pellet.position + pellet.velocity));
    }
}

/// Moves a pellet by a tick among walls and mirrors. It changes nothing else, so it can also foresee.
#[inline(always)]
pub fn fly_on(pellet: &mut Shot, field: &Field) -> Flight {
    let was_above_walls = pellet.altitude.units() > WALL_HEIGHT;
    pellet.altitude = pellet.altitude_after(1);
    let next = pellet.position + pellet.velocity;
    let is_low = pellet.altitude.units() <= WALL_HEIGHT;
    if !(is_low && field.walls.bars(Barrier::ToPellets, next)) && pellet.altitude > Fixed::ZERO {
        if is_low && field.mirrors.are_present() {
            return pass_mirrors(pellet, next, field);
        }
        pellet.position = next;
        return Flight::Clear;
    }
    stop_or_bounce(pellet, !was_above_walls, field)
}

/// A pellet meets a standing mirror or a looking glass in the tick that it would draw level with its middle.
#[inline(never)]
fn pass_mirrors(pellet: &mut Shot, next: Point, field: &Field) -> Flight {
    let (from, (east, south)) =
        (core::mem::replace(&mut pellet.position, next), pellet.velocity.units());
    let (grid, slants) = (field.map.grid_at(next), &field.mirrors.slants);
    let (slant, beyond) = (slants.at(grid), slants.glasses.beyond(grid));
    if slant.is_none() && beyond.is_none() {
        return Flight::Clear;
    }
    let middle = field.map.centre_of(grid);
    let is_ahead = |place: Point| {
        let (x, z) = (middle - place).units();
        x * east + z * south > 0
    };
    if !is_ahead(from)
        || is_ahead(next)
        || (middle - next).length_squared() > MIRROR_REACH * MIRROR_REACH
    {
        return Flight::Clear;
    } else if pellet.bounces >= LANE_BOUNCES {
        return Flight::Stopped;
    }
    let heading = side_nearest(Angle::along(pellet.velocity));
    let heading = slant.map_or(heading, |it| it.reflect(heading));
    pellet.send(heading_of(heading), pellet.speed().max(SLOW_PELLET_SPEED));
    (pellet.position, pellet.bounces) =
        (field.map.centre_of(beyond.unwrap_or(grid)), pellet.bounces + 1);
    (pellet.altitude, pellet.climb, pellet.level) = (Fixed::from_units(CHEST_HEIGHT), 0, 0);
    if beyond.is_some() { Flight::Passed } else { Flight::Bounced }
}

#[inline(never)]
fn stop_or_bounce(pellet: &mut Shot, may_bounce: bool, field: &Field) -> Flight {
    let (from, step, walls) = (pellet.position, pellet.velocity, &field.walls);
    let keeps_lanes = field.has_spoon || pellet.damage > 1 || field.mirrors.are_present();
    let most = if keeps_lanes { LANE_BOUNCES } else { MOST_BOUNCES };
    if !(may_bounce && pellet.bounces < most && walls.bars(Barrier::Bouncing, from + step)) {
        return Flight::Stopped;
    }
    // The axis that is blocked by itself is the one to turn back; at a corner, both are.
    let [across_x, across_z] = [Point { z: Fixed::ZERO, ..step }, Point { x: Fixed::ZERO, ..step }]
        .map(|step| walls.bars(Barrier::ToPellets, from + step));
    if across_x || !across_z {
        pellet.velocity.x = -step.x;
    }
    if across_z || !across_x {
        pellet.velocity.z = -step.z;
    }
    pellet.bounces += 1;
    let heading = Angle::along(pellet.velocity);
    if keeps_lanes {
        let velocity = pellet.velocity;
        pellet.send(heading, pellet.speed());
        pellet.velocity = velocity;
    } else {
        pellet.life = pellet.age + PELLET_TICKS;
    }
    if pellet.owner().is_some()
        && let Some(gun) = aim::sight_gun(from, heading, field)
        && gun.form == Form::Solid
    {
        pellet.velocity = Angle::along(gun.position - from).offset(pellet.speed());
    }
    Flight::Bounced
}

fn touches(pellet: &Shot, near: &Neighbour, height: i32, half_size: i32) -> bool {
    in_box(Point3 { x: near.dx, y: height - pellet.altitude.units(), z: near.dz }, half_size)
}

/// The player or gun whose box a pellet is in.
#[inline(always)]
pub fn large_body_met(pellet: &Shot, field: &Field) -> Option<Who> {
    let Shot { position, source, bounces, .. } = *pellet;
    // Until it has bounced, a pellet passes through whoever fired it, and a gun's through guns.
    // A swat passes through the swatter and friends, who often stand in its lane.
    let is_a_player_s = source.player().is_some();
    let spares = |who: Who| match who {
        Who::Player(other) if pellet.is_swatted() => !field.is_hostile(source, other.into()),
        _ => bounces == 0 && if is_a_player_s { who == source } else { who.player().is_none() },
    };
    let reach =
        if bounces == 0 && !is_a_player_s { PLAYER_HALF_SIZE } else { field.bodies.widest() };
    let large = field.bodies.around(position, reach).find(|(body, near)| {
        near.dx.abs().max(near.dz.abs()) <= reach
            && !spares(body.who)
            && body.form != Form::Wreck
            && touches(pellet, near, body.height.into(), body.half_size.into())
    });
    large.map(|(body, _)| body.who)
}

/// Puts a pellet to the box test against the bodies near it. Returns whether it hit one.
fn pellet_hits(pellet: &Shot, targets: &mut dyn Targets, field: &mut Field) -> bool {
    let who = match large_body_met(pellet, field) {
        Some(who) => who,
        None if pellet.owner().is_none() && pellet.damage == 1 => return false,
        None => {
            let mut crowd = field.bodies.crowd.around(pellet.position, CROWD_HALF_SIZE);
            let Some(near) =
                crowd.find(|near| touches(pellet, near, CROWD_HEIGHT / 2, CROWD_HALF_SIZE))
            else {
                return false;
            };
            Who::Trooper(near.id as u8)
        }
    };
    let mut hit = hit_of(pellet, pellet.position);
    if pellet.bounces > 0 && hit.force == Force::Pellet {
        hit.force = Force::Bounced;
    }
    targets.hit(who, &hit, field);
    // A heavy pellet bowls troopers over, and flies on.
    pellet.damage == 1 || !matches!(who, Who::Trooper(_))
}

#[inline(never)]
fn hit_of(pellet: &Shot, place: Point) -> Hit {
    let force = match pellet.damage {
        1 => Force::Pellet,
        damage => Force::Swat { damage, first_gun: pellet.first_gun() },
    };
    let at = place.at_height(pellet.altitude.units());
    Hit { force, source: pellet.source, at, heading: Angle::along(pellet.velocity) }
}
