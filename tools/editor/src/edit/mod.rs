//! What the drawing tools and the settings' form do to a maze's text.
//!
//! An edit changes only the characters that it is about. So comments, notes, spacing and even marks
//! that the game does not know stay as they were typed.

mod heading;
mod links;
mod resize;
mod sheet;
mod symmetry;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use maze::{Kind, Particular};
use serde::Deserialize;

use self::resize::Margins;
use self::sheet::Sheet;
use self::symmetry::{Flip, Symmetry};
use crate::marks::{Mark, Placed, Spot, with_variant};
use crate::{Answer, Source};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// A thing takes the place of a cell's others, unless it `joins` them.
    Paint {
        marks: Vec<Placed>,
        joins: bool,
        symmetry: Symmetry,
    },
    /// Paints one mark. If it is there already it turns, or else goes.
    Click {
        mark: Placed,
        symmetry: Symmetry,
    },
    Erase {
        spots: Vec<Spot>,
        symmetry: Symmetry,
    },
    /// Puts a mark at one spot and its partner at another, with one digit.
    Link {
        mark: Placed,
        to: Spot,
        symmetry: Symmetry,
    },
    /// Empties those areas, and then lays the marks down.
    Replace {
        areas: Vec<Area>,
        marks: Vec<Placed>,
    },
    /// Mirrors or turns what is in an area, which keeps its north-west corner.
    Flip {
        area: Area,
        flip: Flip,
    },
    Resize(Margins),
    /// An empty value takes the setting's line away.
    Set {
        key: String,
        value: String,
    },
}

/// The cells and edges from one post to another.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Area {
    from: Spot,
    to: Spot,
}

impl Area {
    fn spots(self) -> impl Iterator<Item = Spot> {
        (self.from.y..=self.to.y)
            .flat_map(move |y| (self.from.x..=self.to.x).map(move |x| Spot { x, y }))
    }
}

/// The text after the edit.
pub fn apply(source: &Source, edit: &Edit) -> Answer<String> {
    let draft = source.draft();
    let sheet = || Sheet::new(&source.text, &draft);
    let kind = |mark: Mark| mark.kind().ok_or("there is no such mark");
    let drawn = |draw: &dyn Fn(&mut Sheet) -> Answer<()>| {
        let mut sheet = sheet()?;
        draw(&mut sheet).map(|()| sheet.text())
    };
    match *edit {
        Edit::Set { ref key, ref value } => heading::set(&source.text, &draft, key, value),
        Edit::Resize(margins) => resize::resize(&sheet()?, margins),
        Edit::Paint { ref marks, joins, symmetry } => drawn(&|sheet| {
            marks.iter().try_for_each(|it| paint(sheet, it.spot, kind(it.mark)?, joins, symmetry))
        }),
        Edit::Click { mark, symmetry } => {
            drawn(&|sheet| click(sheet, mark.spot, kind(mark.mark)?, symmetry))
        }
        Edit::Erase { ref spots, symmetry } => drawn(&|sheet| {
            for &spot in spots {
                images(sheet, spot, symmetry).into_iter().for_each(|(spot, _)| sheet.clear(spot));
            }
            Ok(())
        }),
        Edit::Link { mark, to, symmetry } => {
            drawn(&|sheet| links::link(sheet, (mark.spot, kind(mark.mark)?), to, symmetry))
        }
        Edit::Replace { ref areas, ref marks } => drawn(&|sheet| {
            let marks = marks.iter().map(|it| Ok((it.spot, kind(it.mark)?)));
            replace(sheet, areas, &marks.collect::<Answer<Vec<_>>>()?)
        }),
        Edit::Flip { area, flip } => drawn(&|sheet| flip_area(sheet, area, flip)),
    }
}

/// A spot and its images, each once, with what takes it there.
fn images(sheet: &Sheet, spot: Spot, symmetry: Symmetry) -> Vec<(Spot, Flip)> {
    let (mut seen, corner) = (BTreeSet::new(), sheet.corner());
    let images = symmetry.flips(corner).iter().map(|&flip| (flip.spot(spot, corner), flip));
    images.filter(|&(spot, _)| seen.insert(spot)).collect()
}

fn paint(sheet: &mut Sheet, spot: Spot, kind: Kind, joins: bool, symmetry: Symmetry) -> Answer<()> {
    let images = images(sheet, spot, symmetry);
    images.into_iter().try_for_each(|(spot, flip)| sheet.put(spot, flip.kind(kind), joins))
}

fn click(sheet: &mut Sheet, spot: Spot, kind: Kind, symmetry: Symmetry) -> Answer<()> {
    let faces = matches!(kind.parts().1, Particular::Facing(_));
    let is_alike = |it: &&Kind| **it == kind || faces && Mark::of(**it).row == Mark::of(kind).row;
    let Some(&there) = sheet.at(spot).iter().find(is_alike) else {
        return match sheet.is_rim(spot) && !sheet::suits_rim(kind) {
            true => Err(format!("the outer wall cannot have a {}", kind.parts().0.name)),
            false => paint(sheet, spot, kind, false, symmetry),
        };
    };
    let turned = with_variant(there, Mark::of(there).variant % 4 + 1).filter(|_| faces);
    for (spot, flip) in images(sheet, spot, symmetry) {
        sheet.take(spot, flip.kind(there));
        turned.map_or(Ok(()), |turned| sheet.put(spot, flip.kind(turned), true))?;
    }
    Ok(())
}

fn replace(sheet: &mut Sheet, areas: &[Area], marks: &[(Spot, Kind)]) -> Answer<()> {
    if marks.iter().any(|&(spot, _)| !sheet.contains(spot)) {
        return Err("that does not fit inside the maze".into());
    }
    for spot in areas.iter().flat_map(|area| area.spots()) {
        if !sheet.is_rim(spot) {
            sheet.clear(spot);
        }
    }
    marks.iter().try_for_each(|&(spot, kind)| sheet.put(spot, kind, true))
}

fn flip_area(sheet: &mut Sheet, area: Area, flip: Flip) -> Answer<()> {
    let Area { from, to } = area;
    let size = Spot { x: to.x - from.x, y: to.y - from.y };
    let placed = |Spot { x, y }| Spot { x: from.x + x, y: from.y + y };
    let image = |Spot { x, y }| placed(flip.spot(Spot { x: x - from.x, y: y - from.y }, size));
    let covered = Area { from, to: placed(flip.corner(size)) };
    if !sheet.contains(covered.to) {
        return Err("turned, that would not fit inside the maze".into());
    }
    // The outer wall stays outside.
    let moving = area.spots().filter(|&spot| !sheet.is_rim(spot) || sheet.is_rim(image(spot)));
    let marks = moving.flat_map(|spot| sheet.at(spot).iter().map(move |&kind| (spot, kind)));
    let marks: Vec<_> = marks.map(|(spot, kind)| (image(spot), flip.kind(kind))).collect();
    replace(sheet, &[area, covered], &marks)
}
