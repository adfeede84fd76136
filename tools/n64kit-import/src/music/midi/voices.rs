//! Shares the mixer's voices among any number of notes.

use super::notes::Note;

/// Gives each note the lowest voice that is free. With none free, the note that matters least is cut
/// short: first one that is only dying away, and else the quietest, which may be the new one.
pub struct Allocator {
    notes: Vec<Note>,
    /// The latest note of each voice.
    voices: Vec<Option<usize>>,
    /// When a note was cut while it was still held.
    cut: Vec<usize>,
}

impl Allocator {
    pub fn new(voices: usize) -> Self {
        Self { notes: Vec::new(), voices: vec![None; voices], cut: Vec::new() }
    }

    /// Notes come in the order in which they start.
    pub fn add(&mut self, mut note: Note) {
        let now = note.start;
        if note.gains.iter().flatten().all(|&gain| gain == 0.0) {
            return;
        }
        for &index in self.voices.iter().flatten() {
            if note.choke.is_some()
                && self.notes[index].choke == note.choke
                && self.notes[index].start < now
            {
                self.notes[index].end_at(now);
            }
        }
        let worth =
            |voice: usize| self.voices[voice].map_or(0.0, |index| self.notes[index].worth(now));
        let voices = 0..self.voices.len();
        let voice = voices.min_by(|&one, &other| worth(one).total_cmp(&worth(other))).unwrap_or(0);
        if let Some(old) = self.voices[voice].map(|index| &mut self.notes[index]) {
            if old.is_held(now) {
                self.cut.push(now);
                if old.worth(now) > note.worth(now) {
                    return;
                }
            }
            old.end_at(now);
        }
        note.voice = voice as u8;
        self.voices[voice] = Some(self.notes.len());
        self.notes.push(note);
    }

    /// The notes that are heard, and the times at which held ones were cut or left out.
    pub fn finish(mut self) -> (Vec<Note>, Vec<usize>) {
        self.notes.retain(|note| note.end() > note.start);
        (self.notes, self.cut)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each note is its start, its release, its end and its gain. Gives each's voice, start and end.
    fn share(notes: &[(usize, usize, usize, f32)]) -> (Vec<(u8, usize, usize)>, Vec<usize>) {
        let mut allocator = Allocator::new(2);
        for &(start, release, end, gain) in notes {
            let gains = vec![[gain; 2]; end + 1 - start];
            allocator.add(Note { start, release, gains, strength: 1.0, ..Note::default() });
        }
        let (notes, cut) = allocator.finish();
        (notes.iter().map(|note| (note.voice, note.start, note.end())).collect(), cut)
    }

    #[test]
    fn a_dying_note_gives_way_before_a_held_one_and_is_no_loss() {
        let shared =
            share(&[(0, 90, 99, 0.1), (0, 5, 99, 0.9), (10, 20, 30, 0.5), (30, 40, 50, 0.5)]);
        assert_eq!(shared, (vec![(0, 0, 99), (1, 0, 10), (1, 10, 30), (1, 30, 50)], vec![]));
    }

    #[test]
    fn of_too_many_held_notes_the_quietest_is_cut_and_counted() {
        let shared =
            share(&[(0, 90, 99, 0.2), (0, 90, 99, 0.9), (5, 90, 99, 0.1), (10, 90, 99, 0.5)]);
        assert_eq!(shared, (vec![(0, 0, 10), (1, 0, 99), (0, 10, 99)], vec![5, 10]));
    }
}
