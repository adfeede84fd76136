//! The player, on sounds that are made here.

use std::{sync::LazyLock, vec, vec::Vec};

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
        |sound, _| sound.music = Bus::new(MUSIC_CEILING),
    ];
    let clicks = endings.map(|end| {
        (400..440).any(|chunks| {
            let mut sound = player();
            sound.music.start(Voice::new(patch, sound.tuning.key_step(40), 200));
            let mut frames = render(&mut sound, chunks);
            let peak = frames.iter().map(|frame| frame[0].unsigned_abs()).max().unwrap();
            // The wave's own slope, and one of a glide's eight steps.
            let allowed = largest_step(&frames) + peak / 7;
            end(&mut sound, patch);
            frames.extend(render(&mut sound, 200));
            assert!(level(&frames[frames.len() - 999..], 0) < level(&frames, 0) - 9.0);
            largest_step(&frames) > allowed
        })
    });
    assert_eq!(clicks, [false, false, false, false, true]);
}

/// Mixes a storm of loud sounds as if every sample were at its peak, and gives the lowest and
/// highest output. An overflow would wrap below zero.
fn storm(mut sound: SoundPlayer, starts: &[(usize, u8, i8, u8)]) -> (i16, i16) {
    static PEAK: [u8; WINDOW] = [127; WINDOW];
    let (mut cache, mut peak) = (cache::<8>(), MusicCache::<[Page; 1]>::new(Stored::new(&PEAK)));
    let mut block = [Chunk::default(); BLOCK_CHUNKS];
    let (mut lowest, mut highest) = (0, 0);
    for &(patch, level, pan, volume) in starts {
        let voice = Voice::new(&PATCHES[patch], 1 << 24, level);
        sound.music.start(Voice { row: Pan(pan).row(), ..voice });
        sound.effects.start(Voice { sides: Pan(pan).sides(), ..voice });
        sound.set_volumes(volume, volume);
        for _ in 0..3 {
            sound.begin_block(&mut cache);
            let (music, effects) = (&mut sound.music.oscillators, &mut sound.effects.oscillators);
            music.iter_mut().chain(&mut *effects).for_each(|oscillator| oscillator.window = 0);
            sound.mixer.mix(music, &mut peak, sound.music_shift, effects, &PEAK, &mut block);
            for sample in frames(&block).flatten() {
                (lowest, highest) = (lowest.min(sample), highest.max(sample));
            }
        }
    }
    (lowest, highest)
}

#[test]
fn the_storm_fills_the_range_and_overflows_a_bus_with_too_high_a_ceiling() {
    let starts = [(0, 255, 0, MAX_VOLUME); 20];
    assert!(matches!(storm(player(), &starts), (0, 30_000..)));
    let faulty = SoundPlayer { effects: Bus::new(160), ..player() };
    assert!(storm(faulty, &starts).0 < 0);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_storm_overflows(
        starts in prop::collection::vec((0..PATCHES.len(), any::<u8>(), any::<i8>(), 6..14_u8), 60)
    ) {
        prop_assert_eq!(storm(player(), &starts).0, 0);
    }
}
