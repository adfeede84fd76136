//! Getting somewhere in a maze whose edges change: by the open way, or first to what opens one.
//!
//! Each call does a bounded share of the work, and answers [`Advice::Wait`] until it knows.

use maze::{Edge, Glasses, Link, Opening, Position, Side, Sides};

use super::grid_set::GridSet;
use super::route::{Advice, Route};
use crate::game::{Player, World};

/// A link is given up after this many trips to its floors, on one errand.
const MOST_TRIES: u8 = 8;
/// The grids that one call follows a way for, in search of a door.
const PROBE_STEPS: usize = 16;

#[derive(Clone)]
pub struct Navigator {
    route: Route,
    wanted: GridSet,
    barred: GridSet,
    /// The count of changed edges that the route knows of. None until it has learned the walls.
    edge_changes: Option<u32>,
    /// Whether an edge has changed since it last began to go over the walls, and whether it is doing so.
    is_stale: bool,
    is_surveying: bool,
    /// The link that it must open first, and the floors that it is heading for to do so.
    detour: Option<(Link, GridSet)>,
    /// While it has yet to find a link whose floors are in reach, those that it has met: a bit for each.
    chain: u16,
    search: Search,
    tries: [u8; Link::COUNT],
}

/// How the search for the door that bars the way is going.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Search {
    NotNeeded,
    /// The route takes doors for open, and has been followed to this grid.
    At(Position),
    Failed,
}

impl Navigator {
    pub const NEW: Self = Self {
        route: Route::EMPTY,
        wanted: GridSet::EMPTY,
        barred: GridSet::EMPTY,
        edge_changes: None,
        is_stale: false,
        is_surveying: false,
        detour: None,
        chain: 0,
        search: Search::NotNeeded,
        tries: [0; Link::COUNT],
    };

    /// Learns a row of the walls, and returns false once it is fit to advise.
    pub fn is_learning(&mut self, world: &World) -> bool {
        if self.edge_changes.is_none() && !self.route.survey_row(world.edges(), world.maze()) {
            self.edge_changes = Some(0);
        }
        self.edge_changes.is_none()
    }

    pub const fn has_learned(&self) -> bool {
        self.edge_changes.is_some()
    }

    pub fn aim_for(&mut self, wanted: &GridSet, barred: &GridSet, world: &World) {
        self.wanted.clone_from(wanted);
        self.barred.clone_from(barred);
        (self.detour, self.chain, self.tries) = (None, 0, [0; Link::COUNT]);
        self.plan(Search::NotNeeded, world);
    }

    /// The same, but it keeps what it has worked out if nothing is new, and sees a detour through.
    pub fn keep_aiming_for(&mut self, wanted: &GridSet, barred: &GridSet, world: &World) {
        let rows = world.map().rows;
        let is_busy = self.detour.is_some() || matches!(self.search, Search::At(_));
        if !(is_busy || self.wanted.matches(wanted, rows) && self.barred.matches(barred, rows)) {
            self.aim_for(wanted, barred, world);
        }
    }

    /// Whether it is heading for a floor that opens the way, and not yet for what is wanted.
    pub fn is_on_a_detour(&self) -> bool {
        self.detour.is_some()
    }

    /// Every side that is as good to leave by as the one advised.
    pub fn ways(&self, grid: Position) -> Sides {
        self.route.ways(grid)
    }

    /// What to do in `grid`, after flooding at most `budget` rows.
    pub fn advice(&mut self, grid: Position, budget: usize, world: &World) -> Advice {
        if let Search::At(at) = self.search {
            self.look_for_a_door(at, budget, world);
            return Advice::Wait;
        }
        // It keeps to a detour until that is done, since what opens meanwhile may shut as quickly.
        let done =
            self.detour.take_if(|(link, floors)| floors.contains(grid) && is_open(*link, world));
        if let Some((link, _)) = &done {
            self.tries[link.index()] = self.tries[link.index()].saturating_add(1);
        }
        if self.follow_the_edges(world) || done.is_some() {
            self.plan(Search::NotNeeded, world);
        }
        let advice = self.route.advice(grid, budget, glasses(world));
        match advice {
            Advice::NoWay
                if self.search != Search::Failed && !world.toys().doors.doors.is_empty() =>
            {
                // A detour that once had a way is thought out afresh.
                self.detour.take_if(|_| self.chain == 0);
                self.plan(Search::At(grid), world);
                return Advice::Wait;
            }
            Advice::NoWay if self.is_surveying => return Advice::Wait,
            Advice::Leave(_) | Advice::Arrived => self.chain = 0,
            Advice::NoWay | Advice::Wait => {}
        }
        advice
    }

