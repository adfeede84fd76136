//! Orders the instructions between two labels or branches for the pipeline, and fills delay slots.
//!
//! Vector instructions that hand something on through the accumulator, the flags or the divider
//! form a *chain*, which no other vector instruction may break into. Loads and stores through
//! different base registers are taken not to overlap; a label keeps them in order where they do.

use super::registers::DISCARD;
use crate::effects::{COMPARISON, Effects, field, memory_access};
use crate::pipeline::Pipeline;

/// How many orders are tried for each block.
const ATTEMPTS: u32 = 24;
const VMRG: u32 = 0x27;

/// The best order found, as indices into `words`. `None` is an empty delay slot.
pub fn schedule(words: &[u32]) -> Vec<Option<usize>> {
    let block = Block::new(words);
    let mut seed = 1u32;
    let attempts = (0..ATTEMPTS).map(|attempt| {
        let mut jitter = || {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (seed >> 16) % (attempt + 1)
        };
        let urgency: Vec<u32> = block.urgency.iter().map(|urgency| urgency + jitter()).collect();
        block.fill_delay_slot(&block.order(&urgency))
    });
    attempts.min_by_key(|order| block.cost(order)).unwrap_or_default()
}

struct Block {
    effects: Vec<Effects>,
    /// For each instruction, the earlier ones that it must follow.
    follows: Vec<Vec<usize>>,
    /// For each instruction, those that wait for it: its followers, and chains that need it.
    releases: Vec<Vec<usize>>,
    /// For each vector instruction, the next in its chain.
    next_in_chain: Vec<Option<usize>>,
    /// The cycles from each instruction to the block's end, at best.
    urgency: Vec<u32>,
}

impl Block {
    fn new(words: &[u32]) -> Self {
        let count = words.len();
        let effects: Vec<_> = words.iter().map(|&word| Effects::of(word)).collect();
        let (next_in_chain, flags_leave_chains) = chains(words, &effects);
        let follows: Vec<Vec<usize>> = (0..count)
            .map(|later| {
                let ordered = |&earlier: &usize| {
                    next_in_chain[earlier] == Some(later)
                        || share_registers(&effects[earlier], &effects[later], flags_leave_chains)
                        || share_memory(
                            [earlier, later].map(|index| (words[index], &effects[index])),
                        )
                };
                (0..later).filter(ordered).collect()
            })
            .collect();

        let mut urgency = vec![1; count];
        let mut releases = vec![Vec::new(); count];
        for later in (0..count).rev() {
            for &earlier in &follows[later] {
                let mut pipeline = Pipeline::default();
                pipeline.issue(&effects[earlier]);
                let delay = pipeline.earliest(&effects[later]) - pipeline.cycle();
                urgency[earlier] = urgency[earlier].max(urgency[later] + delay as u32);
                releases[earlier].push(later);
            }
        }
        let mut block = Self { effects, follows, releases, next_in_chain, urgency };
        for head in 0..count {
            if !block.next_in_chain.contains(&Some(head)) {
                block.hold_chain(head);
            }
        }
        block
    }

