//! The assembler: MIPS and RSP mnemonics, without delay slots, and these directives.
//!
//! | Directive | Meaning |
//! |---|---|
//! | `.define NAME, value`, `.assert condition` | a constant, and a check |
//! | `.macro name, parameters`, `.each name, values` | up to `.end`: a macro, and a repeat |
//! | `.global_scalar names`, `.global_vector names` | registers for the whole program, from 31 down |
//! | `.same_address first, second` | two global scalars whose loads and stores may overlap |
//! | `.literals names` | data, and the registers to load it into, for `#value` operands |
//! | `.align n`, `.space n`, `.half values` | DMEM; before the first routine, labels name data |
//! | `.routine name` | code, with locals of its own |
//! | `.overlay bytes, label` | the routines from here on run at address 0, in `bytes` that end before `label` |
//! | `.scalar names`, `.vector names`, `.wide names` | locals; a wide one is `name.hi` and `name.lo` |
//! | `.tile name` | eight aligned vectors for `ltv`, `name.0` to `name.7`, for the whole routine |
//!
//! Lanes are always counted in 16 bits, also in loads and stores. `_` takes unwanted results.

mod dependencies;
mod encode;
mod expression;
mod registers;
mod schedule;
mod source;
#[cfg(test)]
mod tests;

use crate::MEMORY_BYTES;
use crate::effects::Effects;
use dependencies::Dependencies;
use encode::RspInstruction;
use expression::{Symbols, evaluate};
use registers::{Bank, Names};
use source::Statement;
use std::collections::HashMap;
use std::fmt;
use std::ops::RangeInclusive;

const JAL: u32 = 3;
const BREAK: u32 = 0x0D;

/// What is wrong, and where.
#[derive(Debug)]
pub struct Error {
    place: String,
    cause: String,
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.place, self.cause)
    }
}

impl std::error::Error for Error {}

/// An assembled program, which starts at its first routine.
#[derive(Debug)]
pub struct Microcode {
    /// For IMEM; then, from offset 4,096 on, any overlay.
    pub code: Vec<u8>,
    /// For DMEM, with all the space that the program uses.
    pub data: Vec<u8>,
    /// Each routine's name and its offset in the code, in order.
    pub routines: Vec<(String, usize)>,
    /// The statement that each word of the code came from; empty for padding and empty delay slots.
    pub listing: Vec<String>,
}

/// Assembles `files`, each a name and its text, as one program that also knows `constants`.
/// A program too large for IMEM or DMEM is an error.
pub fn assemble(files: &[(&str, &str)], constants: &[(&str, usize)]) -> Result<Microcode, Error> {
    let mut assembler = Assembler {
        symbols: constants.iter().map(|&(name, value)| (name.into(), value as i64)).collect(),
        names: Names::new(),
        data: Vec::new(),
        literals_offset: 0,
        overlay: None,
        same_address: Vec::new(),
        routines: Vec::new(),
    };
    for statement in source::read(files)? {
        if statement.keyword() == ".routine" {
            assembler.end_routine()?;
        }
        assembler.statement(&statement).map_err(|cause| statement.error(cause))?;
    }
    assembler.end_routine()?;
    assembler.check_calls()?;
    assembler.link()
}

#[derive(Default)]
struct Routine {
    instructions: Vec<RspInstruction>,
    /// Each label and the instruction that it stands before. The first is the routine's name.
    labels: Vec<(String, usize)>,
    /// Each local and the instructions over which it holds a register.
    lives: Vec<(String, RangeInclusive<usize>)>,
    has_tile: bool,
}

struct Overlay {
    first_routine: usize,
    bytes: usize,
    /// The first label that it must leave in place.
    spares: String,
}

struct Assembler {
    symbols: Symbols,
    names: Names,
    data: Vec<u8>,
    literals_offset: usize,
    overlay: Option<Overlay>,
    same_address: Vec<[u32; 2]>,
    routines: Vec<Routine>,
}

