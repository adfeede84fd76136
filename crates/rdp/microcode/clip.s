; Cuts one triangle down to the near plane and the guard band, one plane after another.

; A polygon is a block of positions, each four 32-bit words, then a block of attributes, each red,
; green, blue, alpha, S and T. Two of them take turns, and the batch is read again behind them.
.define ATTRIBUTES, BLOCK_BYTES
.define POLYGON_A, STAGING
.define POLYGON_B, STAGING + 2 * BLOCK_BYTES
.define SOURCE, STAGING + 4 * BLOCK_BYTES
    .assert SOURCE + BATCH_MOST_VERTICES * ROW <= STAGING + STAGING_BYTES

.overlay OVERLAY_BYTES, draw_batch

; Clips the triangle at `lane`, culls its pieces, and goes on to the next lane.
.routine clip
    slti    status, free_vertices, CACHE_LIMIT + 1
    bnez    status, clip_with_room
    addiu   free_vertices, groups_end, 8
    andi    free_vertices, free_vertices, 4096 - ROW
    jal     flush
clip_with_room:
    ; Projection has replaced the positions, and few triangles come here, so fetch them again.
    lhu     length, BATCH + 2 * BATCH_VERTEX_BYTES
    subu    last, batch, groups_end
    addu    last, last, vertices
    li      first, SOURCE
    jal     read
    sh      lane, INTERRUPTED_CULL
    sh      visible, INTERRUPTED_CULL + 2
    sh      crossing, INTERRUPTED_CULL + 4
    sh      vertices, INTERRUPTED_CULL + 6
    sh      cull_return, INTERRUPTED_CULL + 8

    .scalar vertex, number, near
    .vector point, attributes
    .wide   placed
    load_model
    lhu     near, LENS + 2 * LENS_NEAR
    sll     near, near, 16
    li      first, POLYGON_A
    li      last, POLYGON_A + 3 * ROW
    wait_for DMA_BUSY, clip_again
load_corner:
    lhu     vertex, 0(lane)
    addiu   lane, lane, ROW
    luv     attributes, 0(vertex)
    llv     attributes[VERTEX_S], 2 * VERTEX_S(vertex)
    sqv     attributes, ATTRIBUTES(first)
    subu    vertex, vertex, vertices
    andi    number, vertex, BLOCK_BYTES - 1
    subu    vertex, vertex, number
    srl     number, number, 3
    addu    vertex, vertex, number
    addiu   vertex, vertex, SOURCE
    lsv     point[0], BLOCK_X(vertex)
    lsv     point[1], BLOCK_Y(vertex)
    lsv     point[2], BLOCK_Z(vertex)
    place_point placed.hi, point[0], point[1], point[2]
    vmadn   placed.lo, ones, #0
    .each frame_lane, FRAME_X, FRAME_Y, FRAME_W
    ssv     placed.hi[frame_lane], 4 * frame_lane(first)
    ssv     placed.lo[frame_lane], 4 * frame_lane + 2(first)
    .end
    sw      near, POSITION_NEAR(first)
    addiu   first, first, ROW
    bne     first, last, load_corner

; The polygon runs from `first` up to `last`; what is kept of it goes to `length`.
.routine cut
    .scalar plane, part, sign, from, to, from_distance, to_distance
    li      plane, PLANES
    li      first, POLYGON_A
    li      status, 0xAA
    ctc2    status, COMPARISONS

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
cut_plane:
    lh      part, 0(plane)
    lh      sign, 2(plane)
    addiu   plane, plane, 4
    addiu   from, last, -ROW
    move    to, first
    li      status, POLYGON_A + POLYGON_B
    subu    first, status, first
    move    length, first
    measure from_distance, from
cut_edge:
    measure to_distance, to
    xor     status, from_distance, to_distance
    bgez    status, keep_corner

    ; Always from the inner end, so that two triangles cut a shared edge at the very same point.
    ; Culling's registers are saved, and so are free.
    move    lane, to
    move    visible, from_distance
    subu    crossing, from_distance, to_distance
    bltz    to_distance, divide
    move    lane, from
    move    from, to
    move    visible, to_distance
    subu    crossing, zero, crossing
divide:
    lui     from_distance, 1
divide_bit:
    sll     visible, visible, 1
    subu    status, visible, crossing
    sll     from_distance, from_distance, 1
    bltz    status, divide_next
    move    visible, status
    ori     from_distance, from_distance, 2
divide_next:
    bgez    from_distance, divide_bit
    ori     from_distance, from_distance, 1

    .vector amount, outer_weight, inner_weight, inner, outer, mixed
    .wide   position
    mtc2    from_distance, amount[0]
    vmudn   outer_weight, ones, amount[0]
    vmudn   inner_weight, outer_weight, #-1
    lqv     inner, 0(from)
    lqv     outer, 0(lane)
    vmudl   _, outer_weight, outer[1q]
    vmadn   _, outer_weight, outer[0q]
    vmadl   _, inner_weight, inner[1q]
    vmadn   position.lo, inner_weight, inner[0q]
    vmadh   position.hi, ones, #0
    vmrg    mixed, position.lo, position.hi
    sqv     mixed, 0(length)
    .vector inner, outer, mixed
    lqv     inner, ATTRIBUTES(from)
    lqv     outer, ATTRIBUTES(lane)
    vmudm   _, outer, outer_weight
    vmadm   mixed, inner, inner_weight
    sqv     mixed, ATTRIBUTES(length)
    addiu   length, length, ROW

keep_corner:
    .vector position, attributes
    move    from, to
    move    from_distance, to_distance
    addiu   to, to, ROW
    bltz    to_distance, next_edge
    lqv     position, 0(from)
    lqv     attributes, ATTRIBUTES(from)
    sqv     position, 0(length)
    sqv     attributes, ATTRIBUTES(length)
    addiu   length, length, ROW
next_edge:
    bne     to, last, cut_edge

    ; Fewer than three corners is nothing, and more than eight comes only from rounding a speck.
    move    last, length
    subu    length, length, first
    addiu   status, length, -3 * ROW
    sltiu   status, status, 6 * ROW
    beqz    status, resume_cull
    xori    status, plane, PLANES_END
    bnez    status, cut_plane

; After five planes the polygon is at POLYGON_B. Transposed, it is a block for `project`.
.routine cull_pieces
    move    vertices, free_vertices
    addu    free_vertices, free_vertices, length
    srl     length, length, 4
    li      present, 1
    sllv    present, present, length
    addiu   present, present, -1
    srl     present, present, 2
    addiu   last, first, 2 * BLOCK_BYTES
    jal     transpose
    .each index, 0, 1, 2, 3
    .vector channel
    lqv     channel, index * ROW - BLOCK_BYTES(last)
    suv     channel, BLOCK_RED + index * LANES(vertices)
    .end
    .each field, BLOCK_S, BLOCK_T
    .vector texel
    lqv     texel, field - BLOCK_BYTES(last)
    sqv     texel, field(vertices)
    .end
    addiu   last, vertices, BLOCK_BYTES
    li      length, POLYGON_B
    li      status, NO_LIGHT
    jal     project
    li      first, FAN
    li      corners, FAN_CORNERS
    jal     cull
resume_cull:
    lhu     lane, INTERRUPTED_CULL
    lhu     visible, INTERRUPTED_CULL + 2
    lhu     crossing, INTERRUPTED_CULL + 4
    lhu     vertices, INTERRUPTED_CULL + 6
    lhu     cull_return, INTERRUPTED_CULL + 8
    li      present, 0xFF
    j       next_lane
