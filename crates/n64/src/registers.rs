//! The hardware registers that are used without libdragon. They take only uncached 32-bit access.

/// One register.
#[derive(Clone, Copy)]
pub(crate) struct Register(usize);

impl Register {
    pub(crate) fn read(self) -> u32 {
        // SAFETY: only this module makes a `Register`, always from the uncached address of a real one.
        unsafe { (self.0 as *const u32).read_volatile() }
    }

    pub(crate) fn write(self, value: u32) {
        // SAFETY: as in `read`.
        unsafe { (self.0 as *mut u32).write_volatile(value) }
    }
}

/// The RSP.
pub(crate) mod sp {
    use super::Register;

    pub(crate) const LOCAL_ADDRESS: Register = Register(0xA404_0000);
    pub(crate) const RAM_ADDRESS: Register = Register(0xA404_0004);
    /// Writing one less than a length copies that many bytes from RAM.
    pub(crate) const READ_LENGTH: Register = Register(0xA404_0008);
    pub(crate) const STATUS: Register = Register(0xA404_0010);
    pub(crate) const PC: Register = Register(0xA408_0000);
    pub(crate) const MEMORY_BYTES: usize = 4096;
    pub(crate) const DMEM: u32 = 0;
    pub(crate) const IMEM: u32 = 0x1000;

    pub(crate) const HALTED: u32 = 1 << 0;
    pub(crate) const DMA_BUSY: u32 = 1 << 2;

    pub(crate) const CLEAR_HALT: u32 = 1 << 0;
    pub(crate) const SET_HALT: u32 = 1 << 1;
    pub(crate) const CLEAR_BROKE: u32 = 1 << 2;
    pub(crate) const CLEAR_INTERRUPT: u32 = 1 << 3;
    pub(crate) const CLEAR_SINGLE_STEP: u32 = 1 << 5;
    pub(crate) const CLEAR_INTERRUPT_ON_BREAK: u32 = 1 << 7;
    pub(crate) const SET_INTERRUPT_ON_BREAK: u32 = 1 << 8;

    /// The word of DMEM at a byte offset.
    #[inline(always)]
    pub(crate) fn data_word(offset: usize) -> Register {
        assert!(
            offset < MEMORY_BYTES && offset.is_multiple_of(4),
            "no word of DMEM at {offset:#x}"
        );
        Register(0xA400_0000 + offset)
    }
}

/// The RDP's command interface.
pub(crate) mod dp {
    use super::Register;

    pub(crate) const START: Register = Register(0xA410_0000);
    pub(crate) const END: Register = Register(0xA410_0004);
    pub(crate) const CURRENT: Register = Register(0xA410_0008);
    pub(crate) const STATUS: Register = Register(0xA410_000C);
    pub(crate) const CLOCK: Register = Register(0xA410_0010);
    /// Counts while commands wait or run. The pipeline's counter, next to it, also counts the pauses between them.
    pub(crate) const COMMANDS_BUSY: Register = Register(0xA410_0014);

    pub(crate) const START_OR_END_PENDING: u32 = 0x600;

    pub(crate) const CLEAR_XBUS: u32 = 1 << 0;
    pub(crate) const CLEAR_FREEZE: u32 = 1 << 2;
    pub(crate) const SET_FREEZE: u32 = 1 << 3;
    pub(crate) const CLEAR_FLUSH: u32 = 1 << 4;
    pub(crate) const SET_FLUSH: u32 = 1 << 5;
    pub(crate) const CLEAR_COUNTERS: u32 = 0xF << 6;
}

/// The interrupt controller.
pub(crate) mod mi {
    use super::Register;

    pub(crate) const MODE: Register = Register(0xA430_0000);
    pub(crate) const CLEAR_DP_INTERRUPT: u32 = 1 << 11;
}

/// The video interface.
pub(crate) mod vi {
    use super::Register;

    pub(crate) const COUNT: usize = 14;
    pub(crate) const ORIGIN: Register = at(1);
    pub(crate) const CURRENT_LINE: Register = at(4);
    pub(crate) const SHOWN_LINES: Register = at(10);
    pub(crate) const Y_SCALE: Register = at(13);

    pub(crate) const fn at(index: usize) -> Register {
        assert!(index < COUNT);
        Register(0xA440_0000 + 4 * index)
    }
}

/// The audio interface.
pub(crate) mod ai {
    use super::Register;

    pub(crate) const BYTES_LEFT: Register = Register(0xA450_0004);
    pub(crate) const CONTROL: Register = Register(0xA450_0008);
    pub(crate) const STATUS: Register = Register(0xA450_000C);
    pub(crate) const SAMPLE_PERIOD: Register = Register(0xA450_0010);
    pub(crate) const BIT_PERIOD: Register = Register(0xA450_0014);

    pub(crate) const PLAY: u32 = 1;

    pub(crate) const BUSY: u32 = 1 << 30;
    /// A second buffer waits behind the one that plays.
    pub(crate) const FULL: u32 = 1 << 31;
}

/// The peripheral interface, which leads to the cartridge.
pub(crate) mod pi {
    use super::Register;

    pub(crate) const STATUS: Register = Register(0xA460_0010);
    pub(crate) const STOP_AND_CLEAR_INTERRUPT: u32 = 0b11;

    /// The latency, pulse width, page size and release time of the bus's second domain, where SRAM lies.
    pub(crate) const SAVE_TIMING: [Register; 4] = [
        Register(0xA460_0024),
        Register(0xA460_0028),
        Register(0xA460_002C),
        Register(0xA460_0030),
    ];
}

/// The RAM interface.
pub(crate) mod ri {
    use super::Register;

    pub(crate) const CONFIG: Register = Register(0xA470_0004);
}

/// The serial interface, which leads to the pads and the EEPROM.
pub(crate) mod si {
    use super::Register;

    pub(crate) const RAM_ADDRESS: Register = Register(0xA480_0000);
    pub(crate) const READ_FROM: Register = Register(0xA480_0004);
    pub(crate) const WRITE_TO: Register = Register(0xA480_0010);
    pub(crate) const STATUS: Register = Register(0xA480_0018);

    pub(crate) const BUSY: u32 = 0b11;
    pub(crate) const PIF_RAM: u32 = 0x1FC0_07C0;
}
