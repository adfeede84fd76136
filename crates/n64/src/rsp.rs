//! The RSP, which runs one program at a time, each to its halt.
//!
//! An interrupt costs the CPU about 4,000 cycles. So the mixer's halt raises one only if it is being timed,
//! or if something waits for the RSP. Otherwise it is found out by whoever next asks.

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
    is_mixer_timed: bool,
    /// See [`end_silent_task`].
    hides_silent_halts: bool,
}

static RSP: Shared<Rsp> = Shared::new(Rsp {
    loaded: Program::Geometry,
    running_since: None,
    cycles: [0; 2],
    is_mixer_timed: true,
    hides_silent_halts: false,
});

impl Rsp {
    const fn mixes_silently(&self) -> bool {
        !self.is_mixer_timed && !self.hides_silent_halts
    }
}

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

/// Both are constants, aligned for DMA, and the assembler has checked that they fit.
#[inline(never)]
fn load(code: &'static [u8], data: &'static [u8]) {
    let copy = |bytes: &[u8], place: u32| {
        sp::RAM_ADDRESS.write(cpu::physical(bytes.as_ptr() as usize).0);
        sp::LOCAL_ADDRESS.write(place);
        sp::READ_LENGTH.write(bytes.len() as u32 - 1);
    };
    let wait = || while sp::STATUS.read() & sp::DMA_BUSY != 0 {};
    wait();
    // The hardware queues two transfers.
    copy(code, sp::IMEM);
    copy(data, sp::DMEM);
    wait();
}

fn has_halted() -> bool {
    sp::STATUS.read() & sp::HALTED != 0
}

pub(crate) fn is_mixing() -> bool {
    RSP.with(|rsp| rsp.running_since.is_some() && rsp.loaded == Program::Mixer && !has_halted())
}

/// If it is not, its interrupt will say when it is. Keep interrupts off from here until it is started.
#[inline(never)]
pub(crate) fn is_idle() -> bool {
    RSP.with(|rsp| match rsp.loaded {
        _ if rsp.running_since.is_none() => true,
        Program::Geometry => false,
        Program::Mixer => {
            // In this order, so that a halt in between is not missed.
            sp::STATUS.write(sp::SET_INTERRUPT_ON_BREAK);
            has_halted()
        }
    })
}

pub(crate) fn set_mixer_timed(is_timed: bool) {
    RSP.with(|rsp| {
        rsp.is_mixer_timed = is_timed;
        if !is_timed {
            rsp.cycles[Program::Mixer as usize] = 0;
        }
    });
}

/// Call it when a mixer's task has seemed to run for a whole frame. mupen64plus shows a halt only with its
/// interrupt, so from here on every task raises one. An RSP that has really stalled is found at the next.
#[cold]
pub(crate) fn end_silent_task() {
    RSP.with(|rsp| {
        if rsp.mixes_silently() {
            rsp.hides_silent_halts = true;
            sp::STATUS.write(sp::SET_HALT);
        }
    });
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
                let data = &geometry::DATA[..USED_DATA_BYTES.min(geometry::DATA.len())];
                load(&geometry::CODE[..CODE.len()], data);
            }
            _ => {}
        }
        for (index, &word) in task.iter().enumerate() {
            sp::data_word(task_offset + 4 * index).write(word);
        }
        sp::PC.write(sp::IMEM);
        let interrupt = match program {
            Program::Mixer if rsp.mixes_silently() => sp::CLEAR_INTERRUPT_ON_BREAK,
            _ => sp::SET_INTERRUPT_ON_BREAK,
        };
        sp::STATUS.write(sp::CLEAR_BROKE | sp::CLEAR_HALT | interrupt);
        rsp.running_since = Some(Instant::now());
    });
}

/// Call it in the RSP's interrupt. Gives the program that has halted.
pub(crate) fn note_halt() -> Option<Program> {
    RSP.with(|rsp| {
        // The interrupt may be that of a mixer's task which has been followed by another already.
        let since = rsp.running_since.take_if(|_| has_halted())?;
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
