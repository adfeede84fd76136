//! The assembler: MIPS and RSP mnemonics, without delay slots, and these directives.
//!
//! | Directive | Meaning |
//! |---|---|
//! | `.define NAME, value`, `.assert condition` | a constant, and a check |
//! | `.macro name, parameters`, `.each name, values` | up to `.end`: a macro, and a repeat |
//! | `.if number` | up to `.end`: left out if the number, usually a macro's parameter, is 0 |
//! | `.global_scalar names`, `.global_vector names` | registers for the whole program, from 31 down |
//! | `.same_address first, second` | two global scalars whose loads and stores may overlap |
//! | `.literals names` | data, and the registers to load it into, for `#value` operands |
//! | `.align n`, `.space n`, `.half values` | DMEM; before the first routine, labels name data |
//! | `.routine name` | code, with locals of its own |
//! | `.overlay address, bytes, label` | the next routines are stored after the rest, and run in `bytes` at `address`. Those must end before `label`, or, with no label, hold no other code, and then the first such overlay is there from the start |
//! | `.scalar names`, `.vector names`, `.wide names` | locals; a wide one is `name.hi` and `name.lo` |
//! | `.carried names` | vector locals that a loop reads before it writes them. They last the whole routine |
//! | `.borrow names` | global scalars whose registers this routine's locals may have |
//! | `.tile name` | eight aligned vectors for `ltv`, `name.0` to `name.7`, for the whole routine |
//!
//! Lanes are always counted in 16 bits, also in loads and stores. `_` takes unwanted results.
//! `la` loads the address of a label in the code.

mod dependencies;
mod encode;
mod expression;
mod place;
mod pressure;
mod registers;
mod schedule;
mod source;
#[cfg(test)]
mod tests;

use crate::MEMORY_BYTES;
use encode::RspInstruction;
use expression::{Symbols, evaluate};
use registers::{Bank, Locals, Names};
use source::Statement;
use std::collections::{HashMap, HashSet};
use std::fmt;

const JUMP: u32 = 2;
const JAL: u32 = 3;
const ADDIU: u32 = 9;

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
    /// For IMEM; then, from offset 4,096 on, each overlay in turn.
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
        overlays: Vec::new(),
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
    locals: Locals,
    has_tile: bool,
}

struct Overlay {
    first_routine: usize,
    address: usize,
    bytes: usize,
    /// The first label that it must leave in place, if it takes the place of other code.
    spares: Option<String>,
}

struct Assembler {
    symbols: Symbols,
    names: Names,
    data: Vec<u8>,
    literals_offset: usize,
    overlays: Vec<Overlay>,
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
            (".overlay", [address, bytes, spares @ ..]) if spares.len() <= 1 => {
                self.overlays.push(Overlay {
                    first_routine: self.routines.len(),
                    address: size(address)?,
                    bytes: size(bytes)?,
                    spares: spares.first().map(|&label| label.into()),
                });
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
            ".borrow" => names.borrow(name),
            ".carried" => names.declare_carried(name),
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
        self.routines.last_mut().map_or(Ok(()), |routine| self.names.end_routine(routine))
    }

    /// Routines share their locals' registers, so a local outlives only calls to routines with none.
    fn check_calls(&self) -> Result<(), Error> {
        let spares_locals = |target: &str| {
            let callee = self.routines.iter().find(|r| r.labels.iter().any(|l| l.0 == target));
            callee.is_none_or(|callee| callee.locals.names.is_empty() && !callee.has_tile)
        };
        for routine in &self.routines {
            let lives = [Bank::Scalar, Bank::Vector].map(|bank| registers::lives(routine, bank));
            for (index, call) in routine.instructions.iter().enumerate() {
                let clobbers =
                    call.word >> 26 == JAL && !call.target.as_deref().is_some_and(spares_locals);
                let live = lives.iter().flatten().find(|(_, life)| life.contains(&index));
                if let Some(&(local, _)) = live.filter(|_| clobbers) {
                    let name = &routine.locals.names[local].0;
                    let cause = format!("`{name}` does not outlive this call");
                    return Err(Error { place: call.place.clone(), cause });
                }
            }
        }
        Ok(())
    }

