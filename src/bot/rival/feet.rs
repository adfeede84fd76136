//! A rival's running: along its route, across open corners, and never into a hole.

use maze::{Floor, Position, Side, Traits};

use super::situation::Situation;
use crate::bot::grid_set::GridSet;
use crate::bot::navigator::{Navigator, is_ferry};
use crate::bot::reckon::{along_and_across, distance};
use crate::bot::route::Advice;
use crate::game::{Angle, GRID, Point, heading_of};

/// Rows of the maze that it floods each time it thinks.
const FLOOD_BUDGET: usize = 80;
/// It stands still when it is this near to where it is going.
const CLOSE_ENOUGH: i32 = 90;
/// It looks this far ahead for bad ground: a little more than it takes to stop.
const FOOTING: i32 = 240;

/// What its route has for it to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// To run there, which may be through a hedge.
    Toward(Point),
    Arrived,
    Wait,
    NoWay,
}

/// The next step to the wanted grids, and in them to `spot`. Of two ways that are as short it takes the one more
/// nearly towards the spot, or else along `leaning`.
#[inline(never)]
pub fn next_step(
    navigator: &mut Navigator,
    spot: Option<Point>,
    leaning: Angle,
    now: &Situation,
) -> Step {
    let (world, grid, map) = (now.world, now.grid, now.world.map());
    let advice = navigator.advice(grid, FLOOD_BUDGET, world);
    let spot = spot.filter(|_| !navigator.is_on_a_detour());
    let place = match advice {
        Advice::Wait => return Step::Wait,
        Advice::NoWay => return Step::NoWay,
        Advice::Leave(_) if is_ferry(grid, now.hero, world) => {
            return Step::Toward(map.centre_of(grid));
        }
        Advice::Arrived => {
            spot.filter(|&it| map.grid_at(it) == grid).unwrap_or(map.centre_of(grid))
        }
        Advice::Leave(first) => {
            let (ways, mut sides) = (navigator.ways(grid), [first; 2]);
            // From the grid's middle, or it would dither between two ways round a wall.
            let pull = spot.map_or(Point::ZERO, |spot| spot - map.centre_of(grid))
                + leaning.offset(GRID / 2);
            let worth = |side: Side| along_and_across(pull, heading_of(side).offset(1)).0;
            for side in
                Side::ALL.into_iter().filter(|&side| side != first && ways.contains(side.into()))
            {
                sides =
                    if worth(side) > worth(sides[0]) { [side, sides[0]] } else { [sides[0], side] };
            }
            let beyond = |side| world.edges().neighbour(grid, side).unwrap_or(grid);
            let next = across_the_corner(sides, navigator, now).unwrap_or(beyond(sides[0]));
            let is_there =
                |spot: &Point| map.grid_at(*spot) == next && is_open(grid, sides[0], now);
            spot.filter(is_there).unwrap_or(map.centre_of(next))
        }
    };
    if distance(place, now.hero.position) < CLOSE_ENOUGH {
        Step::Arrived
    } else {
        Step::Toward(place)
    }
}

fn is_open(grid: Position, side: Side, now: &Situation) -> bool {
    !now.world.edges().at(grid, side).is(Traits::STOPS_WALKERS)
}

/// The grid on the diagonal, if both ways round to it are on the route and are bare.
fn across_the_corner(
    [one, other]: [Side; 2],
    navigator: &Navigator,
    now: &Situation,
) -> Option<Position> {
    let step = |grid, side: Side| {
        let is_way = navigator.ways(grid).contains(side.into()) && is_open(grid, side, now);
        now.world.edges().neighbour(grid, side).filter(|_| is_way && !throws(grid, now))
    };
    let round = |first, second| step(step(now.grid, first)?, second);
    (one != other).then(|| round(other, one).and(round(one, other)))?
}

/// Whether a grid would take it somewhere else.
fn throws(grid: Position, now: &Situation) -> bool {
    matches!(now.world.maze().cell(grid).floor, Floor::Spring(_))
        || now.world.field().mirrors.slants.glasses.beyond(grid).is_some()
}

/// The way nearest to `run` that does not lead onto `barred` ground. One who stands on such ground may cross more.
#[inline(never)]
pub fn keep_footing(run: Angle, barred: &GridSet, now: &Situation) -> Option<Angle> {
    let (holes, is_in_flight) = (&now.world.field().holes, barred.contains(now.grid));
    let eighth = Angle(0).turn_to(now.mood.aside) / 2;
    [0, 1, -1, 2, -2].into_iter().map(|eighths| run.turned(eighths * eighth)).find(|way| {
        let ahead = now.world.map().grid_at(now.hero.position + way.offset(FOOTING));
        ahead == now.grid || !holes.contains(ahead) && (is_in_flight || !barred.contains(ahead))
    })
}
