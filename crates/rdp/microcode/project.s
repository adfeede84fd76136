; Projection, which both the vertices and the clipper need.

; Stores the X, Y and depth rows of the block at `target`, given the wide values placed.x, placed.y
; and placed.w, and `lens`. Leaves `range`, and across.x and across.y, in which the guard band is at
; 16,384 either way.
.macro project
    ; A vertex behind the near plane is placed as if it lay on it.
    .wide   w, scaled, estimate, error, inverse
    .vector range, depth
    vge     w.hi, placed.w.hi, lens[LENS_NEAR]
    vmrg    w.lo, placed.w.lo, #0

    ; inverse = 2^30 / W, by one step of Newton's method from an estimate of 2^23 / W.
    vmudl   _, w.lo, #256
    vmadm   scaled.hi, w.hi, #256
    vmadn   scaled.lo, ones, #0
    wide_reciprocal estimate, scaled
    multiply error, w, estimate.hi, estimate.lo
    vmudh   _, ones, #256
    vmadn   error.lo, error.lo, #-1
    vmadh   error.hi, error.hi, #-1
    multiply inverse, estimate, error.hi, error.lo

    project_axis x, LENS_WIDTH, LENS_CENTRE_X, VERTEX_X
    project_axis y, LENS_HEIGHT, LENS_CENTRE_Y, VERTEX_Y
    vmudh   _, ones, #DEPTH_FARTHEST
    add_product depth, inverse, lens[LENS_DEPTH]
    sqv     depth, VERTEX_DEPTH * ROW(target)
    vmudm   range, w.hi, lens[LENS_INVERSE_NEAR]
    vge     range, range, ones
.end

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
    place_points placed.w.hi, FRAME_W
    vmadn   placed.w.lo, ones, #0
    place_points placed.x.hi, FRAME_X
    vmadn   placed.x.lo, ones, #0
    place_points placed.y.hi, FRAME_Y
    vmadn   placed.y.lo, ones, #0
.end
