//! Plants each kind of flaw in a few instructions, and checks that it is found and how it is patched.

use crate::instruction::Instruction;
use crate::patch::Patched;
use crate::scan::{CodeFlaw, MachineCode};

const START: u32 = 0x8000_0400;

const NOP: u32 = 0;
const MUL_S: u32 = 0x4601_0002;
const MUL_D: u32 = 0x4621_0002;
const MULT: u32 = 0x0085_0018;
const DMULTU: u32 = 0x0085_001D;
const MFLO: u32 = 0x0000_1012;
const MTLO: u32 = 0x0080_0013;
const DIVU: u32 = 0x0085_001B;
const TRUNC_W_S: u32 = 0x4600_000D;
const CVT_W_S: u32 = 0x4600_0024;
const RETURN: u32 = 0x03E0_0008;
const CALL_REGISTER: u32 = 0x0320_F809;

fn address(index: u32) -> u32 {
    START + 4 * index
}

fn call(index: u32) -> u32 {
    3 << 26 | (address(index) & 0x0FFF_FFFF) >> 2
}

/// `bnez $4`, so many instructions on from its delay slot.
fn branch(distance: i16) -> u32 {
    0x1480_0000 | u32::from(distance.cast_unsigned())
}

fn code(words: &[u32]) -> MachineCode {
    MachineCode {
        start: START,
        instructions: words.iter().copied().map(Instruction).collect(),
        pointed_at: [].into(),
    }
}

#[track_caller]
fn assert_patched(before: &MachineCode, flawed: u32, flaw: CodeFlaw, after: &[u32]) {
    assert_eq!(before.flaws(), [(address(flawed), flaw)].into());
    let patched = Patched::of(before).unwrap().code;
    assert_eq!(patched.instructions, code(after).instructions);
    assert_eq!(patched.flaws(), [].into());
}

#[test]
fn later_instructions_are_refused() {
    let later = [
        ("movn", 0x0085_100B),
        ("mul", 0x7085_1002),
        ("clz", 0x7082_1020),
        ("ext", 0x7C82_1800),
        ("seb", 0x7C04_1420),
        ("mthc1", 0x44E4_0000),
        ("rotr", 0x0024_1042),
        ("rotrv", 0x00A4_1046),
        ("movt", 0x0081_1001),
        ("movz.s", 0x4604_0812),
        ("madd.s", 0x4C22_1820),
        ("recip.s", 0x4600_0815),
        ("c.eq.s $fcc1", 0x4601_0132),
        ("bc1t $fcc1", 0x4505_0001),
        ("pref", 0xCC80_0000),
        ("di", 0x4160_6000),
        ("wait", 0x4200_0020),
        ("mfc2", 0x4802_0000),
    ];
    for (name, word) in later {
        assert_eq!(code(&[word]).flaws(), [(START, CodeFlaw::NotAllowed)].into(), "{name}");
    }
}

#[test]
fn harmless_neighbours_are_left_alone() {
    let harmless = code(&[MULT, MUL_S, NOP, MUL_S, branch(-5), MULT, TRUNC_W_S, RETURN, NOP]);
    assert_eq!(harmless.flaws(), [].into());
    assert_eq!(Patched::of(&harmless).unwrap().code.instructions, harmless.instructions);
}

#[test]
fn every_pair_of_multiplies_is_parted() {
    for (first, second) in [(MUL_S, MUL_S), (MUL_S, MULT), (MUL_D, DMULTU), (MUL_S, MUL_D)] {
        assert_patched(
            &code(&[first, second]),
            1,
            CodeFlaw::MultiplyErratum,
            &[first, NOP, second],
        );
    }
}

#[test]
fn a_delay_slot_is_followed_both_ways() {
    let taken = code(&[MULT, NOP, branch(-3), MUL_S, NOP]);
    assert_patched(&taken, 0, CodeFlaw::MultiplyErratum, &[NOP, MULT, NOP, branch(-4), MUL_S, NOP]);
    let not_taken = code(&[branch(2), MUL_S, MULT, NOP]);
    assert_patched(&not_taken, 2, CodeFlaw::MultiplyErratum, &[branch(3), MUL_S, NOP, MULT, NOP]);
}

