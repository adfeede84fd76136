; Cuts one triangle down to the near plane and the guard band, one plane after another.

; A polygon is a block of positions, each four 32-bit words, then a block of vertex rows, for their
; colours and texels. Two of them take turns, and parts of the batch are read again behind them.
.define ATTRIBUTES, BLOCK_BYTES
.define POLYGON_A, STAGING
.define POLYGON_B, STAGING + 2 * BLOCK_BYTES
.define POINTS, STAGING + 4 * BLOCK_BYTES
.define POINT_BYTES, BLOCK_BYTES - BLOCK_X

.overlay 0, CLIPPER_BYTES, cull

; Deals with a group in which some triangles need clipping. The batch's other groups move to the end
; of the cache, so that the pieces can have the room of those that are done.
.routine clip_group
    lhu     last, BATCH + 2 * BATCH_BYTES
    subu    length, groups_end, group
    li      groups_end, CACHE + CACHE_BYTES
    move    group, groups_end
    blez    length, clip_lanes              ; below 0 in a damaged mesh
    subu    group, groups_end, length
    addu    last, last, batch
    subu    last, last, length
    addiu   last, last, ROW
    move    first, group
    addiu   length, length, -1
    jal     read

; Queues or clips each visible triangle after `lane`.
clip_lanes:
    slti    status, queued, ROW
    li      few, 0
    beqz    visible, culled
    li      may_wait, ROW - 2
    bnez    status, skip_lane
    jal     draw_queue
skip_lane:
    .scalar shown, crosses
    andi    shown, visible, 1
    andi    crosses, crossing, 1
    srl     visible, visible, 1
    srl     crossing, crossing, 1
    addiu   lane, lane, 2
    beqz    shown, skip_lane
    bnez    crosses, clip
    queue_lane
    j       clip_lanes

; Clips the triangle at `lane`, and queues its pieces.
.routine clip
    .borrow corners, may_wait, draw_return
    subu    status, group, free_vertices
    slti    status, status, BLOCK_BYTES
    li      may_wait, 0
    beqz    status, clip_with_room
    lhu     free_vertices, BATCH + 2 * BATCH_COUNTS
    andi    free_vertices, free_vertices, BATCH_LAST - ROW
    addu    free_vertices, free_vertices, vertices
    jal     draw_queue

clip_with_room:
    ; Projection has replaced the positions, and few triangles come here, so fetch them again.
    li      length, POINT_BYTES - 1
    .each corner, 0, 1, 2
    .scalar vertex.corner, point.corner
    lhu     vertex.corner, corner * CORNER(lane)
    subu    last, vertex.corner, vertices
    andi    point.corner, last, BLOCK_BYTES - 1
    subu    last, last, point.corner
    addu    last, last, batch
    addiu   last, last, ROW + BLOCK_X
    srl     point.corner, point.corner, 3
    addiu   point.corner, point.corner, POINTS + corner * POINT_BYTES - BLOCK_X
    li      first, POINTS + corner * POINT_BYTES
    jal     read
    .end

    .scalar near
    .vector x, y, z, lens, minus_w
    load_model
    lqv     lens, LENS
    lhu     near, LENS + 2 * LENS_NEAR
    sll     near, near, 16
clip_again:
    li      first, POLYGON_A
    repeat_while DMA_BUSY, clip_again
    .each corner, 0, 1, 2
    .vector attributes
    lsv     x[corner], BLOCK_X(point.corner)
    lsv     y[corner], BLOCK_Y(point.corner)
    lsv     z[corner], BLOCK_Z(point.corner)
    lqv     attributes, 0(vertex.corner)
    sqv     attributes, ATTRIBUTES + corner * ROW(first)
    .end
    place_in_clip_space
    .macro store_position, value, corner, part
    ssv     value.hi[corner], corner * ROW + part(first)
    ssv     value.lo[corner], corner * ROW + part + 2(first)
    .end
    .each corner, 0, 1, 2
    store_position placed.w, corner, POSITION_W
    store_position placed.x, corner, POSITION_X
    store_position placed.y, corner, POSITION_Y
    sw      near, corner * ROW + POSITION_NEAR(first)
    .end

    ; For each of PLANES, three bits of `few`: the corners that may lie outside it.
    .macro test_plane, compare, value, limit, index
    .scalar outside
    compare _, value, limit
    cfc2    outside, COMPARISONS
    andi    outside, outside, 7
    sll     outside, outside, 3 * index
    or      few, few, outside
    .end
    li      few, 0
    vmudh   minus_w, placed.w.hi, #-1
    test_plane vlt, placed.w.hi, lens[LENS_NEAR], 0
    test_plane vlt, placed.x.hi, minus_w, 1
    test_plane vge, placed.x.hi, placed.w.hi, 2
    test_plane vlt, placed.y.hi, minus_w, 3
    test_plane vge, placed.y.hi, placed.w.hi, 4
    addiu   last, first, 3 * ROW

; The polygon runs from `first` up to `last`; what is kept of it goes to `length`.
.routine cut
    .borrow corners, may_wait, draw_return
    .scalar plane, part, sign, from, to, from_distance, to_distance
    li      plane, PLANES - 4
    li      status, 0xAA
    ctc2    status, COMPARISONS
    beqz    few, queue_pieces

    ; A quarter of the distance, so that differences fit.
    .macro measure, result, point
    addu    status, point, part
    lw      status, 0(status)
    lw      result, POSITION_W(point)
    xor     status, status, sign
    sra     status, status, 2
    sra     result, result, 2
    addu    result, result, status
    .end
