//! The maze from above, with its overlays.

use flakehouse::game::{GRID, ZONE, Zone};
use maker::{Line, Overlays, Remark};
use maze::{Edge, Floor, Maze, Position, Side, Thing};

use super::canvas::{Canvas, Lettering, Place, Shape, towards};
use super::symbols::{self, PENCIL, ZONES};

/// Space beside the map for the names of areas and columns.
pub const RULER: f32 = 30.0;

pub struct Map<'a> {
    maze: &'a Maze,
    overlays: &'a Overlays,
    /// The north-west corner.
    corner: Place,
    /// Pixels across a grid.
    grid: f32,
}

impl<'a> Map<'a> {
    pub fn new(maze: &'a Maze, overlays: &'a Overlays, corner: Place) -> Self {
        let longest = f32::from(maze.width().max(maze.height()));
        Self { maze, overlays, corner, grid: (880.0 / longest).clamp(44.0, 110.0).round() }
    }

    pub fn size(&self) -> Place {
        (f32::from(self.maze.width()) * self.grid, f32::from(self.maze.height()) * self.grid)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.within(self.corner, self.size(), |canvas| {
            self.draw_zones(canvas);
            self.draw_ranges(canvas);
        });
        self.draw_rulers(canvas);
        self.draw_routes(canvas);
        self.draw_floors(canvas);
        for edge in Edge::all().filter(|&edge| edge != Edge::Open) {
            symbols::walls(canvas, &self.edges(edge), edge, self.grid);
        }
        for (cell, side, _) in self.maze.linked_edges() {
            symbols::link_of(
                canvas,
                self.maze.edge(cell, side),
                self.middle(cell, side),
                self.grid,
            );
        }
        self.maze.positions().for_each(|position| self.draw_things(canvas, position));
    }

    /// Rings the place of each fault that has one, with its number.
    pub fn draw_faults(&self, canvas: &mut Canvas, faults: &[Remark]) {
        for (number, fault) in (1..).zip(faults) {
            if let Some((cell, side)) = fault.place {
                let place = side.map_or(self.centre(cell), |side| self.middle(cell, side));
                symbols::fault(
                    canvas,
                    number,
                    place,
                    self.grid * if side.is_some() { 0.6 } else { 0.86 },
                );
            }
        }
    }

    fn pixels(&self, units: i32) -> f32 {
        units as f32 * self.grid / GRID as f32
    }

    fn place(&self, (east, south): maker::Place) -> Place {
        (self.corner.0 + east * self.grid, self.corner.1 + south * self.grid)
    }

    fn lines(&self, lines: &[Line]) -> Shape {
        lines.iter().map(|line| Shape::line(line.iter().map(|&it| self.place(it)))).collect()
    }

    fn centre(&self, position: Position) -> Place {
        self.place((f32::from(position.column) + 0.5, f32::from(position.row) + 0.5))
    }

    /// The middle of a cell's side.
    fn middle(&self, position: Position, side: Side) -> Place {
        let ((x, y), (east, south)) = (self.centre(position), side.offset());
        (x + f32::from(east) * self.grid / 2.0, y + f32::from(south) * self.grid / 2.0)
    }

    fn draw_floors(&self, canvas: &mut Canvas) {
        let maze = self.maze;
        symbols::links(canvas, &self.lines(&self.overlays.links));
        symbols::throws(canvas, &self.lines(&self.overlays.throws));
        for cell in maze.positions().filter(|&cell| maze.cell(cell).floor != Floor::Plain) {
            symbols::floor(canvas, maze.cell(cell).floor, self.centre(cell), self.grid);
        }
    }

    fn zones(&self) -> impl Iterator<Item = (Zone, Place)> {
        let map = flakehouse::game::Map { columns: self.maze.width(), rows: self.maze.height() };
        let side = self.pixels(ZONE);
        let zones = (0..map.areas())
            .flat_map(move |area| (0..map.zone_columns()).map(move |column| Zone { column, area }));
        zones.map(move |zone| {
            (
                zone,
                (
                    self.corner.0 + f32::from(zone.column) * side,
                    self.corner.1 + f32::from(zone.area) * side,
                ),
            )
        })
    }

