//! What a rival has seen: the other players as they were a moment ago, and where flakes lay when it last looked.
//!
//! On a shared screen it sees the whole maze, and otherwise what its own camera would show. Like a person who has
//! played the maze before, it knows the walls and where the flakes begin.

use maze::{Position, Thing};

use super::THINKING_TICKS;
use super::situation::{Foe, Situation};
use crate::bot::grid_set::GridSet;
use crate::bot::reckon::{along_and_across, distance};
use crate::game::{Angle, GRID, MAX_PLAYERS, Objective, Point, Rect, World};

/// Enough for the slowest level.
const GLIMPSES: usize = 8;
/// A camera that follows a hero shows about this far each way from its target.
const VIEW: i32 = 900;
/// A flake is noticed when it has this many ticks of its flight left, less the rival's lateness.
const FLAKE_FLIGHT: u8 = 32;
/// A foe is worth a trip of this many units more for each flake that it holds, and this many less
/// while it blinks.
const WORTH_A_FLAKE: i32 = 90;
const SAFETY_PENALTY: i32 = 900;

#[derive(Clone, Copy)]
struct Figure {
    position: Point,
    velocity: Point,
    facing: Angle,
    flakes: u8,
    safety: u8,
    is_seen: bool,
    has_fired: bool,
}

#[derive(Clone, Copy)]
struct Glimpse {
    figures: [Figure; MAX_PLAYERS],
    objective: Objective,
}

#[derive(Clone)]
pub struct Eyes {
    glimpses: [Glimpse; GLIMPSES],
    latest: usize,
    /// The grids in which it believes there are flakes.
    pub flakes: GridSet,
    /// The next row whose flakes it calls to mind.
    recalled: u8,
}

fn view(seat: usize, world: &World) -> Rect {
    match world.has_one_camera() {
        true => world.map().bounds(),
        false => Rect::around(world.camera(seat).target().ground(), VIEW),
    }
}

impl Eyes {
    pub const SHUT: Self = {
        let figure = Figure {
            position: Point::ZERO,
            velocity: Point::ZERO,
            facing: Angle(0),
            flakes: 0,
            safety: 0,
            is_seen: false,
            has_fired: false,
        };
        let glimpse = Glimpse { figures: [figure; _], objective: Objective::Wait };
        Self { glimpses: [glimpse; _], latest: 0, flakes: GridSet::EMPTY, recalled: 0 }
    };

    /// Takes a glimpse, and gives `now` the foes of the one that it has just taken in.
    #[inline(never)]
    pub fn look(&mut self, now: &mut Situation) {
        let (world, view) = (now.world, view(now.seat, now.world));
        self.latest = (self.latest + 1) % GLIMPSES;
        let glimpse = &mut self.glimpses[self.latest];
        glimpse.objective = now.objective;
        for (figure, player) in glimpse.figures.iter_mut().zip(world.players()) {
            let is_foe =
                world.field().teams[usize::from(player.index)] != world.field().teams[now.seat];
            *figure = Figure {
                position: player.position,
                velocity: player.velocity,
                facing: player.facing,
                flakes: player.flakes,
                safety: player.safety,
                is_seen: is_foe
                    && player.is_playing()
                    && (player.has_gold || view.contains(player.position)),
                has_fired: player.pellet_reload > 0 || player.pellet_wait > 0,
            };
        }
        let age = usize::from(now.temper.late) / THINKING_TICKS as usize;
        let glimpse = &self.glimpses[(self.latest + GLIMPSES - age) % GLIMPSES];
        if let Objective::Seize(_) | Objective::Chase(_) | Objective::Guard(_) | Objective::Flee =
            now.objective
        {
            now.objective = glimpse.objective;
        }
        let mut best = i32::MAX;
        for (seat, figure) in (0..).zip(&glimpse.figures).filter(|it| it.1.is_seen) {
            let Figure { position, velocity, flakes, .. } = *figure;
            let (along, across) =
                along_and_across(now.hero.position - position, figure.facing.offset(64));
            let foe = Foe {
                seat,
                position,
                velocity,
                flakes,
                distance: distance(position, now.hero.position),
                is_safe: figure.safety > 2 * now.temper.late,
                is_attacking: figure.has_fired && along > 3 * across.abs(),
            };
            let cost = match now.objective == Objective::Chase(seat) {
                true => i32::MIN,
                false => {
                    foe.distance - WORTH_A_FLAKE * i32::from(flakes.min(8))
                        + SAFETY_PENALTY * i32::from(foe.is_safe)
                        - now.temper.envy * i32::from(now.mood.envied.contains(seat))
                }
            };
            now.foes.push(foe).ok();
            if cost < best {
                let last = now.foes.len() - 1;
                best = cost;
                now.foes.swap(0, last);
            }
        }
    }

    /// Calls to mind where one more row's flakes begin. Returns false once it has been through them all.
    pub fn recall_flakes(&mut self, world: &World) -> bool {
        if self.recalled == world.map().rows {
            return false;
        }
        let row = (0..world.map().columns).map(|column| Position::new(column, self.recalled));
        row.filter(|&grid| world.maze().cell(grid).has(Thing::Flake))
            .for_each(|it| self.flakes.insert(it));
        self.recalled += 1;
        true
    }

    /// Has it do so afresh, as when it is told that flakes have been served.
    pub fn expect_flakes(&mut self) {
        self.recalled = 0;
    }

    /// Brings [`Self::flakes`] up to date with the grids in view. Gives the nearest flake that is within a grid or so.
    #[inline(never)]
    pub fn look_for_flakes(&mut self, now: &Situation) -> Option<Point> {
        let Rect { west, north, east, south } = view(now.seat, now.world).grown(-GRID / 3);
        let [first, last] =
            [(west, north), (east, south)].map(|(x, z)| now.grid_at(Point::from_units(x, z)));
        let columns = (u32::MAX << first.column) & (u32::MAX >> (31 - last.column));
        for row in first.row..last.row + 1 {
            *self.flakes.row_mut(row.into()) &= !columns;
        }
        let ((west, north), (east, south)) =
            (now.centre_of(first).units(), now.centre_of(last).units());
        let mut nearest = (3 * GRID / 2, None);
        for flake in now.world.flakes_in(Rect { west, north, east, south }.grown(GRID / 2)) {
            if flake.flight + now.temper.late <= FLAKE_FLIGHT {
                let grid = now.grid_at(flake.position);
                self.flakes.insert(grid);
                // One in its own grid comes first, since a wall may be between it and any other.
                let gap = match grid.steps_to(now.grid) {
                    0 => distance(flake.position, now.hero.position) - GRID,
                    1 | 2 => distance(flake.position, now.hero.position),
                    _ => continue,
                };
                if gap < nearest.0 {
                    nearest = (gap, Some(flake.position));
                }
            }
        }
        nearest.1
    }
}
