; Small routines. They have no locals, so their callers keep theirs.

; Starts to read `length` bytes from `last` in RAM to `first`.
.routine read
    wait_for DMA_FULL, read_again
    addiu   status, length, -1
    transfer DMA_READ, first, last, status
    jr      ra

; Transposes each block of eight rows from `first` up to `last`.
.routine transpose
    .tile   tile
    .each row, 0, 1, 2, 3, 4, 5, 6, 7
    load_diagonal row, row * ROW(first)
    .end
    addiu   first, first, BLOCK_BYTES
    .each row, 0, 1, 2, 3, 4, 5, 6, 7
    sqv     tile.row[row], row * ROW - BLOCK_BYTES(first)
    .end
    bne     first, last, transpose
    jr      ra

; Makes sure that the start of IMEM holds the code at offset `last`.
.routine load_code
    lhu     status, LOADED
    beq     status, last, code_loaded
    sh      last, LOADED
    lw      first, TASK + TASK_CODE
    addu    last, last, first
    li      first, IMEM
    li      length, OVERLAY_BYTES - 1
    wait_for DMA_FULL, load_code_again
    transfer DMA_READ, first, last, length
    wait_for DMA_BUSY, code_on_its_way
code_loaded:
    jr      ra
