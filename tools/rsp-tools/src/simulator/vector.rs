//! The vector unit: 32 registers of eight 16-bit lanes, a 48-bit accumulator and a divider.

use crate::effects::field;
use std::array::from_fn;

const LANES: usize = 8;

pub struct VectorUnit {
    registers: [[i16; LANES]; 32],
    accumulators: [i64; LANES],
    /// Carry and comparison flags, by control register: a bit for each lane, then a second.
    flags: [u16; 2],
    divider_input: Option<i16>,
    divider_output: i16,
}

impl VectorUnit {
    /// Nothing starts as zero, as nothing can be relied on to.
    pub fn new() -> Self {
        Self {
            registers: [[0x5A5A; LANES]; 32],
            accumulators: [-1; LANES],
            flags: [0xFFFF; 2],
            divider_input: None,
            divider_output: 0,
        }
    }

    /// Runs an operation or a move, given the scalar that it names. Returns what a move reads.
    pub fn execute(&mut self, word: u32, scalar: u32) -> u32 {
        let [element, vt, vs, vd] = [21, 16, 11, 6].map(|shift| field(word, shift, 5) as usize);
        let moved_lane = field(word, 8, 3) as usize;
        match element {
            0 => return self.registers[vs][moved_lane] as u32,
            2 => return self.flags[vs] as i16 as u32,
            4 => self.registers[vs][moved_lane] = scalar as i16,
            6 => self.flags[vs] = scalar as u16,
            _ => {
                let (function, element) = (field(word, 0, 6), element & 15);
                let second: [i16; LANES] = from_fn(|lane| match element {
                    0 => self.registers[vt][lane],
                    2 | 3 => self.registers[vt][lane & !1 | element & 1],
                    _ => self.registers[vt][element - 8],
                });
                let first = self.registers[vs];
                match function {
                    0x00..=0x0F => {
                        self.registers[vd] = from_fn(|lane| {
                            multiply(
                                function,
                                &mut self.accumulators[lane],
                                first[lane],
                                second[lane],
                            )
                        })
                    }
                    0x1D => {
                        self.registers[vd] =
                            self.accumulators.map(|sum| (sum >> (16 * (10 - element))) as i16)
                    }
                    0x30.. => {
                        self.registers[vd][vs] = self.divide(function, second[0]);
                        self.set_low_accumulators(second);
                    }
                    _ => self.registers[vd] = self.combine(function, first, second),
                }
            }
        }
        0
    }

    /// Sums, comparisons and logic.
    fn combine(
        &mut self,
        function: u32,
        first: [i16; LANES],
        second: [i16; LANES],
    ) -> [i16; LANES] {
        let [carries, comparisons] = self.flags;
        let mut raised = 0;
        let results: [i32; LANES] = from_fn(|lane| {
            let (a, b) = (i32::from(first[lane]), i32::from(second[lane]));
            let (carry, unequal) = (carries >> lane & 1 != 0, carries >> (lane + 8) & 1 != 0);
            let mut raise = |low: bool, high: bool, value: i32| {
                raised |= (u16::from(low) | u16::from(high) << 8) << lane;
                value
            };
            let mut choose = |holds: bool| raise(holds, false, if holds { a } else { b });
            let (sum, difference) = ((a & 0xFFFF) + (b & 0xFFFF), (a & 0xFFFF) - (b & 0xFFFF));
            match function {
                0x10 => a + b + i32::from(carry),
                0x11 => a - b - i32::from(carry),
                0x13 => a.signum() * b,
                0x14 => raise(sum > 0xFFFF, false, (sum as i16).into()),
                0x15 => raise(difference < 0, difference != 0, (difference as i16).into()),
                0x20 => choose(a < b || a == b && carry && unequal),
                0x21 => choose(a == b && !unequal),
                0x22 => choose(a != b || unequal),
                0x23 => choose(a > b || a == b && !(carry && unequal)),
                0x27 => choose(comparisons >> lane & 1 != 0),
                0x28 => a & b,
                0x29 => !(a & b),
                0x2A => a | b,
                0x2B => !(a | b),
                0x2C => a ^ b,
                _ => panic!("vector function {function:#x} is not simulated"),
            }
        });
        match function {
            0x10 | 0x11 | 0x14 | 0x15 => self.flags[0] = raised,
            0x20..=0x27 => self.flags = [0, raised],
            _ => {}
        }
        self.set_low_accumulators(results.map(|result| result as i16));
        results.map(|result| saturate(result.into()))
    }

