//! What stands in a carved maze: start and goal, flakes, guns, troopers and mirrors.

use super::carve::Rooms;
use super::dice::Dice;
use crate::cell_set::CellSet;
use crate::model::MAX_CELLS;
use crate::{
    Distances, Edge, GoalRule, MAX_FLAKES, MAX_GUNS, MAX_TROOPERS, Maze, Position, Side, Theme,
    Thing,
};

/// No enemy stands fewer steps than this from the start, walls or no walls: a player may look around in peace.
const SAFE_STEPS: u16 = 4;
/// Guns stand at least this many steps apart, so that they can be fought one at a time.
const STEPS_BETWEEN_GUNS: u16 = 3;

/// Furnishes the maze, and returns a number of moves in which it can be cleared.
pub(super) fn furnish(
    maze: &mut Maze,
    start: Position,
    rooms: &Rooms,
    dice: &mut Dice,
    difficulty: u32,
) -> u32 {
    let from_start = Distances::new(maze, [start]);
    // Far to walk and far to see: a goal just over the wall from the start wastes the rest of the maze.
    let remoteness = |&cell: &Position| from_start.moves(cell).unwrap_or(0) + start.steps_to(cell);
    let goal = maze.positions().max_by_key(remoteness).unwrap_or_default();
    maze.add_thing(start, Thing::Start);
    maze.add_thing(goal, Thing::Goal);

    let mut in_room = CellSet::default();
    rooms.iter().flat_map(|room| room.cells()).for_each(|cell| in_room.insert(cell));
    let mut order: heapless::Vec<Position, MAX_CELLS> = maze.positions().collect();
    dice.shuffle(&mut order);
    let from_route = Distances::new(maze, from_start.route(maze, goal));
    let mut site = Site { maze, dice, difficulty, start, goal, in_room, from_route, order };

    site.place_guns();
    site.place_flakes();
    site.place_troopers();
    site.place_mirrors(rooms);
    let detours =
        if site.maze.settings.goal == GoalRule::Flakes { site.moves_to_flakes() } else { 0 };
    u32::from(from_start.moves(goal).unwrap_or(0)) + 2 * detours
}

struct Site<'a> {
    maze: &'a mut Maze,
    dice: &'a mut Dice,
    difficulty: u32,
    start: Position,
    goal: Position,
    in_room: CellSet,
    /// Moves from the shortest way between start and goal.
    from_route: Distances,
    /// Every cell, shuffled.
    order: heapless::Vec<Position, MAX_CELLS>,
}

