use n64kit_test::{Buttons, Play};

#[test]
#[ignore = "needs an emulator: make test"]
fn the_character_stands_runs_and_jumps() {
    let standing = Play::new("models").wait(20).picture("models-idle");
    let running = standing.stick(1.0, -0.3).wait(25).picture("models-run");
    let run = running.stick(0.0, 0.0).press(Buttons::A).wait(20).picture("models-jump").run();
    run.assert_pictures();
}
