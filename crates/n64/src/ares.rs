//! Instructions that only the ares emulator understands, for tests and benchmarks.

use crate::video::{BUFFER_BYTES, Buffer};
use crate::{Graphics, Instant, Word, log};
use core::arch::asm;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

const QUIT: u32 = 0x4200_006C;
const HEX_DUMP: u32 = 0x4284_8027;
const START_PROFILE: u32 = 0x4280_0068;
const STOP_PROFILE: u32 = 0x4280_00A8;
const CLEAR_PROFILE: u32 = 0x4280_00E8;
const READ_PROFILE: u32 = 0x4284_8029;

static ASSUMED: AtomicBool = AtomicBool::new(false);

/// The program's word that it runs in ares, with homebrew mode on.
///
/// These instructions hang mupen64plus and simple64. A ROM for players must make this value only when
/// something outside it, such as a test's appended script, says that it is in ares.
#[derive(Clone, Copy)]
pub struct Ares(());

/// What some work cost, as ares counts it.
#[derive(Clone, Copy, Debug)]
pub struct Profile {
    /// CPU cycles, interrupts included.
    pub cycles: u32,
    /// Misses in the instruction cache.
    pub instruction_misses: u32,
    /// Misses in the data cache.
    pub data_misses: u32,
}

impl Ares {
    /// Takes the program's word for it. From now on a fault also dumps its screen, as `fault`, and quits.
    pub fn assume() -> Self {
        ASSUMED.store(true, Relaxed);
        Self(())
    }

    /// Closes the emulator, which then writes the save file.
    pub fn quit(self) -> ! {
        extension::<QUIT>(0, 0);
        loop {
            core::hint::spin_loop();
        }
    }

    /// Waits until the last submitted frame is drawn, and prints it under a name.
    pub fn dump_frame(self, name: &str, graphics: &mut Graphics) {
        dump_buffer(name, graphics.last_drawn());
    }

    /// Prints memory under a name.
    pub fn dump<W: Word>(self, name: &str, data: &[W]) {
        dump_range(name, data.as_ptr() as usize, size_of_val(data));
    }

    /// Runs `work` and counts what it cost. Profiles do not nest.
    pub fn profile<R>(self, work: impl FnOnce() -> R) -> (R, Profile) {
        const SLOT: usize = 0;

        extension::<CLEAR_PROFILE>(SLOT, 0);
        extension::<START_PROFILE>(SLOT, 0);
        // The profile's own count of cycles moves only when ares catches up with the other chips.
        let start = Instant::now();
        let result = core::hint::black_box(work());
        let cycles = start.elapsed_cycles();
        extension::<STOP_PROFILE>(SLOT, 0);
        let [instruction_misses, data_misses] =
            [0x11, 0x21].map(|counter| extension::<READ_PROFILE>(SLOT, counter));
        (result, Profile { cycles, instruction_misses, data_misses })
    }
}

pub(crate) fn leave_after_fault(screen: Option<Buffer>) {
    if ASSUMED.load(Relaxed) {
        if let Some(buffer) = screen {
            dump_buffer("fault", buffer);
        }
        Ares(()).quit();
    }
}

fn dump_buffer(name: &str, buffer: Buffer) {
    dump_range(name, buffer.uncached(), BUFFER_BYTES);
}

fn dump_range(name: &str, start: usize, bytes: usize) {
    log!("dump: {bytes} {name}");
    // ares takes a length of zero to mean 256.
    if bytes > 0 {
        extension::<HEX_DUMP>(start, bytes);
    }
}

/// Runs one instruction, which finds its operands in $8 and $9 and leaves any answer in $9.
fn extension<const INSTRUCTION: u32>(first: usize, second: usize) -> u32 {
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
