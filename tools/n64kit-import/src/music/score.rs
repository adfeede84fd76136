//! What each voice does and when, and the bytes that n64kit's sequencer reads it from.

use super::BLOCK_SECONDS;
use crate::Asset;
use crate::sound::{Bank, Sample};
use anyhow::{Result, ensure};

/// The upper half of an order's first byte. The lower half is its voice.
#[derive(Clone, Copy)]
enum Order {
    /// Blocks.
    Wait,
    /// A sample's index and a step, each of two bytes, and two levels.
    Start,
    /// Blocks, and the two levels to reach in them.
    Glide,
    /// Blocks in which to fall silent and end.
    Fade,
    /// A step.
    Pitch,
    /// Music that repeats goes back from here.
    Repeat,
    End,
}

/// The sequencer reads this far ahead.
const READ_AHEAD: usize = 256;
/// The step that plays sample for sample.
pub const WHOLE_STEP: f64 = 32_768.0;
/// The most blocks that an order can name.
pub const LONGEST_GLIDE: usize = 255;

/// How loud a voice is in one speaker: the root of its gain, so that quiet ones keep their detail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Level(pub u8);

impl Level {
    /// The nearest to `gain`, of which 1 fills the output's range.
    pub fn near(gain: f32) -> Self {
        Self((gain.sqrt() * 256.0).round() as u8)
    }

    pub fn gain(self) -> f32 {
        (f32::from(self.0) / 256.0).powi(2)
    }
}

/// One sample, played once by one voice. Times are in blocks.
pub struct Stroke {
    pub voice: u8,
    pub start: usize,
    /// An index into the score's.
    pub sample: usize,
    /// Left and right at times from the start, the first of which is 0. Gains run straight between them.
    pub levels: Vec<(usize, [Level; 2])>,
    /// Likewise, but each step holds until the next.
    pub steps: Vec<(usize, u16)>,
}

#[derive(Default)]
pub struct Score {
    pub bank: Bank,
    pub samples: Vec<Sample>,
    /// In the order in which they start.
    pub strokes: Vec<Stroke>,
    /// The blocks that repeat. Notes may ring on after them.
    pub repeat: std::ops::Range<usize>,
}

impl Score {
    /// Puts it in the cartridge, and gives `asset` its code.
    pub fn write(mut self, asset: &mut Asset) -> Result<()> {
        let (start, end) = (self.repeat.start, self.repeat.end);
        let seconds = |blocks: usize| blocks as f64 * BLOCK_SECONDS;
        ensure!(start < end, "its loop starts after its end, which is at {:.2} s", seconds(end));
        let (orders, again) = self.orders();
        let first = self.bank.append(orders.into_iter().chain([0; READ_AHEAD]));
        ensure!(
            self.bank.bytes.len() <= Bank::MOST_BYTES,
            "it would take {} MiB, which is more than a cartridge has room for",
            self.bank.bytes.len() >> 20
        );
        asset.fact("seconds", format!("{:.2}", seconds(end)));
        asset.fact("repeats from", format!("{:.2} s", seconds(start)));
        asset.fact("voices", self.strokes.iter().map(|it| it.voice + 1).max().unwrap_or(0));
        let samples: String = self.samples.iter().map(|sample| format!("{sample},")).collect();
        let file = asset.in_cartridge(self.bank.bytes);
        asset.code = format!(
            "::n64kit::Music::new({file}, &[{samples}], [{first}, {}], [{start}, {end}])",
            first + again
        );
        Ok(())
    }

    /// The orders, and where among them the repeat starts.
    fn orders(&self) -> (Vec<u8>, usize) {
        let order =
            |kind: Order, voice: u8, rest: &[u8]| [&[(kind as u8) << 4 | voice], rest].concat();
        // An empty order stands where the repeat starts.
        let mut timed =
            vec![(self.repeat.start, Vec::new()), (self.repeat.end, order(Order::Repeat, 0, &[]))];
        for &Stroke { voice, start, sample, ref levels, ref steps } in &self.strokes {
            let (sample, step) = ((sample as u16).to_be_bytes(), steps[0].1.to_be_bytes());
            let rest = [sample, step, levels[0].1.map(|level| level.0)];
            timed.push((start, order(Order::Start, voice, rest.as_flattened())));
            for (index, pair) in levels.windows(2).enumerate() {
                let [(time, from), (next, to)] = [pair[0], pair[1]];
                let blocks = u8::try_from(next - time).expect("long glides are split");
                if index + 2 == levels.len() && to == [Level(0); 2] {
                    timed.push((start + time, order(Order::Fade, voice, &[blocks])));
                } else if from != to {
                    timed.push((
                        start + time,
                        order(Order::Glide, voice, &[blocks, to[0].0, to[1].0]),
                    ));
                }
            }
            for (time, step) in &steps[1..] {
                timed.push((start + time, order(Order::Pitch, voice, &step.to_be_bytes())));
            }
        }
        let ends = self.strokes.iter().filter_map(|it| Some(it.start + it.levels.last()?.0));
        timed.push((ends.fold(self.repeat.end, usize::max), order(Order::End, 0, &[])));
        timed.sort_by_key(|&(time, _)| time);

        let (mut bytes, mut now, mut again) = (Vec::new(), 0, 0);
        for (time, next) in timed {
            while now < time {
                let blocks = (time - now).min(LONGEST_GLIDE);
                bytes.extend(order(Order::Wait, 0, &[blocks as u8]));
                now += blocks;
            }
            if next.is_empty() {
                again = bytes.len();
            }
            bytes.extend(next);
        }
        (bytes, again)
    }
}
