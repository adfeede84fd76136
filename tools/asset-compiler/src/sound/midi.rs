//! Standard MIDI files to lists of notes, with tempo and controllers worked in.

use anyhow::{Context, Result, bail, ensure};
use midly::{MetaMessage, MidiMessage, Smf, Timing, TrackEventKind};

/// MIDI's channel 10, where each key is a drum.
const DRUM_CHANNEL: usize = 9;
const MODULATION: usize = 1;
const VOLUME: usize = 7;
const PAN: usize = 10;
const EXPRESSION: usize = 11;
/// Microseconds a beat until the file says otherwise.
const DEFAULT_TEMPO: u32 = 500_000;

/// What a note is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// A program, counted from 1 as editors show it.
    Instrument(u8),
    /// A key of the drum channel.
    Drum(u8),
}

/// A note, with its times in milliseconds from the start.
#[derive(Debug, PartialEq)]
pub struct Note {
    pub start: u32,
    pub end: u32,
    pub player: Player,
    pub key: u8,
    /// Of 255.
    pub level: u8,
    pub pan: i8,
    pub vibrato: u8,
}

/// A whole file.
#[derive(Default)]
pub struct Piece {
    /// In the order in which they start.
    pub notes: Vec<Note>,
    /// The time of the marker named `loop`.
    pub repeat_from: Option<u32>,
    /// The time at which the longest track ends.
    pub end: u32,
}

#[derive(Clone)]
struct Channel {
    program: u8,
    controllers: [u8; 128],
    /// For each key that is down, its place in the notes.
    held: [Option<usize>; 128],
}

impl Default for Channel {
    fn default() -> Self {
        let mut controllers = [0; 128];
        (controllers[VOLUME], controllers[PAN], controllers[EXPRESSION]) = (100, 64, 127);
        Self { program: 0, controllers, held: [None; 128] }
    }
}

impl Piece {
    /// Reads a file of format 0 or 1.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let file = Smf::parse(bytes).context("it is not a standard MIDI file")?;
        let Timing::Metrical(ticks_per_beat) = file.header.timing else {
            bail!("it is timed in SMPTE frames; save it with beats");
        };
        let mut events = Vec::new();
        for track in &file.tracks {
            let mut tick = 0;
            for event in track {
                tick += u64::from(event.delta.as_int());
                events.push((tick, event.kind));
            }
        }
        events.sort_by_key(|&(tick, _)| tick);

        let mut piece = Self::default();
        let mut channels = vec![Channel::default(); 16];
        let (mut tempo, mut last_tick, mut milliseconds) = (DEFAULT_TEMPO, 0, 0.0);
        for (tick, event) in events {
            let beats = (tick - last_tick) as f64 / f64::from(ticks_per_beat.as_int());
            milliseconds += beats * f64::from(tempo) / 1000.0;
            (last_tick, piece.end) = (tick, milliseconds.round() as u32);
            match event {
                TrackEventKind::Meta(MetaMessage::Tempo(new)) => tempo = new.as_int(),
                TrackEventKind::Meta(MetaMessage::Marker(name))
                    if name.eq_ignore_ascii_case(b"loop") =>
                {
                    piece.repeat_from = Some(piece.end);
                }
                TrackEventKind::Midi { channel, message } => {
                    let number = usize::from(channel.as_int());
                    piece.follow(message, &mut channels[number], number == DRUM_CHANNEL);
                }
                _ => {}
            }
        }
        for note in &mut piece.notes {
            note.end = note.end.min(piece.end);
        }
        ensure!(!piece.notes.is_empty(), "it has no notes");
        Ok(piece)
    }

    /// Refuses a piece that holds more than `voices` notes at once.
    pub fn check_voices(&self, voices: usize) -> Result<()> {
        let mut ends = Vec::new();
        for note in &self.notes {
            ends.retain(|&end| end > note.start);
            ends.push(note.end);
            let seconds = f64::from(note.start) / 1000.0;
            ensure!(
                ends.len() <= voices,
                "at {seconds} s it holds more than {voices} notes at once"
            );
        }
        Ok(())
    }

    fn follow(&mut self, message: MidiMessage, channel: &mut Channel, drums: bool) {
        let (key, velocity) = match message {
            MidiMessage::NoteOn { key, vel } => (key.as_int(), vel.as_int()),
            MidiMessage::NoteOff { key, .. } => (key.as_int(), 0),
            MidiMessage::ProgramChange { program } => return channel.program = program.as_int(),
            MidiMessage::Controller { controller, value } => {
                return channel.controllers[usize::from(controller.as_int())] = value.as_int();
            }
            _ => return,
        };
        let held = &mut channel.held[usize::from(key)];
        if let Some(index) = held.take() {
            self.notes[index].end = self.end;
        }
        if velocity > 0 {
            *held = Some(self.notes.len());
            let factors = [velocity, channel.controllers[VOLUME], channel.controllers[EXPRESSION]];
            // General MIDI squares each of the three.
            let level: f64 =
                factors.map(|factor| (f64::from(factor) / 127.0).powi(2)).iter().product();
            self.notes.push(Note {
                start: self.end,
                end: u32::MAX,
                player: if drums {
                    Player::Drum(key)
                } else {
                    Player::Instrument(channel.program + 1)
                },
                key,
                level: (level * 255.0).round() as u8,
                pan: ((i16::from(channel.controllers[PAN]) - 64) * 2).max(-127) as i8,
                vibrato: channel.controllers[MODULATION],
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A file of 100 ticks a beat.
    fn file(tracks: &[&[u8]]) -> Vec<u8> {
        let mut bytes = [b"MThd\0\0\0\x06\0\x01\0", &[tracks.len() as u8, 0, 100][..]].concat();
        for track in tracks {
            bytes.extend([&b"MTrk\0\0\0"[..], &[track.len() as u8], track].concat());
        }
        bytes
    }

    #[test]
    fn tempo_changes_controllers_and_both_kinds_of_note_off_are_followed() {
        let conductor = b"\x64\xFF\x51\x03\x0F\x42\x40\x00\xFF\x06\x04Loop\x64\xFF\x2F\x00";
        let flute =
            [0, 0xC0, 73, 0, 0xB0, 7, 127, 0, 10, 0, 0, 1, 40, 50, 0x90, 69, 127, 100, 69, 0];
        let drum = [100, 0x99, 36, 127, 10, 0x89, 36, 64];
        let piece = Piece::parse(&file(&[conductor, &flute, &drum])).unwrap();
        assert_eq!((piece.repeat_from, piece.end), (Some(500), 1500));
        let player = Player::Instrument(74);
        let note =
            Note { start: 250, end: 1000, player, key: 69, level: 255, pan: -127, vibrato: 40 };
        let player = Player::Drum(36);
        let kick = Note { start: 500, end: 600, player, key: 36, level: 158, pan: 0, vibrato: 0 };
        assert_eq!(piece.notes, [note, kick]);

        assert!(piece.check_voices(2).is_ok());
        assert!(piece.check_voices(1).unwrap_err().to_string().contains("at 0.5 s"));
    }

    #[test]
    fn unusable_files_are_refused_with_the_cause() {
        let cause = |bytes: &[u8]| Piece::parse(bytes).err().unwrap().to_string();
        assert!(cause(b"X:1\nK:C\n").contains("not a standard MIDI file"));
        assert!(cause(&file(&[b"\0\xFF\x2F\0"])).contains("no notes"));
        let whole = file(&[&[0, 0x90, 60, 100, 50, 60, 0]]);
        assert!(cause(&whole[..whole.len() - 2]).contains("not a standard MIDI file"));
    }
}
