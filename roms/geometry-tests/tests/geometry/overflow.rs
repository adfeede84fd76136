//! An output that is too small loses nothing. A list that is loses its last draws, and counts them.

use crate::{OUTPUT_WORDS, by_microcode, list_of};
use geometry_tests::{ASSETS, RING, TEXTURED, clear, scenes, sheet};
use rdp::geometry::Instance;
use rdp::{Color, DrawList, Rectangle, Target};
use validate::simulate_with_slow_rdp;

/// Eight of the longest triangles.
const GROUP_WORDS: usize = 8 * 22;

/// The smallest output that a list can have.
fn least_output(commands: &[u64]) -> usize {
    let others = validate::commands(commands).filter(|words| words[0] >> 59 != 1);
    others.map(<[u64]>::len).sum::<usize>() + GROUP_WORDS
}

/// The simulated RDP reads RAM at its own pace, so it would see a command written over too soon.
#[test]
fn the_rdp_reads_the_same_commands_however_small_the_output_and_however_slow_it_is() {
    let mut wrapped = 0;
    for seed in 0..12 {
        let (list, _) = list_of(|list| scenes::random(seed, list));
        let whole = by_microcode(&list);
        let least = least_output(&whole);
        for room in [least, least + 21, least + 500, least + whole.len() / 2] {
            for pace in [0, 7, 90] {
                let run = simulate_with_slow_rdp(&list, ASSETS, room, pace);
                assert!(run.commands == whole, "seed {seed}, {room} words, {pace} cycles a word");
                assert!(run.wrapped || whole.len() <= room);
                wrapped += u32::from(run.wrapped);
            }
        }
    }
    assert!(wrapped > 100, "only {wrapped} runs filled their output");
}

#[test]
fn the_microcode_waits_for_a_slow_rdp_only_when_the_output_is_full() {
    let (list, ()) = list_of(|list| sheet::CASES[0].draw(list.geometry()));
    let cycles = |room, pace| simulate_with_slow_rdp(&list, ASSETS, room, pace).cycles;
    assert_eq!(cycles(OUTPUT_WORDS, 20), cycles(OUTPUT_WORDS, 0));
    assert!(cycles(30_000, 20) > (30_000 - 2 * GROUP_WORDS as u64) * 20);
}

#[test]
fn a_long_run_of_other_commands_fits_wherever_the_triangles_have_ended() {
    let (list, ()) = list_of(|list| {
        for index in 0..3 {
            list.set_material(&TEXTURED);
            sheet::CASES[0].prepare(list.geometry());
            list.geometry().draw_instance(RING, Instance::at([index * 9, 0, 0]));
            (0..200).for_each(|left| list.fill(Rectangle::new(left, index, 4, 4), Color::WHITE));
        }
    });
    let whole = by_microcode(&list);
    for room in (least_output(&whole)..whole.len()).step_by(173) {
        assert!(simulate_with_slow_rdp(&list, ASSETS, room, 30).commands == whole, "{room} words");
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
