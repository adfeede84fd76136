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
