//! Music that is a recording, played by a voice for each speaker.

use super::score::{Level, Score, Stroke, WHOLE_STEP};
use super::{BLOCK_SECONDS, LOUDEST};
use crate::sound::{Around, RATE, Recording, Sample, peak, resample};
use crate::{Asset, Source};
use anyhow::{Result, ensure};
use mixer::BLOCK_SAMPLES;

/// The voice's gain follows the music's loudness from knot to knot, so many blocks apart. The bytes are
/// then always near full scale, and a quiet passage has no more hiss than a loud one.
const KNOT_BLOCKS: usize = 8;
/// A block takes a multiple of this many samples, so that the loop starts where the mixer can.
const GRAIN: usize = 8;

/// Stores `recording`, stretched by at most half a block so that its loop has no seam.
pub fn store(
    recording: Recording,
    loop_start: Option<f64>,
    source: &mut Source,
    asset: &mut Asset,
) -> Result<Score> {
    let rate = source.option::<u32>("rate")?.map_or(recording.rate.min(RATE), f64::from);
    ensure!((1000.0..=RATE).contains(&rate), "`rate` must be from 1000 to 32000");
    let per_block =
        ((rate * BLOCK_SECONDS / GRAIN as f64).ceil() as usize * GRAIN).min(BLOCK_SAMPLES);
    let [left, right] = recording.stereo();
    let channels = if source.option("mono")?.unwrap_or(left == right) {
        vec![(recording.mono(), [true; 2])]
    } else {
        vec![(left, [true, false]), (right, [false, true])]
    };
    asset.fact("rate", format!("{:.0} Hz", per_block as f64 / BLOCK_SECONDS));

    let length = channels[0].0.len();
    let marked = recording.marked_loop.clone().unwrap_or(0..length);
    let start = loop_start.map_or(marked.start, |seconds| (seconds * recording.rate) as usize);
    ensure!(start < marked.end, "`loop_start` is after its end");
    let blocks = |samples: usize| samples as f64 / recording.rate / BLOCK_SECONDS;
    let intro_blocks = blocks(start).ceil() as usize;
    let loop_blocks = (blocks(marked.end - start).round() as usize).max(1);
    let mut score = Score { repeat: intro_blocks..intro_blocks + loop_blocks, ..Score::default() };

    // A file of floats may go beyond full scale.
    let scale = LOUDEST / channels.iter().map(|(samples, _)| peak(samples)).fold(1.0, f32::max);
    for (voice, (samples, sides)) in (0..).zip(channels) {
        let fitted = |part: &[f32], next| {
            resample(part, (blocks(part.len()) * per_block as f64) as usize, Around::Then(next))
        };
        let intro = fitted(&samples[..start], &samples[start..]);
        let intro = [vec![0.0; intro_blocks * per_block - intro.len()], intro].concat();
        let mut rest =
            resample(&samples[start..marked.end], loop_blocks * per_block, Around::Itself);
        rest.extend(fitted(&samples[marked.end..], &[]));
        for (start, mut part) in [(0, intro), (intro_blocks, rest)] {
            if part.is_empty() {
                continue;
            }
            let levels = flatten(&mut part, per_block, scale).into_iter();
            let levels =
                levels.map(|(time, level)| (time, sides.map(|is| Level(level.0 * u8::from(is)))));
            let step = (WHOLE_STEP * per_block as f64 / BLOCK_SAMPLES as f64) as u16;
            let (sample, levels) = (score.samples.len(), levels.collect());
            score.strokes.push(Stroke { voice, start, sample, levels, steps: vec![(0, step)] });
            // The last sample is held, for the mixer to interpolate towards.
            let length = part.len();
            part.push(part[length - 1]);
            score.samples.push(Sample { length, ..score.bank.store(&part, None, 1.0) });
        }
    }
    score.strokes.sort_by_key(|stroke| stroke.start);
    Ok(score)
}

/// Brings `samples` up to full scale throughout, and gives the levels that make them `scale` times what they were.
fn flatten(samples: &mut [f32], per_block: usize, scale: f32) -> Vec<(usize, Level)> {
    let (span, blocks) = (KNOT_BLOCKS * per_block, samples.len().div_ceil(per_block));
    let peaks: Vec<f32> = samples.chunks(span).map(peak).collect();
    let knot = |index: usize| {
        let loudest = peak(&peaks[index.saturating_sub(1)..peaks.len().min(index + 1)]);
        ((index * KNOT_BLOCKS).min(blocks), Level(Level::near(loudest * scale).0 + 1))
    };
    let knots: Vec<_> = (0..=peaks.len()).map(knot).collect();
    for (part, pair) in samples.chunks_mut(span).zip(knots.windows(2)) {
        let (from, to) = (pair[0].1.gain(), pair[1].1.gain());
        let slope = (to - from) / ((pair[1].0 - pair[0].0) * per_block) as f32;
        // The mixer changes a gain for each eight samples that it makes.
        let row = per_block as f32 * 8.0 / BLOCK_SAMPLES as f32;
        for (at, sample) in part.iter_mut().enumerate() {
            *sample *= scale / (from + slope * ((at as f32 / row).floor() + 0.5) * row);
        }
    }
    knots
}
