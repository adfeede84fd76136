//! The whole of `Sound`, judged by the samples that it gives.

use std::{vec, vec::Vec};

use proptest::prelude::*;

use super::*;
use crate::assets::sound::{PATCHES, WINDOW};

/// Chunks in a second at the nominal rate.
const SECOND: usize = 1000;

fn render(sound: &mut Sound, chunks: usize) -> Vec<[i16; 2]> {
    let mut out = vec![Chunk::default(); chunks];
    sound.mix(&mut out);
    frames(&out).collect()
}

fn playing(tune: Tune) -> Sound {
    let mut sound = Sound::new(NOMINAL_RATE);
    sound.play_music(tune);
    sound
}

/// The RMS level of one side, in decibels of full scale.
fn level(frames: &[[i16; 2]], side: usize) -> f64 {
    let power: f64 = frames.iter().map(|frame| (f64::from(frame[side]) / 32768.0).powi(2)).sum();
    10.0 * (power / frames.len() as f64).log10()
}

fn is_silent(frames: &[[i16; 2]]) -> bool {
    frames.iter().all(|&frame| frame == [0, 0])
}

fn instruments() -> impl Iterator<Item = &'static Patch> {
    PATCHES.iter().filter(|patch| matches!(patch, Patch::Instrument(_)))
}

fn hold_note(sound: &mut Sound, patch: &'static Patch, key: u8) {
    sound.music.start(Voice::new(patch, sound.tuning.key_step(key), 200));
}

#[test]
fn every_tune_is_about_as_loud_and_repeats_without_a_hole() {
    for tune in Tune::ALL {
        let (score, mut sound) = (tune.score(), playing(tune));
        let Some(first) = score.repeat_from else {
            assert!((-28.0..-22.0).contains(&level(&render(&mut sound, 4 * SECOND), 0)));
            render(&mut sound, 2 * SECOND);
            assert!(is_silent(&render(&mut sound, SECOND)), "{tune:?} goes on");
            continue;
        };
        let waits = (first..score.notes).map(|index| usize::from(score.note(index).unwrap().wait));
        let length: usize = waits.sum();
        assert!((30_000..=60_000).contains(&length), "{tune:?} lasts {length} ms");
        let frames = render(&mut sound, length + 6 * SECOND);
        for side in 0..2 {
            assert!((-28.0..-22.0).contains(&level(&frames, side)), "{tune:?}");
        }
        let mut seconds = frames.chunks(NOMINAL_RATE as usize);
        assert!(seconds.all(|second| level(second, 0) > -42.0), "{tune:?} has a hole");
    }
}

#[test]
fn every_instrument_plays_concert_a_at_any_output_rate() {
    for rate in [32_049, 32_057, 44_100] {
        for patch in instruments() {
            let mut sound = Sound::new(rate);
            hold_note(&mut sound, patch, 69);
            let frames = render(&mut sound, SECOND / 2);
            let strength = |hertz: &u32| {
                let turn = f64::from(*hertz) * core::f64::consts::TAU / f64::from(rate);
                let (mut last, mut before) = (0.0, 0.0);
                let factor = 2.0 * turn.cos();
                for frame in &frames {
                    (last, before) = (f64::from(frame[0]) + factor * last - before, last);
                }
                (last * last + before * before - factor * last * before) as u64
            };
            assert_eq!([220, 415, 439, 440, 441, 466].into_iter().max_by_key(strength), Some(440));
        }
    }
}

#[test]
fn hurried_music_is_a_quarter_faster_and_a_semitone_higher_and_jingles_are_not() {
    let notes = |tune: Tune, hurry, blocks| {
        let (tuning, mut steps) = (Tuning::new(NOMINAL_RATE), Vec::new());
        let mut sequencer = Sequencer::new(tune.score());
        for _ in 0..blocks {
            sequencer.advance(&tuning, hurry, |voice| {
                steps.extend(matches!(voice.patch, Patch::Instrument(_)).then_some(voice.step));
            });
        }
        steps
    };
    let (calm, hurried) = (notes(Tune::Pantry, false, 5000), notes(Tune::Pantry, true, 4000));
    assert!(calm.len() > 100 && calm.len() == hurried.len());
    for (calm, hurried) in calm.into_iter().zip(hurried) {
        assert!((f64::from(hurried) / f64::from(calm) - 1.059_463).abs() < 1e-5);
    }
    assert_eq!(notes(Tune::Clear, true, 500), notes(Tune::Clear, false, 500));
}

#[test]
fn the_result_does_not_depend_on_how_it_is_asked_for() {
    let whole = render(&mut playing(Tune::Boss), 17 * 60);
    let mut sound = playing(Tune::Boss);
    let pieces = (0..60).flat_map(|_| {
        sound.play_music(Tune::Boss);
        render(&mut sound, 17)
    });
    assert!(pieces.eq(whole));
}