    fn chain(&self, head: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(head), |&member| self.next_in_chain[member])
    }

    /// Makes a chain wait at its head for all that it needs from outside, so it can always finish.
    fn hold_chain(&mut self, head: usize) {
        let last = self.chain(head).last().unwrap_or(head);
        let mut behind_head = vec![false; last + 1];
        for index in head..=last {
            behind_head[index] =
                index == head || self.follows[index].iter().any(|&earlier| behind_head[earlier]);
        }
        let mut needed = vec![false; last + 1];
        needed[last] = true;
        for index in (0..=last).rev() {
            if needed[index] && behind_head[index] {
                self.follows[index].iter().for_each(|&earlier| needed[earlier] = true);
            } else if needed[index] {
                self.releases[index].push(head);
            }
        }
    }

    /// Always takes what can issue soonest, and of those the most urgent.
    fn order(&self, urgency: &[u32]) -> Vec<usize> {
        let mut waits = vec![0; urgency.len()];
        self.releases.iter().flatten().for_each(|&later| waits[later] += 1);
        let mut ready: Vec<usize> = (0..waits.len()).filter(|&index| waits[index] == 0).collect();
        let (mut order, mut pipeline, mut chained) = (Vec::new(), Pipeline::default(), None);
        while !ready.is_empty() {
            let allowed = |&(_, &index): &(usize, &usize)| match self.effects[index] {
                Effects { branch: true, .. } => order.len() + 1 == waits.len(),
                Effects { vector_unit: true, .. } => chained.is_none_or(|next| next == index),
                _ => true,
            };
            let rank = |&(_, &index): &(usize, &usize)| {
                // A chain that starts early only stalls further on.
                let unhindered = (0..).zip(self.chain(index)).take(4).map(|(step, member)| {
                    pipeline.operands_ready(&self.effects[member]).saturating_sub(step)
                });
                let start = unhindered.fold(pipeline.earliest(&self.effects[index]), u64::max);
                (start, !urgency[index], index)
            };
            let best = ready.iter().enumerate().filter(allowed).min_by_key(rank);
            let index = ready.swap_remove(best.expect("a chain can always finish").0);
            pipeline.issue(&self.effects[index]);
            order.push(index);
            if self.effects[index].vector_unit {
                chained = self.next_in_chain[index];
            }
            for &later in &self.releases[index] {
                waits[later] -= 1;
                if waits[later] == 0 {
                    ready.push(later);
                }
            }
        }
        order
    }

    /// If the block ends in a branch, moves behind it the best instruction that nothing follows.
    fn fill_delay_slot(&self, order: &[usize]) -> Vec<Option<usize>> {
        let plain: Vec<_> = order.iter().copied().map(Some).collect();
        if !order.last().is_some_and(|&last| self.effects[last].branch) {
            return plain;
        }
        let last_vector = order.iter().rfind(|&&index| self.effects[index].vector_unit);
        let movable = order[..order.len() - 1].iter().rev().filter(|&index| {
            self.releases[*index].is_empty()
                && (!self.effects[*index].vector_unit || last_vector == Some(index))
        });
        let with_slot = |slot: Option<usize>| {
            plain.iter().copied().filter(|&index| index != slot).chain([slot]).collect::<Vec<_>>()
        };
        let slots = movable.take(4).copied().map(Some).chain([None]);
        slots.map(with_slot).min_by_key(|order| self.cost(order)).unwrap_or_default()
    }

    fn cost(&self, order: &[Option<usize>]) -> (u64, usize) {
        let mut pipeline = Pipeline::default();
        for index in order {
            pipeline.issue(&index.map_or(Effects::default(), |index| self.effects[index]));
        }
        (pipeline.cycle(), order.len())
    }
}

/// Each vector instruction's successor in its chain, and whether comparison flags are also read or
/// written outside chains.
fn chains(words: &[u32], effects: &[Effects]) -> (Vec<Option<usize>>, bool) {
    let vector: Vec<usize> = (0..words.len()).filter(|&index| effects[index].vector_unit).collect();
    let function = |place: usize| field(words[vector[place]], 0, 6);
    let mut next = vec![None; words.len()];
    let mut flags_leave = effects.iter().any(|effects| {
        !effects.vector_unit && (effects.reads.flags | effects.writes.flags) & COMPARISON != 0
    });
    for place in 0..vector.len() {
        let latest =
            |among: &[u32]| (0..place).rfind(|&earlier| among.contains(&function(earlier)));
        let source = match function(place) {
            0x08..=0x0F | 0x1D => place.checked_sub(1),
            0x10 | 0x11 => latest(&[0x10, 0x11, 0x14, 0x15]).filter(|&add| function(add) >= 0x14),
            VMRG => latest(&[0x20, 0x21, 0x22, 0x23]),
            0x31 | 0x32 | 0x35 | 0x36 => {
                place.checked_sub(1).filter(|&last| function(last) >= 0x30)
            }
            _ => None,
        };
        flags_leave |= function(place) == VMRG && source.is_none();
        for link in source.unwrap_or(place)..place {
            next[vector[link]] = Some(vector[link + 1]);
        }
    }
    (next, flags_leave)
}

fn share_registers(earlier: &Effects, later: &Effects, flags_count: bool) -> bool {
    let clash = |part: fn(&crate::effects::Registers) -> u32| {
        part(&earlier.writes) & (part(&later.reads) | part(&later.writes))
            | part(&earlier.reads) & part(&later.writes)
    };
    clash(|registers| registers.scalar) != 0
        || clash(|registers| registers.vector) & !(1 << DISCARD) != 0
        || flags_count && clash(|registers| registers.flags) & COMPARISON != 0
}

/// Control registers start transfers, so all use of memory stays on its side of them.
fn share_memory([(first, earlier), (second, later)]: [(u32, &Effects); 2]) -> bool {
    let is_control = |word: u32| word >> 26 == 0x10;
    match (memory_access(first), memory_access(second)) {
        (Some((base, one)), Some((other_base, other))) => {
            let overlap = base == other_base && one.start < other.end && other.start < one.end;
            overlap && (earlier.store || later.store)
        }
        (one, other) => {
            (one.is_some() || is_control(first)) && (other.is_some() || is_control(second))
        }
    }
}
