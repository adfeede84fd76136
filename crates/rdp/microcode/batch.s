; Starts a batch, whose header and first block are on their way to BATCH.

; The cache needs room for it.
.routine make_room
    .scalar cache_end, blocks_fit
    li      may_wait, 0
    repeat_while DMA_BUSY, make_room
    lhu     group, BATCH + 2 * BATCH_COUNTS
    lhu     groups_end, BATCH + 2 * BATCH_BYTES
    andi    few, group, ROW - 2
    andi    lane, group, BATCH_LAST - ROW
    addiu   group, lane, BLOCK_BYTES - ROW
    andi    group, group, 0x10000 - BLOCK_BYTES
    addu    cache_end, groups_end, free_vertices

    ; Any bytes can be named as a mesh. With these sizes in range, all that they can do is draw.
    sltiu   status, groups_end, BATCH_MOST_BYTES + 1
    sltu    blocks_fit, group, groups_end
    and     status, status, blocks_fit
    sltu    blocks_fit, zero, group
    and     status, status, blocks_fit
    slti    cache_end, cache_end, CACHE_LIMIT + 1
    beqz    status, impossible_batch
    li      source, BATCH + ROW
    bnez    cache_end, transform
    li      free_vertices, CACHE
    jal     draw_queue

; Skips the batch if its box is beside the viewport, too near or too far, and leaves out fog if the
; box is clear of it.
.routine transform
    .scalar fog, beside, too_far, ahead
    .vector box, lens, limits, centre, reach, nearest, farthest, outermost
    lh      fog, FOG
    lqv     box, -ROW(source)
    load_model
    lqv     lens, LENS
    lqv     limits, LIMITS

    .each index, 0, 1, 2
    .vector half.index
    product half.index, axis.index, box[BATCH_EXTENT + index]
    .end
    place_point centre, box[0], box[1], box[2]
    .each index, 0, 1, 2
    vabs    half.index, half.index, half.index
    .end
    vabs    nearest, centre, centre
    vmudh   _, ones, #2 * 2                 ; for the fractions that were left out
    vmadh   _, half.0, ones
    vmadh   _, half.1, ones
    vmadh   reach, half.2, ones
    vmadh   farthest, centre, ones
    vadd    outermost, nearest, reach
    vsub    nearest, nearest, reach
    vge     _, outermost, limits[LIMIT_CLEAR]
    cfc2    status, COMPARISONS
    and     fog, fog, status
    vlt     _, farthest, lens[LENS_NEAR]
    cfc2    ahead, COMPARISONS
    vge     _, nearest, lens[LENS_FAR]
    cfc2    too_far, COMPARISONS
    vmudh   nearest, nearest, limits[LIMIT_GUARD_BAND]
    vge     _, nearest, farthest[FRAME_W]
    cfc2    beside, COMPARISONS
    or      too_far, too_far, ahead
    andi    too_far, too_far, 1 << FRAME_W
    andi    beside, beside, 1 << FRAME_X | 1 << FRAME_Y
    or      beside, beside, too_far
    bnez    beside, batch_done
