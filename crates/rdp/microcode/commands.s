; The way in, and the command loop.

.define RDP_PENDING, 0x600

.routine start
    .each index, 0, 1, 2
    lqv     literals.index, LITERALS + index * ROW
    .end
    lqv     ones, ONES
    ctc2    zero, CARRIES
    lw      list, TASK + TASK_LIST
    lw      output, TASK + TASK_OUTPUT
    li      queued, 0
wait_for_rdp:
    li      free_vertices, CACHE
    mfc0    status, RDP_STATUS
    andi    status, status, RDP_PENDING
    bnez    status, wait_for_rdp
    mtc0    output, RDP_START
    mtc0    output, RDP_END

.routine next_command
    .scalar kind
    li      first, COMMAND
    move    last, list
    li      length, COMMAND_BYTES
    jal     read
; Draws come back here, having asked for the next command themselves.
await_command:
    wait_for DMA_BUSY, await_command_again
    lb      kind, COMMAND
    bltz    kind, draw_mesh

    addiu   list, list, 8
    xori    kind, kind, COMMAND_SKIP
    beqz    kind, skip_payload
    ; Queued triangles belong to the old state, and go before what is passed through.
    jal     flush
    .scalar kind, left
    lbu     kind, COMMAND
    lw      left, COMMAND + 4
    beqz    kind, finish
    addiu   kind, kind, -COMMAND_VIEW
    .assert COMMAND_PASS <= COMMAND_VIEW - 1
    lw      last, COMMAND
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
    lw      length, COMMAND + 4
    addu    list, list, length
    j       next_command

use_view:
    lw      status, TASK + TASK_LIST
    sll     last, last, 8
    srl     last, last, 8
    addu    last, last, status
    li      length, VIEW_BYTES
    jal     read
    j       next_command

pass_through:
    move    length, left
    slti    status, left, STAGING_BYTES
    bnez    status, pass_piece
    li      length, STAGING_BYTES
pass_piece:
    li      first, STAGING
    move    last, list
    jal     read
    addu    list, list, length
    subu    left, left, length
    wait_for DMA_FULL, pass_piece_again
    addiu   status, length, -1
    transfer DMA_WRITE, first, output, status
    addu    output, output, length
    bnez    left, pass_through
    j       next_command

; The last command was passed through, and is the final sync. That one is for the CPU to release.
finish:
    addiu   status, output, -8
    mtc0    status, RDP_END
    sw      output, TASK + TASK_OUTPUT
    break
