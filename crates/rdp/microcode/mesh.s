; Places a mesh: joins its matrix to the view's, and turns the light to it.

; `last` and `length` hold the command's two halves, `cursor` is past them, and `first` is BATCH.
.routine draw_mesh
    .scalar kind, tilted, base
    .vector placement, tilt, tints, light
    srl     kind, last, 24
    andi    base, kind, DRAW_FROM_LIST
    .assert TASK_ASSETS + DRAW_FROM_LIST == TASK_LIST
    lw      base, TASK + TASK_ASSETS(base)
    addu    batch, base, last
    .assert DRAW_TILTED == 0x40
    sll     tilted, last, 1
    sra     tilted, tilted, 31
    addiu   cursor, cursor, ROW
    and     status, cursor, tilted          ; or NO_TILT
    .each half, 0, 4
    ldv     placement[half], 2 * half - ROW(cursor)
    ldv     tilt[half], 2 * half(status)
    .end

    ; With the tint in both halves of a row, one product tints both lights.
    sw      length, -8 - ROW(cursor)
    luv     tints, -8 - ROW(cursor)
    lqv     light, LIGHT
    vmulf   light, light, tints
    andi    tilted, tilted, ROW
    addu    cursor, cursor, tilted

    .wide   world.0, world.1, world.2, world.3, position, origin
    .each index, 0, 1, 2, 3
    lqv     world.index.hi, VIEW + VIEW_FRAME + index * ROW
    lqv     world.index.lo, VIEW + VIEW_FRAME + FRACTIONS + index * ROW
    .end
    li      length, BATCH_START_BYTES - 1
    transfer DMA_READ, first, batch, length
    sqv     light, TINTED_LIGHT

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
    vmadm   origin.hi, ones, #0x8000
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
    ssv     towards[FRAME_LIGHT], MODEL + index * ROW + 2 * MODEL_FACING
    .end
