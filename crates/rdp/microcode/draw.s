; The triangles that were set up become RDP commands, one at a time, with a lane for each of red,
; green, blue, alpha, S, T, W and depth.

; The lanes that perspective leaves alone. The same mask joins the halves of a depth.
.define UNWEIGHTED, 0x8F

.routine draw
    .scalar row, command, texture, depth, step, texture_step, depth_step
    .vector scales, unit_w, top, long, upper, ends
    lqv     scales, ATTRIBUTE_SCALES
    lqv     unit_w, UNIT_W
    li      status, UNWEIGHTED
    ctc2    status, COMPARISONS

    ; A part that triangles do not carry is written too, but always on the end of STAGING, which
    ; shorter commands do not reach.
    lhu     step, MODE + 2 * MODE_TRIANGLE_BYTES
    lhu     texture_step, MODE + 2 * MODE_TEXTURE_STEP
    lhu     depth_step, MODE + 2 * MODE_DEPTH_STEP
    lhu     texture, MODE + 2 * MODE_TEXTURE_START
    lhu     depth, MODE + 2 * MODE_DEPTH_START
    li      row, 0
    sll     last, queued, 3
    li      queued, 0
    li      target, STAGING

    ; Loads the triangle at `row`: its top corner, and the changes from there along two edges.
    .macro load_triangle
    lqv     ends, ENDS(row)
    .each corner, 0, 1, 2
    .vector value.corner, scale
    lhu     first, ENDS + 2 * ENDS_VERTEX + 2 * corner(row)
    luv     value.corner, 0(first)
    ldv     value.corner[VERTEX_S], 2 * VERTEX_S(first)
    vmrg    scale, scales, ends[ENDS_WEIGHT + corner]
    vor     value.corner, value.corner, unit_w
    vmulf   value.corner, value.corner, scale
    .end
    vsub    upper, value.1, value.0
    vsub    long, value.2, value.0
    vmudm   _, long, ends[ENDS_START + 1]
    vmadh   _, long, ends[ENDS_START]
    vmadh   start.hi, value.0, ones
    vmadn   start.lo, ones, #0
    .end

    ; `offset` is that of the whole parts in the shade and in the texture coefficients.
    .macro store_gradient, value, offset, index
    sdv     value.hi[0], EDGE_BYTES + offset(command)
    sdv     value.lo[0], EDGE_BYTES + offset + 16(command)
    sdv     value.hi[VERTEX_S], offset(texture)
    sdv     value.lo[VERTEX_S], offset + 16(texture)
    .vector joined
    vmrg    joined, value.lo, value.hi[VERTEX_DEPTH]
    slv     joined[VERTEX_DEPTH - 1], 4 * index(depth)
    .end

    .wide   start
    load_triangle
draw_again:
    .scalar room
    lw      room, TASK + TASK_ROOM
    li      command, STAGING
    repeat_while DMA_BUSY, draw_again
    mtc0    output, RDP_END

draw_triangle:
    .vector shape, edges.0, edges.1
    .wide   across, down, along
    lqv     shape, SHAPE(row)
    lqv     edges.0, EDGES(row)
    lqv     edges.1, EDGES + BLOCK_BYTES(row)
    addiu   row, row, ROW
    sqv     edges.0, 0(command)
    sqv     edges.1, ROW(command)
    store_gradient start, 0, 0

    vmudm   along.hi, long, #8
    vmadn   along.lo, ones, #0
    vmudh   _, upper, shape[SHAPE_LONG_DOWN]
    vmadh   _, long, shape[SHAPE_UPPER_UP]
    take_upper across
    vmudh   _, long, shape[SHAPE_UPPER_RIGHT]
    vmadh   _, upper, shape[SHAPE_LONG_LEFT]
    take_upper down
    multiply along, along, shape[SHAPE_INVERSE_HEIGHT], shape[SHAPE_INVERSE_HEIGHT + 1]
    multiply across, across, shape[SHAPE_INVERSE_AREA], shape[SHAPE_INVERSE_AREA + 1]
    multiply down, down, shape[SHAPE_INVERSE_AREA], shape[SHAPE_INVERSE_AREA + 1]
    store_gradient along, 32, 2
    store_gradient across, 8, 1
    store_gradient down, 40, 3

    ; The next triangle's loads hide among this one's arithmetic.
    load_triangle
    addu    command, command, step
    addu    texture, texture, texture_step
    addu    depth, depth, depth_step
    bne     row, last, draw_triangle

    addiu   length, command, -STAGING
    subu    room, room, length
    sw      room, TASK + TASK_ROOM
    bltz    room, output_full
    addiu   status, length, -1
    transfer DMA_WRITE, target, output, status
    addu    output, output, length
    jr      draw_return

output_full:
    lw      status, TASK + TASK_DROPPED
    addu    status, status, last
    sw      status, TASK + TASK_DROPPED
    jr      draw_return
