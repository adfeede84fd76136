//! Kinds as a drawing writes them, all from their tables.

use std::format;
use std::string::String;
use std::sync::LazyLock;
use std::vec::Vec;

use crate::{Cell, Edge, Floor, Kind, Particular, Thing};

/// A kind as a row of cells has it.
pub fn mark_of(kind: Kind) -> String {
    let (row, particular) = kind.parts();
    particular.spell(row.mark).collect()
}

/// An edge as a row of posts has it.
pub fn across(edge: Edge) -> String {
    edge.particular().spell(edge.row().across).collect()
}

/// A cell's marks. The floor's is first, so that its arrow is never read as a thing's.
pub fn of_cell(cell: Cell) -> String {
    [Kind::Floor(cell.floor)]
        .into_iter()
        .chain(cell.things().map(Kind::Thing))
        .map(mark_of)
        .collect()
}

/// Each thing and floor with its mark, the longest first.
static IN_CELLS: LazyLock<Vec<(Kind, Vec<char>)>> = LazyLock::new(|| {
    let kinds = Thing::all().map(Kind::Thing).chain(Floor::all().map(Kind::Floor));
    let mut marks: Vec<(Kind, Vec<char>)> =
        kinds.map(|it| (it, mark_of(it).chars().collect())).collect();
    marks.retain(|(_, mark)| !mark.is_empty());
    marks.sort_by_key(|(_, mark)| core::cmp::Reverse(mark.len()));
    marks
});

/// The thing or floor whose mark begins `characters`, and that mark's length.
pub(super) fn at_start(characters: &[char]) -> Option<(Kind, usize)> {
    let begins = |mark: &[char]| {
        mark.len() <= characters.len()
            && mark.iter().zip(characters).all(|(own, found)| own.eq_ignore_ascii_case(found))
    };
    IN_CELLS.iter().find(|(_, mark)| begins(mark)).map(|(kind, mark)| (*kind, mark.len()))
}

/// Whether a character is part of any mark of a cell.
pub(super) fn is_in_a_cell(character: char) -> bool {
    IN_CELLS.iter().flat_map(|(_, mark)| mark).any(|own| own.eq_ignore_ascii_case(&character))
}

/// The edge that a row of cells writes so.
pub(super) fn upright(character: char) -> Option<Edge> {
    Edge::all().find(|&edge| edge.particular().spell(edge.row().mark).eq([character]))
}

/// The edge that three characters between posts stand for. A link's digit may be anywhere among them.
pub(super) fn between_posts(span: &[char]) -> Option<Edge> {
    let mut digits =
        span.iter().filter(|found| !"- ".contains(**found)).map(|&found| upright(found));
    let linked = digits
        .next()
        .flatten()
        .filter(|&first| first.link().is_some() && digits.all(|it| it == Some(first)));
    linked.or_else(|| {
        Edge::all().find(|edge| edge.particular().spell(edge.row().across).eq(span.iter().copied()))
    })
}

/// One example of each kind that is `wanted`, as `write` gives it, for a message.
pub(super) fn examples(write: impl Fn(Kind) -> Option<String>) -> String {
    let firsts = Kind::all().filter(|kind| kind.parts().1.byte() <= 1);
    let marks: Vec<_> = firsts.filter_map(write).filter(|mark| !mark.trim().is_empty()).collect();
    marks.join(", ")
}

/// What is missing after a character that only begins a mark.
pub(super) fn lack_after(character: char) -> Option<String> {
    let (kind, mark) =
        IN_CELLS.iter().find(|(_, mark)| mark[0].eq_ignore_ascii_case(&character))?;
    let (row, particular) = kind.parts();
    let lack = match particular {
        Particular::Facing(_) => "the way that it faces: ^, >, v or <",
        _ => "a digit from 1 to 9",
    };
    Some(format!("the mark of a {} is '{}' and then {lack}", row.name, mark[0]))
}
