//! The microcode in the simulator, where many scenes take little time.

use crate::compare::same_picture;
use crate::{by_microcode, by_reference, list_of};
use geometry_tests::scenes;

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
