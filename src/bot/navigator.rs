//! Getting somewhere in a maze whose edges change: by the open way, or first to what opens one.

use maze::{Link, Position, Traits};

use super::route::{Advice, GridSet, Route};
use crate::game::World;

/// Rows of the maze that a bot floods each time it thinks.
const FLOOD_BUDGET: usize = 256;
/// A link is given up after this many trips to its floors, on one errand.
const MOST_TRIES: u8 = 8;

#[derive(Clone)]
pub struct Navigator {
    pub route: Route,
    wanted: GridSet,
    barred: GridSet,
    /// The count of changed edges that the route knows of.
    edge_changes: u32,
    /// The links whose floors it is heading for, each to open the way to the one before: a bit for each.
    detours: u16,
    tries: [u8; Link::COUNT],
}

impl Navigator {
    pub const NEW: Self = Self {
        route: Route::EMPTY,
        wanted: GridSet::EMPTY,
        barred: GridSet::EMPTY,
        edge_changes: 0,
        detours: 0,
        tries: [0; Link::COUNT],
    };

    pub fn aim_for(&mut self, wanted: GridSet, barred: GridSet) {
        (self.wanted, self.barred, self.detours, self.tries) =
            (wanted, barred, 0, [0; Link::COUNT]);
        self.route.aim_for(wanted, barred);
    }

    /// Whether it is heading for a floor that opens the way, and not yet for what is wanted.
    pub fn is_on_a_detour(&self) -> bool {
        self.detours != 0
    }

    pub fn advice(&mut self, grid: Position, world: &World) -> Advice {
        if self.edge_changes != world.field().edge_changes {
            if let Some(link) =
                world.maze().cell(grid).floor.link().filter(|_| self.is_on_a_detour())
            {
                self.tries[link.index()] = self.tries[link.index()].saturating_add(1);
            }
            (self.edge_changes, self.detours) = (world.field().edge_changes, 0);
            self.route.survey_again(world.edges(), &|_| false);
            self.route.aim_for(self.wanted, self.barred);
        }
        match self.route.advice(grid, FLOOD_BUDGET) {
            Advice::NoWay => self.make_a_detour(grid, world),
            advice => advice,
        }
    }

    #[cold]
    fn make_a_detour(&mut self, grid: Position, world: &World) -> Advice {
        let mut wanted = self.wanted;
        self.detours = 0;
        while let Some(link) = self.first_shut_link(grid, wanted, world) {
            let floors = world.maze().linked_floors().filter(|floor| floor.1 == link);
            wanted = floors.map(|(grid, _)| grid).collect();
            self.detours |= 1 << link.index();
            self.route.survey_again(world.edges(), &|_| false);
            self.route.aim_for(wanted, self.barred);
            if self.route.advice(grid, usize::MAX) != Advice::NoWay {
                return Advice::Wait;
            }
            // Its floors may lie behind its own door, and then only another way will do.
            if self.first_shut_link(grid, wanted, world).is_none() {
                (self.tries[link.index()], self.detours, wanted) = (MOST_TRIES, 0, self.wanted);
            }
        }
        Advice::NoWay
    }

    /// The first link that bars the way to `wanted`, by way of links that are still worth a try.
    fn first_shut_link(&self, mut grid: Position, wanted: GridSet, world: &World) -> Option<Link> {
        let is_worth_a_try = |link: Link| {
            self.tries[link.index()] < MOST_TRIES && self.detours >> link.index() & 1 == 0
        };
        let (edges, mut route) = (world.edges(), Route::EMPTY);
        route.survey_again(edges, &is_worth_a_try);
        route.aim_for(wanted, self.barred);
        while let Advice::Leave(side) = route.advice(grid, usize::MAX) {
            if edges.at(grid, side).is(Traits::STOPS_WALKERS) {
                return edges.at(grid, side).link();
            }
            grid = edges.neighbour(grid, side)?;
        }
        None
    }
}
