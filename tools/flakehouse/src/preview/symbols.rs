//! How each thing looks, on the map and in the legend alike. Things differ in shape as well as colour.

use maze::text::mark_of;
use maze::{Edge, Floor, Kind, Link, Side, Symbol, Thing, Traits};

use super::canvas::{Canvas, Colour, Lettering, Place, Shape};

pub const PAPER: Colour = Colour(0xfbf7eeff);
pub const INK: Colour = Colour(0x2b2733ff);
pub const PENCIL: Colour = Colour(0x7d7466ff);
pub const WHITE: Colour = Colour(0xffffffff);
/// Zones alternate, as on a chess board.
pub const ZONES: [Colour; 2] = [Colour(0xfffdf8ff), Colour(0xf0e8d6ff)];

pub const FAULT: Colour = Colour(0xd01818ff);
const ROUTE: Colour = Colour(0x1f9d55ff);
const CRUST: Colour = Colour(0xa8620aff);

fn colour_of(symbol: &Symbol) -> Colour {
    Colour(symbol.color << 8 | 0xff)
}

fn shape_of(symbol: &Symbol, centre: Place, radius: f32) -> Shape {
    let reaches: Vec<_> =
        symbol.reaches.iter().map(|&reach| f32::from(reach) * radius / 100.0).collect();
    match symbol.corners {
        0 => Shape::circle(centre, reaches[0]),
        corners => Shape::star(centre, corners.into(), &reaches),
    }
}

fn badge(canvas: &mut Canvas, symbol: &Symbol, label: &str, centre: Place, size: f32) {
    let shape = shape_of(symbol, centre, size / 2.0);
    canvas.stroke(&shape, WHITE, size * 0.12);
    canvas.fill(&shape, colour_of(symbol));
    let size = size * if label.len() > 1 { 0.42 } else { 0.56 };
    canvas.write_centred(label, centre, Lettering { size, bold: true, colour: WHITE });
}

/// The line through places that are each so far ahead of `centre`, towards `side`, and so far to the right.
fn turned<const N: usize>(side: Side, (x, y): Place, size: f32, places: [Place; N]) -> Shape {
    let (east, south) = (f32::from(side.offset().0) * size, f32::from(side.offset().1) * size);
    Shape::line(
        places.map(|(ahead, right)| {
            (x + ahead * east - right * south, y + ahead * south + right * east)
        }),
    )
}

/// A thing's symbol, about `size` across. Troopers may be more than one mark holds.
pub fn thing(canvas: &mut Canvas, thing: Thing, centre: Place, size: f32) {
    let row = thing.row();
    match thing {
        Thing::Goal => goal(canvas, centre, size * 0.9),
        Thing::Flake => {
            let flake = shape_of(&row.symbol, centre, size / 2.0);
            canvas.fill(&flake, colour_of(&row.symbol));
            canvas.stroke(&flake, CRUST, size * 0.055);
        }
        Thing::Troopers(count) => badge(canvas, &row.symbol, &count.to_string(), centre, size),
        Thing::Sign(_) | Thing::LookingGlass(_) => {
            badge(canvas, &row.symbol, &mark_of(Kind::Thing(thing)), centre, size)
        }
        _ => badge(canvas, &row.symbol, &row.mark[..1], centre, size),
    }
    if let Some(side) = thing.facing().filter(|_| thing.is(Traits::WEAK_BEHIND)) {
        let shield = [(-0.25, -0.62), (0.35, -0.62), (0.68, 0.0), (0.35, 0.62), (-0.25, 0.62)];
        canvas.stroke(&turned(side, centre, size, shield), INK, size * 0.15);
    }
}

/// A floor that is not plain, in a cell `grid` across: arrows if it faces some way, or else its mark.
pub fn floor(canvas: &mut Canvas, floor: Floor, centre @ (x, y): Place, grid: f32) {
    let symbol = &floor.row().symbol;
    let Some(side) = floor.facing() else {
        return badge(canvas, symbol, &mark_of(Kind::Floor(floor)), centre, grid * 0.62);
    };
    let cell = Shape::rectangle((x - grid / 2.0, y - grid / 2.0), (grid, grid));
    canvas.fill(&cell, colour_of(symbol).faded(50));
    for tip in [-0.1, 0.4] {
        let arrow = turned(side, centre, grid, [(tip - 0.25, -0.3), (tip, 0.0), (tip - 0.25, 0.3)]);
        canvas.stroke(&arrow, colour_of(symbol), grid * 0.07);
    }
}

