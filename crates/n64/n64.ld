/* The memory map, for 4 MiB. RAM has four banks of 1 MiB, and the RDP is fastest when the shown picture, the
   drawn one and the depth buffer are in different banks. So each of the three pictures has a bank, and the
   depth buffer has the last, with whatever RAM is spare.

   A program whose code and constants pass 1,747 KiB, or whose statics are huge, still links. Two of its
   pictures then share a bank. */

ENTRY(_start)

PICTURE_BYTES = 320 * 240 * 2;
SECOND_BANK = 0x80100000;
THIRD_BANK = 0x80200000;

MEMORY {
    program : ORIGIN = 0x80000400, LENGTH = 0x3D6000 - 0x400
    heap    : ORIGIN = 0x803D6000, LENGTH = 0x4800  /* libdragon's: mostly its audio buffers */
    depth   : ORIGIN = 0x803DA800, LENGTH = 0x25800
    cartridge : ORIGIN = 0xB0000000, LENGTH = 64M
}

PHDRS { image PT_LOAD; }

SECTIONS {
    .first_picture (NOLOAD) : { __first_picture = .; . += PICTURE_BYTES; } > program :NONE

    .text : {
        KEEP(*(.text.boot))
        /* Empty. A program orders its own hot code with the flag --remap-inputs=*first-functions.ld=FILE. */
        INCLUDE first-functions.ld
        *(.text .text.*)
    } > program :image =0  /* gaps hold nops */
    __text_start = ADDR(.text);

    /* elf-to-rom grows the code into this gap as it patches it and adds stack checks. */
    .room : { LONG(0) . += 16K; } > program :image

    .rodata : ALIGN(16) {
        /* Empty, like first-functions.ld, and for the same purpose. */
        INCLUDE first-constants.ld
        __constants_start = .;
        *(.rodata .rodata.*)
    } > program :image
    .data : ALIGN(16) { *(.data .data.* .sdata .sdata.* .got) . = ALIGN(16); } > program :image
    __text_limit = ADDR(.rodata);
    __image_end = ADDR(.data) + SIZEOF(.data);

    /* A small program leaves a gap before this, unless it needs the room. */
    LATEST = ORIGIN(heap) - 2 * PICTURE_BYTES - SIZEOF(.bss) - SIZEOF(.stack) - SIZEOF(.drawing) - 8K - 256;
    .second_picture ALIGN(MAX(__image_end, MIN(SECOND_BANK, LATEST)), 64) (NOLOAD) : {
        __second_picture = .;
        . += PICTURE_BYTES;
    } > program :NONE

    .bss (NOLOAD) : ALIGN(16) {
        __bss_start = .;
        /* Empty, like first-functions.ld, and for the same purpose. */
        INCLUDE first-statics.ld
        *(.sbss .sbss.* .scommon .bss .bss.* COMMON)
        . = ALIGN(16);
        __bss_end = .;
    } > program :NONE

    .third_picture ALIGN(MAX(__bss_end, THIRD_BANK), 64) (NOLOAD) : {
        __third_picture = .;
        . += PICTURE_BYTES;
    } > program :NONE

    /* It has a fixed place in the data cache, so that statics can be kept clear of it. */
    .stack (NOLOAD) : ALIGN(8K) {
        __stack_bottom = .;
        KEEP(*(.stack))  /* `entry!` makes it */
        __stack_top = .;
    } > program :NONE

    /* Not cleared. It is last because only the heaviest frames reach the output's end, in the depth buffer's bank. */
    .drawing (NOLOAD) : ALIGN(16) { *(.drawing.lists) *(.drawing.output) } > program :NONE

    .depth (NOLOAD) : { __depth_buffer = .; . += PICTURE_BYTES; } > depth :NONE

    /* Never loaded. elf-to-rom puts it at this place in the ROM: after the boot code and the program. */
    .stored (ORIGIN(cartridge) + 12K + ALIGN(__image_end - ADDR(.text), 1K)) : {
        *(.stored)
    } > cartridge :NONE

    __heap_start = ORIGIN(heap);
    __heap_end = ORIGIN(heap) + LENGTH(heap);
    __linked_bytes = ABSOLUTE(__image_end - 0x80000000) + 3 * PICTURE_BYTES + SIZEOF(.bss) + SIZEOF(.stack) + SIZEOF(.drawing);

    /DISCARD/ : { *(.MIPS.* .reginfo .pdr .eh_frame .comment .note .note.* .mdebug.*) }
}