impl Site<'_> {
    fn cells(&self) -> u32 {
        self.order.len() as u32
    }

    fn off_route(&self, cell: Position) -> u16 {
        self.from_route.moves(cell).unwrap_or(0)
    }

    fn is_dead_end(&self, cell: Position) -> bool {
        self.maze.edges().walls_round(cell) == 3
    }

    fn is_far_from_start(&self, cell: Position) -> bool {
        self.start.steps_to(cell) >= SAFE_STEPS
    }

    /// Marks up to `wanted` bare cells that suit, and says how many more are wanted.
    fn scatter(
        &mut self,
        thing: Thing,
        mut wanted: u32,
        mut suits: impl FnMut(&Self, Position) -> bool,
    ) -> u32 {
        for index in 0..self.order.len() {
            if wanted == 0 {
                break;
            }
            let cell = self.order[index];
            if self.maze.cell(cell).is_bare() && suits(self, cell) {
                self.maze.add_thing(cell, thing);
                wanted -= 1;
            }
        }
        wanted
    }

    /// Turrets are solid, so they stand beside the way, in alcoves and rooms, and never block a corridor.
    fn place_guns(&mut self) {
        const CELLS_FOR_A_GUN_EACH_LEVEL: u32 = 150;
        let level = self.difficulty.saturating_sub(1);
        let most = MAX_GUNS as u32 * level / 9;
        let total = (level * self.cells()).div_ceil(CELLS_FOR_A_GUN_EACH_LEVEL).min(most);
        let great = u32::from(self.difficulty >= 9 && total >= 4);
        let fortresses = if self.difficulty >= 4 { total / 3 } else { 0 };

        let mut guns = heapless::Vec::<Position, MAX_GUNS>::new();
        let mut post = |site: &mut Self, thing, wanted, suits: fn(&Self, Position) -> bool| {
            site.scatter(thing, wanted, |site, cell| {
                suits(site, cell)
                    && site.is_far_from_start(cell)
                    && guns.iter().all(|gun| gun.steps_to(cell) >= STEPS_BETWEEN_GUNS)
                    && guns.push(cell).is_ok()
            })
        };
        post(self, Thing::GreatFortress, great, |site, cell| {
            site.goal.steps_to(cell) <= 2 && site.start.steps_to(cell) >= 2 * SAFE_STEPS
        });
        let turrets = post(self, Thing::Turret, total - great - fortresses, |site, cell| {
            site.off_route(cell) == 1 && (site.is_dead_end(cell) || site.in_room.contains(cell))
        });
        post(self, Thing::Turret, turrets, |site, cell| {
            site.off_route(cell) > 1 && (site.is_dead_end(cell) || site.in_room.contains(cell))
        });
        // A fortress drifts and sees over walls, so it needs more distance than a turret.
        post(self, Thing::Fortress, fortresses, |site, cell| {
            site.off_route(cell) <= 2 && site.start.steps_to(cell) >= SAFE_STEPS + 2
        });
    }

    /// Flakes make up for wrong turns; a few on the way itself reassure.
    fn place_flakes(&mut self) {
        const CELLS_FOR_A_FLAKE: u32 = 12;
        let total = self.cells().div_ceil(CELLS_FOR_A_FLAKE).min(MAX_FLAKES as u32);
        let on_route = total / 4;
        let unplaced = self.scatter(Thing::Flake, total - on_route, Self::is_dead_end);
        let unplaced =
            self.scatter(Thing::Flake, unplaced + on_route, |site, cell| site.off_route(cell) == 0);
        self.scatter(Thing::Flake, unplaced, |_, _| true);
    }

    /// Crowds fill rooms, where a shell scatters them best; pickets stand in the corridors.
    fn place_troopers(&mut self) {
        const CELLS_FOR_A_TROOPER_EACH_LEVEL: u32 = 26;
        const PICKET: u32 = 2;
        let most = MAX_TROOPERS as u32 * self.difficulty / 10;
        let total = (self.difficulty * self.cells() / CELLS_FOR_A_TROOPER_EACH_LEVEL).min(most);
        let crowd = 3 + self.difficulty / 4;
        let crowds = total * 3 / 4 / crowd;
        let unplaced = self.scatter(Thing::Troopers(crowd as u8), crowds, |site, cell| {
            site.in_room.contains(cell) && site.is_far_from_start(cell)
        });
        // Rooms too small for their crowds must not turn the corridors into one long queue.
        let pickets = (total - crowds * crowd) / PICKET + unplaced.min(self.difficulty / 3);
        self.scatter(Thing::Troopers(PICKET as u8), pickets, |site, cell| {
            site.off_route(cell) <= 3 && site.is_far_from_start(cell)
        });
    }

    /// Mirrors line some rooms, stand by turrets to invite bank shots, and greet the player along the way.
    fn place_mirrors(&mut self, rooms: &Rooms) {
        let rarity = if self.maze.settings.theme == Theme::Palace { 1 } else { 3 };
        for room in rooms {
            if self.dice.one_in(rarity) {
                let side = self.dice.pick(&Side::ALL);
                for cell in room.cells() {
                    self.silver(cell, side);
                    self.silver(cell, side.opposite());
                }
            }
        }
        for cell in self.maze.positions() {
            let by_turret = self.maze.cell(cell).has(Thing::Turret);
            if by_turret || (self.off_route(cell) == 0 && self.dice.one_in(2 * rarity)) {
                let side = self.dice.pick(&Side::ALL);
                self.silver(cell, side);
            }
        }
    }

    /// Makes a mirror of the wall on that side, if there is one.
    fn silver(&mut self, cell: Position, side: Side) {
        if self.maze.edge(cell, side) == Edge::Wall {
            self.maze.set_edge(cell, side, Edge::Mirror);
        }
    }

    /// The length of all the side paths from the way to the flakes, with shared stretches counted once.
    fn moves_to_flakes(&self) -> u32 {
        let mut walked = CellSet::default();
        let mut moves = 0;
        for cell in self
            .maze
            .places_of(Thing::Flake)
            .flat_map(|flake| self.from_route.route(self.maze, flake))
        {
            moves += u32::from(self.off_route(cell) > 0 && !walked.contains(cell));
            walked.insert(cell);
        }
        moves
    }
}