/// The lines from floors to the edges that they open, and between looking glasses.
pub fn links(canvas: &mut Canvas, lines: &Shape) {
    canvas.dash(lines, colour_of(&Edge::Door(Link::FIRST).row().symbol), 2.2);
}

/// The lines from springs to where they throw.
pub fn throws(canvas: &mut Canvas, lines: &Shape) {
    canvas.dash(lines, colour_of(&Floor::Spring(Side::North).row().symbol), 2.2);
}

/// The ways that shots take by mirrors.
pub fn bounces(canvas: &mut Canvas, lines: &Shape) {
    canvas.stroke(lines, WHITE.faded(150), 4.0);
    canvas.dash(lines, colour_of(&Edge::Mirror.row().symbol), 2.2);
}

pub fn beams(canvas: &mut Canvas, lines: &Shape, grid: f32) {
    canvas.stroke(lines, Colour(0xffd54090), 4.0 + grid * 0.08);
    canvas.stroke(lines, colour_of(&Thing::Lamp(Side::North).row().symbol), 2.0);
}

/// A ring `size` across, with a number on its rim.
pub fn fault(canvas: &mut Canvas, number: usize, centre: Place, size: f32) {
    let ring = Shape::circle(centre, size / 2.0);
    canvas.fill(&ring, FAULT.faded(40));
    canvas.stroke(&ring, FAULT, 3.0);
    let tag = (centre.0 + size * 0.36, centre.1 - size * 0.36);
    canvas.fill(&Shape::circle(tag, 11.0), FAULT);
    canvas.write_centred(
        &number.to_string(),
        tag,
        Lettering { size: 13.0, bold: true, colour: WHITE },
    );
}

/// The digit on an edge that has a link.
pub fn link_of(canvas: &mut Canvas, edge: Edge, centre: Place, grid: f32) {
    badge(canvas, &edge.row().symbol, &mark_of(Kind::Edge(edge)), centre, grid * 0.36);
}

/// A chequered plate.
fn goal(canvas: &mut Canvas, (x, y): Place, size: f32) {
    const CHECKS: u8 = 4;
    let (corner, check) = ((x - size / 2.0, y - size / 2.0), size / f32::from(CHECKS));
    let plate = Shape::rectangle(corner, (size, size));
    let dark = (0..CHECKS * CHECKS)
        .map(|index| (index % CHECKS, index / CHECKS))
        .filter(|(across, down)| (across + down) % 2 == 0);
    let square = |(across, down)| {
        Shape::rectangle(
            (corner.0 + f32::from(across) * check, corner.1 + f32::from(down) * check),
            (check, check),
        )
    };
    canvas.stroke(&plate, ROUTE, size * 0.24);
    canvas.fill(&plate, WHITE);
    canvas.fill(&dark.map(square).collect(), INK);
}

/// Lengths of wall, for a map whose grids are `grid` across.
pub fn walls(canvas: &mut Canvas, lines: &Shape, edge: Edge, grid: f32) {
    let width = 2.0 + grid * 0.07;
    let scale = if edge == Edge::Wall { 1.0 } else { 1.45 };
    canvas.stroke(lines, colour_of(&edge.row().symbol), width * scale);
    if edge.is(Traits::BOUNCES) {
        canvas.stroke(lines, WHITE, width * 0.45);
    }
}

pub fn route(canvas: &mut Canvas, lines: &Shape, grid: f32) {
    canvas.stroke(lines, WHITE.faded(200), 3.0 + grid * 0.1);
    canvas.stroke(lines, ROUTE, 1.0 + grid * 0.07);
}

/// The ground on which an enemy notices a player.
pub fn range(canvas: &mut Canvas, ground: &Shape, enemy: Thing) {
    let colour = colour_of(&enemy.row().symbol);
    if !enemy.is(Traits::GUN) {
        canvas.fill(ground, colour.faded(34));
    } else if enemy.is(Traits::STOPS_WALKERS) {
        canvas.fill(ground, colour.faded(62));
        canvas.stroke(ground, colour.faded(170), 1.2);
    } else {
        canvas.fill(ground, colour.faded(26));
        canvas.dash(ground, colour.faded(220), 1.8);
    }
}

/// The lines along which guns fire in a maze with `aim: lanes`.
pub fn lanes(canvas: &mut Canvas, lines: &Shape) {
    canvas.stroke(lines, colour_of(&Thing::Turret.row().symbol).faded(190), 1.6);
}
