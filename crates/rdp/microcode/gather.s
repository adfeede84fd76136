; The corners of eight triangles, side by side, and the tests that cull them.

; Loads one value of the three gathered corners as name.0 to name.2.
.macro load_gathered, name, field
    .each corner, 0, 1, 2
    .vector name.corner
    lqv     name.corner, GATHERED + corner * GATHERED_CORNER + field
    .end
.end

.define LAST_CORNER, GATHERED + 2 * GATHERED_CORNER

; Fills GATHERED with the vertices of the triangles at `corners`. Unless `length` is above 0, it goes
; on to draw them all. Else it returns a bit for each: in `first` if it may show, and in `last` if
; it needs clipping.
.routine gather
    .scalar into
    .tile   tile
    move    first, corners
    li      into, -3 * GATHERED_CORNER
gather_corner:
    .each index, 0, 1, 2, 3, 4, 5, 6, 7
    .scalar vertex
    lhu     vertex, QUEUE + 2 * index(first)
    load_diagonal index, 0(vertex)
    .end
    addiu   first, first, CORNER
    addiu   into, into, GATHERED_CORNER
    sqv     tile.2[VERTEX_X], LAST_CORNER + GATHERED_X(into)
    sqv     tile.3[VERTEX_Y], LAST_CORNER + GATHERED_Y(into)
    sqv     tile.6[VERTEX_RANGE], LAST_CORNER + GATHERED_RANGE(into)
    sqv     tile.7[VERTEX_DEPTH], LAST_CORNER + GATHERED_DEPTH(into)
    bnez    into, gather_corner
    li      first, 0xFF
    blez    length, set_up
    .vector mode
    ldv     mode, MODE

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
