; The mixer. src/reference.rs is the same arithmetic in Rust, and src/microcode.rs has the formats.

.global_vector ones, sample_numbers

.global_scalar block, blocks_left       ; RAM: the next block, and how many there are from there on
.global_scalar segment, segments_end
.global_scalar window, next_window      ; one is mixed while the other arrives
.global_scalar status

; Control registers.
.define DMA_LOCAL, 0
.define DMA_RAM, 1
.define DMA_READ, 2
.define DMA_WRITE, 3
.define DMA_BUSY, 6

.define LANES, 8
.define ROWS, BLOCK_SAMPLES / LANES

LITERALS:
    .literals literals
    .half 1, 1, 1, 1, 1, 1, 1, 1
; The sample that each lane works on. Doubling the even lanes then gives the first four as left and
; right, and doubling the odd lanes gives the others.
    .half 0, 4, 1, 5, 2, 6, 3, 7

TASK_SPACE:
    .space ROW
    .assert TASK_SPACE == TASK
.define TASK_BLOCK, TASK
.define TASK_BLOCKS, TASK + 4

; Where in the window each lane reads.
ADDRESSES:
    .space ROW

.define BLOCK_BYTES, (1 + VOICES) * ROW
BLOCK:
    .space BLOCK_BYTES
.define BLOCK_OUTPUT, BLOCK
.define BLOCK_NEXT, BLOCK + 4
.define BLOCK_SEGMENT_BYTES, BLOCK + 8

; A segment's lanes.
.define STEP_FRACTION, 0                ; in the upper byte
.define PHASE, 2
.define STEP, 3
.define GAINS_FROM, 4
.define GAINS_TO, 6

.define SUMS_BYTES, 4 * BLOCK_SAMPLES
SUMS:
    .space SUMS_BYTES

; Each is followed by a copy of its first sample.
FIRST_WINDOW:
    .space WINDOW + ROW
SECOND_WINDOW:
    .space WINDOW + ROW
DATA_END:
    .assert DATA_END == USED_DATA_BYTES

.macro transfer, direction, local, ram, bytes
    li      status, bytes - 1
    mtc0    local, DMA_LOCAL
    mtc0    ram, DMA_RAM
    mtc0    status, direction
.end

.macro await_transfers, again
again:
    mfc0    status, DMA_BUSY
    bnez    status, again
.end

.macro fetch_window
    .scalar samples
    lw      samples, 0(segment)
    transfer DMA_READ, next_window, samples, WINDOW
.end

; How far `count` steps move a position. Positions count 256ths of a sample.
.macro steps, result, count
    vmudl   _, count, step_fraction[STEP_FRACTION]
    vmadn   result, count, settings[STEP]
.end

.macro store_addresses
    .vector addresses
    vmudl   _, positions, #256
    vmadn   addresses, ones, start[0]
    sqv     addresses, ADDRESSES
    vaddc   positions, positions, stride
.end

; Each lane gets two bytes: the samples before and after its position.
.macro gather
    .each lane, 0, 1, 2, 3, 4, 5, 6, 7
    .scalar address
    lhu     address, ADDRESSES + 2 * lane
    lsv     pairs[lane], 0(address)
    .end
.end

.routine start
    lqv     literals, LITERALS
    lqv     ones, LITERALS + ROW
    lqv     sample_numbers, LITERALS + 2 * ROW
    lw      block, TASK_BLOCK
    lw      blocks_left, TASK_BLOCKS
    li      window, FIRST_WINDOW
    li      next_window, SECOND_WINDOW

.routine next_block
    .scalar local
    li      local, BLOCK
    transfer DMA_READ, local, block, BLOCK_BYTES
    await_transfers await_block
    lw      block, BLOCK_NEXT
    lw      segments_end, BLOCK_SEGMENT_BYTES
    li      segment, BLOCK + ROW
    addu    segments_end, segments_end, segment
    beq     segment, segments_end, clear
    fetch_window
clear:
    .scalar sums, sums_end
    .vector silence
    vxor    silence, ones, ones
    li      sums, SUMS
    li      sums_end, SUMS + SUMS_BYTES
clear_rows:
    .each row, 0, 1, 2, 3, 4, 5, 6, 7
    sqv     silence, row * ROW(sums)
    .end
    addiu   sums, sums, 8 * ROW
    bne     sums, sums_end, clear_rows
    beq     segment, segments_end, write_block

.routine next_segment
    await_transfers await_window
    .scalar first
    lbu     first, 0(next_window)
    sb      first, WINDOW(next_window)
    move    status, window
    move    window, next_window
    move    next_window, status
    addiu   segment, segment, ROW
    beq     segment, segments_end, set_up
    fetch_window

set_up:
    .vector settings, step_fraction, start, eights, positions, stride, fractions, fraction_stride
    .vector from, change, progress, pairs
    .scalar sums, sums_end
    lqv     settings, -ROW(segment)
    mtc2    window, start[0]
    .each lane, 0, 2, 4, 6
    llv     from[lane], 2 * GAINS_FROM - ROW(segment)
    llv     change[lane], 2 * GAINS_TO - ROW(segment)
    .end
    vsubc   change, change, from
    vmudh   progress, ones, #0x8000 / ROWS
    vand    step_fraction, settings, #0xFF00
    vmudh   eights, ones, #LANES
    steps   _, sample_numbers
    vmadn   positions, ones, settings[PHASE]
    steps   stride, eights
    vmudn   fractions, positions, #256
    vmudn   fraction_stride, stride, #256
    store_addresses
    gather
    store_addresses
    li      sums, SUMS
    li      sums_end, SUMS + SUMS_BYTES

; Eight samples are mixed while the next eight are gathered and those after them are found.
next_row:
    .vector before, after, rest, samples, gains, early, late
    vand    before, pairs, #0xFF00
    vmudn   after, pairs, #256
    vnor    rest, fractions, fractions
    vmudm   _, before, rest
    vmadm   samples, after, fractions
    vaddc   fractions, fractions, fraction_stride
    vmudh   _, from, ones
    vmadm   gains, change, progress
    vaddc   progress, progress, #0x10000 / ROWS
    lqv     early, 0(sums)
    lqv     late, ROW(sums)
    vmulf   _, gains, samples[0q]
    vmadh   early, early, ones
    vmulf   _, gains, samples[1q]
    vmadh   late, late, ones
    sqv     early, 0(sums)
    sqv     late, ROW(sums)
    gather
    store_addresses
    addiu   sums, sums, 2 * ROW
    bne     sums, sums_end, next_row
    bne     segment, segments_end, next_segment

.routine write_block
    .scalar local, output
    li      local, SUMS
    lw      output, BLOCK_OUTPUT
    transfer DMA_WRITE, local, output, SUMS_BYTES
    addiu   blocks_left, blocks_left, -1
    bnez    blocks_left, next_block
    await_transfers await_output
    break
