//! Whatever safe code asks of a list, the RDP draws only inside the list's own two pictures.

use crate::{OUTPUT_WORDS, by_microcode, list_of};
use geometry_tests::random::Random;
use geometry_tests::{ASSETS, TEXTURED, sheet};
use rdp::command::opcode;
use rdp::geometry::{Cull, Instance, Mesh};
use rdp::{Address, Color, DepthFill, DrawList, Rectangle, Target, Texture, TextureFormat};
use std::panic::catch_unwind;

#[track_caller]
pub fn assert_confined(commands: &[u64]) {
    let Target { color, depth, .. } = Target::HOST;
    for words in validate::commands(commands) {
        let (word, address) = (words[0], Address(words[0] as u32));
        let confined = match (word >> 56) as u8 & 0x3F {
            opcode::SET_COLOR_IMAGE => {
                word >> 32 == 0x3F10_013F && [color, depth].contains(&address)
            }
            opcode::SET_DEPTH_IMAGE => address == depth,
            opcode::SET_SCISSOR => word >> 12 & 0xFFF <= 320 * 4 && word & 0xFFF <= 240 * 4,
            _ => true,
        };
        assert!(confined, "{word:016x}");
    }
}

#[test]
fn a_scissor_stays_on_the_screen() {
    for (right, bottom) in [(321, 241), (1000, 1000), (-1, -1), (i16::MAX, i16::MIN)] {
        let area = Rectangle { left: -8, top: -8, right, bottom };
        let (list, ()) = list_of(|list| {
            list.set_scissor(area);
            list.fill_depth(area, DepthFill::Farthest);
        });
        assert_confined(&by_microcode(&list));
    }
}

#[test]
fn a_texture_of_no_width_does_not_become_the_picture() {
    let texture = Texture { offset: 0x400, width: 0, height: 1, format: TextureFormat::Rgba16 };
    let (list, ()) = list_of(|list| list.load_part(&texture, Rectangle::new(0, 0, 4, 1)));
    assert_confined(&by_microcode(&list));
}

#[test]
fn an_encoder_keeps_its_pictures_when_it_is_moved_to_another_list() {
    let (mut memory, mut other_memory) = ([0; 64], [0; 64]);
    let mut list = DrawList::new(&mut memory, Target::HOST);
    let program = Address(0x400);
    let mut other = DrawList::new(
        &mut other_memory,
        Target { color: program, depth: program, assets: program },
    );
    std::mem::swap(list.geometry(), other.geometry());
    other.fill_depth(Rectangle::SCREEN, DepthFill::Nearest);
    std::mem::swap(list.geometry(), other.geometry());
    assert_confined(&by_microcode(list.finish().words()));
}

/// The simulator fails on a store or a transfer that strays, so only two endings pass here. On a console
/// both are the fault screen.
#[test]
fn a_damaged_mesh_is_drawn_or_refused_and_writes_nothing_but_triangles() {
    const BYTES: usize = 6;
    const COUNTS: usize = 14;

    let (mut drawn, mut refused) = (0, 0);
    for seed in 0..200 {
        let random = &mut Random::new(seed);
        // The sheet's first batch, then rubbish that reads as impossible sizes wherever the next one starts.
        let mut assets = [&ASSETS[2048..][..1200], &[0xFF; 70_000]].concat();
        for _ in 0..random.pick(&[0, 10, 1000]) {
            assets[16 + random.bits() as usize % 1184] = random.bits() as u8;
        }
        let (blocks, groups) = (random.within(0..=9), random.within(0..=13));
        let bytes = if random.one_in(4) {
            random.angle() & !7
        } else {
            (blocks * 128 + groups * 24) as u16
        };
        let vertices = if random.one_in(4) { random.angle() } else { blocks as u16 * 128 };
        let counts = vertices | random.pick(&[0, 0, 1, 3, 8, 15]) | 0x8000;
        assets[BYTES..][..2].copy_from_slice(&bytes.to_be_bytes());
        assets[COUNTS..][..2].copy_from_slice(&counts.to_be_bytes());

        let (list, ()) = list_of(|list| {
            list.set_material(&TEXTURED);
            random.pick(&[&sheet::CASES[0], &sheet::CASES[3]]).prepare(list.geometry());
            list.geometry().set_cull(Cull::None);
            list.geometry().draw_instances(Mesh::at(0), [Instance::at([0; 3]); 3]);
            list.fill(Rectangle::SCREEN, Color::WHITE);
        });
        match catch_unwind(|| validate::simulate(&list, &assets, OUTPUT_WORDS).commands) {
            Ok(commands) => {
                assert_confined(&commands);
                let last = validate::commands(&commands).last().unwrap();
                assert_eq!(last, [u64::from(opcode::SYNC_FULL) << 56], "seed {seed}");
                drawn += 1;
            }
            Err(panic) => {
                let message = panic.downcast_ref::<String>().map_or("?", |message| message);
                assert!(
                    message == "a mesh is damaged" || message.starts_with("still running"),
                    "seed {seed}: {message}"
                );
                refused += 1;
            }
        }
    }
    assert!(drawn > 50 && refused > 25, "{drawn} drawn, {refused} refused");
}
