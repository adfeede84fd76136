//! The shipped ROM's sound and save chip, in ares.

use emulator::SOUND_RATE;
use flakehouse::save::Category;
use flakehouse::stages::StageId;
use playtest::{Recording, Trial};
use scenarios::STRESS;

/// From the title to the first stage that has not been cleared.
const INTO_PLAY: &str = "press A; press DOWN; press DOWN; press A; press A; press A; press A";

#[test]
#[ignore = "needs an emulator: make test"]
fn a_record_survives_a_restart() {
    let first_day = Trial::new(format!("{INTO_PLAY}; pads racer; until clear; live 150"));
    let bytes = first_day.ares().unwrap().run().unwrap().eeprom.unwrap();
    let chip = bytes.as_chunks().0.try_into().unwrap();
    let played = first_day.on_host().app.session.round.world.clock().played;

    let next_day = Trial::new(format!("{INTO_PLAY}; ahead 10; state"));
    let mut host = next_day.host_with(Some(chip));
    assert_eq!(host.app.session.save.record(StageId(1), Category::Solo).best_ticks, Some(played));
    host.run(&next_day.script(), |_, _| {});

    let run = next_day.ares().unwrap().eeprom(&bytes).run().unwrap();
    let state = [run.value("state: ").unwrap()];
    assert_eq!(host.values("state: "), state);
    assert_ne!(next_day.on_host().values("state: "), state, "a blank chip leads elsewhere");
}

#[test]
#[ignore = "needs an emulator: make test"]
fn a_four_player_fight_is_loud_enough_and_has_no_gap_and_no_clipping() {
    const SECOND: usize = SOUND_RATE as usize;
    let trial = Trial::default()
        .replay(&Recording::of_scenario(&STRESS))
        .then("live 30; gauges; live 150; gauges");
    let run = trial.ares().unwrap().record_sound().run().unwrap();
    let gaps: Vec<_> =
        run.values("gauges: ").map(|line| line.split_once("gaps=").unwrap().1).collect();
    assert_eq!(gaps[0], gaps[1]);

    // Exact zeros are what ares records while it lags.
    let peaks = run.sound.iter().map(|[left, right]| left.abs().max(right.abs()));
    let peaks: Vec<f32> = peaks.filter(|&peak| peak != 0.0).collect();
    let fight = &peaks[peaks.len() - 2 * SECOND..];
    let loudest = fight.iter().copied().fold(0.0, f32::max);
    // The music alone stays under 0.3, so this hears the effects too.
    assert!((0.33..0.99).contains(&loudest), "the peak is {loudest}");
    assert!(fight.chunks(SECOND / 1000).all(|piece| piece.iter().any(|&peak| peak > 1e-4)));
}
