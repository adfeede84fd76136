//! The whole of `Sound`, judged by the samples that it gives.

use std::{boxed::Box, vec, vec::Vec};

use maze::{Theme, Thing, Traits};
use n64kit::assets::Stored;
use n64kit::sound::{Music, Patch};

use super::*;
use crate::assets::sound::effects::*;

/// Chunks in a second at the nominal rate.
const SECOND: usize = 1000;

fn render(sound: &mut Sound, chunks: usize) -> Vec<[i16; 2]> {
    let mut out = vec![Chunk::default(); chunks];
    sound.mix(&mut music_cache(), &mut out);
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

/// In milliseconds. None for a jingle.
fn repeats_after(tune: Tune) -> Option<usize> {
    let (score, mut cache) = (tune.music(), music_cache());
    let wait = |index| usize::from(score.note(index, &mut cache).unwrap().wait);
    Some((score.repeat_from?..score.notes).map(wait).sum())
}

#[test]
fn each_world_has_two_tunes_and_each_boss_one_of_a_minute_and_a_half() {
    let themes = [Theme::Pantry, Theme::Garden, Theme::Foundry, Theme::Palace];
    let stages = themes.into_iter().flat_map(|theme| [1, 2].map(|it| Tune::of_stage(theme, it)));
    let bosses = Thing::all().filter(|thing| thing.is(Traits::BOSS)).map(Tune::of_boss);
    let tunes: Vec<_> = stages.chain(bosses).collect();
    for (index, &tune) in tunes.iter().enumerate() {
        assert!(!tunes[..index].contains(&tune), "{tune:?} is used twice");
        assert!(repeats_after(tune) >= Some(90 * SECOND), "{tune:?}: {:?}", repeats_after(tune));
    }
}

/// A larger tune would double the cache.
#[test]
fn every_tune_fits_a_cache_of_64_kib() {
    for tune in Tune::ALL {
        let size = tune.music().end - tune.music().offset;
        assert!(size <= 64 * 1024, "{tune:?} takes {size} bytes");
    }
}

#[test]
fn every_tune_is_about_as_loud_and_repeats_without_a_hole() {
    for tune in Tune::ALL {
        let mut sound = playing(tune);
        let Some(length) = repeats_after(tune) else {
            assert!((-28.0..-22.0).contains(&level(&render(&mut sound, 4 * SECOND), 0)));
            render(&mut sound, 2 * SECOND);
            assert!(is_silent(&render(&mut sound, SECOND)), "{tune:?} goes on");
            continue;
        };
        assert!(length >= 30 * SECOND, "{tune:?} lasts {length} ms");
        let frames = render(&mut sound, length + 6 * SECOND);
        for side in 0..2 {
            let level = level(&frames, side);
            assert!((-28.0..-22.0).contains(&level), "{tune:?} is at {level} dB");
        }
        let mut seconds = frames.chunks(NOMINAL_RATE as usize);
        assert!(seconds.all(|second| level(second, 0) > -42.0), "{tune:?} has a hole");
    }
}

#[test]
fn every_instrument_plays_concert_a_at_any_output_rate() {
    // The game's samples, and after them one long note of key 69.
    let (offset, mut bytes) = (MUSIC.size() as u32, vec![0; MUSIC.size()]);
    MUSIC.read(0, &mut bytes);
    bytes.extend([9, 0, 9, 0, 0, 69, 200, 0, 0]);
    let mut cache = MusicCache::new(Stored::new(bytes.leak()));
    let patches = Tune::ALL.into_iter().flat_map(|tune| tune.music().patches.chunks(1));
    for patches in patches.filter(|patches| matches!(patches, [Patch::Instrument(_)])) {
        for rate in [32_049, 32_057, 44_100] {
            let music =
                Music { offset, end: offset, patches, notes: 1, lead_in: 0, repeat_from: None };
            let (mut player, mut out) =
                (SoundPlayer::new(rate, &[]), [Chunk::default(); SECOND / 2]);
            player.play_music(Box::leak(Box::new(music)));
            player.mix(&mut cache, &mut out);
            let frames: Vec<_> = frames(&out).collect();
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
        sound.0.play(&GO, 0, Pan::CENTRE, u8::MAX);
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
        sound.0.play(&BLAST, 0, Pan(pan), u8::MAX);
        let frames = render(&mut sound, SECOND / 2);
        [level(&frames, 0), level(&frames, 1)]
    };
    let [near, centre] = sides(0);
    assert_eq!((near, sides(-128)), (centre, [near, f64::NEG_INFINITY]));
    assert!(sides(64)[1] == near && (sides(64)[0] - near + 6.0).abs() < 0.3);
}

#[test]
fn an_effect_takes_the_voice_of_a_lesser_one_only_and_never_doubles() {
    let heard = |effects: &[(&'static Patch, u8)]| {
        let mut sound = Sound::new(NOMINAL_RATE);
        effects
            .iter()
            .for_each(|&(patch, priority)| sound.0.play(patch, priority, Pan::CENTRE, 255));
        render(&mut sound, SECOND / 4)
    };
    let [hurt, fall, blast, flake, lock, help] =
        [(&HURT, 2), (&FALL, 2), (&BLAST, 1), (&FLAKE, 1), (&LOCK_ON, 1), (&HELP_RISE, 0)];
    let [go, medal] = [(&GO, 3), (&MEDAL, 3)];
    let five = [go, medal, hurt, blast, flake];
    let with = |more: &[_]| heard(&[&five, more].concat());
    assert!(with(&[help]) != with(&[]) && with(&[lock, help]) == with(&[lock]));
    assert!(with(&[help, fall]) == with(&[fall]));
    assert!(heard(&[blast, blast, blast]) == heard(&[blast]));
}