#[test]
fn pause_holds_the_music_and_lets_effects_play() {
    let mut sound = playing(Tune::Garden);
    render(&mut sound, SECOND);
    sound.set_paused(true);
    render(&mut sound, SECOND / 2);
    assert!(is_silent(&render(&mut sound, 3 * SECOND)));
    sound.play(Effect::MenuMove, Pan::CENTRE);
    assert!(!is_silent(&render(&mut sound, SECOND / 2)));

    sound.set_paused(false);
    let resumed = render(&mut sound, 9 * SECOND);
    let unbroken = render(&mut playing(Tune::Garden), 10 * SECOND);
    let last_second = |frames: &[[i16; 2]]| level(&frames[frames.len() - 32_000..], 0);
    assert!((last_second(&resumed) - last_second(&unbroken)).abs() < 0.01);
}

#[test]
fn each_volume_step_is_louder_and_zero_is_silence() {
    let heard = |music, effects| {
        let mut sound = playing(Tune::Title);
        sound.set_volumes(music, effects);
        sound.play(Effect::Go, Pan::CENTRE);
        render(&mut sound, SECOND / 2)
    };
    assert!(is_silent(&heard(0, 0)));
    for setting in 1..=MAX_VOLUME {
        assert!(level(&heard(setting, 0), 0) > level(&heard(setting - 1, 0), 0) + 0.5);
        assert!(level(&heard(0, setting), 0) > level(&heard(0, setting - 1), 0) + 0.5);
    }
}

#[test]
fn pan_turns_the_far_side_down() {
    let sides = |pan| {
        let mut sound = Sound::new(NOMINAL_RATE);
        sound.play(Effect::Blast, Pan(pan));
        let frames = render(&mut sound, SECOND / 2);
        [level(&frames, 0), level(&frames, 1)]
    };
    let [near, centre] = sides(0);
    assert_eq!((near, sides(-128)), (centre, [near, f64::NEG_INFINITY]));
    assert!(sides(64)[1] == near && (sides(64)[0] - near + 6.0).abs() < 0.3);
}

#[test]
fn an_effect_takes_the_voice_of_a_lesser_one_only_and_never_doubles() {
    let heard = |effects: &[Effect]| {
        let mut sound = Sound::new(NOMINAL_RATE);
        effects.iter().for_each(|&effect| sound.play(effect, Pan::CENTRE));
        render(&mut sound, SECOND / 4)
    };
    use Effect::*;
    assert!(heard(&[Hurt, Blast, Flake, LockOn, HelpRise]) == heard(&[Hurt, Blast, Flake, LockOn]));
    assert!(heard(&[Hurt, Blast, HelpRise, Flake, Fall]) == heard(&[Hurt, Blast, Flake, Fall]));
    assert!(heard(&[Blast, Blast, Blast]) == heard(&[Blast]));
}

#[test]
fn nothing_that_ends_a_note_clicks() {
    let largest_step = |frames: &[[i16; 2]]| {
        frames.windows(2).map(|pair| pair[0][0].abs_diff(pair[1][0])).max().unwrap()
    };
    let held = |patch: &&Patch| matches!(patch, Patch::Instrument([.., last]) if last.level > 200);
    let patch = instruments().find(held).unwrap();
    let endings: [fn(&mut Sound, &'static Patch); 5] = [
        |sound, _| sound.stop_music(),
        |sound, _| sound.set_volumes(2, 0),
        |sound, _| sound.set_volumes(0, 0),
        |sound, patch| (0..MUSIC_VOICES).for_each(|_| sound.music.start(Voice::new(patch, 1, 0))),
        // The planted fault: a voice that simply stops.
        |sound, _| sound.music = Bus::new(MUSIC_CEILING),
    ];
    let clicks = endings.map(|end| {
        (400..440).any(|chunks| {
            let mut sound = Sound::new(NOMINAL_RATE);
            hold_note(&mut sound, patch, 40);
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
fn storm(mut sound: Sound, starts: &[(usize, u8, i8, u8)]) -> (i16, i16) {
    static PEAK: [u8; WINDOW] = [127; WINDOW];
    let mut block = [Chunk::default(); BLOCK_CHUNKS];
    let (mut lowest, mut highest) = (0, 0);
    for &(patch, level, pan, volume) in starts {
        let voice = Voice::new(&PATCHES[patch], 1 << 24, level);
        sound.music.start(Voice { row: Pan(pan).row(), ..voice });
        sound.effects.start(Voice { sides: Pan(pan).sides(), ..voice });
        sound.set_volumes(volume, volume);
        for _ in 0..3 {
            sound.begin_block();
            let (music, effects) = (&mut sound.music.oscillators, &mut sound.effects.oscillators);
            music.iter_mut().chain(&mut *effects).for_each(|oscillator| oscillator.window = &PEAK);
            sound.mixer.mix(music, sound.music_shift, effects, &mut block);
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
    assert!(matches!(storm(Sound::new(NOMINAL_RATE), &starts), (0, 30_000..)));
    let faulty = Sound { effects: Bus::new(160), ..Sound::new(NOMINAL_RATE) };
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
        prop_assert_eq!(storm(Sound::new(NOMINAL_RATE), &starts).0, 0);
    }
}
