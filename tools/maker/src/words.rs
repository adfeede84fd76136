//! Wording that the command and the editor share.

use maze::text::{minutes_and_seconds, write};
use maze::{MAX_SIZE, MIN_SIZE, Maze, Position, Thing};

/// The comment with which a new file begins.
pub const KEY: &str = "\
# --- and | are walls; === and ! are mirrors. A cell holds up to three of: S start, G goal,
# F corn flake, T turret, A flying fortress, B great fortress, a digit for that many troopers.
# theme: pantry, garden, foundry or palace.  aim: aimed or lanes.  goal: open, flakes or guns.
";

/// A file with no inner wall, a start in the south-west and a goal in the north-east. Its size is held to what a
/// maze can be.
pub fn blank(width: u8, height: u8) -> String {
    let [width, height] = [width, height].map(|size| size.clamp(MIN_SIZE, MAX_SIZE));
    let mut maze = Maze::new(width, height).expect("the size is in range");
    maze.add_thing(Position::new(0, height - 1), Thing::Start);
    maze.add_thing(Position::new(width - 1, 0), Thing::Goal);
    KEY.to_owned() + &write(&maze)
}

/// A number and its noun: `1 flake`, `2 flakes`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = if noun.ends_with('s') { "es" } else { "s" };
    format!("{number} {noun}{}", if number == 1 { "" } else { ending })
}

/// Of a maze that can be played: `16x16, 107 moves, 3 flakes, 1 gun, 0 troopers, clock 2:37`.
pub fn summary(maze: &Maze) -> String {
    summary_with(maze, maze.moves_to_goal())
}

pub(crate) fn summary_with(maze: &Maze, moves: usize) -> String {
    let census = maze.census();
    format!(
        "{}x{}, {}, {}, {}, {}, clock {}",
        maze.width(),
        maze.height(),
        count(moves, "move"),
        count(census.flakes, "flake"),
        count(census.guns, "gun"),
        count(census.troopers, "trooper"),
        minutes_and_seconds(maze.seconds()),
    )
}
