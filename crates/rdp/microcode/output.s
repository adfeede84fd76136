; Triangle commands on their way to the RDP. It is told of each transfer when the next is about to
; start, because only then is the earlier one known to be in RAM.

.routine await_staging
    .scalar room
    lw      room, TASK + TASK_WRAP_AFTER
    li      target, STAGING
    repeat_while DMA_BUSY, await_staging
    mtc0    output, RDP_END
    subu    room, room, output
    bgez    room, write_shade

    ; The output is full. The RDP takes up a new start only when it has read to its old end.
    sw      output, TASK + TASK_WRAPPED
    lw      output, TASK + TASK_OUTPUT
    mtc0    output, RDP_START
    mtc0    output, RDP_END
await_rdp:
    mfc0    status, RDP_STATUS
    andi    status, status, START_OR_END_PENDING
    bnez    status, await_rdp
    ; Nothing else lies between here and the writer.
