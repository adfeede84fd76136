//! Whether a moment of play has anything in it: a threat, a toy, a flake or a choice of way.

use flakehouse::game::aim::PELLET_RANGE;
use flakehouse::game::troopers::CHASE_RANGE;
use flakehouse::game::{Point, Rect, World};
use maze::{Edge, Floor, Position, Side, Thing, Traits};
use pilot::is_junction;

/// Marks that are only there to be looked at, or to be passed.
const SCENERY: [&str; 4] = ["start", "goal", "landmark", "checkpoint"];

/// For the first player.
pub fn is_empty(world: &World) -> bool {
    let place = world.players()[0].position;
    let (cell, edges) = (world.map().grid_at(place), world.edges());
    let open =
        Side::ALL.into_iter().filter(|&side| !edges.at(cell, side).is(Traits::STOPS_WALKERS));
    let mut at_hand = open.filter_map(|side| edges.neighbour(cell, side)).chain([cell]);
    !(is_junction(edges, cell)
        || is_threatened(world, place)
        || at_hand.any(|it| has_a_toy(world, it)))
}

fn is_threatened(world: &World, place: Point) -> bool {
    let is_in_line = |other| world.walls().in_line_of_fire(place, other);
    let mut guns = world
        .guns()
        .iter()
        .filter(|gun| !gun.is_destroyed() && !matches!(gun.kind.thing, Thing::Lamp(_)));
    guns.any(|gun| {
        (gun.position - place).length() < PELLET_RANGE.max(gun.range.into())
            && (gun.kind.flies() || is_in_line(gun.position))
    }) || world.troopers_in(Rect::around(place, CHASE_RANGE)).any(|it| is_in_line(it.position))
        || world.shots_in(Rect::around(place, CHASE_RANGE)).any(|shot| shot.owner().is_none())
}

/// Or a flake. Enemies count only while they are a threat.
fn has_a_toy(world: &World, cell: Position) -> bool {
    let maze = world.maze();
    let is_toy = |thing: Thing| {
        !thing.is(Traits::GUN)
            && !matches!(thing, Thing::Troopers(_))
            && !SCENERY.contains(&thing.row().name)
    };
    let floor = maze.cell(cell).floor;
    let is_plain = |side| matches!(maze.edge(cell, side), Edge::Open | Edge::Wall | Edge::Mirror);
    maze.cell(cell).things().any(is_toy)
        || floor != Floor::Plain && !SCENERY.contains(&floor.row().name)
        || !Side::ALL.into_iter().all(is_plain)
}
