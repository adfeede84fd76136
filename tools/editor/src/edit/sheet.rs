//! A maze's text, in which single marks of the drawing can be read and written.

use std::collections::BTreeMap;
use std::ops::Range;

use maker::Draft;
use maze::text::mark_of;
use maze::{Edge, Kind, MARKS_PER_CELL, Maze, Position, Side};

use crate::Answer;
use crate::marks::{Spot, is_nothing, marks_of};

pub struct Sheet {
    pub lines: Vec<Vec<char>>,
    /// Which line each row of the drawing is.
    pub rows: Vec<usize>,
    /// The characters before each row's first.
    pub indent: usize,
    corner: Spot,
    marks: BTreeMap<Spot, Vec<Kind>>,
}

/// The characters of a row that a spot takes, from the row's first.
pub fn span(x: i32) -> Range<usize> {
    let start = |x: i32| x as usize / 2 * (MARKS_PER_CELL + 1) + x as usize % 2;
    start(x)..start(x + 1)
}

/// Whether the outer wall may be of that kind.
pub fn suits_rim(kind: Kind) -> bool {
    let (Kind::Edge(edge), Ok(mut maze)) = (kind, Maze::new(2, 2)) else { return false };
    maze.set_edge(Position::new(0, 0), Side::North, edge);
    maze.edge(Position::new(0, 0), Side::North) == edge
}

impl Sheet {
    pub fn new(text: &str, draft: &Draft) -> Answer<Self> {
        let maze =
            draft.maze.as_ref().ok_or("the text has no drawing to draw in: mend it first")?;
        let lines: Vec<Vec<char>> = text.split('\n').map(|line| line.chars().collect()).collect();
        let rows: Vec<_> = draft.drawing_lines().iter().map(|number| number - 1).collect();
        let corner = Spot { x: 2 * i32::from(maze.width()), y: 2 * i32::from(maze.height()) };
        if rows.len() != corner.y as usize + 1 {
            return Err("a row of the drawing is missing: mend it in the text first".into());
        }
        let indent = lines[rows[0]].iter().take_while(|found| found.is_whitespace()).count();
        let mut sheet = Self { lines, rows, indent, corner, marks: BTreeMap::new() };
        if let Some(y) = (0..=corner.y).find(|&y| !sheet.is_in_line(y)) {
            let line = sheet.rows[y as usize] + 1;
            return Err(format!(
                "line {line} is out of line with the posts: mend it in the text first"
            ));
        }
        marks_of(maze).for_each(|(spot, kind)| sheet.marks.entry(spot).or_default().push(kind));
        Ok(sheet)
    }

    /// Whether writing in that row would land where it is meant to.
    fn is_in_line(&self, y: i32) -> bool {
        let line = &self.lines[self.rows[y as usize]];
        let is_wall_or_post = |found| "|!oO+".contains(found);
        let mut cells = (1..self.corner.x).step_by(2).map(|x| self.characters(Spot { x, y }));
        let mut posts = (0..=self.corner.x).step_by(2).map(|x| self.characters(Spot { x, y }));
        line.iter().take(self.indent).all(|found| found.is_whitespace())
            && !line.iter().skip(self.indent).take(span(self.corner.x).end).any(|&it| it == '\t')
            && match y % 2 {
                0 => posts.all(|post| post.contains(is_wall_or_post)),
                _ => !cells.any(|cell| cell.contains(['|', '!'])),
            }
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
    }

    /// The south-east post.
    pub const fn corner(&self) -> Spot {
        self.corner
    }

    pub fn contains(&self, Spot { x, y }: Spot) -> bool {
        (0..=self.corner.x).contains(&x) && (0..=self.corner.y).contains(&y)
    }

    pub fn is_rim(&self, Spot { x, y }: Spot) -> bool {
        [0, self.corner.x].contains(&x) || [0, self.corner.y].contains(&y)
    }

    /// What is typed there, be it a mark or not.
    pub fn characters(&self, spot: Spot) -> String {
        let line = &self.lines[self.rows[spot.y as usize]];
        span(spot.x).map(|index| line.get(self.indent + index).unwrap_or(&' ')).collect()
    }

    pub fn at(&self, spot: Spot) -> &[Kind] {
        self.marks.get(&spot).map_or(&[], Vec::as_slice)
    }

    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.marks.values().flatten().copied()
    }

    pub fn clear(&mut self, spot: Spot) {
        self.write(spot, Vec::new());
    }

    /// Takes away one mark of that kind.
    pub fn take(&mut self, spot: Spot, kind: Kind) {
        let mut kinds = self.at(spot).to_vec();
        if let Some(index) = kinds.iter().position(|&it| it == kind) {
            kinds.remove(index);
            self.write(spot, kinds);
        }
    }

    /// It takes the place of those of its own table, and of the rest if there is no room. A thing that
    /// `joins` takes the place of none. Where a mark has no meaning, nothing happens.
    pub fn put(&mut self, spot: Spot, kind: Kind, joins: bool) -> Answer<()> {
        if matches!(kind, Kind::Edge(_)) != spot.is_edge() || self.is_rim(spot) && !suits_rim(kind)
        {
            return Ok(());
        }
        let mut kinds = self.at(spot).to_vec();
        kinds.retain(|there| match (there, kind) {
            (Kind::Thing(_), Kind::Thing(_)) => joins,
            (Kind::Floor(_), Kind::Thing(_)) | (Kind::Thing(_), Kind::Floor(_)) => true,
            _ => false,
        });
        kinds.push(kind);
        if kinds.iter().map(|&it| mark_of(it).len()).sum::<usize>() > MARKS_PER_CELL {
            if joins {
                return Err(format!(
                    "this cell is full: its marks may take {MARKS_PER_CELL} characters"
                ));
            }
            kinds = vec![kind];
        }
        self.write(spot, kinds);
        Ok(())
    }

    fn write(&mut self, spot: Spot, mut kinds: Vec<Kind>) {
        if !self.contains(spot) || !(spot.is_cell() || spot.is_edge()) {
            return;
        }
        kinds.retain(|&kind| !is_nothing(kind));
        if kinds.is_empty() && self.is_rim(spot) {
            kinds.push(Kind::Edge(Edge::Wall));
        }
        // The floor's is first, so that its arrow is never read as a thing's.
        kinds.sort_by_key(|kind| !matches!(kind, Kind::Floor(_)));
        let spell = |&kind: &Kind| match kind {
            Kind::Edge(edge) if spot.y % 2 == 0 => {
                edge.particular().spell(edge.row().across).collect()
            }
            _ => mark_of(kind),
        };
        let (spelled, span): (String, _) = (kinds.iter().map(spell).collect(), span(spot.x));
        let line = &mut self.lines[self.rows[spot.y as usize]];
        line.resize(line.len().max(self.indent + span.end), ' ');
        let centred = format!("{spelled:^0$}", span.len());
        line.splice(self.indent + span.start..self.indent + span.end, centred.chars());
        self.marks.insert(spot, kinds);
    }
}
