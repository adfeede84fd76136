//! Blasts. One does all its harm in the tick that it begins, and lingers only to be seen.

use maze::MAX_TROOPERS;
use serde::Serialize;

use super::angle::Angle;
use super::bodies::{MAX_LARGE, Who};
use super::distance::in_octagon;
use super::events::EventKind;
use super::field::Field;
use super::hits::{Force, Hit, Targets};
use super::tiles::Neighbour;
use super::units::Point;

pub const BLAST_RADIUS: i32 = 300;
/// Ticks for which a blast is seen.
pub const BLAST_TICKS: u8 = 30;
/// Blasts that can be seen at once. One more takes the place of the oldest, and harms as usual.
pub const MAX_BLASTS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Blast {
    pub position: Point,
    /// From 0 up to [`BLAST_TICKS`].
    pub age: u8,
}

/// The blasts that can still be seen, oldest first.
#[derive(Clone, Serialize)]
pub struct Blasts(pub(super) heapless::Vec<Blast, MAX_BLASTS>);

impl Blasts {
    pub(super) const NONE: Self = Self(heapless::Vec::new());

    pub(crate) fn age(&mut self) {
        self.0.retain_mut(|blast| {
            blast.age += 1;
            blast.age < BLAST_TICKS
        });
    }

    /// Bursts a shell that `source` sent along `heading`.
    #[inline(never)]
    pub(super) fn explode(
        &mut self,
        (position, heading, source): (Point, Angle, Who),
        targets: &mut dyn Targets,
        field: &mut Field,
    ) {
        if self.0.is_full() {
            self.0.remove(0);
        }
        self.0.push(Blast { position, age: 0 }).ok();
        let at = position.at_height(0);
        field.events.report(EventKind::Blast, at, source.player());
        field.strike(Hit { force: Force::Blast { dx: 0, dz: 0 }, source, at, heading });

        // Victims are listed first, since harming them changes the index.
        let mut victims = heapless::Vec::<_, { MAX_LARGE + MAX_TROOPERS }>::new();
        let mut list = |who, near: Neighbour| {
            if in_octagon(-near.dx, -near.dz, BLAST_RADIUS).is_some() {
                victims.push((who, near.dx as i16, near.dz as i16)).ok();
            }
        };
        for (body, near) in field.bodies.around(position, BLAST_RADIUS) {
            list(body.who, near);
        }
        for near in field.bodies.crowd.around(position, BLAST_RADIUS) {
            list(Who::Trooper(near.id as u8), near);
        }
        for &(who, dx, dz) in &victims {
            let force = Force::Blast { dx: dx.into(), dz: dz.into() };
            targets.hit(who, &Hit { force, source, at, heading }, field);
        }
    }
}
