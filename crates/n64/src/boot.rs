//! From the boot code's jump to the program's first function.
//!
//! A flash cart's menu may have left anything in RAM and the registers, so nothing is assumed.

use crate::audio::{self, AudioPort};
use crate::cartridge::Cartridge;
use crate::console::Console;
use crate::graphics::{self, Graphics};
use crate::pads::ControllerPorts;
use crate::registers::{ri, sp};
use crate::retrace::{self, Retrace};
use crate::rsp::{self, Program};
use crate::rumble::Rumble;
use crate::save_chip::SaveChip;
use crate::video::{self, Television};
use crate::{cpu, exception, leftovers, log, serial, stack};
use core::arch::global_asm;

/// Flush denormal results to zero, round to nearest, and enable no traps.
const FPU_CONTROL: u32 = 0x0100_0000;

/// Where libdragon looks for what the boot code leaves in DMEM.
const TELEVISION_VARIABLE: usize = 0x8000_0300;
const RAM_SIZE_VARIABLE: usize = 0x8000_0318;

/// The published workaround for this boot code's weak RAM drive, which large RSP transfers can upset.
const RAM_CURRENT: u32 = 0x20;

global_asm!(
    r#"
    .section .text.boot, "ax"
    .globl _start
    .set push
    .set noreorder
_start:
    mtc0  $zero, $9                 # Count
    li    $8, {status}
    mtc0  $8, $12                   # Status
    mtc0  $zero, $18                # WatchLo, which a menu's cheats use
    nop
    li    $8, {fpu_control}
    ctc1  $8, $31

    # `la $sp` could look like a lowering of the stack, and be checked before $k1 is set: see stack.rs.
    la    $27, __stack_bottom
    la    $8, __stack_top
    jal   {stop_every_device}
    move  $sp, $8

    la    $8, __bss_start
    la    $9, __bss_end
2:  cache 0x0D, 0($8)               # claim the line without reading it
    sd    $zero, 0($8)
    addiu $8, $8, 16
    bne   $8, $9, 2b
    sd    $zero, -8($8)

    move  $10, $27
    li    $8, {paint}
3:  cache 0x0D, 0($10)
    sw    $8, 0($10)
    sw    $8, 4($10)
    sw    $8, 8($10)
    addiu $10, $10, 16
    bne   $10, $sp, 3b
    sw    $8, -4($10)

    j     {start}
    nop
    .set pop
    "#,
    status = const cpu::QUIET_STATUS,
    fpu_control = const FPU_CONTROL,
    paint = const stack::PAINT,
    stop_every_device = sym leftovers::stop_every_device,
    start = sym start,
);

unsafe extern "Rust" {
    /// Defined by `entry!`.
    safe fn __n64_main(console: Console) -> !;
}

extern "C" fn start() -> ! {
    let ram_bytes = sp::data_word(0).read();
    let television = Television::from_boot_code(sp::data_word(8).read().to_be_bytes()[1]);
    // SAFETY: both words lie below the program, in RAM set aside for them.
    unsafe {
        (TELEVISION_VARIABLE as *mut u32).write_volatile(television as u32);
        (RAM_SIZE_VARIABLE as *mut u32).write_volatile(ram_bytes);
    }
    // This also puts the cleared statics in RAM, where libdragon's uncached writes cannot be overwritten.
    cpu::flush_all();

    ri::CONFIG.write(RAM_CURRENT);
    exception::install();
    log::detect();
    serial::start(television);
    video::start(television, on_retrace);
    rsp::prepare(on_rsp_halt);

    __n64_main(Console {
        retrace: Retrace::new(television),
        graphics: Graphics::new(),
        pads: ControllerPorts::new(),
        rumble: Rumble::new(),
        audio: AudioPort::new(television),
        cartridge: Cartridge::new(),
        eeprom: SaveChip::detect(),
        television,
    })
}

extern "C" fn on_retrace() {
    retrace::COUNT.add(1);
    graphics::on_retrace();
    serial::on_retrace();
    audio::on_retrace();
}

/// Sound has the next turn: it is short, and the RDP has yet to finish the frame before the next can start.
extern "C" fn on_rsp_halt() {
    match rsp::note_halt() {
        Some(Program::Geometry) => graphics::on_rsp_done(),
        Some(Program::Mixer) => {}
        None => return,
    }
    audio::start_mixing();
    graphics::start_drawing();
}
