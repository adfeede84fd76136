//! Dodging: the bot tries each way of running, in its head, against the shots in the air.

use crate::game::blasts::BLAST_RADIUS;
use crate::game::player::TOP_SPEED;
use crate::game::shots::{CHEST_HEIGHT, PLAYER_HALF_SIZE, Shot, ShotKind};
use crate::game::{Angle, Point, Rect, World};

/// It looks this many steps ahead, of two ticks each.
pub const STEPS: usize = 12;
pub const TICKS_A_STEP: i32 = 2;
/// It keeps this much further from harm than it must.
const MARGIN: i32 = 45;
pub const WATCH_RANGE: i32 = 900;
/// The most shots that anyone keeps an eye on.
const MOST_THREATS: usize = 24;

/// Where it would be after each step.
pub type Path = [Point; STEPS];

/// The way to run that is safest, and nearest to `wanted`; none is standing still.
pub fn safest_run(world: &World, index: usize, wanted: Option<Angle>) -> Option<Angle> {
    let player = &world.players()[index];
    let hostile = |shot: &&Shot| world.field().is_hostile(shot.source, index);
    let nearby = world.shots_in(Rect::around(player.position, WATCH_RANGE));
    let threats: heapless::Vec<&Shot, MOST_THREATS> =
        nearby.filter(hostile).take(MOST_THREATS).collect();
    if threats.is_empty() || i32::from(player.safety) > STEPS as i32 * TICKS_A_STEP {
        return wanted;
    }
    let ahead = wanted.unwrap_or(player.facing);
    let turns = [1, -1, 2, -2, 0, 3, -3, 4]
        .map(|eighths| Some(ahead.turned(eighths * i32::from(Angle::EIGHTH.0))));
    let mut best = (i32::MAX, wanted);
    for run in [wanted, None].into_iter().chain(turns) {
        let asked = run.map_or(Point::ZERO, |run| run.offset(TOP_SPEED));
        let mut next_place = player.foresee(asked, TICKS_A_STEP, world.walls());
        let path: Path = core::array::from_fn(|_| next_place());
        let danger = threats.iter().map(|shot| danger(world, shot, &path)).sum();
        if danger < best.0 {
            best = (danger, run);
        }
        if danger == 0 {
            break;
        }
    }
    best.1
}

/// How deep into a shot's harm a path goes; 0 if it stays clear.
pub fn danger(world: &World, shot: &Shot, path: &Path) -> i32 {
    let steps_left = (i32::from(shot.life - shot.age) / TICKS_A_STEP) as usize;
    if shot.kind == ShotKind::Shell {
        let Some(&at) = path.get(steps_left) else { return 0 };
        let (dx, dz) = (at - shot.landing()).units();
        let distance = dx.abs().max(dz.abs()).max((dx.abs() + dz.abs()) * 181 / 256);
        return (BLAST_RADIUS + MARGIN - distance).max(0);
    }
    let (mut pellet, mut worst) = (shot.position, (0, shot.position));
    for (step, &at) in (1..).zip(path).take(steps_left + 1) {
        pellet += shot.velocity * TICKS_A_STEP;
        let (dx, dz) = (at - pellet).units();
        let dy = shot.height_after(step * TICKS_A_STEP) - CHEST_HEIGHT;
        let depth = PLAYER_HALF_SIZE + MARGIN - dx.abs().max(dz.abs()).max(dy.abs());
        if depth > worst.0 {
            worst = (depth, pellet);
        }
    }
    let low = shot.centre().y <= crate::game::collision::WALL_HEIGHT;
    if worst.0 > 0 && low && !world.walls().in_line_of_fire(shot.position, worst.1) {
        0
    } else {
        worst.0
    }
}
