//! The exception vector: interrupts go to their handlers, and anything else to the fault screen.
//!
//! Handlers run on a stack of their own, so that a stack overflow can be reported, and with the FPU off,
//! so that its registers need no saving.

use crate::{alarm, cpu, fault, reset, stack, time, truncation};
use core::arch::global_asm;

const STACK_BYTES: usize = 16 * 1024;
const SAVED_BYTES: usize = 192;

/// TLB miss, 64-bit TLB miss, cache error, and everything else.
const VECTORS: [usize; 4] = [0x8000_0000, 0x8000_0080, 0x8000_0100, 0x8000_0180];

const CODE_MASK: u32 = 0x7C;
const IN_DELAY_SLOT: u32 = 1 << 31;

global_asm!(
    r#"
    .section .bss.exception_stack, "aw", @nobits
    .balign 16
    .space {stack_bytes} - {saved_bytes}
exception_saved:
    .space {saved_bytes}

    .section .text.exception, "ax"
    .globl exception_entry
    .set push
    .set noreorder
    .set noat

    # The registers that a called function may change, and the stack pointer.
    .macro each_saved instruction
    .set .Loffset, 0
    .irp register, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 28, 29, 31
    \instruction $\register, .Loffset($26)
    .set .Loffset, .Loffset + 8
    .endr
    .endm

exception_entry:
    lui   $26, %hi(exception_saved)
    addiu $26, $26, %lo(exception_saved)
    each_saved sd
    mflo  $8
    mfhi  $9
    sd    $8, 160($26)
    sd    $9, 168($26)
    sll   $4, $sp, 0
    sll   $5, $ra, 0
    mfc0  $8, $12
    sw    $8, 176($26)
    lui   $9, {fpu_usable} >> 16
    or    $8, $8, $9
    xor   $8, $8, $9
    mtc0  $8, $12
    move  $27, $zero                # this stack is not checked
    jal   {dispatch}
    move  $sp, $26

    # Status goes back as it was: an interrupt can slip in just behind the write that turns them off,
    # and libdragon's calls in the handler would turn them on again.
    lw    $8, 176($sp)
    mtc0  $8, $12
    move  $26, $sp
    lui   $27, %hi(__stack_bottom)
    addiu $27, $27, %lo(__stack_bottom)
    ld    $8, 160($26)
    ld    $9, 168($26)
    mtlo  $8
    mthi  $9
    each_saved ld
    eret
    nop
    .set pop
    "#,
    stack_bytes = const STACK_BYTES,
    saved_bytes = const SAVED_BYTES,
    fpu_usable = const cpu::FPU_USABLE,
    dispatch = sym dispatch,
);

unsafe extern "C" {
    fn exception_entry();
}

/// Points every vector at the handler, and turns interrupts on.
pub(crate) fn install() {
    const JUMP: u32 = 2 << 26;
    const NOP: u32 = 0;

    let jump = JUMP | cpu::physical(exception_entry as *const () as usize).0 >> 2;
    for vector in VECTORS {
        // SAFETY: the vectors lie below the program; libdragon's length is a multiple of 4, as it must be.
        unsafe {
            (vector as *mut [u32; 2]).write_volatile([jump, NOP]);
            libdragon_sys::data_cache_hit_writeback(vector as *mut _, 8);
            libdragon_sys::inst_cache_hit_invalidate(vector as *mut _, 8);
        }
    }
    time::set_timer(u32::MAX);
    // SAFETY: the vectors are in place, and `dispatch` serves each line that is unmasked here.
    unsafe {
        cpu::write::<{ cpu::STATUS }>(cpu::QUIET_STATUS | cpu::RESET_LINE | cpu::TIMER_LINE);
        libdragon_sys::init_interrupts();
    }
}

extern "C" fn dispatch(stack_pointer: usize, return_address: usize) {
    time::note_interrupt();
    let cause = cpu::read::<{ cpu::CAUSE }>();
    if cause & CODE_MASK != 0 {
        return trap(cause, stack_pointer, return_address);
    }
    if cause & cpu::RESET_LINE != 0 {
        reset::prepare();
    }
    if cause & cpu::TIMER_LINE != 0 {
        alarm::on_timer();
    }
    if cause & cpu::DEVICE_LINE != 0 {
        // SAFETY: this is the call that libdragon expects of an exception vector.
        unsafe { libdragon_sys::__MI_handler() };
    }
    time::INTERRUPT_CYCLES.add(time::interrupted_at().elapsed_cycles());
}

/// Handles an exception that an instruction raised. Returns only if the program can go on.
#[cold]
#[inline(never)]
fn trap(cause: u32, stack_pointer: usize, return_address: usize) {
    let in_delay_slot = cause & IN_DELAY_SLOT != 0;
    let address =
        cpu::read::<{ cpu::EXCEPTION_ADDRESS }>() as usize + if in_delay_slot { 4 } else { 0 };
    let touched = cpu::read::<{ cpu::BAD_ADDRESS }>() as usize;
    let location = fault::Location { address, return_address, stack_pointer };

    let what = match (cause & CODE_MASK) >> 2 {
        13 if stack_pointer < stack::range().start => "stack overflow",
        2 | 4 => fault::stop(format_args!("bad read of {touched:#010x}"), location),
        1 | 3 | 5 => fault::stop(format_args!("bad write to {touched:#010x}"), location),
        6 | 7 => "bus error",
        9 | 13 => "trap instruction",
        10 | 11 => "illegal instruction",
        12 => "integer overflow",
        15 if !in_delay_slot && truncation::finish(address) => return,
        15 => "floating-point exception (NaN or denormal)",
        code => fault::stop(format_args!("CPU exception {code}"), location),
    };
    fault::stop(format_args!("{what}"), location)
}
