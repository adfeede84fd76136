use flakehouse::game::EventKind::{GunDestroyed, GunHit, PelletStopped};
use flakehouse::game::Setup;
use joybus::Buttons;

use super::{assert_bots_clear, remarks};
use crate::{corridor, count, hold, play, started};

#[test]
fn straight_pellets_and_shells_do_it_no_harm() {
    let mut world = started(&corridor("", &["S", "Z", ""]), Setup::SOLO);
    assert!(count(&play(&mut world, 110, hold(Buttons::A | Buttons::B)), PelletStopped) > 5);
    assert_eq!(world.guns()[0].health, 4);
}

#[test]
fn four_pellets_round_a_standing_mirror_destroy_it() {
    let file = "o---o---o---o\n| S   \\   G |\no---o   o---o\n|   | Z |   |\no---o---o---o";
    let mut world = started(file, Setup::SOLO);
    let events = play(&mut world, 110, hold(Buttons::A));
    assert_eq!([GunHit, GunDestroyed].map(|kind| count(&events, kind)), [3, 1]);
}

#[test]
fn check_and_the_pilot_know_each_way_to_harm_it() {
    let room = |settings: &str, top: &str| {
        format!(
            "goal: guns\n{settings}\n{top}\n| S           Z |\no   o---o---o---o\n|             G |\no---o---o---o---o"
        )
    };
    let plain = "o---o---o---o---o";
    for file in
        [room("", "o---o---o---o===o"), room("", "o---o---o===o---o"), room("spoon: yes", plain)]
    {
        assert_eq!(remarks(&file), [""; 0], "{file}");
        assert_bots_clear(&maze::text::parse(file.as_bytes(), "").unwrap());
    }
    assert!(remarks(&room("", plain))[0].contains("where this armoured turret can be harmed"));
}
