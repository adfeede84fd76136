//! The extra instructions that the ares emulator offers to programs in its homebrew mode.
//!
//! Each is a system-coprocessor instruction that the VR4300 leaves unassigned. Its low six bits choose the
//! service, and its other fields name registers: here always $8 for the first operand and $9 for the second.

use crate::log;
use core::arch::asm;
use core::sync::atomic::AtomicBool;

const QUIT: u32 = 0x4200_006C;
/// Prints memory: an address, and a length in bytes.
const HEX_DUMP: u32 = 0x4284_8027;
/// These take the number of a profile, which is a set of counters.
pub(crate) const START_PROFILE: u32 = 0x4280_0068;
pub(crate) const STOP_PROFILE: u32 = 0x4280_00A8;
pub(crate) const CLEAR_PROFILE: u32 = 0x4280_00E8;
/// Takes the numbers of a profile and of a counter, and answers with the count.
pub(crate) const READ_PROFILE: u32 = 0x4284_8029;

/// Whether the program has said that it runs in ares.
pub(crate) static AVAILABLE: AtomicBool = AtomicBool::new(false);

pub(crate) fn quit() -> ! {
    call::<QUIT>(0, 0);
    loop {
        core::hint::spin_loop();
    }
}

/// Prints memory, after a line that gives its name and length to the test that reads the log.
pub(crate) fn dump(name: &str, start: usize, bytes: usize) {
    log!("dump: {bytes} {name}");
    // ares takes a length of zero to mean 256.
    if bytes > 0 {
        call::<HEX_DUMP>(start, bytes);
    }
}

/// Runs one of the instructions, and gives any answer.
pub(crate) fn call<const INSTRUCTION: u32>(first: usize, second: usize) -> u32 {
    let answer: u32;
    // SAFETY: these instructions read memory and write only $9. The shifts sign-extend, as addresses need.
    unsafe {
        asm!(
            "sll $8, $8, 0", "sll $9, $9, 0", ".word {}", "sll $9, $9, 0",
            const INSTRUCTION, inout("$8") first => _, inout("$9") second as u32 => answer, options(nostack),
        );
    }
    answer
}
