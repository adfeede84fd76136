//! The microcode in the simulator, where many scenes take little time.

use crate::compare::same_picture;
use crate::{by_microcode, by_reference, list_of};
use geometry_tests::{RING, scenes, sheet};
use rdp::geometry::Instance;
use rdp::{Color, Rectangle};

#[test]
fn random_scenes_match_the_reference() {
    let mut probed = 0;
    for seed in 0..200 {
        let (list, view) = list_of(|list| scenes::random(seed, list));
        let (expected, actual) = (by_reference(&list), by_microcode(&list));
        for commands in [&expected, &actual] {
            validate::check(commands).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
        }
        probed += same_picture(&expected, &actual, view.viewport.area)
            .unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
    }
    assert!(probed > 200_000, "only {probed} points were compared");
}

#[test]
fn the_sheet_matches_the_reference_in_every_case() {
    for case in &sheet::CASES {
        let (list, ()) = list_of(|list| case.draw(list.geometry()));
        let probed = same_picture(&by_reference(&list), &by_microcode(&list), Rectangle::SCREEN);
        assert_eq!(probed.unwrap() == 0, case.name == "back", "{}", case.name);
    }
}

#[test]
fn a_mesh_that_is_moved_tinted_or_missing_is_no_match() {
    let drawn = |draws: &[Instance]| {
        let (list, ()) = list_of(|list| {
            sheet::CASES[0].prepare(list.geometry());
            list.geometry().draw_instances(RING, draws.iter().copied());
        });
        by_microcode(&list)
    };
    let ring = Instance::at([0; 3]);
    let tinted = Instance { tint: Color::hex(0xF0FFFF), ..ring };
    let matches =
        |other: &[_]| same_picture(&drawn(&[ring]), &drawn(other), Rectangle::SCREEN).is_ok();
    assert!(matches(&[ring]));
    assert!(!matches(&[Instance::at([4, 0, 0])]) && !matches(&[tinted]) && !matches(&[]));
}
