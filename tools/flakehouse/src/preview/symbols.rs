//! How each thing looks, on the map and in the legend alike. Things differ in shape as well as colour.

use maze::{Edge, Mark};

use super::canvas::{Canvas, Colour, Lettering, Place, Shape};

pub const PAPER: Colour = Colour(0xfbf7eeff);
pub const INK: Colour = Colour(0x2b2733ff);
pub const PENCIL: Colour = Colour(0x7d7466ff);
pub const WHITE: Colour = Colour(0xffffffff);
/// Zones alternate, as on a chess board.
pub const ZONES: [Colour; 2] = [Colour(0xfffdf8ff), Colour(0xf0e8d6ff)];

const ROUTE: Colour = Colour(0x1f9d55ff);
const MIRROR: Colour = Colour(0x1292d6ff);
const FLAKE: Colour = Colour(0xf7b71dff);
const CRUST: Colour = Colour(0xa8620aff);
const TURRET: Colour = Colour(0xd6332bff);
const FORTRESS: Colour = Colour(0x8a3fd0ff);
const GREAT_FORTRESS: Colour = Colour(0xb5177aff);
const TROOPER: Colour = Colour(0x3f5b94ff);

/// A mark's symbol, about `size` across.
pub fn mark(canvas: &mut Canvas, mark: Mark, centre: Place, size: f32) {
    let radius = size / 2.0;
    let (shape, colour, label) = match mark {
        Mark::Start => (Shape::circle(centre, radius), ROUTE, "S".into()),
        Mark::Goal => return goal(canvas, centre, size * 0.9),
        Mark::Flake => {
            let flake =
                Shape::star(centre, 11, &[0.72, 0.56, 0.7, 0.64, 0.52].map(|reach| reach * radius));
            canvas.fill(&flake, FLAKE);
            return canvas.stroke(&flake, CRUST, size * 0.055);
        }
        Mark::Turret => (Shape::star(centre, 6, &[radius * 1.08]), TURRET, "T".into()),
        Mark::Fortress => (Shape::star(centre, 4, &[radius * 1.25]), FORTRESS, "A".into()),
        Mark::GreatFortress => {
            (Shape::star(centre, 16, &[radius * 1.35, radius * 0.95]), GREAT_FORTRESS, "B".into())
        }
        Mark::Troopers(count) => (Shape::circle(centre, radius * 0.78), TROOPER, count.to_string()),
    };
    canvas.stroke(&shape, WHITE, size * 0.12);
    canvas.fill(&shape, colour);
    let size = size * if label.len() > 1 { 0.42 } else { 0.56 };
    canvas.write_centred(&label, centre, Lettering { size, bold: true, colour: WHITE });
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
    if edge == Edge::Mirror {
        canvas.stroke(lines, MIRROR, width * 1.45);
        canvas.stroke(lines, WHITE, width * 0.45);
    } else {
        canvas.stroke(lines, INK, width);
    }
}

pub fn route(canvas: &mut Canvas, lines: &Shape, grid: f32) {
    canvas.stroke(lines, WHITE.faded(200), 3.0 + grid * 0.1);
    canvas.stroke(lines, ROUTE, 1.0 + grid * 0.07);
}

/// The ground on which an enemy notices a player.
pub fn range(canvas: &mut Canvas, ground: &Shape, enemy: Mark) {
    match enemy {
        Mark::Turret => {
            canvas.fill(ground, TURRET.faded(62));
            canvas.stroke(ground, TURRET.faded(170), 1.2);
        }
        Mark::Troopers(_) => canvas.fill(ground, TROOPER.faded(34)),
        flying => {
            let colour = if flying == Mark::GreatFortress { GREAT_FORTRESS } else { FORTRESS };
            canvas.fill(ground, colour.faded(26));
            canvas.dash(ground, colour.faded(220), 1.8);
        }
    }
}

/// The lines along which guns fire in a maze with `aim: lanes`.
pub fn lanes(canvas: &mut Canvas, lines: &Shape) {
    canvas.stroke(lines, TURRET.faded(190), 1.6);
}
