//! WAV files become sound effects.

mod recording;
mod resample;
mod samples;

use crate::{Asset, Source};
use anyhow::{Result, ensure};

pub use recording::Recording;
pub use resample::{Around, resample};
pub use samples::{Bank, Sample, peak};

/// What the console plays in a second. Every region is within half a cent of it.
pub const RATE: f64 = 32_050.0;

/// The converter of `include_sound!`.
pub fn convert(source: &mut Source) -> Result<Asset> {
    let (recording, mut asset) = (Recording::read(&source.read()?)?, Asset::default());
    let is_looped = source.option("looped")?.unwrap_or(false);
    let mut samples = recording.mono();
    let loudest = recording.channels.iter().map(|channel| peak(channel)).fold(0.0, f32::max);
    if peak(&samples) < loudest / 2.0 / recording.channels.len() as f32 {
        asset.warn("its channels cancel one another, so only the first is used");
        samples = recording.channels[0].clone();
    }
    if loudest == 0.0 {
        asset.warn("it is silent");
    }
    asset.fact("seconds", format!("{:.2}", recording.seconds()));
    asset.fact("voices", 1);
    if recording.channels.len() > 1 {
        asset.fact("channels", format!("{}, mixed into 1", recording.channels.len()));
    }
    let mut loop_start = is_looped.then_some(0);
    match recording.marked_loop.clone() {
        Some(marked) if is_looped => {
            asset.fact("loop", format!("samples {} to {}, as marked", marked.start, marked.end));
            samples.truncate(marked.end);
            loop_start = Some(marked.start);
        }
        Some(_) => asset.fact("loop", "marked, and used only with `looped = true`"),
        None => {}
    }

    // One at about the console's rate plays sample for sample, since interpolating would dull it by turns.
    let mut step = recording.rate / RATE;
    if step > 0.9 {
        let start = loop_start.unwrap_or(0);
        let (intro, rest) = samples.split_at(start);
        let length = |part: &[f32]| (part.len() as f64 / step).round() as usize;
        let around = if is_looped { Around::Itself } else { Around::Then(&[]) };
        let intro = resample(intro, length(intro), Around::Then(rest));
        loop_start = loop_start.map(|_| intro.len());
        (samples, step) = ([intro, resample(rest, length(rest).max(1), around)].concat(), 1.0);
    }
    let (mut bank, level) = (Bank::default(), peak(&samples));
    let sample = bank.store_with_half(&samples, loop_start, level);
    ensure!(bank.bytes.len() <= Bank::MOST_BYTES, "it is too long for a cartridge");
    let (level, step) = ((level.min(1.0) * 16_384.0) as u32, (step * 65_536.0).round() as u32);
    let file = asset.in_cartridge(bank.bytes);
    asset.code = format!("::n64kit::Sound::new({file}, {sample}, {step}, {level})");
    Ok(asset)
}

#[cfg(test)]
mod tests {
    use crate::trial::{assert_survives_damage, example, report};

    #[test]
    fn a_marked_loop_is_used_if_it_is_asked_for() {
        let marks = [0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 160, 319, 0, 0].map(u32::to_le_bytes);
        let file = [&example("engine.wav")[..], b"smpl\x3C\0\0\0", marks.as_flattened()].concat();
        let report = |options| report("sound", "a.wav", &file, options);
        assert_eq!(
            report("looped=true"),
            "seconds: 0.20\nvoices: 1\nloop: samples 160 to 320, as marked\n"
        );
        assert!(report("").contains("used only with `looped = true`"));
    }

    #[test]
    fn damage_is_survived() {
        assert_survives_damage(
            "sound",
            "a.wav",
            include_bytes!("../../../media-formats/tests/files/adpcm.wav"),
        );
    }
}
