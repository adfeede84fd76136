//! What checking finds, in three steps from the quickest to the slowest to matter.

use std::collections::BTreeMap;

use flakehouse::game::Rule;
use maker::{Draft, Line, Overlays, Place};
use maze::text::{keys, minutes_and_seconds};
use maze::{Kind, Maze};
use serde::Serialize;
use serde_json::{Value, json};

use crate::Source;
use crate::marks::{Mark, Placed, Spot, marks_of};

/// The drawing and every fault, which need no solver.
#[derive(Serialize)]
pub struct Glance {
    drawing: Option<Drawing>,
    faults: Vec<Remark>,
    title: String,
    clock: String,
    values: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
struct Drawing {
    width: u8,
    height: u8,
    theme: &'static str,
    /// Each one's x, y, row and variant. There can be thousands, and names would be most of what the page reads.
    marks: Vec<(i32, i32, u8, u8)>,
}

/// All that `flakehouse check` says, and what else takes the solver.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    remarks: Vec<Remark>,
    summary: Option<String>,
    routes: Vec<Line>,
    distances: Vec<Option<u16>>,
    /// The word and the name of each rule of versus that it can be played under.
    rules: Vec<(&'static str, &'static str)>,
    holds_frame_rate: bool,
    can_convert: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Remark {
    line: usize,
    column: usize,
    cause: String,
    is_fault: bool,
    spot: Option<Spot>,
}

fn remarks(remarks: &[maker::Remark], is_fault: bool) -> impl Iterator<Item = Remark> {
    remarks.iter().map(move |remark| Remark {
        line: remark.line,
        column: remark.column,
        cause: remark.cause.clone(),
        is_fault,
        spot: remark.place.map(|(cell, side)| Spot::of(cell, side)),
    })
}

pub fn glance(source: &Source) -> Glance {
    let draft = source.draft();
    let maze = draft.maze.as_ref();
    Glance {
        drawing: maze.map(|maze| Drawing {
            width: maze.width(),
            height: maze.height(),
            theme: maze.settings.theme.word(),
            marks: marks_of(maze)
                .map(Placed::new)
                .map(|Placed { spot, mark }| (spot.x, spot.y, mark.row, mark.variant))
                .collect(),
        }),
        faults: remarks(&draft.faults, true).collect(),
        title: maze.map_or(source.name.as_str(), |maze| &maze.settings.name).into(),
        clock: maze.map(|maze| minutes_and_seconds(maze.seconds())).unwrap_or_default(),
        values: keys().map(|key| (key, given_value(&draft, key))).collect(),
    }
}

/// Empty for a setting that the text does not give.
fn given_value(draft: &Draft, key: &str) -> String {
    let is_given = draft.setting_lines.iter().any(|(given, _)| *given == key);
    let maze = draft.maze.as_ref().filter(|_| is_given);
    maze.map(|maze| maker::value_of(&maze.settings, key)).unwrap_or_default()
}

pub fn verdict(source: &Source) -> Verdict {
    let draft = maker::check_thoroughly(source.text.as_bytes(), &source.name);
    let (maze, playable) = (draft.maze.as_ref(), draft.playable());
    let arena = playable.filter(|maze| maze.census().starts > 1);
    let distances =
        |maze: &Maze| maker::start_distances(maze).into_iter().map(|start| start.1).collect();
    let rules = Rule::ALL.into_iter().filter(|rule| arena.is_some_and(|maze| rule.fits(maze)));
    let (summary, routes) = playable.map(maker::summary_and_routes).unzip();
    Verdict {
        remarks: remarks(&draft.faults, true).chain(remarks(&draft.warnings, false)).collect(),
        summary,
        routes: routes.or_else(|| maze.map(maker::routes)).unwrap_or_default(),
        distances: arena.map(distances).unwrap_or_default(),
        rules: rules.map(|rule| (rule.word(), rule.name())).collect(),
        holds_frame_rate: maze.and_then(maker::crowding).is_none(),
        can_convert: !draft.is_well_formed && maker::notation_of(source.text.as_bytes()).is_some(),
    }
}

pub fn overlays(source: &Source) -> Value {
    let Overlays { ranges, lanes, bounces, beams, throws, links, crowded } =
        source.draft().maze.as_ref().map(Overlays::of).unwrap_or_default();
    // There are thousands of corners, and the page takes in whole numbers far sooner than pairs of fractions.
    let hundredths = |outline: Line| -> Vec<i32> {
        let numbers = corners(&outline).into_iter().flat_map(<[f32; 2]>::from);
        numbers.map(|cells| (100.0 * cells).round() as i32).collect()
    };
    let ranges = ranges
        .into_iter()
        .map(|(thing, outline)| (Mark::of(Kind::Thing(thing)), hundredths(outline)));
    json!({
        "ranges": ranges.collect::<Vec<_>>(),
        "lanes": lanes,
        "bounces": bounces,
        "beams": beams,
        "throws": throws,
        "links": links,
        "crowded": crowded.into_iter().map(|cell| Spot::of(cell, None)).collect::<Vec<_>>(),
    })
}

/// An outline without the places that lie along a wall, so that the page has less to read and paint.
fn corners(outline: &[Place]) -> Line {
    /// In radians: a quarter of what an arc turns by.
    const LEAST_TURN: f32 = 0.004;
    let is_corner = |three: &&[Place]| {
        let [one, other] = [three[1], three[2]].map(|(x, y)| (x - three[0].0, y - three[0].1));
        let lengths = one.0.hypot(one.1) * other.0.hypot(other.1);
        (one.0 * other.1 - one.1 * other.0).abs() >= LEAST_TURN * lengths || three[1] == three[2]
    };
    let inner = outline.windows(3).filter(is_corner).map(|three| three[1]);
    outline.first().copied().into_iter().chain(inner).chain(outline.last().copied()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(outline: &[Place]) -> f32 {
        let sides = outline.iter().zip(outline.iter().cycle().skip(1));
        sides.map(|(from, to)| from.0 * to.1 - from.1 * to.0).sum::<f32>().abs() / 2.0
    }

    #[test]
    fn the_corners_of_a_range_hold_the_same_ground() {
        let text = include_bytes!("../page/tests/largest.txt");
        let ranges = Overlays::of(&maker::check(text, "").maze.unwrap()).ranges;
        let (mut before, mut after) = (0, 0);
        for (_, outline) in ranges {
            let kept = corners(&outline);
            assert!((area(&kept) / area(&outline) - 1.0).abs() < 0.005);
            (before, after) = (before + outline.len(), after + kept.len());
        }
        assert!(after < before * 3 / 4, "{after} of {before}");
    }
}
