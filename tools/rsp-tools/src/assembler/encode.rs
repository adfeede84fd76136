//! Mnemonics and operands to instruction words.

use super::expression::{Symbols, evaluate};
use super::registers::{Bank, Names};
use crate::effects::vector_access_bytes;

/// An instruction whose local registers and target are still to be filled in.
#[derive(Clone, Default)]
pub struct RspInstruction {
    pub word: u32,
    /// Each local that it names, and the shift of its field.
    pub locals: Vec<(usize, u32)>,
    pub target: Option<String>,
    pub place: String,
    pub text: String,
}

#[derive(Clone, Copy)]
enum Operand {
    /// A scalar register, at this shift.
    Scalar(u32),
    /// A whole vector register, at this shift.
    Vector(u32),
    /// `vt`, `vt[lane]`, `vt[0q]`, `vt[1q]` or `#literal`.
    Broadcast,
    /// A vector register at the first shift, with a lane number at the second.
    Lane(u32, u32),
    /// A number: its shift, and its least and greatest value.
    Number(u32, i64, i64),
    /// `offset(base)` or an address.
    Memory,
    /// The same, with the offset in units of this many bytes.
    VectorMemory(i32),
    Label,
}

use Operand::*;

const RS: Operand = Scalar(21);
const RT: Operand = Scalar(16);
const RD: Operand = Scalar(11);
const SIGNED: Operand = Number(0, -0x8000, 0x7FFF);
const UNSIGNED: Operand = Number(0, 0, 0xFFFF);
const CONTROL: Operand = Number(11, 0, 15);
const VECTOR: u32 = 0x4A00_0000;

/// The fixed bits and the operands of a mnemonic. In the lists, a name's place is its number.
fn look_up(mnemonic: &str) -> Option<(u32, Vec<Operand>)> {
    let among = |first: u32, names: &str| {
        names.split(' ').position(|name| name == mnemonic).map(|index| first + index as u32)
    };
    let arithmetic = among(0x00, "vmulf - - - vmudl vmudm vmudn vmudh vmacf")
        .or(among(0x0C, "vmadl vmadm vmadn vmadh vadd vsub - vabs vaddc vsubc"))
        .or(among(0x20, "vlt veq vne vge - - - vmrg vand vnand vor vnor vxor"));
    let transfer = (among(0, "- lsv llv ldv lqv - - luv - - - ltv").map(|kind| (0x32, kind)))
        .or(among(0, "- ssv slv sdv sqv - - suv").map(|kind| (0x3A, kind)));
    Some(if let Some(function) = arithmetic {
        (VECTOR | function, vec![Vector(6), Vector(11), Broadcast])
    } else if let Some(function) = among(0x30, "vrcp vrcpl vrcph - - vrsql vrsqh") {
        (VECTOR | function, vec![Lane(6, 11), Broadcast])
    } else if let Some(slice) = among(8, "vsar.high vsar.middle") {
        (VECTOR | slice << 21 | 0x1D, vec![Vector(6)])
    } else if let Some((opcode, kind)) = transfer {
        (opcode << 26 | kind << 11, vec![Lane(16, 8), VectorMemory(vector_access_bytes(kind))])
    } else if let Some(function) = among(0, "sll - srl sra") {
        (function, vec![RD, RT, Number(6, 0, 31)])
    } else if let Some(function) = among(4, "sllv - srlv") {
        (function, vec![RD, RT, RS])
    } else if let Some(function) = among(0x21, "addu - subu and or xor nor - - slt sltu") {
        (function, vec![RD, RS, RT])
    } else if let Some(opcode) = among(0x09, "addiu slti sltiu andi ori xori") {
        (opcode << 26, vec![RT, RS, if opcode < 0x0C { SIGNED } else { UNSIGNED }])
    } else if let Some(opcode) = among(0x20, "lb lh - lw lbu lhu - - sb sh - sw") {
        (opcode << 26, vec![RT, Memory])
    } else if let Some(opcode) = among(2, "j jal") {
        (opcode << 26, vec![Label])
    } else if let Some(opcode) = among(4, "beq bne") {
        (opcode << 26, vec![RS, RT, Label])
    } else if let Some(opcode) = among(4, "beqz bnez blez bgtz") {
        (opcode << 26, vec![RS, Label])
    } else if let Some(condition) = among(0, "bltz bgez") {
        (1 << 26 | condition << 16, vec![RS, Label])
    } else {
        match mnemonic {
            "jr" => (0x08, vec![RS]),
            "break" => (0x0D, vec![]),
            "move" => (0x21, vec![RD, RS]),
            "li" => (0x09 << 26, vec![RT, SIGNED]),
            "la" => (0x09 << 26, vec![RT, Label]),
            "lui" => (0x0F << 26, vec![RT, UNSIGNED]),
            "mfc0" => (0x4000_0000, vec![RT, CONTROL]),
            "mtc0" => (0x4080_0000, vec![RT, CONTROL]),
            "mfc2" => (0x4800_0000, vec![RT, Lane(11, 8)]),
            "cfc2" => (0x4840_0000, vec![RT, CONTROL]),
            "mtc2" => (0x4880_0000, vec![RT, Lane(11, 8)]),
            "ctc2" => (0x48C0_0000, vec![RT, CONTROL]),
            _ => return None,
        }
    })
}

