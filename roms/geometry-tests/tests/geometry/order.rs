//! With no depth buffer, a picture is right only if triangles reach the RDP in the order given.

use crate::triangles::sections;
use crate::{OUTPUT_WORDS, list_of};
use geometry_tests::random::Random;
use geometry_tests::{SHADED, TEXTURED};
use mesh_compiler::{Order, Triangle, compile};
use rdp::command::opcode;
use rdp::geometry::{Instance, Matrix, Mesh, Vertex, View, Viewport, reference};
use rdp::{Color, Depth};

/// Each triangle and primitive colour has a number, in its red and green. Rounding cannot change it.
fn numbered(number: u32) -> Color {
    Color::new((number / 64 * 4 + 2) as u8, (number % 64 * 4 + 2) as u8, 0, 255)
}

/// The numbers in the order that they are drawn. A clipped triangle's pieces count once.
fn numbers(commands: &[u64]) -> Vec<u32> {
    let number = |red: u8, green: u8| u32::from(red) / 4 * 64 + u32::from(green) / 4;
    let mut numbers = Vec::new();
    for section in sections(commands) {
        if let [opcode::SET_PRIMITIVE_COLOR, .., red, green, _, _] = section.command.to_be_bytes() {
            numbers.push(number(red, green));
        }
        let colors = section.triangles.iter().map(|each| each.sample(each.corners()[0]));
        numbers.extend(colors.map(|[red, green, ..]| number(red as u8, green as u8)));
    }
    numbers.dedup();
    numbers
}

/// A triangle that is plain, faces away, lies beside the view or needs clipping, and whether it shows.
fn triangle(random: &mut Random, number: u32, all_plain: bool) -> (Triangle, bool) {
    let [x, y, z] = random.near([0, 0, -600], 200);
    let (corners, shows) = match random.within(0..=if all_plain { 0 } else { 9 }) {
        0..=4 => ([[x, y, z], [x + 60, y, z], [x, y + 60, z]], true),
        5..=6 => ([[x, y, z], [x, y + 60, z], [x + 60, y, z]], false),
        7 => ([[x + 9000, y, z], [x + 9060, y, z], [x + 9000, y + 60, z]], false),
        8 => ([[x, y, z], [x + 9000, y, z], [x, y + 9000, z]], true),
        _ => ([[x - 40, -90, 500], [x + 40, -90, 500], [x, -90, z]], true),
    };
    let color = numbered(number);
    (corners.map(|position| Vertex { position, color, ..Vertex::default() }), shows)
}

/// Meshes of every size between changes of every kind. Gives the list, its assets, and what must show.
fn scene(seed: u32, order: Order) -> (Vec<u64>, Vec<u8>, Vec<u32>) {
    let random = &mut Random::new(seed);
    let (mut assets, mut shown, mut next) = (Vec::new(), Vec::new(), 0..);
    let (list, ()) = list_of(|list| {
        let (camera, viewport) = (Matrix::IDENTITY, Viewport::SCREEN);
        let view = View { camera, viewport, field_of_view: 0x4000, near: 100, far: 2000 };
        list.geometry().set_view(&view);
        for _ in 0..40 {
            match random.within(0..=7) {
                0 => list.set_material(&random.pick(&[SHADED, TEXTURED]).depth(Depth::Off)),
                1 => {
                    shown.extend(next.next());
                    list.set_primitive_color(numbered(shown[shown.len() - 1]));
                }
                2 => list.geometry().set_light_colors(Some((Color::WHITE, random.color()))),
                _ => {}
            }
            let (most, all_plain) = (random.pick(&[2, 4, 12, 70]), random.one_in(3));
            let mut triangles = Vec::new();
            for number in next.by_ref().take(random.within(1..=most) as usize) {
                let (triangle, shows) = triangle(random, number, all_plain);
                triangles.push(triangle);
                shown.extend(shows.then_some(number));
            }
            list.geometry().draw_instance(Mesh::at(assets.len() as u32), Instance::at([0; 3]));
            assets.extend(compile(&triangles, order).unwrap().bytes);
        }
    });
    (list, assets, shown)
}

#[test]
fn triangles_and_other_commands_keep_their_order_from_the_compiler_to_the_rdp() {
    for seed in 0..40 {
        let (list, assets, shown) = scene(seed, Order::Given);
        let by_microcode = validate::simulate(&list, &assets, OUTPUT_WORDS).commands;
        assert_eq!(numbers(&by_microcode), shown, "seed {seed}");
        let mut by_reference = Vec::new();
        reference::run(&list, &assets, &mut by_reference);
        assert_eq!(numbers(&by_reference), shown, "seed {seed}");
    }
}

#[test]
fn meshes_in_any_order_show_the_same_triangles_in_another() {
    let (list, assets, shown) = scene(0, Order::Any);
    let mut drawn = numbers(&validate::simulate(&list, &assets, OUTPUT_WORDS).commands);
    assert_ne!(drawn, shown);
    drawn.sort_unstable();
    assert_eq!(drawn, shown);
}
