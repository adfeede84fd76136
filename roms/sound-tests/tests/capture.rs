//! Records the jukebox ROM in ares, and checks its level, clipping, pitch and gaps.

use std::f32::consts::TAU;

use anyhow::{Context, Result, ensure};
use emulator::{Ares, Run, SOUND_RATE};
use flakehouse::sound::{self, Chunk, Sound, Tune};

type Frame = [f32; 2];

const SECOND: usize = SOUND_RATE as usize;
/// The palace's tune opens on F sharp 5.
const FIRST_NOTE_HERTZ: f32 = 739.99;
/// Under three steps of a 16-bit sample.
const QUIET: f32 = 1e-4;

fn jukebox() -> Ares {
    Ares::new(emulator::built("roms/jukebox.z64")).record_sound()
}

fn jukebox_told_to(word: &[u8]) -> Result<Run> {
    let mut chip = [0xFF; 512];
    chip[..word.len()].copy_from_slice(word);
    jukebox().eeprom(&chip).run()
}

fn peak(frame: &Frame) -> f32 {
    frame[0].abs().max(frame[1].abs())
}

fn from_first_note(frames: impl Iterator<Item = Frame>) -> Vec<Frame> {
    frames.skip_while(|frame| peak(frame) < 100.0 * QUIET).collect()
}

/// What the console played. Where ares lags it puts in exact zeros, which go; the console's own
/// silence has been through ares' filters and is never exactly zero, so it stays.
fn played(run: &Run) -> Vec<Frame> {
    from_first_note(run.sound.iter().copied().filter(|&frame| frame != [0.0; 2]))
}

/// `frames` played `speed` times as fast.
fn resampled(frames: &[Frame], speed: f64) -> Vec<Frame> {
    let at = |index: usize| {
        let place = index as f64 * speed;
        let &[before, after] = frames.get(place as usize..)?.first_chunk()?;
        Some([0, 1].map(|side| before[side] + (after[side] - before[side]) * place.fract() as f32))
    };
    (0..).map_while(at).collect()
}

/// What the same code gives on the host, at the recording's rate.
fn expected(rate: u32) -> Vec<Frame> {
    let (mut sound, mut chunks) = (Sound::new(rate), vec![Chunk::default(); 5000]);
    sound.play_music(Tune::Palace);
    sound.mix(&mut sound::music_cache(), &mut chunks);
    let scaled = sound::frames(&chunks).map(|frame| frame.map(|side| f32::from(side) / 32768.0));
    resampled(&from_first_note(scaled), f64::from(rate) / f64::from(SOUND_RATE))
}

fn check_level(frames: &[Frame]) -> Result<()> {
    for side in 0..2 {
        let power: f32 = frames.iter().map(|frame| frame[side].powi(2)).sum();
        let decibels = 10.0 * (power / frames.len() as f32).log10();
        ensure!((-30.0..-24.0).contains(&decibels), "the level is {decibels} dB");
    }
    Ok(())
}

fn check_clipping(frames: &[Frame]) -> Result<()> {
    ensure!(frames.iter().all(|frame| peak(frame) < 0.99), "it reaches full scale");
    Ok(())
}

fn check_pitch(frames: &[Frame]) -> Result<()> {
    let note = &frames[..SECOND / 5];
    let strength = |&cents: &i16| {
        let turn = TAU * FIRST_NOTE_HERTZ * (f32::from(cents) / 1200.0).exp2() / SECOND as f32;
        let (mut real, mut imaginary) = (0.0_f32, 0.0);
        for (index, frame) in note.iter().enumerate() {
            let tapered = frame[0] * (1.0 - (TAU * index as f32 / note.len() as f32).cos());
            let (sine, cosine) = (turn * index as f32).sin_cos();
            (real, imaginary) = (real + tapered * cosine, imaginary + tapered * sine);
        }
        (real.hypot(imaginary) * 1e4) as u32
    };
    let cents = (-100..=100).max_by_key(strength).unwrap();
    ensure!(cents.abs() <= 2, "the first note is {cents} cents off");
    Ok(())
}

fn check_gaps(frames: &[Frame]) -> Result<()> {
    ensure!(frames.len() > 7 * SECOND / 2, "it ends after {} frames", frames.len());
    let silent = |frames: &[Frame]| frames.iter().all(|frame| peak(frame) < QUIET);
    let gap = frames.chunks_exact(SECOND / 2000).position(silent);
    ensure!(gap.is_none(), "it falls silent at {} ms", gap.unwrap() / 2);
    Ok(())
}