    fn set_low_accumulators(&mut self, values: [i16; LANES]) {
        for (sum, value) in self.accumulators.iter_mut().zip(values) {
            *sum = *sum & !0xFFFF | i64::from(value as u16);
        }
    }

    /// The `h` forms take an input's upper half and give the last result's.
    fn divide(&mut self, function: u32, value: i16) -> i16 {
        if function & 3 == 2 {
            self.divider_input = Some(value);
            return self.divider_output;
        }
        let input = match self.divider_input.take() {
            Some(upper) if function & 1 == 1 => i32::from(upper) << 16 | i32::from(value as u16),
            _ => value.into(),
        };
        let result = reciprocal(input, function & 4 != 0);
        self.divider_output = (result >> 16) as i16;
        result as i16
    }

    pub fn load(&mut self, word: u32, bytes: &[u8]) {
        let (kind, register, first) = transfer_fields(word);
        let halves = bytes.as_chunks().0.iter().map(|&pair| i16::from_be_bytes(pair));
        match kind {
            7 => self.registers[register] = from_fn(|lane| i16::from(bytes[lane]) << 7),
            // A diagonal: each value to a register of its own, one lane further on than the last.
            11 => halves.enumerate().for_each(|(index, half)| {
                self.registers[(register & !7) + index][(index + LANES - first) % LANES] = half;
            }),
            _ => halves
                .enumerate()
                .for_each(|(index, half)| self.registers[register][first + index] = half),
        }
    }

    /// Unlike a load, a store wraps from the last lane to the first.
    pub fn store(&self, word: u32, bytes: &mut [u8]) {
        let (kind, register, first) = transfer_fields(word);
        let lanes = self.registers[register].into_iter().cycle().skip(first);
        if kind == 7 {
            bytes.iter_mut().zip(lanes).for_each(|(byte, lane)| *byte = (lane >> 7) as u8);
        } else {
            bytes
                .as_chunks_mut()
                .0
                .iter_mut()
                .zip(lanes)
                .for_each(|(pair, lane)| *pair = lane.to_be_bytes());
        }
    }
}

/// A load's or store's kind, register and first lane.
fn transfer_fields(word: u32) -> (u32, usize, usize) {
    (field(word, 11, 5), field(word, 16, 5) as usize, field(word, 8, 3) as usize)
}

fn saturate(value: i64) -> i16 {
    value.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

fn multiply(function: u32, sum: &mut i64, first: i16, second: i16) -> i16 {
    let (a, b) = (i64::from(first), i64::from(second));
    let product = match function & 7 {
        0 => a * b * 2 + if function == 0 { 0x8000 } else { 0 },
        4 => ((a & 0xFFFF) * (b & 0xFFFF)) >> 16,
        5 => a * (b & 0xFFFF),
        6 => (a & 0xFFFF) * b,
        7 => (a * b) << 16,
        _ => panic!("vector function {function:#x} is not simulated"),
    };
    *sum = (product + if function & 8 == 0 { 0 } else { *sum }) << 16 >> 16;
    match function & 7 {
        4 | 6 => (*sum).clamp(i32::MIN.into(), i32::MAX.into()) as i16,
        _ => saturate(*sum >> 16),
    }
}

/// 2^31 over `input` or its square root, as the hardware's tables of 512 entries give it.
fn reciprocal(input: i32, of_root: bool) -> i32 {
    let sign = input >> 31;
    let magnitude = if input > -0x8000 { input.abs() } else { input ^ sign } as u32;
    match input {
        0 => return i32::MAX,
        -0x8000 => return -0x1_0000,
        _ => {}
    }
    let shift = magnitude.leading_zeros();
    let leading = u64::from(magnitude << shift >> 22);
    let (entry, exponent) = if of_root {
        let square = (leading & !1) >> (shift & 1);
        ((((1 << 44) - 1) / square).isqrt() >> 1, (31 - shift) / 2)
    } else {
        ((((1 << 34) / leading + 1) >> 8).min(0x1_FFFF), 31 - shift)
    };
    (((entry as u32) << 14) >> exponent) as i32 ^ sign
}
