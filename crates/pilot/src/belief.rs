//! The maze as the pilot takes it to be, which is what the solver is given.

use flakehouse::game::{World, guns};
use maze::solver::{Cells, Facts};
use maze::{Edge, Edges, Floor, Maze, Position, Side, Thing};

/// The cells that have been seen, as they are now. Each skill puts right what its toy has changed.
pub struct Belief {
    pub known: Cells,
    /// As they are now, but that every door with a link is shut: a fact says that it is open.
    pub edges: Edges,
    pub floors: Vec<(Position, Floor)>,
    /// Guns are where they now belong. Wrecks and flakes are left out.
    pub things: Vec<(Position, Thing)>,
    pub facts: Facts,
}

impl Belief {
    pub(crate) fn new(world: &World, known: Cells) -> Self {
        let (maze, mut edges) = (world.maze(), world.edges().clone());
        for (cell, side, _) in maze.linked_edges() {
            edges.set(cell, side, maze.edge(cell, side));
        }
        let mut guns = world.guns().iter();
        let as_it_is = |(cell, thing)| match guns::kind_of(thing).and_then(|_| guns.next()) {
            Some(gun) => (!gun.is_destroyed()).then(|| (world.map().grid_at(gun.home), thing)),
            None => (thing != Thing::Flake).then_some((cell, thing)),
        };
        let things = maze.things().filter_map(as_it_is).filter(|it| known.contains(it.0)).collect();
        let floors = maze.positions().map(|cell| (cell, maze.cell(cell).floor));
        let floors = floors.filter(|it| it.1 != Floor::Plain && known.contains(it.0)).collect();
        Self { known, edges, floors, things, facts: Facts::new() }
    }

    pub(crate) fn maze(&self, world: &World) -> Maze {
        let mut maze =
            Maze::new(self.edges.width(), self.edges.height()).expect("it is being played");
        maze.settings = world.maze().settings.clone();
        let edge = |(cell, side): (Position, Side)| (cell, side, self.edges.at(cell, side));
        for (cell, side, edge) in self.edges.places().map(edge).filter(|it| it.2 != Edge::Open) {
            maze.set_edge(cell, side, edge);
        }
        for &(cell, thing) in &self.things {
            maze.add_thing(cell, thing);
        }
        for &(cell, floor) in &self.floors {
            maze.set_floor(cell, floor);
        }
        maze
    }
}
