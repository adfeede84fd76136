//! The VR4300's integer instructions and system registers.

use super::bus::{Bus, Touch};
use super::devices::Devices;
use super::fpu::Fpu;
use crate::{Cost, Program};

const COUNT: usize = 9;
const COMPARE: usize = 11;
const STATUS: usize = 12;
const CAUSE: usize = 13;
const EXCEPTION_ADDRESS: usize = 14;

const INTERRUPTS_ON: u32 = 1;
const IN_EXCEPTION: u32 = 2;
const DEVICE_LINE: u32 = 1 << 10;
const TIMER_LINE: u32 = 1 << 15;
const VECTOR: u32 = 0x8000_0180;
const RETURN_REGISTER: usize = 31;

/// Instructions that ran one after the other in memory.
pub struct Stretch {
    pub start: u32,
    /// Just past the last.
    pub end: u32,
    pub exit: Exit,
}

/// What ended a [`Stretch`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Jump,
    Call,
    /// From a call or from an interrupt.
    Return,
    /// It came before the first instruction, so the stretch is empty.
    Interrupt,
    Quit,
}

/// Where to go after an instruction.
enum Flow {
    On,
    AfterNext(u32, Exit),
    AtOnce(u32, Exit),
}

pub struct Cpu {
    bus: Bus,
    fpu: Fpu,
    counter: u32,
    registers: [u64; 32],
    high: u64,
    low: u64,
    system: [u32; 32],
    /// The cycle at which Count was 0, and that at which it meets Compare.
    count_epoch: u64,
    timer_due: u64,
}

/// A word as a register holds it.
fn extended(word: u32) -> u64 {
    word as i32 as u64
}

impl Cpu {
    /// As the boot code leaves it.
    pub fn new(program: &Program, rom: &[u8]) -> Self {
        Self {
            bus: Bus::new(Devices::new(program, rom)),
            fpu: Fpu::default(),
            counter: program.entry,
            registers: [0; 32],
            high: 0,
            low: 0,
            system: [0; 32],
            count_epoch: 0,
            timer_due: u64::MAX,
        }
    }

    /// Since power-on.
    pub fn spent(&self) -> Cost {
        self.bus.spent
    }

    /// The lines that the data cache has missed since the last call.
    pub fn take_missed_data(&mut self) -> impl Iterator<Item = u32> {
        self.bus.missed_data.drain(..)
    }

    /// The uses of the data cache since the last call.
    pub fn take_touches(&mut self) -> impl Iterator<Item = Touch> {
        self.bus.touches.drain(..)
    }

    /// The address of the next instruction.
    pub fn counter(&self) -> u32 {
        self.counter
    }

    /// The whole lines that the program has logged.
    pub fn log(&self) -> &[String] {
        &self.bus.devices.log
    }

    /// Lets time pass, to shorten a wait.
    pub fn skip(&mut self, cycles: u64) {
        self.bus.spent.cycles += cycles;
    }

    /// Runs up to the next change of course.
    #[inline]
    pub fn run(&mut self) -> Stretch {
        let start = self.counter;
        let status = self.system[STATUS];
        if status & (INTERRUPTS_ON | IN_EXCEPTION) == INTERRUPTS_ON && status & self.cause() != 0 {
            (self.system[STATUS], self.system[EXCEPTION_ADDRESS]) = (status | IN_EXCEPTION, start);
            self.counter = VECTOR;
            return Stretch { start, end: start, exit: Exit::Interrupt };
        }
        let mut branch = None;
        loop {
            let word = self.bus.fetch(self.counter);
            self.counter += 4;
            let leap = match self.execute(word) {
                Flow::On => branch,
                Flow::AtOnce(target, exit) => Some((target, exit)),
                Flow::AfterNext(target, exit) => branch.replace((target, exit)),
            };
            self.registers[0] = 0;
            if let Some((target, exit)) = leap {
                return Stretch { start, end: std::mem::replace(&mut self.counter, target), exit };
            }
        }
    }

    #[inline]
    fn cause(&mut self) -> u32 {
        let now = self.bus.spent.cycles;
        let device = if self.bus.devices.interrupts(now) { DEVICE_LINE } else { 0 };
        device | if now >= self.timer_due { TIMER_LINE } else { 0 }
    }

