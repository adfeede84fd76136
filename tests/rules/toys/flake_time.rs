use flakehouse::game::{Angle, Setup, TICKS_PER_SECOND};

use crate::{corridor, play, run, started};

#[test]
fn each_flake_adds_to_the_time_left_and_takes_nothing_from_the_time_played() {
    for (setting, seconds) in [("", 0), ("flake time: 7", 14)] {
        let file = corridor(&format!("time: 30\n{setting}"), &["S", "F", "F", ""]);
        let mut world = started(&file, Setup::SOLO);
        let before = *world.clock();
        play(&mut world, 60, run(Angle::EAST));
        assert_eq!(world.clock().left, before.left - 60 + seconds * TICKS_PER_SECOND);
        assert_eq!(world.clock().played, before.played + 60);
    }
}
