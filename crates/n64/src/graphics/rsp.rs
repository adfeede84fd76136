//! Running the geometry microcode on the RSP.

use crate::registers::{dp, sp};
use crate::{cpu, fault};
use libdragon_sys as dragon;
use rdp::geometry::ListReport;
use rdp::geometry::microcode::{CODE, DATA, Task};

/// Call it once, while the RSP is halted.
pub(super) fn load() {
    // The flush also covers the overlay, which the microcode fetches for itself.
    let (code, data) = (cpu::flush(CODE), cpu::flush(DATA));
    // SAFETY: both are aligned for DMA, and the assembler has checked that they fit.
    unsafe {
        dragon::rsp_init();
        dragon::load_ucode(code.0 as *mut _, sp::MEMORY_BYTES as _);
        dragon::load_data(data.0 as *mut _, DATA.len() as _);
    }
}

pub(super) fn store(task: &Task) {
    for (index, word) in task.words().into_iter().enumerate() {
        sp::data_word(Task::OFFSET + 4 * index).write(word);
    }
    sp::STATUS.write(sp::CLEAR_BROKE);
}

/// # Safety
/// The stored task's output, and the pictures that its list names, must be free for the RSP and RDP to write.
pub(super) unsafe fn start() {
    // SAFETY: the caller's promise. The microcode writes nowhere else.
    unsafe { dragon::run_ucode() };
}

/// Lets the RDP reach the final sync of a task that has halted.
pub(super) fn release_rdp(task: &Task, output_words: usize) {
    dp::END.write(task.output().0 + output_words as u32 * 8);
}

/// What came of the task that has just halted.
pub(super) fn outcome(task: &Task) -> ListReport {
    let words = core::array::from_fn(|index| sp::data_word(Task::OFFSET + 4 * index).read());
    match task.outcome(words) {
        Some(outcome) => outcome,
        // The microcode's first act is to point the RDP at its output.
        None if dp::START.read() == task.output().0 => fault::hardware_failed(format_args!(
            "the RSP was given a mesh that is damaged, or not at its offset in the assets"
        )),
        None => fault::microcode_not_run(),
    }
}

pub(super) fn stalled() -> ! {
    // The program counter can be read only once the RSP is halted.
    sp::STATUS.write(sp::SET_HALT);
    fault::hardware_failed(format_args!("the RSP stalled (IMEM {:#05x})", sp::PC.read() & 0xFFF))
}
