; Draws a mesh: places it, then for each batch tests its box, fetches it and sends it on.

; `last` and `length` hold the command's two halves, and `first` is BATCH.
.routine draw_mesh
    .scalar kind, tilted, base
    .vector placement, tilt, tints, light
    srl     kind, last, 24
    andi    base, kind, DRAW_FROM_LIST
    .assert TASK_ASSETS + DRAW_FROM_LIST == TASK_LIST
    lw      base, TASK + TASK_ASSETS(base)
    addu    batch, base, last
    andi    tilted, kind, DRAW_TILTED
    lqv     placement, PLACEMENT
    lqv     tilt, NO_TILT(tilted)
    srl     tilted, tilted, 2
    addu    list, list, tilted
    addiu   list, list, 8 + ROW

    ; With the tint in both halves of a row, one product tints both lights.
    sw      length, COMMAND
    luv     tints, COMMAND
    lqv     light, LIGHT
    vmulf   light, light, tints

    .wide   world.0, world.1, world.2, world.3, position, origin
    .each index, 0, 1, 2, 3
    lqv     world.index.hi, VIEW + VIEW_FRAME + index * ROW
    lqv     world.index.lo, VIEW + VIEW_FRAME + FRACTIONS + index * ROW
    .end
    li      length, SMALL_BATCH_BYTES - 1
    transfer DMA_READ, first, batch, length
    sqv     light, MODEL_LIGHT + LIGHT_COLORS
    li      few, ROW - 2

    .macro place_axis, index, x, y, z
    .wide   axis.index
    product     _, world.0, x
    add_product _, world.1, y
    add_product _, world.2, z
    take_upper  axis.index
    sqv     axis.index.hi, MODEL + index * ROW
    sqv     axis.index.lo, MODEL + FRACTIONS + index * ROW
    .end
    place_axis 0, placement[PLACEMENT_XX], tilt[TILT_XY], placement[PLACEMENT_XZ]
    place_axis 1, tilt[TILT_YX], placement[PLACEMENT_YY], tilt[TILT_YZ]
    place_axis 2, placement[PLACEMENT_ZX], tilt[TILT_ZY], placement[PLACEMENT_ZZ]

    ; The world's axes are scaled up, so the position is scaled down to match.
    vmudm   position.hi, placement, #1 << AXIS_BITS
    vmadn   position.lo, tilt, ones
    product _, world.3, ones
    .each index, 0, 1, 2
    vmadl   _, world.index.lo, position.lo[index]
    vmadm   _, world.index.hi, position.lo[index]
    vmadn   origin.lo, world.index.lo, position.hi[index]
    vmadh   origin.hi, world.index.hi, position.hi[index]
    .end
    sqv     origin.hi, MODEL + 3 * ROW
    sqv     origin.lo, MODEL + FRACTIONS + 3 * ROW

    ; How far each axis points at the light, made a unit vector.
    .wide   square, scale
    vmudh   _, axis.0.hi, axis.0.hi
    vmadh   _, axis.1.hi, axis.1.hi
    vmadh   _, axis.2.hi, axis.2.hi
    take_upper square
    vrsqh   _[0], square.hi[FRAME_LIGHT]
    vrsql   scale.lo[FRAME_LIGHT], square.lo[FRAME_LIGHT]
    vrsqh   scale.hi[FRAME_LIGHT], square.hi[FRAME_LIGHT]
    .each index, 0, 1, 2
    .vector towards
    product towards, scale, axis.index.hi
    ssv     towards[FRAME_LIGHT], MODEL_LIGHT + 2 * index
    .end

; Skips the batch if its box is beside the viewport, too near or too far. A small batch is not
; worth the test. `few` comes as a mask: only a mesh's first batch, fetched whole, can be small.
.routine test_batch
    li      source, BATCH + ROW
    li      first, COMMAND
    li      length, COMMAND_BYTES - 1
    repeat_while DMA_BUSY, test_batch
    lhu     group, BATCH + 2 * BATCH_COUNTS
    transfer DMA_READ, first, list, length
    and     few, few, group
    .vector box, lens, limits, centre, reach, nearest, farthest
    lqv     box, -ROW(source)
    bnez    few, make_room

    .scalar beside, too_far, ahead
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
    vsub    nearest, nearest, reach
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
    bnez    beside, next_batch

; The cache needs room for the batch, and the queue for all of a small one or one triangle of
; another. Drawing the queue only now lets its commands leave while this batch is transformed.
.routine make_room
    .scalar cache_end, queue_end, blocks_fit
    lhu     groups_end, BATCH + 2 * BATCH_BYTES
    addiu   group, group, BLOCK_BYTES - ROW
    andi    group, group, BATCH_LAST - BLOCK_BYTES
    addu    cache_end, groups_end, free_vertices

    ; Any bytes can be named as a mesh. With these sizes in range, all that they can do is draw.
    sltiu   status, groups_end, BATCH_MOST_BYTES + 1
    addiu   blocks_fit, group, -1
    sltu    blocks_fit, blocks_fit, groups_end
    and     status, status, blocks_fit
    beqz    status, halt

    slti    cache_end, cache_end, CACHE_LIMIT - 8
    sltiu   queue_end, few, 1
    addu    queue_end, queue_end, few
    addu    queue_end, queue_end, queued
    slti    queue_end, queue_end, ROW + 1
    and     status, cache_end, queue_end
    bnez    status, fetch_batch
    li      free_vertices, CACHE
    jal     flush

.routine fetch_batch
    move    vertices, free_vertices
    addiu   length, groups_end, -1
    bnez    few, transform
    move    first, vertices
    addiu   last, batch, ROW
    jal     read
fetch_batch_again:
    move    source, vertices
    repeat_while DMA_BUSY, fetch_batch_again
