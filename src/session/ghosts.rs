//! The best runs since power-on, in the few mazes that were played last.

use super::ghost::Ghost;
use super::maze_id::MazeId;
use crate::game::World;
use crate::scene::Figure;

const KEPT_GHOSTS: usize = 4;

struct KeptGhost {
    maze: Option<MazeId>,
    /// The count of runs when its maze was last played.
    played_at: u32,
    best: Ghost,
}

/// About 40 KiB. The game borrows it, which keeps a copy off the console's stack at power-on.
pub struct Ghosts {
    kept: [KeptGhost; KEPT_GHOSTS],
    run: Ghost,
    runs: u32,
    /// Which of `kept` belongs to the maze being played.
    current: Option<usize>,
}

impl Ghosts {
    pub fn empty() -> Self {
        Self {
            kept: core::array::from_fn(|_| KeptGhost {
                maze: None,
                played_at: 0,
                best: Ghost::empty(),
            }),
            run: Ghost::empty(),
            runs: 0,
            current: None,
        }
    }

    /// A run of `maze` begins.
    pub fn begin(&mut self, maze: MazeId) {
        self.runs += 1;
        self.current = self.kept.iter().position(|kept| kept.maze == Some(maze));
        if let Some(current) = self.current {
            self.kept[current].played_at = self.runs;
        }
    }

    /// Takes in a tick of the run, and says where the best one was at that time.
    pub fn follow(&mut self, maze: MazeId, world: &World) -> Option<Figure> {
        self.run.record(world);
        // Only a clear makes a ghost, so only a clear takes the place of another.
        if self.current.is_none() && self.run.cleared_in().is_some() {
            let oldest = (0..KEPT_GHOSTS).min_by_key(|&index| self.kept[index].played_at)?;
            let kept = &mut self.kept[oldest];
            (kept.maze, kept.played_at, self.current) = (Some(maze), self.runs, Some(oldest));
            kept.best.clone_from(&self.run);
        }
        let best = &mut self.kept[self.current?].best;
        best.keep_if_better(&self.run);
        best.pose_at(world.clock().played).filter(|_| world.is_running())
    }

    pub fn forget(&mut self) {
        self.kept.iter_mut().for_each(|kept| (kept.maze, kept.played_at) = (None, 0));
        self.current = None;
    }
}
