//! Patches the flaws that the compiler leaves, by making room between instructions.
//!
//! An instruction that could run too soon after another gets `nop`s in front, on which everything that led
//! to it now lands. A conversion in a delay slot moves in front of its branch, which cannot depend on it.
//! The same means puts a check after each lowering of the stack pointer, since the compiler has none for MIPS.

use crate::instruction::{Flow, Instruction};
use crate::scan::{CodeFlaw, MachineCode};
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};

/// Patched code, and where the old code went.
pub(crate) struct Patched {
    pub(crate) code: MachineCode,
    /// For each added instruction, the old address that it stands before, in order.
    added: Vec<u32>,
    pub(crate) flaws_patched: usize,
}

impl Patched {
    /// Flaws that it cannot patch are left for the next scan to report.
    pub(crate) fn of(old: &MachineCode) -> Result<Self> {
        // What goes in front of each address, and the delay slots that are emptied.
        let (mut prefixes, mut emptied) = (BTreeMap::<u32, Vec<_>>::new(), BTreeSet::new());
        let mut hoist = |slot: u32,
                         after: Option<Instruction>,
                         prefixes: &mut BTreeMap<_, Vec<_>>| {
            if old.at(slot - 4).is_some_and(|branch| !branch.may_skip_slot()) {
                prefixes.entry(slot - 4).or_default().extend(old.at(slot).into_iter().chain(after));
                emptied.insert(slot);
            }
        };
        for (address, _) in old.addressed().filter(|(_, word)| word.may_lower_stack()) {
            match old.flow_before(address) {
                None => prefixes.entry(address + 4).or_default().push(Instruction::STACK_CHECK),
                Some(_) => hoist(address, Some(Instruction::STACK_CHECK), &mut prefixes),
            }
        }
        let flaws = old.flaws();
        for &(address, flaw) in &flaws {
            let in_slot = old.flow_before(address).is_some();
            let nops = match flaw {
                CodeFlaw::MultiplyErratum => 1,
                CodeFlaw::ProductOverwritten { too_soon_by } => too_soon_by,
                CodeFlaw::ConversionCouldTrap if in_slot => {
                    hoist(address, None, &mut prefixes);
                    continue;
                }
                CodeFlaw::ConversionCouldTrap | CodeFlaw::NotAllowed => continue,
            };
            // Nothing can come between a branch and its delay slot.
            let prefix = prefixes.entry(if in_slot { address - 4 } else { address }).or_default();
            prefix.resize(prefix.len().max(nops), Instruction::NOP);
        }

        let added =
            prefixes.iter().flat_map(|(&address, prefix)| prefix.iter().map(move |_| address));
        let mut patched = Self {
            code: MachineCode { instructions: Vec::new(), ..old.clone() },
            added: added.collect(),
            flaws_patched: flaws.len(),
        };
        patched.code.pointed_at =
            old.pointed_at.iter().map(|&address| patched.moved(address)).collect();

        for (address, mut instruction) in old.addressed() {
            patched.code.instructions.extend(prefixes.get(&address).into_iter().flatten());
            if emptied.contains(&address) {
                instruction = Instruction::NOP;
            }
            if let Some(Flow::Branch(target) | Flow::Jump(target)) = instruction.flow(address) {
                let aimed = instruction.aimed(patched.code.end(), patched.moved(target));
                instruction = aimed
                    .with_context(|| format!("the branch at {address:#x} no longer reaches"))?;
            }
            patched.code.instructions.push(instruction);
        }
        Ok(patched)
    }

    pub(crate) fn added_instructions(&self) -> usize {
        self.added.len()
    }

    /// The old address of what is now at `address`. An added instruction goes with the one after it.
    pub(crate) fn before_moving(&self, address: u32) -> u32 {
        let places = (0..).step_by(4).zip(&self.added).map(|(shift, added)| added + shift);
        address - 4 * places.take_while(|&place| place < address).count() as u32
    }

    /// Where whatever led to an old address must lead now.
    pub(crate) fn moved(&self, address: u32) -> u32 {
        address + 4 * self.added.partition_point(|&added| added < address) as u32
    }
}
