//! The General MIDI drums, each made of a falling tone, a band of noise and ringing metal.

use super::synthesis::noise;
use crate::music::BLOCK_SECONDS;
use crate::sound::RATE;
use std::f32::consts::{PI, TAU};

/// A drum ends after this many half-lives.
const HALF_LIVES: f32 = 6.5;
/// The partials of a plate, over its lowest.
const PLATE: [f32; 6] = [1.0, 1.483, 1.932, 2.546, 3.17, 3.897];

/// Pitches are in hertz, and times in seconds.
#[derive(Clone, Copy)]
pub struct Drum {
    /// Its level, its pitch, and how many times higher that starts.
    tone: [f32; 3],
    /// Its level, the middle of its band, and the band's width over that.
    noise: [f32; 3],
    /// Its level, and its lowest partial.
    metal: [f32; 2],
    /// The time between the strokes of a clap or a scrape, and the time for which they go on.
    rattle: [f32; 2],
    half_life: f32,
    pub loudness: f32,
}

const SILENT: Drum = Drum {
    tone: [0.0; 3],
    noise: [0.0, 1000.0, 1.0],
    metal: [0.0; 2],
    rattle: [0.0; 2],
    half_life: 0.0,
    loudness: 0.0,
};
/// What a key that has no drum plays.
pub const CLICK: Drum = block(1500.0, 0.006);

const fn skin(pitch: f32, fall: f32, half_life: f32, loudness: f32) -> Drum {
    Drum {
        tone: [1.0, pitch, fall],
        noise: [0.12, pitch * 8.0, 1.0],
        half_life,
        loudness,
        ..SILENT
    }
}

const fn block(pitch: f32, half_life: f32) -> Drum {
    Drum {
        tone: [1.0, pitch, 1.05],
        noise: [0.3, pitch * 2.0, 0.5],
        half_life,
        loudness: 0.8,
        ..SILENT
    }
}

const fn hiss(band: f32, half_life: f32, loudness: f32) -> Drum {
    Drum { noise: [1.0, band, 0.9], half_life, loudness, ..SILENT }
}

const fn cymbal(band: f32, ring: f32, half_life: f32, loudness: f32) -> Drum {
    Drum { metal: [ring, band / 2.6], ..hiss(band, half_life, loudness) }
}

const fn bell(pitch: f32, half_life: f32, loudness: f32) -> Drum {
    Drum { metal: [1.0, pitch], half_life, loudness, ..SILENT }
}

