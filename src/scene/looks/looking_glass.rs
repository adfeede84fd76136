//! A looking glass is a tall oval with a whirlpool in it, which always faces the eye. A pair share a colour and a count of
//! pips, and arrows run from one towards the other for a hero who comes near.

use rdp::geometry::{Instance, Matrix, Vector, cosine, sine};

use super::door;
use super::look::ToyLook;
use crate::assets::Effort;
use crate::assets::solids::{line, looking_glass as model};
use crate::game::{Angle, GRID, World};
use crate::scene::materials::faded;
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::pose::wave;
use crate::scene::view::{PlayerView, scaled, short, vector};

pub const LOOK: ToyLook = ToyLook { flat: |_, _| {}, find, paint };

/// The height of the oval's middle, and how much taller than wide it is.
const MIDDLE: f32 = 190.0;
const TALLNESS: f32 = 1.36;
/// It leans back, so that a high camera sees its face.
const LEAN: f32 = 0.45;
const ARROWS: i32 = 3;
const ARROW_GAP: i32 = 130;

fn find(world: &World, finder: &mut Finder) {
    const MARKS: Effort = line::DART.effort.and(line::DART.effort).and(line::DART.effort);
    const MAT: [Effort; 2] = [model::MAT.effort.and(MARKS); 2];
    const GLASS: [Effort; 2] =
        [model::FAR.effort.and(model::WHIRL.effort), model::FRAME.effort.and(model::WHIRL.effort)];
    for (pair, (_, ends)) in world.field().mirrors.slants.glasses.pairs().iter().enumerate() {
        for (end, &grid) in ends.iter().enumerate() {
            let (number, place) = (2 * pair + end, world.map().centre_of(grid));
            finder.offer(number, place, Footing::Low, &MAT);
            finder.offer(number, place, Footing::Free, &GLASS);
        }
    }
}

fn paint(painter: &mut Painter, view: &PlayerView, piece: &Piece) {
    let (world, geometry, opacity) =
        (painter.frame.world, painter.list.geometry(), piece.spot.opacity);
    let (number, ticks) = (usize::from(piece.index), world.ticks());
    let (link, ends) = world.field().mirrors.slants.glasses.pairs()[number / 2];
    let [own, other] = [number % 2, 1 - number % 2].map(|end| world.map().centre_of(ends[end]));
    let (tint, hero) = (door::tint(link, opacity), &world.players()[view.player]);
    if piece.footing == Footing::Low {
        let scale = scaled(Instance::FULL_SIZE.into(), opacity) as u16;
        let mut lay = |mesh, place: crate::game::Point, yaw: Angle, tint| {
            geometry.draw_instance(
                mesh,
                Instance { position: short(place.at_height(0)), yaw: yaw.0, scale, tint },
            );
        };
        lay(model::MAT.painted, own, Angle::EAST, tint);
        for pip in (0..=link.index() as i32).filter(|_| view.detail.fine_toys) {
            let way = (view.yaw + Angle::HALF).turned((2 * pip - link.index() as i32) * 2900);
            lay(model::PIP.painted, own + way.offset(160), way, faded(opacity));
        }
        if (hero.position - own).length_squared() < (2 * GRID).pow(2) {
            let (way, crawl) =
                (Angle::along(other - own), (ticks % ARROW_GAP as u32 * 4) as i32 % ARROW_GAP);
            (0..ARROWS).for_each(|nth| {
                lay(line::DART.painted, own + way.offset(230 + crawl + nth * ARROW_GAP), way, tint)
            });
        }
        return;
    }
    // One that the hero has just come out of sinks out of the way, until it can be gone through again.
    let is_spent = world.toys().glasses.arrivals[view.player] == Some(ends[number % 2])
        && hero.flight.is_none();
    let size = f32::from(opacity) * if is_spent { 0.6 / 255.0 } else { 1.0 / 255.0 };
    let turn = Matrix::yaw((view.yaw + Angle::HALF).0);
    let (front, up) = (turn.x + Vector::Y * LEAN, Vector::Y - turn.x * LEAN);
    let origin = vector(own.at_height(0)) + Vector::Y * (8.0 + 8.0 * wave(ticks, 90));
    let frame = Matrix { x: front * size, y: up * size, z: turn.z * size, origin };
    geometry.draw(
        if view.detail.fine_toys { model::FRAME } else { model::FAR }.painted,
        &frame,
        tint,
    );
    let spin = (ticks as u16).wrapping_mul(if is_spent { 100 } else { 900 });
    let (tall, sin, cos) = (frame.y * TALLNESS, sine(spin), cosine(spin));
    let (y, z) = (tall * cos + frame.z * sin, frame.z * cos - tall * sin);
    geometry.draw(
        model::WHIRL.painted,
        &Matrix { x: frame.x, y, z, origin: origin + frame.y * MIDDLE },
        faded(opacity),
    );
}
