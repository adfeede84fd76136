//! Names for registers. Globals are fixed; a routine's locals share whatever is left, each holding
//! a register from its first mention to its last. Scalars get theirs before they are scheduled, and
//! vectors, which are scarcer, afterwards.

use super::encode::RspInstruction;
use super::{Error, Routine};
use std::collections::HashMap;
use std::mem::take;
use std::ops::RangeInclusive;

const LANES: usize = 8;
/// The vector register named `_`, for results that only the accumulator needs.
pub const DISCARD: u32 = 0;
/// The first of a tile's eight registers.
const TILE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bank {
    Scalar,
    Vector,
}

pub struct Names {
    globals: HashMap<String, (Bank, u32)>,
    /// The current routine's. A name that is declared again is a new local.
    locals: Vec<(String, Bank)>,
    /// The names of the current routine's tile, which count as globals until it ends.
    tile: Vec<String>,
    /// Which of the locals last the whole routine.
    carried: Vec<usize>,
    /// The global scalars that the current routine has borrowed.
    borrowed: Vec<u32>,
    pub literal_registers: Vec<u32>,
    pub literals: Vec<u16>,
}

impl Names {
    pub fn new() -> Self {
        let fixed =
            [("zero", Bank::Scalar, 0), ("ra", Bank::Scalar, 31), ("_", Bank::Vector, DISCARD)];
        Self {
            globals: fixed.map(|(name, bank, number)| (name.into(), (bank, number))).into(),
            locals: Vec::new(),
            tile: Vec::new(),
            carried: Vec::new(),
            borrowed: Vec::new(),
            literal_registers: Vec::new(),
            literals: Vec::new(),
        }
    }

    /// Gives `name` the highest free register, and returns it.
    pub fn declare_global(&mut self, name: &str, bank: Bank) -> Result<u32, String> {
        let number = self.free(bank).pop().ok_or(format!("no register is left for `{name}`"))?;
        match self.globals.insert(name.into(), (bank, number)) {
            None => Ok(number),
            Some(_) => Err(format!("`{name}` is declared twice")),
        }
    }

    pub fn global_scalar(&self, name: &str) -> Result<u32, String> {
        match self.globals.get(name) {
            Some(&(Bank::Scalar, number)) => Ok(number),
            _ => Err(format!("`{name}` is no global scalar")),
        }
    }

    pub fn declare_carried(&mut self, name: &str) -> Result<(), String> {
        self.carried.push(self.locals.len());
        self.declare_local(name.into(), Bank::Vector)
    }

    pub fn borrow(&mut self, name: &str) -> Result<(), String> {
        self.global_scalar(name).map(|number| self.borrowed.push(number))
    }

    pub fn declare_tile(&mut self, name: &str) -> Result<(), String> {
        for row in 0..LANES as u32 {
            let (name, number) = (format!("{name}.{row}"), TILE + row);
            if !self.free(Bank::Vector).contains(&number) || self.globals.contains_key(&name) {
                return Err(format!("no register is left for `{name}`"));
            }
            self.globals.insert(name.clone(), (Bank::Vector, number));
            self.tile.push(name);
        }
        Ok(())
    }

    pub fn declare_local(&mut self, name: String, bank: Bank) -> Result<(), String> {
        if self.globals.contains_key(&name) {
            return Err(format!("`{name}` is a global"));
        }
        self.locals.push((name, bank));
        Ok(())
    }

    /// The bits for a global at `shift`. A local is noted in `instruction` instead.
    pub fn fill(
        &self,
        bank: Bank,
        name: &str,
        shift: u32,
        instruction: &mut RspInstruction,
    ) -> Result<u32, String> {
        let local = self.locals.iter().rposition(|local| local.0 == name && local.1 == bank);
        match (local, self.globals.get(name)) {
            (Some(local), _) => {
                instruction.locals.push((local, shift));
                Ok(0)
            }
            (None, Some(&(its_bank, number))) if its_bank == bank => Ok(number << shift),
            _ => Err(format!("`{name}` is no {bank:?} register")),
        }
    }

