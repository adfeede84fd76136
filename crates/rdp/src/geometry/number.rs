//! Arithmetic that is safe on the console's FPU, which traps where a host's would saturate.

/// `value` × 2^`fraction_bits`, rounded to the nearest integer. Values out of range saturate and
/// NaN gives 0. It works on the bits alone, so unlike `as` it cannot trap.
#[inline]
pub const fn to_fixed(value: f32, fraction_bits: u32) -> i32 {
    const INFINITY: u32 = f32::INFINITY.to_bits();
    /// The exponent of a value whose first bit is worth 2^31.
    const TOO_LARGE: i32 = 127 + 31;
    let bits = value.to_bits();
    let unsigned = bits & i32::MAX as u32;
    let shift = TOO_LARGE - (unsigned >> 23) as i32 - fraction_bits as i32;
    let magnitude = if (shift - 1) as u32 <= 31 {
        ((((bits << 8 | 1 << 31) >> (shift - 1)) + 1) >> 1) as i32
    } else if shift > 0 || unsigned > INFINITY {
        0
    } else {
        i32::MAX
    };
    if (bits as i32) < 0 { -magnitude } else { magnitude }
}

/// The nearest integer to `value`: see [`to_fixed`].
#[inline]
pub const fn round(value: f32) -> i32 {
    to_fixed(value, 0)
}

/// `value` × 2^`FRACTION_BITS`, rounded, in the low 22 bits and a sign; what is larger wraps. Adding
/// a large number makes the FPU do the shift, which takes one instruction and cannot trap on size.
#[inline(always)]
pub(super) fn to_wrapping_fixed<const FRACTION_BITS: u32>(value: f32) -> i32 {
    let large = (3 << (22 - FRACTION_BITS)) as f32;
    (value + large).to_bits().wrapping_sub(large.to_bits()) as i32
}

/// `f32::max` is a library call on the console.
#[inline(always)]
pub(super) fn at_least(value: f32, least: f32) -> f32 {
    if value > least { value } else { least }
}

/// The square root to about six digits; 0 for values that are negative or next to nothing.
pub fn square_root(value: f32) -> f32 {
    if value < 1e-30 {
        return 0.0;
    }
    let mut root = micromath::F32(value).sqrt().0;
    for _ in 0..2 {
        root = 0.5 * (root + value / root);
    }
    root
}

pub(super) const SINE_FRACTION_BITS: u32 = 15;
const QUARTER_TURN: u16 = 0x4000;
const STEPS: usize = 256;
/// [`fixed_sine`] interpolates between entries this far apart, which keeps it to a few of them.
const STRIDE: usize = 4;

/// The sine of each 1,024th of a turn from 0 to a little past a quarter, in 65,536ths and at most
/// 65,535. Entries are rounded down, so that rounding them to fewer bits gives the nearest value.
pub static QUARTER_WAVE: [u16; STEPS + STRIDE + 1] = {
    let mut table = [0; _];
    let mut step = 0;
    while step < table.len() {
        let x = step as f64 * core::f64::consts::FRAC_PI_2 / STEPS as f64;
        let (mut sum, mut term, mut power) = (0.0, x, 1.0);
        while power < 16.0 {
            sum += term;
            term *= -x * x / ((power + 1.0) * (power + 2.0));
            power += 2.0;
        }
        table[step] = (sum * 65_536.0) as u16;
        step += 1;
    }
    table
};

/// Every [`STRIDE`]th of those, in 32,768ths. Side by side, they take a quarter of the cache lines.
static COARSE_WAVE: [u16; STEPS / STRIDE + 2] = {
    let (mut table, mut step) = ([0; _], 0);
    while step < table.len() {
        table[step] = QUARTER_WAVE[step * STRIDE].div_ceil(2);
        step += 1;
    }
    table
};

/// The sine in fixed point. It is exact at quarter turns, which keeps turned walls free of cracks.
#[inline]
pub(super) const fn fixed_sine(angle: u16) -> i32 {
    let within = angle % QUARTER_TURN;
    let rising = if angle & QUARTER_TURN == 0 { within } else { QUARTER_TURN - within };
    let step = (rising >> 8) as usize;
    let (from, to) = (COARSE_WAVE[step] as i32, COARSE_WAVE[step + 1] as i32);
    let height = from + (((to - from) * (rising & 0xFF) as i32 + 0x80) >> 8);
    if angle < 2 * QUARTER_TURN { height } else { -height }
}

#[inline]
pub(super) const fn fixed_cosine(angle: u16) -> i32 {
    fixed_sine(angle.wrapping_add(QUARTER_TURN))
}

/// The sine of an angle, to within 0.0001, and exact at quarter turns.
pub fn sine(angle: u16) -> f32 {
    fixed_sine(angle) as f32 * (1.0 / (1 << SINE_FRACTION_BITS) as f32)
}

/// The cosine of an angle, to within 0.0001, and exact at quarter turns.
#[inline]
pub fn cosine(angle: u16) -> f32 {
    sine(angle.wrapping_add(QUARTER_TURN))
}
