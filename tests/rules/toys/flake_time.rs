use flakehouse::game::{Angle, Setup, TICKS_PER_SECOND};

use super::remarks;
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

#[test]
fn check_counts_the_time_of_the_flakes_that_can_be_reached_before_it_runs_out() {
    let snags = |settings, at: usize| {
        let mut marks = [""; 14];
        (marks[0], marks[at]) = ("S", "F");
        remarks(&corridor(settings, &marks)).len()
    };
    assert_eq!(snags("time: 3", 1), 1);
    assert_eq!(snags("time: 3\nflake time: 30", 1), 0);
    assert_eq!(snags("time: 3\nflake time: 30", 13), 1);
}
