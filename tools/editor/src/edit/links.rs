//! Joining a switch to a door, or a thing to its twin, by giving them one digit.

use maze::{Edge, Floor, Kind, Link, Opening, Particular};

use super::images;
use super::sheet::Sheet;
use super::symmetry::Symmetry;
use crate::Answer;
use crate::marks::{Mark, Spot, with_variant};

fn has_link(kind: Kind) -> bool {
    matches!(kind.parts().1, Particular::Link(_))
}

/// Floors and edges share their digits. Each kind of thing has its own.
fn shares_digits(kind: Kind, other: Kind) -> bool {
    has_link(other)
        && match (kind, other) {
            (Kind::Thing(kind), Kind::Thing(other)) => kind.code() == other.code(),
            (Kind::Thing(_), _) | (_, Kind::Thing(_)) => false,
            _ => true,
        }
}

/// What is put at the other end, if nothing that would serve is there.
fn usual_partner(kind: Kind) -> Option<Kind> {
    match kind {
        Kind::Thing(_) => Some(kind),
        Kind::Floor(_) => Edge::all().find(|edge| edge.link().is_some()).map(Kind::Edge),
        Kind::Edge(_) => Floor::all()
            .find(|floor| floor.link().is_some() && floor.row().opens == Opening::ForGood)
            .map(Kind::Floor),
    }
}

/// Each image of the pair gets a digit of its own.
pub fn link(
    sheet: &mut Sheet,
    (from, kind): (Spot, Kind),
    to: Spot,
    symmetry: Symmetry,
) -> Answer<()> {
    let partner = usual_partner(kind).filter(|_| has_link(kind)).ok_or("this mark has no link")?;
    if sheet.is_rim(from) || sheet.is_rim(to) {
        return Err("the outer wall cannot have a door".into());
    }
    for (from, flip) in images(sheet, from, symmetry) {
        let to = flip.spot(to, sheet.corner());
        let linked = |spot| sheet.at(spot).iter().copied().find(|&it| shares_digits(kind, it));
        let (here, there) = (linked(from), linked(to));
        let is_free = |&digit: &u8| {
            !sheet.kinds().any(|it| shares_digits(kind, it) && Mark::of(it).variant == digit)
        };
        // A switch keeps its digit, and so the doors that it has already.
        let kept = if from.is_edge() { there.or(here) } else { here.or(there) };
        let digit = (kept.map(|it| Mark::of(it).variant))
            .or_else(|| (1..=Link::COUNT as u8).find(is_free))
            .ok_or("all nine digits are in use: drag from a mark that has one")?;
        for (spot, kind) in [(from, kind), (to, there.unwrap_or(partner))] {
            sheet.put(spot, with_variant(kind, digit).unwrap_or(kind), false)?;
        }
    }
    Ok(())
}
