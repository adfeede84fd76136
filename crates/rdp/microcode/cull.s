; Triangles, eight at a time: which are drawn, which are clipped, and the queue that they wait in.

; Fills GATHERED with the vertices that the rows at `first` lead to.
.routine gather
    .scalar into
    .tile   tile
    li      into, GATHERED
    li      last, GATHERED + 3 * GATHERED_CORNER
gather_corner:
    .each index, 0, 1, 2, 3, 4, 5, 6, 7
    .scalar vertex
    lhu     vertex, 2 * index(first)
    load_diagonal index, 0(vertex)
    .end
    addiu   first, first, ROW
    addiu   into, into, GATHERED_CORNER
    sqv     tile.2[VERTEX_X], GATHERED_X - GATHERED_CORNER(into)
    sqv     tile.3[VERTEX_Y], GATHERED_Y - GATHERED_CORNER(into)
    sqv     tile.6[VERTEX_RANGE], GATHERED_RANGE - GATHERED_CORNER(into)
    sqv     tile.7[VERTEX_DEPTH], GATHERED_DEPTH - GATHERED_CORNER(into)
    bne     into, last, gather_corner
    jr      ra

; Loads one value of the three gathered corners as name.0 to name.2.
.macro load_gathered, name, field
    .each corner, 0, 1, 2
    .vector name.corner
    lqv     name.corner, GATHERED + corner * GATHERED_CORNER + field
    .end
.end

; Deals with the `present` triangles of the group at `first`, whose vertices are at `vertices`.
; The rows at `corners` are its to use.
.routine cull
    .vector base
    move    cull_return, ra
    mtc2    vertices, base[0]
    .each corner, 0, 1, 2
    .vector address
    luv     address, corner * LANES(first)
    vmudl   _, address, #0x10000 * ROW >> 7
    vmadn   address, ones, base[0]
    sqv     address, corner * ROW(corners)
    .end
    move    first, corners
    jal     gather

    ; Each test leaves its answer in a sign.
    load_gathered x, GATHERED_X
    load_gathered y, GATHERED_Y
    .vector across.1, across.2, up.1, down.2, area, size, facing, mode, limits
    lqv     mode, MODE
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
    cfc2    crossing, COMPARISONS
    vor     facing, facing, marked
    vnor    inside, off_left, off_top
    vand    in_right, in_right, in_bottom
    vand    inside, inside, in_far
    vand    inside, inside, in_right
    vand    inside, inside, facing
    vlt     _, inside, #0
    cfc2    visible, COMPARISONS
    and     visible, visible, present
    move    lane, corners
    beqz    visible, culled

    ; Eight that can be drawn as they are need no queue, and are gathered already.
    xori    status, visible, 0xFF
    or      status, status, crossing
    or      status, status, queued
    move    draw_return, cull_return
    bnez    status, test_lane
    li      queued, ROW
    j       set_up

.routine next_lane
    addiu   lane, lane, 2
    srl     crossing, crossing, 1
    srl     visible, visible, 1
    beqz    visible, culled
test_lane:
    andi    status, visible, 1
    beqz    status, next_lane
    andi    status, crossing, 1
    li      last, OVERLAY
    bnez    status, start_clipping
    .each corner, 0, 1, 2
    .scalar vertex
    lhu     vertex, corner * ROW(lane)
    sh      vertex, QUEUE + corner * ROW(queued)
    .end
    addiu   queued, queued, 2
    xori    status, queued, ROW
    bnez    status, next_lane
    jal     flush
    j       next_lane
start_clipping:
    jal     load_code
    j       clip
culled:
    jr      cull_return
