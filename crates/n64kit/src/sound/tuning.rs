//! Turns pitches and times into steps at the console's real output rate, which differs by region.

use mixer::{BLOCK_SAMPLES, PHASE_BITS, WHOLE_STEP};

/// Equal temperament from MIDI key 120 up, in thousandths of a hertz.
const TOP_OCTAVE: [u32; 12] = [
    8_372_018, 8_869_844, 9_397_273, 9_956_063, 10_548_082, 11_175_303, 11_839_822, 12_543_854,
    13_289_750, 14_080_000, 14_917_240, 15_804_266,
];
const TOP_OCTAVE_NUMBER: u8 = 10;

/// A recording's step is rounded to this, at most 7 cents off. One made for 32,000 Hz then plays
/// sample for sample at 32,049, where the exact step would dull it by turns.
const RECORDING_GRAIN: u32 = 1 << (PHASE_BITS - 8);
/// Any faster and a block would run off the end of its window.
const FASTEST_RECORDING: u32 = WHOLE_STEP / 8 * 15;

/// Everything that depends on the output rate, divided out once.
pub struct Tuning {
    top_octave: [u32; 12],
    /// The phase step of one cycle a second.
    step_per_hertz: u32,
    /// The length of a block.
    pub block_microseconds: u32,
}

impl Tuning {
    pub fn new(rate: u32) -> Self {
        let step =
            |millihertz: u32| ((u64::from(millihertz) << 32) / u64::from(rate) / 1000) as u32;
        Self {
            top_octave: TOP_OCTAVE.map(step),
            step_per_hertz: step(1000),
            block_microseconds: (BLOCK_SAMPLES as u32 * 1_000_000 + rate / 2) / rate,
        }
    }

    /// The step that plays a single cycle at MIDI `key`.
    pub fn key_step(&self, key: u8) -> u32 {
        self.top_octave[usize::from(key % 12)] >> TOP_OCTAVE_NUMBER.saturating_sub(key / 12)
    }

    /// The step that plays `rate` samples a second.
    pub fn recording_step(&self, rate: u32) -> u32 {
        let exact =
            ((u64::from(rate) * u64::from(self.step_per_hertz)) >> (32 - PHASE_BITS)) as u32;
        ((exact + RECORDING_GRAIN / 2) & !(RECORDING_GRAIN - 1)).min(FASTEST_RECORDING)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_is_within_a_tenth_of_a_cent_at_any_rate() {
        for rate in [22_050, 32_049, 32_057, 44_100] {
            let tuning = Tuning::new(rate);
            for key in 12..=127 {
                let hertz = f64::from(tuning.key_step(key)) * f64::from(rate) / 2_f64.powi(32);
                let cents = 1200.0 * (hertz / 440.0).log2() - 100.0 * (f64::from(key) - 69.0);
                assert!(cents.abs() < 0.1, "key {key} at {rate} Hz is {cents} cents off");
            }
        }
    }

    #[test]
    fn recordings_play_sample_for_sample_in_every_region_and_stay_in_their_window() {
        for rate in [32_046, 32_049, 32_057] {
            assert_eq!(Tuning::new(rate).recording_step(32_000), 1 << PHASE_BITS);
        }
        assert_eq!(Tuning::new(44_100).recording_step(22_050), 1 << (PHASE_BITS - 1));
        let fastest = Tuning::new(22_050).recording_step(65_535);
        // It starts up to 8 samples into the window, and reads one beyond where it is.
        assert!(
            fastest
                .checked_mul(BLOCK_SAMPLES as u32)
                .unwrap()
                .checked_add(9 * WHOLE_STEP)
                .is_some()
        );
    }
}
