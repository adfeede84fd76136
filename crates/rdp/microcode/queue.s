; The loop that draws the queue: gather, set up, write, send, and round again.

; Draws eight at a time, until no more than `may_wait` is left.
.routine draw_queue
    move    draw_return, ra
    j       draw_more

; Sends `length` bytes of STAGING.
send:
    li      first, STAGING
    beqz    length, draw_more
    addiu   status, length, -1
    transfer DMA_WRITE, first, output, status
    addu    output, output, length
draw_more:
    sltu    status, may_wait, queued
    move    length, untested
    li      corners, 0
    la      ra, set_up
    bnez    status, gather
    jr      draw_return
