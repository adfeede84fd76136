//! A maze's own numbers of hearts and helps.

use flakehouse::game::{Mode, Outcome, Setup};

use crate::{corridor, idle, play, started, until};

#[test]
fn a_hero_falls_at_the_last_of_the_maze_s_hearts() {
    for hearts in [1, 5] {
        let mut world =
            started(&corridor(&format!("hearts: {hearts}"), &["T", "S", "T"]), Setup::SOLO);
        play(&mut world, 1500, idle);
        assert_eq!(world.outcome(), Some(Outcome::OutOfHearts));
        assert_eq!(world.players()[0].hits_taken, hearts);
    }
}

#[test]
fn a_friend_returns_with_as_many() {
    let file = corridor("hearts: 2\nhelps: 0", &["S", "", "", "", "T", "S", "T"]);
    let mut world = started(&file, Setup::new(Mode::Coop, 2));
    until(&mut world, |world| !world.players()[1].is_playing(), idle);
    until(&mut world, |world| world.players()[1].is_playing(), idle);
    assert_eq!((world.players()[1].hearts, world.players()[1].helps), (2, 0));
}