impl Assembler {
    fn statement(&mut self, statement: &Statement) -> Result<(), String> {
        let operands = statement.operands();
        let size =
            |text| usize::try_from(evaluate(text, &self.symbols)?).map_err(|e| e.to_string());
        match (statement.keyword(), &operands[..]) {
            (".define", [name, value]) => self.define(name, evaluate(value, &self.symbols)?)?,
            (".assert", [condition]) if size(condition)? != 0 => {}
            (".assert", [condition]) => return Err(format!("`{condition}` does not hold")),
            (".align", [to]) => self.data.resize(self.data.len().next_multiple_of(size(to)?), 0),
            (".space", [bytes]) => self.data.resize(self.data.len() + size(bytes)?, 0),
            (".half", values) => {
                for value in values {
                    self.data.extend((evaluate(value, &self.symbols)? as u16).to_be_bytes());
                }
            }
            (".overlay", [bytes, spares]) => {
                let (first_routine, spares) = (self.routines.len(), (*spares).into());
                self.overlay = Some(Overlay { first_routine, bytes: size(bytes)?, spares });
            }
            (".same_address", [first, second]) => {
                let pair = [self.names.global_scalar(first)?, self.names.global_scalar(second)?];
                self.same_address.push(pair);
            }
            (".routine", [name]) => {
                self.routines
                    .push(Routine { labels: vec![((*name).into(), 0)], ..Routine::default() });
            }
            (keyword, names) if keyword.starts_with('.') => {
                names.iter().try_for_each(|name| self.declare(keyword, name))?;
            }
            (keyword, operands) => match (keyword.strip_suffix(':'), self.routines.last_mut()) {
                (Some(_), _) if !operands.is_empty() => return Err("a label stands alone".into()),
                (Some(label), None) => self.define(label, self.data.len() as i64)?,
                (Some(label), Some(code)) => {
                    code.labels.push((label.into(), code.instructions.len()))
                }
                (None, None) => return Err("an instruction belongs in a routine".into()),
                (None, Some(code)) => {
                    let encoded =
                        encode::encode(keyword, operands, &mut self.names, &self.symbols)?;
                    let Statement { place, text } = statement.clone();
                    code.instructions.push(RspInstruction { place, text, ..encoded });
                }
            },
        }
        Ok(())
    }

    fn define(&mut self, name: &str, value: i64) -> Result<(), String> {
        let earlier = self.symbols.insert(name.into(), value);
        earlier.map_or(Ok(()), |_| Err(format!("`{name}` is defined twice")))
    }

    fn declare(&mut self, directive: &str, name: &str) -> Result<(), String> {
        let names = &mut self.names;
        match directive {
            ".global_scalar" => names.declare_global(name, Bank::Scalar).map(drop),
            ".global_vector" => names.declare_global(name, Bank::Vector).map(drop),
            ".scalar" => names.declare_local(name.into(), Bank::Scalar),
            ".vector" => names.declare_local(name.into(), Bank::Vector),
            ".tile" => names.declare_tile(name),
            ".wide" => ["hi", "lo"]
                .iter()
                .try_for_each(|half| names.declare_local(format!("{name}.{half}"), Bank::Vector)),
            ".literals" => {
                if names.literal_registers.is_empty() {
                    self.literals_offset = self.data.len();
                }
                let register = names.declare_global(name, Bank::Vector)?;
                names.literal_registers.push(register);
                self.data.extend([0; 16]);
                Ok(())
            }
            _ => Err(format!("`{directive}` is no directive, or has the wrong operands")),
        }
    }

    fn end_routine(&mut self) -> Result<(), Error> {
        self.routines.last_mut().map_or(Ok(()), |routine| self.names.allocate(routine))
    }

    /// Routines share their locals' registers, so a local outlives only calls to routines with none.
    fn check_calls(&self) -> Result<(), Error> {
        let spares_locals = |target: &str| {
            let callee = self.routines.iter().find(|r| r.labels.iter().any(|l| l.0 == target));
            callee.is_none_or(|callee| callee.lives.is_empty() && !callee.has_tile)
        };
        for routine in &self.routines {
            for (index, call) in routine.instructions.iter().enumerate() {
                let clobbers =
                    call.word >> 26 == JAL && !call.target.as_deref().is_some_and(spares_locals);
                let live = routine.lives.iter().find(|(_, life)| life.contains(&index));
                if let Some((name, _)) = live.filter(|_| clobbers) {
                    let cause = format!("`{name}` does not outlive this call");
                    return Err(Error { place: call.place.clone(), cause });
                }
            }
        }
        Ok(())
    }

