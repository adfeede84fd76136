//! Mends the flaws that the compiler leaves, by making room between instructions.
//!
//! A multiply that could follow a floating-point one gets a `nop` in front, on which everything that led
//! to it now lands. A conversion in a delay slot moves in front of its branch, which cannot depend on it.
//! The same means puts a check after each lowering of the stack pointer, since the compiler has none for MIPS.

use crate::instruction::{Flow, Instruction};
use crate::scan::{Code, Flaw};
use anyhow::{Context, Result};

/// Mended code, and where the old code went.
pub(crate) struct Repair {
    pub(crate) code: Code,
    /// The old addresses that now start with an extra instruction, in order.
    widened: Vec<u32>,
    pub(crate) flaws_mended: usize,
}

impl Repair {
    /// Flaws that it cannot mend are left for the next scan to report.
    pub(crate) fn of(old: &Code) -> Result<Self> {
        let (mut padded, mut hoisted) = (Vec::new(), Vec::new());
        for (address, flaw) in old.flaws() {
            let branch = old.flow_before(address).and(old.at(address - 4));
            match (flaw, branch) {
                (Flaw::MultiplyErratum, None) => padded.push(address),
                (Flaw::ConversionCouldTrap, Some(branch)) if !branch.may_skip_slot() => {
                    hoisted.push(address - 4)
                }
                _ => {}
            }
        }
        // A lowering in a delay slot is left to the next call's check.
        let lowerings = old
            .addressed()
            .filter(|&(at, word)| word.may_lower_stack() && old.flow_before(at).is_none());
        let checked: Vec<u32> = lowerings.map(|(address, _)| address + 4).collect();
        let mut widened = [&checked[..], &padded[..], &hoisted[..]].concat();
        widened.sort_unstable();
        let mut repair = Self {
            code: Code { instructions: Vec::new(), ..old.clone() },
            widened,
            flaws_mended: padded.len() + hoisted.len(),
        };
        repair.code.pointed_at =
            old.pointed_at.iter().map(|&address| repair.moved(address)).collect();

        for (address, mut instruction) in old.addressed() {
            if checked.binary_search(&address).is_ok() {
                repair.code.instructions.push(Instruction::STACK_CHECK);
            }
            if padded.contains(&address) {
                repair.code.instructions.push(Instruction::NOP);
            } else if hoisted.contains(&address) {
                repair.code.instructions.extend(old.at(address + 4));
            } else if hoisted.contains(&(address - 4)) {
                instruction = Instruction::NOP;
            }
            if let Some(Flow::Branch(target) | Flow::Jump(target)) = instruction.flow(address) {
                let aimed = instruction.aimed(repair.code.end(), repair.moved(target));
                instruction = aimed
                    .with_context(|| format!("the branch at {address:#x} no longer reaches"))?;
            }
            repair.code.instructions.push(instruction);
        }
        Ok(repair)
    }

    pub(crate) fn added_instructions(&self) -> usize {
        self.widened.len()
    }

    /// Where whatever led to an old address must lead now.
    pub(crate) fn moved(&self, address: u32) -> u32 {
        address + 4 * self.widened.partition_point(|&widened| widened < address) as u32
    }
}
