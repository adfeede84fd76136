//! Reads a score and starts its notes on time.

use super::MusicCache;
use super::bank::{Music, Note, Patch};
use super::tuning::Tuning;
use super::voice::{Pan, Voice};

/// Hurried music is a quarter faster and a semitone higher.
const HURRIED_PERCENT: u32 = 125;

/// A place in a score.
pub struct Sequencer {
    pub score: &'static Music,
    next: u16,
    /// Microseconds of the score until `next` starts.
    due_in: i32,
}

impl Sequencer {
    pub fn new(score: &'static Music) -> Self {
        Self { score, next: 0, due_in: i32::from(score.lead_in) * 1000 }
    }

    /// Moves on by one block, and hands each note that falls due to `start`.
    pub fn advance(
        &mut self,
        cache: &mut MusicCache,
        tuning: &Tuning,
        hurry: bool,
        mut start: impl FnMut(Voice),
    ) {
        let hurry = hurry && self.score.repeat_from.is_some();
        let block = tuning.block_microseconds;
        let elapsed = if hurry { block * HURRIED_PERCENT / 100 } else { block };
        while self.due_in <= 0 {
            let Some(note) = self.score.note(self.next, cache) else { return };
            let hold = u32::from(note.length) * 1000 / elapsed + 1;
            let patch = &self.score.patches[usize::from(note.patch)];
            start(Voice { hold, ..voice(&note, patch, tuning, hurry.into()) });
            self.due_in += i32::from(note.wait) * 1000;
            self.next += 1;
            if self.next == self.score.notes {
                self.next = self.score.repeat_from.unwrap_or(self.next);
            }
        }
        self.due_in -= elapsed as i32;
    }
}

fn voice(note: &Note, patch: &'static Patch, tuning: &Tuning, semitones_up: u8) -> Voice {
    let step = match patch {
        Patch::Instrument(_) => tuning.key_step(note.key + semitones_up),
        Patch::Recording(drum) => tuning.recording_step(drum.rate.into()),
    };
    Voice { vibrato: note.vibrato, row: Pan(note.pan).row(), ..Voice::new(patch, step, note.level) }
}