    fn link(mut self) -> Result<Microcode, Error> {
        let (mut placed, mut labels, mut routines) = (Vec::new(), HashMap::new(), Vec::new());
        for (index, routine) in self.routines.iter().enumerate() {
            if self.overlay.as_ref().is_some_and(|overlay| overlay.first_routine == index) {
                pad("IMEM", &mut placed, MEMORY_BYTES)?;
            }
            routines.push((routine.labels[0].0.clone(), placed.len() * 4));
            place(routine, &self.same_address, &mut placed, &mut labels)?;
        }
        if let Some(Overlay { bytes, spares, .. }) = &self.overlay {
            check_fit("the overlay", placed.len() * 4 - MEMORY_BYTES, *bytes)?;
            check_fit(spares, *bytes, labels.get(spares.as_str()).map_or(0, |index| index * 4))?;
            pad("IMEM", &mut placed, MEMORY_BYTES + bytes)?;
        } else {
            check_fit("IMEM", placed.len() * 4, MEMORY_BYTES)?;
        }
        check_fit("DMEM", self.data.len(), MEMORY_BYTES)?;
        let mut code = Vec::new();
        for (index, instruction) in placed.iter().enumerate() {
            code.extend(resolve(instruction, index, &labels)?.to_be_bytes());
        }
        for (index, literal) in self.names.literals.iter().enumerate() {
            self.data[self.literals_offset + 2 * index..][..2]
                .copy_from_slice(&literal.to_be_bytes());
        }
        let listing = placed.into_iter().map(|instruction| instruction.text).collect();
        Ok(Microcode { code, data: self.data, routines, listing })
    }
}

fn check_fit(memory: &str, bytes: usize, room: usize) -> Result<(), Error> {
    let error =
        || Error { place: memory.into(), cause: format!("{bytes} bytes do not fit in {room}") };
    (bytes <= room).then_some(()).ok_or_else(error)
}

fn pad(memory: &str, placed: &mut Vec<RspInstruction>, bytes: usize) -> Result<(), Error> {
    check_fit(memory, placed.len() * 4, bytes)?;
    placed.resize(bytes / 4, RspInstruction::default());
    Ok(())
}

/// Schedules a routine block by block onto the end of `placed`.
fn place<'a>(
    routine: &'a Routine,
    same_address: &[[u32; 2]],
    placed: &mut Vec<RspInstruction>,
    labels: &mut HashMap<&'a str, usize>,
) -> Result<(), Error> {
    let mut start = 0;
    for end in 0..=routine.instructions.len() {
        let here = || routine.labels.iter().filter(|label| label.1 == end);
        let block = &routine.instructions[start..end];
        let branches = block.last().is_some_and(|last| Effects::of(last.word).branch);
        if let [before @ .., halt @ RspInstruction { word: BREAK, .. }] = block {
            // It has no delay slot.
            placed.extend(before.iter().chain([halt]).cloned());
            start = end;
        } else if branches || here().next().is_some() || end == routine.instructions.len() {
            let words: Vec<u32> = block.iter().map(|instruction| instruction.word).collect();
            let target = block.last().and_then(|last| labels.get(last.target.as_deref()?));
            let loops_to = target.filter(|&&index| index == placed.len()).map(|index| index * 4);
            let dependencies = Dependencies::of(&words, same_address);
            let order = schedule::schedule(&dependencies, loops_to).into_iter();
            placed.extend(
                order.map(|index| index.map(|index| block[index].clone()).unwrap_or_default()),
            );
            start = end;
        }
        for (label, _) in here() {
            if labels.insert(label, placed.len()).is_some() {
                return Err(Error {
                    place: label.clone(),
                    cause: "two labels have this name".into(),
                });
            }
        }
    }
    Ok(())
}

/// The word of the instruction at `index`, with its target filled in.
fn resolve(
    instruction: &RspInstruction,
    index: usize,
    labels: &HashMap<&str, usize>,
) -> Result<u32, Error> {
    let RspInstruction { word, target, place, .. } = instruction;
    let Some(label) = target else { return Ok(*word) };
    let missing = || Error { place: place.clone(), cause: format!("there is no label `{label}`") };
    let target = *labels.get(label.as_str()).ok_or_else(missing)?;
    let [target, index] = [target, index].map(|index| index % (MEMORY_BYTES / 4));
    let absolute = matches!(word >> 26, 2 | JAL);
    Ok(word | u32::from(if absolute { target } else { target.wrapping_sub(index + 1) } as u16))
}
