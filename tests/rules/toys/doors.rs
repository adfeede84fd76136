use flakehouse::bot::{Style, Team, stick_toward};
use flakehouse::game::EventKind::{GunHit, LockedOn};
use flakehouse::game::random::Random;
use flakehouse::game::{Angle, Mode, Outcome, Setup, World};
use joybus::Buttons;
use maze::{Edge, Floor, Maze, Position, Side, Thing};

use super::remarks;
use crate::{hold, idle, play, run, started, until};

/// A corridor with that switch in its second cell, and a door three cells on.
fn hall(switch: &str, beyond: &str) -> String {
    format!(
        "o---o---o---o---o---o---o---o
| S  {switch:^3}            1{beyond:^3}  G |
o---o---o---o---o---o---o---o
|                           |
o---o---o---o---o---o---o---o"
    )
}

fn is_open(world: &World) -> bool {
    world.edges().at(Position::new(4, 0), Side::East) == Edge::Open
}

fn column(world: &World, player: usize) -> u8 {
    world.map().grid_at(world.players()[player].position).column
}

#[test]
fn each_switch_keeps_its_door_open_for_its_own_time() {
    for (switch, expected) in [("H1", 10), ("C1", 90 + 3 * 26), ("L1", 900)] {
        let mut world = started(&hall(switch, ""), Setup::SOLO);
        assert!(!is_open(&world));
        until(&mut world, is_open, run(Angle::EAST));
        play(&mut world, 300, idle);
        assert!(is_open(&world), "it is still stood on");
        until(
            &mut world,
            |world| world.players()[0].position.x.units() < -1200 - 190,
            run(Angle::WEST),
        );
        let mut ticks = 0_usize;
        while ticks < 900 && is_open(&world) {
            play(&mut world, 1, idle);
            ticks += 1;
        }
        assert!(ticks.abs_diff(expected) <= 1, "{switch}: {ticks}");
    }
}

#[test]
fn a_shut_door_stops_heroes_pellets_and_sight_and_an_open_one_none() {
    for (switch, is_passed) in [("H1", false), ("L1", true)] {
        let mut world = started(&hall(switch, "T"), Setup::SOLO);
        let events =
            [play(&mut world, 85, run(Angle::EAST)), play(&mut world, 20, hold(Buttons::A))]
                .concat();
        play(&mut world, 40, run(Angle::EAST));
        let found = [events.contains(&LockedOn), events.contains(&GunHit), column(&world, 0) > 4];
        assert_eq!(found, [is_passed; 3], "{switch}");
    }
}

#[test]
fn a_friend_or_a_turret_holds_a_door_and_it_never_shuts_on_anyone() {
    let mut world = started(&hall("TH1", ""), Setup::SOLO);
    assert!(is_open(&world));
    until(&mut world, |world| !is_open(world), hold(Buttons::A));
    assert!(world.guns()[0].is_destroyed());

    let mut world = started(&hall("SH1", ""), Setup::new(Mode::Coop, 2));
    until(&mut world, |world| world.players()[0].position.x.units() > 840, run(Angle::EAST));
    play(&mut world, 60, |world, seat| {
        if seat == 1 { stick_toward(world, 1, Angle::WEST, 80) } else { idle(world, seat) }
    });
    assert!(column(&world, 1) == 0 && is_open(&world), "the first stands in the doorway");
    play(&mut world, 10, run(Angle::EAST));
    assert!(!is_open(&world));
}

#[test]
fn check_knows_what_one_player_can_do() {
    let says = |file: &str, cause: &str| {
        let found = remarks(file);
        assert!(matches!(&found[..], [only] if only.contains(cause)), "{found:?} for\n{file}");
    };
    assert_eq!([remarks(&hall("C1", "F")), remarks(&hall("L1", "F"))], [[""; 0]; 2]);
    says(&hall("H1", ""), "2:3: warning: a lone player cannot get from this start to a goal");
    says(&hall("", "L1"), "a lone player cannot get from this start to a goal");
    says(
        &format!("goal: flakes\n{}", hall("SC1", "").replace("| S", "| F")),
        "a door can shut a player in here",
    );
    says(&hall("", ""), "2:21: this door is joined to nothing");
    says(&hall("L1", "C2"), "2:22: this countdown switch is joined to nothing");
    says(&hall("L", ""), "the mark of a lasting switch is 'L' and then a digit");
    says(&hall("L1", "").replace("G |", "G 1"), "the outer wall cannot have a door");
}

