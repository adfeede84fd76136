; Vertices, eight at a time: fog, transform, light and projection.

; Turns the blocks at `source` into projected vertices at `vertices`. `group` and `groups_end` come
; as offsets from `source`.
.routine transform
    .scalar fog
    .vector lens, limits, direction, colors
    load_model
    lh      fog, MODE + 2 * MODE_FOG
    lqv     lens, LENS
    lqv     direction, MODEL_LIGHT
    lqv     colors, MODEL_LIGHT + LIGHT_COLORS
    addu    group, group, source
    addu    groups_end, groups_end, source
    move    target, vertices
    lqv     limits, LIMITS

transform_block:
    .vector x, y, z, alpha
    lqv     x, BLOCK_X(source)
    lqv     y, BLOCK_Y(source)
    lqv     z, BLOCK_Z(source)
    luv     alpha, BLOCK_ALPHA(source)
    beqz    fog, past_fog

    .vector a, b, clear
    .macro fog_distance, result, frame_lane
    vmudh   _, ones, origin.hi[frame_lane]
    add_axes result, frame_lane
    vabs    result, result, result
    .end
    fog_distance a, FRAME_FOG_A
    fog_distance b, FRAME_FOG_B
    vge     a, a, b
    vlt     a, a, limits[LIMIT_FOG]
    vsub    clear, a, limits[LIMIT_FOG]
    vmudh   clear, clear, #-128
    vmulf   alpha, alpha, clear

past_fog:
    place_in_clip_space

    .macro light_channel, result, field, channel
    .vector level, result
    luv     result, field(source)
    vmulf   _, facing, colors[4 + channel]
    vmadh   level, ones, colors[channel]
    vlt     level, level, #256
    vmulf   result, result, level
    .end
    .vector normal.x, normal.y, normal.z, facing
    lqv     normal.x, BLOCK_NORMAL(source)
    vmudn   normal.y, normal.x, #1 << NORMAL_BITS
    vmudn   normal.z, normal.x, #1 << 2 * NORMAL_BITS
    vmulf   _, normal.x, direction[0]
    vmacf   _, normal.y, direction[1]
    vmacf   facing, normal.z, direction[2]
    vge     facing, facing, #0
    light_channel red, BLOCK_RED, 0
    light_channel green, BLOCK_GREEN, 1
    light_channel blue, BLOCK_BLUE, 2
    vmulf   alpha, alpha, colors[3]
    vmudn   _, red, #256
    vmadn   green, green, ones
    sqv     green, 0(target)
    vmudn   _, blue, #256
    vmadn   alpha, alpha, ones
    sqv     alpha, ROW(target)
    .each field, BLOCK_S, BLOCK_T
    .vector texel
    lqv     texel, field(source)
    sqv     texel, field(target)
    .end

    project

    ; Beyond the guard band the two top bits differ.
    .vector outside
    vsub    outside, placed.w.hi, lens[LENS_NEAR]
    .each axis, x, y
    .vector doubled
    vmudn   doubled, across.axis, #2
    vxor    doubled, doubled, across.axis
    vor     outside, outside, doubled
    .end
    vand    outside, outside, #0x8000
    vor     range, range, outside
    sqv     range, VERTEX_RANGE * ROW(target)

    addiu   source, source, BLOCK_BYTES
    addiu   target, target, BLOCK_BYTES
    bne     source, group, transform_block

    vlt     _, outside, #0
    move    first, vertices
    jal     transpose

    ; A small batch with nothing to clip goes straight into the queue, to be culled with others.
    cfc2    crossing, COMPARISONS
    free_after_batch
    beqz    few, cull
    addiu   corners, queued, QUEUE
    beqz    crossing, place_corners
