; Steps that recur. A wide value is two registers: `hi` is signed, and `lo` holds 16 bits more.

; Starts a transfer of `final` + 1 bytes. At most one other may be under way.
.macro transfer, direction, local, ram, final
    mtc0    local, DMA_LOCAL
    mtc0    ram, DMA_RAM
    mtc0    final, direction
.end

; Goes back to `again` until `register` reads zero. What stands between them fills the wait.
.macro repeat_while, register, again
    mfc0    status, register
    bnez    status, again
.end

; result = a * b >> 16, all wide.
.macro multiply, result, a, b_hi, b_lo
    vmudl   _, a.lo, b_lo
    vmadm   _, a.hi, b_lo
    vmadn   result.lo, a.lo, b_hi
    vmadh   result.hi, a.hi, b_hi
.end

; Adds a wide value times a 16-bit one to the accumulator, and gives its whole part.
.macro add_product, result, wide, factor
    vmadn   _, wide.lo, factor
    vmadh   result, wide.hi, factor
.end

; The same, into an empty accumulator.
.macro product, result, wide, factor
    vmudn   _, wide.lo, factor
    vmadh   result, wide.hi, factor
.end

; The accumulator's upper 32 bits.
.macro take_upper, result
    vsar.high   result.hi
    vsar.middle result.lo
.end

; result = 2^31 / value, to nine bits, for a wide value that can be negative only if `signed`.
; In two places mupen64plus's table differs from the hardware's, in the last two of its 17 bits.
; Setting those bits makes both give the same commands; the first two, shifted down, find them.
.macro wide_reciprocal, result, value, signed
    vrcph   _[0], value.hi[0]
    .each index, 0, 1, 2, 3, 4, 5, 6
    vrcpl   result.lo[index], value.lo[index]
    vrcph   result.hi[index], value.hi[index + 1]
    .end
    vrcpl   result.lo[7], value.lo[7]
    vrcph   result.hi[7], value.hi[7]
    .vector last_bits
    vmudl   _, result.lo, #2
    vmadn   last_bits, result.hi, #2
    .if signed
    vxor    last_bits, last_bits, result.hi
    .end
    vor     result.lo, result.lo, last_bits
.end

; Loads MODEL as the wide values axis.0 to axis.2 and origin.
.macro load_model
    .wide   axis.0, axis.1, axis.2, origin
    .each index, 0, 1, 2
    lqv     axis.index.hi, MODEL + index * ROW
    lqv     axis.index.lo, MODEL + FRACTIONS + index * ROW
    .end
    lqv     origin.hi, MODEL + 3 * ROW
    lqv     origin.lo, MODEL + FRACTIONS + 3 * ROW
.end

; Every lane of the frame for the one point (x, y, z), after load_model. Gives the whole parts.
.macro place_point, result, x, y, z
    vmudh   _, origin.hi, ones
    add_product _, axis.0, x
    add_product _, axis.1, y
    add_product result, axis.2, z
.end

; One lane of the frame for the eight points in x, y and z, after load_model. Gives the whole parts,
; and, if `wide`, the fractions too.
.macro place_points, result, frame_lane, wide, fractions
    vmudh   _, ones, origin.hi[frame_lane]
    vmadm   _, x, axis.0.lo[frame_lane]
    vmadh   _, x, axis.0.hi[frame_lane]
    vmadm   _, y, axis.1.lo[frame_lane]
    vmadh   _, y, axis.1.hi[frame_lane]
    vmadm   _, z, axis.2.lo[frame_lane]
    .if wide
    vmadn   fractions, ones, origin.lo[frame_lane]
    .end
    vmadh   result, z, axis.2.hi[frame_lane]
.end

; Loads a row as a diagonal of the tile. After all eight, tile.n holds every row's lane n, starting
; at its own lane n; a store from there straightens it.
.macro load_diagonal, number, address
    ltv     tile.0[8 - number - (8 - number >> 3 << 3)], address
.end

; Transposes the block at `offset` from `base`, of which the first `rows` matter.
.macro transpose_block, offset, base, rows
    .each row, 0, 1, 2, 3, 4, 5, 6, 7
    .if row + 1 <= rows
    load_diagonal row, offset + row * ROW(base)
    .end
    .end
    .each row, 0, 1, 2, 3, 4, 5, 6, 7
    sqv     tile.row[row], offset + row * ROW(base)
    .end
.end

; Turns the eight vertex numbers at `from` into addresses, given the first vertex's in start[0].
.macro find_vertices, result, from
    .vector result
    luv     result, from
    vmudl   _, result, #0x10000 * ROW >> 7
    vmadn   result, ones, start[0]
.end

; Copies the triangle at `lane` to the end of the queue.
.macro queue_lane
    .each corner, 0, 1, 2
    .scalar vertex.corner
    lhu     vertex.corner, corner * CORNER(lane)
    .end
    addiu   queued, queued, 2
    .each corner, 0, 1, 2
    sh      vertex.corner, QUEUE - 2 + corner * CORNER(queued)
    .end
.end
