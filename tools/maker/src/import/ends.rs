//! Understanding a sketch's marks, and choosing its start and its goal.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maze::text::{harmless, mark_of};
use maze::{Kind, Maze, Position, Thing};

use super::sketch::Sketch;
use crate::count;

/// What others write for a start and for a goal, the likeliest first. Each counts only where it stands once.
const STARTS: [&str; 9] = ["START", "IN", "A", "@", "P", "M", "O", "2", "🟩"];
const GOALS: [&str; 14] =
    ["GOAL", "END", "EXIT", "FINISH", "OUT", "E", "F", "B", "X", "T", "$", "3", "9", "🟥"];
/// The marks that are kept in any notation. Others may be a drawn solution, or distances.
const SHARED: [Thing; 4] = [Thing::Start, Thing::Goal, Thing::Flake, Thing::Turret];

/// The maze, and a note of each choice.
pub(super) fn finish(mut sketch: Sketch) -> (Maze, Vec<String>) {
    take_other_name(&mut sketch, Thing::Start, &STARTS);
    take_other_name(&mut sketch, Thing::Goal, &GOALS);
    place_marks(&mut sketch);
    let entrances = entrances(&sketch);
    for (thing, other) in [(Thing::Start, Thing::Goal), (Thing::Goal, Thing::Start)] {
        if sketch.maze.places_of(thing).next().is_none() {
            let other = sketch.maze.places_of(other).next();
            choose(&mut sketch, thing, other, &entrances);
        }
    }
    if !entrances.is_empty() {
        let gaps = count(entrances.len(), "gap");
        sketch.notes.push(format!("closed {gaps} in the outer wall"));
    }
    (sketch.maze, sketch.notes)
}

fn take_other_name(sketch: &mut Sketch, thing: Thing, names: &[&str]) {
    let own = mark_of(Kind::Thing(thing));
    let written = |name: &str| {
        let marks = sketch.marks.iter().enumerate();
        marks.filter(|(_, it)| it.1.eq_ignore_ascii_case(name)).map(|it| it.0).collect::<Vec<_>>()
    };
    let has_own = |mark: &String| sketch.is_ours && mark.to_uppercase().contains(&own);
    if !written(&own).is_empty() || sketch.marks.iter().any(|(_, mark)| has_own(mark)) {
        return;
    }
    let is_free = |name: &&&str| !sketch.is_ours || kinds_in(name).is_none();
    if let Some(found) =
        names.iter().filter(is_free).map(|name| written(name)).find(|it| it.len() == 1)
    {
        let mark = std::mem::replace(&mut sketch.marks[found[0]].1, own);
        sketch.notes.push(format!("'{mark}' is taken for the {}", thing.row().name));
    }
}

/// The things and floors that a cell's marks are in our notation, if all of them are ours.
fn kinds_in(marks: &str) -> Option<Vec<Kind>> {
    let (mut rest, mut kinds) = (marks.to_ascii_uppercase(), Vec::new());
    loop {
        rest = rest.trim_start_matches([' ', '0']).into();
        if rest.is_empty() {
            return Some(kinds);
        }
        let in_cells = Kind::all().filter(|kind| !matches!(kind, Kind::Edge(_)));
        let spelled = in_cells.map(|kind| (kind, mark_of(kind).to_ascii_uppercase()));
        let begins = spelled.filter(|(_, mark)| !mark.is_empty() && rest.starts_with(mark));
        let (kind, mark) = begins.max_by_key(|(_, mark)| mark.len())?;
        rest.drain(..mark.len());
        kinds.push(kind);
    }
}

fn place_marks(sketch: &mut Sketch) {
    let (mut left_out, mut meanings) = (BTreeMap::<&str, usize>::new(), BTreeMap::new());
    for (cell, mark) in &sketch.marks {
        let is_kept = |kind: &Kind| sketch.is_ours || SHARED.map(Kind::Thing).contains(kind);
        let kinds = meanings
            .entry(mark)
            .or_insert_with(|| kinds_in(mark).filter(|it| it.iter().all(is_kept)));
        let mut place = |&kind: &Kind| match kind {
            // A doubled character is one mark in a drawing that is twice as wide.
            Kind::Thing(thing) if !sketch.is_ours && sketch.maze.cell(*cell).has(thing) => true,
            Kind::Thing(thing) => sketch.maze.add_thing(*cell, thing),
            Kind::Floor(floor) => sketch.maze.set_floor(*cell, floor),
            Kind::Edge(_) => false,
        };
        if !kinds.as_ref().is_some_and(|kinds| kinds.iter().all(&mut place)) {
            *left_out.entry(mark).or_default() += 1;
        }
    }
    const MOST_NAMED: usize = 8;
    let named = left_out.iter().take(MOST_NAMED).map(|(mark, times)| {
        format!(
            "'{}' ({})",
            harmless(&mark.chars().take(8).collect::<String>()),
            count(*times, "time")
        )
    });
    let more = left_out.len().checked_sub(MOST_NAMED + 1).map(|more| format!("{} more", more + 1));
    let list: Vec<_> = named.chain(more).collect();
    if !list.is_empty() {
        sketch.notes.push(format!("left out the marks {}", list.join(", ")));
    }
}

/// The cell within each gap, in reading order. A gap that is several cells wide counts once.
fn entrances(sketch: &Sketch) -> Vec<Position> {
    let is_first = |&&(cell, side): &&(Position, maze::Side)| {
        let mut before = sketch
            .maze
            .exits(cell)
            .filter(|next| (next.row, next.column) < (cell.row, cell.column));
        !before.any(|next| sketch.gaps.contains(&(next, side)))
    };
    sketch.gaps.iter().filter(is_first).map(|gap| gap.0).collect()
}

/// Puts in the start or the goal. `other` is where the other of the two is, if it is anywhere yet.
fn choose(sketch: &mut Sketch, thing: Thing, other: Option<Position>, entrances: &[Position]) {
    let (width, height) = (sketch.maze.width(), sketch.maze.height());
    let is_free = |cell: &Position| Some(*cell) != other && !sketch.solid.contains(cell);
    let away = |cell: &Position| Reverse(other.map_or(0, |other| cell.steps_to(other)));
    let nearest =
        |to: Position| sketch.maze.positions().filter(is_free).min_by_key(|it| it.steps_to(to));
    let (cells, place): (Vec<_>, _) =
        match entrances.iter().copied().filter(is_free).min_by_key(away) {
            Some(cell) => (
                vec![cell],
                format!("the entrance in column {}, row {}", cell.column + 1, cell.row + 1),
            ),
            None if thing == Thing::Start => {
                let corner = nearest(Position::new(0, height - 1));
                (corner.into_iter().collect(), "the south-west corner, as in a contest".into())
            }
            None => {
                let is_middle = |index: u8, size: u8| ((size - 1) / 2..=size / 2).contains(&index);
                let is_central =
                    |it: &Position| is_middle(it.column, width) && is_middle(it.row, height);
                let mut centre: Vec<_> =
                    sketch.maze.positions().filter(is_central).filter(is_free).collect();
                centre.extend(
                    nearest(Position::new(width / 2, height / 2)).filter(|_| centre.is_empty()),
                );
                (centre, "the centre, as in a contest".into())
            }
        };
    for cell in cells {
        sketch.maze.add_thing(cell, thing);
    }
    sketch.notes.push(format!("no {} is marked, so it is {place}", thing.row().name));
}
