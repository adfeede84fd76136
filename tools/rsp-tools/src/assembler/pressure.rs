//! Whether an order of a block leaves a register for each vector local.
//!
//! A block is ordered as if each local had a register of its own. Sharing them out first would tie
//! together steps that have nothing in common, and so could have filled each other's waits.

use super::registers::{Bank, lives};
use super::{Error, Routine};
use crate::effects::{Effects, field};
use std::collections::HashMap;
use std::ops::Range;

/// The sets are of the numbers that stand for the block's locals.
pub struct Pressure {
    /// The locals that each instruction names.
    mentions: Vec<u128>,
    /// Those that hold a register from before the block, and those that do until after it.
    from_before: u128,
    until_after: u128,
    /// The registers that are not held by locals of other blocks.
    registers: u32,
}

impl Pressure {
    /// Also gives each instruction's effects, with a number standing for each vector local.
    pub fn of(routine: &Routine, block: Range<usize>) -> Result<(Vec<Effects>, Self), Error> {
        let instructions = &routine.instructions[block.clone()];
        let free = &routine.locals.free[Bank::Vector as usize];
        let mut unused = free.iter().copied().chain(32..u128::BITS);
        let mut numbers = HashMap::new();
        let (mut from_before, mut until_after, mut registers) = (0, 0, free.len() as u32);
        let named = |index: usize, local: usize| {
            routine.instructions[index].locals.iter().any(|field| field.0 == local)
        };
        for (local, life) in lives(routine, Bank::Vector) {
            let (first, last) = life.into_inner();
            if !block.clone().any(|index| named(index, local)) {
                let meets = first < block.end && block.start <= last;
                registers = registers.saturating_sub(meets.into());
                continue;
            }
            let number = unused.next().ok_or_else(|| Error {
                place: instructions[0].place.clone(),
                cause: "too many locals come before the next label or branch".into(),
            })?;
            numbers.insert(local, number);
            let carried = routine.locals.carried.contains(&local);
            from_before |= u128::from(carried || first < block.start) << number;
            until_after |=
                u128::from(carried || last >= block.end || !named(last, local)) << number;
        }

        let (mut effects, mut mentions) = (Vec::new(), Vec::new());
        for instruction in instructions {
            let fields = || {
                let locals = instruction.locals.iter();
                locals.filter_map(|(local, shift)| Some((*shift, *numbers.get(local)?)))
            };
            effects.push(Effects::with_vectors(instruction.word, |shift| {
                let local = fields().find(|field| field.0 == shift);
                local.map_or(field(instruction.word, shift, 5), |field| field.1)
            }));
            mentions.push(fields().fold(0, |set, (_, number)| set | 1 << number));
        }
        Ok((effects, Self { mentions, from_before, until_after, registers }))
    }

    /// How many registers are lacking, summed over the instructions.
    pub fn shortfall(&self, order: &[usize]) -> u32 {
        let mut later = vec![self.until_after; order.len()];
        for place in (1..order.len()).rev() {
            later[place - 1] = later[place] | self.mentions[order[place]];
        }
        let mut begun = self.from_before;
        let lacking = order.iter().zip(later).map(|(&index, later)| {
            let held = begun & later | self.mentions[index] & !begun;
            begun |= self.mentions[index];
            held.count_ones().saturating_sub(self.registers)
        });
        lacking.sum()
    }
}
