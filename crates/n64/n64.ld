/* The memory map, for 4 MiB. RAM has four banks of 1 MiB, and the RDP slows down when two things that
   it uses at once share one: so the Z buffer is in the last bank, away from the colour buffers. */

ENTRY(_start)

MEMORY {
    program : ORIGIN = 0x80000400, LENGTH = 0x20B000 - 0x400
    heap    : ORIGIN = 0x8020B000, LENGTH = 0x75000  /* libdragon's: colour buffers and audio */
    statics : ORIGIN = 0x80280000, LENGTH = 0x118000
    stack   : ORIGIN = 0x803C0000, LENGTH = 0x40000  /* one TLB page: see stack.rs */
    depth   : ORIGIN = 0x80398000, LENGTH = 320 * 240 * 2
}

PHDRS { image PT_LOAD; }

SECTIONS {
    .text : {
        KEEP(*(.text.boot))
        *(.text .text.*)
    } > program :image =0  /* gaps hold nops */
    __text_start = ADDR(.text);

    /* elf-to-rom grows the code into this gap when it repairs it. */
    .room : { LONG(0) . += 4096; } > program :image

    .rodata : ALIGN(16) { *(.rodata .rodata.*) } > program :image
    .data : ALIGN(16) { *(.data .data.* .sdata .sdata.*) . = ALIGN(16); } > program :image
    __text_limit = ADDR(.rodata);

    .bss (NOLOAD) : ALIGN(16) {
        __bss_start = .;
        *(.sbss .sbss.* .scommon .bss .bss.* COMMON)
        . = ALIGN(16);
        __bss_end = .;
    } > statics :NONE

    __heap_start = ORIGIN(heap);
    __heap_end = ORIGIN(heap) + LENGTH(heap);
    __stack_page = ORIGIN(stack);
    __depth_buffer = ORIGIN(depth);

    /DISCARD/ : { *(.MIPS.* .reginfo .pdr .eh_frame .comment .note .note.* .mdebug.*) }
}
