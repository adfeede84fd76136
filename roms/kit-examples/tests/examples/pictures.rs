use n64kit_test::{Buttons, Play};

#[test]
#[ignore = "needs an emulator: make test"]
fn pictures_are_scrolled_turned_and_scaled() {
    let flown = Play::new("pictures").wait(9).picture("pictures").stick(0.7, 0.7).wait(30);
    flown.down(Buttons::A).wait(1).picture("pictures-turned").run().assert_pictures();
}
