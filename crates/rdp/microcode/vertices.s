; Vertices, eight at a time: fog, transform, light and projection.

; `transform` goes on: it turns the batch's blocks into projected vertices in the cache. The rest
; arrive while it works on the first. `group`, `groups_end` and `lane`, which is the end of the
; vertices, come as offsets.
    .scalar stop
    .vector colors, fog_a, fog_b, least_range
    move    vertices, free_vertices
    move    target, free_vertices
    addiu   stop, vertices, BLOCK_BYTES
    addiu   last, batch, BATCH_START_BYTES
    addiu   length, groups_end, -BLOCK_BYTES - 1
    transfer DMA_READ, stop, last, length
    addu    group, group, vertices
    addu    groups_end, groups_end, vertices
    addu    free_vertices, vertices, lane
    lqv     colors, TINTED_LIGHT
    ; Without fog, these distances stay so low that everything is clear.
    vmudh   fog_a, ones, #-STEEPEST
    vmudh   fog_b, ones, #-STEEPEST
    vmudh   least_range, ones, #0

transform_block:
    .vector x, y, z
    lqv     x, BLOCK_X(source)
    lqv     y, BLOCK_Y(source)
    lqv     z, BLOCK_Z(source)
    beqz    fog, past_fog

    place_points fog_a, FRAME_FOG_A, 0, _
    place_points fog_b, FRAME_FOG_B, 0, _
    vabs    fog_a, fog_a, fog_a
    vabs    fog_b, fog_b, fog_b

past_fog:
    place_in_clip_space
    invert_w

    ; Whole parts alone: a vertex that is only just inside goes to the clipper too.
    .vector outward.x, outward.y
    vabs    outward.x, placed.x.hi, placed.x.hi
    vabs    outward.y, placed.y.hi, placed.y.hi
    vge     outward.x, outward.x, outward.y
    vlt     _, outward.x, ahead
    vmrg    range, range, #-1
    vlt     least_range, least_range, range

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
    sqv     range, VERTEX_RANGE * ROW(target)
    vmudn   normal.y, normal.x, #1 << NORMAL_BITS
    vmudn   normal.z, normal.x, #1 << 2 * NORMAL_BITS
    vmulf   _, normal.x, axis.0.hi[MODEL_FACING]
    vmacf   _, normal.y, axis.1.hi[MODEL_FACING]
    vmacf   facing, normal.z, axis.2.hi[MODEL_FACING]
    vge     facing, facing, #0
    light_channel red, BLOCK_RED, 0
    light_channel green, BLOCK_GREEN, 1
    light_channel blue, BLOCK_BLUE, 2

    .vector clear, alpha
    luv     alpha, BLOCK_ALPHA(source)
    vge     clear, fog_a, fog_b
    vlt     clear, clear, limits[LIMIT_FOG]
    vsub    clear, clear, limits[LIMIT_FOG]
    vmudh   clear, clear, #-128
    vmulf   alpha, alpha, clear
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

    addiu   source, target, BLOCK_BYTES
    addiu   target, target, BLOCK_BYTES
    bne     source, stop, transform_block
await_batch:
    move    stop, group
    repeat_while DMA_BUSY, await_batch
    move    first, vertices
    bne     target, group, transform_block

    vlt     _, least_range, #0
    jal     transpose

    ; Culling a small group can be left until it is in the queue, unless it may need clipping.
    cfc2    crossing, COMPARISONS
    sltiu   status, crossing, 1
    subu    status, zero, status
    and     few, few, status
