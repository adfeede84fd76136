//! The search for the worst frame, and the script commands that it plays with.

use joybus::Buttons;
use maze::Position;
use playtest::Trial;
use playtest::search::{self, Measure, Plan, Search};

fn rdp_milliseconds(script: &str) -> f64 {
    let mut host = Trial::parse(script, &[]).unwrap().on_host();
    validate::fill_time(&host.draw().commands).milliseconds()
}

#[test]
fn what_the_search_finds_is_what_its_script_draws() {
    let findings = Search { effort: 0, ..Search::THOROUGH }.run();
    let of_the_rdp = findings.0.iter().filter(|(ranking, _)| ranking.measure == Measure::Rdp);
    let found: Vec<_> = of_the_rdp.flat_map(|(_, ranked)| ranked).collect();
    assert!(found.len() >= 7, "the known scenes are in as many mazes");
    for finding in found {
        assert_eq!(rdp_milliseconds(&finding.plan.to_string()), finding.value, "{}", finding.plan);
    }
}

#[test]
fn the_search_does_worse_than_the_bot_and_repeats_itself() {
    let only = Some("stage 1 1".into());
    let search = Search { effort: 1, only, aim: Some(Measure::Rdp), ..Search::THOROUGH };
    let worst = || search.run().0.pop_first().unwrap().1.remove(0);
    let (found, again) = (worst(), worst());
    assert_eq!(found.plan, again.plan);
    let bot = Plan::parse("stage 1 1; pads collector; ahead 2000").unwrap();
    assert!(found.value > search::weigh(&bot, 0, 8)[0].value);
}

#[test]
fn players_gather_and_their_recorded_pads_play_the_same_game() {
    let plan = Plan::parse("arena 1 4; pads gather 3 4; also C_UP -; ahead 500").unwrap();
    let (mut pads, mut hash) = (Vec::new(), 0);
    search::play(&plan, |host, _, tick| {
        pads.push(tick);
        hash = host.app.hash();
    });
    let zooms = pads[499].map(|pad| pad.buttons == Buttons::C_UP);
    assert_eq!(zooms, [true, false, false, false]);

    let host = plan.opening_trial().pads(&pads).then("ahead 500").on_host();
    assert_eq!(host.app.hash(), hash);
    let world = &host.app.session.round.world;
    for player in world.players() {
        assert_eq!(world.map().grid_at(player.position), Position::new(2, 3));
    }
}
