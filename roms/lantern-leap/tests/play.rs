use n64kit_test::{Buttons, Play};

fn power_on() -> Play {
    Play::new("lantern-leap")
}

/// Holds the stick one way, and lets it go.
fn walk(play: Play, [x, y]: [f32; 2], ticks: u32) -> Play {
    play.stick(x, y).wait(ticks).stick(0.0, 0.0)
}

#[test]
#[ignore = "needs an emulator: make test"]
fn lanterns_grow_in_worth_and_a_jump_clears_a_bar() {
    let mut play = power_on().wait(10).picture("title").press(Buttons::START);
    for (way, ticks) in [([0.93, 0.37], 30), ([0.0, 1.0], 60), ([0.0, -1.0], 60)] {
        play = walk(play, way, ticks);
    }
    // Each wait ends just before the first bar comes round.
    for ticks in [177, 375, 349] {
        play = play.wait(ticks).press(Buttons::A);
    }
    let run = walk(play, [-0.2, -0.3], 18).picture("leap").run();
    assert_eq!(run.all("score: "), ["1", "3"]);
    assert!(run.all("hearts: ").is_empty());
    assert!(run.cost("leap").highest() < 1.0, "{}", run.cost("leap"));
    run.assert_pictures();
}

#[test]
#[ignore = "needs an emulator: make test"]
fn the_tune_plays_and_a_jump_is_heard_over_it() {
    let [tune, jump] = [Buttons::B, Buttons::A].map(|button| {
        let round = power_on().wait(1).press(Buttons::START).wait(20);
        round.down(button).listen(20).run().sound().loudness()
    });
    assert!(tune > 0.01, "{tune}");
    assert!(jump > tune * 1.1, "{jump} against {tune}");
}

#[test]
#[ignore = "needs an emulator: make test"]
fn three_hits_end_the_round_and_its_score_outlasts_the_power() {
    let mut play = power_on().press(Buttons::START);
    // Each walk ends in the bar's way.
    for (way, rest) in [([-0.73, 0.68], 150), ([0.73, -0.68], 50), ([0.6, 0.8], 130)] {
        play = walk(play, way, 58).wait(rest);
    }
    let first = play.picture("end").run();
    assert_eq!(first.all("hearts: "), ["2", "1", "0"]);
    let second = power_on().with_save(first.save()).wait(1).run();
    assert_eq!(first.last("best: "), "0");
    assert_ne!(first.last("final: "), "0");
    assert_eq!(second.last("best: "), first.last("final: "));
    first.assert_pictures();
}
