use n64kit_test::{Buttons, Play};

#[test]
#[ignore = "needs an emulator: make test"]
fn the_radish_turns_at_dusk_and_fog_costs_the_rdp_its_frame() {
    let play = Play::new("scenery").picture("dusk").stick(0.0, 1.0).wait(8).picture("dusk-turning");
    let run = play.down(Buttons::A).picture("fog").run();
    run.assert_pictures();
    let (clear, fog) = (run.cost("dusk"), run.cost("fog"));
    assert!(clear.highest() < 0.9, "{clear}");
    assert!(clear.cpu > 0.01 && clear.rsp > 0.01, "{clear}");
    assert!(fog.rdp > 1.0 && fog.cpu < 0.9, "{fog}");
}
