//! MIDI files, played on the kit's own General MIDI instruments.

mod channels;
mod curve;
mod drums;
mod instruments;
mod notes;
mod synthesis;
mod voices;

use super::score::{Score, Stroke};
use super::{BLOCK_SECONDS, LOUDEST};
use crate::{Asset, Source};
use anyhow::{Result, ensure};
use media_formats::midi::Timeline;
use mixer::VOICES;
use notes::{Note, Orchestra};

const MOST_MINUTES: f64 = 60.0;
/// Many voices together seldom peak above this many times the root of their power.
const CREST: f32 = 3.0;

fn block_at(seconds: f64) -> usize {
    (seconds / BLOCK_SECONDS).round() as usize
}

/// Plays the file through, and gives what the voices did.
pub fn read(
    file: &[u8],
    loop_start: Option<f64>,
    source: &mut Source,
    asset: &mut Asset,
) -> Result<Score> {
    let voices = source.option::<u32>("voices")?.map_or(VOICES, |voices| voices as usize);
    ensure!((1..=VOICES).contains(&voices), "`voices` must be from 1 to {VOICES}");
    let timeline = Timeline::parse(file)?;
    ensure!(timeline.end <= MOST_MINUTES * 60.0, "it is longer than {MOST_MINUTES} minutes");
    let performance = channels::follow(&timeline);
    performance.tell(asset);
    asset.fact("notes", performance.keys.len());

    let (mut orchestra, mut allocator) = (Orchestra::default(), voices::Allocator::new(voices));
    for key in &performance.keys {
        allocator.add(orchestra.play(key, &performance.settings[&key.channel]));
    }
    let (mut notes, cut) = allocator.finish();
    if let Some(first) = cut.iter().min() {
        asset.warn(format!(
            "it holds more than {voices} notes at once, so the quietest are cut short: {} of {}, first at {:.1} s",
            cut.len(),
            performance.keys.len(),
            *first as f64 * BLOCK_SECONDS
        ));
    }

    let loudest = loudest(&notes);
    ensure!(loudest > 0.0, "it is silent: every note is on a channel with no volume");
    notes
        .iter_mut()
        .flat_map(|note| &mut note.gains)
        .flatten()
        .for_each(|gain| *gain *= LOUDEST / loudest);
    let strokes = notes.iter().map(|note| Stroke {
        voice: note.voice,
        start: note.start,
        sample: note.sample,
        levels: curve::levels(&note.gains),
        steps: curve::steps(&note.steps[..note.gains.len() - 1]),
    });
    let start = block_at(loop_start.or(timeline.repeat_from).unwrap_or(0.0));
    let repeat = start..block_at(timeline.end).max(1);
    Ok(Score {
        strokes: strokes.collect(),
        repeat,
        bank: orchestra.bank,
        samples: orchestra.samples,
    })
}

/// The largest sample that the notes are likely to add up to.
fn loudest(notes: &[Note]) -> f32 {
    let mut sums = vec![[[0.0_f32; 2]; 2]; notes.iter().map(Note::end).max().unwrap_or(0) + 1];
    for note in notes {
        for (sides, gains) in sums[note.start..].iter_mut().zip(&note.gains) {
            for ([sum, power], gain) in sides.iter_mut().zip(gains) {
                *sum += gain;
                *power += (gain * note.strength) * (gain * note.strength);
            }
        }
    }
    sums.iter().flatten().map(|&[sum, power]| sum.min(CREST * power.sqrt())).fold(0.0, f32::max)
}
