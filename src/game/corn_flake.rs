//! Corn flakes: they rock in place, are eaten, and in versus are spilled by a hit and served afresh.

use serde::Serialize;

use super::angle::Angle;
use super::events::EventKind;
use super::field::Field;
use super::player::{PLAYER_RADIUS, Player};
use super::tiles::TileIndex;
use super::units::{Point, Rect};

pub const FLAKE_RADIUS: i32 = 100;
/// Spilled flakes that may lie about at once. When that many do, a hit spills no more.
pub const MAX_SPILLED: usize = 32;
/// The maze's own flakes come first in the pool, and spilled ones after them.
pub const FLAKE_CAPACITY: usize = maze::MAX_FLAKES + MAX_SPILLED;

/// A spilled flake flies this many ticks, at this speed, before it can be eaten.
const SPILL_TICKS: u8 = 32;
const SPILL_SPEED: u8 = 14;
/// A flake of the shower drifts at a speed between these as it falls.
const SHOWER_SPEEDS: [u8; 2] = [4, 26];
/// One rock to and fro takes a second and a half.
const ROCK_RATE: u32 = 0x10000 / 90;
/// The HUD has two digits for helps.
const MOST_HELPS: u8 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct CornFlake {
    pub position: Point,
    /// The way that it was spilled; for the maze's own, only a start for its rocking.
    pub heading: Angle,
    pub eaten: bool,
    /// Ticks of flight left to a spilled flake.
    pub flight: u8,
    /// Its speed along the ground in that flight, and whether it is falling from the sky.
    speed: u8,
    is_falling: bool,
}

impl CornFlake {
    const EATEN: Self = Self {
        position: Point::ZERO,
        heading: Angle::EAST,
        eaten: true,
        flight: 0,
        speed: 0,
        is_falling: false,
    };

    /// Its height above its resting place.
    pub const fn hop(&self) -> i32 {
        let top = if self.is_falling { 2 * SPILL_TICKS } else { SPILL_TICKS };
        self.flight as i32 * (top - self.flight) as i32
    }

    const fn thrown(position: Point, heading: Angle, speed: u8, is_falling: bool) -> Self {
        Self { position, heading, eaten: false, flight: SPILL_TICKS, speed, is_falling }
    }
}

/// Whether a player this far from a flake eats it.
pub const fn within_bite(dx: i32, dz: i32) -> bool {
    dx * dx + dz * dz < (PLAYER_RADIUS + FLAKE_RADIUS) * (PLAYER_RADIUS + FLAKE_RADIUS)
}

#[derive(Clone, Serialize)]
pub struct Flakes {
    #[serde(serialize_with = "<[_]>::serialize")]
    all: [CornFlake; FLAKE_CAPACITY],
    /// How many the maze began with, and how many of those nobody has eaten yet.
    pub total: u8,
    pub left: u8,
    /// How many a hit spills.
    pub(super) spilled_by_a_hit: u8,
    /// What each of the maze's own adds to the clock.
    pub(super) seconds_each: u8,
    /// All flakes share one rocking, so only those in flight cost anything.
    rocking: Angle,
    /// Ticks until the last spilled flake lands.
    spill_ticks: u8,
    #[serde(skip)]
    pub(super) tiles: TileIndex<FLAKE_CAPACITY>,
}

impl Flakes {
    pub(super) const fn none() -> Self {
        Self {
            all: [CornFlake::EATEN; FLAKE_CAPACITY],
            total: 0,
            left: 0,
            spilled_by_a_hit: 0,
            seconds_each: 0,
            rocking: Angle::EAST,
            spill_ticks: 0,
            tiles: TileIndex::new(),
        }
    }

    /// The uneaten flakes in `rect`.
    pub fn in_rect(&self, rect: Rect) -> impl Iterator<Item = &CornFlake> {
        self.tiles.in_rect(rect).map(|id| &self.all[id])
    }

    /// Where a flake is in its rocking: its tilt follows the sine of this.
    pub fn rocking_of(&self, flake: &CornFlake) -> Angle {
        flake.heading + self.rocking
    }

    pub(super) fn add(&mut self, position: Point, field: &mut Field) {
        let id = usize::from(self.total);
        if id < maze::MAX_FLAKES {
            let heading = Angle(field.random.bits() as u16);
            self.all[id] = CornFlake { position, heading, eaten: false, ..CornFlake::EATEN };
            self.tiles.place(id, position);
            self.total += 1;
            self.left += 1;
        }
    }

