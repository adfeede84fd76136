; Triangle set-up, eight at a time: everything but the attributes.

; The first two blocks of SETUP are the RDP command's edges. The others are for draw.s.
.define EDGES, SETUP
.define SHAPE, SETUP + 2 * BLOCK_BYTES
.define SHAPE_LONG_DOWN, 0              ; the edges from the top corner, in quarter pixels
.define SHAPE_UPPER_UP, 1
.define SHAPE_UPPER_RIGHT, 2
.define SHAPE_LONG_LEFT, 3
.define SHAPE_INVERSE_AREA, 4           ; wide: 2^34 over the edges' cross product
.define SHAPE_INVERSE_HEIGHT, 6         ; wide: 2^31 over the height
.define ENDS, SETUP + 3 * BLOCK_BYTES
.define ENDS_VERTEX, 0                  ; three: the corners from the top down
.define ENDS_WEIGHT, 3                  ; three: their 1 / W, as large as will fit
.define ENDS_START, 6                   ; wide: where along the long edge the first whole row is

; Draws the first `queued` / 2 gathered triangles, whose rows are at `corners`, and returns to
; `draw_return`.
.routine set_up
    load_gathered y, GATHERED_Y
    load_gathered x, GATHERED_X
    load_gathered depth, GATHERED_DEPTH
    .each corner, 0, 1, 2
    .vector vertex.corner
    lqv     vertex.corner, corner * ROW(corners)
    .end

    ; Puts corners a and b in order, as upper and lower.
    .macro order, a, b, upper, lower
    .vector y.upper, y.lower
    vlt     y.upper, y.b, y.a
    vmrg    y.lower, y.a, y.b
    .each value, x, depth, vertex
    .vector value.upper, value.lower
    vmrg    value.upper, value.b, value.a
    vmrg    value.lower, value.a, value.b
    .end
    .end
    order   0, 1, high, low
    load_gathered range, GATHERED_RANGE
    .vector nearest
    vlt     nearest, range.0, range.1
    vlt     nearest, nearest, range.2
    order   low, 2, other, bottom
    order   high, other, top, middle

    .macro store_corner, corner, index
    .vector weight
    vmudh   _, nearest, #DEPTH_FARTHEST
    vmadh   weight, depth.corner, minus_nearest
    sqv     weight, ENDS + (ENDS_WEIGHT + index) * ROW
    sqv     vertex.corner, ENDS + (ENDS_VERTEX + index) * ROW
    sqv     y.corner, EDGES + 3 * ROW - index * ROW
    .end
    .vector minus_nearest
    vmudh   minus_nearest, nearest, #-1
    store_corner top, 0
    store_corner middle, 1
    store_corner bottom, 2

    .vector long_down, upper_up, upper_right, long_left
    .wide   area
    vsub    long_down, y.bottom, y.top
    vsub    upper_right, x.middle, x.top
    vsub    upper_up, y.top, y.middle
    vsub    long_left, x.top, x.bottom
    sqv     long_down, SHAPE + SHAPE_LONG_DOWN * ROW
    sqv     upper_up, SHAPE + SHAPE_UPPER_UP * ROW
    sqv     upper_right, SHAPE + SHAPE_UPPER_RIGHT * ROW
    sqv     long_left, SHAPE + SHAPE_LONG_LEFT * ROW
    .vector upper_down
    vsub    upper_down, y.middle, y.top
    vmudh   _, upper_right, long_down
    vmadh   _, long_left, upper_down
    take_upper area

    ; No area is so large that this bit differs from its sign.
    .vector mode, opcode
    lqv     mode, MODE
    vnor    opcode, area.hi, #0xFFFF - LONG_EDGE_ON_LEFT
    vor     opcode, opcode, mode[MODE_OPCODE]
    sqv     opcode, EDGES

    ; One step of Newton's method, which also gains three bits. Areas below 8 saturate, which only
    ; flattens the gradients of specks.
    .wide   estimate, factor, inverse
    .vector near_one
    wide_reciprocal estimate, area
    vmudl   _, estimate.lo, area.lo
    vmadm   _, estimate.hi, area.lo
    vmadn   near_one, estimate.lo, area.hi
    vmudn   factor.lo, near_one, #-16
    vmadh   factor.hi, ones, #16
    multiply inverse, estimate, factor.hi, factor.lo
    sqv     inverse.hi, SHAPE + SHAPE_INVERSE_AREA * ROW
    sqv     inverse.lo, SHAPE + SHAPE_INVERSE_AREA * ROW + ROW

    ; The RDP starts the two upper edges at the whole row above the top corner.
    .wide   rise
    .vector overhang
    vand    overhang, y.top, #3
    vmudn   rise.lo, overhang, #-0x4000
    vmadh   rise.hi, ones, #0

    ; The RDP ignores a slope's last three bits. Without them, an edge has the same pixels
    ; whichever of a triangle's three it is.
    ; The reciprocal loses its last bits for the reason that wide_reciprocal gives.
    .macro slope_of, height, doubled_width, row
    .wide   per_row, slope
    .each index, 0, 1, 2, 3, 4, 5, 6, 7
    vrcp    per_row.lo[index], height[index]
    vrcph   per_row.hi[index], height[index]
    .end
    vand    per_row.lo, per_row.lo, #-128
    product _, per_row, doubled_width
    take_upper slope
    vand    slope.lo, slope.lo, #-8
    sqv     slope.lo, EDGES + (row + 3) * ROW
    .end
    .macro start_at_top, row
    .wide   start
    vlt     slope.hi, slope.hi, #STEEPEST
    vge     slope.hi, slope.hi, #-STEEPEST
    sqv     slope.hi, EDGES + row * ROW + 2 * ROW
    vmudm   _, x.top, #0x4000
    vmadl   _, slope.lo, rise.lo
    vmadm   _, slope.hi, rise.lo
    vmadn   start.lo, slope.lo, rise.hi
    vmadh   start.hi, slope.hi, rise.hi
    sqv     start.hi, EDGES + row * ROW
    sqv     start.lo, EDGES + row * ROW + ROW
    .end

    .vector long_width, upper_width, lower_width, lower_down
    vmudh   long_width, long_left, #-2
    vadd    upper_width, upper_right, upper_right
    vsub    lower_width, long_width, upper_width
    vsub    lower_down, y.bottom, y.middle
    slope_of long_down, long_width, 8
    sqv     per_row.hi, SHAPE + SHAPE_INVERSE_HEIGHT * ROW
    sqv     per_row.lo, SHAPE + SHAPE_INVERSE_HEIGHT * ROW + ROW
    .wide   along
    vmudh   overhang, overhang, #-2
    product _, per_row, overhang
    take_upper along
    sqv     along.hi, ENDS + ENDS_START * ROW
    sqv     along.lo, ENDS + ENDS_START * ROW + ROW
    start_at_top 8

    ; How far across the long edge has come at the middle corner's height.
    .wide   reached
    vmudn   reached.lo, slope.lo, upper_down
    vmadh   reached.hi, slope.hi, upper_down

    slope_of upper_down, upper_width, 12
    start_at_top 12

    ; Rounding can lay a sliver's long edge right on its middle corner, which leaves it no area.
    vsubc   _, reached.lo, #0
    vne     _, reached.hi, upper_right
    cfc2    first, COMPARISONS

    slope_of lower_down, lower_width, 4
    sqv     slope.hi, EDGES + 6 * ROW
    .wide   start
    vmudm   start.hi, x.middle, #0x4000
    vmadn   start.lo, ones, #0
    sqv     start.hi, EDGES + 4 * ROW
    sqv     start.lo, EDGES + 5 * ROW

    li      target, SETUP + 4 * BLOCK_BYTES
    find_unchosen
    bnez    status, draw_chosen
    li      first, SETUP
    jal     transpose
