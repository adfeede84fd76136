//! The sizes that both Rust and the microcode know.

macro_rules! shared {
    ($($(#[$comment:meta])* $name:ident = $value:expr;)*) => {
        $($(#[$comment])* pub const $name: usize = $value;)*

        /// For the assembler.
        #[allow(dead_code, reason = "only the build script uses it")]
        pub const SYMBOLS: &[(&str, usize)] = &[$((stringify!($name), $name)),*];
    };
}

shared! {
    /// The most voices in a block.
    VOICES = 16;
    /// Stereo samples in a block: 4 ms at 32 kHz.
    BLOCK_SAMPLES = 128;
    /// The samples that a voice can reach in one block.
    WINDOW = 256;
    /// The bytes of a vector register, of a block's header, and of a segment.
    ROW = 16;
    /// Where in DMEM the task goes, behind the constants.
    TASK = 3 * ROW;
    /// How much of DMEM the microcode writes over, from its start.
    USED_DATA_BYTES = TASK + (3 + VOICES) * ROW + 4 * BLOCK_SAMPLES + 2 * (WINDOW + ROW);
}
