//! Running, walls and the camera.

use flakehouse::game::camera::FIELD_OF_VIEW_DEGREES;
use flakehouse::game::collision::{Barrier, WALL_THICKNESS, Walls};
use flakehouse::game::player::animation::Motion;
use flakehouse::game::player::control::wanted_run;
use flakehouse::game::player::{PLAYER_RADIUS, TOP_SPEED};
use flakehouse::game::random::Random;
use flakehouse::game::shots::CHEST_HEIGHT;
use flakehouse::game::{Angle, EventKind, GRID, Map, Point, Setup, World, collision, heading_of};
use joybus::{Buttons, Pad};
use maze::{Edge, Edges, Maze, Side};
use proptest::prelude::*;

use crate::{corridor, hold, idle, play, run, started};

/// Every wall of a maze, as the centre of its face and the side that it is on.
fn all_walls(maze: &Maze) -> Vec<(Point, Side)> {
    let map = Map { columns: maze.width(), rows: maze.height() };
    let faces = maze.positions().flat_map(|grid| Side::ALL.map(|side| (grid, side)));
    let walled = faces.filter(|&(grid, side)| maze.edge(grid, side) != Edge::Open);
    walled
        .map(|(grid, side)| (map.centre_of(grid) + heading_of(side).offset(GRID / 2), side))
        .collect()
}

/// How far a point is beyond a wall's ends, and how far from its line.
fn beside((centre, side): (Point, Side), point: Point) -> (f64, f64) {
    let [x, z] =
        [(point - centre).x, (point - centre).z].map(|length| f64::from(length.0.abs()) / 256.0);
    let (along, across) = if matches!(side, Side::North | Side::South) { (x, z) } else { (z, x) };
    (along - f64::from(GRID / 2), across)
}

fn distance_to_nearest(walls: &[(Point, Side)], point: Point) -> f64 {
    let distances = walls
        .iter()
        .map(|&wall| beside(wall, point))
        .map(|(beyond, across)| beyond.max(0.0).hypot(across));
    distances.fold(f64::MAX, f64::min)
}

/// Whether a move of less than a grid stayed on the map and crossed no wall.
pub fn is_lawful(edges: &Edges, from: Point, to: Point) -> bool {
    passes(edges, maze::Traits::STOPS_WALKERS, from, to)
}

/// The same, where only an edge with the trait `stops` is a wall.
pub fn passes(edges: &Edges, stops: maze::Traits, from: Point, to: Point) -> bool {
    let map = Map { columns: edges.width(), rows: edges.height() };
    let exits = |grid| {
        let open = Side::ALL.into_iter().filter(move |&side| !edges.at(grid, side).is(stops));
        open.filter_map(move |side| edges.neighbour(grid, side))
    };
    let (start, end) = (map.grid_at(from), map.grid_at(to));
    let by_way_of = |middle| start.steps_to(middle) == 1 && exits(middle).any(|next| next == end);
    let joined = match start.steps_to(end) {
        0 => true,
        1 => exits(start).any(|next| next == end),
        _ => exits(start).any(by_way_of),
    };
    let is_open_rim =
        |side| edges.neighbour(start, side).is_none() && !edges.at(start, side).is(stops);
    joined && (map.bounds().contains(to) || Side::ALL.into_iter().any(is_open_rim))
}

