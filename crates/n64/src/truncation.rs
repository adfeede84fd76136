//! Finishes the conversions between floats and integers that the FPU gives up on.
//!
//! The VR4300 traps on converting NaN, infinity, a denormal or a value out of range. Rust's `as` converts
//! first and checks the range afterwards, so it would crash where the language promises saturation.
//! It also traps on making a float of an integer beyond 2^55.
//! Doing the conversion here makes `as` safe everywhere, libraries included, at no cost until it traps.
//! elf-to-rom sees to it that every conversion to an integer is a `trunc`, and that none is in a delay slot.

use crate::cpu;
use core::arch::asm;

/// `trunc.w` or `trunc.l`, from single or double precision.
const TRUNCATION_MASK: u32 = 0xFFDF_003B;
const TRUNCATION: u32 = 0x4600_0009;
const FROM_DOUBLE: u32 = 1 << 21;
const TO_WORD: u32 = 1 << 2;

/// `cvt.s.l` or `cvt.d.l`.
const FROM_LONG_MASK: u32 = 0xFFFF_003E;
const FROM_LONG: u32 = 0x46A0_0020;
const TO_DOUBLE: u32 = 1;

/// The FPU's record of why it trapped.
const CAUSE_BITS: u32 = 0x3F << 12;

/// If the instruction at `address` is a conversion, does it and moves the program past it.
pub(crate) fn finish(address: usize) -> bool {
    // SAFETY: the CPU has just fetched this instruction.
    let instruction = unsafe { (address as *const u32).read_volatile() };
    let is_from_long = instruction & FROM_LONG_MASK == FROM_LONG;
    if instruction & TRUNCATION_MASK != TRUNCATION && !is_from_long {
        return false;
    }
    let (source, result) = ((instruction >> 11 & 31) as usize, (instruction >> 6 & 31) as usize);
    let mut registers = [0u64; 32];

    // SAFETY: this runs only in the exception handler, whose code keeps nothing in the FPU. The interrupted
    // program gets its registers back as the instruction would have left them.
    unsafe {
        cpu::write::<{ cpu::STATUS }>(cpu::read::<{ cpu::STATUS }>() | cpu::FPU_USABLE);
        asm!(
            ".set noat",
            ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31",
            r"sdc1 $f\n, 8 * \n({})",
            ".endr",
            in(reg) registers.as_mut_ptr(),
        );
        let value = match instruction & FROM_DOUBLE {
            0 => saturate(registers[source], 8, 23),
            _ => saturate(registers[source], 11, 52),
        };
        registers[result] = match instruction & TO_WORD {
            _ if is_from_long && instruction & TO_DOUBLE == 0 => {
                nearest(registers[source] as i64, 8, 23)
            }
            _ if is_from_long => nearest(registers[source] as i64, 11, 52),
            0 => value as u64,
            _ => u64::from(value.clamp(i32::MIN.into(), i32::MAX.into()) as u32),
        };
        asm!(
            ".set noat",
            ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31",
            r"ldc1 $f\n, 8 * \n({registers})",
            ".endr",
            "cfc1 {control}, $31",
            "and {control}, {control}, {keep}",
            "ctc1 {control}, $31",
            registers = in(reg) registers.as_ptr(),
            keep = in(reg) !CAUSE_BITS,
            control = out(reg) _,
        );
        cpu::write::<{ cpu::EXCEPTION_ADDRESS }>(address as u32 + 4);
    }
    true
}

/// The integer part of an IEEE 754 number, or the nearest `i64`. Rust's own check deals with NaN.
fn saturate(bits: u64, exponent_bits: u32, fraction_bits: u32) -> i64 {
    let negative = bits >> (exponent_bits + fraction_bits) & 1 != 0;
    let exponent = (bits >> fraction_bits & ((1 << exponent_bits) - 1)) as i32
        - ((1 << (exponent_bits - 1)) - 1);
    let significand = 1 << 63 | bits << (63 - fraction_bits);
    match exponent {
        ..0 => 0,
        63.. if negative => i64::MIN,
        63.. => i64::MAX,
        _ if negative => -((significand >> (63 - exponent)) as i64),
        _ => (significand >> (63 - exponent)) as i64,
    }
}

/// The IEEE 754 number nearest to `value`, which is not zero. A tie goes to the even one.
fn nearest(value: i64, exponent_bits: u32, fraction_bits: u32) -> u64 {
    let zeros = value.unsigned_abs().leading_zeros();
    let significand = value.unsigned_abs() << zeros;
    let (kept, rest) = (significand >> (63 - fraction_bits), significand << (fraction_bits + 1));
    let rounds_up = (rest | kept & 1) > 1 << 63;
    // One less, since the first bit that is kept adds one. So does a carry from rounding.
    let exponent = u64::from(63 - zeros + (1 << (exponent_bits - 1)) - 2);
    let sign = u64::from(value < 0) << (exponent_bits + fraction_bits);
    sign | ((exponent << fraction_bits) + kept + u64::from(rounds_up))
}
