//! The solver's findings, as warnings.

use std::format;
use std::vec::Vec;

use super::{Draft, Remark, minutes_and_seconds};
use crate::{GoalRule, Kind, Maze, Modes, Snag, Thing};

impl Draft {
    /// Adds a warning for each [`Snag`], if the maze can be played. This is the slow part of reading a file.
    pub fn warn_of_snags(&mut self) {
        let Some(maze) = self.playable() else { return };
        let snags = maze.snags().into_iter().filter(|&snag| matters(snag, maze.settings.modes));
        let warnings: Vec<_> = snags.map(|snag| warn_of(snag, maze, self)).collect();
        self.warn(warnings);
    }
}

/// The solver plans for one player who wants every flake. Friends can do more, and rivals need less.
fn matters(snag: Snag, modes: Modes) -> bool {
    match snag {
        _ if modes.contains(Modes::SOLO) => true,
        Snag::FlakeNeedsFriend(_) | Snag::ClockTooShort(_) => false,
        Snag::OutOfReach(..) | Snag::DeadEnd(_) => modes.contains(Modes::VERSUS),
        Snag::FlakePastGoal(_) | Snag::GoalTooFar(..) => true,
    }
}

fn warn_of(snag: Snag, maze: &Maze, draft: &Draft) -> Remark {
    let too_short = |deed: &str, seconds: u32| {
        let has = minutes_and_seconds(maze.seconds());
        let needs = minutes_and_seconds(seconds.try_into().unwrap_or(u16::MAX));
        let cause = format!(
            "warning: the clock is {has}, and it takes about {needs} at top speed to {deed}"
        );
        draft.remark_on_setting("time", &cause)
    };
    let on = |place, thing, cause: &str| draft.remark_on((place, None, Kind::Thing(thing)), cause);
    let on_flake = |place, cause| on(place, Thing::Flake, cause);
    match snag {
        Snag::FlakeNeedsFriend(place) => on_flake(
            place,
            "warning: this flake cannot be reached from the first start, so a lone player cannot eat it",
        ),
        Snag::FlakePastGoal(place) => on_flake(
            place,
            "warning: this flake lies on or beyond an open goal, which ends the run first: move it, or write \"goal: flakes\"",
        ),
        Snag::OutOfReach(place, thing) => {
            let deed = match thing {
                Thing::Start => {
                    "get from this start to a goal: a door on the way stays shut, or shuts too soon"
                        .into()
                }
                Thing::GoldenFlake => "take this golden flake and go on to a goal".into(),
                Thing::Flake => {
                    "eat this flake and go on: a door stays shut, or shuts too soon or for good"
                        .into()
                }
                _ => {
                    format!("get to where this {} can be harmed from, and go on", thing.row().name)
                }
            };
            on(place, thing, &format!("warning: a lone player cannot {deed}"))
        }
        Snag::DeadEnd(place) => on(
            place,
            Thing::Start,
            "warning: a door can shut a player in here, or a spring strand one, where the maze cannot be finished: add a switch or a spring on this side",
        ),
        Snag::GoalTooFar(start, seconds) => {
            let line = on(start, Thing::Start, "").line;
            too_short(&format!("reach a goal from the start on line {line}"), seconds)
        }
        Snag::ClockTooShort(seconds) if maze.settings.goal == GoalRule::Guns => {
            too_short("eat every flake, destroy every gun and reach a goal", seconds)
        }
        Snag::ClockTooShort(seconds) => too_short("eat every flake and reach a goal", seconds),
    }
}
