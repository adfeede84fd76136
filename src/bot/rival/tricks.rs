//! What a rival does with the toys on purpose: it banks shots, turns mirrors onto its foes, and baits chargers.

use maze::{Position, Ray, SCENT_CELLS, Side};

use super::situation::Situation;
use crate::bot::bank;
use crate::bot::reckon::distance;
use crate::game::chargers::Mood;
use crate::game::{Objective, Point, World};

/// It looks at this many mirrors and glasses each time, and the rest in their turn.
const PANES_TRIED: usize = 4;
/// It goes this far to turn a mirror: under Ricochet, and otherwise.
const MIRROR_TRIP: [i32; 2] = [800, 450];
/// It goes this many steps to be smelled by a charger, for a foe who is so far down the lane.
const BAIT_TRIP: u16 = 2;
const LANE_FORESEEN: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trick {
    /// To fire at that place, from which the pellet will come round to a foe.
    Bank(Point),
    /// To turn the mirror that is there.
    Turn(Point),
    /// To stand in that grid until a charger marks its lane.
    Bait(Position),
}

/// Shows `visit` the first grids of a charge.
#[inline(never)]
pub fn each_in_lane(from: Ray, grids: usize, world: &World, visit: &mut dyn FnMut(Position)) {
    let bars = |grid, side, traits| world.edges().at(grid, side).is(traits);
    world
        .maze()
        .charge(from, &world.field().mirrors.slants, &bars)
        .take(grids)
        .for_each(|it| visit(it.cell));
}

/// A way to get at its first foe with a mirror. `turn` counts its tries.
#[inline(never)]
pub fn with_mirrors(turn: usize, now: &Situation) -> Option<Trick> {
    let (field, from, foe) = (now.world.field(), now.hero.position, now.foes.first()?);
    let (mirrors, target) = (&field.mirrors, now.place_of(foe));
    let glasses = mirrors.slants.glasses.pairs();
    let (count, mut trick) = (mirrors.all.len() + 2 * glasses.len(), None);
    for nth in (0..PANES_TRIED.min(count)).map(|nth| (turn * PANES_TRIED + nth) % count) {
        let grid = match nth.checked_sub(mirrors.all.len()) {
            Some(end) => glasses[end / 2].1[end % 2],
            None => mirrors.all[nth].grid,
        };
        if let Some(place) = bank::by_a_pane(from, grid, target, field) {
            return Some(Trick::Bank(place));
        }
        let (middle, trip) =
            (now.centre_of(grid), MIRROR_TRIP[usize::from(now.objective != Objective::Outlast)]);
        if now.mood.is_cunning
            && nth < mirrors.all.len()
            && distance(from, middle) < trip
            && bank::would_meet_if_turned(from, grid, target, field)
        {
            trick = Some(Trick::Turn(middle));
        }
    }
    let mut sides = (0..4).map(|nth| Side::ALL[(turn + nth) % 4]);
    sides.find_map(|side| bank::by_a_wall(from, side, target, field)).map(Trick::Bank).or(trick)
}

/// A grid from which to draw a charger down the lane that its first foe is in. It looks at one charger each time.
#[inline(never)]
pub fn with_chargers(turn: usize, now: &Situation) -> Option<Trick> {
    let (world, target) = (now.world, now.grid_at(now.foes.first()?.position));
    let charger = world.chargers().get(turn.checked_rem(world.chargers().len())?)?;
    if charger.mood != Mood::Waiting
        || charger.post.cell.steps_to(now.grid) > BAIT_TRIP + SCENT_CELLS as u16
    {
        return None;
    }
    let bars = |grid, side, traits| world.edges().at(grid, side).is(traits);
    Side::ALL.into_iter().filter(|&side| side != charger.post.heading.opposite()).find_map(
        |heading| {
            let (ray, mut meets) = (Ray { heading, ..charger.post }, false);
            let scent = world.maze().scent(ray, &bars).take(SCENT_CELLS);
            let stand = scent
                .min_by_key(|it| it.steps_to(now.grid))
                .filter(|it| it.steps_to(now.grid) <= BAIT_TRIP)?;
            each_in_lane(ray, LANE_FORESEEN, world, &mut |grid| meets |= grid == target);
            meets.then_some(Trick::Bait(stand))
        },
    )
}