/// The drum of a key: those of General MIDI, and the few more that synthesisers commonly add.
pub fn drum(key: u8) -> Option<Drum> {
    let above = |lowest: u8| f32::from(key - lowest);
    Some(match key {
        27..=33 => block(900.0 + 150.0 * above(27), 0.01),
        34 => bell(1800.0, 0.06, 0.5),
        35 | 36 => {
            Drum { noise: [0.02, 1500.0, 1.0], ..skin(48.0 + 7.0 * above(35), 3.2, 0.05, 1.9) }
        }
        37 => Drum { noise: [0.9, 2200.0, 0.8], ..block(480.0, 0.01) },
        38 | 40 => {
            Drum { noise: [1.0, 3600.0 + 400.0 * above(38), 1.5], ..skin(185.0, 1.4, 0.036, 1.7) }
        }
        39 => Drum { rattle: [0.011, 0.033], ..hiss(1400.0, 0.035, 1.3) },
        41 | 43 | 45 | 47 | 48 | 50 => skin(78.0 + 12.0 * above(41), 1.6, 0.08, 1.2),
        42 => cymbal(9000.0, 0.5, 0.016, 0.6),
        44 => cymbal(7500.0, 0.5, 0.02, 0.5),
        46 => cymbal(8500.0, 0.5, 0.1, 0.55),
        49 | 57 => cymbal(5600.0 + 80.0 * above(49), 0.3, 0.24, 0.85),
        51 | 59 => cymbal(8000.0 + 60.0 * above(51), 1.2, 0.2, 0.4),
        52 => cymbal(3600.0, 0.7, 0.18, 0.8),
        53 => bell(1250.0, 0.18, 0.45),
        54 | 83 => Drum { rattle: [0.02, 0.04], ..cymbal(9000.0, 1.5, 0.04, 0.55) },
        55 => cymbal(7000.0, 0.3, 0.12, 0.7),
        56 => bell(560.0, 0.04, 0.8),
        58 => Drum { rattle: [0.035, 1.0], ..hiss(2600.0, 0.14, 0.6) },
        60 | 61 => skin(400.0 - 110.0 * above(60), 1.15, 0.025, 0.9),
        62 => skin(330.0, 1.15, 0.014, 0.9),
        63 | 64 => skin(300.0 - 90.0 * above(63), 1.12, 0.045, 0.9),
        65 | 66 => Drum { metal: [0.5, 900.0], ..skin(420.0 - 130.0 * above(65), 1.1, 0.05, 0.9) },
        67 | 68 => bell(900.0 - 230.0 * above(67), 0.05, 0.6),
        69 | 70 | 82 => hiss(7000.0 + 150.0 * above(69), 0.02, 0.45),
        71 | 72 => {
            Drum { loudness: 0.4, ..block(2400.0 - 300.0 * above(71), 0.03 + 0.07 * above(71)) }
        }
        73 | 74 => Drum { rattle: [0.014, 1.0], ..hiss(3000.0, 0.025 + 0.05 * above(73), 0.6) },
        75 => block(2400.0, 0.014),
        76 | 77 => block(950.0 - 220.0 * above(76), 0.015),
        78 | 79 => skin(650.0 - 280.0 * above(78), 0.6, 0.04, 0.6),
        80 | 81 | 84 => bell(3600.0, if key == 80 { 0.025 } else { 0.2 }, 0.35),
        85 => block(1900.0, 0.008),
        86 | 87 => skin(70.0, 1.3, 0.04 + 0.08 * above(86), 1.3),
        _ => return None,
    })
}

/// Drums that give the same cannot sound together, as an open and a closed hi-hat cannot.
pub fn choke(key: u8) -> Option<u8> {
    match key {
        42 | 44 | 46 => Some(42),
        80 | 81 => Some(80),
        _ => None,
    }
}

impl Drum {
    /// Its level at each block. The samples stay at full scale, which keeps their eight bits clean.
    pub fn envelope(&self) -> Vec<f32> {
        let blocks = self.half_life / BLOCK_SECONDS as f32;
        (0..(blocks * HALF_LIVES) as usize).map(|age| 0.5_f32.powf(age as f32 / blocks)).collect()
    }

    /// The first so many samples.
    pub fn samples(&self, length: usize) -> Vec<f32> {
        const RATE_SINGLE: f32 = RATE as f32;
        let ([tone, pitch, fall], [hiss, middle, width], [metal, lowest]) =
            (self.tone, self.noise, self.metal);
        // A band-pass filter of two integrators.
        let gain = (PI * middle / RATE_SINGLE).tan();
        let (mut noise, mut states, mut phase) = (noise(), [0.0; 2], 0.0_f32);
        let sample = |at: usize| {
            let time = at as f32 / RATE_SINGLE;
            let band = (states[0] + gain * (noise() - states[1])) / (1.0 + gain * (gain + width));
            states = [2.0 * band - states[0], states[1] + 2.0 * gain * band];
            phase += pitch * (1.0 + (fall - 1.0) * (-time / 0.022).exp()) / RATE_SINGLE;
            let mut sum = tone * (TAU * phase).sin() + 3.5 * hiss * band;
            if metal > 0.0 {
                let partials =
                    PLATE.iter().map(|ratio| (TAU * lowest * ratio * time).sin() / ratio);
                sum += 0.5 * metal * partials.sum::<f32>();
            }
            let [gap, until] = self.rattle;
            if time < until { sum * (1.0 - (time / gap).fract()).powi(2) } else { sum }
        };
        (0..length).map(sample).collect()
    }
}
