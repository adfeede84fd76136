//! Skins, held to the reference, to exact blending, and to the room that they are posed in.

use crate::compare::same_picture;
use crate::misuse::assert_confined;
use crate::walls::has_no_crack;
use crate::{OUTPUT_WORDS, by_microcode, by_reference, list_of, triangles};
use geometry_tests::random::Random;
use geometry_tests::{RING, SKINNED_RING, SKINNED_SHEET, TEXTURED, scenes, sheet};
use mesh_compiler::{Order, SkinTriangle, Vertex, Weights, compile_skin};
use rdp::geometry::{Cull, Joint, Matrix, Mesh, Skin, Vector, round};
use rdp::{Color, DrawList, Rectangle, Target};
use std::panic::catch_unwind;

#[test]
fn posed_scenes_match_the_reference() {
    let mut probed = 0;
    for seed in 0..40 {
        let (list, view) = list_of(|list| scenes::skins(seed, list));
        let actual = by_microcode(&list);
        validate::check(&actual).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
        probed += same_picture(&by_reference(&list), &actual, view.viewport.area)
            .unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
    }
    assert!(probed > 20_000, "only {probed} points were compared");
}

#[test]
fn joints_that_move_together_place_and_light_a_skin_as_a_matrix_would() {
    let turn = (Matrix::yaw(0x4000) * Matrix::pitch(0x4000)).at(Vector::new(150.0, -30.0, 9.0));
    let drawn = |joint: Option<Matrix>| {
        let (list, ()) = list_of(|list| {
            let encoder = list.geometry();
            let matrix = sheet::CASES[0].prepare(encoder);
            match joint {
                Some(joint) => {
                    SKINNED_RING.draw(encoder, |_| Joint::new(&joint), &matrix, Color::WHITE);
                }
                None => encoder.draw(RING, &(matrix * turn), Color::WHITE),
            }
        });
        by_microcode(&list)
    };
    assert!(same_picture(&drawn(None), &drawn(Some(turn)), Rectangle::SCREEN).unwrap() > 500);
    assert!(same_picture(&drawn(None), &drawn(Some(Matrix::IDENTITY)), Rectangle::SCREEN).is_err());
}

/// Loose triangles, each corner shared out at random among up to eight of twelve joints.
fn loose_triangles(random: &mut Random, count: usize) -> Vec<SkinTriangle> {
    let mut corner = || {
        let (mut weights, mut left) = (Weights::default(), Weights::WHOLE);
        let last = random.within(0..=7) as usize;
        for (index, weight) in weights.0[..=last].iter_mut().enumerate() {
            let share = if index == last { left } else { random.within(0..=left.into()) as u8 };
            (*weight, left) = ((random.within(0..=11) as u8, share), left - share);
        }
        let position = random.near([0; 3], 30_000);
        (Vertex { position, color: random.color(), ..Vertex::default() }, weights)
    };
    (0..count).map(|_| [corner(), corner(), corner()]).collect()
}

#[test]
fn a_vertex_goes_to_the_weighted_mean_of_where_its_joints_take_it() {
    for seed in 0..20 {
        let random = &mut Random::new(seed);
        let loose = loose_triangles(random, 18);
        let pose = [(); 12].map(|()| {
            let turn = Matrix::yaw(random.angle()) * Matrix::roll(random.angle());
            (turn * Matrix::scale(1.5, 1.0, 0.5)).at(random.near([0; 3], 2000).into())
        });
        let exact = loose.as_flattened().iter().map(|(vertex, weights)| {
            let stored = Vector::from(vertex.position) * (1.0 / f32::from(Skin::STEPS));
            let sum = weights.0.iter().fold(Vector::ZERO, |sum, &(joint, share)| {
                sum + pose[usize::from(joint)].point(stored) * (f32::from(share) / 128.0)
            });
            Vertex { position: <[f32; 3]>::from(sum).map(|part| round(part) as i16), ..*vertex }
        });
        let [skin] = &compile_skin(&loose, Order::Given, 12_000).unwrap()[..] else { panic!() };
        let joints: Vec<_> =
            skin.joints.iter().map(|&joint| Joint::new(&pose[usize::from(joint)])).collect();
        let [rigid, skinned] = [false, true].map(|skinned| {
            let (list, ()) = list_of(|list| {
                let (encoder, small) = (list.geometry(), Matrix::scale(0.04, 0.04, 0.04));
                sheet::CASES[0].prepare(encoder);
                encoder.set_light(None);
                if skinned {
                    return encoder.draw_skin(Skin::at(0), &joints, &small, Color::WHITE);
                }
                let corners: Vec<_> = (0..18).map(|at| [0, 1, 2].map(|by| 3 * at + by)).collect();
                let mesh = encoder.store_mesh(&exact.clone().collect::<Vec<_>>(), &corners);
                encoder.draw(mesh.unwrap(), &small, Color::WHITE);
            });
            validate::simulate(&list, &skin.bytes, OUTPUT_WORDS).commands
        });
        let probed = same_picture(&rigid, &skinned, Rectangle::SCREEN);
        assert!(probed.unwrap_or_else(|fault| panic!("seed {seed}: {fault}")) > 20);
    }
}

