//! Scenarios that load the machine, for the benchmark.

use joybus::{Buttons, Pad};
use maze::{Edge, MAX_SIZE, Maze, Position, Side, Thing};

use crate::{PlayerPads, Scenario, alone, face, maze_named, walk_to};
use flakehouse::game::{Angle, Mode, Point, Rect, Setup, World};

/// Four players, each with 30 troopers, 3 guns, 8 shots, a blast and a mirror wall in view, and the
/// last of them rising into the help view. The two seconds about its showcase are the ones to measure.
pub static STRESS: Scenario = Scenario {
    name: "stress",
    setup: Setup::new(Mode::Coop, 4),
    maze: || maze_named("stress"),
    pilot: |world, _| core::array::from_fn(|index| stress_pad(world, index)),
    shows: |world| world.camera(3).rise > 0 && is_loaded(world),
    lingers: 60,
};

fn is_loaded(world: &World) -> bool {
    world.players().iter().all(|player| {
        let view = Rect::around(player.position, 1100);
        world.troopers_in(view).count() >= 30
            && world.guns_in(view).filter(|gun| !gun.is_destroyed()).count() >= 3
            && world.shots_in(view).count() >= 8
            && world.blasts().iter().any(|blast| view.contains(blast.position))
    })
}

/// Each player holds a place and fires slantwise, so that pellets circle the mirrored room.
fn stress_pad(world: &World, index: usize) -> Pad {
    // Near enough to the crowd to have it all in the picture, and too far for a blast to thin it.
    let stand = world.guns()[[4, 5, 10, 11][index]].home + Point::from_units(150, -50);
    let (player, played) = (&world.players()[index], world.clock().played);
    let mut pad = walk_to(world, index, stand);
    match played {
        0..20 => return pad,
        20..26 => return face(world, index, Angle::from_degrees(-60)),
        _ if (stand - player.position).length() < 60 => pad = Pad::default(),
        _ => pad.buttons = Buttons::Z,
    }
    pad.buttons |= Buttons::A;
    pad.buttons.set(Buttons::B, played >= 100);
    pad.buttons
        .set(Buttons::R, index == 3 && player.help_ticks == 0 && played >= 130 && is_loaded(world));
    pad
}

/// A player paces to and fro in the middle of a 10x10 maze, for two seconds after the showcase.
pub static SMALL_MAZE: Scenario = Scenario {
    name: "small-maze",
    setup: Setup::SOLO,
    maze: || maze_named("surroundings"),
    pilot: pace,
    shows: |world| world.clock().played == 1,
    lingers: 120,
};

/// The same surroundings and pads, amid a 32x32 maze with nine times the flakes and enemies.
pub static LARGE_MAZE: Scenario = Scenario { name: "large-maze", maze: large_maze, ..SMALL_MAZE };

fn pace(world: &World, _: PlayerPads) -> PlayerPads {
    let stick_x = if world.ticks() & 16 == 0 { 40 } else { -40 };
    alone(Pad { stick_x, ..Pad::default() })
}

fn large_maze() -> Maze {
    let small = SMALL_MAZE.maze();
    let mut large = Maze::new(MAX_SIZE, MAX_SIZE).expect("the largest size is allowed");
    large.settings = small.settings.clone();
    let side = small.width();
    for grid in large.positions() {
        let within = Position::new(grid.column % side, grid.row % side);
        let (copy, cell) = ([grid.column / side, grid.row / side], small.cell(within));
        // Doors along each copy's first row and column join them up.
        for (edge, is_door) in [(Side::East, within.row == 0), (Side::South, within.column == 0)] {
            large.set_edge(grid, edge, if is_door { Edge::Open } else { small.edge(within, edge) });
        }
        for thing in cell.things().filter(|_| !copy.contains(&3)) {
            if copy == [1, 1] || !matches!(thing, Thing::Start | Thing::Goal) {
                large.add_thing(grid, thing);
            }
        }
    }
    large
}
