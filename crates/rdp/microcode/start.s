; The way in. It runs once, so it gives its place in IMEM to the writers.

.overlay WRITER, WRITER_BYTES
.routine start
    li      first, LITERALS
    .each index, 0, 1, 2
    lqv     literals.index, index * ROW(first)
    .end
    lqv     ones, 3 * ROW(first)
    ctc2    zero, CARRIES
    lw      list, TASK + TASK_LIST
    lw      output, TASK + TASK_OUTPUT
    .each register, passing, queued, untested, overlaid
    li      register, 0
    .end
    sw      zero, MODE
    mtc0    output, RDP_START
    mtc0    output, RDP_END
    j       fetch_list
