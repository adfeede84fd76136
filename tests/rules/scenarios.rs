//! Each scenario really shows what it says, so the emulator tests that repeat it prove something.

use ::scenarios::*;
use flakehouse::game::distance::Quadrant;
use flakehouse::game::tiles::TILE_SIZE;
use flakehouse::game::troopers::Activity;
use flakehouse::game::{Event, EventKind, Outcome, PlayerStatus, Rect, World, ZONE};

/// Every event of a scenario, and the world at its end.
fn events_of(scenario: &Scenario) -> (Vec<Event>, World) {
    let mut events = Vec::new();
    let world = scenario.play(|_, world| events.extend(world.events())).world;
    (events, world)
}

fn players_of(events: &[Event], kind: EventKind) -> Vec<u8> {
    events.iter().filter(|event| event.kind == kind).filter_map(|event| event.player).collect()
}

#[test]
fn every_scenario_can_be_packed_into_a_rom_and_reaches_its_showcase() {
    for scenario in ALL {
        assert_eq!(scenario.maze().validate(), Ok(()), "{}", scenario.name);
        assert!(scenario.play(|_, _| ()).showcase > 90, "{}", scenario.name);
    }
}

#[test]
fn games_end_as_their_scenarios_say() {
    assert_eq!(events_of(&CLEAR).1.outcome(), Some(Outcome::Cleared));
    assert_eq!(events_of(&TIME_OUT).1.outcome(), Some(Outcome::OutOfTime));
    let world = events_of(&VERSUS_ROUND).1;
    assert!(matches!(world.outcome(), Some(Outcome::RoundOver { .. })));
    assert!(
        world.players().iter().any(|player| matches!(player.status, PlayerStatus::Finished { .. }))
    );
    assert_eq!(world.players().iter().filter(|player| player.score() > 0).count(), 4);
}

#[test]
fn the_player_stands_at_a_zone_s_edge() {
    let world = events_of(&ZONE_EDGE).1;
    let position = world.players()[0].position;
    let zone = world.map().zone_bounds(world.map().zone_at(position));
    assert!(!zone.grown(-8).contains(position), "{position:?}");
}

#[test]
fn a_turret_is_destroyed_from_beyond_its_range_without_its_firing() {
    let (events, world) = events_of(&LONG_SHOT);
    assert!(world.guns()[0].is_destroyed());
    assert!(
        !events.iter().any(|event| matches!(event.kind, EventKind::LockedOn | EventKind::GunFired))
    );
}

#[test]
fn a_second_player_takes_a_fortress_s_lock_and_its_fire() {
    let (events, world) = events_of(&DRAWN_FIRE);
    assert_eq!(players_of(&events, EventKind::LockedOn), [0, 1]);
    assert_eq!(players_of(&events, EventKind::GunFired), [1]);
    assert!(
        (world.players()[0].chest() - world.guns()[0].centre()).length()
            < world.guns()[0].kind.range
    );
}

#[test]
fn a_blast_throws_each_trooper_away_and_so_into_all_four_quadrants() {
    let mut thrown = Vec::new();
    let world = SCATTER
        .play(|_, world| {
            for blast in world.blasts().iter().filter(|blast| blast.age == 0) {
                for trooper in
                    world.troopers().iter().filter(|trooper| trooper.activity == Activity::Tumbling)
                {
                    let ((x, z), (from_x, from_z)) =
                        (trooper.position.units(), blast.position.units());
                    let flies = Quadrant::of(trooper.step().x.0, trooper.step().z.0);
                    assert_eq!(flies, Quadrant::of(from_x - x, from_z - z).opposite());
                    thrown.push(flies as u8);
                }
            }
        })
        .world;
    assert!((0..4).all(|quadrant| thrown.contains(&quadrant)), "{thrown:?}");
    let popped = usize::from(world.players()[0].troopers_popped);
    assert!(popped > 0 && popped < thrown.len(), "some pop and some get up");
}

#[test]
fn a_bank_shot_destroys_a_turret_that_is_never_in_sight() {
    let world = BANK_SHOT
        .play(|_, world| {
            assert!(!world.walls().in_sight(world.players()[0].position, world.guns()[0].position))
        })
        .world;
    assert!(world.guns()[0].is_destroyed());
}

#[test]
fn the_small_and_the_large_maze_give_the_same_surroundings() {
    let surroundings = |scenario: &Scenario| {
        let world = World::new(&scenario.maze(), scenario.setup);
        let block = Rect::around(world.players()[0].position, ZONE + ZONE / 4);
        let near = [
            world.troopers_in(block).count(),
            world.guns_in(block).count(),
            world.flakes_in(block).count(),
        ];
        (world.map().columns, world.troopers().len(), (near, world.troopers_awake()))
    };
    let (small, large) = (surroundings(&SMALL_MAZE), surroundings(&LARGE_MAZE));
    assert_eq!(((small.0, large.0), 9 * small.1, small.2), ((10, 32), large.1, large.2));
}

#[test]
fn a_crowd_stays_awake_and_nearly_whole_under_half_as_many_shots_that_hit() {
    let (mut calm, mut trial) = (World::empty(), World::empty());
    for troopers in [25, 250] {
        crowd::reset(&mut calm, troopers, TILE_SIZE);
        let mut hits = 0;
        crowd::under_fire(&mut calm, &mut trial, |world| {
            let standing = world.troopers_in(world.map().bounds()).count();
            assert!(standing * 10 >= troopers * 8, "{standing} of {troopers}");
            assert!(world.troopers_awake() as usize >= standing);
            assert_eq!(world.shots().len(), troopers / 2);
            world.tick(&Default::default());
            hits += world.events().iter().filter(|it| it.kind == EventKind::TrooperHit).count();
        });
        assert!(hits > 2 * troopers, "{hits} hits among {troopers}");
    }
}

#[test]
fn the_stress_scene_s_help_view_rises_all_the_way() {
    let mut highest = 0;
    STRESS.play(|_, world| highest = highest.max(world.camera(3).rise));
    assert_eq!(highest, flakehouse::game::camera::FULL_RISE);
}
