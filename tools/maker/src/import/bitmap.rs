//! Finding the grid in a picture of walls, whether its dots are pixels or blocks of text.

use std::collections::BTreeMap;
use std::ops::Range;

use maze::{Position, Side};

use super::sketch::{Sketch, greatest_common_divisor, is_upright, post_of, wall_if};

/// A mark, and the dot that it is on.
pub(super) type Mark<'a> = ((usize, usize), &'a str);

/// Where there is wall, within the maze's outline.
pub(super) struct Bitmap {
    /// Where the outline begins among the dots that it was made from.
    corner: [usize; 2],
    size: [usize; 2],
    ink: Vec<bool>,
    /// Whether the dots are blocks, each of which is meant. A picture's may be a little off, or stray.
    is_exact: bool,
}

/// The lines of the grid along one axis.
#[derive(Clone, Copy)]
struct Ruling {
    cells: usize,
    pitch: f32,
    thickness: f32,
    /// How far a wall may be from its line.
    slack: f32,
    /// Whether more than a trace of ink is off the lines.
    has_strays: bool,
}

impl Ruling {
    /// The dots that a line's walls may cover.
    fn line(self, nth: usize) -> Range<usize> {
        let start = nth as f32 * self.pitch;
        (start - self.slack).round().max(0.0) as usize
            ..(start + self.thickness + self.slack).round() as usize
    }

    /// The dot in the middle of a cell.
    fn middle(self, nth: usize) -> usize {
        ((nth as f32 + 0.5) * self.pitch + self.thickness / 2.0) as usize
    }

    fn cell_at(self, dot: usize) -> usize {
        ((dot as f32 - self.thickness / 2.0) / self.pitch) as usize
    }

    /// Whether a wall can begin or end just before that dot.
    fn allows_change_at(self, dot: usize) -> bool {
        (dot as f32 + self.slack + 0.01).rem_euclid(self.pitch)
            <= self.thickness + 2.0 * self.slack + 0.02
    }
}

impl Bitmap {
    /// None unless there is wall round most of the outside.
    pub fn of_blocks(size: (usize, usize), is_wall: impl Fn(usize, usize) -> bool) -> Option<Self> {
        Self::cropped(size, is_wall, true)
    }

    /// The same. Whatever lies beyond the longest lines, such as a title or an arrow, is passed over.
    pub fn of_pixels(size: (usize, usize), is_wall: impl Fn(usize, usize) -> bool) -> Option<Self> {
        Self::cropped(size, is_wall, false)
    }

    fn cropped(
        (width, height): (usize, usize),
        is_wall: impl Fn(usize, usize) -> bool,
        is_exact: bool,
    ) -> Option<Self> {
        let (mut columns, mut rows) = (vec![0; width], vec![0; height]);
        for (y, in_row) in rows.iter_mut().enumerate() {
            for (_, in_column) in columns.iter_mut().enumerate().filter(|(x, _)| is_wall(*x, y)) {
                (*in_column, *in_row) = (*in_column + 1, *in_row + 1);
            }
        }
        let extent = |ink: &[usize]| {
            let least = if is_exact { 1 } else { (*ink.iter().max()? * 9 / 20).max(1) };
            Some(
                ink.iter().position(|&it| it >= least)?
                    ..ink.iter().rposition(|&it| it >= least)? + 1,
            )
        };
        let (across, down) = (extent(&columns)?, extent(&rows)?);
        let is_wall = &is_wall;
        let ink = down.clone().flat_map(|y| across.clone().map(move |x| is_wall(x, y))).collect();
        let size = [across.len(), down.len()];
        let bitmap = Self { corner: [across.start, down.start], size, ink, is_exact };
        let rim = |axis: usize| {
            (0..size[axis])
                .flat_map(move |dot| [0, size[1 - axis] - 1].map(|line| (axis, dot, line)))
        };
        let walled =
            rim(0).chain(rim(1)).filter(|&(axis, dot, line)| bitmap.along(axis, dot, line)).count();
        let has_room = bitmap.ink.contains(&false) && size[0].min(size[1]) >= 3;
        (has_room && walled * 10 >= (size[0] + size[1]) * 2 * 7).then_some(bitmap)
    }