fn random_maze(width: u8, height: u8, random: &mut Random) -> (Maze, Walls) {
    let mut maze = Maze::new(width, height).unwrap();
    for grid in maze.positions() {
        for side in [Side::East, Side::South] {
            maze.set_edge(
                grid,
                side,
                [Edge::Open, Edge::Open, Edge::Open, Edge::Wall, Edge::Mirror]
                    [random.below(5) as usize],
            );
        }
    }
    let mut walls = Walls::EMPTY;
    walls.reset(maze.edges());
    (maze, walls)
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn a_zone_s_list_gives_what_all_the_walls_give(width in 2..=32u8, height in 2..=32u8, seed: u32, radius in 50..=200) {
        let random = &mut Random::new(seed);
        let (maze, walls) = random_maze(width, height, random);
        let (every_wall, clearance) = (all_walls(&maze), f64::from(radius + WALL_THICKNESS / 2));
        for _ in 0..300 {
            let [x, z] = [width, height].map(|grids| random.spread(i32::from(grids) * GRID / 2 - 1));
            let point = Point::from_units(x, z);
            let (distance, pushed) = (distance_to_nearest(&every_wall, point), walls.slide(point, Point::ZERO, radius));
            prop_assert_eq!(pushed != point, distance < clearance, "{:?} is {} from a wall", point, distance);
            prop_assert!(distance_to_nearest(&every_wall, pushed) > clearance - 1.0);
            let inside = every_wall.iter().map(|&wall| beside(wall, point)).any(|(beyond, across)| beyond.max(across) < 40.0);
            prop_assert_eq!(walls.bars(Barrier::ToPellets, point), inside);
        }
    }

    #[test]
    fn nothing_passes_through_a_wall_at_any_speed(width in 2..=9u8, height in 2..=9u8, seed: u32, radius in 50..=200) {
        let random = &mut Random::new(seed);
        let (maze, walls) = random_maze(width, height, random);
        let mut at = Map { columns: width, rows: height }.centre_of(Default::default());
        for _ in 0..5000 {
            let next = walls.slide(at, Angle(random.bits() as u16).offset(random.below(400) as i32), radius);
            prop_assert!(is_lawful(maze.edges(), at, next), "from {:?} to {:?}", at, next);
            at = next;
        }
    }
}

#[test]
fn the_wall_check_notices_a_move_through_a_wall() {
    let world = started(&corridor("", &["S", ""]), Setup::SOLO);
    let lawful = |x| is_lawful(world.edges(), Point::from_units(x, -20), Point::from_units(x, 20));
    assert!(lawful(-300) && !lawful(300));
}

const ROOM: &str = "
o---o---o---o---o---o---o
|                     G |
o   o   o   o---o   o   o
|                       |
o   o   o   o   o   o   o
| S                     |
o---o---o---o---o---o---o";

#[test]
fn a_mover_slides_along_a_wall_and_round_a_post_met_dead_on() {
    let world = started(ROOM, Setup::SOLO);
    let go = |from, step, ticks| {
        (0..ticks).fold(from, |at, _| world.walls().slide(at, step, PLAYER_RADIUS))
    };
    assert_eq!(
        go(Point::from_units(-1500, 770), Point::from_units(20, 20), 100).units(),
        (500, 770)
    );
    let past_the_post = go(Point::from_units(-300, -300), Point::from_units(TOP_SPEED, 0), 40);
    assert!(past_the_post.x.units() > 500, "{past_the_post:?}");
}

#[test]
fn speed_follows_the_tilt_and_a_worn_stick_reaches_the_top() {
    let speed = |stick_x, stick_y| {
        wanted_run(Pad { stick_x, stick_y, ..Pad::default() }, 8).map(|run| run.1)
    };
    assert_eq!(
        [speed(0, 8), speed(0, 34), speed(0, 60)],
        [None, Some(TOP_SPEED / 2), Some(TOP_SPEED)]
    );
    assert_eq!([speed(43, -43), speed(-128, -128)], [Some(TOP_SPEED); 2]);
    let d_pad = Pad { buttons: Buttons::RIGHT, ..Pad::default() };
    assert_eq!(wanted_run(d_pad, 8), Some((Angle::QUARTER, TOP_SPEED)));
}

#[test]
fn the_camera_starts_down_the_corridor_and_a_held_stick_never_spins_it() {
    for (stick_x, stick_y, way) in
        [(0, 80, Angle::EAST), (-80, 0, Angle::NORTH), (0, -80, Angle::WEST)]
    {
        let mut world = started(ROOM, Setup::SOLO);
        play(&mut world, 90, |_, _| Pad { stick_x, stick_y, ..Pad::default() });
        assert_eq!((world.camera(0).yaw, world.players()[0].facing), (Angle::EAST, way));
    }
}

