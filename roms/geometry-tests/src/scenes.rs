//! Seeded scenes that reach every path through the geometry.

use crate::random::Random;
use crate::{RING, SHADED, SKINNED_RING, TEXTURED, WALL, clear, sheet};
use rdp::geometry::{
    Batch, Cull, Encoder, Fog, Instance, Joint, Light, Matrix, Mesh, Vector, Vertex, View, Viewport,
};
use rdp::{Color, Depth, DrawList, Material, Rectangle};

/// How many random scenes the test ROM draws.
pub const ON_CONSOLE: u32 = 40;
/// How many scenes of skins it draws.
pub const SKINS_ON_CONSOLE: u32 = 10;
/// How many walls it draws.
pub const WALLS_ON_CONSOLE: u32 = 6;

const MATERIALS: [Material; 5] =
    [TEXTURED, TEXTURED, TEXTURED.depth(Depth::Off), SHADED, SHADED.depth(Depth::Off)];
const AREAS: [Rectangle; 5] = [
    Rectangle::SCREEN,
    Rectangle::SCREEN,
    Rectangle::new(0, 120, 320, 120),
    Rectangle::new(160, 0, 160, 120),
    Rectangle::new(37, 51, 101, 163),
];

/// A camera somewhere in a large world, and meshes all round it and through it.
pub fn random(seed: u32, list: &mut DrawList) -> View {
    let random = &mut Random::new(seed);
    let focus = random.near([0; 3], 9000);
    let distance = random.pick(&[150, 400, 1000, 1600, 6000]);
    let view = view(random, focus, distance);
    clear(list);
    list.set_scissor(view.viewport.area);
    let stored = list.geometry().store_view(&view, random.direction()).expect("the list has room");
    for _ in 0..4 {
        list.set_material(&random.pick(&MATERIALS));
        let encoder = list.geometry();
        set_state(random, encoder, &view, focus, distance);
        if random.one_in(4) {
            encoder.set_fog(None);
            encoder.use_view(stored);
        }
        for _ in 0..random.within(1..=3) {
            let mesh = match random.within(0..=4) {
                0 => RING,
                1 => WALL,
                _ => soup(random, encoder),
            };
            for _ in 0..random.within(1..=2) {
                let position = random.near(focus, distance / 2);
                place(random, encoder, mesh, position);
            }
        }
    }
    view
}

/// As [`random`], with rings that their joints pull out of shape, between meshes that are rigid.
pub fn skins(seed: u32, list: &mut DrawList) -> View {
    let random = &mut Random::new(seed);
    let focus = random.near([0; 3], 9000);
    let distance = random.pick(&[150, 400, 1000]);
    let view = view(random, focus, distance);
    clear(list);
    list.set_scissor(view.viewport.area);
    list.set_material(&random.pick(&MATERIALS));
    let encoder = list.geometry();
    encoder.set_view(&view);
    set_state(random, encoder, &view, focus, distance);
    for _ in 0..3 {
        let pose: [Joint; 16] = core::array::from_fn(|_| {
            let turn = Matrix::yaw(random.angle() / 8) * Matrix::roll(random.angle() / 16);
            Joint::new(&turn.at(random.near([0; 3], 100).into()))
        });
        let matrix = Matrix::pitch(random.angle()).at(random.near(focus, distance / 2).into());
        SKINNED_RING.draw(encoder, |joint| pose[usize::from(joint)], &matrix, random.color());
        if random.one_in(2) {
            let mesh = soup(random, encoder);
            place(random, encoder, mesh, focus);
        }
    }
    view
}

fn view(random: &mut Random, focus: [i16; 3], distance: i16) -> View {
    let eye = Vector::from(focus) + random.direction() * distance.into();
    let up = if random.one_in(2) { Vector::Y } else { random.direction() };
    let mut camera = Matrix::look_at(eye, focus.into(), up);
    if random.one_in(4) {
        camera = camera * Matrix::reflection(focus.into(), random.direction());
    }
    View {
        camera,
        viewport: Viewport { area: random.pick(&AREAS), guard_band: random.pick(&[1, 2, 2]) },
        field_of_view: random.within(6000..=16000) as u16,
        near: (distance / random.pick(&[2, 4, 10])) as u16,
        far: distance as u16 * random.pick(&[1, 2, 5]),
    }
}

fn set_state(
    random: &mut Random,
    encoder: &mut Encoder,
    view: &View,
    focus: [i16; 3],
    distance: i16,
) {
    encoder.set_cull(random.pick(&[Cull::Back, Cull::Back, Cull::Front, Cull::None]));
    let light =
        Light { ambient: random.color(), color: random.color(), direction: random.direction() };
    encoder.set_light(random.pick(&[None, Some(&light), Some(&light)]));
    let end = f32::from(distance) + 300.0;
    let (deep, wide) = (Fog::by_depth(view, end * 0.5, end), Fog::around(focus.into(), 100.0, end));
    encoder.set_fog(random.pick(&[None, None, Some(&deep), Some(&wide)]));
}

