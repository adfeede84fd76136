//! The scenery that backdrops are made of: a sky of turning rays, a floor, and a row of walls.

use heapless::Vec;
use maze::Side;
use rdp::geometry::{Instance, Matrix, Mesh, Vector, Vertex, View, Viewport};
use rdp::{Color, Depth, DepthFill, DrawList, Rectangle};

use crate::assets::models::{flake, mark, wall};
use crate::game::player::animation::{Animation, Motion};
use crate::game::{Angle, GRID, Rect};
use crate::scene::decals::with_radius;
use crate::scene::hero::{Actor, Hero};
use crate::scene::materials::{self, INK};
use crate::scene::patch::{GroundPiece, Paint, draw_patch};
use crate::scene::pose::{Face, Pose};
use crate::scene::theme::{Look, Paving};
use crate::scene::view::{rounded, short};

/// Cameras look north, so what faces this way faces them.
pub const FRONT: Angle = Angle::SOUTH;
/// Where the row of walls stands.
pub const BACK: i16 = -640;

/// From 0 to 1 between two ticks.
pub fn part(ticks: u32, from: u32, to: u32) -> f32 {
    (ticks.clamp(from, to) - from) as f32 / (to - from) as f32
}

pub fn between(from: Vector, to: Vector, part: f32) -> Vector {
    from + (to - from) * part
}

pub fn towards(from: Vector, to: Vector) -> Angle {
    Angle::along(rounded(to - from).ground())
}

/// A long lens, which keeps those at the picture's edge in shape.
fn lens(camera: Matrix) -> View {
    let field_of_view = Angle::from_degrees(30).0;
    View { camera, viewport: Viewport::SCREEN, field_of_view, near: 400, far: 12_000 }
}

/// Covers the picture with rays from a point `above` pixels over its middle, and clears the depth.
pub fn sky([middle, edge]: [Color; 2], above: i16, ticks: u32, list: &mut DrawList) {
    const RAYS: u8 = 10;
    /// At this distance a pixel is four units.
    const DISTANCE: i16 = 1791;
    const LENGTH: i32 = 1180;
    list.set_scissor(Rectangle::SCREEN);
    list.fill_depth(Rectangle::SCREEN, DepthFill::Farthest);
    list.set_material(&materials::OVERLAY);
    let geometry = list.geometry();
    geometry.set_view(&lens(Matrix::IDENTITY));
    geometry.set_light(None);
    // Every other ray is a little nearer the middle's colour.
    for (first, edge) in [(0, edge), (1, edge.mix(middle, 64))] {
        let mut vertices = Vec::<Vertex, { 2 * RAYS as usize + 1 }>::new();
        vertices.extend((0..2 * i32::from(RAYS)).map(|spoke| {
            let turn = (spoke + first) % (2 * i32::from(RAYS)) * 0x8000 / i32::from(RAYS);
            let (x, y) = Angle((ticks as u16).wrapping_mul(24)).turned(turn).offset(LENGTH).units();
            Vertex { position: [x as i16, y as i16, 0], color: edge, ..Vertex::default() }
        }));
        vertices.push(Vertex { color: middle, ..Vertex::default() }).ok();
        let triangles: [[u8; 3]; RAYS as usize] =
            core::array::from_fn(|ray| [2 * RAYS, 2 * ray as u8, 2 * ray as u8 + 1]);
        if let Some(mesh) = geometry.store_mesh(&vertices, &triangles) {
            geometry.draw_instance(mesh, Instance::at([0, 4 * above, -DISTANCE]));
        }
    }
}

pub fn camera(eye: Vector, target: Vector, list: &mut DrawList) {
    list.geometry().set_view(&lens(Matrix::look_at(eye, target, Vector::Y)));
}