    /// Whether it has learned of a change. A door is known at once, and any other edge when its row is next gone over.
    fn follow_the_edges(&mut self, world: &World) -> bool {
        let changes = Some(world.field().edge_changes);
        let is_news = core::mem::replace(&mut self.edge_changes, changes) != changes;
        self.is_stale |= is_news;
        if self.is_stale && !self.is_surveying {
            (self.is_stale, self.is_surveying) = (false, true);
            self.route.doubt_the_walls();
        } else if self.is_surveying && !self.route.survey_row(world.edges(), world.maze()) {
            self.is_surveying = false;
            return true;
        }
        is_news
    }

    /// Begins the flood afresh. For a search, it goes through the doors that are worth a try.
    fn plan(&mut self, search: Search, world: &World) {
        self.search = search;
        for door in &world.toys().doors.doors {
            let link = door.link.index();
            let is_worth_a_try = self.tries[link] < MOST_TRIES && self.chain >> link & 1 == 0;
            let is_open = world.edges().at(door.grid, door.side) == Edge::Open
                || is_worth_a_try && matches!(search, Search::At(_));
            self.route.set_open(door.grid, door.side, is_open);
        }
        let wanted = self.detour.as_ref().map_or(&self.wanted, |(_, floors)| floors);
        self.route.aim_for(wanted, &self.barred, glasses(world));
    }

    /// Follows the way to the first shut door, whose floors become the detour. If another door bars the way to
    /// those, the next search finds that one, and so on.
    #[cold]
    fn look_for_a_door(&mut self, mut at: Position, budget: usize, world: &World) {
        // Every grid on the way was reached before the first, so only that floods.
        for _ in 0..PROBE_STEPS {
            let side = match self.route.advice(at, budget, glasses(world)) {
                Advice::Leave(side) => side,
                Advice::Wait => break,
                Advice::Arrived | Advice::NoWay => return self.abandon_search(world),
            };
            let landing = world.maze().landing(at).map(|(_, landing)| landing);
            if let (None, Some(link)) = (landing, world.edges().at(at, side).link()) {
                let switches = world.toys().doors.switches.iter().filter(|it| it.link == link);
                let floors = switches.map(|it| it.grid).filter(|&it| serves_one(it, world));
                self.detour = Some((link, floors.collect()));
                self.chain |= 1 << link.index();
                return self.plan(Search::NotNeeded, world);
            }
            at = landing.or(world.edges().neighbour(at, side)).unwrap_or(at);
            at = glasses(world).beyond(at).unwrap_or(at);
        }
        self.search = Search::At(at);
    }

    fn abandon_search(&mut self, world: &World) {
        // The last link's floors lie behind its own door, so only another way will do.
        let link = self.detour.take().map(|(link, _)| link);
        link.into_iter().for_each(|link| self.tries[link.index()] = MOST_TRIES);
        self.chain = 0;
        self.plan(if link.is_some() { Search::NotNeeded } else { Search::Failed }, world);
    }
}

/// Whether the way on from a grid is by its middle: it has a spring, or a looking glass that the player has walked up to.
pub fn is_ferry(grid: Position, player: &Player, world: &World) -> bool {
    world.maze().landing(grid).is_some()
        || glasses(world).beyond(grid).is_some()
            && world.toys().glasses.arrivals[usize::from(player.index)] != Some(grid)
}

fn glasses(world: &World) -> &Glasses {
    &world.field().mirrors.slants.glasses
}

fn is_open(link: Link, world: &World) -> bool {
    let mut own = world.toys().doors.doors.iter().filter(|door| door.link == link);
    own.all(|door| world.edges().at(door.grid, door.side) == Edge::Open)
}

/// Whether one who leaves a floor can be in time for what it opens: if that time does not grow with the
/// way, only for an edge of its own grid.
fn serves_one(grid: Position, world: &World) -> bool {
    let floor = world.maze().cell(grid).floor;
    !matches!(floor.row().opens, Opening::For { ticks_a_move: 0, .. })
        || Side::ALL.into_iter().any(|side| world.maze().edge(grid, side).link() == floor.link())
}
