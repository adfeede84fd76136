//! Faults planted on purpose.

use core::arch::{asm, global_asm};
use core::hint::black_box;

global_asm!(
    r#"
    .section .text.planted, "ax"
    .set push
    .set noreorder

    # A test may make one of these two the ROM's entry point.
    .globl pal_m_start, dirty_start
pal_m_start:
    lui   $8, 0xA400
    lw    $9, 8($8)
    lui   $10, 0x00FF
    or    $9, $9, $10
    lui   $10, 0x00FD
    xor   $9, $9, $10
    j     _start
    sw    $9, 8($8)

dirty_start:
    lui   $sp, 0x8050               # in the Expansion Pak, out of the way
    jal   {leave_a_mess}
    move  $27, $zero
    li    $27, 0xDEADBEEF
    j     _start
    nop

    # One of each flaw that elf-to-rom patches, on the way to 3 * 3 * 81 + 2147483647 / 65536.
    .globl flawed_code
flawed_code:
    move  $12, $31
    li    $4, 3
    lui   $8, 0x4040
    mtc1  $8, $f0
    mul.s $f0, $f0, $f0
    mult  $4, $4
    mflo  $4
    la    $25, 4f
    jalr  $25
    nop
    mult  $4, $2
    mflo  $2
    lui   $8, 0x7F00
    mtc1  $8, $f1
    b     5f
    trunc.w.s $f1, $f1
4:  mul.s $f0, $f0, $f0
    trunc.w.s $f2, $f0
    mfc1  $2, $f2
    jr    $31
    mul.s $f0, $f0, $f0
5:  mfc1  $8, $f1
    nop
    srl   $8, $8, 16
    jr    $12
    addu  $2, $2, $8
    .set pop
    "#,
    leave_a_mess = sym crate::mess::leave,
);

unsafe extern "C" {
    fn pal_m_start();
    fn dirty_start();
    safe fn flawed_code() -> u32;
}

pub fn keep_other_entry_points() {
    black_box([pal_m_start, dirty_start]);
}

/// Called through a pointer, which the patching must have moved too.
pub fn run_flawed_code() -> u32 {
    black_box(flawed_code as extern "C" fn() -> u32)()
}

pub fn call(address: usize) -> ! {
    // SAFETY: the test names a function that takes nothing and never returns.
    unsafe { core::mem::transmute::<usize, extern "C" fn() -> !>(address)() }
}

pub fn read_nowhere() {
    // SAFETY: nothing is mapped there, so this traps and never returns.
    unsafe { asm!("lw $zero, 0x1234($zero)") };
}

/// Makes the microcode in IMEM start with `j 0`.
pub fn hang_loaded_microcode() {
    for (address, word) in [(0xA400_1000_usize, 0x0800_0000), (0xA400_1004, 0)] {
        // SAFETY: these are the first two words of IMEM, and the RSP is idle.
        unsafe { (address as *mut u32).write_volatile(word) };
    }
}

/// From then on the RDP seems never to finish, which is how a hung one looks. ares cannot hang it.
pub fn mask_rdp_interrupt() {
    // SAFETY: this is the interrupt controller's mask register.
    unsafe { (0xA430_000C as *mut u32).write_volatile(0x400) };
}
