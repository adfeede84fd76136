use n64kit_test::{Buttons, Play};

#[test]
#[ignore = "needs an emulator: make test"]
fn presses_outlast_the_power() {
    let first = Play::new("saves").press(Buttons::A).press(Buttons::A).run();
    let second = Play::new("saves").with_save(first.save()).wait(1).run();
    assert_eq!([first.last("presses: "), second.last("presses: ")], ["0", "2"]);
}

#[test]
#[ignore = "needs an emulator: make test"]
fn another_game_s_save_is_kept_until_it_is_erased() {
    let foreign = Play::new("saves").with_save(&[0x5A; 512]).press(Buttons::A);
    let kept = foreign.clone().run();
    assert_eq!(kept.last("not saved: "), "the chip holds a save that cannot be read");
    assert_eq!(kept.save(), [0x5A; 512]);

    let erased = foreign.press(Buttons::Z).press(Buttons::A).run();
    // Signature, version, length, and then one press and `false`.
    assert!(erased.save().starts_with(b"N64 KIT\x01\x02\x01\x00\xFF"));
}