#[test]
fn the_camera_comes_round_once_in_a_long_corridor_and_the_run_stays_straight() {
    let eased = [Buttons::RIGHT, Buttons::RIGHT | Buttons::UP, Buttons::UP];
    for held in [[Buttons::RIGHT; 3], eased] {
        let mut world = started(&corridor("", &["S", "", "", "", "", "", "", ""]), Setup::SOLO);
        play(&mut world, 20, hold(Buttons::C_LEFT));
        play(&mut world, 240, idle);
        assert_eq!(world.camera(0).yaw, Angle::NORTH);
        for buttons in held {
            play(&mut world, 40, hold(buttons));
            let player = &world.players()[0];
            assert!(player.facing.is_within(Angle::from_degrees(1), Angle::EAST));
            assert!((player.position.z.units() + 300).abs() < 10);
        }
        assert_eq!(world.camera(0).yaw, Angle::EAST);
        play(&mut world, 10, hold(Buttons::LEFT));
        assert_eq!(world.players()[0].facing, Angle::NORTH);
    }
}

#[test]
fn a_stick_eased_up_with_the_camera_may_turn_the_same_way_again() {
    let mut world = started(&corridor("", &["S", "", "", "", "", "", "", ""]), Setup::SOLO);
    play(&mut world, 20, hold(Buttons::C_LEFT));
    play(&mut world, 240, idle);
    play(&mut world, 50, hold(Buttons::RIGHT));
    play(&mut world, 50, |_, _| Pad { stick_x: 4, stick_y: 80, ..Pad::default() });
    play(&mut world, 10, hold(Buttons::RIGHT));
    assert_eq!((world.camera(0).yaw, world.players()[0].facing), (Angle::EAST, Angle::SOUTH));
}

#[test]
fn the_rim_stops_pellets_on_every_side() {
    for size in [2, 3, 32] {
        let (_, walls) = random_maze(size, size, &mut Random::new(0));
        for (side, beyond) in
            Side::ALL.into_iter().flat_map(|side| [-39, 0, 39].map(|beyond| (side, beyond)))
        {
            let point = heading_of(side).offset(i32::from(size) * GRID / 2 + beyond);
            assert!(walls.bars(Barrier::ToPellets, point), "{size} {side:?} {beyond}");
        }
    }
}

#[test]
fn c_buttons_turn_and_zoom_the_camera() {
    for (reversed_camera, turned) in [(false, Angle::EIGHTH), (true, Angle::EAST - Angle::EIGHTH)] {
        let mut setup = Setup::SOLO;
        setup.controls[0].reversed_camera = reversed_camera;
        let mut world = started(ROOM, setup);
        let height = world.camera(0).eye().y;
        play(&mut world, 10, hold(Buttons::C_RIGHT | Buttons::C_UP));
        play(&mut world, 60, idle);
        assert_eq!(world.camera(0).yaw, turned);
        assert!(world.camera(0).eye().y < height - 100);
    }
}

#[test]
fn z_holds_the_facing_and_then_brings_the_camera_behind() {
    let mut world = started(ROOM, Setup::SOLO);
    play(&mut world, 10, run(Angle::NORTH));
    play(&mut world, 20, |world, seat| Pad {
        buttons: Buttons::Z,
        ..run(Angle::EAST)(world, seat)
    });
    assert_eq!((world.players()[0].facing, world.camera(0).yaw), (Angle::NORTH, Angle::EAST));
    play(&mut world, 100, hold(Buttons::L));
    assert_eq!(world.camera(0).yaw, Angle::NORTH);
}

