//! The player, on sounds that are made here.

use std::{boxed::Box, sync::LazyLock, vec, vec::Vec};

use mixer::{Segment, Window};
use proptest::prelude::*;

use super::*;
use crate::assets::Stored;
use crate::sound::bank::{NoteSlice, Recording, WINDOW};
use crate::sound::{Page, frames};

static PATCHES: [Patch; 2] = [
    Patch::Instrument(&[NoteSlice { offset: 0, level: 255 }]),
    Patch::Recording(Recording { offset: 256, length: 5120, rate: 32_000, level: 255 }),
];
const fn music(repeat_from: Option<u16>) -> Music {
    Music { offset: 5632, end: 5650, patches: &PATCHES, notes: 2, lead_in: 0, repeat_from }
}
static SONG: Music = music(Some(0));
static JINGLE: Music = music(None);

/// A sine, a drum of noise, and a note on each.
static SAMPLES: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let sine =
        (0..256).map(|at| ((f64::from(at) / 256.0 * core::f64::consts::TAU).sin() * 127.0) as i8);
    let noise = (0..5120).map(|at| (at * at % 251 - 125) as i8);
    let notes = [0, 100, 0, 150, 0, 60, 200, 0, 0, 0, 100, 0, 50, 1, 36, 200, 0, 0];
    sine.chain(noise).map(|sample| sample as u8).chain([0; WINDOW]).chain(notes).collect()
});

fn player() -> SoundPlayer {
    SoundPlayer::new(NOMINAL_RATE, &SAMPLES)
}

fn cache<const PAGES: usize>() -> MusicCache<[Page; PAGES]> {
    MusicCache::new(Stored::new(&SAMPLES))
}

fn render(sound: &mut SoundPlayer, chunks: usize) -> Vec<[i16; 2]> {
    let mut out = vec![Chunk::default(); chunks];
    sound.mix(&mut cache::<8>(), &mut out);
    frames(&out).collect()
}

/// The RMS level of one side, in decibels of full scale.
fn level(frames: &[[i16; 2]], side: usize) -> f64 {
    let power: f64 = frames.iter().map(|frame| (f64::from(frame[side]) / 32768.0).powi(2)).sum();
    10.0 * (power / frames.len() as f64).log10()
}

#[test]
fn music_sounds_the_same_through_a_cache_of_any_size() {
    fn heard<const PAGES: usize>(preload: bool) -> Vec<Chunk> {
        let (mut sound, mut cache, mut out) = (player(), cache::<PAGES>(), vec![[0; 16]; 1000]);
        if preload {
            cache.preload(&SONG);
        }
        sound.play_music(&SONG);
        sound.mix(&mut cache, &mut out);
        out
    }
    let whole = heard::<8>(true);
    assert!(frames(&whole).any(|frame| frame[0] > 10_000));
    assert!(heard::<1>(true) == whole && heard::<2>(false) == whole);
}

#[test]
fn hurried_music_is_a_quarter_faster_and_a_semitone_higher_and_jingles_are_not() {
    let notes = |music, hurry, blocks| {
        let (tuning, mut steps) = (Tuning::new(NOMINAL_RATE), Vec::new());
        let mut sequencer = Sequencer::new(music);
        for _ in 0..blocks {
            sequencer.advance(&mut cache::<1>(), &tuning, hurry, |voice| {
                steps.extend(matches!(voice.patch, Patch::Instrument(_)).then_some(voice.step));
            });
        }
        steps
    };
    let (calm, hurried) = (notes(&SONG, false, 5000), notes(&SONG, true, 4000));
    assert!(calm.len() >= 100 && calm.len() == hurried.len());
    for (calm, hurried) in calm.into_iter().zip(hurried) {
        assert!((f64::from(hurried) / f64::from(calm) - 1.059_463).abs() < 1e-5);
    }
    assert_eq!(notes(&JINGLE, true, 500), notes(&JINGLE, false, 500));
}

