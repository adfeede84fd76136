use n64kit_test::{Buttons, Play};

#[test]
#[ignore = "needs an emulator: make test"]
fn effects_and_music_come_from_the_cartridge_at_their_pitches() {
    let bells = Play::new("sound").down(Buttons::A).listen(36).down(Buttons::B).listen(24);
    let run = bells.down(Buttons::START).listen(30).run();
    let [bell, high_bell, tune] = [0.0..0.2, 0.62..0.8, 1.02..1.2].map(|it| run.sound().part(it));
    assert!(bell.level_at(880.0) > 0.05 && bell.level_at(830.0) < 0.02);
    assert!(high_bell.level_at(1760.0) > 5.0 * high_bell.level_at(880.0));
    assert!(high_bell.sides()[0] < 0.001 && high_bell.sides()[1] > 0.02);
    // The tune starts on an E.
    assert!(tune.level_at(659.3) > 5.0 * tune.level_at(622.3));
}
