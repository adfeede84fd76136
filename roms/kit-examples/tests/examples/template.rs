use n64kit_test::{Buttons, Play};

#[test]
#[ignore = "needs an emulator: make test"]
fn a_catch_is_seen_and_heard() {
    let start = Play::new("template").picture("start").press(Buttons::START);
    let run = start.listen(70).picture("playing").run();
    run.assert_pictures();
    assert_eq!(run.last("score: "), "1");
    assert_eq!(run.sound().part(0.0..0.7).loudness(), 0.0);
    assert!(run.sound().part(0.8..1.1).loudness() > 0.01);
}

#[test]
#[ignore = "needs an emulator: make test"]
fn the_best_score_outlasts_the_power() {
    let first = Play::new("template").press(Buttons::START).wait(20 * 60).run();
    let second = Play::new("template").with_save(first.save()).wait(1).run();
    assert_eq!(first.last("best: "), "0");
    assert_eq!(second.last("best: "), first.last("score: "));
}
