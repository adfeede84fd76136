use n64kit_test::{Buttons, Play};

#[test]
#[ignore = "needs an emulator: make test"]
fn each_pad_moves_its_own_player_and_a_held_button_jumps_once() {
    let first = Play::new("pads").stick(-1.0, 0.0).wait(30).stick(0.0, 0.0).hold(Buttons::A, 90);
    let run = first.pad(1).press(Buttons::A).wait(20).picture("pads").run();
    assert_eq!(run.all("jump from: "), ["-3.0", "1.0"]);
    run.assert_pictures();
}
