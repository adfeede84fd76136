//! Scenarios that show the toys, and mazes that are full of them.

use flakehouse::game::random::Random;
use flakehouse::game::{Mode, Rect, Setup, World};
use maze::{Edge, Floor, Maze, Position, Side, Thing, Traits};

use crate::{Scenario, maze_named};

/// Belts, doors and a shielded turret. It shows a door half way down.
pub static PLAYROOM: Scenario = Scenario {
    name: "playroom",
    setup: Setup::SOLO,
    maze: || maze_named("playroom"),
    pilot: |_, bots| bots,
    shows: |world| world.toys().doors.doors.iter().any(|door| door.sunk == 5),
    lingers: 150,
};

/// Four players there, when the first of them has met the shielded turret.
pub static PLAYROOM_PARTY: Scenario = Scenario {
    name: "playroom-party",
    setup: Setup::new(Mode::Coop, 4),
    shows: has_met_a_shield,
    lingers: 120,
    ..PLAYROOM
};

fn has_met_a_shield(world: &World) -> bool {
    let mut near = world.guns_in(Rect::around(world.players()[0].position, 780));
    near.any(|gun| gun.kind.thing.is(Traits::WEAK_BEHIND))
}

/// A small maze, crammed at random with whatever the three tables hold and leaves it playable. So a new toy
/// is in it without a change here.
pub fn toy_box(seed: u32) -> Maze {
    fn any<T>(mut all: impl Iterator<Item = T> + Clone, random: &mut Random) -> Option<T> {
        all.nth(random.below(all.clone().count().max(1) as u32) as usize)
    }
    let (mut maze, random) = (maze::generate(7, 7, seed, 6), &mut Random::new(seed));
    for _ in 0..150 {
        let mut changed = maze.clone();
        let [paved, walled, guarded] = [(); 3].map(|()| {
            let [column, row] = [maze.width(), maze.height()].map(|size| random.below(size.into()));
            Position::new(column as u8, row as u8)
        });
        // Linked floors far outnumber the others, so the two take turns.
        let is_linked = random.below(2) == 0;
        let floors = Floor::all().filter(|floor| floor.link().is_some() == is_linked);
        let floor = any(floors, random).unwrap_or(Floor::Plain);
        changed.set_floor(paved, floor);
        if let Some(edge) = any(Edge::all().filter(|edge| edge.link() == floor.link()), random) {
            changed.set_edge(walled, Side::ALL[random.below(4) as usize], edge);
        }
        let things = Thing::all().filter(|thing| thing.is(Traits::STOPS_WALKERS));
        if let Some(thing) = any(things, random).filter(|_| random.below(8) == 0) {
            changed.add_thing(guarded, thing);
        }
        if changed.validate().is_ok() {
            maze = changed;
        }
    }
    maze
}
