; Draws a mesh: places it, then for each batch tests its box, fetches it and sends it on.

.routine draw_mesh
    .scalar head, tilted, base, tint
    .vector placement, tilt, tints, light
    lw      head, COMMAND
    lbu     tilted, COMMAND
    andi    base, tilted, DRAW_FROM_LIST
    .assert TASK_ASSETS + DRAW_FROM_LIST == TASK_LIST
    lw      base, TASK + TASK_ASSETS(base)
    sll     head, head, 8
    srl     head, head, 8
    addu    batch, base, head
    andi    tilted, tilted, DRAW_TILTED
    lqv     placement, PLACEMENT
    lqv     tilt, NO_TILT(tilted)
    srl     tilted, tilted, 2
    addu    list, list, tilted
    addiu   list, list, 8 + ROW

    ; With the tint in both halves of a row, one product tints both lights.
    lw      tint, COMMAND + 4
    sw      tint, COMMAND
    luv     tints, COMMAND
    lqv     light, LIGHT
    vmulf   light, light, tints

    .wide   world.0, world.1, world.2, world.3, axis, position, origin
    .each index, 0, 1, 2, 3
    lqv     world.index.hi, VIEW + VIEW_FRAME + index * ROW
    lqv     world.index.lo, VIEW + VIEW_FRAME + FRACTIONS + index * ROW
    .end
    li      first, BATCH
    li      length, ROW - 1
    transfer DMA_READ, first, batch, length
    sqv     light, MODEL_LIGHT + LIGHT_COLORS

    .macro place_axis, index, x, y, z
    .wide   axis
    product     _, world.0, x
    add_product _, world.1, y
    add_product _, world.2, z
    take_upper  axis
    sqv     axis.hi, MODEL + index * ROW
    sqv     axis.lo, MODEL + FRACTIONS + index * ROW
    .end
    ; The world's axes are scaled up, so the position is scaled down to match.
    vmudm   position.hi, placement, #1 << AXIS_BITS
    vmadn   position.lo, tilt, #1
    place_axis 0, placement[PLACEMENT_XX], tilt[TILT_XY], placement[PLACEMENT_XZ]
    product _, world.3, #1
    .each index, 0, 1, 2
    vmadl   _, world.index.lo, position.lo[index]
    vmadm   _, world.index.hi, position.lo[index]
    vmadn   origin.lo, world.index.lo, position.hi[index]
    vmadh   origin.hi, world.index.hi, position.hi[index]
    .end
    sqv     origin.hi, MODEL + 3 * ROW
    sqv     origin.lo, MODEL + FRACTIONS + 3 * ROW
    place_axis 1, tilt[TILT_YX], placement[PLACEMENT_YY], tilt[TILT_YZ]
    place_axis 2, placement[PLACEMENT_ZX], tilt[TILT_ZY], placement[PLACEMENT_ZZ]

; Skips the batch if its box is beside the viewport, too near or too far.
.routine test_batch
    .scalar triangle_bytes, sign, beside, too_far, ahead
    .vector box, lens, limits, centre, reach, nearest, farthest
    wait_for DMA_BUSY, test_batch_again
    li      first, COMMAND
    li      length, COMMAND_BYTES - 1
    lqv     box, BATCH
    load_model
    transfer DMA_READ, first, list, length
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
    vmadh   _, half.0, #1
    vmadh   _, half.1, #1
    vmadh   reach, half.2, #1
    vmadh   farthest, centre, #1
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

    lhu     group, BATCH + 2 * BATCH_VERTEX_BYTES
    lh      triangle_bytes, BATCH + 2 * BATCH_TRIANGLE_BYTES
    andi    triangle_bytes, triangle_bytes, BATCH_LAST - 1
    addu    groups_end, group, triangle_bytes
    addiu   batch, batch, ROW
    addu    batch, batch, groups_end
    bnez    beside, next_batch

    addu    status, free_vertices, groups_end
    slti    status, status, CACHE_LIMIT - 8
    bnez    status, fetch_batch
    li      free_vertices, CACHE
    jal     flush

.routine fetch_batch
    move    first, free_vertices
    subu    last, batch, groups_end
    move    length, groups_end
    jal     read
    move    vertices, free_vertices
    addu    group, group, vertices
    addu    groups_end, groups_end, vertices
    addiu   free_vertices, groups_end, 8
    andi    free_vertices, free_vertices, 4096 - ROW

    ; Meanwhile: how far each axis points at the light, made a unit vector.
    .wide   square, scale
    .each index, 0, 1, 2
    .vector towards.index
    lqv     towards.index, MODEL + index * ROW
    .end
    vmudh   _, towards.0, towards.0
    vmadh   _, towards.1, towards.1
    vmadh   _, towards.2, towards.2
    take_upper square
    vrsqh   _[0], square.hi[FRAME_LIGHT]
    vrsql   scale.lo[FRAME_LIGHT], square.lo[FRAME_LIGHT]
    vrsqh   scale.hi[FRAME_LIGHT], square.hi[FRAME_LIGHT]
    .each index, 0, 1, 2
    product towards.index, scale, towards.index
    ssv     towards.index[FRAME_LIGHT], MODEL_LIGHT + 2 * index
    .end
fetch_batch_again:
    li      present, 0xFF
    mfc0    status, DMA_BUSY
    bnez    status, fetch_batch_again

; From here on the code is never overlaid.
.routine draw_batch
    jal     transform
next_group:
    li      corners, GROUP_CORNERS
    move    first, group
    addiu   group, group, GROUP_BYTES
    jal     cull
    li      last, 0
    bne     group, groups_end, next_group
    jal     load_code

next_batch:
    lh      status, BATCH + 2 * BATCH_TRIANGLE_BYTES
    li      first, BATCH
    bltz    status, await_command
    move    last, batch
    li      length, ROW
    jal     read
    j       test_batch