/// The sheet fills the picture. It is many batches in several skins, so most vertices are posed
/// more than once, each time among other joints.
#[test]
fn seams_stay_closed() {
    assert!(SKINNED_SHEET.0.len() > 3);
    for seed in 0..6 {
        let random = &mut Random::new(seed);
        let pose = [(); 81].map(|()| {
            Joint::new(&Matrix::pitch(random.angle() / 200).at(random.near([0; 3], 5).into()))
        });
        let (list, ()) = list_of(|list| {
            let matrix = sheet::CASES[2 + seed as usize % 2].prepare(list.geometry());
            let joint = |joint: u8| pose[usize::from(joint)];
            SKINNED_SHEET.draw(list.geometry(), joint, &matrix, Color::WHITE);
        });
        for draw in [by_microcode, by_reference] {
            has_no_crack(&triangles::all(&draw(&list)))
                .unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
        }
    }
}

#[test]
fn a_skin_that_the_list_has_no_room_for_is_left_out_whole() {
    let (mut drawn, mut left_out) = (0, 0);
    for words in (1200..1400).step_by(3) {
        let mut memory = vec![0; words];
        let mut list = DrawList::new(&mut memory, Target::HOST);
        let matrix = sheet::CASES[0].prepare(list.geometry());
        SKINNED_RING.draw(
            list.geometry(),
            |_| Joint::new(&Matrix::IDENTITY),
            &matrix,
            Color::WHITE,
        );
        let list = list.finish();
        let is_drawn = !triangles::all(&by_microcode(list.words())).is_empty();
        assert_eq!(is_drawn, list.dropped() == 0, "{words} words");
        *(if is_drawn { &mut drawn } else { &mut left_out }) += 1;
    }
    assert!(drawn > 5 && left_out > 30, "{drawn} drawn, {left_out} left out");
}

fn message_of(panic: Box<dyn std::any::Any + Send>) -> String {
    panic.downcast::<String>().map_or("?".into(), |message| *message)
}

/// Whatever command follows must not be taken for the room to pose it in.
#[test]
fn a_skin_that_is_drawn_as_a_mesh_is_refused() {
    let skin = compile_skin(&loose_triangles(&mut Random::new(0), 3), Order::Any, 100).unwrap();
    let followers: [fn(&mut DrawList); 5] = [
        |_| {},
        |list| list.geometry().set_light(None),
        |list| list.geometry().set_cull(Cull::None),
        |list| list.set_primitive_color(Color::WHITE),
        |list| _ = list.geometry().store_mesh(&[Vertex::default()], &[[0; 3]]),
    ];
    for follow in followers {
        let (list, ()) = list_of(|list| {
            let matrix = sheet::CASES[0].prepare(list.geometry());
            list.geometry().draw(Mesh::at(0), &matrix, Color::WHITE);
            follow(list);
            list.geometry().draw_skin(Skin::at(0), &[Joint::default()], &matrix, Color::WHITE);
        });
        let run = catch_unwind(|| validate::simulate(&list, &skin[0].bytes, OUTPUT_WORDS));
        assert_eq!(run.err().map(message_of).as_deref(), Some("a mesh is damaged"));
    }
}

/// Twice as much as the room holds, and every row of it the header of a last batch.
fn overlong_skin() -> Vec<u8> {
    let row = [0, 0, 0, 152, 0, 0, 0, 0x8030];
    let record = [&[503, 495, 0, 0], &*row.repeat(31)].concat();
    let lanes = [&[503, 0, 0, 0, 0, 0, 0, 0], &*record.repeat(35)].concat();
    lanes.into_iter().flat_map(u16::to_be_bytes).collect()
}

#[test]
fn a_damaged_skin_writes_only_triangles_and_its_own_room() {
    /// 8 KiB, and the longest record.
    const ROOM_BYTES: usize = 8704;
    let mut drawn = 0;
    for seed in 0..30 {
        let random = &mut Random::new(seed);
        let skin = compile_skin(&loose_triangles(random, 100), Order::Any, 100).unwrap().remove(0);
        let mut assets = skin.bytes;
        for _ in 0..random.pick(&[3, 30, 3000]) {
            let place = random.bits() as usize % assets.len();
            // Hardware ignores the last three bits of a transfer's length, but the simulator does not.
            assets[place] = random.bits() as u8 & !7;
        }
        if seed == 0 {
            assets = overlong_skin();
        }
        assets.extend([0; 70_000]);
        let (list, ()) = list_of(|list| {
            list.set_material(&TEXTURED);
            let matrix = sheet::CASES[0].prepare(list.geometry());
            let joints = [Joint::new(&Matrix::scale(0.05, 0.05, 0.05)); 12];
            list.geometry().draw_skin(Skin::at(0), &joints, &matrix, Color::WHITE);
            list.fill(Rectangle::SCREEN, Color::WHITE);
        });
        match catch_unwind(|| validate::simulate(&list, &assets, OUTPUT_WORDS)) {
            Ok(run) => {
                assert_confined(&run.commands);
                let skip = list.iter().position(|&word| word == 4 << 56 | ROOM_BYTES as u64);
                let room = 8 * (skip.unwrap() + 1);
                let mut given: Vec<u8> = list.iter().flat_map(|word| word.to_be_bytes()).collect();
                given.extend([rdp::geometry::microcode::CODE, &assets].concat());
                given[room..][..ROOM_BYTES].copy_from_slice(&run.inputs[room..][..ROOM_BYTES]);
                assert!(run.inputs == given, "seed {seed} wrote outside its room");
                drawn += 1;
            }
            Err(panic) => {
                let message = message_of(panic);
                let is_refused = message == "a mesh is damaged" || message.starts_with("still run");
                assert!(is_refused && seed > 0, "seed {seed}: {message}");
            }
        }
    }
    assert!(drawn > 8, "only {drawn} were drawn");
}
