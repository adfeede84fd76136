//! What `check` says about finishing a maze, held against the game itself.

use flakehouse::bot::{Style, Team, stick_toward};
use flakehouse::game::player::control::FULL_TILT;
use flakehouse::game::{Angle, GRID, Mode, Outcome, Point, Rect, Setup, World};
use maze::{Edge, GoalRule, Maze, Position, Run, Side, Snag, Thing};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Valid mazes with walls and those things anywhere, often in parts that do not join.
fn wild_maze(largest: u8, things: &'static [Thing]) -> impl Strategy<Value = Maze> {
    let thing = prop::option::weighted(0.2, prop::sample::select(things));
    let changes = prop::collection::vec((any::<(u8, u8)>(), 0..4usize, thing), 0..250);
    (2..=largest, 2..=largest, 0..3usize, changes).prop_map(|(width, height, goal, changes)| {
        let mut maze = Maze::new(width, height).unwrap();
        (maze.settings.goal, maze.settings.time) = (GoalRule::ALL[goal], Some(600));
        maze.add_thing(Position::new(0, height / 2), Thing::Start);
        maze.add_thing(Position::new(width - 1, height - 1), Thing::Goal);
        let most = 3 * usize::from(width) * usize::from(height);
        for ((column, row), side, thing) in changes.into_iter().take(most) {
            let (position, mut changed) =
                (Position::new(column % width, row % height), maze.clone());
            match thing {
                Some(thing) => _ = changed.add_thing(position, thing),
                None => changed.set_edge(position, Side::ALL[side], Edge::Wall),
            }
            if changed.validate().is_ok() {
                maze = changed;
            }
        }
        maze
    })
}

/// Where a player who follows the run heads for: the flakes of its cell, then the way into the next.
fn waypoint(world: &World, player: usize, run: &Run, step: &mut usize) -> Point {
    let (map, position) = (world.map(), world.players()[player].position);
    let flake_in = |cell| {
        let flakes = world.flakes_in(Rect::around(map.centre_of(cell), GRID / 2));
        flakes.map(|flake| flake.position).min_by_key(|&flake| (flake - position).length_squared())
    };
    let eats = |cell| flake_in(cell).filter(|_| player == 0);
    if run.cells.get(*step + 1) == Some(&map.grid_at(position)) && eats(run.cells[*step]).is_none()
    {
        *step += 1;
    }
    let centre = map.centre_of(run.cells[*step]);
    let onward =
        run.cells.get(*step + 1).map(|&next| centre + (map.centre_of(next) - centre) * 9 / 16);
    eats(run.cells[*step]).or(onward).unwrap_or(centre)
}

/// The first player makes the whole run, and the others go straight to a goal.
fn play_as_planned(maze: &Maze, setup: Setup) -> Box<World> {
    let starts: Vec<_> = maze.places_of(Thing::Start).collect();
    let mut runs =
        [0, 1, 2, 3].map(|seat| (maze.dash_from(starts[seat % starts.len()]).unwrap(), 0));
    runs[0].0 = maze.whole_run().unwrap();
    let mut world = Box::new(World::new(maze, setup));
    while world.outcome().is_none() {
        let pads = std::array::from_fn(|seat| {
            let Some(player) = world.players().get(seat) else { return Default::default() };
            let (run, step) = &mut runs[seat];
            let way = waypoint(&world, seat, run, step) - player.position;
            stick_toward(&world, seat, Angle::along(way), FULL_TILT + 10)
        });
        world.tick(&pads);
    }
    world
}

const PEACEFUL: &[Thing] = &[Thing::Flake, Thing::Flake, Thing::Flake, Thing::Start, Thing::Goal];
const ARMED: &[Thing] = &[Thing::Flake, Thing::Flake, Thing::Turret, Thing::Fortress, Thing::Start];

#[test]
fn the_bot_agrees_about_generated_mazes() {
    let mut warned = 0;
    for seed in 0..100 {
        let maze = maze::generate(6, 6, seed, 0);
        let mut world = Box::new(World::new(&maze, Setup::SOLO));
        Team::new(Style::Collector, 0).play(&mut world);
        assert_eq!(usize::from(world.flakes_left()), maze.snags().len(), "seed {seed}");
        warned += maze.snags().len();
    }
    assert!(warned > 0);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(64), failure_persistence: None, max_shrink_iters: 200, ..Default::default() })]

    #[test]
    fn on_the_shortest_clock_with_no_warning_any_party_finishes_with_every_flake(mut maze in wild_maze(12, PEACEFUL)) {
        maze.settings.time = Some(1);
        if let Some(&(Snag::GoalTooFar(_, seconds) | Snag::ClockTooShort(seconds))) = maze.snags().last() {
            maze.settings.time = Some(seconds as u16);
        }
        prop_assume!(maze.snags().is_empty());
        for setup in [Setup::SOLO, Setup::new(Mode::Coop, 2), Setup::new(Mode::Coop, 3), Setup::new(Mode::Coop, 4)] {
            let world = play_as_planned(&maze, setup);
            let drawn = maze::text::write(&maze);
            prop_assert_eq!((world.outcome(), world.flakes_left()), (Some(Outcome::Cleared), 0), "{:?}\n{}", setup.players, drawn);
        }
    }

    #[test]
    fn the_bot_leaves_a_flake_just_where_there_is_a_warning(maze in wild_maze(6, PEACEFUL)) {
        // One who starts on the goal may eat a flake there during the count, though it is warned of.
        prop_assume!(maze.places_of(Thing::Start).all(|start| !maze.cell(start).has(Thing::Goal)));
        let mut world = Box::new(World::new(&maze, Setup::SOLO));
        Team::new(Style::Collector, 0).play(&mut world);
        let drawn = maze::text::write(&maze);
        prop_assert_eq!(world.outcome(), Some(Outcome::Cleared), "{}", drawn);
        prop_assert_eq!(world.flakes_left() == 0, maze.snags().is_empty(), "{}", drawn);
    }

    #[test]
    fn no_gun_bars_the_way_or_is_out_of_shot(maze in wild_maze(5, ARMED)) {
        let outcomes = (0..4).map(|seed| {
            let mut world = Box::new(World::new(&maze, Setup::SOLO));
            Team::new(Style::Collector, seed).play(&mut world);
            // The bot does not think of sparing the last gun, which keeps the goal shut.
            let is_excused = maze.settings.goal == GoalRule::Guns || !maze.snags().is_empty();
            let has_eaten = world.flakes_left() == 0 || is_excused;
            world.outcome().filter(|&outcome| outcome != Outcome::Cleared || has_eaten)
        });
        // Whether the guns can be survived is not judged, so only a bot that is stuck counts.
        let is_stuck = outcomes.flatten().all(|outcome| outcome == Outcome::OutOfTime);
        prop_assert!(!is_stuck, "{}", maze::text::write(&maze));
    }
}
