; Vertices, eight at a time: fog, transform, light and projection.

; Turns the blocks from `vertices` up to `group` into projected vertices. Their positions in clip
; space pass through STAGING, as six rows a block: X, Y and W, each hi and then lo.
.routine transform
    .scalar fog, block
    .vector limits
    load_model
    lh      fog, MODE + 2 * MODE_FOG
    lqv     limits, LIMITS
    move    block, vertices
    li      length, STAGING

    .macro load_points
    .vector x, y, z
    lqv     x, BLOCK_X(block)
    lqv     y, BLOCK_Y(block)
    lqv     z, BLOCK_Z(block)
    .end
    beqz    fog, transform_block
fog_block:
    load_points
    .vector a, b, alpha, clear
    luv     alpha, BLOCK_ALPHA(block)
    place_points a, FRAME_FOG_A
    place_points b, FRAME_FOG_B
    vabs    a, a, a
    vabs    b, b, b
    vge     a, a, b
    vlt     a, a, limits[LIMIT_FOG]
    vsub    clear, a, limits[LIMIT_FOG]
    vmudh   clear, clear, #-128
    vmulf   alpha, alpha, clear
    suv     alpha, BLOCK_ALPHA(block)
    addiu   block, block, BLOCK_BYTES
    bne     block, group, fog_block
    move    block, vertices

transform_block:
    load_points
    addiu   block, block, BLOCK_BYTES
    .each frame_lane, FRAME_X, FRAME_Y, FRAME_W
    .wide   placed
    place_points placed.hi, frame_lane
    vmadn   placed.lo, ones, #0
    sqv     placed.hi, 2 * frame_lane * ROW(length)
    sqv     placed.lo, 2 * frame_lane * ROW + ROW(length)
    .end
    addiu   length, length, BLOCK_BYTES
    bne     block, group, transform_block

    move    last, group
    li      length, STAGING
    li      status, MODEL_LIGHT

; Lights and projects the blocks from `vertices` up to `last`, by the light at `status`, with their
; clip-space rows at `length`.
.routine project
    .scalar block
    .vector lens, direction, colors
    lqv     lens, LENS
    lqv     direction, 0(status)
    lqv     colors, LIGHT_COLORS(status)
    move    block, vertices
    move    first, vertices
project_block:
    ; A vertex behind the near plane is placed as if it lay on it, and marked.
    .wide   w, scaled, estimate, error, inverse
    .vector outside, range
    lqv     w.hi, 2 * FRAME_W * ROW(length)
    lqv     w.lo, 2 * FRAME_W * ROW + ROW(length)
    vsub    outside, w.hi, lens[LENS_NEAR]
    vge     w.hi, w.hi, lens[LENS_NEAR]
    vmrg    w.lo, w.lo, #0

    ; inverse = 2^30 / W, by one step of Newton's method from an estimate of 2^23 / W.
    vmudl   _, w.lo, #256
    vmadm   scaled.hi, w.hi, #256
    vmadn   scaled.lo, ones, #0
    wide_reciprocal estimate, scaled
    multiply error, w, estimate.hi, estimate.lo
    vmudh   _, ones, #256
    vmadn   error.lo, error.lo, #-1
    vmadh   error.hi, error.hi, #-1
    multiply inverse, estimate, error.hi, error.lo

    .macro light_channel, result, field, channel
    .vector level, result
    luv     result, field(block)
    vmulf   _, facing, colors[4 + channel]
    vmadh   level, ones, colors[channel]
    vlt     level, level, #256
    vmulf   result, result, level
    .end
    .vector normal.x, normal.y, normal.z, facing, alpha
    lqv     normal.x, BLOCK_NORMAL(block)
    vmudn   normal.y, normal.x, #1 << NORMAL_BITS
    vmudn   normal.z, normal.x, #1 << 2 * NORMAL_BITS
    vmulf   _, normal.x, direction[0]
    vmacf   _, normal.y, direction[1]
    vmacf   facing, normal.z, direction[2]
    vge     facing, facing, #0
    light_channel red, BLOCK_RED, 0
    light_channel green, BLOCK_GREEN, 1
    light_channel blue, BLOCK_BLUE, 2
    luv     alpha, BLOCK_ALPHA(block)
    vmulf   alpha, alpha, colors[3]
    vmudn   _, red, #256
    vmadn   green, green, #1
    sqv     green, 0(block)
    vmudn   _, blue, #256
    vmadn   alpha, alpha, #1
    sqv     alpha, ROW(block)

    ; The guard band is at 16,384 either way, so beyond it the two top bits differ.
    .macro project_axis, frame_lane, size, centre, vertex_lane
    .wide   placed
    .vector across, screen, doubled
    lqv     placed.hi, 2 * frame_lane * ROW(length)
    lqv     placed.lo, 2 * frame_lane * ROW + ROW(length)
    vmudm   _, placed.hi, inverse.lo
    vmadn   _, placed.lo, inverse.hi
    vmadh   across, placed.hi, inverse.hi
    vmudn   doubled, across, #2
    vmulf   _, across, lens[size]
    vmadh   screen, ones, lens[centre]
    sqv     screen, vertex_lane * ROW(block)
    vxor    doubled, doubled, across
    vor     outside, outside, doubled
    .end
    project_axis FRAME_X, LENS_WIDTH, LENS_CENTRE_X, VERTEX_X
    project_axis FRAME_Y, LENS_HEIGHT, LENS_CENTRE_Y, VERTEX_Y

    .vector depth
    vmudh   _, ones, #DEPTH_FARTHEST
    add_product depth, inverse, lens[LENS_DEPTH]
    sqv     depth, VERTEX_DEPTH * ROW(block)
    vmudm   range, w.hi, lens[LENS_INVERSE_NEAR]
    vge     range, range, #1
    vand    outside, outside, direction[LIGHT_CLIP_MARK]
    vor     range, range, outside
    sqv     range, VERTEX_RANGE * ROW(block)

    addiu   length, length, BLOCK_BYTES
    addiu   block, block, BLOCK_BYTES
    bne     block, last, project_block
    j       transpose