    fn at(&self, x: usize, y: usize) -> bool {
        x < self.size[0] && y < self.size[1] && self.ink[y * self.size[0] + x]
    }

    /// The dot that is so far along an axis, on that line.
    fn along(&self, axis: usize, dot: usize, line: usize) -> bool {
        if axis == 0 { self.at(dot, line) } else { self.at(line, dot) }
    }

    /// For each dot along an axis, the lines on which a wall begins or ends just before it.
    fn changes(&self, axis: usize) -> Vec<usize> {
        let changes = |dot: usize| {
            let differs = |&line: &usize| {
                dot > 0 && self.along(axis, dot, line) != self.along(axis, dot - 1, line)
            };
            (0..self.size[1 - axis]).filter(differs).count()
        };
        (0..self.size[axis]).map(changes).collect()
    }

    /// The commonest thickness of the outer wall, across an axis.
    fn thickness(&self, axis: usize) -> Option<usize> {
        let (length, mut times) = (self.size[axis], BTreeMap::<usize, usize>::new());
        for line in 0..self.size[1 - axis] {
            let run = (0..length).take_while(|&dot| self.along(axis, dot, line)).count();
            *times.entry(run).or_default() += usize::from(run > 0 && run < length / 2);
        }
        let most = times.values().copied().max().filter(|&most| most > 0)?;
        // In a maze of two rows, a wall that meets the outer one can be as common.
        times.into_iter().find(|&(_, times)| times * 2 >= most).map(|(run, _)| run)
    }

    /// Each grid that has every wall on one of its lines, the likeliest first.
    fn rulings(&self, axis: usize) -> Option<Vec<Ruling>> {
        const MOST_CELLS: usize = 512;
        let (length, thickness, changes) =
            (self.size[axis], self.thickness(axis)?, self.changes(axis));
        let inner = || {
            changes
                .iter()
                .enumerate()
                .take(length - thickness)
                .skip(thickness + 1)
                .filter(|it| *it.1 > 0)
        };
        let total: usize = inner().map(|it| it.1).sum();
        let ruling = |cells: usize| {
            let (pitch, thickness) = ((length - thickness) as f32 / cells as f32, thickness as f32);
            let slack = if self.is_exact || pitch < 5.0 {
                0.0
            } else {
                ((pitch - thickness) / 6.0).min(1.0 + pitch / 30.0)
            };
            Ruling { cells, pitch, thickness, slack, has_strays: false }
        };
        let fitted = |ruling: Ruling| {
            let stray: usize =
                inner().filter(|it| !ruling.allows_change_at(it.0)).map(|it| it.1).sum();
            let fits = match ruling.slack > 0.0 {
                true => stray * 25 <= total,
                false => stray == 0 && ruling.pitch.fract() == 0.0,
            };
            fits.then_some(Ruling { has_strays: stray * 200 > total, ..ruling })
        };
        let most = ((length - thickness) * 10 / (thickness * 19)).min(MOST_CELLS);
        let mut rulings: Vec<_> = (2..=most).map(ruling).filter_map(fitted).collect();
        // With no inner wall to go by, a corridor is as wide as a wall.
        if total == 0 && self.is_exact {
            rulings.reverse();
        }
        Some(rulings)
    }

