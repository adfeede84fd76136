/* The memory map, for 4 MiB. RAM has four banks of 1 MiB, and the RDP is slower by a fifth when the Z
   buffer shares one with the picture. So the colour buffers are at the top, and Z beside the constants. */

ENTRY(_start)

MEMORY {
    program : ORIGIN = 0x80000400, LENGTH = 0x38B000 - 0x400
    heap    : ORIGIN = 0x8038B000, LENGTH = 0x75000  /* libdragon's: colour buffers and audio */
    cartridge : ORIGIN = 0xB0000000, LENGTH = 64M
}

PHDRS { image PT_LOAD; }

SECTIONS {
    .text : {
        KEEP(*(.text.boot))
        /* Empty. A program orders its own hot code with the flag --remap-inputs=*first-functions.ld=FILE. */
        INCLUDE first-functions.ld
        *(.text .text.*)
    } > program :image =0  /* gaps hold nops */
    __text_start = ADDR(.text);

    /* elf-to-rom grows the code into this gap as it patches it and adds stack checks. */
    .room : { LONG(0) . += 16K; } > program :image

    .rodata : ALIGN(16) { *(.rodata .rodata.*) } > program :image
    .data : ALIGN(16) { *(.data .data.* .sdata .sdata.* .got) . = ALIGN(16); } > program :image
    __text_limit = ADDR(.rodata);

    .depth (NOLOAD) : ALIGN(64) {
        __depth_buffer = .;
        . += 320 * 240 * 2;
    } > program :NONE

    .bss (NOLOAD) : ALIGN(16) {
        __bss_start = .;
        *(.sbss .sbss.* .scommon .bss .bss.* COMMON)
        . = ALIGN(16);
        __bss_end = .;
    } > program :NONE

    .stack (NOLOAD) : ALIGN(16) {
        __stack_bottom = .;
        . += 256K;
        __stack_top = .;
    } > program :NONE

    /* Never loaded. elf-to-rom puts it at this place in the ROM: after the boot code and the program. */
    .stored (ORIGIN(cartridge) + 12K + ALIGN(ADDR(.data) + SIZEOF(.data) - ORIGIN(program), 1K)) : {
        *(.stored)
    } > cartridge :NONE

    __heap_start = ORIGIN(heap);
    __heap_end = ORIGIN(heap) + LENGTH(heap);
    ASSERT((ADDR(.depth) + SIZEOF(.depth) - 1) >> 20 < ORIGIN(heap) >> 20, "the Z buffer is in the colour buffers' bank")

    /DISCARD/ : { *(.MIPS.* .reginfo .pdr .eh_frame .comment .note .note.* .mdebug.*) }
}
