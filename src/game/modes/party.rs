//! What Bowl, Ricochet and Golden flake have in common.

use maze::{Framing, GoalRule, Maze, Thing};

use super::classic::CLASSIC;
use super::rules::Rules;
use super::standings::Standing;
use crate::game::framing::fits_one_view;
use crate::game::rule::Rule;
use crate::game::units::Point;
use crate::game::zones::Map;

/// The clock on one screen, and in a larger maze.
const SECONDS: [u16; 2] = [80, 120];

/// The most points when the clock runs out win, and between equals whoever scored last.
pub(super) const PARTY: Rules = Rules {
    // Slow enough for each pellet to be seen, and swatted.
    pellet_pace: 26,
    spilled_by_a_hit: 0,
    standing: |player| Standing { score: player.points, tie_break: player.scored_at, lasted: 0 },
    ..CLASSIC
};

/// Overrides those of a maze's settings that these rules decide.
pub(crate) fn adapt(maze: &mut Maze, rule: Rule) {
    let is_small = fits_one_view(Map { columns: maze.width(), rows: maze.height() });
    let settings = &mut maze.settings;
    (settings.spoon, settings.flake_seconds) = (true, 0);
    (settings.time, settings.goal) = (Some(SECONDS[usize::from(!is_small)]), GoalRule::Open);
    settings.hint = rule.line().try_into().unwrap_or_default();
    if is_small {
        settings.camera = Framing::Fixed;
    }
}

/// Where the prize is: the maze's centre if goals surround it, or else the goal nearest to that.
pub(super) fn middle_of(maze: &Maze, map: Map) -> Point {
    let about = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, z)| Point::from_units(x, z));
    if about.into_iter().all(|place| maze.cell(map.grid_at(place)).has(Thing::Goal)) {
        return Point::ZERO;
    }
    let goals = maze.places_of(Thing::Goal).map(|grid| map.centre_of(grid));
    goals.min_by_key(|goal| goal.length_squared()).unwrap_or_default()
}
