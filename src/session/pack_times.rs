//! The party's best time in each custom maze. They last until power-off, or until the party's size changes.

/// Past this many mazes, the time that was set first is dropped.
const MOST_TIMES: usize = 256;

#[derive(Default)]
pub struct PackTimes {
    people: usize,
    /// A maze's place in the ROM, and its ticks.
    best: heapless::Vec<(u16, u32), MOST_TIMES>,
}

impl PackTimes {
    /// Makes them those of a party of that many.
    pub fn keep_for(&mut self, people: usize) {
        if core::mem::replace(&mut self.people, people) != people {
            self.best.clear();
        }
    }

    /// Says whether the time beats an earlier one.
    pub fn enter(&mut self, maze: usize, ticks: u32) -> bool {
        if let Some((_, best)) = self.best.iter_mut().find(|it| usize::from(it.0) == maze) {
            let earlier = core::mem::replace(best, ticks.min(*best));
            return ticks < earlier;
        }
        if self.best.is_full() {
            self.best.remove(0);
        }
        self.best.push((maze as u16, ticks)).ok();
        false
    }

    pub fn of(&self, maze: usize) -> Option<u32> {
        self.best.iter().find(|it| usize::from(it.0) == maze).map(|it| it.1)
    }

    /// How many mazes have a time, and the sum of those.
    pub fn total(&self) -> (usize, u32) {
        (self.best.len(), self.best.iter().map(|it| it.1).sum())
    }
}
