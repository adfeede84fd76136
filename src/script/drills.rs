//! Frames that each do one thing many times, so that a console's time for them settles one row of the
//! model in `docs/performance.md`.

use crate::assets::interface::ICONS;
use rdp::command::Combiner;
use rdp::geometry::{Matrix, Vector, Vertex, View, Viewport};
use rdp::{
    Blend, Color, Depth, DepthFill, DrawList, Material, Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH,
    Texture, Wrap,
};

/// What is timed while a drill is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timed {
    /// The RDP, while the CPU waits.
    QuietRdp,
    /// The RDP, while the CPU misses its cache as fast as it can.
    CrowdedRdp,
    /// One of those misses.
    CacheMiss,
    /// A store that goes round the cache.
    UncachedStore,
}

#[derive(Debug)]
pub struct Drill {
    pub name: &'static str,
    pub timed: Timed,
    pub draw: fn(&mut DrawList),
}

const fn quiet(name: &'static str, draw: fn(&mut DrawList)) -> Drill {
    Drill { name, timed: Timed::QuietRdp, draw }
}

const fn crowded(name: &'static str, timed: Timed) -> Drill {
    Drill { name, timed, draw: |list| strips(list, &BLENDED, SCREEN_WIDTH, 4) }
}

pub static DRILLS: [Drill; 15] = [
    quiet("Screens", |list| strips(list, &PLAIN, SCREEN_WIDTH, 4)),
    quiet("Spans", |list| strips(list, &PLAIN, 4, 1)),
    quiet("Blend 4", |list| strips(list, &BLENDED, 4, 1)),
    quiet("Blend 10", |list| strips(list, &BLENDED, 10, 1)),
    quiet("Depth", |list| {
        list.fill_depth(Rectangle::SCREEN, DepthFill::Farthest);
        quads(list, &Material::new(Combiner::SHADE), SCREEN_HEIGHT, 1)
    }),
    quiet("Triangles", |list| quads(list, &TEXTURED, 2, 32)),
    quiet("Fill", |list| (0..16).for_each(|_| list.fill(Rectangle::SCREEN, INK))),
    quiet("Copy", |list| {
        for left in (0..SCREEN_WIDTH).step_by(ICONS.width.into()).cycle().take(400) {
            list.stamp(&ICONS, Rectangle::new(0, 0, ICONS.width as i16, 64), left, 0);
        }
    }),
    quiet("Pipe", |list| {
        strips(list, &PLAIN, SCREEN_WIDTH, 0);
        for shade in 0..2000 {
            list.set_environment_color(Color::from_bits(shade));
            list.rectangle(DOT);
        }
    }),
    quiet("Load 32", |list| loads(list, [1, 1], 1200)),
    quiet("Tile", |list| loads(list, [1, 2], 1200)),
    quiet("Load 2K", |list| loads(list, [64, 64], 600)),
    crowded("Bus", Timed::CrowdedRdp),
    crowded("CPU miss", Timed::CacheMiss),
    crowded("CPU store", Timed::UncachedStore),
];

/// Drills follow one another quickly, so they are kept dark.
const INK: Color = Color::hex(0x18_0C_20);
const DOT: Rectangle = Rectangle::new(0, 0, 1, 1);
const BLENDED: Material = Material::flat(Combiner::PRIMITIVE);
const PLAIN: Material = BLENDED.blend(Blend::Opaque);
const TEXTURED: Material = Material::new(Combiner::TEXTURE_SHADE).depth(Depth::Off).texture(
    Texture { height: ICONS.width, ..ICONS },
    Wrap::Repeat,
    Wrap::Repeat,
);

/// Covers the screen so many times with upright strips.
fn strips(list: &mut DrawList, material: &Material, width: i16, screens: u32) {
    list.set_material(material);
    list.set_primitive_color(INK);
    for left in (0..screens).flat_map(|_| (0..SCREEN_WIDTH).step_by(width as usize)) {
        list.rectangle(Rectangle::new(left, 0, width, SCREEN_HEIGHT));
    }
}

/// From the bottom of the screen up, rows of quads that are eight pixels wide.
fn quads(list: &mut DrawList, material: &Material, height: i16, rows: i16) {
    const WIDTH: i16 = 8;
    const IN_A_MESH: usize = 8;
    let vertices: [_; 2 * IN_A_MESH + 2] = core::array::from_fn(|index| {
        let (x, y) = (index as i16 / 2 * WIDTH, index as i16 % 2 * height);
        Vertex { position: [x, y, 0], color: INK, texel: [32 * x, 32 * y], ..Vertex::default() }
    });
    let triangles: [_; 2 * IN_A_MESH] = core::array::from_fn(|index| {
        let first = index as u8;
        [first, first + 2 - first % 2, first + 1 + first % 2]
    });

    list.set_material(material);
    let geometry = list.geometry();
    // From here, with a quarter turn in view, a unit is a pixel.
    let centre = Vector::new(f32::from(SCREEN_WIDTH / 2), f32::from(SCREEN_HEIGHT / 2), 0.0);
    let camera = Matrix::look_at(Vector { z: centre.y, ..centre }, centre, Vector::Y);
    let viewport = Viewport::SCREEN;
    geometry.set_view(&View { camera, viewport, field_of_view: 0x4000, near: 50, far: 500 });
    let mesh = geometry.store_mesh(&vertices, &triangles).expect("the list is nearly empty");
    for row in 0..rows {
        for left in (0..SCREEN_WIDTH).step_by(IN_A_MESH * WIDTH as usize) {
            let corner = Vector::new(left.into(), (row * height).into(), 0.0);
            geometry.draw(mesh, &Matrix::translation(corner), Color::WHITE);
        }
    }
}

/// Loads so many rows of 32 bytes by turns, and draws a dot from each. A change of size takes a tile sync.
fn loads(list: &mut DrawList, rows: [i16; 2], count: usize) {
    list.set_material(&const { Material::flat(Combiner::TEXTURE_PRIMITIVE).blend(Blend::Opaque) });
    list.set_primitive_color(INK);
    for turn in (0..count).map(|load| load % 2) {
        list.sprite(&ICONS, Rectangle::new(0, turn as i16, ICONS.width as i16, rows[turn]), 0, DOT);
    }
}
