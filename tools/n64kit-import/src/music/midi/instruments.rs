//! The General MIDI instruments, as recipes for the synthesiser. Programs that are much alike share one.

use Spectrum::*;

/// The partials of a tone, before it is dulled.
#[derive(Clone, Copy)]
pub enum Spectrum {
    /// Every harmonic, as of a bowed string or brass.
    Saw,
    /// A pulse of this width, which is also a string that is plucked this far along. A half is hollow.
    Pulse(f32),
    /// The level of each harmonic.
    Harmonics(&'static [f32]),
    /// Each partial's ratio to the note's pitch, and its level.
    Bell(&'static [(f32, f32)]),
}

/// Times are in seconds, and are for middle C.
pub struct Instrument {
    pub name: &'static str,
    pub spectrum: Spectrum,
    /// The partial above which the tone fades: at the start, and once it has settled.
    pub brightness: [f32; 2],
    pub settling: f32,
    /// Breath, or the knock of a hammer, at the start. From 1 up the sound is noise throughout.
    pub noise: f32,
    /// The level of two copies that are slightly out of tune.
    pub chorus: f32,
    pub attack: f32,
    /// The level falls half of the way to `sustain` in this time.
    pub half_life: f32,
    pub sustain: f32,
    pub release: f32,
    pub loudness: f32,
}

/// A string or a bar that rings and dies away.
const fn struck(
    name: &'static str,
    spectrum: Spectrum,
    brightness: [f32; 2],
    half_life: f32,
) -> Instrument {
    let settling = if half_life < 0.5 { half_life * 0.6 } else { 0.3 };
    Instrument {
        name,
        spectrum,
        brightness,
        settling,
        noise: 0.0,
        chorus: 0.0,
        attack: 0.0,
        half_life,
        sustain: 0.0,
        release: 0.2,
        loudness: 1.2,
    }
}

/// A tone that lasts as long as it is bowed, blown or held.
const fn held(
    name: &'static str,
    spectrum: Spectrum,
    brightness: [f32; 2],
    attack: f32,
) -> Instrument {
    Instrument {
        attack,
        settling: 0.1,
        sustain: 0.8,
        release: 0.14,
        loudness: 0.8,
        ..struck(name, spectrum, brightness, 0.3)
    }
}

impl Instrument {
    const fn noisy(self, noise: f32) -> Self {
        Self { noise, ..self }
    }

    const fn ensemble(self, chorus: f32) -> Self {
        Self { chorus, ..self }
    }

    const fn ringing(self, release: f32) -> Self {
        Self { release, ..self }
    }
}

const PIANO: Spectrum = Harmonics(&[
    1.0, 0.6, 0.35, 0.3, 0.22, 0.16, 0.06, 0.03, 0.08, 0.07, 0.06, 0.05, 0.04, 0.02, 0.01, 0.02,
]);
const TINE: Spectrum = Harmonics(&[1.0, 0.3, 0.12, 0.08, 0.03, 0.0, 0.12, 0.0, 0.0, 0.05]);
const DRAWBARS: Spectrum = Harmonics(&[1.0, 0.8, 0.7, 0.4, 0.0, 0.3, 0.0, 0.25]);
const PIPES: Spectrum =
    Harmonics(&[1.0, 0.8, 0.3, 0.6, 0.1, 0.3, 0.0, 0.45, 0.0, 0.1, 0.0, 0.2, 0.0, 0.0, 0.0, 0.2]);
const DOUBLE_REED: Spectrum =
    Harmonics(&[0.5, 0.7, 1.0, 0.8, 0.5, 0.25, 0.2, 0.15, 0.1, 0.06, 0.04]);
const VOWEL: Spectrum = Harmonics(&[1.0, 0.7, 0.8, 0.4, 0.1, 0.05, 0.03, 0.03, 0.06, 0.08, 0.04]);
const FLUTE: Spectrum = Harmonics(&[1.0, 0.35, 0.15, 0.05, 0.02]);
const PURE: Spectrum = Harmonics(&[1.0, 0.03, 0.06]);
const WOOD_BAR: Spectrum = Bell(&[(1.0, 1.0), (4.0, 0.7), (9.9, 0.3)]);
const METAL_BAR: Spectrum = Bell(&[(1.0, 1.0), (2.75, 0.45), (5.4, 0.35), (8.9, 0.2)]);
const TUBE: Spectrum =
    Bell(&[(0.625, 0.25), (1.0, 0.6), (2.0, 1.0), (3.0, 0.7), (4.2, 0.6), (5.4, 0.4), (6.8, 0.2)]);
const SKIN: Spectrum = Bell(&[(1.0, 1.0), (1.5, 0.6), (2.0, 0.4), (2.44, 0.25), (2.9, 0.15)]);

/// Each with the last program that it plays, counted from 1 as editors do.
static PROGRAMS: [(u8, Instrument); 59] = [
    (1, struck("piano", PIANO, [12.0, 4.0], 0.6).noisy(0.25)),
    (4, struck("bright piano", PIANO, [18.0, 6.0], 0.6).noisy(0.25)),
    (6, struck("electric piano", TINE, [12.0, 2.5], 0.7)),
    (7, struck("harpsichord", Pulse(0.09), [40.0, 16.0], 0.45)),
    (8, struck("clavinet", Pulse(0.14), [30.0, 9.0], 0.4).ringing(0.06)),
    (9, struck("celesta", WOOD_BAR, [5.0, 2.0], 0.45).ringing(0.6)),
    (11, struck("glockenspiel", METAL_BAR, [16.0, 5.0], 0.6).ringing(1.2)),
    (12, struck("vibraphone", WOOD_BAR, [8.0, 2.2], 0.8).ringing(0.5)),
    (13, struck("marimba", WOOD_BAR, [8.0, 1.2], 0.16).ringing(0.5)),
    (
        14,
        struck("xylophone", Bell(&[(1.0, 1.0), (3.0, 0.8), (6.2, 0.5)]), [14.0, 2.0], 0.12)
            .noisy(0.4)
            .ringing(0.4),
    ),
    (15, struck("tubular bells", TUBE, [10.0, 4.0], 0.8).ringing(1.5)),
    (16, struck("dulcimer", Pulse(0.12), [20.0, 7.0], 0.4).ringing(0.7)),
    (19, held("drawbar organ", DRAWBARS, [14.0, 8.0], 0.004).ringing(0.06)),
    (20, held("church organ", PIPES, [6.0, 18.0], 0.04).ensemble(0.25).ringing(0.4)),
    (24, held("accordion", Pulse(0.28), [6.0, 12.0], 0.03).ensemble(0.35)),
    (25, struck("nylon guitar", Pulse(0.2), [8.0, 2.5], 0.45)),
    (26, struck("steel guitar", Pulse(0.14), [20.0, 5.0], 0.55)),
    (28, struck("electric guitar", Pulse(0.22), [11.0, 4.5], 0.6)),
    (29, struck("muted guitar", Pulse(0.22), [8.0, 1.5], 0.08)),
    (31, held("distorted guitar", Pulse(0.38), [18.0, 11.0], 0.0).ensemble(0.2).noisy(0.4)),
    (32, struck("guitar harmonics", FLUTE, [6.0, 2.0], 0.5)),
    (33, struck("double bass", Saw, [2.0, 0.9], 0.3).ringing(0.12)),
    (36, struck("electric bass", Pulse(0.25), [3.5, 1.3], 0.4).ringing(0.1)),
    (38, struck("slap bass", Pulse(0.15), [10.0, 1.8], 0.3).ringing(0.1)),
    (40, struck("synth bass", Saw, [8.0, 1.6], 0.45).ringing(0.08)),
    (42, held("violin", Saw, [6.0, 12.0], 0.05).ensemble(0.12).ringing(0.2)),
    (44, held("cello", Saw, [3.0, 6.0], 0.05).ensemble(0.12).ringing(0.2)),
    (45, held("tremolo strings", Saw, [5.0, 9.0], 0.04).ensemble(0.7).ringing(0.3)),
    (46, struck("pizzicato", Saw, [5.0, 1.5], 0.09).ringing(0.4)),
    (47, struck("harp", Pulse(0.35), [6.0, 1.6], 0.4).ringing(1.0)),
    (48, struck("timpani", SKIN, [3.0, 1.0], 0.2).noisy(0.6).ringing(1.0)),
    (49, held("strings", Saw, [4.0, 8.0], 0.07).ensemble(0.55).ringing(0.35)),
    (52, held("slow strings", Saw, [3.0, 6.0], 0.25).ensemble(0.55).ringing(0.6)),
    (55, held("choir", VOWEL, [4.0, 10.0], 0.1).ensemble(0.45).ringing(0.35)),
    (56, struck("orchestra hit", PIPES, [20.0, 6.0], 0.12).ensemble(0.6).noisy(0.9)),
    (57, held("trumpet", Pulse(0.1), [2.5, 7.0], 0.02)),
    (58, held("trombone", Pulse(0.12), [1.5, 4.5], 0.03)),
    (59, held("tuba", Saw, [1.0, 1.8], 0.03)),
    (60, held("muted trumpet", Pulse(0.05), [5.0, 11.0], 0.02)),
    (61, held("horn", Saw, [1.2, 2.8], 0.05).ringing(0.25)),
    (64, held("brass", Saw, [3.0, 10.0], 0.03).ensemble(0.35)),
    (68, held("saxophone", Pulse(0.3), [4.0, 8.0], 0.02).noisy(0.2)),
    (70, held("oboe", DOUBLE_REED, [5.0, 10.0], 0.02)),
    (71, held("bassoon", DOUBLE_REED, [2.0, 3.0], 0.03)),
    (72, held("clarinet", Pulse(0.48), [3.0, 6.5], 0.025)),
    (75, held("flute", FLUTE, [3.0, 6.0], 0.035).noisy(0.4)),
    (78, held("pan flute", Pulse(0.5), [4.0, 2.2], 0.03).noisy(0.9)),
    (80, held("ocarina", PURE, [6.0, 6.0], 0.025)),
    (81, held("square lead", Pulse(0.5), [30.0, 24.0], 0.0).ringing(0.06)),
    (88, held("saw lead", Saw, [30.0, 20.0], 0.0).ringing(0.06)),
    (96, held("pad", Saw, [1.5, 3.5], 0.25).ensemble(0.5).ringing(0.8)),
    (104, struck("crystal", TINE, [16.0, 6.0], 1.2).ensemble(0.4).ringing(0.9)),
    (108, struck("banjo", Pulse(0.07), [26.0, 6.0], 0.22).ringing(0.4)),
    (109, struck("kalimba", METAL_BAR, [6.0, 1.2], 0.2).ringing(0.5)),
    (112, held("bagpipe", Pulse(0.16), [9.0, 14.0], 0.02)),
    (
        115,
        struck(
            "steel drum",
            Bell(&[(1.0, 1.0), (2.0, 0.8), (3.06, 0.4), (4.1, 0.25)]),
            [8.0, 3.0],
            0.22,
        )
        .ringing(0.6),
    ),
    (119, struck("drum", SKIN, [4.0, 1.0], 0.06).noisy(0.9).ringing(0.4)),
    (120, held("reverse cymbal", PURE, [1.0; 2], 1.5).noisy(1.0).ringing(0.05)),
    (
        128,
        Instrument { loudness: 0.4, ..held("noise", PURE, [1.0; 2], 0.1).noisy(1.0).ringing(0.4) },
    ),
];

/// The instrument of a program, counted from 0 as files do.
pub fn instrument(program: u8) -> &'static Instrument {
    &PROGRAMS[PROGRAMS.partition_point(|&(last, _)| last <= program)].1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn programs_are_numbered_as_in_general_midi() {
        assert!(PROGRAMS.is_sorted_by_key(|&(last, _)| last));
        let names = [0, 12, 56, 73, 127].map(|program| instrument(program).name);
        assert_eq!(names, ["piano", "marimba", "trumpet", "flute", "noise"]);
    }
}
