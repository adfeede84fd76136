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
        while self.due_in <= 0 {
            let Some(note) = self.score.note(self.next, cache) else { return };
            start(self.voice(&note, tuning, hurry));
            self.due_in += i32::from(note.wait) * 1000;
            self.next += 1;
            if self.next == self.score.notes {
                self.next = self.score.repeat_from.unwrap_or(self.next);
            }
        }
        self.due_in -= self.pace(tuning, hurry).0 as i32;
    }

    /// The voice that plays a note on one of the score's patches.
    pub fn voice(&self, note: &Note, tuning: &Tuning, hurry: bool) -> Voice {
        let (block_microseconds, semitones_up) = self.pace(tuning, hurry);
        let patch = &self.score.patches[usize::from(note.patch)];
        let step = match patch {
            Patch::Instrument(_) => tuning.key_step(note.key + semitones_up),
            Patch::Recording(drum) => tuning.recording_step(drum.rate.into()),
        };
        Voice {
            hold: (u32::from(note.length) * 1000 / block_microseconds + 1) as u16,
            vibrato: note.vibrato,
            sides: Pan(note.pan).note_sides(),
            ..Voice::new(patch, step, note.level)
        }
    }

    /// The microseconds of the score that a block takes, and the semitones by which it is raised.
    fn pace(&self, tuning: &Tuning, hurry: bool) -> (u32, u8) {
        let block = tuning.block_microseconds;
        if hurry && self.score.repeat_from.is_some() {
            (block * HURRIED_PERCENT / 100, 1)
        } else {
            (block, 0)
        }
    }
}
