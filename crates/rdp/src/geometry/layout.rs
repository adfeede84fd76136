//! The formats that the CPU and the RSP share. The build script hands every constant here to the
//! assembler, so each is defined once.
//!
//! A *row* is what a vector register holds: eight 16-bit *lanes*. Everything is big-endian.

macro_rules! shared {
    ($($(#[$comment:meta])* $name:ident = $value:expr;)*) => {
        $($(#[$comment])* pub const $name: usize = $value;)*

        /// Every constant by name, for the assembler.
        #[allow(dead_code, reason = "only the build script reads it")]
        pub const SYMBOLS: &[(&str, usize)] = &[$((stringify!($name), $name)),*];
    };
}

shared! {
    LANES = 8;
    ROW = 16;

    /// Where a task lies in DMEM. Its fields are 32 bits each.
    TASK = 16;
    TASK_ASSETS = 0;
    TASK_LIST = 4;
    /// The microcode's own address, from which it fetches its overlays.
    TASK_CODE = 8;
    /// Where RDP commands go; afterwards, where they end.
    TASK_OUTPUT = 12;
    /// Once the output is past here, the next triangles go to its start.
    TASK_WRAP_AFTER = 16;
    /// Afterwards, not 0 if that has happened.
    TASK_WRAPPED = 20;
    TASK_BYTES = 24;

    // A list is commands, each starting with a word of kind (8 bits), argument (24) and value (32).

    /// Ends the list, which has passed `value` bytes through in all.
    COMMAND_END = 0x00;
    /// `value` bytes follow, for the RDP.
    COMMAND_PASS = 0x01;
    /// Uses the view that is stored at offset `argument` in the list.
    COMMAND_VIEW = 0x02;
    /// Sets what triangles carry and which are left out: the word is four `MODE_` lanes.
    COMMAND_MODE = 0x03;
    /// `value` bytes follow that are no commands: a stored mesh or view. From this kind on,
    /// triangles that wait to be drawn can go on waiting.
    ///
    /// With an `argument` it is a *pose*, for the skin that the command before it draws. The bytes
    /// are its joints, and `argument` is the offset in the list of `POSE_ROOM_BYTES` to work in.
    COMMAND_SKIP = 0x04;
    /// `value` bytes follow: the ambient and the directional light's colours. `argument` is 0, or `WITH_FOG`.
    COMMAND_LIGHT = 0x05;
    WITH_FOG = 1 << FRAME_FOG_A | 1 << FRAME_FOG_B;
    /// Draws the mesh at offset `argument` with the tint `value`. A placement row follows.
    COMMAND_DRAW = 0x80;
    /// With `COMMAND_DRAW`: a tilt row follows the placement.
    DRAW_TILTED = 0x40;
    /// With `COMMAND_DRAW`: the offset is into the list, not the assets.
    DRAW_FROM_LIST = 0x04;

    /// Fraction bits in a model's axes.
    AXIS_BITS = 12;
    // The placement row: the origin's whole part in lanes 0 to 2, then the parts of the axes that
    // a turn about Y needs. `XZ` is the Z part of the X axis.
    PLACEMENT_XX = 3;
    PLACEMENT_XZ = 4;
    PLACEMENT_YY = 5;
    PLACEMENT_ZX = 6;
    PLACEMENT_ZZ = 7;
    // The tilt row: the origin's fraction in lanes 0 to 2, then the rest of the axes.
    TILT_XY = 3;
    TILT_YX = 4;
    TILT_YZ = 5;
    TILT_ZY = 6;

    // A stored view, by byte offset.

    /// What the world's X, Y and Z axes and its origin add to each `FRAME_` lane, in 16.16: four
    /// rows of whole parts, then four of fractions. The axes are scaled by 2^(16 - `AXIS_BITS`).
    VIEW_FRAME = 0;
    VIEW_LENS = VIEW_FRAME + 8 * ROW;
    VIEW_LIMITS = VIEW_LENS + ROW;
    VIEW_BYTES = VIEW_LIMITS + ROW;

    /// Clip space: the guard band is where X and Y reach ±W.
    FRAME_X = 0;
    FRAME_Y = 1;
    /// Half the distance ahead of the camera.
    FRAME_W = 2;
    /// Distances from fog's two planes, in 256ths of the fade's length.
    FRAME_FOG_A = 3;
    FRAME_FOG_B = 4;
    /// The direction to the light, of any length.
    FRAME_LIGHT = 5;

    /// The guard band's width and (negated) height, in quarter pixels.
    LENS_WIDTH = 0;
    LENS_HEIGHT = 1;
    LENS_CENTRE_X = 2;
    LENS_CENTRE_Y = 3;
    /// W at the near plane.
    LENS_NEAR = 4;
    /// Depth is `DEPTH_FARTHEST` + this × 16,384 / W.
    LENS_DEPTH = 5;
    /// 65,536 / `LENS_NEAR`.
    LENS_INVERSE_NEAR = 6;
    /// W at the far plane.
    LENS_FAR = 7;

    /// The viewport's edges, in quarter pixels.
    LIMIT_LEFT = 0;
    LIMIT_RIGHT = 1;
    LIMIT_TOP = 2;
    LIMIT_BOTTOM = 3;
    /// Depth at the far plane.
    LIMIT_DEPTH = 4;
    /// How many viewports the guard band measures across.
    LIMIT_GUARD_BAND = 5;
    /// Where fog is complete, in the units of `FRAME_FOG_A`.
    LIMIT_FOG = 6;
    /// Where it begins.
    LIMIT_CLEAR = 7;

    // The lanes of a mode.

    /// In the low byte, under the command's kind.
    MODE_TRIANGLE_BYTES = 0;
    /// The offset in the code of the overlay that writes such triangles.
    MODE_WRITER = 1;
    /// The first 16 bits of a triangle command.
    MODE_OPCODE = 2;
    /// Triangles whose area on the screen has this sign are left out; 0 for neither.
    MODE_CULL = 3;

    // The overlays follow the rest of the code: the clipper, the way in, a writer for each kind
    // of triangle in the order of their opcodes, and the poser.
    CLIPPER = 4096;
    CLIPPER_BYTES = 1536;
    /// It lies where writers do, so a list's last mode names it, to put it back for the next list.
    WAY_IN = CLIPPER + CLIPPER_BYTES;
    WRITERS = WAY_IN + WRITER_BYTES;
    WRITER_BYTES = 336;
    POSER = WRITERS + 4 * WRITER_BYTES;

    /// Depth at an infinite distance.
    DEPTH_FARTHEST = 0x7FF0;
    /// How much less it is at the near plane. This is also the largest W of a triangle command,
    /// which leaves room for the RDP to step a little past a corner.
    DEPTH_RANGE = 0x7800;

    // A mesh is a run of batches: a header row, blocks of eight vertices, then groups of eight
    // triangles. The header has the centre of the batch's box in lanes 0 to 2.

    /// The bytes after the header.
    BATCH_BYTES = 3;
    /// The first of three lanes with half the box's size.
    BATCH_EXTENT = 4;
    /// `ROW` for each vertex, 2 for each triangle of a small last group, and `BATCH_LAST` in a
    /// mesh's last batch.
    BATCH_COUNTS = 7;
    BATCH_LAST = 0x8000;
    /// A group of at most this many triangles is small: not worth culling by itself.
    SMALL_GROUP_TRIANGLES = 4;
    BATCH_MOST_VERTICES = 56;
    BATCH_MOST_TRIANGLES = 80;
    BATCH_MOST_BYTES = BATCH_MOST_VERTICES * ROW + BATCH_MOST_TRIANGLES * 3;

    // A block has one lane for each vertex, or one byte in the case of colours.

    BLOCK_RED = 0;
    BLOCK_GREEN = 8;
    BLOCK_BLUE = 16;
    BLOCK_ALPHA = 24;
    BLOCK_X = 2 * ROW;
    BLOCK_Y = 3 * ROW;
    BLOCK_S = 4 * ROW;
    BLOCK_T = 5 * ROW;
    /// Read as 1.15 this is the normal's X; shifted left by `NORMAL_BITS` its Y, and again its Z.
    BLOCK_NORMAL = 6 * ROW;
    BLOCK_Z = 7 * ROW;
    BLOCK_BYTES = 8 * ROW;
    NORMAL_BITS = 5;

    /// A group has eight first corners, eight second and eight third, each a vertex's number.
    GROUP_BYTES = 3 * LANES;

    // A skin is a row that is no batch's header, and then a mesh cut into *records*. A record is a
    // word of header, and the bytes that it adds to the posed mesh. Where those are a block, eight
    // shares follow for each joint that moves it, and then a byte for each: its word in the pose.

    /// The next record's bytes, less one. The skin's first row has this too.
    RECORD_NEXT = 0;
    /// The bytes that it adds, less one; 0 in the record that ends the skin.
    RECORD_SENT = 2;
    /// One byte: the bytes of shares, which is 0 unless it is a block.
    RECORD_SHARE_BYTES = 4;
    RECORD_BLOCK = 8;
    RECORD_SHARES = RECORD_BLOCK + BLOCK_BYTES;
    RECORD_MOST_BYTES = 512;
    BLOCK_MOST_JOINTS = 31;
    /// What a vertex's shares add up to.
    WHOLE_SHARE = 128;
    /// Fraction bits in a skin's positions.
    SKIN_POSITION_BITS = 15 - AXIS_BITS;
    SKIN_MOST_JOINTS = 64;
    /// A word for each of X, Y and Z: what the three axes and the origin add to it. A whole share
    /// loads as a half, so the axes have one bit more than `AXIS_BITS`, and the origin has one.
    JOINT_BYTES = 24;
    POSED_MOST_BYTES = 8192;
    POSE_ROOM_BYTES = POSED_MOST_BYTES + RECORD_MOST_BYTES;

    /// Set in a triangle command's first 16 bits when its long edge is on the left.
    LONG_EDGE_ON_LEFT = 0x80;
    /// The most pixels a row for an edge from the top, which keeps its start in the RDP's range.
    /// Only an edge a quarter of a row high has more, and its slope then covers no pixel.
    STEEPEST = 2047;

    // The parts of an RDP triangle command.
    EDGE_BYTES = 32;
    SHADE_BYTES = 64;
    TEXTURE_BYTES = 64;
    DEPTH_BYTES = 16;
    /// The most that the microcode writes at once: eight of the longest.
    STAGING_BYTES = LANES * (EDGE_BYTES + SHADE_BYTES + TEXTURE_BYTES + DEPTH_BYTES);
}
