//! Dodging: it tries each way of running, in its head, against the shots and dangers that it knows of.

use std::ops::Range;

use flakehouse::bot::dodge::{Path, STEPS, TICKS_A_STEP, WATCH_RANGE, danger};
use flakehouse::game::player::TOP_SPEED;
use flakehouse::game::{Angle, Point};

use crate::Me;

/// A cell that a skill avoids weighs as much as being this deep in harm.
const MISSTEP: i32 = 200;

/// A strip of ground that it will hurt to be in, such as a lane or a beam.
#[derive(Clone, Debug)]
pub struct Danger {
    /// The two ends of its middle line.
    pub line: [Point; 2],
    /// How far from that line the hero's middle must keep.
    pub radius: i32,
    /// When, in ticks from now. The pilot looks 24 ahead.
    pub ticks: Range<i32>,
}

impl Danger {
    fn depth(&self, place: Point) -> i32 {
        let [(x, z), (along_x, along_z)] = [place, self.line[1]]
            .map(|it| (it - self.line[0]).units())
            .map(|(x, z)| (x as f32, z as f32));
        let share = (x * along_x + z * along_z) / (along_x * along_x + along_z * along_z).max(1.0);
        let share = share.clamp(0.0, 1.0);
        let (x, z) = (x - along_x * share, z - along_z * share);
        (self.radius - (x * x + z * z).sqrt() as i32).max(0)
    }

    /// Summed over the path, so that one who is already in it takes the shortest way out.
    fn along(&self, path: &Path) -> i32 {
        let steps = (1..).map(|step| step * TICKS_A_STEP).zip(path);
        let during = steps
            .filter(|&(tick, _)| self.ticks.start <= tick && tick - TICKS_A_STEP < self.ticks.end);
        during.map(|(_, &place)| self.depth(place)).sum()
    }
}

/// The run that is safest, and nearest to `wanted`; none is standing still.
pub fn safest_run(
    me: &Me,
    wanted: Option<(Angle, i32)>,
    dangers: &[Danger],
) -> Option<(Angle, i32)> {
    let threats: Vec<_> =
        me.threats().filter(|it| me.is_within(WATCH_RANGE + 300, it.position)).collect();
    let is_safe = i32::from(me.hero.safety) > STEPS as i32 * TICKS_A_STEP;
    if threats.is_empty() && dangers.is_empty() || is_safe {
        return wanted;
    }
    let ahead = wanted.map_or(me.hero.facing, |(way, _)| way);
    let turns = [1, -1, 2, -2, 0, 3, -3, 4]
        .map(|eighths| Some((ahead.turned(eighths * i32::from(Angle::EIGHTH.0)), TOP_SPEED)));
    let mut best = (i32::MAX, wanted);
    for run in [wanted, None].into_iter().chain(turns) {
        let asked = run.map_or(Point::ZERO, |(way, speed)| way.offset(speed));
        let mut next_place = me.hero.foresee(asked, TICKS_A_STEP, me.world.walls());
        let path: Path = std::array::from_fn(|_| next_place());
        let mut cells = path[..STEPS / 2].iter().map(|&place| me.world.map().grid_at(place));
        let strays =
            run != wanted && cells.any(|cell| cell != me.cell && me.avoided.contains(cell));
        let harm = threats.iter().map(|shot| danger(me.world, shot, &path)).sum::<i32>()
            + dangers.iter().map(|danger| danger.along(&path)).sum::<i32>()
            + i32::from(strays) * MISSTEP;
        if harm < best.0 {
            best = (harm, run);
        }
        if harm == 0 {
            break;
        }
    }
    best.1
}