    /// Step 4.
    pub(crate) fn rock_and_fly(&mut self, field: &Field) {
        self.rocking = self.rocking.turned(ROCK_RATE as i32);
        if self.spill_ticks == 0 {
            return;
        }
        self.spill_ticks -= 1;
        for (id, flake) in self.all.iter_mut().enumerate() {
            if flake.flight > 0 {
                flake.flight -= 1;
                if flake.speed == 0 {
                    continue;
                }
                let step = flake.heading.offset(flake.speed.into());
                flake.position = field.walls.slide(flake.position, step, FLAKE_RADIUS);
                self.tiles.place(id, flake.position);
                if flake.flight == 0 && field.holes.swallow(flake.position, field.map) {
                    flake.eaten = true;
                    self.tiles.remove(id);
                }
            }
        }
    }

    /// Step 7.
    pub(crate) fn against_players(&mut self, players: &mut [Player], field: &mut Field) {
        // The first bite goes round, so that a dead heat favours no seat.
        let first = field.ticks as usize % players.len().max(1);
        for index in (first..players.len()).chain(0..first) {
            let player = &mut players[index];
            if !(field.is_running() && player.is_on_foot() && player.flakes < player.most_flakes) {
                continue;
            }
            let bitten = (self.tiles.around(player.position, PLAYER_RADIUS + FLAKE_RADIUS))
                .find(|near| within_bite(near.dx, near.dz) && self.all[near.id].flight == 0);
            if let Some(near) = bitten {
                self.eat(near.id, player, field);
            }
        }
    }

    fn eat(&mut self, id: usize, player: &mut Player, field: &mut Field) {
        self.all[id].eaten = true;
        self.tiles.remove(id);
        player.flakes += 1;
        if id < self.total.into() {
            self.left -= 1;
            field.clock.gain(self.seconds_each);
            player.helps = (player.helps + 1).min(MOST_HELPS);
        }
        let position = self.all[id].position.at_height(FLAKE_RADIUS);
        field.events.report(EventKind::FlakeEaten, position, Some(player.index));
    }

    /// Has each of the maze's own flakes that is gone fall back into its place.
    pub(super) fn serve(&mut self, field: &mut Field) {
        let own = self.all[..self.total.into()].iter_mut().enumerate();
        for (id, flake) in own.filter(|(_, flake)| flake.eaten) {
            *flake = CornFlake::thrown(flake.position, flake.heading, 0, true);
            self.tiles.place(id, flake.position);
        }
        if self.left < self.total {
            (self.left, self.spill_ticks) = (self.total, SPILL_TICKS);
            field.events.announce(EventKind::FlakesServed);
        }
    }

    /// Has one more flake fall near `middle`. It takes a place in the pool that the maze has no use for, if it can.
    pub(super) fn shower(&mut self, middle: Point, field: &mut Field) {
        let Some(id) = (self.total.into()..FLAKE_CAPACITY).find(|&id| self.all[id].eaten) else {
            return;
        };
        let [slowest, fastest] = SHOWER_SPEEDS;
        let speed = slowest + field.random.below((fastest - slowest).into()) as u8;
        self.all[id] = CornFlake::thrown(middle, Angle(field.random.bits() as u16), speed, true);
        self.tiles.place(id, middle);
        self.spill_ticks = SPILL_TICKS;
        field.events.report(EventKind::FlakeShowered, middle.at_height(0), None);
    }

    /// Scatters what a hit costs `player`.
    pub(super) fn spill(&mut self, player: &mut Player, field: &mut Field) {
        self.scatter(self.spilled_by_a_hit, player, field);
    }

    /// Scatters `count` of the flakes that `player` holds, evenly all round.
    pub(super) fn scatter(&mut self, count: u8, player: &mut Player, field: &mut Field) {
        let Some(gap) = 0x10000_i32.checked_div(count.into()) else { return };
        let (held, mut heading) = (player.flakes, Angle(field.random.bits() as u16));
        let free =
            self.all.iter_mut().enumerate().skip(maze::MAX_FLAKES).filter(|(_, it)| it.eaten);
        for (id, flake) in free.take(held.min(count).into()) {
            heading = heading.turned(gap);
            *flake = CornFlake::thrown(player.position, heading, SPILL_SPEED, false);
            self.tiles.place(id, player.position);
            player.flakes -= 1;
        }
        if player.flakes < held {
            self.spill_ticks = SPILL_TICKS;
            player.report(EventKind::FlakesSpilled, field);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flake_is_eaten_only_inside_both_radii() {
        assert!(!within_bite(120, 160));
        assert!(within_bite(119, 160));
    }
}
