//! Standard MIDI files as one list of events in seconds, with each note's end found.

use anyhow::{Context, Result, ensure};
use midly::{Format, MetaMessage, MidiMessage, Smf, Timing, TrackEventKind};
use std::collections::BTreeMap;

/// MIDI's channel 10, where each key is a drum.
const DRUM_CHANNEL: u16 = 9;
/// Microseconds a beat until the file says otherwise.
const DEFAULT_TEMPO: u32 = 500_000;

/// Something that a channel is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Message {
    /// A key goes down.
    Note {
        /// 69 is 440 Hz.
        key: u8,
        /// From 1 to 127.
        velocity: u8,
        /// When it comes up, in seconds from the start.
        end: f64,
    },
    /// An instrument is chosen, counted from 0.
    Program(u8),
    /// A controller's number and its value.
    Control(u8, u8),
    /// The pitch wheel, from -1 to 1.
    Bend(f32),
    /// Aftertouch.
    Pressure,
}

/// A message in its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// Seconds from the start.
    pub time: f64,
    /// Counted from 0. Each port that the file names has sixteen.
    pub channel: u16,
    /// What happens.
    pub message: Message,
}

impl Event {
    /// Whether its keys are drums.
    pub fn is_for_drums(&self) -> bool {
        self.channel % 16 == DRUM_CHANNEL
    }
}

/// A whole file.
#[derive(Debug, Default)]
pub struct Timeline {
    /// In order of time.
    pub events: Vec<Event>,
    /// The time of the marker named `loop` or `loopStart`.
    pub repeat_from: Option<f64>,
    /// The time at which the longest track ends.
    pub end: f64,
    /// How many system-exclusive messages there are.
    pub exclusive_messages: usize,
}

/// A key going down, with its place among the events, or coming up.
type Stroke = (f64, Option<usize>);

impl Timeline {
    /// Reads a file of any format and timing. The tracks of format 2 follow one another.
    pub fn parse(file: &[u8]) -> Result<Self> {
        let file = Smf::parse(file).context("it is not a standard MIDI file")?;
        let (mut events, mut tick) = (Vec::new(), 0);
        for track in &file.tracks {
            let mut port = 0;
            if file.header.format == Format::Sequential {
                let tempo = TrackEventKind::Meta(MetaMessage::Tempo(DEFAULT_TEMPO.into()));
                events.push((tick, port, tempo));
            } else {
                tick = 0;
            }
            for event in track {
                tick += u64::from(event.delta.as_int());
                if let TrackEventKind::Meta(MetaMessage::MidiPort(new)) = event.kind {
                    port = u16::from(new.as_int());
                }
                events.push((tick, port, event.kind));
            }
        }
        events.sort_by_key(|&(tick, ..)| tick);

        let mut timeline = Self::default();
        let mut keys = BTreeMap::<(u16, u8), Vec<Stroke>>::new();
        let (mut tempo, mut last_tick) = (DEFAULT_TEMPO, 0);
        for (tick, port, event) in events {
            let ticks_a_second = match file.header.timing {
                Timing::Metrical(ticks) => f64::from(ticks.as_int()) * 1e6 / f64::from(tempo),
                Timing::Timecode(frames, ticks) => f64::from(frames.as_f32()) * f64::from(ticks),
            };
            ensure!(ticks_a_second > 0.0, "its header gives a beat no ticks");
            timeline.end += (tick - last_tick) as f64 / ticks_a_second;
            last_tick = tick;
            match event {
                TrackEventKind::Meta(MetaMessage::Tempo(new)) => tempo = new.as_int(),
                TrackEventKind::Meta(MetaMessage::Marker(name))
                    if name.eq_ignore_ascii_case(b"loop")
                        || name.eq_ignore_ascii_case(b"loopStart") =>
                {
                    timeline.repeat_from = Some(timeline.end);
                }
                TrackEventKind::SysEx(_) => timeline.exclusive_messages += 1,
                TrackEventKind::Midi { channel, message } => {
                    timeline.add(port * 16 + u16::from(channel.as_int()), message, &mut keys);
                }
                _ => {}
            }
        }
        keys.values().for_each(|strokes| timeline.end_notes(strokes));
        let is_note = |event: &Event| matches!(event.message, Message::Note { .. });
        ensure!(timeline.events.iter().any(is_note), "it has no notes");
        Ok(timeline)
    }

    fn add(
        &mut self,
        channel: u16,
        message: MidiMessage,
        keys: &mut BTreeMap<(u16, u8), Vec<Stroke>>,
    ) {
        let message = match message {
            MidiMessage::NoteOn { key, vel } if vel > 0 => {
                let stroke = (self.end, Some(self.events.len()));
                keys.entry((channel, key.as_int())).or_default().push(stroke);
                Message::Note { key: key.as_int(), velocity: vel.as_int(), end: self.end }
            }
            MidiMessage::NoteOn { key, .. } | MidiMessage::NoteOff { key, .. } => {
                return keys.entry((channel, key.as_int())).or_default().push((self.end, None));
            }
            MidiMessage::ProgramChange { program } => Message::Program(program.as_int()),
            MidiMessage::Controller { controller, value } => {
                Message::Control(controller.as_int(), value.as_int())
            }
            MidiMessage::PitchBend { bend } => Message::Bend(bend.as_f32()),
            MidiMessage::Aftertouch { .. } | MidiMessage::ChannelAftertouch { .. } => {
                Message::Pressure
            }
        };
        self.events.push(Event { time: self.end, channel, message });
    }

    /// Pairs one key's ups with its downs. Editors may write a note's start before the end of the last,
    /// so a note ends at the next up that no earlier note is owed. Striking the key again ends it too.
    fn end_notes(&mut self, strokes: &[Stroke]) {
        let mut open = 0;
        for (index, &(start, note)) in strokes.iter().enumerate() {
            let Some(note) = note else {
                open = usize::saturating_sub(open, 1);
                continue;
            };
            open += 1;
            let later = &strokes[index + 1..];
            let ups = later.iter().take_while(|(_, note)| note.is_none()).take(open).count();
            let mut last = later.get(ups.saturating_sub(1));
            if ups < open && ups > 0 && last.is_some_and(|&(time, _)| time == start) {
                // That up was the earlier note's. This one's comes after the next down.
                last = later.get(ups);
            }
            if let Message::Note { end, .. } = &mut self.events[note].message {
                *end = last.map_or(self.end, |&(time, _)| time);
            }
        }
    }
}
