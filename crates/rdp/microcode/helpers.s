; Small routines.

; Starts to read `length` + 1 bytes from `last` in RAM to `first`. Callers keep their locals.
.routine read
    repeat_while DMA_FULL, read
    transfer DMA_READ, first, last, length
    jr      ra

; Transposes each block of eight rows from `first` up to `target`.
.routine transpose
    .tile   tile
    .each row, 0, 1, 2, 3, 4, 5, 6, 7
    load_diagonal row, row * ROW(first)
    .end
    addiu   first, first, BLOCK_BYTES
    .each row, 0, 1, 2, 3, 4, 5, 6, 7
    sqv     tile.row[row], row * ROW - BLOCK_BYTES(first)
    .end
    bne     first, target, transpose
    jr      ra

; Puts an overlay at the start of IMEM, or puts back what it took the place of. `last` is the code's
; address and `overlaid` says which; callers set both, in delay slots that would stay empty.
.routine swap_code
    addu    last, last, overlaid
    li      first, IMEM
    li      length, CLIPPER_BYTES - 1
    jal     read
await_transfers:
    repeat_while DMA_BUSY, await_transfers
    jr      draw_return