pub fn encode(
    mnemonic: &str,
    operands: &[&str],
    names: &mut Names,
    symbols: &Symbols,
) -> Result<RspInstruction, String> {
    let (word, kinds) = look_up(mnemonic).ok_or(format!("`{mnemonic}` is no instruction"))?;
    if kinds.len() != operands.len() {
        return Err(format!("`{mnemonic}` takes {} operands", kinds.len()));
    }
    let instruction = RspInstruction { word, ..RspInstruction::default() };
    let mut encoder = OperandEncoder { instruction, names, symbols };
    kinds.into_iter().zip(operands).try_for_each(|(kind, text)| encoder.operand(kind, text))?;
    Ok(encoder.instruction)
}

struct OperandEncoder<'a> {
    instruction: RspInstruction,
    names: &'a mut Names,
    symbols: &'a Symbols,
}

impl OperandEncoder<'_> {
    fn operand(&mut self, kind: Operand, text: &str) -> Result<(), String> {
        let bits = match kind {
            Scalar(shift) => self.register(Bank::Scalar, text, shift)?,
            Vector(shift) => self.register(Bank::Vector, text, shift)?,
            Broadcast => self.broadcast(text)?,
            Lane(shift, lane_shift) => {
                let (name, lane) = split_suffix(text, '[', ']').unwrap_or((text, "0"));
                self.register(Bank::Vector, name, shift)? | self.number(lane, 0, 7)? << lane_shift
            }
            Number(shift, least, most) => self.number(text, least, most)? << shift,
            Memory => {
                let (offset, base) = self.address(text)?;
                base | self.number(offset, -0x8000, 0x7FFF)?
            }
            VectorMemory(bytes) => {
                let ((offset, base), bytes) = (self.address(text)?, i64::from(bytes));
                let offset = i64::from(self.number(offset, -64 * bytes, 63 * bytes)? as i16);
                if offset % bytes != 0 {
                    return Err(format!("`{text}` is no multiple of {bytes}"));
                }
                base | (offset / bytes) as u32 & 0x7F
            }
            Label => {
                self.instruction.target = Some(text.into());
                0
            }
        };
        self.instruction.word |= bits;
        Ok(())
    }

    fn register(&mut self, bank: Bank, name: &str, shift: u32) -> Result<u32, String> {
        self.names.fill(bank, name, shift, &mut self.instruction)
    }

    fn number(&self, text: &str, least: i64, most: i64) -> Result<u32, String> {
        match evaluate(text, self.symbols)? {
            value if (least..=most).contains(&value) => Ok(u32::from(value as u16)),
            value => Err(format!("`{text}` is {value}, outside {least} to {most}")),
        }
    }

    fn broadcast(&mut self, text: &str) -> Result<u32, String> {
        if let Some(literal) = text.strip_prefix('#') {
            let (register, lane) =
                self.names.literal(self.number(literal, -0x8000, 0xFFFF)? as u16)?;
            return Ok(register << 16 | (8 + lane) << 21);
        }
        let (name, element) = match split_suffix(text, '[', ']') {
            None => (text, 0),
            Some((name, "0q")) => (name, 2),
            Some((name, "1q")) => (name, 3),
            Some((name, lane)) => (name, 8 + self.number(lane, 0, 7)?),
        };
        Ok(self.register(Bank::Vector, name, 16)? | element << 21)
    }

    /// The offset's text and the base's bits.
    fn address<'text>(&mut self, text: &'text str) -> Result<(&'text str, u32), String> {
        let (offset, base) = split_suffix(text, '(', ')').unwrap_or((text, "zero"));
        Ok((offset, self.register(Bank::Scalar, base, 21)?))
    }
}

fn split_suffix(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    text.strip_suffix(close)?.rsplit_once(open)
}
