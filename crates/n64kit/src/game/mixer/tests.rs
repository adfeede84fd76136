//! Files go through the macros, the mixer and the reference for the RSP, and the samples are judged.

use super::*;
use crate::{include_music, include_sound};
use ::mixer::{ReferenceMixer, Segment, Window};
use core::f64::consts::TAU;
use std::vec::Vec;

static DING: Sound = include_sound!("assets/ding.wav");
static ENGINE: Sound = include_sound!("assets/engine.wav", looped = true);
static HUM: Music = include_music!("assets/engine.wav", loop_start = 0.04);
static FANFARE: Music = include_music!("assets/win.wav");
static TUNE: Music = include_music!("assets/tune.mid");
/// A flute holds A for a second, bent up by two semitones for the second half. Then it plays sixteen notes at once
/// for a second, which repeats.
static FLUTE: Music = include_music!("src/game/mixer/flute.mid");

struct Counted(ReferenceMixer, usize);

impl ::mixer::Mixer for Counted {
    fn add(&mut self, window: &Window, segment: Segment) {
        self.1 += 1;
        assert!(self.1 <= VOICES && window.as_ptr().addr().is_multiple_of(8));
        self.0.add(window, segment);
    }
}

/// The left speaker, from -1 to 1.
fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<f64> {
    let blocks = (0..(seconds / seconds_of(1)).round() as u32).flat_map(|_| {
        let mut block = Counted(ReferenceMixer::new(), 0);
        mixer.next_block(&mut block);
        block.0.samples().map(|[left, _]| f64::from(left) / 32_768.0)
    });
    blocks.collect()
}

fn level_at(samples: &[f64], hertz: f64) -> f64 {
    let part = |wave: fn(f64) -> f64| {
        let angles = (0..).map(|at| TAU * hertz * f64::from(at) / f64::from(RATE));
        samples.iter().zip(angles).map(|(sample, angle)| sample * wave(angle)).sum::<f64>()
    };
    2.0 * part(f64::sin).hypot(part(f64::cos)) / samples.len() as f64
}

#[track_caller]
fn assert_pitch(samples: &[f64], hertz: f64) {
    let [below, at, above] = [-2.0, 0.0, 2.0].map(|by| level_at(samples, hertz + by));
    assert!(at > 0.01 && at > below && at > above, "{below} {at} {above}");
}

fn peak(samples: &[f64]) -> f64 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn steepest(samples: &[f64]) -> f64 {
    samples.windows(2).fold(0.0, |most, pair| (pair[1] - pair[0]).abs().max(most))
}

#[test]
fn an_effect_has_its_files_pitch_and_half_its_level_and_ends() {
    let mixer = &mut Mixer::new();
    for pitch in [0.5, 1.0, 1.8, 3.5] {
        let id = mixer.play(&DING).pitch(pitch).id();
        let heard = listen(mixer, DING.seconds() / pitch + 0.01);
        assert_pitch(&heard, 880.0 * f64::from(pitch));
        assert!((peak(&heard) - 0.35).abs() < 0.03, "{}", peak(&heard));
        assert!(mixer.playing(id).is_over() && mixer.voices.is_empty());
    }
}

#[test]
fn loops_have_no_seam() {
    let mixer = &mut Mixer::new();
    mixer.play(&ENGINE);
    let first = steepest(&listen(mixer, 0.18));
    let later = listen(mixer, 1.0);
    assert_pitch(&later, 100.0);
    assert!(steepest(&later) < first * 1.1);
    mixer.stop_sounds();
    listen(mixer, 0.01);
    mixer.play_music(&HUM);
    listen(mixer, 0.01);
    let music = listen(mixer, 1.0);
    assert_pitch(&music, 100.0);
    assert!(steepest(&music) < first * 1.1 && (peak(&music) - 0.25).abs() < 0.01);
}

#[test]
fn a_recording_keeps_its_quiet_end_clean() {
    let file = include_bytes!("../../../assets/win.wav")[44..].as_chunks::<2>().0.iter();
    let file: Vec<f64> =
        file.map(|&bytes| f64::from(i16::from_le_bytes(bytes)) / 65_536.0).collect();
    let mixer = &mut Mixer::new();
    mixer.play_music_once(&FANFARE);
    // Its second fills 250 blocks, and so is played sample for sample.
    let heard = listen(mixer, 1.1);
    let error = |from: usize| {
        let pairs = file[from..][..3000].iter().zip(&heard[from..]);
        (pairs.map(|(wanted, got)| (wanted - got).powi(2)).sum::<f64>() / 3000.0).sqrt()
    };
    assert!(error(9000) < 0.002 && error(28_000) < 0.0002, "{} {}", error(9000), error(28_000));
    assert!(!mixer.is_music_playing());
}

#[test]
fn midi_is_in_tune_follows_the_wheel_and_repeats_from_its_marker() {
    let mixer = &mut Mixer::new();
    mixer.play_music(&FLUTE);
    assert_pitch(&listen(mixer, 0.5), 440.0);
    assert_pitch(&listen(mixer, 0.5), 493.9);
    for _ in 0..3 {
        let chord = listen(mixer, 1.0);
        (60..76)
            .for_each(|key| assert_pitch(&chord, 440.0 * ((f64::from(key) - 69.0) / 12.0).exp2()));
    }
    assert!((1.0..=2.01).contains(&mixer.music_seconds()));
}

#[test]
fn effects_take_the_musics_voices_and_nothing_clips() {
    let mixer = &mut Mixer::new();
    mixer.play_music(&FLUTE);
    listen(mixer, 1.2);
    let (engine, first) = (mixer.play(&ENGINE).id(), mixer.play(&DING).id());
    for _ in 0..100 {
        mixer.play(&DING);
    }
    assert!(mixer.playing(first).is_over() && !mixer.playing(engine).is_over());
    let heard = listen(mixer, 0.3);
    assert!(level_at(&heard, 880.0) > 0.1 && peak(&heard) < 0.99);
    assert_eq!(mixer.voices.len(), VOICES);
}

#[test]
fn a_pause_is_silent_and_the_music_goes_on_from_it() {
    let mixer = &mut Mixer::new();
    mixer.play_music(&FLUTE);
    listen(mixer, 0.1);
    mixer.set_music_paused(true);
    assert_eq!(peak(&listen(mixer, 2.0)[BLOCK_SAMPLES..]), 0.0);
    mixer.set_music_paused(false);
    mixer.play_music(&FLUTE);
    assert_pitch(&listen(mixer, 0.4), 440.0);
    assert_pitch(&listen(mixer, 0.5), 493.9);
    mixer.stop_music();
    listen(mixer, 0.2);
    assert!(mixer.voices.is_empty());
}

#[test]
fn a_whole_tune_fills_about_its_half_of_the_range() {
    let mixer = &mut Mixer::new();
    mixer.play_music_once(&TUNE);
    let heard = listen(mixer, TUNE.seconds() + 2.0);
    assert!((0.3..0.6).contains(&peak(&heard)), "{}", peak(&heard));
    assert!(!mixer.is_music_playing() && mixer.voices.is_empty());
}

#[test]
fn a_module_repeats_from_its_restart_position() {
    static MODULE: Music = include_music!("assets/two-notes.xm");
    let mixer = &mut Mixer::new();
    mixer.play_music(&MODULE);
    // The E, of 659.3 Hz, is in a loop of 240.4 blocks that is fitted into 240.
    for hertz in [440.0, 660.3, 660.3, 660.3] {
        assert_pitch(&listen(mixer, 0.96), hertz);
    }
}
