use flakehouse::game::EventKind::{GunDestroyed, GunFired, GunHit, LockedOn};
use flakehouse::game::{Angle, Setup};
use joybus::Buttons;

use super::{assert_bots_clear, remarks};
use crate::{corridor, count, hold, idle, play, run, started, until};

#[test]
fn only_shots_from_behind_harm_it() {
    for (weapon, needed) in [(Buttons::A, 4), (Buttons::B, 2)] {
        for (turret, hits) in [("D>", needed), ("D<", 0), ("D^", 0), ("Dv", 0)] {
            let mut world = started(&corridor("", &["S", turret, ""]), Setup::SOLO);
            let events = play(&mut world, 110, hold(weapon));
            assert_eq!(count(&events, GunHit) + count(&events, GunDestroyed), hits, "{turret}");
            assert_eq!(world.guns()[0].is_destroyed(), hits > 0, "{turret}");
        }
    }
}

#[test]
fn it_is_blind_behind() {
    for (turret, sees) in [("D>", false), ("D<", true), ("D^", true)] {
        let mut world = started(&corridor("", &["S", turret, ""]), Setup::SOLO);
        assert_eq!(play(&mut world, 60, idle).contains(&LockedOn), sees, "{turret}");
    }
}

#[test]
fn it_answers_a_shot_from_outside_its_range() {
    let mut world = started(&corridor("", &["S", "", "D<"]), Setup::SOLO);
    play(&mut world, 4, run(Angle::EAST));
    assert!(!play(&mut world, 120, idle).contains(&LockedOn));
    play(&mut world, 1, hold(Buttons::A));
    play(&mut world, 90, idle);
    assert_eq!(world.players()[0].hearts, 2);
    play(&mut world, 200, idle);
    assert_eq!(world.guns()[0].lock.target(), None, "and then calms down");
}

#[test]
fn its_own_pellet_off_a_mirror_destroys_it() {
    for (wall, is_destroyed) in [('!', true), ('|', false)] {
        let file = format!("o---o---o\n{wall} S  D< |\no   o---o\n|     G |\no---o---o");
        let mut world = started(&file, Setup::SOLO);
        play(&mut world, 2, run(Angle::SOUTH));
        until(&mut world, |world| world.events().iter().any(|it| it.kind == GunFired), idle);
        play(&mut world, 10, run(Angle::SOUTH));
        play(&mut world, 50, idle);
        assert_eq!((world.guns()[0].is_destroyed(), world.players()[0].hearts), (is_destroyed, 3));
    }
}

const WALLED_IN: &str = "goal: guns
o---o---o---o
| S | ? |   |
o   o---o---o
|         G |
o---o---o---o";

#[test]
fn check_and_the_bot_know_its_back() {
    for turret in ["D>", "D^"] {
        let file = WALLED_IN.replace("? ", turret);
        assert_eq!(remarks(&file), [""; 0], "{turret}");
        assert_bots_clear(&maze::text::parse(file.as_bytes(), "").unwrap());
    }
    for turret in ["D<", "Dv"] {
        let found = remarks(&WALLED_IN.replace("? ", turret));
        assert!(
            found[0].starts_with("3:7: warning: a lone player cannot get to where this shielded"),
            "{found:?}"
        );
    }
    let back_to_the_rim = corridor("goal: guns", &["S", "", "D<"]);
    assert_eq!(remarks(&back_to_the_rim), [""; 0]);
    assert_bots_clear(&maze::text::parse(back_to_the_rim.as_bytes(), "").unwrap());
    assert!(remarks(&WALLED_IN.replace('?', "D"))[0].contains("and then the way that it faces"));
}
