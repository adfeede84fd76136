//! The RSP, which runs one program at a time, each to its halt.

use crate::interrupts::Shared;
use crate::registers::sp;
use crate::time::{self, Instant};
use crate::{cpu, fault};
use libdragon_sys as dragon;
use rdp::geometry::microcode as geometry;

/// No real task takes half a second.
pub(crate) const STALLED_RETRACES: u32 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Program {
    Geometry,
    Mixer,
}

struct Rsp {
    loaded: Program,
    running_since: Option<Instant>,
    /// What each program's latest task took.
    cycles: [u32; 2],
}

static RSP: Shared<Rsp> =
    Shared::new(Rsp { loaded: Program::Geometry, running_since: None, cycles: [0; 2] });

/// Call it once, while the RSP is halted. `on_halt` is the interrupt's handler.
pub(crate) fn prepare(on_halt: extern "C" fn()) {
    // The flush also covers the overlay, which the geometry fetches for itself.
    cpu::flush_all();
    // SAFETY: libdragon's lists of handlers are changed with interrupts off.
    RSP.with(|_| unsafe {
        dragon::rsp_init();
        dragon::register_SP_handler(Some(on_halt));
        dragon::set_SP_interrupt(1);
    });
    load(&geometry::CODE[..geometry::CODE.len().min(sp::MEMORY_BYTES)], geometry::DATA);
}

fn load(code: &'static [u8], data: &'static [u8]) {
    let address = |bytes: &[u8]| cpu::physical(bytes.as_ptr() as usize).0 as *mut _;
    // SAFETY: both are constants, aligned for DMA, and the assembler has checked that they fit.
    unsafe {
        dragon::load_ucode(address(code), code.len() as _);
        dragon::load_data(address(data), data.len() as _);
    }
}

pub(crate) fn running() -> Option<Program> {
    RSP.with(|rsp| rsp.running_since.map(|_| rsp.loaded))
}

/// The RSP cycles that a program's latest task took.
pub(crate) fn cycles(program: Program) -> u32 {
    RSP.with(|rsp| rsp.cycles[program as usize])
}

/// Starts a program on a task, which is some words at an offset in DMEM.
///
/// # Safety
/// The RSP must be idle, and all that the task makes it and the RDP write must be free for that.
pub(crate) unsafe fn start(program: Program, task_offset: usize, task: &[u32]) {
    use mixer::microcode::{CODE, DATA, USED_DATA_BYTES};

    RSP.with(|rsp| {
        match (core::mem::replace(&mut rsp.loaded, program), program) {
            (Program::Geometry, Program::Mixer) => load(CODE, DATA),
            // The mixer is small, and only what it has written over is put back.
            (Program::Mixer, Program::Geometry) => {
                load(&geometry::CODE[..CODE.len()], &geometry::DATA[..USED_DATA_BYTES]);
            }
            _ => {}
        }
        for (index, &word) in task.iter().enumerate() {
            sp::data_word(task_offset + 4 * index).write(word);
        }
        sp::STATUS.write(sp::CLEAR_BROKE);
        // SAFETY: the caller's promise. Neither program writes anywhere else.
        unsafe { dragon::run_ucode() };
        rsp.running_since = Some(Instant::now());
    });
}

/// Call it in the RSP's interrupt. Gives the program that has halted.
pub(crate) fn note_halt() -> Option<Program> {
    RSP.with(|rsp| {
        let since = rsp.running_since.take()?;
        // The RSP's clock runs at two thirds of the CPU's. It may have halted since this interrupt began.
        let cycles = time::interrupted_at().cycles_since(since).min(since.elapsed_cycles());
        rsp.cycles[rsp.loaded as usize] = cycles / 3 * 2;
        Some(rsp.loaded)
    })
}

pub(crate) fn stalled() -> ! {
    // The program counter can be read only once the RSP is halted.
    sp::STATUS.write(sp::SET_HALT);
    fault::hardware_failed(format_args!("the RSP stalled (IMEM {:#05x})", sp::PC.read() & 0xFFF))
}
