//! Orders the instructions between two labels or branches for the pipeline, and fills delay slots.
//!
//! A greedy order comes first. Seeded random moves then improve it, since whether two instructions
//! should pair depends on what follows them.

use super::dependencies::Dependencies;
use super::pressure::Pressure;
use crate::effects::Effects;
use crate::pipeline::Pipeline;

/// How many moves are tried for each instruction of a block. A loop gets more, as it matters most.
const MOVES: usize = 250;
const LOOP_MOVES: usize = 600;
/// The cost of a cycle, and of a word of IMEM wasted on an empty delay slot.
const CYCLE: u64 = 2;
const EMPTY_SLOT: u64 = 3;

/// The cost of an instruction at which a register is lacking.
const SHORTFALL: u64 = 1000;

/// The best order found, as indices into the block.
pub struct Scheduled {
    /// With any branch last.
    pub order: Vec<usize>,
    /// As it goes into IMEM. `None` is an empty delay slot.
    pub words: Vec<Option<usize>>,
}

/// `loops_to` is the block's address if it ends in a branch back to there.
pub fn schedule(block: &Dependencies, pressure: &Pressure, loops_to: Option<usize>) -> Scheduled {
    let count = block.effects.len();
    let mut seed = 1u32;
    let mut random = |below: usize| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 12) as usize % below
    };
    let mut waits = vec![0; count];
    block.releases.iter().flatten().for_each(|&later| waits[later] += 1);
    let search = Scheduler { block, pressure, waits, loops_to };

    let starts = (0..=count).step_by(2).map(|window| search.greedy(window));
    let mut order = starts.min_by_key(|order| search.cost(order)).unwrap_or_default();
    let mut cost = search.cost(&order);
    let mut best = (cost, order.clone());
    for _ in 0..count * if loops_to.is_some() { LOOP_MOVES } else { MOVES } {
        let reach = [2, 6, 20, count][random(4)];
        let distance = random(2 * reach + 1) as isize - reach as isize;
        let moved = search.moved(&order, random(count), distance);
        let new_cost = search.cost(&moved);
        // Now and then a step back, to get out of a dead end.
        if new_cost <= cost || new_cost <= best.0 + CYCLE && random(16) == 0 {
            (order, cost) = (moved, new_cost);
        }
        if cost < best.0 {
            best = (cost, order.clone());
        }
    }
    Scheduled { words: search.with_delay_slot(&best.1).collect(), order: best.1 }
}

struct Scheduler<'block> {
    block: &'block Dependencies,
    pressure: &'block Pressure,
    /// How many instructions each one waits for.
    waits: Vec<usize>,
    loops_to: Option<usize>,
}

impl Scheduler<'_> {
    /// A legal order. `choose` picks each next instruction from those that may come.
    fn order(
        &self,
        mut choose: impl FnMut(&mut dyn Iterator<Item = usize>) -> usize,
    ) -> Vec<usize> {
        let Dependencies { effects, releases, next_in_chain, .. } = self.block;
        let mut waits = self.waits.clone();
        let mut ready: Vec<usize> = (0..waits.len()).filter(|&index| waits[index] == 0).collect();
        let (mut order, mut chained) = (Vec::with_capacity(waits.len()), None);
        while !ready.is_empty() {
            let allowed = |&index: &usize| match effects[index] {
                Effects { branch: true, .. } => order.len() + 1 == waits.len(),
                Effects { vector_unit: true, .. } => chained.is_none_or(|next| next == index),
                _ => true,
            };
            let index = choose(&mut ready.iter().copied().filter(allowed));
            ready.retain(|&other| other != index);
            order.push(index);
            if effects[index].vector_unit {
                chained = next_in_chain[index];
            }
            for &later in &releases[index] {
                waits[later] -= 1;
                if waits[later] == 0 {
                    ready.push(later);
                }
            }
        }
        order
    }

    /// Always takes what can issue soonest, and of those what is furthest from the block's end.
    /// It looks no more than `window` past the first that may come, since each step begun holds registers.
    fn greedy(&self, window: usize) -> Vec<usize> {
        let Dependencies { effects, follows, .. } = self.block;
        let mut urgency = vec![0; effects.len()];
        for later in (0..effects.len()).rev() {
            for &earlier in &follows[later] {
                let mut pipeline = Pipeline::default();
                pipeline.issue(&effects[earlier]);
                let delay = pipeline.earliest(&effects[later]) - pipeline.cycle();
                urgency[earlier] = urgency[earlier].max(urgency[later] + delay);
            }
        }
        let mut pipeline = Pipeline::default();
        self.order(|allowed| {
            let rank = |&index: &usize| {
                // A chain that starts early only stalls further on.
                let unhindered =
                    (0..).zip(self.block.chain(index)).take(4).map(|(step, member)| {
                        pipeline.operands_ready(&effects[member]).saturating_sub(step)
                    });
                let start = unhindered.fold(pipeline.earliest(&effects[index]), u64::max);
                (start, !urgency[index], index)
            };
            let allowed: Vec<_> = allowed.collect();
            let first = *allowed.iter().min().expect("a chain can always finish");
            let near = allowed.into_iter().filter(|&index| index <= first + window);
            let index = near.min_by_key(rank).unwrap_or(first);
            pipeline.issue(&effects[index]);
            index
        })
    }

    /// `order` with one instruction's chain moved, and whatever must move with it.
    fn moved(&self, order: &[usize], instruction: usize, distance: isize) -> Vec<usize> {
        let mut places = vec![0; order.len()];
        (0..).zip(order).for_each(|(place, &index)| places[index] = 2 * place);
        for member in self.block.chain(self.block.heads[instruction]) {
            places[member] += 2 * distance + distance.signum();
        }
        if distance < 0 {
            for later in (0..order.len()).rev() {
                for &earlier in &self.block.follows[later] {
                    places[earlier] = places[earlier].min(places[later]);
                }
            }
        }
        self.order(|allowed| {
            allowed.min_by_key(|&index| places[index]).expect("a chain can always finish")
        })
    }

    /// A branch changes places with the instruction before it, unless it needs that.
    fn with_delay_slot(&self, order: &[usize]) -> impl Iterator<Item = Option<usize>> + Clone {
        let Dependencies { effects, releases, .. } = self.block;
        let (before, ending) = match *order {
            [ref before @ .., slot, branch]
                if effects[branch].branch && releases[slot].is_empty() =>
            {
                (before, Some([Some(branch), Some(slot)]))
            }
            [ref before @ .., branch] if effects[branch].branch => {
                (before, Some([Some(branch), None]))
            }
            _ => (order, None),
        };
        before.iter().copied().map(Some).chain(ending.into_iter().flatten())
    }

    /// A loop is timed twice round, so that its end is fitted to its start.
    fn cost(&self, order: &[usize]) -> u64 {
        let (placed, nothing) = (self.with_delay_slot(order), Effects::default());
        let mut pipeline = Pipeline::default();
        let run = |pipeline: &mut Pipeline| {
            for index in placed.clone() {
                pipeline.issue(index.map_or(&nothing, |index| &self.block.effects[index]));
            }
        };
        run(&mut pipeline);
        if let Some(address) = self.loops_to {
            pipeline.jump(address);
            run(&mut pipeline);
        }
        u64::from(self.pressure.shortfall(order)) * SHORTFALL
            + pipeline.cycle() * CYCLE
            + u64::from(placed.last() == Some(None)) * EMPTY_SLOT
    }
}
