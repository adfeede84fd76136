//! MIDI files, tracker modules and WAV files become music.
//!
//! Each ends as a [`Score`](score::Score): samples, and a list of what each voice does and when. So the
//! console has one small player, and envelopes, controllers and the choice of voices cost it nothing.

mod midi;
mod recorded;
mod score;
#[cfg(feature = "trackers")]
mod tracker;

use crate::sound::{RATE, Recording};
use crate::{Asset, Source};
use anyhow::{Result, bail, ensure};
use mixer::BLOCK_SAMPLES;

/// A score's times are in blocks.
const BLOCK_SECONDS: f64 = BLOCK_SAMPLES as f64 / RATE;
/// Music leaves half of the output's range to the effects.
const LOUDEST: f32 = 0.5;

/// The converter of `include_music!`.
pub fn convert(source: &mut Source) -> Result<Asset> {
    let (file, mut asset) = (source.read()?, Asset::default());
    let loop_start = source.option::<f32>("loop_start")?.map(f64::from);
    ensure!(loop_start.is_none_or(|seconds| seconds >= 0.0), "`loop_start` must not be negative");
    let extension = source.extension();
    let is_named = |names: &[&str]| names.contains(&&*extension);
    let score = if file.starts_with(b"MThd") || file.get(8..12) == Some(b"RMID") {
        midi::read(&file, loop_start, source, &mut asset)?
    } else if is_named(&["mid", "midi"]) {
        bail!("it is not a standard MIDI file");
    } else if is_named(&["xm", "mod", "s3m", "it"]) {
        recorded::store(record_module(&file, &mut asset)?, loop_start, source, &mut asset)?
    } else {
        recorded::store(Recording::read(&file)?, loop_start, source, &mut asset)?
    };
    score.write(&mut asset)?;
    Ok(asset)
}

#[cfg(feature = "trackers")]
use tracker::record as record_module;

#[cfg(not(feature = "trackers"))]
fn record_module(_: &[u8], _: &mut Asset) -> Result<Recording> {
    bail!("to play tracker modules, add `features = [\"trackers\"]` to n64kit in Cargo.toml")
}

#[cfg(test)]
mod tests {
    use crate::trial::{assert_says, assert_survives_damage, report};

    fn midi(track: &[u8]) -> Vec<u8> {
        let length = (track.len() as u32).to_be_bytes();
        [&b"MThd\0\0\0\x06\0\0\0\x01\0\x64MTrk"[..], &length, track].concat()
    }

    #[test]
    fn the_cost_is_told_and_so_is_each_note_that_is_cut() {
        assert_says("music", "tune.mid", "loop_start=16", "seconds: 32.00\nrepeats from: 16.00 s");
        assert_says(
            "music",
            "engine.wav",
            "",
            "rate: 16025 Hz\nseconds: 0.20\nrepeats from: 0.00 s\nvoices: 1",
        );
        assert_says("music", "engine.wav", "loop_start=9", "`loop_start` is after its end");
        let chord = (40..60).flat_map(|key| [0, 0x90, key, 100]).chain([100, 0xB0, 123, 0]);
        let report = report("music", "a.mid", &midi(&Vec::from_iter(chord)), "");
        assert!(report.contains("voices: 16\nwarning: it holds more than 16 notes at once, so the quietest are cut short: 4 of 20"), "{report}");
    }

    #[test]
    fn every_program_and_every_drum_sounds_at_any_key() {
        for number in 0..128 {
            let key = number % 4 * 42;
            for (channel, key) in [(0, key), (9, number)] {
                let track = [0, 0xC0, number, 0, 0x90 | channel, key, 100, 20, key, 0];
                let report = report("music", "a.mid", &midi(&track), "");
                assert!(report.contains("voices: 1\n"), "{number}: {report}");
                assert_eq!(report.contains("no drums"), channel == 9 && !(27..=87).contains(&key));
            }
        }
    }

    #[test]
    fn damage_is_survived() {
        let track = [
            0, 0xB0, 101, 0, 0, 100, 0, 0, 6, 90, 0, 0x90, 90, 100, 9, 0xE0, 0, 127, 9, 0x80, 90, 0,
        ];
        assert_survives_damage("music", "a.mid", &midi(&track));
    }

    #[test]
    #[cfg(feature = "trackers")]
    fn a_module_that_is_cut_short_is_not_taken_for_a_whole_one() {
        let file = crate::trial::example("two-notes.xm");
        let report = |length: usize| report("music", "a.xm", &file[..length], "");
        assert!(report(file.len()).ends_with("seconds: 1.92\nrepeats from: 0.96 s\nvoices: 2\n"));
        assert!(report(file.len() - 9).contains("warning: it is cut short"));
        assert!(report(400).contains("not a whole"));
    }

    #[test]
    #[cfg(not(feature = "trackers"))]
    fn a_module_says_which_feature_it_needs() {
        assert_says("music", "two-notes.xm", "", "features = [\"trackers\"]");
    }
}
