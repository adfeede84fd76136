//! Standard MIDI files to lists of notes, with tempo and controllers worked in.

use anyhow::{Result, ensure};
use media_formats::midi::{Message, Timeline};
use std::collections::BTreeMap;

const MODULATION: usize = 1;
const VOLUME: usize = 7;
const PAN: usize = 10;
const EXPRESSION: usize = 11;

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
pub struct Piece {
    /// In the order in which they start.
    pub notes: Vec<Note>,
    /// The time of the marker named `loop`.
    pub repeat_from: Option<u32>,
    /// The time at which the longest track ends.
    pub end: u32,
}

struct Channel {
    program: u8,
    controllers: [u8; 128],
}

impl Default for Channel {
    fn default() -> Self {
        let mut controllers = [0; 128];
        (controllers[VOLUME], controllers[PAN], controllers[EXPRESSION]) = (100, 64, 127);
        Self { program: 0, controllers }
    }
}

impl Piece {
    /// Reads a file of any format.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let timeline = Timeline::parse(bytes)?;
        let milliseconds = |seconds: f64| (seconds * 1000.0).round() as u32;
        let (mut notes, mut channels) = (Vec::new(), BTreeMap::<u16, Channel>::new());
        for event in &timeline.events {
            let Channel { program, controllers } = channels.entry(event.channel).or_default();
            match event.message {
                Message::Program(new) => *program = new,
                Message::Control(number, value) => controllers[usize::from(number)] = value,
                Message::Bend(_) | Message::Pressure => {}
                Message::Note { key, velocity, end } => {
                    // General MIDI squares each of the three.
                    let factors = [velocity, controllers[VOLUME], controllers[EXPRESSION]];
                    let level: f64 =
                        factors.map(|factor| (f64::from(factor) / 127.0).powi(2)).iter().product();
                    notes.push(Note {
                        start: milliseconds(event.time),
                        end: milliseconds(end),
                        player: if event.is_for_drums() {
                            Player::Drum(key)
                        } else {
                            Player::Instrument(*program + 1)
                        },
                        key,
                        level: (level * 255.0).round() as u8,
                        pan: ((i16::from(controllers[PAN]) - 64) * 2).max(-127) as i8,
                        vibrato: controllers[MODULATION],
                    });
                }
            }
        }
        let repeat_from = timeline.repeat_from.map(milliseconds);
        Ok(Self { notes, repeat_from, end: milliseconds(timeline.end) })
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
