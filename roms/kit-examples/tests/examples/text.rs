use n64kit_test::Play;

#[test]
#[ignore = "needs an emulator: make test"]
fn text_is_aligned_and_wrapped_and_a_missing_character_shows() {
    Play::new("text").wait(12).picture("text").run().assert_pictures();
}