    #[inline(always)]
    fn execute(&mut self, word: u32) -> Flow {
        let [rs, rt] = [21, 16].map(|shift| (word >> shift) as usize % 32);
        let (first, second) = (self.registers[rs], self.registers[rt]);
        let (signed, unsigned) = (word as i16 as u64, u64::from(word as u16));
        let (opcode, address) = (word >> 26, first.wrapping_add(signed) as u32);
        let bus = &mut self.bus;
        self.registers[rt] = match opcode {
            0 => return self.special(word, first, second),
            1 if rt & 8 == 0 => {
                let is_taken = ((first as i64) < 0) == (rt & 1 == 0);
                return self.branch(word, is_taken, rt & 2 != 0, rt >= 16);
            }
            2 | 3 => return self.leap(self.counter & 0xF000_0000 | word << 6 >> 4, opcode == 3),
            4..=7 | 20..=23 => {
                let holds = if opcode & 2 == 0 { first == second } else { first as i64 <= 0 };
                return self.branch(word, holds == (opcode & 1 == 0), opcode >= 20, false);
            }
            8 | 9 => extended(address),
            10 => ((first as i64) < signed as i64).into(),
            11 => (first < signed).into(),
            12 => first & unsigned,
            13 => first | unsigned,
            14 => first ^ unsigned,
            15 => signed << 16,
            16 => return self.system_instruction(word, rs, rt),
            17 if rs == 8 => {
                return self.branch(word, self.fpu.condition == (rt & 1 != 0), rt & 2 != 0, false);
            }
            17 => self.fpu.execute(word, second, &mut bus.spent.cycles),
            24 | 25 => first.wrapping_add(signed),
            26 => merged(second, bus.load::<8>(address & !7), 64, Part::upper(address, 8)),
            27 => merged(second, bus.load::<8>(address & !7), 64, Part::lower(address, 8)),
            32 => bus.load::<1>(address) as i8 as u64,
            33 => bus.load::<2>(address) as i16 as u64,
            34 | 38 => {
                let part = if opcode == 34 { Part::upper } else { Part::lower }(address, 4);
                extended(merged(second, bus.load::<4>(address & !3), 32, part) as u32)
            }
            35 | 48 => extended(bus.load::<4>(address) as u32),
            36 => bus.load::<1>(address),
            37 => bus.load::<2>(address),
            39 => bus.load::<4>(address),
            55 => bus.load::<8>(address),
            _ => {
                self.leave_registers_alone(word, address, rt);
                second
            }
        };
        Flow::On
    }

    /// Stores, and the FPU's loads.
    #[inline(always)]
    fn leave_registers_alone(&mut self, word: u32, address: u32, rt: usize) {
        let (bus, value, float) = (&mut self.bus, self.registers[rt], &mut self.fpu.registers[rt]);
        match word >> 26 {
            40 => bus.store::<1>(address, value),
            41 => bus.store::<2>(address, value),
            42 => store_part::<4>(bus, address, value, Part::upper(address, 4)),
            43 => bus.store::<4>(address, value),
            44 => store_part::<8>(bus, address, value, Part::upper(address, 8)),
            45 => store_part::<8>(bus, address, value, Part::lower(address, 8)),
            46 => store_part::<4>(bus, address, value, Part::lower(address, 4)),
            47 => bus.operate_cache(rt, address),
            49 => *float = bus.load::<4>(address),
            53 => *float = bus.load::<8>(address),
            57 => bus.store::<4>(address, *float),
            61 => bus.store::<8>(address, *float),
            63 => bus.store::<8>(address, value),
            _ => self.unknown(word),
        }
    }

    #[inline(always)]
    fn special(&mut self, word: u32, first: u64, second: u64) -> Flow {
        let (shift, narrow) = (word >> 6 & 31, second as u32);
        self.registers[(word >> 11) as usize % 32] = match word & 63 {
            0 => extended(narrow << shift),
            2 => extended(narrow >> shift),
            3 => extended((second as i64 >> shift) as u32),
            4 => extended(narrow << (first & 31)),
            6 => extended(narrow >> (first & 31)),
            7 => extended((second as i64 >> (first & 31)) as u32),
            8 if word >> 21 == RETURN_REGISTER as u32 => {
                return Flow::AfterNext(first as u32, Exit::Return);
            }
            8 | 9 => return self.leap(first as u32, word & 1 != 0),
            16 => self.high,
            18 => self.low,
            17 | 19 | 24..=31 => return self.multiply_or_divide(word, first, second),
            20 => second << (first & 63),
            22 => second >> (first & 63),
            23 => (second as i64 >> (first & 63)) as u64,
            32 | 33 => extended(first.wrapping_add(second) as u32),
            34 | 35 => extended(first.wrapping_sub(second) as u32),
            36 => first & second,
            37 => first | second,
            38 => first ^ second,
            39 => !(first | second),
            42 => ((first as i64) < second as i64).into(),
            43 => (first < second).into(),
            44 | 45 => first.wrapping_add(second),
            46 | 47 => first.wrapping_sub(second),
            // `sync`, and the check of the stack while it holds.
            15 | 51 if first >= second => return Flow::On,
            56 | 60 => second << (shift + 8 * (word & 4)),
            58 | 62 => second >> (shift + 8 * (word & 4)),
            59 | 63 => (second as i64 >> (shift + 8 * (word & 4))) as u64,
            _ => self.unknown(word),
        };
        Flow::On
    }