/// The ground, from the row of walls to past the bottom of the picture.
pub fn floor(look: &Look, paving: &Paving, list: &mut DrawList) {
    let area = Rect { west: -3 * GRID, north: BACK.into(), east: 3 * GRID, south: 2 * GRID };
    let patch = GroundPiece {
        area,
        cuts: Rect { west: -GRID, north: 0, east: GRID, south: GRID },
        origin: [0; 2],
        heading: Side::East,
    };
    list.set_material(&paving.material);
    draw_patch(&patch, paving, Paint::Even(look.daylight), list);
}

/// Shadows on a surface, each given by its middle and radius.
pub fn shadows(shadows: impl IntoIterator<Item = (Vector, i32)>, list: &mut DrawList) {
    list.set_material(&materials::MARKS);
    for (place, radius) in shadows {
        let (scale, tint) = (with_radius(radius), INK.with_alpha(95));
        list.geometry().draw_instance(
            mark::DISC,
            Instance { scale, tint, ..Instance::at(short(rounded(place))) },
        );
    }
}

pub fn walls(look: &Look, list: &mut DrawList) {
    look.light_up(list);
    let at = |half_grids: i16| Instance::at([half_grids * (GRID / 2) as i16, 0, BACK]);
    list.set_material(&look.post.depth(Depth::TestAndWrite));
    list.geometry().draw_instances(look.fine_post.plain, [-4, -2, 0, 2, 4].map(at));
    for (material, places) in look.walls.iter().zip([[-5, -1, 3], [-3, 1, 5]]) {
        list.set_material(&material.depth(Depth::TestAndWrite));
        list.geometry().draw_instances(wall::NEAR, places.map(at));
    }
}

/// Sets the light and material for heroes, enemies and props.
pub fn spotlight(list: &mut DrawList) {
    const LIGHT: rdp::geometry::Light = rdp::geometry::Light {
        ambient: Color::hex(0xA8_A0_AC),
        color: Color::hex(0x80_7C_6C),
        direction: Vector::new(-0.45, 0.6, 0.75),
    };
    list.set_material(&materials::WITH_DEPTH);
    list.geometry().set_light(Some(&LIGHT));
}

/// A prop, `tenths` of its size.
pub fn prop(mesh: Mesh, position: [i16; 3], yaw: u16, tenths: u16, list: &mut DrawList) {
    let scale = Instance::FULL_SIZE / 10 * tenths;
    list.geometry().draw_instance(mesh, Instance { position, yaw, scale, tint: Color::WHITE });
}

/// A hero who has been in one motion for `age` ticks.
pub fn actor(hero: Hero, place: Vector, facing: Angle, motion: Motion, age: u32) -> Actor {
    let stride = Angle((age as u16).wrapping_mul(2300));
    let animation = Animation { motion, age: age as u16, stride, ..Animation::STANDING };
    Actor::new(hero, rounded(place), facing, &Pose::of(&animation), Face::of(&animation))
}

/// Corn flakes that flutter down over `width` units about `x`, from above the picture to the floor.
pub fn falling_flakes(count: u32, x: f32, width: u32, z: f32, ticks: u32, list: &mut DrawList) {
    const HEIGHT: u32 = 1280;
    list.set_material(&materials::FLAKE.depth(Depth::TestAndWrite));
    let geometry = list.geometry();
    geometry.set_light(None);
    for flake in 0..count {
        let clock = ticks.wrapping_mul(3 + flake % 3).wrapping_add(flake * 487);
        let across = (flake * 633 % 1024 * width / 1024) as f32 - width as f32 * 0.5;
        let place = Vector::new(
            x + across,
            (HEIGHT - clock % HEIGHT) as f32 - 60.0,
            z - (flake % 4 * 40) as f32,
        );
        let spin = Matrix::roll((clock as u16).wrapping_mul(90))
            * Matrix::pitch(Angle::from_degrees(-30).0);
        let matrix = Matrix::yaw(FRONT.0) * spin * Matrix::scale(0.55, 0.55, 0.55);
        geometry.draw(flake::NEAR, &matrix.at(place), Color::WHITE);
    }
}
