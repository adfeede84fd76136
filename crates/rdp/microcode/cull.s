; Triangles, eight at a time: which are drawn, which are clipped, and the queue that they wait in.
; Nothing here changes their order. From here on the code is never overlaid.

; Deals with each group of the batch. A full queue is drawn only when more is to go in, so that its
; commands are not in the way of the next mesh's transfers.
.routine cull
    slti    status, queued, ROW
    li      lane, GROUP_CORNERS - 2
    bnez    status, next_group
    li      may_wait, ROW - 2
    jal     draw_queue
next_group:
    .vector start
    mtc2    vertices, start[0]
    .each corner, 0, 1, 2
    find_vertices address.corner, corner * LANES(group)
    .end
    addiu   group, group, GROUP_BYTES
    subu    status, groups_end, group
    sltu    status, status, few
    li      corners, GROUP_CORNERS - QUEUE
    li      length, 1
    .each corner, 0, 1, 2
    sqv     address.corner, QUEUE + corner * CORNER(corners)
    .end
    la      ra, group_tested
    beqz    status, gather

    .each corner, 0, 1, 2
    sdv     address.corner, QUEUE + corner * CORNER(queued)
    .end
    addu    queued, queued, few
    move    untested, queued
    j       culled

group_tested:
    move    visible, first
    and     crossing, first, last
    beqz    first, culled
    xori    status, visible, 0xFF
    or      status, status, queued
    bnez    crossing, start_clipping
    la      draw_return, culled
    bnez    status, next_lane

    ; Eight that can be drawn as they are need no queue, and are gathered already.
    li      queued, ROW
    j       set_up

.routine next_lane
    andi    status, visible, 1
    srl     visible, visible, 1
    addiu   lane, lane, 2
    beqz    status, next_lane
    queue_lane
    bnez    visible, next_lane
culled:
    bne     group, groups_end, cull

.routine next_batch
    lw      last, TASK + TASK_CODE
    beqz    overlaid, batch_done
    li      overlaid, 0
    la      draw_return, batch_done
    j       swap_code
batch_done:
    lh      status, BATCH + 2 * BATCH_COUNTS
    lhu     length, BATCH + 2 * BATCH_BYTES
    li      first, BATCH
    addiu   batch, batch, ROW
    bltz    status, command_done
    addu    batch, batch, length
    move    last, batch
    li      length, BATCH_START_BYTES - 1
    la      ra, make_room
    j       read

start_clipping:
    lw      last, TASK + TASK_CODE
    bnez    overlaid, clip_group
    li      overlaid, CLIPPER
; Both overlays start where the clipper does.
enter_overlay:
    la      draw_return, clip_group
    j       swap_code

impossible_batch:
    lw      last, TASK + TASK_CODE
    li      overlaid, POSER
    j       enter_overlay
