//! Making a maze from a seed. Integers only, so the console and the host make the same one.
//!
//! Friends share mazes by their seeds: any change to what a seed gives breaks those codes.

mod carve;
mod dice;
mod furnish;

use dice::Dice;

use crate::{Aim, GoalRule, MAX_SIZE, MIN_SIZE, Maze, Name, Position, Theme, Thing};

/// The hardest that [`generate`] goes. At 0 there are no enemies; troopers come at 1, turrets at 2,
/// flying fortresses at 4 and a great fortress at 9.
pub const MAX_DIFFICULTY: u8 = 10;

/// Above this many cells, finding every flake is a chore, so the goal never waits for them.
const MOST_CELLS_TO_SEARCH: u32 = 144;

/// A playable maze with a name, a theme, a clock and a par. Size and difficulty are brought within
/// their limits. It takes three floods of the maze and about 16 KiB of stack.
pub fn generate(width: u8, height: u8, seed: u32, difficulty: u8) -> Maze {
    let [width, height] = [width, height].map(|size| size.clamp(MIN_SIZE, MAX_SIZE));
    let difficulty = u32::from(difficulty.min(MAX_DIFFICULTY));
    let mut dice = Dice::new(seed);
    let mut maze = Maze::new(width, height).expect("the size was clamped");
    let cells = u32::from(width) * u32::from(height);

    maze.settings.theme = dice.pick(&Theme::ALL);
    maze.settings.name = name(&mut dice, maze.settings.theme);
    if dice.one_in(3) && difficulty >= 3 {
        maze.settings.aim = Aim::Lanes;
    }
    if dice.one_in(4) && difficulty >= 2 && cells <= MOST_CELLS_TO_SEARCH {
        maze.settings.goal = GoalRule::Flakes;
        maze.settings.hint = "Eat every flake to open the goal.".chars().collect();
    }

    let start = Position::new(dice.pick(&[0, width - 1]), height - 1);
    let rooms = carve::carve(&mut maze, start, &mut dice);
    let moves = furnish::furnish(&mut maze, start, &rooms, &mut dice, difficulty);
    set_clocks(&mut maze, moves, difficulty);
    maze
}

/// The clock allows for running the way, for wrong turns and for fights; par, for one who knows the way.
fn set_clocks(maze: &mut Maze, moves: u32, difficulty: u32) {
    // In hundredths of a second. A move takes 28 at top speed.
    const GRACE: u32 = 1500;
    const EACH_MOVE: u32 = 60;
    const EACH_MOVE_AT_PAR: u32 = 38;
    const EACH_CELL_SEARCHED: u32 = 40;
    const LESS_SEARCH_EACH_LEVEL: u32 = 2;
    const EACH_GUN: u32 = 400;
    const EACH_GUN_AT_PAR: u32 = 150;
    const EACH_TROOPER: u32 = 15;

    let census = maze.census();
    let guns = (census.guns + 3 * maze.places_of(Thing::GreatFortress).count()) as u32;
    let crowds = census.troopers as u32 * EACH_TROOPER;
    let cells = u32::from(maze.width()) * u32::from(maze.height());
    let search = cells * (EACH_CELL_SEARCHED - difficulty * LESS_SEARCH_EACH_LEVEL);
    let clock = GRACE + moves * EACH_MOVE + search + guns * EACH_GUN + crowds;
    let par = GRACE / 5 + moves * EACH_MOVE_AT_PAR + guns * EACH_GUN_AT_PAR + crowds / 2;
    // The music hurries for the last 20 s, so no clock is under 30.
    maze.settings.time = Some(clock.div_ceil(100).next_multiple_of(5).max(30) as u16);
    maze.settings.par = Some(par.div_ceil(100) as u16);
}

fn name(dice: &mut Dice, theme: Theme) -> Name {
    let (kinds, places) = match theme {
        Theme::Pantry => (
            ["Crunchy", "Frosted", "Toasted", "Soggy", "Malted", "Honeyed", "Midnight", "Spilt"],
            [
                "Larder",
                "Shelves",
                "Cupboard",
                "Scullery",
                "Aisles",
                "Breakfast",
                "Crumbs",
                "Cartons",
            ],
        ),
        Theme::Garden => (
            ["Tangled", "Mossy", "Twilight", "Thorny", "Drowsy", "Clipped", "Wild", "Dewy"],
            ["Hedges", "Arbour", "Orchard", "Thicket", "Borders", "Ramble", "Grove", "Lawns"],
        ),
        Theme::Foundry => (
            ["Molten", "Rusty", "Riveted", "Smoking", "Clanking", "Scorched", "Iron", "Sooty"],
            ["Forge", "Ovens", "Rollers", "Gantry", "Boilers", "Mill", "Furnace", "Works"],
        ),
        Theme::Palace => (
            ["Gilded", "Silver", "Crystal", "Echoing", "Polished", "Marble", "Velvet", "Dazzling"],
            ["Gallery", "Ballroom", "Salon", "Halls", "Court", "Parlour", "Arcade", "Chambers"],
        ),
    };
    [dice.pick(&kinds), " ", dice.pick(&places)].into_iter().flat_map(str::chars).collect()
}