next_plane:
    andi    status, few, 7
    srl     few, few, 3
    addiu   plane, plane, 4
    beqz    status, next_plane
    lh      part, 0(plane)
    lh      sign, 2(plane)
    addiu   from, last, -ROW
    move    to, first
    li      status, POLYGON_A + POLYGON_B
    subu    first, status, first
    move    length, first
    measure from_distance, from
cut_edge:
    measure to_distance, to
    xor     status, from_distance, to_distance
    move    source, from
    bgez    status, keep_corner

    ; Always from the inner end, `source`, so that two triangles cut a shared edge at the very same
    ; point. That is `from_distance` / `whole` of the way to `target`.
    .scalar whole
    subu    whole, from_distance, to_distance
    move    target, to
    bltz    to_distance, magnify
    move    source, to
    move    target, from
    move    from_distance, to_distance
    subu    whole, zero, whole
magnify:
    srl     status, whole, 27
    bnez    status, divide
magnify_again:
    sll     whole, whole, 4
    srl     status, whole, 27
    sll     from_distance, from_distance, 4
    beqz    status, magnify_again

divide:
    ; Both keep 17 to 21 bits. A first quotient is good to nine, and its excess gives the rest.
    .wide   dividend, divisor, excess
    .vector estimate, minus_estimate, rough, amount
    .macro to_vector, result, value
    srl     status, value, 10
    srl     value, value, 26
    mtc2    status, result.lo[0]
    mtc2    value, result.hi[0]
    .end
    to_vector divisor, whole
    to_vector dividend, from_distance
    vrcph   _[0], divisor.hi[0]
    vrcpl   estimate[0], divisor.lo[0]
    product rough, dividend, estimate
    vmudh   minus_estimate, estimate, #-2
    product _, divisor, rough
    add_product excess.hi, dividend, #0x8000
    ; Counted from the middle, so that it stops at either end.
    vmudh   _, ones, #0x8000
    vmadh   _, rough, #2
    vmacf   amount, excess.hi, minus_estimate
    vor     amount, amount, ones

    .vector outer_weight, inner_weight, inner, outer, mixed
    .wide   position
    vmudn   _, ones, #0x8000
    vmadn   outer_weight, ones, amount[0]
    vmudn   inner_weight, outer_weight, #-1
    lqv     inner, 0(source)
    lqv     outer, 0(target)
    vmudl   _, outer_weight, outer[1q]
    vmadn   _, outer_weight, outer[0q]
    vmadl   _, inner_weight, inner[1q]
    vmadn   position.lo, inner_weight, inner[0q]
    vmadh   position.hi, ones, #0
    vmrg    mixed, position.lo, position.hi
    sqv     mixed, 0(length)
    .each end, source, target
    .vector attributes.end
    luv     attributes.end, ATTRIBUTES(end)
    llv     attributes.end[VERTEX_S], ATTRIBUTES + 2 * VERTEX_S(end)
    .end
    .vector mixed
    vmudm   _, attributes.target, outer_weight
    vmadm   mixed, attributes.source, inner_weight
    suv     mixed, ATTRIBUTES(length)
    slv     mixed[VERTEX_S], ATTRIBUTES + 2 * VERTEX_S(length)
    addiu   length, length, ROW

keep_corner:
    .vector position, attributes
    lqv     position, 0(to)
    lqv     attributes, ATTRIBUTES(to)
    move    from, to
    move    from_distance, to_distance
    addiu   to, to, ROW
    bltz    to_distance, next_edge
    sqv     position, 0(length)
    sqv     attributes, ATTRIBUTES(length)
    addiu   length, length, ROW
next_edge:
    bne     to, last, cut_edge

    ; Fewer than three corners is nothing, and more than eight comes only from rounding a speck.
    subu    status, length, first
    addiu   status, status, -3 * ROW
    sltiu   status, status, 6 * ROW
    move    last, length
    beqz    status, clip_lanes
    bnez    few, next_plane

; Projects the polygon into the cache, and queues it as a fan.
.routine queue_pieces
    subu    length, last, first
    addiu   target, first, 2 * BLOCK_BYTES
    jal     transpose

    .vector lens
    .wide   placed.x, placed.y, placed.w
    move    target, free_vertices
    lqv     lens, LENS
    .macro load_position, value, part
    lqv     value.hi, part / 2 * ROW - 2 * BLOCK_BYTES(first)
    lqv     value.lo, part / 2 * ROW + ROW - 2 * BLOCK_BYTES(first)
    .end
    load_position placed.w, POSITION_W
    load_position placed.x, POSITION_X
    load_position placed.y, POSITION_Y
    .each row, 0, 1, VERTEX_S, VERTEX_T
    .vector kept
    lqv     kept, row * ROW - BLOCK_BYTES(first)
    sqv     kept, row * ROW(target)
    .end
    invert_w
    project
    sqv     range, VERTEX_RANGE * ROW(target)
    move    source, target
    addu    free_vertices, target, length
    srl     few, length, 3
    addiu   few, few, -4
    move    first, target
    addiu   target, target, BLOCK_BYTES
    jal     transpose

    .vector start, address.0, address.2
    li      first, FAN
    mtc2    source, start[0]
    find_vertices address.1, 0(first)
    vmudn   address.0, ones, start[0]
    vadd    address.2, address.1, #ROW
    .each corner, 0, 1, 2
    sdv     address.corner[0], QUEUE + corner * CORNER(queued)
    sdv     address.corner[4], QUEUE + corner * CORNER + 8(queued)
    .end
    addu    queued, queued, few
    move    untested, queued
    j       clip_lanes
