//! The best run on each stage since power-on.

use super::Course;
use crate::game::World;
use crate::ghost::{Ghost, GhostPose};
use crate::stages::CAMPAIGN_STAGES;

/// About 150 KiB: too much for the console's stack, so the game borrows it.
pub struct Ghosts {
    /// One for each stage, then one for whichever other maze was played last.
    best: [Ghost; CAMPAIGN_STAGES + 1],
    other: Option<Course>,
    run: Ghost,
    current: usize,
}

impl Ghosts {
    pub const EMPTY: Self = Self {
        best: [Ghost::EMPTY; CAMPAIGN_STAGES + 1],
        other: None,
        run: Ghost::EMPTY,
        current: 0,
    };

    /// Turns to the ghost of `course`.
    pub fn choose(&mut self, course: Course) {
        self.current = if let Course::Stage(stage) = course { stage } else { CAMPAIGN_STAGES };
        if self.current == CAMPAIGN_STAGES && self.other.replace(course) != Some(course) {
            self.best[self.current] = Ghost::EMPTY;
        }
    }

    /// Takes in a tick of the run, and says where the best one was at that time.
    pub fn follow(&mut self, world: &World) -> Option<GhostPose> {
        let best = &mut self.best[self.current];
        self.run.record(world);
        best.keep_if_better(&self.run);
        best.pose_at(world.clock().played).filter(|_| world.is_running())
    }

    pub fn forget(&mut self) {
        self.best.iter_mut().for_each(|ghost| *ghost = Ghost::EMPTY);
    }
}
