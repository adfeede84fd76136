; Projection, which both the vertices and the clipper need.

; Given the wide value placed.w and `lens`, leaves the wide value `inverse`, which is 2^30 / W, a
; vertex's `range`, and `ahead`: the whole part of W, or 0 behind the near plane.
.macro invert_w
    ; A vertex behind the near plane is placed as if it lay on it.
    .wide   w, scaled, estimate, error, inverse
    .vector range, ahead
    vge     w.hi, placed.w.hi, lens[LENS_NEAR]
    vmrg    w.lo, placed.w.lo, #0
    vmrg    ahead, placed.w.hi, #0

    ; One step of Newton's method, from an estimate of 2^23 / W.
    vmudl   _, w.lo, #256
    vmadm   scaled.hi, w.hi, #256
    vmadn   scaled.lo, ones, #0
    wide_reciprocal estimate, scaled, 0
    multiply error, w, estimate.hi, estimate.lo
    vmudh   _, ones, #256
    vmadn   error.lo, error.lo, #-1
    vmadh   error.hi, error.hi, #-1
    multiply inverse, estimate, error.hi, error.lo
    vmudm   range, w.hi, lens[LENS_INVERSE_NEAR]
    vge     range, range, ones
.end

; Stores the X, Y and depth rows of the block at `target`, after invert_w.
.macro project
    project_axis x, LENS_WIDTH, LENS_CENTRE_X, VERTEX_X
    project_axis y, LENS_HEIGHT, LENS_CENTRE_Y, VERTEX_Y
    .vector depth
    vmudh   _, ones, #DEPTH_FARTHEST
    add_product depth, inverse, lens[LENS_DEPTH]
    sqv     depth, VERTEX_DEPTH * ROW(target)
.end

; The guard band is where `across` reaches 16,384 either way.
.macro project_axis, axis, size, centre, vertex_lane
    .vector across.axis, screen
    vmudm   _, placed.axis.hi, inverse.lo
    vmadn   _, placed.axis.lo, inverse.hi
    vmadh   across.axis, placed.axis.hi, inverse.hi
    vmulf   _, across.axis, lens[size]
    vmadh   screen, ones, lens[centre]
    sqv     screen, vertex_lane * ROW(target)
.end

; The wide values placed.x, placed.y and placed.w for the points in x, y and z, after load_model.
.macro place_in_clip_space
    .wide   placed.x, placed.y, placed.w
    place_points placed.w.hi, FRAME_W, 1, placed.w.lo
    place_points placed.x.hi, FRAME_X, 1, placed.x.lo
    place_points placed.y.hi, FRAME_Y, 1, placed.y.lo
.end
