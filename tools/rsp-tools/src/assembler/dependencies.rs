//! Which of a block's instructions must stay in order.
//!
//! Vector instructions that hand something on through the accumulator, the flags or the divider
//! form a *chain*, which no other vector instruction may break into. Loads and stores through
//! different base registers are taken not to overlap, unless `.same_address` says that they may.

use super::registers::DISCARD;
use crate::effects::{CARRY, COMPARISON, Effects, field, memory_access};

const VMRG: u32 = 0x27;

pub struct Dependencies {
    pub effects: Vec<Effects>,
    /// For each instruction, the earlier ones that it must follow.
    pub follows: Vec<Vec<usize>>,
    /// For each instruction, those that wait for it: its followers, and chains that need it.
    pub releases: Vec<Vec<usize>>,
    /// For each vector instruction, the next in its chain.
    pub next_in_chain: Vec<Option<usize>>,
    /// For each instruction, the first in its chain.
    pub heads: Vec<usize>,
}

impl Dependencies {
    /// Each pair in `same_address` is two base registers that may hold one address.
    pub fn of(words: &[u32], effects: Vec<Effects>, same_address: &[[u32; 2]]) -> Self {
        let count = words.len();
        let (next_in_chain, flags_leave_chains) = chains(words, &effects);
        let merges = |index: usize| effects[index].vector_unit && field(words[index], 0, 6) == VMRG;
        let follows: Vec<Vec<usize>> = (0..count)
            .map(|later| {
                let ordered = |&earlier: &usize| {
                    let flags_count = flags_leave_chains && !(merges(earlier) && merges(later));
                    let both = [earlier, later].map(|index| (words[index], &effects[index]));
                    next_in_chain[earlier] == Some(later)
                        || share_registers(&effects[earlier], &effects[later], flags_count)
                        || share_memory(both, same_address)
                };
                (0..later).filter(ordered).collect()
            })
            .collect();

        let mut releases = vec![Vec::new(); count];
        let mut heads: Vec<usize> = (0..count).collect();
        for index in 0..count {
            follows[index].iter().for_each(|&earlier| releases[earlier].push(index));
            if let Some(next) = next_in_chain[index] {
                heads[next] = heads[index];
            }
        }
        let mut block = Self { effects, follows, releases, next_in_chain, heads };
        for head in 0..count {
            if block.heads[head] == head && block.next_in_chain[head].is_some() {
                block.hold_chain(head);
            }
        }
        block
    }

    pub fn chain(&self, head: usize) -> impl Iterator<Item = usize> {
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
            // A load or a scalar can slip into a running chain, so only what it needs must wait.
            if needed[index] && (behind_head[index] || !self.effects[index].vector_unit) {
                self.follows[index].iter().for_each(|&earlier| needed[earlier] = true);
            } else if needed[index] {
                self.releases[index].push(head);
            }
        }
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
            // Sums and comparisons use up the carries that `vaddc` and `vsubc` leave.
            0x10 | 0x11 | 0x20..=0x23 => latest(&[0x10, 0x11, 0x14, 0x15, 0x20, 0x21, 0x22, 0x23])
                .filter(|&last| matches!(function(last), 0x14 | 0x15)),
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
    let clash = |part: fn(&crate::effects::Registers) -> u128| {
        part(&earlier.writes) & (part(&later.reads) | part(&later.writes))
            | part(&earlier.reads) & part(&later.writes)
    };
    clash(|registers| registers.scalar.into()) != 0
        || clash(|registers| registers.vector) & !(1 << DISCARD) != 0
        || flags_count && clash(|registers| (registers.flags & COMPARISON).into()) != 0
        || earlier.vector_unit != later.vector_unit
            && clash(|registers| (registers.flags & CARRY).into()) != 0
}

/// Control registers start transfers, so all use of memory stays on its side of them.
fn share_memory(both: [(u32, &Effects); 2], same_address: &[[u32; 2]]) -> bool {
    let [(first, earlier), (second, later)] = both;
    let is_control = |word: u32| word >> 26 == 0x10;
    match (memory_access(first), memory_access(second)) {
        (Some((base, one)), Some((other_base, other))) => {
            let paired = |pair: &[u32; 2]| pair.contains(&base) && pair.contains(&other_base);
            let same_base = base == other_base || same_address.iter().any(paired);
            let overlap = same_base && one.start < other.end && other.start < one.end;
            overlap && (earlier.store || later.store)
        }
        (one, other) => {
            (one.is_some() || is_control(first)) && (other.is_some() || is_control(second))
        }
    }
}
