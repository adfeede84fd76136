//! Blasts. One does all its harm in the tick that it begins, and lingers only to be seen.

use super::angle::Angle;
use super::distance::in_octagon;
use super::events::EventKind;
use super::guns::MAX_GUNS;
use super::guns::great_fortress::Stance;
use super::player::MAX_PLAYERS;
use super::tiles::Neighbour;
use super::troopers::MAX_TROOPERS;
use super::units::Point;
use super::world::{Body, World};

pub const BLAST_RADIUS: i32 = 300;
/// Ticks for which a blast is seen.
pub const BLAST_TICKS: u8 = 30;
/// Blasts that can be seen at once. One more takes the place of the oldest, and harms as usual.
pub const MAX_BLASTS: usize = 16;

/// A blast does a gun as much damage as this many pellets.
const GUN_DAMAGE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    pub position: Point,
    /// From 0 up to [`BLAST_TICKS`].
    pub age: u8,
    /// The player whose shell it was; none for a fortress's.
    pub owner: Option<u8>,
}

impl World {
    pub(super) fn age_blasts(&mut self) {
        self.blasts.retain_mut(|blast| {
            blast.age += 1;
            blast.age < BLAST_TICKS
        });
    }

    #[inline(never)]
    pub(super) fn explode(&mut self, position: Point, owner: Option<u8>) {
        if self.blasts.is_full() {
            self.blasts.remove(0);
        }
        self.blasts.push(Blast { position, age: 0, owner }).ok();
        self.events.report(EventKind::Blast, position.at_height(0), owner);

        // Victims are listed first, since harming them changes the index.
        let caught = |near: &Neighbour| in_octagon(-near.dx, -near.dz, BLAST_RADIUS).is_some();
        let bodies: heapless::Vec<Neighbour, { MAX_GUNS + MAX_PLAYERS }> =
            self.body_tiles.around(position, BLAST_RADIUS).filter(caught).collect();
        for near in bodies {
            match Body::from_id(near.id) {
                Body::Player(index) => {
                    self.strike_player(index, Angle::of(near.dx, near.dz), owner)
                }
                Body::Gun(id) => {
                    let gun = &self.guns[id];
                    let sunk = gun.great.is_some_and(|great| great.stance == Stance::Sunk);
                    if owner.is_some() && !gun.is_destroyed() && (sunk || !gun.kind.flies()) {
                        self.damage_gun(id, GUN_DAMAGE, gun.centre(), owner);
                    }
                }
            }
        }

        let mut troopers = heapless::Vec::<_, MAX_TROOPERS>::new();
        for near in self.trooper_tiles.around(position, BLAST_RADIUS) {
            if let Some(blast_lies) = in_octagon(-near.dx, -near.dz, BLAST_RADIUS) {
                let at_heart = in_octagon(near.dx, near.dz, BLAST_RADIUS / 2).is_some();
                troopers.push((near.id as u16, blast_lies.opposite(), at_heart)).ok();
            }
        }
        for (id, quadrant, at_heart) in troopers {
            self.throw_trooper(id.into(), quadrant, at_heart, owner);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Setup;

    #[test]
    fn a_blast_too_many_takes_the_oldest_s_place_and_still_harms() {
        let mut world = World::new(&crate::stages::CAMPAIGN[0].maze(), Setup::SOLO);
        (0..MAX_BLASTS as i32).for_each(|x| world.explode(Point::from_units(x, 0), None));
        world.explode(world.players[0].position, None);
        assert_eq!((world.blasts.len(), world.blasts[0].position.units()), (MAX_BLASTS, (1, 0)));
        assert_eq!(world.players[0].hits_taken, 1);
    }
}
