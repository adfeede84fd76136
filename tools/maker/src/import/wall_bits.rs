//! Notations that give each cell's four walls as numbers: micromouse `.maz` and `.num`, and a table of sums.

use std::collections::BTreeMap;

use maze::Side;

use super::sketch::{Sketch, wall_if};
use super::{Found, longest_run};
use crate::count;

/// For each cell in reading order, a bit for each of its walls, clockwise from north.
struct Cells {
    size: (usize, usize),
    walls: Vec<u8>,
}

impl Cells {
    fn new(size: (usize, usize), walls: impl Fn(usize, usize) -> u8) -> Self {
        Self {
            size,
            walls: (0..size.0 * size.1).map(|it| walls(it % size.0, it / size.0)).collect(),
        }
    }

    /// Whether the cell has that wall, and whether the cell beyond agrees, if there is one.
    fn wall(&self, column: usize, row: usize, side: Side) -> (bool, Option<bool>) {
        let has = |column: usize, row: usize, side: Side| {
            let is_inside = column < self.size.0 && row < self.size.1;
            is_inside.then(|| self.walls[row * self.size.0 + column] >> side as u8 & 1 == 1)
        };
        let (east, south) = side.offset();
        let beyond =
            (column.wrapping_add_signed(east.into()), row.wrapping_add_signed(south.into()));
        (has(column, row, side) == Some(true), has(beyond.0, beyond.1, side.opposite()))
    }

    /// The walls that only one of their cells has, and the gaps in the rim.
    fn doubts(&self) -> (usize, usize) {
        let (mut one_sided, mut gaps) = (0, 0);
        for (index, side) in (0..self.walls.len()).flat_map(|it| Side::ALL.map(|side| (it, side))) {
            match self.wall(index % self.size.0, index / self.size.0, side) {
                (true, Some(false)) => one_sided += 1,
                (false, None) => gaps += 1,
                _ => {}
            }
        }
        (one_sided, gaps)
    }

    /// Numbers that are not walls disagree about half of them.
    fn is_sound(&self) -> bool {
        let (one_sided, gaps) = self.doubts();
        one_sided * 20 <= self.walls.len() && gaps <= 2.max((self.size.0 + self.size.1) / 4)
    }

    fn sketch(&self) -> Result<Sketch, String> {
        let mut sketch = Sketch::new(self.size, |column, row, side| {
            let (own, beyond) = self.wall(column, row, side);
            wall_if(own || beyond == Some(true))
        })?;
        if let (one_sided @ 1.., _) = self.doubts() {
            let walls = count(one_sided, "wall");
            sketch.notes.push(format!("kept {walls} that only one of the two cells has"));
        }
        Ok(sketch)
    }
}

/// A byte for each cell, a column at a time from the south-west. The upper bits are a mouse's own.
pub(super) fn read_bytes(bytes: &[u8]) -> Option<Found> {
    const MOST_CELLS: usize = 128 * 128;
    let length = Some(bytes.len()).filter(|&length| length <= MOST_CELLS)?;
    let is_text = bytes.iter().all(|byte| byte.is_ascii_graphic() || b" \n\r".contains(byte));
    let heights = (2..=length / 2).filter(|height| !is_text && length.is_multiple_of(*height));
    let shaped = |height: usize| {
        Cells::new((length / height, height), |column, row| {
            bytes[column * height + height - 1 - row]
        })
    };
    let cells = heights.map(shaped).filter(Cells::is_sound).min_by_key(Cells::doubts)?;
    Some(Found { notation: "a micromouse .maz file", lines: 0..0, sketch: cells.sketch() })
}

/// `x y north east south west`
fn listed_cell(line: &str) -> Option<((usize, usize), u8)> {
    let fields = line.split([' ', '\t', ',', ';']).filter(|field| !field.is_empty());
    let numbers: Vec<u16> =
        fields.map(|it| it.trim_matches('"').parse().ok()).collect::<Option<_>>()?;
    let [x, y, north @ ..=1, east @ ..=1, south @ ..=1, west @ ..=1] = numbers[..] else {
        return None;
    };
    Some(((x.into(), y.into()), (north | east << 1 | south << 2 | west << 3) as u8))
}

/// A line for each cell, whose `y` counts from the south.
pub(super) fn read_list(lines: &[&str]) -> Option<Found> {
    let first = longest_run(lines, |line| listed_cell(line).is_some());
    let listed: Vec<_> = lines
        .iter()
        .enumerate()
        .filter_map(|(index, line)| Some((index, listed_cell(line)?)))
        .collect();
    let cells: BTreeMap<_, _> = listed.iter().map(|it| it.1).collect();
    let least = |part: fn(&(usize, usize)) -> usize| cells.keys().map(part).min();
    let origin = (least(|it| it.0)?, least(|it| it.1)?);
    // Six columns of noughts and ones are more likely blocks.
    if first.len() < 4 || cells.len() * 10 < listed.len() * 9 {
        return None;
    }
    let width = cells.keys().map(|it| it.0).max()? + 1 - origin.0;
    let height = cells.keys().map(|it| it.1).max()? + 1 - origin.1;
    let mut places = (0..width * height).map(|it| (origin.0 + it / height, origin.1 + it % height));
    let sketch = match places.find(|place| !cells.contains_key(place)) {
        Some((x, y)) => Err(format!(
            "the cell {x} {y} has no line of six numbers: x, y, and 0 or 1 for each wall"
        )),
        None if listed.iter().any(|(_, (place, walls))| cells[place] != *walls) => {
            Err("a cell has two lines, which disagree".into())
        }
        None => {
            let from_south = |column, row| cells[&(origin.0 + column, origin.1 + height - 1 - row)];
            let both = [false, true].map(|is_flipped| {
                Cells::new((width, height), |column, row| {
                    from_south(column, if is_flipped { height - 1 - row } else { row })
                })
            });
            both.iter().min_by_key(|cells| cells.doubts())?.sketch()
        }
    };
    let lines = listed.first()?.0..listed.last()?.0 + 1;
    Some(Found { notation: "a micromouse .num file", lines, sketch })
}

/// A number from 0 to 15 for each cell. Programs differ in which bit is which side, and in whether it is a wall or a
/// way, but only one choice has neighbours agree.
pub(super) fn read_sums(rows: &[Vec<u8>]) -> Option<Result<Sketch, String>> {
    let size = (rows.first()?.len(), rows.len());
    let orders = (0..=255u8).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    let orders = orders.filter(|order| (0..4).all(|bit| order.contains(&bit)));
    let read = |(order, flip): ([u8; 4], u8)| {
        Cells::new(size, |column, row| {
            (0..4).map(|side| ((rows[row][column] ^ flip) >> order[side] & 1) << side).sum()
        })
    };
    let choices = orders.flat_map(|order| [(order, 0), (order, 15)]).map(read);
    choices.filter(Cells::is_sound).min_by_key(Cells::doubts).map(|cells| cells.sketch())
}
