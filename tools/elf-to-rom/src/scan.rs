//! Finds code that a console would get wrong.

use crate::instruction::{Flow, Instruction};
use std::collections::BTreeSet;

/// A program's instructions.
#[derive(Clone, Debug)]
pub(crate) struct MachineCode {
    pub(crate) start: u32,
    pub(crate) instructions: Vec<Instruction>,
    /// Every address in the code that the program holds as a value: function pointers and jump tables.
    pub(crate) pointed_at: BTreeSet<u32>,
}

/// Something wrong with an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CodeFlaw {
    NotAllowed,
    /// Early consoles corrupt a multiply that runs directly after a floating-point one.
    MultiplyErratum,
    /// MIPS III forbids writing HI or LO in the two instructions after reading either. If an interrupt came
    /// just then, the read would be run again, and find the new value.
    ProductOverwritten {
        too_soon_by: usize,
    },
    /// The console layer finishes a trapped conversion only outside a delay slot, and one to an integer only
    /// if it is a `trunc`.
    ConversionCouldTrap,
}

impl CodeFlaw {
    pub(crate) fn describe(self) -> &'static str {
        match self {
            Self::NotAllowed => "is not a VR4300 instruction",
            Self::MultiplyErratum => {
                "is a multiply that can directly follow a floating-point multiply"
            }
            Self::ProductOverwritten { .. } => "can write HI or LO just after they are read",
            Self::ConversionCouldTrap => {
                "converts between a float and an integer in a way that could trap"
            }
        }
    }
}

impl MachineCode {
    pub(crate) fn end(&self) -> u32 {
        self.start + 4 * self.instructions.len() as u32
    }

    pub(crate) fn at(&self, address: u32) -> Option<Instruction> {
        self.instructions.get(address.checked_sub(self.start)? as usize / 4).copied()
    }

    pub(crate) fn addressed(&self) -> impl Iterator<Item = (u32, Instruction)> {
        (self.start..).step_by(4).zip(self.instructions.iter().copied())
    }

    /// For an instruction in a delay slot, where its branch leads.
    pub(crate) fn flow_before(&self, address: u32) -> Option<Flow> {
        self.at(address - 4)?.flow(address - 4)
    }

    /// Every address that could run directly after this one. A return could be to any caller of anything.
    fn successors(&self, address: u32) -> Vec<u32> {
        match self.flow_before(address) {
            None => vec![address + 4],
            Some(Flow::Branch(target)) => vec![target, address + 4],
            Some(Flow::Jump(target)) => vec![target],
            Some(Flow::Indirect) => self.pointed_at.iter().copied().collect(),
            Some(Flow::Return) => self
                .addressed()
                .filter(|(_, call)| call.is_call())
                .map(|(call, _)| call + 8)
                .collect(),
        }
    }

    pub(crate) fn flaws(&self) -> BTreeSet<(u32, CodeFlaw)> {
        let mut flaws = BTreeSet::new();
        for (address, instruction) in self.addressed() {
            if !instruction.is_allowed() {
                flaws.insert((address, CodeFlaw::NotAllowed));
            }
            if instruction.is_float_multiply() {
                let mut next = self.successors(address);
                next.retain(|&next| self.at(next).is_some_and(Instruction::is_multiply));
                flaws.extend(next.into_iter().map(|next| (next, CodeFlaw::MultiplyErratum)));
            }
            if instruction.reads_product() {
                let mut next = vec![address];
                for too_soon_by in [2, 1] {
                    next = next.into_iter().flat_map(|before| self.successors(before)).collect();
                    let writes =
                        |next: &&u32| self.at(**next).is_some_and(Instruction::writes_product);
                    let flaw = CodeFlaw::ProductOverwritten { too_soon_by };
                    flaws.extend(next.iter().filter(writes).map(|&next| (next, flaw)));
                }
            }
            let can_be_finished = instruction.truncates() || instruction.converts_from_long();
            if (can_be_finished && self.flow_before(address).is_some())
                || (instruction.converts_to_integer() && !can_be_finished)
            {
                flaws.insert((address, CodeFlaw::ConversionCouldTrap));
            }
        }
        flaws
    }
}
