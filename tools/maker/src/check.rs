//! Every fault and warning of a file.

use maze::text::minutes_and_seconds;
use maze::{GoalRule, Kind, Maze, Position, Thing};

use crate::import::{Recognised, recognise};
use crate::{Draft, FileKind, Remark, crowding, fairness};

const IMPORT: &str = "`flakehouse import` converts it";

/// All that can be said without the solver, which is every fault, in the order of the file. `default_name` serves if
/// the maze gives none.
pub fn check(bytes: &[u8], default_name: &str) -> Draft {
    let mut draft = Draft::read(bytes, default_name);
    if !draft.is_well_formed {
        name_what_it_is(bytes, &mut draft);
    }
    draft.faults.sort_by_key(|fault| (fault.line, fault.column));
    let warnings = draft.maze.as_ref().map(|maze| slips(maze, &draft));
    draft.warn(warnings.into_iter().flatten());
    draft
}

/// The same with the solver's warnings: all that `flakehouse check` prints.
pub fn check_thoroughly(bytes: &[u8], default_name: &str) -> Draft {
    let mut draft = check(bytes, default_name);
    draft.warn_of_snags();
    let unfair = draft.playable().and_then(fairness::unfair_start);
    draft.warn(unfair.map(|(start, cause)| on_thing(&draft, start, Thing::Start, &cause)));
    draft
}

/// The parser's faults would mislead about a file of another kind, or a maze in another notation.
fn name_what_it_is(bytes: &[u8], draft: &mut Draft) {
    let cause = match FileKind::of(bytes, "") {
        FileKind::Maze | FileKind::Unknown => match recognise(bytes) {
            Some(Recognised { notation, is_like_ours: false, .. }) => {
                format!("this is {notation}, which is another notation: {IMPORT}")
            }
            Some(Recognised { notation, is_another: true, .. }) => {
                draft.faults[0].cause += &format!(". If this is {notation}, {IMPORT}");
                return;
            }
            Some(Recognised { has_entrances: true, .. }) => {
                let mut faults = draft.faults.iter_mut();
                if let Some(gap) = faults.find(|it| it.cause.starts_with("a gap")) {
                    gap.cause += &format!(". Gaps for entrances are another notation: {IMPORT}");
                }
                return;
            }
            _ => return,
        },
        kind @ FileKind::Picture => {
            format!("it is {kind}, not a maze file. If it shows a maze, {IMPORT}")
        }
        kind => format!("it is {kind}, not a maze file"),
    };
    *draft = Draft::refused(&cause);
}

fn on_thing(draft: &Draft, cell: Position, thing: Thing, cause: &str) -> Remark {
    draft.remark_on((cell, None, Kind::Thing(thing)), &format!("warning: {cause}"))
}

/// What can be played, but is unlikely to be meant.
fn slips(maze: &Maze, draft: &Draft) -> Vec<Remark> {
    let on_setting = |key, cause: &str| draft.remark_on_setting(key, &format!("warning: {cause}"));
    let (settings, mut slips) = (&maze.settings, Vec::new());

    let earned = maze.census().flakes * usize::from(settings.flake_seconds);
    if let Some(par) =
        settings.par.filter(|&par| usize::from(par) > usize::from(maze.seconds()) + earned)
    {
        let [par, clock] = [par, maze.seconds()].map(minutes_and_seconds);
        let cause = format!("par is {par}, beyond the clock of {clock}, so every clear beats it");
        slips.push(on_setting("par", &cause));
    }
    let is_open = !maze.starts_shut();
    if is_open && settings.goal != GoalRule::Open {
        let what =
            if settings.goal == GoalRule::Guns { "gun that can be destroyed" } else { "flake" };
        let cause = format!("the maze has no {what}, so the goal is open from the start");
        slips.push(on_setting("goal", &cause));
    }
    let is_start = |&cell: &Position| maze.cell(cell).has(Thing::Start);
    for cell in maze.places_of(Thing::Goal).filter(is_start).filter(|_| is_open) {
        let cause = "this goal is on a start, so the run ends as it begins";
        slips.push(on_thing(draft, cell, Thing::Goal, cause));
    }
    for (cell, thing) in maze.things() {
        if let Thing::Sign(digit) = thing
            && settings.signs[usize::from(digit) - 1].is_empty()
        {
            let cause = format!(
                "this sign is blank: write \"sign {digit}: \" and its words above the drawing"
            );
            slips.push(on_thing(draft, cell, thing, &cause));
        }
    }
    for (digit, words) in (1..).zip(&settings.signs) {
        if !words.is_empty() && maze.places_of(Thing::Sign(digit)).next().is_none() {
            let cause = format!("warning: no sign shows these words: write @{digit} in a cell");
            slips.push(draft.remark_on_setting(&format!("sign {digit}"), &cause));
        }
    }
    slips.extend(
        crowding(maze).map(|it| on_thing(draft, it.culprit.0, it.culprit.1, &it.to_string())),
    );
    slips
}
