use n64kit_test::Play;

#[test]
#[ignore = "needs an emulator: make test"]
fn the_triangle_turns() {
    let run = Play::new("triangle").picture("triangle").wait(100).picture("triangle-turned").run();
    run.assert_pictures();
    assert_eq!(run.picture("triangle").pixel(0, 0), [33, 49, 99]);
}
