; The registers and the DMEM that routines share. The formats that the CPU also knows are in
; src/geometry/layout.rs, and the assembler is told its constants.

.global_vector ones

.global_scalar list                     ; RAM: the next command
.global_scalar output                   ; RAM: where the next RDP command goes
.global_scalar batch                    ; RAM: the batch being drawn
.global_scalar source, target           ; a block of its vertices, and where they go
.same_address source, target
.global_scalar vertices                 ; its projected vertices
.global_scalar free_vertices            ; the first unused byte of CACHE
.global_scalar group, groups_end        ; its triangles
.global_scalar few                      ; if it is small, their bytes in a QUEUE row; else 0
.global_scalar corners                  ; three rows, with the addresses of eight triangles' corners
.global_scalar visible, crossing, lane  ; those to draw and to clip, as bits from `lane` on
.global_scalar queued                   ; the bytes of each QUEUE row that are in use
.global_scalar untested                 ; not 0 if some triangles there have yet to be culled
.global_scalar overlaid                 ; where the start of IMEM comes from: 0 or OVERLAY
.global_scalar draw_return
.global_scalar first, last, length      ; the arguments of small routines
.global_scalar status

; The clipper is an overlay: it lies after the rest of the code in RAM, and takes the place of the
; first routines while a batch needs it.
.define IMEM, 0x1000
.define OVERLAY, 4096
.define OVERLAY_BYTES, 1440

; Control registers.
.define DMA_LOCAL, 0
.define DMA_RAM, 1
.define DMA_READ, 2
.define DMA_WRITE, 3
.define DMA_FULL, 5
.define DMA_BUSY, 6
.define RDP_START, 8
.define RDP_END, 9
.define CARRIES, 0
.define COMPARISONS, 1

NO_TILT:
    .space ROW
TASK_SPACE:
    .space TASK_BYTES
    .assert TASK_SPACE == TASK
.define COMMAND_BYTES, 8 + 2 * ROW
COMMAND:
    .space COMMAND_BYTES
.define PLACEMENT, COMMAND + 8
    .assert PLACEMENT + ROW == NO_TILT + DRAW_TILTED

; The light as the model sees it: its direction in lanes 0 to 2, and its colours times the tint.
.define LIGHT_COLORS, ROW
MODEL_LIGHT:
    .space 2 * ROW

; What a vertex row is combined with to become the RDP's attributes: see draw.s.
ATTRIBUTE_SCALES:
    .half 256, 256, 256, 256, 0, 0, 0, 0x7FFF
UNIT_W:
    .half 0, 0, 0, 0, 0, 0, 0x7FFF, 0

VIEW:
    .space VIEW_BYTES
.define LENS, VIEW + VIEW_LENS
.define LIMITS, VIEW + VIEW_LIMITS
MODE:
    .space ROW
; Ambient red, green, blue and alpha, then the directional light's. White is 257, which a tint of
; 255/256 makes 256.
LIGHT:
    .space ROW

; The frame again, but for the model's axes and origin, and unscaled.
.define FRACTIONS, 4 * ROW
MODEL:
    .space 8 * ROW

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
; Drawing reads one row ahead.
    .space ROW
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

; Three rows of corners: triangles that wait to become eight.
QUEUE:
    .space 3 * ROW

; The start of a batch, which is all of a small one. Once its block is projected, that holds the
; corners of the group being culled.
BATCH:
    .space SMALL_BATCH_BYTES
.define GROUP_CORNERS, BATCH + ROW

; A polygon's triangles, as a group.
FAN:
    .half 0x0000, 0x0000, 0x0000, 0x0000
    .half 0x0102, 0x0304, 0x0506, 0x0000
    .half 0x0203, 0x0405, 0x0607, 0x0000

; For each clipping plane, which word of a position is added to W, and whether it is negated.
.define POSITION_X, 0
.define POSITION_Y, 4
.define POSITION_W, 8
.define POSITION_NEAR, 12
PLANES:
    .half POSITION_NEAR, -1, POSITION_X, 0, POSITION_X, -1, POSITION_Y, 0, POSITION_Y, -1
PLANES_END:

    .align ROW

; RDP commands on their way out. Clipping borrows it.
STAGING_SPACE:
    .space STAGING_BYTES
    .assert STAGING_SPACE == STAGING

; Batches, one after another until it is full, so that small meshes can share a queue. One more
; block is always left for the clipper.
.define CACHE_BYTES, 4096 - STAGING - STAGING_BYTES
CACHE:
    .space CACHE_BYTES
.define CACHE_LIMIT, CACHE + CACHE_BYTES - BLOCK_BYTES
    .assert CACHE + BATCH_MOST_BYTES + 8 <= CACHE_LIMIT
