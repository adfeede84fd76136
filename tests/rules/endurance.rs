//! A million ticks of random pads. Tests are built with overflow checks on.

use flakehouse::game::collision::WALL_HEIGHT;
use flakehouse::game::guns::{Gun, Posture};
use flakehouse::game::random::Random;
use flakehouse::game::shots::{Shot, ShotKind};
use flakehouse::game::troopers::Activity;
use flakehouse::game::{Contest, Mode, Point, Rule, Setup, World};
use flakehouse::stages::{ARENAS, CAMPAIGN};
use joybus::{Buttons, Pad};
use maze::{Maze, Position, Thing};
use scenarios::STRESS;

use crate::movement::is_lawful;

const TICKS: u32 = 1_000_000;
const TICKS_A_GAME: u32 = 2500;

#[test]
#[should_panic = "overflow"]
fn overflow_checks_are_on() {
    let _ = std::hint::black_box(i32::MAX) + 1;
}

/// Stages, arenas and generated mazes of every size, some full of toys, with starts dropped in among the enemies.
fn some_maze(random: &mut Random) -> Maze {
    let mut maze = match random.below(9) {
        0..3 => CAMPAIGN[random.below(CAMPAIGN.len() as u32) as usize].maze(),
        3 => ARENAS[random.below(ARENAS.len() as u32) as usize].maze(),
        4 => STRESS.maze(),
        5 => scenarios::toy_box(random.bits()),
        _ => maze::generate(
            2 + random.below(31) as u8,
            2 + random.below(31) as u8,
            random.bits(),
            10,
        ),
    };
    for _ in 0..3 {
        let [column, row] =
            [maze.width(), maze.height()].map(|size| random.below(size.into()) as u8);
        maze.add_thing(Position::new(column, row), Thing::Start);
    }
    maze
}

#[test]
fn random_pads_break_nothing_and_take_nothing_through_a_wall() {
    let (mut random, mut world) = (Random::new(64), World::empty());
    let mut pads = [Pad::default(); 4];
    for tick in 0..TICKS {
        if tick % TICKS_A_GAME == 0 || world.clock().over_for > 100 {
            let mode = [Mode::Coop, Mode::Versus][random.below(2) as usize];
            let mut setup = Setup { seed: random.bits(), ..Setup::new(mode, 4) };
            setup.terms.rule = Rule::ALL[random.below(4) as usize];
            setup.controls[0].dead_zone = random.bits() as u8;
            world.reset(&some_maze(&mut random), setup);
        }
        if let Some(pad) = pads.get_mut(random.below(60) as usize) {
            let [stick_x, stick_y, ..] = random.bits().to_le_bytes().map(u8::cast_signed);
            let rarely = if random.below(8) == 0 { Buttons::empty() } else { Buttons::R };
            *pad = Pad {
                buttons: Buttons::from_bits_truncate(random.bits() as u16) - rarely,
                stick_x,
                stick_y,
            };
        }

        // A fallen player may return anywhere, and a thrown one crosses walls. Troopers are many, so each is
        // checked now and then.
        let movers = |world: &World| -> Vec<Option<Point>> {
            let players =
                world.players().iter().map(|player| player.is_on_foot().then_some(player.position));
            let troopers = world.troopers().iter().skip(tick as usize % 8).step_by(8);
            players.chain(troopers.map(|trooper| Some(trooper.position))).collect()
        };
        let before = movers(&world);
        let is_low_pellet =
            |shot: &&Shot| shot.kind == ShotKind::Pellet && shot.centre().y <= WALL_HEIGHT;
        let low_pellets: Vec<Point> =
            world.shots().iter().filter(is_low_pellet).map(|shot| shot.position).collect();
        let edges = world.edges().clone();
        world.tick(&pads);
        // A door may open in the same tick as something goes through it.
        let is_lawful =
            |from, to| is_lawful(&edges, from, to) || is_lawful(world.edges(), from, to);
        for (from, to) in
            before.into_iter().zip(movers(&world)).filter_map(|(from, to)| from.zip(to))
        {
            assert!(from == to || is_lawful(from, to), "tick {tick}: {from:?} to {to:?}");
        }
        // A pellet that is below the walls' top before and after its step has not flown over one.
        for shot in world.shots().iter().filter(is_low_pellet) {
            let from = shot.position - shot.velocity;
            if low_pellets.contains(&from) && world.map().bounds().contains(from) {
                let passes = |edges| {
                    crate::movement::passes(edges, maze::Traits::STOPS_PELLETS, from, shot.position)
                };
                assert!(passes(&edges) || passes(world.edges()), "tick {tick}: {shot:?}");
            }
        }
        if tick % 64 == 0 {
            assert_indexes_are_true(&world);
        }
    }
}

fn assert_indexes_are_true(world: &World) {
    let everywhere = world.map().bounds().grown(3000);
    let standing = world.troopers().iter().filter(|trooper| trooper.activity != Activity::Popped);
    let held: usize = world.players().iter().map(|player| usize::from(player.flakes)).sum();
    assert_eq!(world.troopers_in(everywhere).count(), standing.count());
    // A gun that has dropped out of sight in a pit leaves no wreck.
    let is_left = |gun: &&Gun| gun.posture != Posture::Dropped || gun.timer > 0;
    assert_eq!(world.guns_in(everywhere).count(), world.guns().iter().filter(is_left).count());
    // Helpings make more flakes, and a hole swallows those that are spilled into it.
    if matches!(world.contest(), Contest::Plain) && world.field().hollow.is_empty() {
        assert_eq!(world.flakes_in(everywhere).count() + held, usize::from(world.flakes_total()));
    }
    assert_eq!(world.shots_in(everywhere).count(), world.shots().len());
    for shot in world.shots() {
        let spot = flakehouse::game::Rect::around(shot.position, 0);
        assert!(world.shots_in(spot).any(|found| found == shot));
    }
}
