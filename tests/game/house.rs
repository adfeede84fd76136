//! The new stages, played from the pilot's recorded pads.

use crate::pictures::assert_frames;
use playtest::Trial;

/// A stage of each world, and its party.
const STAGES: [(&str, &str); 4] = [
    ("stage 19 1", "house-pantry"),
    ("stage 27 2", "house-garden"),
    ("stage 35 3", "house-foundry"),
    ("stage 43 4", "house-palace"),
];

#[test]
#[ignore = "needs an emulator: make test"]
fn a_stage_of_each_world_is_cleared_in_ares_as_on_the_host() {
    let play = |(opening, name)| {
        format!("{opening}; pads pilot; ahead 900; frame {name}; until clear; state")
    };
    let trial = Trial::parse(&STAGES.map(play).join("\n"), &[]).unwrap();
    let run = trial.ares().unwrap().run().unwrap();
    let states: Vec<_> = run.values("state: ").collect();
    assert_eq!((states.len(), &states), (STAGES.len(), &trial.on_host().values("state: ")));
    assert_frames(&run, STAGES.map(|(_, name)| name));
}

#[test]
fn the_pilot_takes_over_a_game_that_is_under_way() {
    for who in ["", "collector", "competent", "sloppy"] {
        let script = format!("stage 1 2; hold 1 - 0 80; ahead 130; pads pilot {who}; until clear");
        let host = Trial::parse(&script, &[]).unwrap().on_host();
        let flakes_left = host.app.session.round.world.flakes_left();
        assert!(who != "collector" || flakes_left == 0);
        assert!(!who.is_empty() || flakes_left > 0);
    }
}

#[test]
fn the_pilot_needs_a_maze_and_a_name_that_it_knows() {
    let refusal = |script| Trial::parse(script, &[]).err().unwrap().to_string();
    assert!(refusal("pads pilot; stage 1").contains("after the command that begins a maze"));
    assert!(refusal("stage 1; pads pilot drunk").contains("competent or sloppy"));
}