#[test]
fn a_delay_slot_is_followed_into_a_call_and_out_of_a_return() {
    let into = code(&[call(3), MUL_S, MULT, MUL_S, RETURN, NOP]);
    assert_patched(
        &into,
        3,
        CodeFlaw::MultiplyErratum,
        &[call(3), MUL_S, MULT, NOP, MUL_S, RETURN, NOP],
    );
    let out = code(&[call(3), NOP, MULT, RETURN, MUL_S]);
    assert_patched(&out, 2, CodeFlaw::MultiplyErratum, &[call(4), NOP, NOP, MULT, RETURN, MUL_S]);
}

#[test]
fn a_delay_slot_is_followed_through_a_pointer() {
    let through =
        MachineCode { pointed_at: [address(3)].into(), ..code(&[CALL_REGISTER, MUL_S, NOP, MULT]) };
    assert_patched(&through, 3, CodeFlaw::MultiplyErratum, &[CALL_REGISTER, MUL_S, NOP, NOP, MULT]);
}

#[test]
fn a_conversion_is_taken_out_of_its_delay_slot() {
    let looping = code(&[branch(-1), TRUNC_W_S, NOP]);
    assert_patched(&looping, 1, CodeFlaw::ConversionCouldTrap, &[TRUNC_W_S, branch(-2), NOP, NOP]);

    const CVT_S_L: u32 = 0x46A0_0020;
    let looping = code(&[branch(-1), CVT_S_L, NOP]);
    assert_patched(&looping, 1, CodeFlaw::ConversionCouldTrap, &[CVT_S_L, branch(-2), NOP, NOP]);
}

#[test]
fn a_conversion_that_cannot_be_made_safe_stays_a_flaw() {
    const LIKELY: u32 = 0x4000_0000;
    for words in [[NOP, CVT_W_S], [branch(1) | LIKELY, TRUNC_W_S]] {
        let left = Patched::of(&code(&words)).unwrap().code.flaws();
        assert_eq!(left, [(address(1), CodeFlaw::ConversionCouldTrap)].into());
    }
}

#[test]
fn a_branch_that_no_longer_reaches_is_an_error() {
    let mut words = vec![branch(i16::MAX), NOP, MUL_S, MULT];
    words.resize(0x8001, NOP);
    assert!(Patched::of(&code(&words)).is_err());
}

#[test]
fn the_stack_is_checked_after_each_lowering() {
    const CHECK: u32 = 0x03BB_0033;
    let (small, large, raise) = (0x27BD_FFE0, 0x03A1_E823, 0x27BD_0020);
    let checked =
        Patched::of(&code(&[small, call(5), NOP, RETURN, raise, large, RETURN, NOP])).unwrap().code;
    assert_eq!(
        checked.instructions,
        code(&[small, CHECK, call(6), NOP, RETURN, raise, large, CHECK, RETURN, NOP]).instructions
    );
}

#[test]
fn the_stack_is_checked_after_aligning_it_and_after_lowering_it_in_a_delay_slot() {
    const CHECK: u32 = 0x03BB_0033;
    let (lower, align) = (0x27BD_FFE0, 0x03A1_E824);
    let checked = Patched::of(&code(&[branch(1), lower, align, NOP])).unwrap().code;
    assert_eq!(
        checked.instructions,
        code(&[lower, CHECK, branch(1), NOP, align, CHECK, NOP]).instructions
    );
}

fn overwritten(too_soon_by: usize) -> CodeFlaw {
    CodeFlaw::ProductOverwritten { too_soon_by }
}

#[test]
fn every_write_of_hi_or_lo_is_kept_two_instructions_behind_a_read() {
    for write in [MULT, DMULTU, DIVU, MTLO] {
        let spaced = [MFLO, NOP, NOP, write];
        assert_patched(&code(&[MFLO, write]), 1, overwritten(2), &spaced);
        assert_patched(&code(&[MFLO, NOP, write]), 2, overwritten(1), &spaced);
    }
}

#[test]
fn a_read_of_hi_or_lo_is_followed_into_and_out_of_delay_slots() {
    let into = code(&[MFLO, branch(1), MULT, NOP]);
    assert_patched(&into, 2, overwritten(1), &[MFLO, NOP, branch(1), MULT, NOP]);
    let looping = code(&[MULT, branch(-2), MFLO, NOP]);
    assert_patched(&looping, 0, overwritten(2), &[NOP, NOP, MULT, branch(-4), MFLO, NOP]);
    let returning = code(&[call(4), NOP, NOP, MULT, RETURN, MFLO]);
    assert_patched(&returning, 3, overwritten(1), &[call(5), NOP, NOP, NOP, MULT, RETURN, MFLO]);
}
