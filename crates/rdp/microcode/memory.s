; The registers and the DMEM that routines share. The formats that the CPU also knows are in
; src/geometry/layout.rs, and the assembler is told its constants.

.global_vector ones

.global_scalar cursor                   ; the next command, in LIST
.global_scalar list                     ; what to add to `cursor` for its address in RAM
.global_scalar passing                  ; the bytes still to be passed through
.global_scalar output                   ; RAM: where the next RDP command goes
.global_scalar batch                    ; RAM: the batch being drawn
.global_scalar source, target           ; a block of its vertices, and where they go
.same_address source, target
.global_scalar vertices                 ; its projected vertices
.global_scalar free_vertices            ; the first unused byte of CACHE
.global_scalar group, groups_end        ; its triangles
.global_scalar few                      ; if its last group is small, its bytes in a row; else 0
.global_scalar corners                  ; which triangles to gather, as an offset from QUEUE
.same_address corners, zero
.global_scalar visible, crossing, lane  ; those to draw and to clip, as bits from `lane` on
.global_scalar queued                   ; the bytes of each QUEUE row that are in use
.global_scalar untested                 ; those of them that may be yet to be culled, if above 0
.global_scalar may_wait                 ; those that may be left when the queue is drawn
.global_scalar overlaid                 ; where the start of IMEM comes from: 0, CLIPPER or POSER
.global_scalar draw_return
.global_scalar first, last, length      ; the arguments of small routines
.global_scalar status

; The clipper takes the place of the first routines while a batch needs it, and so does the poser
; for a skin. The writer for the present mode lies at the end.
.define IMEM, 0x1000
.define WRITER, 4096 - WRITER_BYTES

; Control registers.
.define DMA_LOCAL, 0
.define DMA_RAM, 1
.define DMA_READ, 2
.define DMA_WRITE, 3
.define DMA_FULL, 5
.define DMA_BUSY, 6
.define RDP_START, 8
.define RDP_END, 9
.define RDP_STATUS, 11
.define START_OR_END_PENDING, 0x600
.define CARRIES, 0
.define COMPARISONS, 1

NO_TILT:
    .space ROW
    .assert NO_TILT == 0

TASK_SPACE:
    .space TASK_BYTES
    .assert TASK_SPACE == TASK

MODE:
    .space 8

; The frame again, but for the model's axes and origin, and unscaled. The origin's whole part is
; rounded, and its fraction signed. A spare lane says how far each axis points at the light.
.define FRACTIONS, 4 * ROW
.define MODEL_FACING, 6
MODEL:
    .space 8 * ROW

; Ambient red, green, blue and alpha, then the directional light's. White is 257, which a tint of
; 255/256 makes 256.
LIGHT:
    .space ROW
TINTED_LIGHT:
    .space ROW

; Triangles that wait to become eight: for each corner, two rows of vertices' addresses. While eight
; are written, the second rows hold their corners from the top down. The writer looks one lane
; ahead, so what follows must be a row's address too.
.define CORNER, 2 * ROW
QUEUE:
    .space 3 * CORNER
.define SORTED, QUEUE + ROW

; What a vertex row is combined with to become the RDP's attributes: see write.s.
ATTRIBUTE_SCALES:
    .half 256, 256, 256, 256, 0, 0, 0, 0x7FFF
UNIT_W:
    .half 0, 0, 0, 0, 0, 0, 0x7FFF, 0
; In its low byte, how long the command of each of eight triangles is: 0 if it is left out after all.
; The writer's first turn reads the 0 before it.
LENGTHS:
    .space ROW

VIEW:
    .space VIEW_BYTES
.define LENS, VIEW + VIEW_LENS
.define LIMITS, VIEW + VIEW_LIMITS

; A projected vertex is one row: red, green, blue and alpha bytes, then these lanes.
.define VERTEX_X, 2                     ; quarter pixels
.define VERTEX_Y, 3
.define VERTEX_S, 4
.define VERTEX_T, 5
.define VERTEX_RANGE, 6                 ; W over the near plane's; negative if it needs clipping
.define VERTEX_DEPTH, 7
    .assert BLOCK_S == VERTEX_S * ROW
    .assert BLOCK_T == VERTEX_T * ROW

; Eight triangles being set up: four blocks, each first a row for each value, and then, transposed,
; a row for each triangle.
SETUP:
    .space 4 * BLOCK_BYTES
; Before that, the same memory holds their corners: for each of the three, a row of each of these.
.define GATHERED, SETUP
.define GATHERED_X, 0
.define GATHERED_Y, ROW
.define GATHERED_RANGE, 2 * ROW
.define GATHERED_DEPTH, 3 * ROW
.define GATHERED_CORNER, 4 * ROW

; From here on, rows are too far from address 0 to be reached without a register.

LITERALS:
    .literals literals.0, literals.1, literals.2
    .half 1, 1, 1, 1, 1, 1, 1, 1

; A batch's header and first block. Once that is projected, its room holds the corners of the group
; being culled, laid out as the queue is.
.define BATCH_START_BYTES, ROW + BLOCK_BYTES
BATCH:
    .space BATCH_START_BYTES
.define GROUP_CORNERS, BATCH + ROW

; The second corner of each of a polygon's triangles.
FAN:
    .half 0x0102, 0x0304, 0x0506, 0x0000

; For each clipping plane, which word of a position is added to W, and whether it is negated.
.define POSITION_X, 0
.define POSITION_Y, 4
.define POSITION_W, 8
.define POSITION_NEAR, 12
PLANES:
    .half POSITION_NEAR, -1, POSITION_X, 0, POSITION_X, -1, POSITION_Y, 0, POSITION_Y, -1

; Not 0 with fog.
FOG:
    .space 2

    .align ROW

; A piece of the list.
.define LIST_BYTES, 160
.define LONGEST_COMMAND, 8 + 2 * ROW
LIST:
    .space LIST_BYTES

; RDP commands on their way out. Clipping borrows it.
STAGING:
    .space STAGING_BYTES

; Batches, one after another until it is full, so that small meshes can share a queue. One more
; block is always left for the clipper.
.define CACHE_BYTES, 4096 - STAGING - STAGING_BYTES
CACHE:
    .space CACHE_BYTES
.define CACHE_LIMIT, CACHE + CACHE_BYTES - BLOCK_BYTES
    .assert CACHE + BATCH_MOST_BYTES <= CACHE_LIMIT
