//! The game on other consoles than the usual NTSC one with 4 MiB, and over a long time.

use emulator::Port;
use flakehouse::game::TICKS_PER_SECOND;
use playtest::{Recording, Trial, soak};
use scenarios::{CLEAR, STRESS};

const CPU_CYCLES_PER_SECOND: f64 = 93_750_000.0;

#[test]
#[ignore = "needs an emulator: make test"]
fn a_pal_console_with_8_mib_plays_the_same_game_in_the_same_time() {
    const TICKS: u32 = 5 * TICKS_PER_SECOND;
    let recording = Recording::of_scenario(&CLEAR);
    let script = format!(
        "ahead 200; live 4; time; live {TICKS}; time; ahead {}; state",
        recording.ticks - TICKS - 204
    );
    let run = Trial::default()
        .replay(&recording)
        .then(script)
        .ares()
        .unwrap()
        .pal(true)
        .expansion_pak(true)
        .run()
        .unwrap();
    assert_eq!(run.value("state: ").unwrap(), format!("clear {:08x}", recording.hash));
    let times: Vec<f64> = run.values("time: ").map(|cycles| cycles.parse().unwrap()).collect();
    let seconds = (times[1] - times[0]) / CPU_CYCLES_PER_SECOND;
    assert!(
        (seconds / f64::from(TICKS / TICKS_PER_SECOND) - 1.0).abs() < 0.01,
        "five seconds took {seconds}"
    );
}

#[test]
#[ignore = "needs an emulator: make test"]
fn mupen64plus_reaches_the_hosts_state_and_makes_the_lists_that_ares_does() {
    let mut trial = Trial::new("ahead 30; digest");
    for scenario in [&CLEAR, &STRESS] {
        let recording = Recording::of_scenario(scenario);
        let step = format!("ahead {}; digest;", recording.ticks / 8);
        trial = trial.replay(&recording).then(step.repeat(8)).then("state");
    }
    let ares = trial.ares().unwrap().run().unwrap();
    let mupen64plus =
        trial.clone().then("uptime").mupen64plus().unwrap().run_until("uptime: ").unwrap();
    assert_eq!(mupen64plus.value("screen: ").unwrap(), "title");
    assert_eq!(
        mupen64plus.values("state: ").collect::<Vec<_>>(),
        trial.on_host().values("state: ")
    );
    let digests: Vec<_> = ares.values("digest: ").collect();
    assert_eq!(digests.len(), 17);
    assert_eq!(mupen64plus.values("digest: ").collect::<Vec<_>>(), digests);
}

#[test]
#[ignore = "needs an emulator: make test"]
fn play_with_no_pad_in_its_port_pauses() {
    let trial = Trial::new("stage 1; pads real; live 5; state");
    let screen_with = |ports| {
        let run = trial.mupen64plus().unwrap().ports(ports).run_until("state: ").unwrap();
        run.values("screen: ").last().unwrap().to_string()
    };
    assert_eq!(screen_with([Port::Empty; 4]), "pause");
    assert_eq!(screen_with([Port::Pad, Port::Empty, Port::Empty, Port::Empty]), "play");
}

#[test]
#[ignore = "needs an emulator: make test"]
fn a_short_soak_ends_in_the_hosts_state() {
    let soak = soak::run(6, 240).unwrap();
    for screen in
        ["title", "demo", "menu", "play", "pause", "clear", "results", "game-over", "ending"]
    {
        assert!(
            soak.screens.contains(screen),
            "the soak never came to {screen}: {:?}",
            soak.screens
        );
    }
}
