; The triangles that were set up become RDP commands, one at a time, with a lane for each of red,
; green, blue, alpha, S, T, W and depth. Each kind of triangle has a writer of its own, so that it
; pays for nothing that it does not carry. They are overlays, all of one place.

; The lanes that perspective leaves alone. The same mask joins the halves of a depth.
.define UNWEIGHTED, 0x8F
.define TEXTURE, EDGE_BYTES + SHADE_BYTES

; Loads a corner of the triangle before `column`. With a texture it is scaled too, by its weight.
.macro load_corner, result, corner, textured, deep
    .scalar vertex
    lhu     vertex, SORTED - 2 + corner * CORNER(column)
    luv     result, 0(vertex)
    .if textured
    .vector scale
    ldv     result[VERTEX_S], 2 * VERTEX_S(vertex)
    vmrg    scale, scales, ends[ENDS_WEIGHT + corner]
    vor     result, result, unit_w
    vmulf   result, result, scale
    .end
    .if deep - textured == 1
    lsv     result[VERTEX_DEPTH], 2 * VERTEX_DEPTH(vertex)
    .end
.end

; Loads the triangle before `row`: its top corner, and the changes from there along two edges.
.macro load_triangle, textured, deep
    .vector middle, bottom
    lqv     ends, ENDS - ROW(row)
    lqv     shape, SHAPE - ROW(row)
    load_corner top, 0, textured, deep
    load_corner middle, 1, textured, deep
    load_corner bottom, 2, textured, deep
    .if textured
    vsub    upper, middle, top
    vsub    long, bottom, top
    .end
    ; With no weights, the two changes can be scaled in place of the three corners.
    .if textured == 0
    vsub    middle, middle, top
    vsub    bottom, bottom, top
    vmulf   upper, middle, scales
    vmulf   long, bottom, scales
    .end
.end

; `offset` is that of the whole parts in the shade and in the texture coefficients, and `index` is
; the value's place among the depth's.
.macro store_gradient, value, offset, index, textured, deep
    sdv     value.hi[0], EDGE_BYTES + offset(target)
    sdv     value.lo[0], EDGE_BYTES + offset + 16(target)
    .if textured
    sdv     value.hi[VERTEX_S], TEXTURE + offset(target)
    sdv     value.lo[VERTEX_S], TEXTURE + offset + 16(target)
    .end
    .if deep
    .vector joined
    vmrg    joined, value.lo, value.hi[VERTEX_DEPTH]
    slv     joined[VERTEX_DEPTH - 1], TEXTURE + textured * TEXTURE_BYTES + 4 * index(target)
    .end
.end

; Writes triangles from `target` on, until `column` has come to `last`.
.macro writer, name, textured, deep
.overlay WRITER, WRITER_BYTES
.routine name
    .scalar row, column
    .vector scales, unit_w
    .carried ends, shape, top, long, upper
    lqv     scales, ATTRIBUTE_SCALES
    .if textured
    lqv     unit_w, UNIT_W
    .end
    .if textured | deep
    li      status, UNWEIGHTED
    ctc2    status, COMPARISONS
    .end
    ; The first turn only loads, and what it writes is written over. That takes hardly longer than
    ; a copy of the loads would, and saves its IMEM.
    li      row, 0
    li      column, 0

name.next:
    .vector edges.0, edges.1, finest
    .wide   start, across, down, along
    addiu   row, row, ROW
    addiu   column, column, 2
    lbu     length, LENGTHS + 1 - 2 * 2(column)
    lqv     edges.0, EDGES - 2 * ROW(row)
    lqv     edges.1, EDGES + BLOCK_BYTES - 2 * ROW(row)
    sqv     edges.0, 0(target)
    sqv     edges.1, ROW(target)

    vmudm   _, long, ends[ENDS_START + 1]
    vmadh   _, long, ends[ENDS_START]
    .if textured
    vmadh   start.hi, top, ones
    .end
    .if textured == 0
    vmacf   start.hi, top, scales
    .end
    vmadn   start.lo, ones, #0
    store_gradient start, 0, 0, textured, deep

    vmudh   _, upper, shape[SHAPE_LONG_DOWN]
    vmadh   _, long, shape[SHAPE_UPPER_UP]
    take_upper across
    multiply across, across, shape[SHAPE_INVERSE_AREA], shape[SHAPE_INVERSE_AREA + 1]

    ; Straight down is along the long edge, and then back across.
    vmudm   finest, long, ends[ENDS_PER_ROW]
    vmudm   _, long, shape[SHAPE_PER_ROW + 1]
    vmadn   along.lo, ones, finest
    vmadh   along.hi, long, shape[SHAPE_PER_ROW]
    vmadl   _, across.lo, shape[SHAPE_LEFTWARD + 1]
    vmadm   _, across.hi, shape[SHAPE_LEFTWARD + 1]
    vmadn   down.lo, across.lo, shape[SHAPE_LEFTWARD]
    vmadh   down.hi, across.hi, shape[SHAPE_LEFTWARD]
    store_gradient across, 8, 1, textured, deep
    store_gradient along, 32, 2, textured, deep
    store_gradient down, 40, 3, textured, deep

    ; The next triangle's loads hide among this one's arithmetic.
    load_triangle textured, deep
    addu    target, target, length
    bne     column, last, name.next
    addiu   length, target, -STAGING
    j       send
.end

writer write_shade, 0, 0
writer write_depth, 0, 1
writer write_texture, 1, 0
writer write_both, 1, 1
