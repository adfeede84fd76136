//! Replays, ghosts and the state hash.

use flakehouse::bot::{Style, Team};
use flakehouse::game::{Mode, Outcome, Setup, World};
use flakehouse::replay::{DEMO, Replay, ReplayError};
use flakehouse::session::Ghost;
use flakehouse::stages::CAMPAIGN;
use joybus::{Buttons, Pad};
use scenarios::VERSUS_ROUND;

const VERSION_1: &[u8] = include_bytes!("fixtures/version-1.replay");

fn replayed(replay: &Replay) -> World {
    let mut world = World::new(&replay.maze().unwrap(), replay.setup);
    replay.pads().for_each(|pads| world.tick(&pads));
    world
}

#[test]
fn the_demo_still_clears_its_stage() {
    let demo = Replay::open(DEMO).unwrap();
    let world = replayed(&demo);
    let advice = "the rules have changed: run `cargo run -p playtest -- record-demo`";
    assert_eq!(
        (world.outcome(), world.hash()),
        (Some(Outcome::Cleared), demo.final_hash),
        "{advice}"
    );
    assert!(CAMPAIGN.iter().any(|stage| stage.maze() == *world.maze()), "{advice}");
}

#[test]
fn a_replay_gives_back_its_pads_and_its_game() {
    let mut pads = Vec::new();
    let world = VERSUS_ROUND.play(|next, _| pads.push(*next)).world;
    let bytes = playtest::Recording::new("versus", &pads, &world).replay;
    let replay = Replay::open(&bytes).unwrap();
    assert!(replay.pads().eq(pads));
    assert_eq!(replayed(&replay).hash(), replay.final_hash);
}

#[test]
fn the_first_version_still_opens() {
    let replay = Replay::open(VERSION_1).unwrap();
    let mut setup = Setup { seed: 1998, ..Setup::new(Mode::Versus, 2) };
    setup.controls[1] =
        flakehouse::game::PadOptions { dead_zone: 12, reversed_camera: true, steady_camera: false };
    assert_eq!((replay.setup, replay.final_hash), (setup, 0x0102_0304));
    assert_eq!(replay.maze().unwrap().settings.name, "long-shot");
    let second: Vec<Pad> = replay.pads().map(|pads| pads[1]).collect();
    assert_eq!(second[..300], [Pad::default(); 300]);
    assert_eq!(
        second[300..],
        [Pad { buttons: Buttons::A | Buttons::Z, stick_x: -70, stick_y: 5 }; 2]
    );
}

#[test]
fn a_bad_replay_is_refused_with_its_cause() {
    let error = |bytes: &[u8]| Replay::open(bytes).err();
    assert_eq!(error(b"o---o---o"), Some(ReplayError::NotAReplay));
    assert_eq!(error(b"FHRP\x03"), Some(ReplayError::Version(3)));
    assert_eq!(error(&VERSION_1[..VERSION_1.len() - 1]), Some(ReplayError::Damaged));
    assert_eq!(error(&VERSION_1[..30]), Some(ReplayError::Damaged));
}

#[test]
fn the_hash_notices_one_changed_pad() {
    let demo = Replay::open(DEMO).unwrap();
    let mut worlds = [(); 2].map(|()| World::new(&demo.maze().unwrap(), demo.setup));
    for (tick, mut pads) in demo.pads().take(120).enumerate() {
        worlds[0].tick(&pads);
        pads[0].stick_x += i8::from(tick == 110) * 9;
        worlds[1].tick(&pads);
        assert_eq!(worlds[0].hash() == worlds[1].hash(), tick < 110);
    }
}

/// A run of the stage, and where the player was at each moment of it.
fn haunt(stage: usize, style: Style) -> (Ghost, Vec<flakehouse::game::Point>) {
    let (mut world, mut bots) =
        (World::new(&CAMPAIGN[stage].maze(), Setup::SOLO), Team::new(style, 0));
    let (mut ghost, mut trail) = (Ghost::empty(), Vec::new());
    while world.outcome().is_none() {
        world.tick(&bots.pads(&world));
        ghost.record(&world);
        trail.resize(world.clock().played as usize + 1, world.players()[0].position);
    }
    (ghost, trail)
}

#[test]
fn a_ghost_follows_its_run_however_long() {
    let (ghost, trail) = haunt(14, Style::Collector);
    assert!(trail.len() > 4096, "the run must outgrow the ghost's finest spacing");
    for (played, &place) in (0..).zip(&trail[..trail.len() - 8]) {
        assert!((ghost.pose_at(played).unwrap().position - place).length() < 110, "at {played}");
    }
    assert_eq!(ghost.pose_at(trail.len() as u32), None);
}

#[test]
fn only_a_faster_clear_replaces_the_best_ghost() {
    let ((slow, _), (fast, _), mut best) =
        (haunt(0, Style::Collector), haunt(0, Style::Racer), Ghost::empty());
    for (run, expected) in
        [(&slow, &slow), (&fast, &fast), (&slow, &fast), (&Ghost::empty(), &fast)]
    {
        best.keep_if_better(run);
        assert_eq!(best.cleared_in(), expected.cleared_in());
    }
}
