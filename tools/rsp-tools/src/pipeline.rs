//! When instructions issue.
//!
//! One scalar and one vector instruction can issue together. A vector register can be read four
//! cycles after it is written, and a loaded scalar three. A store cannot issue two cycles after a
//! load. A delay slot issues alone, and a taken branch loses a cycle.

use crate::effects::Effects;

const VECTOR_LATENCY: u64 = 4;
const LOAD_LATENCY: u64 = 3;

#[derive(Clone)]
pub struct Pipeline {
    /// When the latest instruction issued.
    cycle: u64,
    /// That instruction, if another may still join it.
    single: Option<Effects>,
    /// Whether the next instruction must issue alone.
    alone: bool,
    scalar_ready: [u64; 32],
    vector_ready: [u64; u128::BITS as usize],
    /// When the latest loads issued.
    loads: [u64; 2],
}

impl Default for Pipeline {
    fn default() -> Self {
        let (scalar_ready, vector_ready) = ([0; _], [0; _]);
        Self { cycle: 0, single: None, alone: false, scalar_ready, vector_ready, loads: [0; 2] }
    }
}

impl Pipeline {
    pub fn cycle(&self) -> u64 {
        self.cycle
    }

    /// When all that `next` reads is there.
    pub fn operands_ready(&self, next: &Effects) -> u64 {
        let scalars = members(next.reads.scalar.into()).map(|register| self.scalar_ready[register]);
        let vectors = members(next.reads.vector).map(|register| self.vector_ready[register]);
        scalars.chain(vectors).max().unwrap_or(0)
    }

    /// When `next` would issue.
    pub fn earliest(&self, next: &Effects) -> u64 {
        let partner = self.partner(next);
        let mut cycle = (self.cycle + u64::from(partner.is_none())).max(self.operands_ready(next));
        if next.store || partner.is_some_and(|first| first.store) {
            let loads = &self.loads[..if partner.is_some_and(|first| first.load) { 1 } else { 2 }];
            while loads.iter().any(|&load| load != 0 && load + 2 == cycle) {
                cycle += 1;
            }
        }
        cycle
    }

    pub fn issue(&mut self, next: &Effects) {
        let partner = self.partner(next).copied();
        self.cycle = self.earliest(next);
        if let Some(first) = &partner {
            // A pair waits together.
            self.record_results(first);
            if first.load {
                self.loads[1] = self.cycle;
            }
        }
        self.record_results(next);
        if next.load {
            self.loads = [self.loads[1], self.cycle];
        }
        self.single = (partner.is_none() && !self.alone && !next.branch).then_some(*next);
        self.alone = next.branch;
    }

    /// Follows a branch to `target`, after its delay slot.
    pub fn jump(&mut self, target: usize) {
        self.cycle += 1;
        self.alone = !target.is_multiple_of(8);
    }

    fn partner(&self, next: &Effects) -> Option<&Effects> {
        self.single.as_ref().filter(|first| {
            let touched = next.reads.vector | next.writes.vector | next.false_read;
            first.vector_unit != next.vector_unit
                && first.writes.vector & touched == 0
                && first.writes.flags & (next.reads.flags | next.writes.flags) == 0
        })
    }

    fn record_results(&mut self, effects: &Effects) {
        for register in members(effects.writes.vector) {
            self.vector_ready[register] = self.cycle + VECTOR_LATENCY;
        }
        for register in members(if effects.load { effects.writes.scalar.into() } else { 0 }) {
            self.scalar_ready[register] = self.cycle + LOAD_LATENCY;
        }
    }
}

fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}