#[test]
fn no_wall_ever_hides_the_player_s_chest() {
    let (mut world, mut random) =
        (World::new(&maze::generate(12, 12, 1, 0), Setup::SOLO), Random::new(2));
    let mut pad = Pad::default();
    for tick in 0..4000 {
        if tick % 20 == 0 {
            pad.buttons = Buttons::from_bits_truncate(random.bits() as u16) - Buttons::R;
        }
        play(&mut world, 1, |_, _| pad);
        // Where the line from the chest to the eye rises above the walls.
        let (chest, eye) = (world.players()[0].chest(), world.camera(0).eye());
        let above =
            (eye - chest).ground() * (collision::WALL_HEIGHT - CHEST_HEIGHT) / (eye.y - chest.y);
        assert!(above.length() < PLAYER_RADIUS + WALL_THICKNESS / 2, "tick {tick}: {above:?}");
    }
}

#[test]
fn a_help_shows_ten_grids_and_holds_the_player_for_five_seconds() {
    let mut world = started(ROOM, Setup::SOLO);
    let (start, clock) = (world.players()[0].position, world.clock().left);
    play(&mut world, 299, hold(Buttons::R | Buttons::UP));
    let (player, camera) = (&world.players()[0], world.camera(0));
    assert_eq!((player.position, player.helps, world.clock().left), (start, 4, clock - 299));
    assert_eq!(player.nearest_goal, Point::from_units(1500, -600));
    let tangent = (f64::from(FIELD_OF_VIEW_DEGREES) / 2.0).to_radians().tan();
    let across = 2.0 * f64::from((camera.eye() - camera.target()).length()) * tangent * 4.0 / 3.0;
    assert!((10.0..10.3).contains(&(across / f64::from(GRID))), "{across}");
    assert!(play(&mut world, 2, idle).contains(&EventKind::HelpFell));
}

#[test]
fn r_again_ends_a_help_and_flakes_earn_more() {
    let mut world = started(&corridor("", &["S", "F", ""]), Setup::SOLO);
    let tap = |world: &mut World| [play(world, 1, hold(Buttons::R)), play(world, 1, idle)].concat();
    for _ in 0..5 {
        assert_eq!(
            [tap(&mut world), tap(&mut world)],
            [[EventKind::HelpRose], [EventKind::HelpFell]]
        );
    }
    assert_eq!(tap(&mut world), [EventKind::HelpRefused]);
    play(&mut world, 30, run(Angle::EAST));
    assert_eq!(
        (world.players()[0].flakes, world.players()[0].helps, world.flakes_left()),
        (1, 1, 0)
    );
}

#[test]
fn the_hero_blends_from_standing_through_walking_to_running() {
    let mut world = started(ROOM, Setup::SOLO);
    play(&mut world, 2, |_, _| Pad { stick_y: 25, ..Pad::default() });
    let animation = world.players()[0].animation;
    assert_eq!((animation.previous, animation.motion), (Motion::Stand, Motion::Walk));
    assert!((1..255).contains(&animation.blend));
    let events = play(&mut world, 60, run(Angle::EAST));
    let animation = world.players()[0].animation;
    assert_eq!((animation.motion, animation.blend), (Motion::Run, 255));
    assert_eq!(crate::count(&events, EventKind::Footstep), 6);
}

#[test]
fn a_player_goes_where_the_rules_foresee() {
    let mut world = World::new(&flakehouse::stages::CAMPAIGN[0].maze(), Setup::SOLO);
    while !world.is_running() {
        world.tick(&Default::default());
    }
    let (start, walls) = (world.players()[0], world.walls().clone());
    let wanted = Angle::EAST.offset(TOP_SPEED);
    let mut next_place = start.foresee(wanted, 1, &walls);
    for _ in 0..20 {
        world.tick(&[flakehouse::bot::stick_toward(&world, 0, Angle::EAST, 80); 4]);
        assert!((world.players()[0].position - next_place()).length() < 8);
    }
    assert!((world.players()[0].position - start.position).length() > 100);
}
