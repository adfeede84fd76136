//! The reference against exact arithmetic, and the microcode, in the simulator, against the reference.

use mixer::microcode::{self, CODE, DATA, EncodedBlock, TASK_OFFSET, USED_DATA_BYTES};
use mixer::{BLOCK_SAMPLES, Gains, Mixer, ReferenceMixer, Segment, VOICES, WHOLE_STEP, Window};
use proptest::prelude::*;
use rsp_tools::Simulator;

/// The voices of a block.
type Voices = Vec<(Window, Segment)>;

const FULL: Gains = Gains::new(Gains::FULL, Gains::FULL);
const OUTPUT_BYTES: usize = 4 * BLOCK_SAMPLES;

fn reference(voices: &[(Window, Segment)]) -> ReferenceMixer {
    let mut block = ReferenceMixer::new();
    voices.iter().for_each(|(window, segment)| block.add(window, *segment));
    block
}

/// Runs `code` on the blocks, and says whether it gave the reference's samples and wrote nothing else.
fn agrees(code: &[u8], blocks: &[Voices]) -> bool {
    let (mut ram, mut outputs, mut next) = (code.to_vec(), Vec::new(), 0);
    // Last to first, so that only following the headers finds them.
    for voices in blocks.iter().rev() {
        let output = ram.len();
        ram.resize(output + OUTPUT_BYTES + 8, 0xEE);
        outputs.push((output, reference(voices)));
        let mut encoded: EncodedBlock = [[u64::MAX; 2]; _];
        encoded[0] = microcode::header(output as u32, next, voices.len());
        for (row, (window, segment)) in encoded[1..].iter_mut().zip(voices) {
            *row = segment.encode(ram.len() as u32);
            ram.extend(window);
        }
        next = ram.len() as u32;
        ram.extend(encoded.as_flattened().iter().flat_map(|word| word.to_be_bytes()));
    }

    let mut rsp = Simulator::new(ram.clone(), 0..code.len(), DATA);
    let task = microcode::task(next, blocks.len()).map(u32::to_be_bytes);
    rsp.data[TASK_OFFSET..][..8].copy_from_slice(task.as_flattened());
    let spared = rsp.data[USED_DATA_BYTES..].to_vec();
    rsp.run(100_000);
    for (output, block) in outputs {
        ram.splice(output..output + OUTPUT_BYTES, block.words().flat_map(u64::to_be_bytes));
    }
    rsp.ram == ram && rsp.data[USED_DATA_BYTES..] == spared
}

fn voice() -> impl Strategy<Value = (Window, Segment)> {
    let extremes = prop::sample::select(&[0x7F, 0x80, 0, 0xFF][..]);
    let window = prop_oneof![prop::array::uniform(any::<u8>()), prop::array::uniform(extremes)];
    let phase = prop_oneof![any::<u32>(), Just(0), 255 * WHOLE_STEP..];
    let step = prop_oneof![any::<u32>(), 0..2 * WHOLE_STEP, Just(WHOLE_STEP), Just(WHOLE_STEP / 2)];
    let gain = || prop_oneof![1 => Just(0), 1 => Just(Gains::FULL), 1 => 0..=Gains::FULL, 5 => 0..2000_u32];
    let gains = || (gain(), gain()).prop_map(|(left, right)| Gains::new(left, right));
    (window, phase, step, gains(), gains())
        .prop_map(|(window, phase, step, from, to)| (window, Segment::new(phase, step, from, to)))
}

fn sine() -> Window {
    std::array::from_fn(|at| (exact_sine(at as f64) * 127.0).round() as i8 as u8)
}

fn exact_sine(at: f64) -> f64 {
    (at / 256.0 * std::f64::consts::TAU).sin()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_microcode_gives_the_reference_s_samples(
        blocks in prop::collection::vec(prop::collection::vec(voice(), 0..=VOICES), 1..4)
    ) {
        prop_assert!(agrees(CODE, &blocks));
    }

    #[test]
    fn a_segment_survives_encoding((_, segment) in voice(), window in 0..1_u32 << 24) {
        prop_assert_eq!(Segment::decode(segment.encode(window)), (segment, window));
    }

    #[test]
    fn a_sine_at_any_pitch_is_within_one_step_of_its_eight_bits(phase: u32, step: u32) {
        let block = reference(&[(sine(), Segment::new(phase, step, FULL, FULL))]);
        for (index, &[left, right]) in (0..).zip(block.samples()) {
            let at = f64::from(phase.wrapping_add(step.wrapping_mul(index))) / f64::from(WHOLE_STEP);
            let error = f64::from(left) / 256.0 - 127.0 * exact_sine(at);
            prop_assert!(left == right && error.abs() < 0.7, "{error} at {index}");
        }
    }
}

#[test]
fn microcode_that_rounds_otherwise_is_caught() {
    const VMULF: u32 = 0x4A00_0000;
    const VMUDM: u32 = VMULF | 5;
    let blocks = [vec![(sine(), Segment::new(0, 0x0123_4567, Gains::SILENT, FULL))]];
    let words = CODE.as_chunks().0.iter().map(|&word| u32::from_be_bytes(word));
    let planted = words.map(|word| if word & 0xFE00_003F == VMULF { word | VMUDM } else { word });
    assert!(agrees(CODE, &blocks));
    assert!(!agrees(&planted.flat_map(u32::to_be_bytes).collect::<Vec<_>>(), &blocks));
}

#[test]
fn loud_voices_clip_and_do_not_wrap() {
    for (sample, limit) in [(127, i16::MAX), (-128_i8, i16::MIN)] {
        let voices = vec![([sample as u8; _], Segment::new(0, 1, FULL, FULL)); VOICES];
        assert_eq!(reference(&voices).samples(), &[[limit; 2]; BLOCK_SAMPLES]);
        assert!(agrees(CODE, &[voices]));
    }
}

#[test]
fn gains_glide_evenly_in_opposite_directions() {
    let (right, left) = (Gains::new(0, 3200), Gains::new(3200, 0));
    let block = reference(&[([64; _], Segment::new(0, 1, right, left))]);
    for (index, sample) in (0..).zip(block.samples()) {
        let risen = 50 + 100 * (index / 8);
        assert_eq!(*sample, [risen, 1600 - risen]);
    }
}
