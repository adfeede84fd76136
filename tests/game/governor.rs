//! The governor and the real scene in a closed loop, with an RDP that takes some multiple of the model.

use flakehouse::governor::{Governor, RdpTime};
use flakehouse::interface::gauges::RCP_CYCLES_PER_FRAME;
use flakehouse::scene::Thrift;
use playtest::bench::reading;
use playtest::bench::window::Window;
use playtest::search::{self, Plan};
use std::collections::VecDeque;

/// Each is drawn from its first frame, so the governor starts with no warning.
const GAMES: [&str; 4] = [
    "stage 3; pads collector; ahead 900",
    "stage 14 2; pads collector; also C_UP; ahead 900",
    "arena 4 1 3; pads collector; also A+B; ahead 900",
    "endless 15 4; pads collector; also C_DOWN; ahead 900",
];
/// A frame's time is known this many frames after it is drawn.
const DELAY: usize = 2;

/// The thrift of each frame, and whether the RDP took longer than a frame over it.
fn play(game: &str, slowness: f64) -> Vec<(Thrift, bool)> {
    let (mut governor, mut queue, mut frames) = (Governor::default(), VecDeque::new(), Vec::new());
    search::play(&Plan::parse(game).unwrap(), |host, _, _| {
        if queue.len() == DELAY {
            governor.observe(queue.pop_front().unwrap());
        }
        host.app.session.round.scene.set_thrift(governor.thrift());
        let busy = (validate::fill_time(&host.draw().commands).total().cycles() * slowness) as u32;
        queue.push_back(RdpTime { busy, planned: host.app.session.round.scene.planned_cycles() });
        frames.push((governor.thrift(), busy > RCP_CYCLES_PER_FRAME));
    });
    frames
}

#[test]
fn a_console_as_quick_as_the_model_keeps_its_detail() {
    for game in GAMES {
        let most = play(game, 1.0).into_iter().map(|frame| frame.0).max().unwrap();
        assert!(most == Thrift::NONE, "{most:?} in '{game}'");
    }
}

#[test]
fn a_slow_console_is_seldom_late_and_its_detail_seldom_comes_back_to_go_again() {
    for game in GAMES {
        let frames = play(game, 1.5);
        let late = frames.iter().filter(|frame| frame.1).count();
        let returns = frames.windows(2).filter(|pair| pair[1].0 < pair[0].0).count();
        assert!(late * 50 <= frames.len() && returns <= 3, "{late} and {returns} in '{game}'");
    }
}

#[test]
#[ignore = "needs an emulator: make test"]
fn the_rom_misses_frames_to_a_slow_rdp_only_without_the_governor_and_takes_detail_back() {
    const HEAVY: &str = "heavy three-bosses 2; pads gather 3 2; also A+B+C_UP; ahead 230";
    let gauges = |before, afterwards| {
        let window = Window::around(&Plan::parse(&format!("{before}{HEAVY}")).unwrap(), [50, 0]);
        let run = window.trial(Some(1.5)).then(afterwards).ares().unwrap().run().unwrap();
        let read = |line| ["missed", "thrift"].map(|key| reading(line, key).unwrap());
        run.values("gauges: ").skip(1).map(read).collect::<Vec<_>>()
    };
    let [missed, _] = gauges("thrift 0\n", "")[0];
    assert!(missed >= 3.0, "only {missed} frames were missed with all the detail");

    // The RDP is held only until the window ends. Detail may then come back in two steps.
    let governed = gauges("", "live 250; gauges; live 2; gauges");
    let [missed, thrift] = governed[0];
    assert!(missed == 0.0 && thrift >= 2.0, "{governed:?}");
    assert_eq!(governed[2], [0.0, 0.0], "{governed:?}");
}
