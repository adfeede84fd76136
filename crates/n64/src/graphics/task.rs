//! The end of the geometry microcode's run over one list.

use crate::fault;
use crate::registers::{dp, sp};
use rdp::geometry::ListReport;
use rdp::geometry::microcode::Task;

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