fn place(random: &mut Random, encoder: &mut Encoder, mesh: Mesh, position: [i16; 3]) {
    let tint = if random.one_in(2) { Color::WHITE } else { random.color() };
    if random.one_in(2) {
        let (yaw, scale) = (random.angle(), random.within(1000..=9000) as u16);
        encoder.draw_instance(mesh, Instance { position, yaw, scale, tint });
    } else {
        let [x, y, z] = random.near([150; 3], 100).map(|percent| f32::from(percent) / 100.0);
        let turn = Matrix::yaw(random.angle()) * Matrix::pitch(random.angle());
        let matrix = turn * Matrix::roll(random.angle()) * Matrix::scale(x, y, z);
        encoder.draw(mesh, &matrix.at(Vector::from(position) + random.direction()), tint);
    }
}

/// Loose triangles, from specks to ones far larger than the view, with slivers and some of no area.
fn soup(random: &mut Random, encoder: &mut Encoder) -> Mesh {
    let mut vertices = [Vertex::default(); Batch::MOST_VERTICES];
    let mut triangles = [[0; 3]; Batch::MOST_TRIANGLES];
    let most = random.pick(&[4, 12, Batch::MOST_VERTICES as i16]);
    let count = random.within(3..=most);
    let reach = random.pick(&[4, 60, 300, 300, 2500]);
    for index in 0..count as usize {
        let position = match (index.checked_sub(2), random.within(0..=7)) {
            (Some(earlier), 0) => vertices[earlier].position,
            (Some(earlier), 1) => random.near(vertices[earlier].position, 2),
            _ => random.near([0; 3], reach),
        };
        vertices[index] = Vertex {
            position,
            normal: <[f32; 3]>::from(random.direction()).map(|part| (part * 127.0) as i8),
            color: random.color(),
            texel: [0; 2].map(|_| random.within(-2048..=2048)),
        };
    }
    let used = (random.within(1..=2 * count) as usize).min(Batch::MOST_TRIANGLES);
    for triangle in &mut triangles[..used] {
        let first = random.within(0..=count - 1);
        *triangle =
            [0, 1, random.pick(&[2, 2, 2, 3, 0])].map(|step| ((first + step) % count) as u8);
    }
    encoder.store_mesh(&vertices[..count as usize], &triangles[..used]).expect("the list has room")
}

/// A wall of instances that fills the picture, far from the origin and seen at a slant. Every
/// other piece is turned round and seen from behind. The matrix places the middle piece.
pub fn wall(seed: u32, list: &mut DrawList) -> (View, Matrix) {
    const QUARTER_TURN: u16 = 0x4000;
    let random = &mut Random::new(seed);
    let [x, y, z] = random.near([0; 3], 7000);
    let quarters = random.within(0..=3) as u16;
    let placed = Matrix::yaw(quarters * QUARTER_TURN).at([x, y, z].into());
    let eye = Vector::from(random.near([0, 0, 700], 250)) + random.direction();
    let view = View {
        camera: Matrix::look_at(placed.point(eye), placed.origin, random.direction()),
        viewport: Viewport { area: Rectangle::SCREEN, guard_band: random.pick(&[1, 2]) },
        field_of_view: 8192,
        near: 200,
        far: 20_000,
    };
    clear(list);
    list.set_material(&TEXTURED);
    let encoder = list.geometry();
    encoder.set_view(&view);
    encoder.set_cull(Cull::None);
    for (column, row) in (-6..=6).flat_map(|column| (-6..=6).map(move |row| (column, row))) {
        let position = placed.point([column * 600, row * 600, 0].into());
        let yaw = ((quarters + (column + row) as u16 % 2 * 2) % 4) * QUARTER_TURN;
        let position = <[f32; 3]>::from(position).map(|part| part as i16);
        encoder.draw_instance(WALL, Instance { yaw, ..Instance::at(position) });
    }
    (view, placed)
}

/// How many of the words at the end of [`too_much`] are compared.
pub const LAST_WORDS: usize = 10_000;

/// The sheet, drawn once for each of so many strips of the screen. One fits in a console's output.
pub fn strips(count: i16, list: &mut DrawList) {
    clear(list);
    list.set_material(&TEXTURED);
    for strip in 0..count {
        list.set_scissor(Rectangle::new(0, strip * 240 / count, 320, 240 / count));
        sheet::CASES[0].draw(list.geometry());
    }
}

/// More triangles than a console's output holds.
pub fn too_much(list: &mut DrawList) {
    strips(2, list);
}
