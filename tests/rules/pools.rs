//! How much a game holds, and what happens when a pool is full.

use flakehouse::game::EventKind::*;
use flakehouse::game::shots::MAX_ENEMY_SHOTS;
use flakehouse::game::shots::PELLET_RELOAD;
use flakehouse::game::{Setup, World};
use joybus::{Buttons, Pad};
use maze::{Maze, Position, Thing};

use crate::{idle, play};

const _: () = assert!(MAX_ENEMY_SHOTS >= 128);

#[test]
fn a_game_holds_256_troopers_32_guns_and_64_flakes_and_leaves_out_any_more() {
    for grids in [32, 36] {
        let mut maze = Maze::new(12, 12).unwrap();
        maze.add_thing(Position::new(6, 7), Thing::Start);
        maze.add_thing(Position::new(0, 11), Thing::Goal);
        let places: Vec<Position> = maze.positions().collect();
        for pair in places.chunks(2).take(grids) {
            assert!(
                maze.add_thing(pair[0], Thing::Troopers(8))
                    && maze.add_thing(pair[0], Thing::Turret)
            );
            assert!(maze.add_thing(pair[1], Thing::Flake) && maze.add_thing(pair[1], Thing::Flake));
        }
        assert_eq!(maze.validate().is_ok(), grids == 32);
        let mut world = World::new(&maze, Setup::SOLO);
        play(&mut world, 200, idle);
        let ground = world.map().bounds();
        let held = [
            world.troopers_in(ground).count(),
            world.guns_in(ground).count(),
            world.flakes_in(ground).count(),
        ];
        assert_eq!(held, [256, 32, 64]);
    }
}

#[test]
fn enemy_fire_fills_its_share_and_never_stops_a_player_shooting() {
    let mut maze = Maze::new(5, 5).unwrap();
    let start = Position::new(2, 2);
    maze.add_thing(start, Thing::Start);
    for grid in maze.positions().filter(|grid| (1..=2).contains(&grid.steps_to(start))) {
        (0..3).for_each(|_| assert!(maze.add_thing(grid, Thing::GreatFortress)));
    }
    let (mut world, mut shots_while_full) = (World::new(&maze, Setup::SOLO), 0);
    while world.outcome().is_none() {
        let enemy_shots =
            |world: &World| world.shots().iter().filter(|shot| shot.owner().is_none()).count();
        let was_full = enemy_shots(&world) == MAX_ENEMY_SHOTS;
        assert!(enemy_shots(&world) <= MAX_ENEMY_SHOTS);
        let buttons = if was_full { Buttons::A | Buttons::B } else { Buttons::empty() };
        let events = play(&mut world, 1, |_, _| Pad { buttons, ..Pad::default() });
        if events.contains(&ShellLobbed) {
            assert_eq!(world.players()[0].pellet_reload, PELLET_RELOAD);
            assert!(world.shots().iter().any(|shot| shot.owner().is_some() && shot.age == 1));
            shots_while_full += 1;
        }
    }
    assert!(shots_while_full > 0);
}