    fn multiply_or_divide(&mut self, word: u32, first: u64, second: u64) -> Flow {
        let (is_signed, is_wide) = (word & 1 == 0, word & 4 != 0);
        let [left, right] = [first, second].map(|operand| match (is_signed, is_wide) {
            (true, false) => i128::from(operand as i32),
            (false, false) => i128::from(operand as u32),
            (true, true) => i128::from(operand as i64),
            (false, true) => i128::from(operand),
        });
        let product = left.wrapping_mul(right);
        let (high, low, cycles) = match word & 63 {
            17 => (first, self.low, 1),
            19 => (self.high, first, 1),
            24 | 25 => (extended((product >> 32) as u32), extended(product as u32), 5),
            28 | 29 => ((product >> 64) as u64, product as u64, 8),
            // A division by zero leaves nothing of use, and does not trap.
            _ if right == 0 => (0, 0, 37),
            26 | 27 => (extended((left % right) as u32), extended((left / right) as u32), 37),
            _ => ((left % right) as u64, (left / right) as u64, 69),
        };
        (self.high, self.low) = (high, low);
        self.skip(cycles - 1);
        Flow::On
    }

    fn system_instruction(&mut self, word: u32, rs: usize, rt: usize) -> Flow {
        const RETURN: u32 = 0x18;
        const ARES_QUIT: u32 = 0x2C;
        let (register, value) = ((word >> 11) as usize % 32, self.registers[rt] as u32);
        let now = self.bus.spent.cycles;
        let count = (now.wrapping_sub(self.count_epoch) / 2) as u32;
        match (rs, register) {
            (0, COUNT) => self.registers[rt] = extended(count),
            (0, CAUSE) => self.registers[rt] = self.cause().into(),
            (0, _) => self.registers[rt] = extended(self.system[register]),
            (4, COUNT) => self.count_epoch = now.wrapping_sub(2 * u64::from(value)),
            (4, COMPARE) => self.timer_due = now + 2 * u64::from(value.wrapping_sub(count)),
            (4, _) => self.system[register] = value,
            _ if word & 63 == RETURN => {
                self.system[STATUS] &= !IN_EXCEPTION;
                return Flow::AtOnce(self.system[EXCEPTION_ADDRESS], Exit::Return);
            }
            _ if word & 63 == ARES_QUIT => return Flow::AtOnce(self.counter, Exit::Quit),
            // The rest of ares's own instructions dump and count.
            (16.., _) => {}
            _ => self.unknown(word),
        }
        Flow::On
    }

    #[inline(always)]
    fn branch(&mut self, word: u32, is_taken: bool, is_likely: bool, links: bool) -> Flow {
        match (is_taken, is_likely) {
            (true, _) => self.leap(self.counter.wrapping_add((word as i16 as u32) << 2), links),
            (false, true) => Flow::AtOnce(self.counter + 4, Exit::Jump),
            (false, false) => Flow::On,
        }
    }

    #[inline(always)]
    fn leap(&mut self, target: u32, links: bool) -> Flow {
        if links {
            self.registers[RETURN_REGISTER] = extended(self.counter + 4);
        }
        Flow::AfterNext(target, if links { Exit::Call } else { Exit::Jump })
    }

    #[cold]
    fn unknown(&self, word: u32) -> ! {
        panic!("the instruction {word:08x} at {:#x} traps, or is not modelled", self.counter - 4)
    }
}

/// The part of a register that an unaligned load or store moves, and the bits that it leaves out.
#[derive(Clone, Copy)]
enum Part {
    Upper(u32),
    Lower(u32),
}

impl Part {
    fn upper(address: u32, bytes: u32) -> Self {
        Self::Upper(8 * (address % bytes))
    }

    fn lower(address: u32, bytes: u32) -> Self {
        Self::Lower(8 * (bytes - 1 - address % bytes))
    }
}

/// `old`, which has that many `bits`, with that part taken from the other end of `new`.
fn merged(old: u64, new: u64, bits: u32, part: Part) -> u64 {
    let all = u64::MAX >> (64 - bits);
    match part {
        Part::Upper(shift) => old & !(all << shift) | new << shift,
        Part::Lower(shift) => old & !(all >> shift) | (new & all) >> shift,
    }
}

fn store_part<const BYTES: usize>(bus: &mut Bus, address: u32, value: u64, part: Part) {
    let address = address - address % BYTES as u32;
    let in_memory = match part {
        Part::Upper(shift) => Part::Lower(shift),
        Part::Lower(shift) => Part::Upper(shift),
    };
    let word = merged(bus.peek::<BYTES>(address), value, 8 * BYTES as u32, in_memory);
    bus.store::<BYTES>(address, word);
}
