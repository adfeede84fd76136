use n64kit_test::{Buttons, Play};

#[test]
#[ignore = "needs an emulator: make test"]
fn a_long_drawing_comes_back_from_sram() {
    let drawn = Play::new("heap").stick(1.0, 0.5).wait(100).stick(1.0, -1.0).wait(100);
    let drawn = drawn.stick(0.0, 0.0).press(Buttons::START).run();
    assert_eq!((drawn.last("saves: "), drawn.save().len()), ("1", 32 * 1024));

    let again = Play::new("heap").with_save(drawn.save()).picture("heap").run();
    assert_eq!(again.last("dots: "), "200");
    again.assert_pictures();
}
