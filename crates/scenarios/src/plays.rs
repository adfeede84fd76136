//! Scenarios that show the rules.

use joybus::{Buttons, Pad};

use crate::{PlayerPads, Scenario, alone, face, maze_named, walk_to};
use flakehouse::game::camera::FULL_RISE;
use flakehouse::game::guns::great_fortress::RING_PELLETS;
use flakehouse::game::shots::SHELL_RANGE;
use flakehouse::game::troopers::{Activity, Trooper};
use flakehouse::game::{Angle, Mode, Player, Point, Rect, Setup, World};
use flakehouse::stages::{ARENAS, CAMPAIGN};

fn by_bots(_: &World, bots: PlayerPads) -> PlayerPads {
    bots
}

/// Long enough after the outcome for a cheer or a collapse to be under way.
fn has_ended(world: &World) -> bool {
    world.clock().over_for == 45
}

fn holding(buttons: Buttons) -> PlayerPads {
    alone(Pad { buttons, ..Pad::default() })
}

/// The first stage, run to its goal.
pub static CLEAR: Scenario = Scenario {
    name: "clear",
    setup: Setup::SOLO,
    maze: || CAMPAIGN[0].maze(),
    pilot: by_bots,
    shows: has_ended,
    lingers: 15,
};

/// The first stage, by a player who gives up part way and lets the clock run out.
pub static TIME_OUT: Scenario = Scenario {
    name: "time-out",
    pilot: |world, bots| if world.clock().played < 300 { bots } else { PlayerPads::default() },
    ..CLEAR
};

/// The player stands on the north edge of the starting zone, where the block drawn is shortest ahead.
pub static ZONE_EDGE: Scenario = Scenario {
    name: "zone-edge",
    pilot: |world, _| alone(walk_to(world, 0, Point::from_units(-2700, 1802))),
    shows: |world| world.clock().played == 120,
    ..CLEAR
};

/// The help view at its top, from the middle of the first stage.
pub static HELP_VIEW: Scenario = Scenario {
    name: "help-view",
    pilot: |world, bots| if world.clock().played < 480 { bots } else { holding(Buttons::R) },
    shows: |world| world.camera(0).rise == FULL_RISE,
    ..CLEAR
};

/// A turret is destroyed from beyond its range, and never fires. It shows the last pellets on their way.
pub static LONG_SHOT: Scenario = Scenario {
    name: "long-shot",
    setup: Setup::SOLO,
    maze: || maze_named("long-shot"),
    pilot: |world, _| match world.clock().played {
        0..70 => alone(walk_to(world, 0, world.guns()[0].position + Point::from_units(0, 900))),
        70..80 => alone(face(world, 0, Angle::NORTH)),
        _ => holding(Buttons::A),
    },
    shows: |world| world.guns()[0].health == 2 && world.guns()[0].flash == 0,
    lingers: 80,
};

/// The first player provokes a fortress, and the second comes in range and takes its lock.
pub static DRAWN_FIRE: Scenario = Scenario {
    name: "drawn-fire",
    setup: Setup::new(Mode::Coop, 2),
    maze: || maze_named("drawn-fire"),
    pilot: |world, _| {
        let below = |x| world.guns()[0].home + Point::from_units(x, 400);
        let second = if world.guns()[0].lock.target().is_some() { 260 } else { 760 };
        [
            walk_to(world, 0, below(-260)),
            walk_to(world, 1, below(second)),
            Pad::default(),
            Pad::default(),
        ]
    },
    shows: |world| world.guns()[0].lock.target() == Some(1) && world.guns()[0].lock.wind_up() > 200,
    lingers: 15,
};

/// A shell lobbed over a hedge lands in the middle of a crowd, and throws it into all four quadrants.
pub static SCATTER: Scenario = Scenario {
    name: "scatter",
    setup: Setup::SOLO,
    maze: || maze_named("scatter"),
    pilot: |world, _| {
        let (player, troopers) = (&world.players()[0], world.troopers());
        let landing = |trooper: &Trooper| trooper.position + trooper.heading.offset(120);
        let crowd = troopers.iter().fold(Point::ZERO, |sum, trooper| sum + landing(trooper));
        let way = crowd / troopers.len() as i32 - player.position;
        let in_line = player.facing.is_within(Angle::from_degrees(5), Angle::along(way));
        match way.length() - SHELL_RANGE {
            _ if player.shell_reload > 0 || player.troopers_popped > 0 => PlayerPads::default(),
            -40..40 if in_line && player.position.z.units() < 200 => holding(Buttons::B),
            -40..40 => alone(face(world, 0, Angle::along(way))),
            _ => {
                let stand = player.position + way + Angle::SOUTH.offset(SHELL_RANGE);
                alone(walk_to(world, 0, stand))
            }
        }
    },
    shows: |world| {
        world
            .troopers()
            .iter()
            .any(|trooper| trooper.activity == Activity::Tumbling && trooper.tumble() > 110)
    },
    lingers: 45,
};

/// Pellets bounce off a mirror into a turret that the player cannot see.
pub static BANK_SHOT: Scenario = Scenario {
    name: "bank-shot",
    setup: Setup::SOLO,
    maze: || maze_named("bank-shot"),
    pilot: |world, _| match world.clock().played {
        0..60 => alone(walk_to(world, 0, world.guns()[0].position + Point::from_units(-430, 560))),
        60..70 => alone(face(world, 0, Angle::from_degrees(-156))),
        _ => holding(Buttons::A),
    },
    shows: |world| {
        let gun = &world.guns()[0];
        gun.health == 3
            && gun.flash == 0
            && world.shots().iter().any(|shot| (shot.position - gun.position).length() < 300)
    },
    lingers: 60,
};

/// Four players play an arena to its result. It shows the last step to the goal.
pub static VERSUS_ROUND: Scenario = Scenario {
    name: "versus-round",
    setup: Setup::new(Mode::Versus, 4),
    maze: || ARENAS[0].maze(),
    shows: |world| {
        let by_a_plate =
            |player: &Player| world.goals_in(Rect::around(player.position, 330)).next().is_some();
        world.goal().shut.is_none() && world.players().iter().any(by_a_plate)
    },
    lingers: 60,
    ..CLEAR
};

/// The last stage, as far as the first ring of pellets in the great fortress's last phase.
pub static GREAT_FORTRESS: Scenario = Scenario {
    name: "great-fortress",
    maze: || CAMPAIGN[15].maze(),
    shows: |world| {
        let spread = world.shots().iter().filter(|shot| shot.owner().is_none() && shot.age == 24);
        spread.count() >= RING_PELLETS as usize - 2
    },
    ..CLEAR
};
