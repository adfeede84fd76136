//! Corn flakes: they rock in place, are eaten, and in versus are spilled by a hit.

use super::angle::Angle;
use super::events::EventKind;
use super::player::PLAYER_RADIUS;
use super::units::Point;
use super::world::World;

pub const FLAKE_RADIUS: i32 = 100;
/// Spilled flakes that may lie about at once. When that many do, a hit spills no more.
pub const MAX_SPILLED: usize = 32;
/// The maze's own flakes come first in the pool, and spilled ones after them.
pub const FLAKE_CAPACITY: usize = maze::MAX_FLAKES + MAX_SPILLED;

const SPILLED_BY_A_HIT: u8 = 3;
/// A spilled flake flies this many ticks, at this speed, before it can be eaten.
const SPILL_TICKS: u8 = 32;
const SPILL_SPEED: i32 = 14;
/// One rock to and fro takes a second and a half.
const ROCK_RATE: u32 = 0x10000 / 90;
/// The HUD has two digits for helps.
const MOST_HELPS: u8 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CornFlake {
    pub position: Point,
    /// The way that it was spilled; for the maze's own, only a start for its rocking.
    pub heading: Angle,
    pub eaten: bool,
    /// Ticks of flight left to a spilled flake.
    pub flight: u8,
}

impl CornFlake {
    pub(super) const EATEN: Self =
        Self { position: Point::ZERO, heading: Angle::EAST, eaten: true, flight: 0 };

    /// Where it is in its rocking: its tilt follows the sine of this.
    pub const fn rocking(&self, world: &World) -> Angle {
        Angle(self.heading.0.wrapping_add(world.flake_rocking.0))
    }

    /// Its height above its resting place.
    pub const fn hop(&self) -> i32 {
        self.flight as i32 * (SPILL_TICKS - self.flight) as i32
    }
}

/// Whether a player this far from a flake eats it.
pub const fn within_bite(dx: i32, dz: i32) -> bool {
    dx * dx + dz * dz < (PLAYER_RADIUS + FLAKE_RADIUS) * (PLAYER_RADIUS + FLAKE_RADIUS)
}

impl World {
    pub(super) fn add_flake(&mut self, position: Point) {
        let id = usize::from(self.flakes_total);
        if id < maze::MAX_FLAKES {
            let heading = Angle(self.random.bits() as u16);
            self.flakes[id] = CornFlake { position, heading, eaten: false, flight: 0 };
            self.flake_tiles.place(id, position);
            self.flakes_total += 1;
            self.flakes_left += 1;
        }
    }

    /// Step 4. All flakes share one rocking, so only those in flight cost anything.
    pub(crate) fn move_flakes(&mut self) {
        self.flake_rocking = self.flake_rocking.turned(ROCK_RATE as i32);
        if self.spill_ticks == 0 {
            return;
        }
        self.spill_ticks -= 1;
        for (id, flake) in self.flakes.iter_mut().enumerate().skip(maze::MAX_FLAKES) {
            if flake.flight > 0 {
                flake.flight -= 1;
                let step = flake.heading.offset(SPILL_SPEED);
                flake.position = self.walls.slide(flake.position, step, FLAKE_RADIUS);
                self.flake_tiles.place(id, flake.position);
            }
        }
    }

    /// Step 7.
    pub(crate) fn players_against_flakes(&mut self) {
        let count = self.players.len();
        // The first bite goes round, so that a dead heat favours no seat.
        let first = self.ticks as usize % count.max(1);
        for index in (first..count).chain(0..first) {
            if !(self.is_running() && self.players[index].is_playing()) {
                continue;
            }
            let position = self.players[index].position;
            let bitten = (self.flake_tiles.around(position, PLAYER_RADIUS + FLAKE_RADIUS))
                .find(|near| within_bite(near.dx, near.dz) && self.flakes[near.id].flight == 0);
            if let Some(near) = bitten {
                self.eat_flake(index, near.id);
            }
        }
    }

    fn eat_flake(&mut self, index: usize, id: usize) {
        self.flakes[id].eaten = true;
        self.flake_tiles.remove(id);
        let player = &mut self.players[index];
        player.flakes += 1;
        if id < maze::MAX_FLAKES {
            self.flakes_left -= 1;
            player.helps = (player.helps + 1).min(MOST_HELPS);
        }
        let position = self.flakes[id].position.at_height(FLAKE_RADIUS);
        self.events.report(EventKind::FlakeEaten, position, Some(index as u8));
    }

    pub(super) fn spill_flakes(&mut self, index: usize) {
        let player = &mut self.players[index];
        let (held, mut heading) = (player.flakes, Angle(self.random.bits() as u16));
        let free = self
            .flakes
            .iter_mut()
            .enumerate()
            .skip(maze::MAX_FLAKES)
            .filter(|(_, flake)| flake.eaten);
        for (id, flake) in free.take(held.min(SPILLED_BY_A_HIT).into()) {
            heading = heading.turned(0x10000 / i32::from(SPILLED_BY_A_HIT));
            *flake =
                CornFlake { position: player.position, heading, eaten: false, flight: SPILL_TICKS };
            self.flake_tiles.place(id, player.position);
            player.flakes -= 1;
        }
        if player.flakes < held {
            self.spill_ticks = SPILL_TICKS;
            self.events.report(EventKind::FlakesSpilled, player.chest(), Some(index as u8));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Setup;

    #[test]
    fn with_too_many_flakes_spilled_a_player_keeps_the_rest() {
        let mut world = World::new(&crate::stages::CAMPAIGN[0].maze(), Setup::SOLO);
        world.players[0].flakes = 40;
        (0..20).for_each(|_| world.spill_flakes(0));
        assert_eq!(usize::from(world.players[0].flakes), 40 - MAX_SPILLED);
    }

    #[test]
    fn a_flake_is_eaten_only_inside_both_radii() {
        assert!(!within_bite(120, 160));
        assert!(within_bite(119, 160));
    }
}
