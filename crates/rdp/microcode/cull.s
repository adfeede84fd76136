; Triangles, eight at a time: which are drawn, which are clipped, and the queue that they wait in.
; From here on the code is never overlaid.

; Deals with each group of the batch.
.routine cull
    li      few, 0
next_group:
    li      corners, GROUP_CORNERS
place_corners:
    find_corners group, vertices, corners
    addiu   group, group, GROUP_BYTES
    addiu   lane, corners, -2
    bnez    few, queue_small_batch

    li      length, 1
    jal     gather
    move    visible, first
    beqz    first, culled

    ; Eight that can be drawn as they are need no queue, and are gathered already.
    xori    status, visible, 0xFF
    or      status, status, last
    or      status, status, queued
    move    crossing, last
    bnez    status, next_lane
    li      queued, ROW
    jal     draw_gathered
culled:
    li      few, 0                          ; the clipper borrows it
    bne     group, groups_end, next_group
    lw      last, TASK + TASK_CODE
    beqz    overlaid, next_batch
    li      overlaid, 0
    jal     swap_code

.routine next_batch
    lh      status, BATCH + 2 * BATCH_COUNTS
    lhu     length, BATCH + 2 * BATCH_BYTES
    li      first, BATCH
    addiu   batch, batch, ROW
    bltz    status, await_command
    addu    batch, batch, length
    move    last, batch
    li      length, ROW - 1
    jal     read
    li      few, 0
    j       test_batch

queue_small_batch:
    ; The next batch may have the rest of this one's block.
    lhu     status, BATCH + 2 * BATCH_COUNTS
    andi    status, status, BATCH_LAST - ROW
    addu    free_vertices, vertices, status
    addu    queued, queued, few
    move    untested, few
    j       next_batch

; Copies the triangle at `from` to the end of the queue.
.macro copy_to_queue, from
    .each corner, 0, 1, 2
    .scalar vertex.corner
    lhu     vertex.corner, corner * ROW(from)
    .end
    .each corner, 0, 1, 2
    sh      vertex.corner, QUEUE + corner * ROW(queued)
    .end
.end

.routine empty_queue
    jal     flush
lane_done:
    beqz    visible, culled

; Queues or clips the next visible triangle after `lane`.
.routine next_lane
    .scalar shown, crosses
    andi    shown, visible, 1
    andi    crosses, crossing, 1
    srl     visible, visible, 1
    srl     crossing, crossing, 1
    addiu   lane, lane, 2
    beqz    shown, next_lane
    copy_to_queue lane
    xori    status, queued, ROW - 2
    bnez    crosses, start_clipping
    addiu   queued, queued, 2
    bnez    status, lane_done
    j       empty_queue
start_clipping:
    lw      last, TASK + TASK_CODE
    bnez    overlaid, clip
    li      overlaid, OVERLAY
    li      draw_return, 0                  ; where `clip` will be
    j       swap_code_and_return

; Loads one value of the three gathered corners as name.0 to name.2.
.macro load_gathered, name, field
    .each corner, 0, 1, 2
    .vector name.corner
    lqv     name.corner, GATHERED + corner * GATHERED_CORNER + field
    .end
.end

.define LAST_CORNER, GATHERED + 2 * GATHERED_CORNER

; Fills GATHERED with the vertices that the rows at `corners` lead to. If `length` is 0 it goes on
; to draw the triangles. Else it returns a bit for each: in `first` if it may show, and in `last`
; if it needs clipping.
.routine gather
    .scalar into
    .tile   tile
    move    first, corners
    li      into, -3 * GATHERED_CORNER
gather_corner:
    .each index, 0, 1, 2, 3, 4, 5, 6, 7
    .scalar vertex
    lhu     vertex, 2 * index(first)
    load_diagonal index, 0(vertex)
    .end
    addiu   first, first, ROW
    addiu   into, into, GATHERED_CORNER
    sqv     tile.2[VERTEX_X], LAST_CORNER + GATHERED_X(into)
    sqv     tile.3[VERTEX_Y], LAST_CORNER + GATHERED_Y(into)
    sqv     tile.6[VERTEX_RANGE], LAST_CORNER + GATHERED_RANGE(into)
    sqv     tile.7[VERTEX_DEPTH], LAST_CORNER + GATHERED_DEPTH(into)
    bnez    into, gather_corner
    .vector mode
    lqv     mode, MODE
    beqz    length, set_up

    ; Each test leaves its answer in a sign.
    load_gathered x, GATHERED_X
    load_gathered y, GATHERED_Y
    .vector across.1, across.2, up.1, down.2, area, size, facing, limits
    lqv     limits, LIMITS
    vsub    across.1, x.1, x.0
    vsub    down.2, y.2, y.0
    vsub    across.2, x.2, x.0
    vsub    up.1, y.0, y.1
    vmudh   _, across.1, down.2
    vmadh   area, across.2, up.1
    vabs    size, area, area
    vmudh   _, area, mode[MODE_CULL]
    vmadh   facing, size, #-1

    ; Negative if any corner is short of the limit, or, with vge, if all are.
    .macro compare, result, pick, name, limit
    .vector result
    pick    result, name.0, name.1
    pick    result, result, name.2
    vsub    result, result, limits[limit]
    .end
    compare off_left, vge, x, LIMIT_LEFT
    compare in_right, vlt, x, LIMIT_RIGHT
    compare off_top, vge, y, LIMIT_TOP
    compare in_bottom, vlt, y, LIMIT_BOTTOM
    load_gathered depth, GATHERED_DEPTH
    compare in_far, vlt, depth, LIMIT_DEPTH

    ; A triangle that needs clipping has no true area yet, so it counts as facing the right way.
    load_gathered range, GATHERED_RANGE
    .vector marked, inside
    vor     marked, range.0, range.1
    vor     marked, marked, range.2
    vlt     _, marked, #0
    cfc2    last, COMPARISONS
    vor     facing, facing, marked
    vnor    inside, off_left, off_top
    vand    in_right, in_right, in_bottom
    vand    inside, inside, in_right
    vand    facing, facing, in_far
    vand    inside, inside, facing
    vlt     _, inside, #0
    cfc2    first, COMPARISONS
    jr      ra

; Leaves `status` 0 if every queued triangle has its bit in `first`.
.macro find_unchosen
    srl     status, queued, 1
    subu    status, zero, status
    xori    last, first, 0xFF
    sllv    status, last, status
.end

; Draws the triangles in the queue, if there are any.
.routine flush
    move    draw_return, ra
    move    length, untested
    li      untested, 0
    beqz    queued, return
    li      corners, QUEUE
    jal     gather

    ; Most often they all show.
    find_unchosen
    beqz    status, set_up

; Makes a queue of those triangles at `corners` that have their bit in `first`, and draws it.
draw_chosen:
    addu    last, corners, queued
    li      queued, 0
keep_if_shown:
    copy_to_queue corners
    andi    status, first, 1
    srl     first, first, 1
    sll     status, status, 1
    addu    queued, queued, status
    addiu   corners, corners, 2
    bne     corners, last, keep_if_shown
    move    ra, draw_return
    j       flush

.routine draw_gathered
    move    draw_return, ra