#[test]
fn nothing_that_ends_a_note_clicks() {
    let largest_step = |frames: &[[i16; 2]]| {
        frames.windows(2).map(|pair| pair[0][0].abs_diff(pair[1][0])).max().unwrap()
    };
    let patch = &PATCHES[0];
    let endings: [fn(&mut SoundPlayer, &'static Patch); 5] = [
        |sound, _| sound.stop_music(),
        |sound, _| sound.set_volumes(2, 0),
        |sound, _| sound.set_volumes(0, 0),
        |sound, patch| (0..MUSIC_VOICES).for_each(|_| sound.music.start(Voice::new(patch, 1, 0))),
        // The planted fault: a voice that simply stops.
        |sound, _| sound.music = Bus::new(),
    ];
    let clicks = endings.map(|end| {
        (400..440).any(|chunks| {
            let mut sound = player();
            sound.music.start(Voice::new(patch, sound.tuning.key_step(40), 200));
            let mut frames = render(&mut sound, chunks);
            let peak = frames.iter().map(|frame| frame[0].unsigned_abs()).max().unwrap();
            // The wave's own slope, and one of a glide's sixteen steps.
            let allowed = largest_step(&frames) + peak / 14;
            end(&mut sound, patch);
            frames.extend(render(&mut sound, 200));
            assert!(level(&frames[frames.len() - 999..], 0) < level(&frames, 0) - 9.0);
            largest_step(&frames) > allowed
        })
    });
    assert_eq!(clicks, [false, false, false, false, true]);
}

/// Mixes as if every sample were at its peak, with each voice so many times over.
struct AtPeak(ReferenceMixer, usize);

impl Mixer for AtPeak {
    fn add(&mut self, _: &Window, segment: Segment) {
        (0..self.1).for_each(|_| self.0.add(&[127; WINDOW], segment));
    }
}

/// The highest output in a storm of loud sounds.
fn storm(starts: &[(usize, u8, i8, u8)], copies: usize) -> i16 {
    let (mut sound, mut cache, mut highest) = (player(), cache::<8>(), 0);
    for &(patch, level, pan, volume) in starts {
        let voice = Voice::new(&PATCHES[patch], 1 << 24, level);
        sound.music.start(Voice { sides: Pan(pan).note_sides(), ..voice });
        sound.effects.start(Voice { sides: Pan(pan).sides(), ..voice });
        sound.set_volumes(volume, volume);
        for _ in 0..3 {
            let mut block = AtPeak(ReferenceMixer::new(), copies);
            sound.next_block(&mut cache, &mut block);
            highest = block.0.samples().as_flattened().iter().copied().fold(highest, i16::max);
        }
    }
    highest
}

#[test]
fn the_storm_fills_the_range_and_would_clip_if_it_were_louder() {
    let starts = [(0, 255, 0, MAX_VOLUME); 20];
    assert!((30_000..i16::MAX).contains(&storm(&starts, 1)));
    assert_eq!(storm(&starts, 2), i16::MAX);
}

#[test]
fn sixteen_voices_sound_at_once() {
    let mut sound = player();
    for level in 100..120 {
        sound.music.start(Voice::new(&PATCHES[0], 1 << 24, level));
        sound.play(&PATCHES[1], 0, Pan::CENTRE, level);
    }
    render(&mut sound, 8);
    assert_eq!(sound.busy_voices(), 16);
}

#[test]
fn a_recording_plays_once_from_its_start_to_its_end_at_any_rate() {
    // A ramp, so that a sample which is lost or repeated between two windows shows as a step.
    const LENGTH: u32 = 251;
    let ramp = (0..LENGTH).map(|at| (at as i32 - 125) as u8);
    let samples = ramp.chain([0; WINDOW + 5]).collect::<Vec<_>>().leak();
    for rate in [1000, 11_025, 16_000, 22_050, 32_000, 44_100, 48_000] {
        let recording = Recording { offset: 0, length: LENGTH, rate, level: 255 };
        let mut sound = SoundPlayer::new(NOMINAL_RATE, samples);
        sound.play(Box::leak(Box::new(Patch::Recording(recording))), 0, Pan::CENTRE, 255);
        let step = f64::from(sound.tuning.recording_step(rate.into())) / f64::from(1 << 24);
        let heard = render(&mut sound, 300);
        for (index, [left, _]) in (0..).zip(&heard[mixer::BLOCK_SAMPLES..]) {
            let (at, value) = (f64::from(index) * step, f64::from(*left) / 127.0);
            assert!(at > 250.0 || (value - (at - 125.0)).abs() < 0.1, "{value} at {at}, {rate} Hz");
            assert!(at < 251.0 || *left == 0, "{left} after the end at {rate} Hz");
        }
        assert_eq!(sound.busy_voices(), 0);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_storm_clips(
        starts in prop::collection::vec((0..PATCHES.len(), any::<u8>(), any::<i8>(), 6..14_u8), 60)
    ) {
        prop_assert!(storm(&starts, 1) < i16::MAX);
    }
}
