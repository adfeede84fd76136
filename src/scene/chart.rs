//! Toys in the help view of a split screen. A model would be a few pixels across there, and four views of
//! a whole maze's models are more than a frame can hold. So each toy is one flat mark, in its colour on maps.

use maze::{Edge, Floor, Position, Thing};
use rdp::Color;
use rdp::geometry::{Encoder, Instance, Mesh, Stance};

use super::bill::{Bill, Price, SCATTERED};
use super::looks::link_color;
use super::materials::DANGER;
use super::view::PlayerView;
use super::visible::Spot;
use crate::assets::solids::{line, wall};
use crate::game::guns::Gun;
use crate::game::trace::Leg;
use crate::game::{Angle, GRID, Point, Rect, World, heading_of};

const BEAM: Color = Color::hex(0xFF_F0_70);

#[derive(Clone, Copy)]
enum Shape {
    /// It covers a grid.
    Tile,
    Square,
    Dart,
    /// As long as a wall, and half as long.
    Bar,
    ShortBar,
}

/// A shape, and the eighths of a turn by which it is turned.
#[derive(Clone, Copy)]
struct Sign(Shape, u8);

impl Shape {
    const fn mesh(self) -> Mesh {
        match self {
            Self::Tile | Self::Square => line::SQUARE.painted,
            Self::Dart => line::DART.painted,
            Self::Bar | Self::ShortBar => wall::TOP.painted,
        }
    }

    const fn stances(self) -> [Stance; 8] {
        let sixteenths = match self {
            Self::Tile => 36,
            Self::Square => 18,
            Self::Dart => 84,
            Self::Bar => 16,
            Self::ShortBar => 12,
        };
        let (mut stances, mut eighth) = ([Stance::PLAIN; 8], 0);
        while eighth < 8 {
            stances[eighth] =
                Stance::new(eighth as u16 * Angle::EIGHTH.0, Instance::FULL_SIZE / 16 * sixteenths);
            eighth += 1;
        }
        stances
    }

    fn facing(self, heading: Angle) -> Sign {
        Sign(self, (heading.nearest_eighth().0 / Angle::EIGHTH.0) as u8)
    }
}

/// Whether a chart has a mark for this gun, in place of its model.
pub fn shows(gun: &Gun) -> bool {
    !gun.kind.flies() && !gun.kind.is_boss
}

/// Gives `keep` the marks in `ground`, the lowest first: each one's place, sign and colour.
#[inline(never)]
pub fn find(world: &World, view: &PlayerView, ground: Rect, mut keep: impl FnMut(Spot, u8, u16)) {
    let (maze, map, field) = (world.maze(), world.map(), world.field());
    let mut add = |place: Point, sign, color: Color| add(view, place, sign, color, &mut keep);
    let first = map.grid_at(Point::from_units(ground.west, ground.north));
    let last = map.grid_at(Point::from_units(ground.east, ground.south));
    let color = |link: Option<_>, usual| link.map_or(Color::hex(usual), link_color);
    let places = world.toy_places();
    for grid in places.floors.between(first, last) {
        let floor = if field.holes.contains(grid) { Floor::Pit } else { maze.cell(grid).floor };
        let sign = match (floor, floor.facing()) {
            (Floor::Plain, _) => continue,
            (Floor::Pit | Floor::Wafer, _) => Sign(Shape::Tile, 0),
            (_, Some(side)) => Shape::Dart.facing(heading_of(side)),
            _ => Sign(Shape::Square, 0),
        };
        add(map.centre_of(grid), sign, color(floor.link(), floor.row().symbol.color));
    }
    for grid in places.things.between(first, last) {
        let is_shown = |it: &Thing| matches!(it, Thing::Checkpoint | Thing::LookingGlass(_));
        for thing in maze.cell(grid).things().filter(is_shown) {
            add(
                map.centre_of(grid),
                Sign(Shape::Square, 1),
                color(thing.link(), thing.row().symbol.color),
            );
        }
    }
    for &Leg { from, to } in world.toys().beams.all.iter().flat_map(|it| &it.legs) {
        let (heading, length) = (Angle::along(to - from).nearest_eighth(), (to - from).length());
        let (mut place, step) = (from + heading.offset(GRID / 2), heading.offset(GRID));
        for _ in 0..(length + GRID / 2) / GRID {
            add(place, Shape::Bar.facing(heading), BEAM);
            place += step;
        }
    }
    for grid in places.edges.between(first, last) {
        let [east, _, _, south] = world.edges().arms(Position::new(grid.column + 1, grid.row + 1));
        for (edge, x, z, eighths) in [(east, GRID / 2, 0, 2), (south, 0, GRID / 2, 0)] {
            if !matches!(edge, Edge::Open | Edge::Wall | Edge::Mirror) {
                let place = map.centre_of(grid) + Point::from_units(x, z);
                add(place, Sign(Shape::Bar, eighths), color(edge.link(), edge.row().symbol.color));
            }
        }
    }
    for mirror in &field.mirrors.all {
        add(
            mirror.position,
            Shape::ShortBar.facing(mirror.lie),
            Color::hex(Edge::Mirror.row().symbol.color),
        );
    }
    for gun in world.guns().iter().filter(|gun| shows(gun) && gun.is_solid()) {
        add(gun.position, Shape::Dart.facing(gun.heading), DANGER);
    }
}

#[inline(never)]
fn add(
    view: &PlayerView,
    place: Point,
    sign: Sign,
    color: Color,
    keep: &mut impl FnMut(Spot, u8, u16),
) {
    let (x, z) = place.units();
    if let opacity @ 1.. = view.opacity_inline(x, z, GRID / 2) {
        let bits = |channel: u8| u16::from(channel >> 3);
        let spot = Spot { position: [x as i16, 0, z as i16], opacity };
        keep(
            spot,
            sign.0 as u8 * 8 + sign.1,
            bits(color.red) << 10 | bits(color.green) << 5 | bits(color.blue),
        );
    }
}

pub fn charge(marks: usize, view: &PlayerView, bill: &mut Bill) {
    bill.add(marks, &line::SQUARE.effort, 1.6 * view.scale * SCATTERED, &Price::PLAIN);
}

#[inline(never)]
pub fn draw(marks: impl Iterator<Item = (Spot, u8, u16)>, geometry: &mut Encoder) {
    use Shape::{Bar, Dart, ShortBar, Square, Tile};
    const fn row(shape: Shape) -> (Mesh, [Stance; 8]) {
        (shape.mesh(), shape.stances())
    }
    static SHAPES: [(Mesh, [Stance; 8]); 5] =
        [row(Tile), row(Square), row(Dart), row(Bar), row(ShortBar)];
    for (spot, sign, color) in marks {
        let (mesh, stances) = &SHAPES[usize::from(sign / 8)];
        let channel = |at: u16| (color >> at << 3) as u8;
        let color =
            Color { red: channel(10), green: channel(5), blue: channel(0), alpha: spot.opacity };
        geometry.place(*mesh, spot.position, stances[usize::from(sign % 8)], color);
    }
}