#[test]
fn a_door_between_posts_may_be_typed_in_several_ways() {
    let read = |door: &str| {
        let file = format!("o---o---o\n| S  l2 |\no{door}o---o\n| G     |\no---o---o");
        maze::text::parse(file.as_bytes(), "").map(|maze| maze.to_bytes())
    };
    assert!(
        ["-2-", " 2 ", "222", "2--"]
            .iter()
            .all(|door| read(door).is_ok() && read(door) == read("-2-"))
    );
    assert!(["2-3", "-0-", "=2="].iter().all(|door| read(door).is_err()));
}

/// A generated maze in which some ways have doors, with their switches anywhere.
fn with_doors(seed: u32) -> Maze {
    let (mut maze, random) = (maze::generate(6, 5, seed, 0), &mut Random::new(seed));
    maze.settings.time = Some(600);
    let mut somewhere = || Position::new(random.below(6) as u8, random.below(5) as u8);
    for (door, number) in Edge::all().filter(|edge| edge.link().is_some()).zip(0..3) {
        let ways = std::iter::repeat_with(&mut somewhere).map(|cell| (cell, Side::ALL[number + 1]));
        let (cell, side) =
            ways.take(99).find(|&(cell, side)| maze.edge(cell, side) == Edge::Open).unwrap();
        maze.set_edge(cell, side, door);
        let switches: Vec<_> = Floor::all().filter(|floor| floor.link() == door.link()).collect();
        for nth in 0..1 + number {
            let cell = Some(somewhere()).filter(|&cell| !maze.cell(cell).has(Thing::Goal));
            maze.set_floor(
                cell.unwrap_or_default(),
                switches[(seed as usize / (1 + nth) + number) % 3],
            );
        }
    }
    maze
}

fn clean_and_warned() -> (Vec<Maze>, Vec<Maze>) {
    let mazes = (0..600).map(with_doors).filter(|maze| maze.validate().is_ok());
    mazes.partition(|maze| maze.snags().is_empty())
}

#[test]
fn the_run_that_check_plans_can_be_made() {
    let (clean, warned) = clean_and_warned();
    assert!(clean.len() > 50 && warned.len() > 50, "{} and {}", clean.len(), warned.len());
    for maze in clean {
        let mut cells = maze.whole_run().unwrap().cells.into_iter().peekable();
        let mut world = World::new(&maze, Setup::SOLO);
        while world.outcome().is_none() {
            let way_to =
                |&cell: &Position| world.map().centre_of(cell) - world.players()[0].position;
            cells.next_if(|cell| way_to(cell).length() < 120);
            let heading = cells.peek().map_or(Angle::EAST, |cell| Angle::along(way_to(cell)));
            play(&mut world, 1, run(heading));
        }
        let found = (world.outcome(), world.flakes_left());
        assert_eq!(found, (Some(Outcome::Cleared), 0), "{}", maze::text::write(&maze));
    }
}

/// It takes the nearest switch and plans no further, so a few defeat it.
#[test]
fn the_bot_clears_nearly_all_that_check_passes() {
    let (clean, _) = clean_and_warned();
    let is_cleared = |maze: &&Maze| {
        let mut world = World::new(maze, Setup::SOLO);
        Team::new(Style::Collector, 0).play(&mut world);
        (world.outcome(), world.flakes_left()) == (Some(Outcome::Cleared), 0)
    };
    let cleared = clean.iter().filter(is_cleared).count();
    assert!(cleared * 100 >= clean.len() * 95, "{cleared} of {}", clean.len());
}