    /// The register and lane that hold `value`.
    pub fn literal(&mut self, value: u16) -> Result<(u32, u32), String> {
        let index = self.literals.iter().position(|&held| held == value).unwrap_or_else(|| {
            self.literals.push(value);
            self.literals.len() - 1
        });
        let register = self.literal_registers.get(index / LANES).ok_or("too many literals")?;
        Ok((*register, (index % LANES) as u32))
    }

    fn free(&self, bank: Bank) -> Vec<u32> {
        (0..32)
            .filter(|&number| !self.globals.values().any(|&used| used == (bank, number)))
            .collect()
    }

    /// Hands the current routine its locals, fills in the scalars, and forgets their names.
    pub fn end_routine(&mut self, routine: &mut Routine) -> Result<(), Error> {
        let mut free = [Bank::Scalar, Bank::Vector].map(|bank| self.free(bank));
        free[Bank::Scalar as usize].append(&mut self.borrowed);
        routine.locals =
            Locals { names: take(&mut self.locals), carried: take(&mut self.carried), free };
        routine.has_tile = !self.tile.is_empty();
        for name in self.tile.drain(..) {
            self.globals.remove(&name);
        }
        allocate(routine, Bank::Scalar)
    }
}

/// A routine's locals, by number.
#[derive(Default)]
pub struct Locals {
    pub names: Vec<(String, Bank)>,
    pub carried: Vec<usize>,
    /// The registers that they may have, by bank.
    pub free: [Vec<u32>; 2],
}

/// Fills in the locals of one bank.
pub fn allocate(routine: &mut Routine, bank: Bank) -> Result<(), Error> {
    // For each register, the instruction that last needs it.
    let mut pool: Vec<_> =
        routine.locals.free[bank as usize].iter().map(|&number| (None, number)).collect();
    for (local, life) in lives(routine, bank) {
        // The register idle for longest leaves the scheduler most freedom.
        let idle = pool.iter_mut().min();
        let Some((needed, number)) = idle.filter(|idle| idle.0 <= Some(*life.start())) else {
            let place = routine.instructions[*life.start()].place.clone();
            let name = &routine.locals.names[local].0;
            return Err(Error { place, cause: format!("no register is left for `{name}`") });
        };
        *needed = Some(*life.end());
        for instruction in &mut routine.instructions[life] {
            for (_, shift) in instruction.locals.iter().filter(|(named, _)| *named == local) {
                instruction.word |= *number << shift;
            }
        }
    }
    Ok(())
}

/// Each local of a bank that is used, and the instructions over which it holds a register, by start.
pub fn lives(routine: &Routine, bank: Bank) -> Vec<(usize, RangeInclusive<usize>)> {
    let names = routine.locals.names.iter().enumerate().filter(|(_, name)| name.1 == bank);
    let mut lives: Vec<_> =
        names.filter_map(|(local, _)| Some((local, life(routine, local)?))).collect();
    lives.sort_by_key(|(_, life)| *life.start());
    lives
}

/// A local that is set before a loop and used in it lasts to the loop's end.
fn life(routine: &Routine, local: usize) -> Option<RangeInclusive<usize>> {
    let mentions = |instruction: &RspInstruction| {
        routine.locals.carried.contains(&local)
            || instruction.locals.iter().any(|field| field.0 == local)
    };
    let first = routine.instructions.iter().position(mentions)?;
    let mut last = routine.instructions.iter().rposition(mentions)?;
    for (index, instruction) in routine.instructions.iter().enumerate() {
        let label =
            routine.labels.iter().find(|(name, _)| Some(name) == instruction.target.as_ref());
        if label.is_some_and(|&(_, start)| first < start && start <= last) {
            last = last.max(index);
        }
    }
    Some(first..=last)
}