    fn draw_zones(&self, canvas: &mut Canvas) {
        let side = self.pixels(ZONE);
        let small =
            Lettering { size: 7.0 + self.grid * 0.06, bold: false, colour: PENCIL.faded(190) };
        for (zone, (x, y)) in self.zones() {
            canvas.fill(
                &Shape::rectangle((x, y), (side, side)),
                ZONES[usize::from(zone.column + zone.area) % 2],
            );
            canvas.write(&zone.to_string(), (x + small.size * 0.55, y + small.size), side, small);
        }
    }

    fn draw_rulers(&self, canvas: &mut Canvas) {
        let lettering = Lettering { size: 16.0, bold: true, colour: PENCIL };
        let (width, height) = self.size();
        // A half zone's name stands beside the half that there is.
        let middle = |start: f32, end: f32| start + (end - start).min(self.pixels(ZONE)) / 2.0;
        for (zone, (x, y)) in self.zones() {
            let name = zone.to_string();
            let (area, column) = name.split_at(1);
            if zone.column == 0 {
                canvas.write_centred(
                    area,
                    (x - RULER * 0.65, middle(y, self.corner.1 + height)),
                    lettering,
                );
            }
            if zone.area == 0 {
                canvas.write_centred(
                    column,
                    (middle(x, self.corner.0 + width), y - RULER * 0.6),
                    lettering,
                );
            }
        }
    }

    fn draw_ranges(&self, canvas: &mut Canvas) {
        let ground =
            |(_, outline): &(Thing, Line)| Shape::polygon(outline.iter().map(|&it| self.place(it)));
        let is_crowd = |range: &&(Thing, Line)| matches!(range.0, Thing::Troopers(_));
        let ranges = || self.overlays.ranges.iter();
        symbols::range(
            canvas,
            &ranges().filter(is_crowd).map(ground).collect(),
            Thing::Troopers(1),
        );
        for range in ranges().filter(|range| !is_crowd(range)) {
            symbols::range(canvas, &ground(range), range.0);
        }
        symbols::lanes(canvas, &self.lines(&self.overlays.lanes));
    }

    fn draw_routes(&self, canvas: &mut Canvas) {
        symbols::route(canvas, &self.lines(&maker::routes(self.maze)), self.grid);
        symbols::beams(canvas, &self.lines(&self.overlays.beams), self.grid);
        symbols::bounces(canvas, &self.lines(&self.overlays.bounces));
    }

    fn edges(&self, wanted: Edge) -> Shape {
        let maze = self.maze;
        let sides = maze.edges().places();
        let line = |(position, side): (Position, Side)| {
            let ((x, y), (across, down)) = (self.centre(position), side.offset());
            let (across, down) =
                (f32::from(across) * self.grid / 2.0, f32::from(down) * self.grid / 2.0);
            Shape::line([
                (x + across - down, y + down - across),
                (x + across + down, y + down + across),
            ])
        };
        sides.filter(|&(position, side)| maze.edge(position, side) == wanted).map(line).collect()
    }

    /// A cell's digits show as one crowd. Marks that share a cell shrink and stand round its centre.
    fn draw_things(&self, canvas: &mut Canvas, position: Position) {
        let cell = self.maze.cell(position);
        let crowd = (cell.troopers() > 0).then_some(Thing::Troopers(cell.troopers()));
        let things: Vec<_> = cell
            .things()
            .filter(|thing| !matches!(thing, Thing::Troopers(_)))
            .chain(crowd)
            .collect();
        // A switch has the middle.
        let is_alone = things.len() == 1 && cell.floor.link().is_none();
        let (size, spread) = if is_alone { (0.56, 0.0) } else { (0.36, 0.22) };
        for (index, &thing) in things.iter().enumerate() {
            let place = towards(
                self.centre(position),
                0.625 + index as f32 / things.len() as f32,
                spread * self.grid,
            );
            symbols::thing(canvas, thing, place, size * self.grid);
        }
    }
}
