//! Loading and running microcode.

use crate::registers::{dp, sp};
use crate::time::{self, Instant};
use crate::{Word, address_of, fault, interrupts};
use libdragon_sys as dragon;
use rdp::geometry::Outcome;
use rdp::geometry::microcode::{self, Task};

/// The RSP, lent by [`Graphics::rsp`](crate::Graphics::rsp) while nothing is being drawn.
pub struct Rsp(pub(crate) ());

impl Rsp {
    /// Copies microcode to the start of IMEM.
    ///
    /// # Panics
    /// Unless it is aligned to 8 bytes and 1 to 4096 bytes long.
    pub fn load_code<W: Word>(&mut self, code: &'static [W]) {
        let (address, bytes) = checked(code);
        // SAFETY: the RSP is halted and the range is checked.
        unsafe { dragon::load_ucode(address as *mut _, bytes as _) };
    }

    /// Copies data to the start of DMEM.
    ///
    /// # Panics
    /// As [`Self::load_code`].
    pub fn load_data<W: Word>(&mut self, data: &'static [W]) {
        let (address, bytes) = checked(data);
        // SAFETY: as in `load_code`.
        unsafe { dragon::load_data(address as *mut _, bytes as _) };
    }

    /// Loads the geometry microcode.
    pub fn load_geometry(&mut self) {
        // Writes back the overlay too, which the microcode fetches for itself.
        address_of(microcode::CODE);
        self.load_code(&microcode::CODE[..sp::MEMORY_BYTES]);
        self.load_data(microcode::DATA);
    }

    /// Ends the geometry task that has just halted, by letting the RDP reach its final sync.
    pub fn end_geometry(&mut self, task: &Task) -> Outcome {
        let outcome =
            task.outcome(core::array::from_fn(|index| self.read(Task::OFFSET + 4 * index)));
        dp::END.write(task.output().0 + outcome.words as u32 * 8);
        outcome
    }

    /// Writes words to DMEM, from a byte offset that is a multiple of 4.
    pub fn write(&mut self, offset: usize, words: &[u32]) {
        for (index, &word) in words.iter().enumerate() {
            sp::data_word(offset + 4 * index).write(word);
        }
    }

    /// Reads the word of DMEM at a byte offset that is a multiple of 4.
    pub fn read(&self, offset: usize) -> u32 {
        sp::data_word(offset).read()
    }

    /// Runs the microcode from its start until it halts, with interrupts off, and returns the RSP cycles that
    /// it took. If it has not halted after a second, that is a fault.
    pub fn run(&mut self) -> u32 {
        interrupts::without(|| {
            let started = Instant::now();
            self.start();
            if !time::wait(time::CYCLES_PER_SECOND, is_halted) {
                stalled();
            }
            rcp_cycles(started.elapsed_cycles())
        })
    }

    pub(crate) fn start(&mut self) {
        sp::STATUS.write(sp::CLEAR_BROKE);
        // SAFETY: starting the RSP touches no Rust memory by itself; see the crate's note on what it may do.
        unsafe { dragon::run_ucode() };
    }
}

fn checked<W: Word>(data: &'static [W]) -> (u32, usize) {
    let bytes = size_of_val(data);
    assert!((1..=sp::MEMORY_BYTES).contains(&bytes), "{bytes} bytes do not fit the RSP's memory");
    (address_of(data).0, bytes)
}

pub(crate) fn is_halted() -> bool {
    sp::STATUS.read() & (sp::HALTED | sp::DMA_BUSY) == sp::HALTED
}

/// The RCP's clock runs at two thirds of the CPU's.
pub(crate) fn rcp_cycles(cpu_cycles: u32) -> u32 {
    cpu_cycles / 3 * 2
}

pub(crate) fn stalled() -> ! {
    // The program counter can be read only once the RSP is halted.
    sp::STATUS.write(sp::SET_HALT);
    fault::stalled(format_args!("the RSP stalled (IMEM {:#05x})", sp::PC.read() & 0xFFF))
}
