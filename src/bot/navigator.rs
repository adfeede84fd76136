//! Getting somewhere in a maze whose edges change: by the open way, or first to what opens one.

use maze::{Link, Opening, Position, Side, Traits};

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
    /// The link that it must open first, and the floors that it is heading for to do so.
    detour: Option<(Link, GridSet)>,
    tries: [u8; Link::COUNT],
}

impl Navigator {
    pub const NEW: Self = Self {
        route: Route::EMPTY,
        wanted: GridSet::EMPTY,
        barred: GridSet::EMPTY,
        edge_changes: 0,
        detour: None,
        tries: [0; Link::COUNT],
    };

    pub fn aim_for(&mut self, wanted: GridSet, barred: GridSet) {
        (self.wanted, self.barred, self.detour, self.tries) =
            (wanted, barred, None, [0; Link::COUNT]);
        self.route.aim_for(wanted, barred);
    }

    /// Whether it is heading for a floor that opens the way, and not yet for what is wanted.
    pub fn is_on_a_detour(&self) -> bool {
        self.detour.is_some()
    }

    pub fn advice(&mut self, grid: Position, world: &World) -> Advice {
        // It keeps to a detour until that is done, since what opens meanwhile may shut as quickly.
        let done =
            self.detour.take_if(|(link, floors)| floors.contains(grid) && is_open(*link, world));
        if let Some((link, _)) = done {
            self.tries[link.index()] = self.tries[link.index()].saturating_add(1);
        }
        if done.is_some() || self.edge_changes != world.field().edge_changes {
            self.plan(self.detour.map_or(self.wanted, |(_, floors)| floors), world);
        }
        match self.route.advice(grid, FLOOD_BUDGET) {
            Advice::NoWay => self.make_a_detour(grid, world),
            advice => advice,
        }
    }

    fn plan(&mut self, wanted: GridSet, world: &World) {
        self.edge_changes = world.field().edge_changes;
        self.route.survey_again(world.edges(), world.maze(), &|_| false);
        self.route.aim_for(wanted, self.barred);
    }

    /// Finds the link in the way, then the one in the way of its floors, and so on to one that is in reach.
    #[cold]
    fn make_a_detour(&mut self, grid: Position, world: &World) -> Advice {
        let (mut wanted, mut chain) = (self.wanted, heapless::Vec::<Link, { Link::COUNT }>::new());
        loop {
            let is_worth_a_try =
                |link: Link| self.tries[link.index()] < MOST_TRIES && !chain.contains(&link);
            let Some(link) = first_shut_link(grid, (wanted, self.barred), &is_worth_a_try, world)
            else {
                // The last link's floors lie behind its own door, so only another way will do.
                let Some(link) = chain.pop() else { return Advice::NoWay };
                (self.tries[link.index()], wanted) = (MOST_TRIES, self.wanted);
                chain.clear();
                continue;
            };
            let floors =
                world.maze().linked_floors().filter(|it| it.1 == link && serves_one(it.0, world));
            wanted = floors.map(|(grid, _)| grid).collect();
            self.plan(wanted, world);
            if self.route.advice(grid, usize::MAX) != Advice::NoWay {
                self.detour = Some((link, wanted));
                return Advice::Wait;
            }
            chain.extend([link]);
        }
    }
}

fn is_open(link: Link, world: &World) -> bool {
    let mut own = world.maze().linked_edges().filter(|edge| edge.2 == link);
    own.all(|(grid, side, _)| !world.edges().at(grid, side).is(Traits::STOPS_WALKERS))
}

/// The first link that bars the way to the wanted grids, of a way by links that it `may_open`.
fn first_shut_link(
    mut grid: Position,
    (wanted, barred): (GridSet, GridSet),
    may_open: &dyn Fn(Link) -> bool,
    world: &World,
) -> Option<Link> {
    let (edges, mut route) = (world.edges(), Route::EMPTY);
    route.survey_again(edges, world.maze(), may_open);
    route.aim_for(wanted, barred);
    while let Advice::Leave(side) = route.advice(grid, usize::MAX) {
        if let Some((_, landing)) = world.maze().landing(grid) {
            grid = landing;
            continue;
        } else if let link @ Some(_) = edges.at(grid, side).link() {
            return link;
        }
        grid = edges.neighbour(grid, side)?;
    }
    None
}

/// Whether one who leaves a floor can be in time for what it opens: if that time does not grow with the
/// way, only for an edge of its own grid.
fn serves_one(grid: Position, world: &World) -> bool {
    let floor = world.maze().cell(grid).floor;
    !matches!(floor.row().opens, Opening::For { ticks_a_move: 0, .. })
        || Side::ALL.into_iter().any(|side| world.maze().edge(grid, side).link() == floor.link())
}
