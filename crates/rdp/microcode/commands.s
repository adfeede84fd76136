; The command loop.

.routine enter
    li      cursor, 0
    j       start

.routine next_command
fetch_list:
    addu    last, list, cursor
    addiu   list, last, -LIST
    li      cursor, LIST
    li      first, LIST
    li      length, LIST_BYTES - 1
    jal     read
await_read:
    li      length, LIST + LIST_BYTES
    repeat_while DMA_BUSY, await_read
    bnez    passing, pass_piece

command_done:
    .scalar kind
    slti    status, cursor, LIST + LIST_BYTES - LONGEST_COMMAND + 1
    li      first, BATCH
    beqz    status, fetch_list
await_turn:
    mfc0    status, DMA_FULL
    lb      kind, 0(cursor)
    lw      last, 0(cursor)
    lw      length, 4(cursor)
    bnez    status, await_turn
    addiu   cursor, cursor, 8
    bltz    kind, draw_mesh

    addiu   kind, kind, -COMMAND_SKIP
    li      may_wait, 0
    bltz    kind, change_state
    addu    cursor, cursor, length
    beqz    kind, command_done
    .vector light
    sh      last, FOG
    luv     light, -8(cursor)
    vmulf   light, light, #258
    sqv     light, LIGHT
    j       command_done

; Queued triangles belong to the old state, and go before what is passed through.
change_state:
    li      free_vertices, CACHE
    jal     draw_queue
    .scalar kind, writer
    lbu     kind, -8(cursor)
    lw      last, -8(cursor)
    lw      length, -4(cursor)
    lw      status, TASK + TASK_LIST
    li      first, VIEW
    beqz    kind, finish
    addiu   kind, kind, -COMMAND_VIEW
    lw      writer, MODE
    bltz    kind, pass_through
    ; RAM addresses have 24 bits, so the kind may stay above them.
    addu    status, status, last
    bgtz    kind, set_mode
    move    last, status
    li      length, VIEW_BYTES - 1
    la      ra, await_read
    j       read

set_mode:
    lw      status, TASK + TASK_CODE
    sw      last, MODE
    sw      length, MODE + 4
    li      first, IMEM + WRITER
    beq     writer, last, command_done
    .assert MODE_WRITER == 1
    andi    last, last, 0xFFFF
    addu    last, last, status
    li      length, WRITER_BYTES - 1
    la      ra, command_done
    j       read

; The last commands, which end with the final sync, are for the CPU to release.
finish:
    sw      output, TASK + TASK_OUTPUT
    repeat_while DMA_BUSY, finish
    break

pass_through:
    move    passing, length
    li      length, LIST + LIST_BYTES
; Writes as much as LIST holds, which ends at `length`.
pass_piece:
    subu    length, length, cursor
    subu    status, passing, length
    sra     last, status, 31
    and     last, last, status
    addu    length, length, last
    subu    passing, status, last
write_piece:
    addiu   last, length, -1
    repeat_while DMA_FULL, write_piece
    transfer DMA_WRITE, cursor, output, last
    addu    output, output, length
    addu    cursor, cursor, length
    j       command_done
