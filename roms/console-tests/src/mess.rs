//! The worst that a flash cart's menu or a Reset could leave behind.

use core::arch::asm;

const RSP_CODE: usize = 0xA400_1000;
const RSP: usize = 0xA404_0000;
const RSP_PC: usize = 0xA408_0000;
const RDP: usize = 0xA410_0000;
const INTERRUPTS: usize = 0xA430_0000;
const VIDEO: usize = 0xA440_0000;
const AUDIO: usize = 0xA450_0000;
const CARTRIDGE: usize = 0xA460_0000;
const SERIAL: usize = 0xA480_0000;

/// In the Expansion Pak, which the program leaves alone.
const RDP_COMMANDS: usize = 0xA060_0000;
const STATUSES: usize = 0xA061_0000;

unsafe extern "C" {
    static __text_start: u8;
    static __image_end: u8;
    static __bss_start: u8;
}

/// Writes the words from `base` on, by index.
fn write(base: usize, words: &[(usize, u32)]) {
    for &(index, word) in words {
        // SAFETY: the program has not started, so no memory has an owner yet.
        unsafe { (base as *mut u32).add(index).write_volatile(word) };
    }
}

fn read(base: usize, index: usize) -> u32 {
    // SAFETY: each base is a device or RAM.
    unsafe { (base as *const u32).add(index).read_volatile() }
}

/// Runs before the program's entry point.
pub extern "C" fn leave() {
    let statics = &raw const __bss_start as u32 & 0xFF_FFFF;
    let program = &raw const __text_start as usize..&raw const __image_end as usize;
    for address in (0x8000_0000..program.start).chain(program.end..0x8040_0000).step_by(4) {
        write(address, &[(0, 0xDEAD_BEEF)]);
    }
    (0..14).for_each(|index| write(VIDEO, &[(index, 0x00F5_00F7)]));
    queue_sound_with_the_clock_stopped();

    // A frozen RDP that is about to paint over the program's code, and has another start pending.
    let paint: [u64; 5] = [
        0x3F10_013F_0000_0000 | program.start as u64 & 0xFF_FFFF, // the colour image
        0x2D00_0000_0050_03C0,                                    // the scissor
        0x2F30_0000_0000_0000,                                    // fill mode
        0x364F_C3BC_0000_0000,                                    // a rectangle
        0x2900_0000_0000_0000,                                    // a full sync
    ];
    for (address, command) in (RDP_COMMANDS..).step_by(8).zip(paint) {
        write(address, &[(0, (command >> 32) as u32), (1, command as u32)]);
    }
    let start = RDP_COMMANDS as u32 & 0xFF_FFFF;
    write(RDP, &[(3, 0x8), (0, start), (1, start + 40), (0, start)]);

    // An RSP that copies its code over the statics, again and again, with its interrupt raised.
    let copy = [
        0x3C01_0000 | statics >> 16,    // lui $1
        0x3421_0000 | statics & 0xFFFF, // ori $1
        0x3402_1000,                    // li $2, IMEM
        0x3403_0FFF,                    // li $3, its length
        0x4004_3000,                    // mfc0 $4, DMA_BUSY
        0x1480_FFFE,                    // bnez $4, back
        0,
        0x4082_0000, // mtc0 $2, DMA_LOCAL
        0x4081_0800, // mtc0 $1, DMA_RAM
        0x0800_0004, // j to the wait
        0x4083_1800, // mtc0 $3, DMA_WRITE
    ];
    copy.into_iter().enumerate().for_each(|word| write(RSP_CODE, &[word]));
    write(RSP_PC, &[(0, 0)]);
    write(RSP, &[(4, 0x15)]);

    // Transfers under way, from the cartridge and from the pads, into the statics. No interrupt is masked.
    write(CARTRIDGE, &[(0, statics), (1, 0x1000_0000), (3, 0xFFFF)]);
    write(SERIAL, &[(0, statics), (1, 0x1FC0_07C0)]);
    write(INTERRUPTS, &[(3, 0xAAA)]);
    for (index, (device, status)) in STATUS_REGISTERS.into_iter().enumerate() {
        write(STATUSES, &[(index, read(device, status))]);
    }
    // SAFETY: as in `write`. This watches for any use of the first static.
    unsafe { asm!(".set noat", "mtc0 {}, $18", in(reg) statics | 0b11) };
}

const STATUS_REGISTERS: [(usize, usize); 5] =
    [(AUDIO, 3), (RDP, 3), (RSP, 4), (CARTRIDGE, 4), (SERIAL, 6)];

/// Two buffers of the greatest length.
fn queue_sound_with_the_clock_stopped() {
    write(AUDIO, &[(2, 0), (4, 0x3FFF), (5, 0)]);
    write(AUDIO, &[(0, 0), (1, 0x3_FFF8), (0, 0), (1, 0x3_FFF8)]);
}

/// A tenth of a second at 32 kHz.
pub fn play_other_sound() {
    write(AUDIO, &[(0, 0), (1, 12_800), (2, 1)]);
}

/// The status of the audio interface, RDP, RSP, cartridge and serial interface when the program started.
pub fn statuses_at_start() -> [u32; 5] {
    core::array::from_fn(|index| read(STATUSES, index))
}

/// The CPU's watch register, which emulators keep but do not act on.
pub fn watch() -> u32 {
    let value;
    // SAFETY: reading it changes nothing.
    unsafe { asm!(".set noat", "mfc0 {}, $18", out(reg) value) };
    value
}
