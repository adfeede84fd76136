//! Adding rows and columns at a maze's sides, and taking them away.

use maze::{Flaw, MAX_SIZE, MIN_SIZE};
use serde::Deserialize;

use super::sheet::{Sheet, span};
use crate::Answer;
use crate::marks::Spot;

/// The cells that each side gains.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Margins {
    pub west: i8,
    pub north: i8,
    pub east: i8,
    pub south: i8,
}

/// One direction of the drawing, in half cells.
struct Axis {
    old_end: i32,
    new_end: i32,
    shift: i32,
}

impl Axis {
    fn new(old_end: i32, before: i8, after: i8) -> Self {
        let shift = 2 * i32::from(before);
        Self { old_end, new_end: old_end + shift + 2 * i32::from(after), shift }
    }

    fn is_rim(&self, new: i32) -> bool {
        new == 0 || new == self.new_end
    }

    /// Where that was before, or none if it is new. The outer wall moves out or in as it is.
    fn source(&self, new: i32) -> Option<i32> {
        match self.is_rim(new) {
            true => Some(new.signum() * self.old_end),
            false => Some(new - self.shift).filter(|old| (1..self.old_end).contains(old)),
        }
    }

    /// The old one that it is written with, so that comments between rows keep their places.
    fn anchor(&self, new: i32) -> i32 {
        self.source(new).unwrap_or((new - self.shift).clamp(0, self.old_end))
    }
}

pub fn resize(sheet: &Sheet, margins: Margins) -> Answer<String> {
    let across = Axis::new(sheet.corner().x, margins.west, margins.east);
    let down = Axis::new(sheet.corner().y, margins.north, margins.south);
    let [width, height] = [&across, &down].map(|axis| axis.new_end.max(0) as usize / 2);
    if ![width, height].iter().all(|size| (MIN_SIZE.into()..=MAX_SIZE.into()).contains(size)) {
        return Err(Flaw::Size { width, height }.to_string());
    }
    let characters = |x, y| match (across.source(x), down.source(y), x % 2, y % 2) {
        (Some(x), Some(y), ..) => sheet.characters(Spot { x, y }),
        (.., 0, 0) => sheet.characters(Spot { x: 0, y: 0 }),
        _ if across.is_rim(x) => "|".into(),
        _ if down.is_rim(y) => "---".into(),
        _ => " ".repeat(span(x).len()),
    };
    let mut lines = Vec::new();
    for (index, line) in sheet.lines.iter().enumerate() {
        let Some(old) = sheet.rows.iter().position(|&row| row == index) else {
            lines.push(String::from_iter(line));
            continue;
        };
        for y in (0..=down.new_end).filter(|&y| down.anchor(y) == old as i32) {
            let mut row: String = sheet.lines[sheet.rows[0]][..sheet.indent].iter().collect();
            row.extend((0..=across.new_end).map(|x| characters(x, y)));
            if down.source(y).is_some() {
                row.extend(line.iter().skip(sheet.indent + span(across.old_end).end));
            }
            lines.push(row);
        }
    }
    Ok(lines.join("\n"))
}
