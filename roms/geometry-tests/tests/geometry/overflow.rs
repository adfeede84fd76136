//! Lists and outputs that are too small lose their last drawing, count it, and stay valid.

use crate::triangles::all;
use crate::{by_microcode, list_of};
use geometry_tests::{ASSETS, RING, TEXTURED, clear, scenes, sheet};
use rdp::geometry::{Instance, reference};
use rdp::{DrawList, Target};

#[test]
fn a_full_output_keeps_the_first_triangles_and_every_other_command() {
    for seed in 0..12 {
        let (list, _) = list_of(|list| scenes::random(seed, list));
        let whole = by_microcode(&list);
        let others = |commands: &[u64]| -> Vec<u64> {
            let commands = validate::commands(commands).map(|words| words[0]);
            commands.filter(|word| !(0x08..=0x0F).contains(&(word >> 56))).collect()
        };
        let least = others(&whole).len();
        for room in [least, least + 21, least.midpoint(whole.len()), whole.len()] {
            let cut = validate::simulate(&list, ASSETS, room);
            validate::check(&cut.commands).unwrap();
            assert_eq!(others(&cut.commands), others(&whole), "seed {seed}, {room} words");
            let (kept, wanted) = (all(&cut.commands), all(&whole));
            assert_eq!(kept.len() + cut.dropped_triangles as usize, wanted.len());
            assert!(
                kept.iter().zip(&wanted).all(|(kept, wanted)| kept.corners() == wanted.corners())
            );

            let mut output = vec![0; room];
            let outcome = reference::run(&list, ASSETS, &mut output);
            validate::check(&output[..outcome.words]).unwrap();
            assert_eq!(others(&output[..outcome.words]), others(&whole));
        }
    }
}

#[test]
fn a_full_list_keeps_the_first_draws() {
    const DRAWS: i16 = 20;
    let draw = |list: &mut DrawList, count| {
        clear(list);
        list.set_material(&TEXTURED);
        sheet::CASES[0].prepare(list.geometry());
        for index in 0..count {
            list.geometry().draw_instance(RING, Instance::at([index * 9, 0, 0]));
        }
    };
    for words in [80, 97, 110] {
        let mut memory = vec![0; words];
        let mut list = DrawList::new(&mut memory, Target::HOST);
        draw(&mut list, DRAWS);
        let list = list.finish();
        let kept = DRAWS - list.dropped() as i16;
        assert!((1..DRAWS).contains(&kept), "{words} words kept {kept} draws");
        assert_eq!(by_microcode(list.words()), by_microcode(&list_of(|list| draw(list, kept)).0));
    }
}