    fn link(mut self) -> Result<Microcode, Error> {
        let starts = self.overlays.iter().map(|overlay| overlay.first_routine);
        let bounds: Vec<_> = [0].into_iter().chain(starts).chain([self.routines.len()]).collect();
        let overlays = [None].into_iter().chain(self.overlays.iter().map(Some));
        // Each instruction, and the word of IMEM that it runs in.
        let mut words: Vec<(usize, RspInstruction)> = Vec::new();
        let (mut labels, mut routines, mut resident_bytes) = (HashMap::new(), Vec::new(), 0);
        let mut places = HashSet::new();
        for (overlay, bounds) in overlays.zip(bounds.windows(2)) {
            let address = overlay.map_or(0, |overlay| overlay.address);
            let mut placed = vec![RspInstruction::default(); address / 4];
            for routine in &mut self.routines[bounds[0]..bounds[1]] {
                let offset = (words.len() + placed.len()) * 4 - address;
                routines.push((routine.labels[0].0.clone(), offset));
                place::place(routine, &self.same_address, &mut placed, &mut labels)?;
            }
            let used = placed.len() * 4 - address;
            let stored = if let Some(Overlay { bytes, spares, .. }) = overlay {
                check_fit("the overlay", used, *bytes)?;
                check_fit("IMEM", address + bytes, MEMORY_BYTES)?;
                match spares {
                    Some(label) => {
                        let spared = labels.get(label.as_str()).map_or(0, |index| index * 4);
                        check_fit(label, address + bytes, spared)?;
                    }
                    None => check_fit("IMEM below the overlay", resident_bytes, address)?,
                }
                *bytes
            } else {
                check_fit("IMEM", used, MEMORY_BYTES)?;
                resident_bytes = used;
                if self.overlays.is_empty() { used } else { MEMORY_BYTES }
            };
            placed.resize((address + stored) / 4, RspInstruction::default());
            let placed: Vec<_> = placed.into_iter().enumerate().skip(address / 4).collect();
            if overlay.is_some_and(|overlay| overlay.spares.is_none()) && places.insert(address) {
                words[address / 4..][..placed.len()].clone_from_slice(&placed);
            }
            words.extend(placed);
        }
        check_fit("DMEM", self.data.len(), MEMORY_BYTES)?;
        let mut code = Vec::new();
        for (index, instruction) in &words {
            code.extend(resolve(instruction, *index, &labels)?.to_be_bytes());
        }
        for (index, literal) in self.names.literals.iter().enumerate() {
            self.data[self.literals_offset + 2 * index..][..2]
                .copy_from_slice(&literal.to_be_bytes());
        }
        let listing = words.into_iter().map(|(_, instruction)| instruction.text).collect();
        Ok(Microcode { code, data: self.data, routines, listing })
    }
}

fn check_fit(memory: &str, bytes: usize, room: usize) -> Result<(), Error> {
    let error =
        || Error { place: memory.into(), cause: format!("{bytes} bytes do not fit in {room}") };
    (bytes <= room).then_some(()).ok_or_else(error)
}

/// The word of the instruction at `index`, with its target filled in.
fn resolve(
    instruction: &RspInstruction,
    index: usize,
    labels: &HashMap<String, usize>,
) -> Result<u32, Error> {
    let RspInstruction { word, target, place, .. } = instruction;
    let Some(label) = target else { return Ok(*word) };
    let missing = || Error { place: place.clone(), cause: format!("there is no label `{label}`") };
    let target = *labels.get(label.as_str()).ok_or_else(missing)?;
    let field = match word >> 26 {
        JUMP | JAL => target,
        ADDIU => target * 4,
        _ => target.wrapping_sub(index + 1),
    };
    Ok(word | u32::from(field as u16))
}
