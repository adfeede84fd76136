//! The maze from above. Zones, ranges and lines of sight come from the game's own rules.

use flakehouse::game::collision::{Barrier, WALL_THICKNESS};
use flakehouse::game::guns::Gun;
use flakehouse::game::troopers::CHASE_RANGE;
use flakehouse::game::{Angle, GRID, Point, Setup, World, ZONE, Zone, heading_of};
use maze::{Aim, Edge, Floor, Maze, Position, Side, Thing};

use super::canvas::{Canvas, Lettering, Place, Shape, towards};
use super::symbols::{self, PENCIL, ZONES};

/// Space beside the map for the names of areas and columns.
pub const RULER: f32 = 30.0;

pub struct Map {
    world: Box<World>,
    /// The north-west corner.
    corner: Place,
    /// Pixels across a grid.
    grid: f32,
}

impl Map {
    pub fn new(maze: &Maze, corner: Place) -> Self {
        let longest = f32::from(maze.width().max(maze.height()));
        Self {
            world: Box::new(World::new(maze, Setup::SOLO)),
            corner,
            grid: (880.0 / longest).clamp(44.0, 110.0).round(),
        }
    }

    pub fn size(&self) -> Place {
        (f32::from(self.maze().width()) * self.grid, f32::from(self.maze().height()) * self.grid)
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
        for (cell, side, _) in self.maze().linked_edges() {
            symbols::link_of(
                canvas,
                self.maze().edge(cell, side),
                self.middle(cell, side),
                self.grid,
            );
        }
        self.maze().positions().for_each(|position| self.draw_things(canvas, position));
    }

    fn maze(&self) -> &Maze {
        self.world.maze()
    }

    fn pixels(&self, units: i32) -> f32 {
        units as f32 * self.grid / GRID as f32
    }

    fn place(&self, point: Point) -> Place {
        let ((x, z), bounds) = (point.units(), self.world.map().bounds());
        (
            self.corner.0 + self.pixels(x - bounds.west),
            self.corner.1 + self.pixels(z - bounds.north),
        )
    }

    fn centre(&self, position: Position) -> Place {
        self.place(self.world.map().centre_of(position))
    }

    /// The middle of a cell's side.
    fn middle(&self, position: Position, side: Side) -> Place {
        self.place(self.world.map().centre_of(position) + heading_of(side).offset(GRID / 2))
    }

    fn draw_floors(&self, canvas: &mut Canvas) {
        let maze = self.maze();
        for (cell, side, link) in maze.linked_edges() {
            let floors = maze.linked_floors().filter(|floor| floor.1 == link);
            let line = |(floor, _)| Shape::line([self.centre(floor), self.middle(cell, side)]);
            symbols::links(canvas, &floors.map(line).collect(), maze.edge(cell, side));
        }
        for cell in maze.positions().filter(|&cell| maze.cell(cell).floor != Floor::Plain) {
            symbols::floor(canvas, maze.cell(cell).floor, self.centre(cell), self.grid);
        }
    }

    fn zones(&self) -> impl Iterator<Item = (Zone, Place)> {
        let (map, side) = (self.world.map(), self.pixels(ZONE));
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
        let (maze, map) = (self.maze(), self.world.map());
        let crowds = maze.positions().filter(|&position| maze.cell(position).troopers() > 0);
        let chased = crowds
            .map(|position| {
                Shape::polygon(self.rays(map.centre_of(position), |_| CHASE_RANGE, 256))
            })
            .collect();
        symbols::range(canvas, &chased, Thing::Troopers(1));

        let mut guns: Vec<_> = self.world.guns().iter().collect();
        guns.sort_by_key(|gun| -gun.kind.half_size);
        for gun @ &Gun { kind, home, .. } in guns {
            let range = |heading: Angle| {
                if (kind.notices)(gun, heading.offset(GRID)) { kind.range } else { 0 }
            };
            let ground = match kind.flies() {
                true => Shape::circle(self.place(home), self.pixels(kind.range)),
                false => Shape::polygon(self.rays(home, range, 256)),
            };
            symbols::range(canvas, &ground, kind.thing);
            if maze.settings.aim == Aim::Lanes && !kind.flies() {
                let lane = |end| Shape::line([self.place(home), end]);
                symbols::lanes(canvas, &self.rays(home, range, 8).map(lane).collect());
            }
        }
    }

    /// Where each of `count` evenly spread lines of sight ends.
    fn rays(
        &self,
        eye: Point,
        range: impl Fn(Angle) -> i32,
        count: i32,
    ) -> impl Iterator<Item = Place> {
        const STEP: usize = 5;
        (0..count).map(move |ray| {
            let heading = Angle((ray * 0x10000 / count) as u16);
            let (along, range) = (|distance| eye + heading.offset(distance), range(heading));
            let wall = (0..range)
                .step_by(STEP)
                .find(|&distance| self.world.walls().bars(Barrier::ToSight, along(distance)));
            // Ending inside the wall hides the steps under its line.
            self.place(along(wall.map_or(range, |distance| distance + WALL_THICKNESS / 2)))
        })
    }

    fn draw_routes(&self, canvas: &mut Canvas) {
        let dashes =
            self.maze().places_of(Thing::Start).filter_map(|start| self.maze().dash_from(start));
        let lines =
            dashes.map(|dash| Shape::line(dash.cells.into_iter().map(|cell| self.centre(cell))));
        symbols::route(canvas, &lines.collect(), self.grid);
    }

    fn edges(&self, wanted: Edge) -> Shape {
        let maze = self.maze();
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
        let cell = self.maze().cell(position);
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