/// Follows `expected` through the recording, in both speakers. This finds what leaves no silence:
/// lost, repeated or stale samples, a wrong tempo, speakers that have changed places.
fn check_against(expected: &[Frame], frames: &[Frame]) -> Result<()> {
    const PIECE: usize = SECOND / 50;
    const DRIFT: usize = 2;
    let mut place = PIECE;
    for piece in frames[PIECE..].chunks_exact(PIECE) {
        let error = |&place: &usize| {
            let pairs = piece.as_flattened().iter().zip(expected[place..].as_flattened());
            let difference: f32 = pairs.map(|(heard, wanted)| (heard - wanted).powi(2)).sum();
            let power: f32 = piece.as_flattened().iter().map(|heard| heard.powi(2)).sum();
            (100.0 * difference / power) as u32
        };
        place = (place - DRIFT..=place + DRIFT).min_by_key(error).unwrap();
        ensure!(error(&place) < 15, "it is {}% off at {} ms", error(&place), place * 1000 / SECOND);
        place += PIECE;
    }
    Ok(())
}

fn check_region(pal: bool) -> Result<()> {
    let run = jukebox().pal(pal).run()?;
    assert_eq!(run.value("gaps: ")?, "0");
    assert_eq!(run.value("mixed by the CPU: ")?, "0");
    let frames = played(&run);
    check_gaps(&frames)?;
    check_level(&frames)?;
    check_clipping(&frames)?;
    check_pitch(&frames)?;
    check_against(&expected(run.value("rate: ")?.parse()?), &frames)
}

#[test]
#[ignore = "needs an emulator: make test"]
fn ntsc_plays_what_the_host_does() -> Result<()> {
    check_region(false)
}

#[test]
#[ignore = "needs an emulator: make test"]
fn pal_plays_what_the_host_does() -> Result<()> {
    check_region(true)
}

#[test]
#[ignore = "needs an emulator: make test"]
fn a_program_that_falls_behind_is_heard_and_counted() -> Result<()> {
    let run = jukebox_told_to(b"STALL")?;
    assert_eq!(run.value("gaps: ")?, "1");
    let complaint = check_gaps(&played(&run)).err().context("the gap was not heard")?;
    assert!(complaint.to_string().contains("falls silent at 2"), "{complaint}");
    Ok(())
}

#[test]
#[ignore = "needs an emulator: make test"]
fn late_frames_long_geometry_and_a_slow_rdp_are_not_heard() -> Result<()> {
    let run = jukebox_told_to(b"STRUGGLE")?;
    let number = |prefix| Ok::<u32, anyhow::Error>(run.value(prefix)?.parse()?);
    assert!(number("missed: ")? > 60 && number("mixed by the CPU: ")? > 20);
    assert_eq!(number("gaps: ")?, 0);
    check_gaps(&played(&run))?;
    check_against(&expected(number("rate: ")?), &played(&run))
}

#[test]
fn each_check_passes_clean_sound_and_catches_its_fault() {
    let whole = expected(32_048);
    let clean = &whole[..4 * SECOND];
    let catches = |check: &dyn Fn(&[Frame]) -> Result<()>, faulty: Vec<Frame>| {
        check(clean).unwrap();
        check(&faulty).is_err()
    };
    let changed = |change: fn(Frame) -> Frame| clean.iter().copied().map(change).collect();
    let spliced = |middle: &[Frame], resume| [&clean[..SECOND], middle, &clean[resume..]].concat();
    let same = |frames: &[Frame]| check_against(&whole, frames);

    assert!(catches(&check_level, changed(|[left, right]| [left, right / 2.0])));
    assert!(catches(&check_level, changed(|frame| frame.map(|side| side * 2.0))));
    assert!(catches(&check_clipping, changed(|frame| frame.map(|side| (side * 5.0).min(1.0)))));
    // A PAL console's clock is 2% faster than an NTSC one's; this is a tenth of that.
    assert!(catches(&check_pitch, resampled(clean, 1.002)));
    assert!(catches(&check_gaps, spliced(&[[1e-9; 2]; SECOND / 1000], SECOND)));
    assert!(catches(&same, spliced(&[], SECOND + 48)));
    assert!(catches(&same, changed(|[left, right]| [right, left])));
}
