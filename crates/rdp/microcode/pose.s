; Poses a skin: moves each vertex by its mix of joints, and leaves an ordinary mesh in the list's
; room, which the draw then goes on with. So the rest of the microcode knows nothing of joints.

; Two records take turns, each placed so that its block lies on whole rows.
.define RECORD_A, STAGING + ROW - RECORD_BLOCK
.define RECORD_B, RECORD_A + RECORD_MOST_BYTES
.define JOINTS, RECORD_B + RECORD_MOST_BYTES + 8
    .assert JOINTS + SKIN_MOST_JOINTS * JOINT_BYTES <= 4096

; Starts to read the record after the one whose header is at `header`.
.macro read_record, into, header
    lhu     length, RECORD_NEXT(header)
    andi    length, length, RECORD_MOST_BYTES - 1
    ori     length, length, 7
    transfer DMA_READ, into, batch, length
    addu    batch, batch, length
    addiu   batch, batch, 1
.end

; Loads the block's next joint and its share of each vertex.
.macro load_joint
    lbu     status, 0(joint)
    luv     shares, RECORD_SHARES(share)
    sll     status, status, 3
    addiu   status, status, JOINTS
    ldv     rows.0[0], 0(status)
    ldv     rows.0[4], 8(status)
    ldv     rows.1[0], 16(status)
    addiu   joint, joint, 1
    addiu   share, share, 8
.end

.overlay 0, CLIPPER_BYTES, cull

; Comes from a batch of impossible sizes, which is how a skin starts. Unless a pose follows the
; draw, it is a damaged mesh.
.routine start_pose
    li      free_vertices, CACHE
    jal     draw_queue
    li      first, JOINTS - 8
    addu    last, list, cursor
    li      length, 7
    jal     read
await_pose:
    repeat_while DMA_BUSY, await_pose
    lw      vertices, 0(first)
    lw      length, 4(first)
    lui     status, COMMAND_SKIP << 8
    subu    vertices, vertices, status
    srl     status, vertices, 24
    sltiu   few, vertices, 1                ; a skip that names no room
    or      status, status, few
    addiu   first, first, 8
    addiu   last, last, 8
    ; The pose is used up, so a posed mesh that is damaged is refused in its turn.
    addiu   cursor, cursor, 8
    addu    cursor, cursor, length
    addiu   length, length, -1
    bnez    status, refuse_mesh
    transfer DMA_READ, first, last, length
    lw      status, TASK + TASK_LIST
    addu    vertices, vertices, status

; `vertices` holds the room's address. While one record is posed, the last one goes out and the
; next comes in. The first turn sends a word of nothing, so the mesh starts a word into the room.
.routine pose
    .borrow group, groups_end, few, visible, crossing, lane, corners
    .scalar record, other, posed, sending, share, shares_end, joint
    .vector light.0, light.1, light.2
    .carried shares, rows.0, rows.1
    li      record, RECORD_A
    li      other, RECORD_B
    li      first, BATCH
    addiu   batch, batch, ROW
    read_record record, first
    li      posed, 0
    li      sending, 7
    .each index, 0, 1, 2
    lqv     light.index, MODEL + index * ROW
    .end

next_record:
    repeat_while DMA_BUSY, next_record
    ; Whatever the records say, these masks keep them inside the room.
    andi    last, posed, POSED_MOST_BYTES - 1
    addu    last, last, vertices
    addiu   first, other, RECORD_BLOCK
    transfer DMA_WRITE, first, last, sending
    addu    posed, posed, sending
    addiu   posed, posed, 1
    read_record other, record
    lhu     sending, RECORD_SENT(record)
    andi    sending, sending, RECORD_MOST_BYTES - 1
    ori     sending, sending, 7
    lbu     shares_end, RECORD_SHARE_BYTES(record)
    andi    shares_end, shares_end, 0xF8
    addu    shares_end, shares_end, record
    move    share, record
    addiu   joint, shares_end, RECORD_SHARES

    ; Each lane gets a matrix of its own. Every term is rounded by itself, so a vertex lands on the
    ; same spot whichever joints its block has, and seams stay closed.
    load_joint
    .each index, 0, 1, 2, 3, 4, 5, 6, 7
    .vector mixed.0.index
    vmulf   mixed.0.index, shares, rows.0[index]
    .end
    .each index, 0, 1, 2, 3
    .vector mixed.1.index
    vmulf   mixed.1.index, shares, rows.1[index]
    .end
    beq     shares_end, record, plain_record
    move    last, share
    load_joint
    beq     last, shares_end, move_block

mix_joint:
    .macro add_share, row, index
    .vector term
    vmulf   term, shares, rows.row[index]
    vadd    mixed.row.index, mixed.row.index, term
    .end
    .each index, 0, 1, 2, 3, 4, 5, 6, 7
    add_share 0, index
    .end
    .each index, 0, 1, 2, 3
    add_share 1, index
    .end
    move    last, share
    load_joint
    bne     last, shares_end, mix_joint

move_block:
    .vector x, y, z, normal.x, normal.y, normal.z, facing
    addiu   first, record, RECORD_BLOCK
    lqv     normal.x, BLOCK_NORMAL(first)
    lqv     x, BLOCK_X(first)
    lqv     y, BLOCK_Y(first)
    lqv     z, BLOCK_Z(first)
    vmudn   normal.y, normal.x, #1 << NORMAL_BITS
    vmudn   normal.z, normal.x, #1 << 2 * NORMAL_BITS
    .macro move_along, axis, field, row, from_x, from_y, from_z, origin
    .vector turned.axis, moved
    vmulf   _, normal.x, mixed.row.from_x
    vmacf   _, normal.y, mixed.row.from_y
    vmacf   turned.axis, normal.z, mixed.row.from_z
    vmulf   _, x, mixed.row.from_x
    vmacf   _, y, mixed.row.from_y
    vmacf   _, z, mixed.row.from_z
    vmadh   moved, ones, mixed.row.origin
    sqv     moved, field(first)
    .end
    move_along 0, BLOCK_X, 0, 0, 1, 2, 3
    move_along 1, BLOCK_Y, 0, 4, 5, 6, 7
    move_along 2, BLOCK_Z, 1, 0, 1, 2, 3

    ; A packed normal is coarse enough to flicker as it turns. So its row takes how far the vertex
    ; faces the light, and the draw is then told that the light lies along X.
    vmulf   _, turned.0, light.0[MODEL_FACING]
    vmacf   _, turned.1, light.1[MODEL_FACING]
    vmacf   facing, turned.2, light.2[MODEL_FACING]
    vmudh   facing, facing, #8
    .assert SKIN_POSITION_BITS == 3
    sqv     facing, BLOCK_NORMAL(first)
    .macro swap_records
    move    status, record
    move    record, other
    move    other, status
    .end
    swap_records
    j       next_record

plain_record:
    lhu     last, RECORD_SENT(record)
    swap_records
    bnez    last, next_record

    ; As if a batch of nothing had just been drawn, and the posed mesh came next.
    li      status, 0x7FFF
    sh      status, MODEL + 2 * MODEL_FACING
    sh      zero, MODEL + ROW + 2 * MODEL_FACING
    sh      zero, MODEL + 2 * ROW + 2 * MODEL_FACING
    sh      zero, BATCH + 2 * BATCH_COUNTS
    sh      zero, BATCH + 2 * BATCH_BYTES
    addiu   batch, vertices, 8 - ROW
    j       next_batch

; The task has not been told where the output ends, and so says that nothing was written.
refuse_mesh:
    break
