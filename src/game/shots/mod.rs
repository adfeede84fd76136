//! Shots: pellets, which walls stop and mirrors bounce, and shells, which fly over and explode.

mod shot;

use serde::Serialize;

pub use self::shot::*;
use super::aim;
use super::angle::Angle;
use super::blasts::Blasts;
use super::bodies::{CROWD_HALF_SIZE, CROWD_HEIGHT, Form, Who};
use super::collision::{Barrier, WALL_HEIGHT};
use super::distance::in_box;
use super::events::EventKind;
use super::field::Field;
use super::hits::{Force, Hit, Targets};
use super::tiles::{Neighbour, TileIndex};
use super::units::{Fixed, Point, Point3, Rect};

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
    pub(super) const NONE: Self =
        Self { all: heapless::Vec::new(), hostile: 0, tiles: TileIndex::new() };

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
    shell.altitude += shell.climb;
    if shell.age == shell.life {
        blasts.explode(
            (shell.position, Angle::along(shell.velocity), shell.source),
            targets,
            field,
        );
    }
    shell.age < shell.life
}

/// Returns whether the pellet is still flying.
fn move_pellet(pellet: &mut Shot, field: &mut Field) -> bool {
    let was_above_walls = pellet.altitude.units() > WALL_HEIGHT;
    pellet.altitude = pellet.altitude_after(1);
    let next = pellet.position + pellet.velocity;
    let is_low = pellet.altitude.units() <= WALL_HEIGHT;
    if !(is_low && field.walls.bars(Barrier::ToPellets, next)) && pellet.altitude > Fixed::ZERO {
        pellet.position = next;
        return true;
    }
    stop_or_bounce(pellet, !was_above_walls, field)
}

#[inline(never)]
fn stop_or_bounce(pellet: &mut Shot, may_bounce: bool, field: &mut Field) -> bool {
    let (from, step, walls) = (pellet.position, pellet.velocity, &field.walls);
    let bounces =
        may_bounce && pellet.bounces < MOST_BOUNCES && walls.bars(Barrier::Bouncing, from + step);
    if bounces {
        // The axis that is blocked by itself is the one to turn back; at a corner, both are.
        let [across_x, across_z] =
            [Point { z: Fixed::ZERO, ..step }, Point { x: Fixed::ZERO, ..step }]
                .map(|step| walls.bars(Barrier::ToPellets, from + step));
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
    field.events.report(event, pellet.centre(), pellet.owner());
    if bounces
        && pellet.owner().is_some()
        && let Some(gun) = aim::sight_gun(from, Angle::along(pellet.velocity), field)
        && gun.form == Form::Solid
    {
        pellet.velocity = Angle::along(gun.position - from).offset(PELLET_SPEED);
    }
    bounces
}

/// Puts a pellet to the box test against the bodies near it. Returns whether it hit one.
fn pellet_hits(pellet: &Shot, targets: &mut dyn Targets, field: &mut Field) -> bool {
    let Shot { position, velocity, altitude, source, bounces, .. } = *pellet;
    let at = position.at_height(altitude.units());
    let touches = |near: &Neighbour, height: i32, half_size: i32| {
        in_box(Point3 { x: near.dx, y: height - at.y, z: near.dz }, half_size)
    };
    // Until it has bounced, a pellet passes through whoever fired it, and a gun's through guns.
    let is_a_player_s = source.player().is_some();
    let spares = |who: Who| {
        bounces == 0 && if is_a_player_s { who == source } else { who.player().is_none() }
    };
    let reach =
        if bounces == 0 && !is_a_player_s { PLAYER_HALF_SIZE } else { field.bodies.widest() };
    let large = field.bodies.around(position, reach).find(|(body, near)| {
        near.dx.abs().max(near.dz.abs()) <= reach
            && !spares(body.who)
            && body.form != Form::Wreck
            && touches(near, body.height.into(), body.half_size.into())
    });
    let who = match large {
        Some((body, _)) => body.who,
        None if !is_a_player_s => return false,
        None => {
            let mut crowd = field.bodies.crowd.around(position, CROWD_HALF_SIZE);
            let Some(near) = crowd.find(|near| touches(near, CROWD_HEIGHT / 2, CROWD_HALF_SIZE))
            else {
                return false;
            };
            Who::Trooper(near.id as u8)
        }
    };
    targets.hit(
        who,
        &Hit { force: Force::Pellet, source, at, heading: Angle::along(velocity) },
        field,
    );
    true
}
