//! The ghost of a run: where the first player was, a few times a second, to race against later.

use crate::game::player::animation::{Animation, Motion};
use crate::game::{Angle, Outcome, Point, World};
use crate::scene::Figure;

const SAMPLES: usize = 1024;
/// A run starts with a sample every `1 << FINEST_BITS` ticks. When it outgrows the samples, every
/// other one goes, so a run of any length fits.
const FINEST_BITS: u32 = 2;

#[derive(Clone, Copy, Debug)]
struct GhostSample {
    x: i16,
    z: i16,
    facing: Angle,
    stride: Angle,
}

impl GhostSample {
    fn position(self) -> Point {
        Point::from_units(self.x.into(), self.z.into())
    }
}

/// One run, in 8 KiB.
#[derive(Clone, Debug)]
pub struct Ghost {
    samples: heapless::Vec<GhostSample, SAMPLES>,
    spacing_bits: u32,
    cleared_in: Option<u32>,
}

impl Ghost {
    pub const fn empty() -> Self {
        Self { samples: heapless::Vec::new(), spacing_bits: 0, cleared_in: None }
    }

    /// Call after every tick of a run. It starts afresh when a new run does.
    pub fn record(&mut self, world: &World) {
        let (played, Some(player)) = (world.clock().played, world.players().first()) else {
            return;
        };
        if played == 0 {
            self.samples.clear();
            (self.spacing_bits, self.cleared_in) = (FINEST_BITS, None);
        }
        let (x, z) = player.position.units();
        let sample = GhostSample {
            x: x as i16,
            z: z as i16,
            facing: player.facing,
            stride: player.animation.stride,
        };
        // The clock can leap, when a friend's return is paid for.
        while (self.samples.len() as u32) << self.spacing_bits <= played {
            if self.samples.push(sample).is_err() {
                let mut keep = false;
                self.samples.retain(|_| {
                    keep = !keep;
                    keep
                });
                self.spacing_bits += 1;
            }
        }
        if world.outcome() == Some(Outcome::Cleared) {
            self.cleared_in = Some(played);
        }
    }

    /// The ticks that the run took, if it cleared its stage.
    pub const fn cleared_in(&self) -> Option<u32> {
        self.cleared_in
    }

    /// Becomes `run` if that cleared the stage, and sooner than this did.
    pub fn keep_if_better(&mut self, run: &Self) {
        if run.cleared_in.is_some_and(|ticks| self.cleared_in.is_none_or(|best| ticks < best)) {
            self.clone_from(run);
        }
    }

    /// Where it was after `played` ticks of play. None once it has finished, or if it never did.
    pub fn pose_at(&self, played: u32) -> Option<Figure> {
        self.cleared_in.filter(|&ticks| played < ticks)?;
        let index = (played >> self.spacing_bits) as usize;
        let from = *self.samples.get(index)?;
        let to = self.samples.get(index + 1).copied().unwrap_or(from);
        let (spacing, since) = (1 << self.spacing_bits, (played % (1 << self.spacing_bits)) as i32);
        let step = (to.position() - from.position()) / spacing;
        let motion = Motion::at_speed(step.length());
        let stride = from.stride.turned(i32::from((to.stride - from.stride).0) * since / spacing);
        Some(Figure {
            position: from.position() + step * since,
            facing: from.facing.turned(from.facing.turn_to(to.facing) * since / spacing),
            animation: Animation { motion, previous: motion, stride, ..Animation::STANDING },
        })
    }
}