    /// The maze, if its walls lie on the lines of a grid with cells between them.
    pub fn thin_walled(&self, marks: &[Mark]) -> Option<Result<Sketch, String>> {
        let (across, down) = (self.rulings(0)?, self.rulings(1)?);
        let likeliest = [*across.first()?, *down.first()?];
        // A line with no wall on it leaves no trace, but a picture's cells are square.
        let is_square =
            |[x, y]: &[Ruling; 2]| !self.is_exact && (x.pitch / y.pitch - 1.0).abs() < 0.04;
        let finer_across = across.iter().map(|&x| [x, likeliest[1]]);
        let mut finer = finer_across.chain(down.iter().map(|&y| [likeliest[0], y]));
        let is_multiple = |it: &[Ruling; 2]| {
            (0..2).all(|axis| it[axis].cells.is_multiple_of(likeliest[axis].cells))
        };
        let [x, y] = finer.find(|it| is_square(it) && is_multiple(it)).unwrap_or(likeliest);

        let has_wall = |column: usize, row: usize, side: Side| match (
            post_of(column, row, side),
            is_upright(side),
        ) {
            ((line, _), true) => x.line(line).any(|dot| self.at(dot, y.middle(row))),
            ((_, line), false) => y.line(line).any(|dot| self.at(x.middle(column), dot)),
        };
        let cells = || (0..y.cells).flat_map(|row| (0..x.cells).map(move |column| (column, row)));
        let is_solid = |&(column, row): &(usize, usize)| self.at(x.middle(column), y.middle(row));
        let is_walled_in =
            |&(column, row): &(usize, usize)| Side::ALL.iter().all(|&it| has_wall(column, row, it));
        let half_filled = cells().filter(is_solid).filter(|cell| !is_walled_in(cell)).count();
        // A picture may have a letter at its start and its goal.
        if half_filled > if x.slack > 0.0 { 2 } else { 0 } {
            return None;
        }
        let sketch = Sketch::new((x.cells, y.cells), |column, row, side| {
            wall_if(has_wall(column, row, side))
        });
        Some(sketch.map(|mut sketch| {
            if x.has_strays || y.has_strays || half_filled > 0 {
                let note = "some ink is off the grid's lines, and may have been taken for wall: compare the result";
                sketch.notes.push(note.into());
            }
            let solid = cells().filter(is_solid).filter(is_walled_in);
            sketch.solid =
                solid.map(|(column, row)| Position::new(column as u8, row as u8)).collect();
            for &((across, down), mark) in marks {
                let (across, down) =
                    (across.saturating_sub(self.corner[0]), down.saturating_sub(self.corner[1]));
                sketch.mark(x.cell_at(across), y.cell_at(down), mark);
            }
            sketch
        }))
    }

    /// The dots that a block takes along each axis.
    pub fn block_size(&self) -> [usize; 2] {
        [0, 1].map(|axis| {
            let changes = self.changes(axis).into_iter().enumerate().filter(|it| it.1 > 0);
            greatest_common_divisor(changes.map(|it| it.0).chain([self.size[axis]]))
        })
    }

    /// The maze in which each block within the outer wall is a cell, and those of wall are walled in.
    pub fn tiled(&self, marks: &[Mark]) -> Result<Sketch, String> {
        let [wide, tall] = self.block_size();
        let is_solid = |column: usize, row: usize| self.at(column * wide, row * tall);
        let size =
            ((self.size[0] / wide).saturating_sub(2), (self.size[1] / tall).saturating_sub(2));
        let mut sketch = Sketch::new(size, |column, row, side| {
            let (east, south) = side.offset();
            let beyond = (
                (column + 1).wrapping_add_signed(east.into()),
                (row + 1).wrapping_add_signed(south.into()),
            );
            wall_if(is_solid(column + 1, row + 1) || is_solid(beyond.0, beyond.1))
        })?;
        let cells = sketch.maze.positions();
        sketch.solid = cells
            .filter(|it| is_solid(usize::from(it.column) + 1, usize::from(it.row) + 1))
            .collect();
        for &((x, y), mark) in marks {
            let cell = |dot: usize, axis: usize, size: usize| {
                (dot.saturating_sub(self.corner[axis]) / size).saturating_sub(1)
            };
            sketch.mark(cell(x, 0, wide), cell(y, 1, tall), mark);
        }
        sketch.notes.push(
            "its walls are not on every second row and column, so each block is a cell".into(),
        );
        Ok(sketch)
    }
}
