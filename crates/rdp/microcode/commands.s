; The way in, and the command loop.

.routine start
    li      first, LITERALS
    .each index, 0, 1, 2
    lqv     literals.index, index * ROW(first)
    .end
    lqv     ones, 3 * ROW(first)
    ctc2    zero, CARRIES
    lw      list, TASK + TASK_LIST
    lw      output, TASK + TASK_OUTPUT
    li      queued, 0
    li      overlaid, 0
    mtc0    output, RDP_START
    mtc0    output, RDP_END

.routine next_command
    .scalar kind
    li      first, COMMAND
    move    last, list
    li      length, COMMAND_BYTES - 1
    jal     read
; Draws come back here, having asked for the next command themselves.
await_command:
    li      first, BATCH
    repeat_while DMA_BUSY, await_command
    lb      kind, COMMAND
    lw      last, COMMAND
    lw      length, COMMAND + 4
    bltz    kind, draw_mesh

    addiu   list, list, 8
    xori    kind, kind, COMMAND_SKIP
    beqz    kind, skip_payload
    ; Queued triangles belong to the old state, and go before what is passed through.
    li      free_vertices, CACHE
    jal     flush
    .scalar kind, left
    lbu     kind, COMMAND
    lw      length, COMMAND + 4
    lw      last, COMMAND
    beqz    kind, finish
    addiu   kind, kind, -COMMAND_VIEW
    move    left, length
    .assert COMMAND_PASS <= COMMAND_VIEW - 1
    bltz    kind, pass_through
    li      first, VIEW
    beqz    kind, use_view

    .vector mode, light
    lqv     mode, COMMAND + 8
    sqv     mode, MODE
    luv     light, COMMAND + 8 + ROW
    vmulf   light, light, #258
    sqv     light, LIGHT
skip_payload:
    addu    list, list, length
    j       next_command

; A view has nothing to pass through, so it can leave that way.
use_view:
    ; RAM addresses have 24 bits, so the kind may stay above them.
    lw      status, TASK + TASK_LIST
    addu    last, last, status
    li      length, VIEW_BYTES - 1
    jal     read

pass_through:
    li      first, COMMAND + 8
    beqz    left, next_command

    ; A few words have come with the command.
    slti    status, left, COMMAND_BYTES - 8 + 1
    addiu   length, left, -1
    bnez    status, write_piece
next_piece:
    slti    status, left, STAGING_BYTES
    li      first, STAGING
    bnez    status, read_piece
    li      length, STAGING_BYTES - 1
read_piece:
    move    last, list
    jal     read
write_piece:
    addiu   last, length, 1
    repeat_while DMA_FULL, write_piece
    transfer DMA_WRITE, first, output, length
    addu    list, list, last
    subu    left, left, last
    addu    output, output, last
    beqz    left, next_command
    addiu   length, left, -1
    j       next_piece

; The last commands, which end with the final sync, are for the CPU to release.
finish:
    sw      output, TASK + TASK_OUTPUT
; A damaged mesh comes straight here, and so the task says that nothing was written.
halt:
    break
