//! Measures in ares what sound costs: frames that play it, less the same frames before it is started.
//!
//! So everything counts: starting effects, the sequencer, the voices, changing the RSP's program and the
//! interrupts. The caches are emptied before and after. Each figure is in ares's cycles, and again as
//! `NAME_console`, with each use of RAM charged as on a console.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use core::hint::black_box;

use flakehouse::assets::sound::effects::*;
use flakehouse::sound::{MusicCache, NOMINAL_RATE, Pan, Sound, Tune, music_cache};
use mixer::{BLOCK_SAMPLES, VOICES};
use n64::{Ares, Audio, BUS_WAIT_CYCLES, CYCLES_PER_SECOND, Console, StaticCell, log};
use n64kit::sound::bank::{MUSIC_VOICES, Note};
use n64kit::sound::{Patch, SoundPlayer};

const TUNES: [Tune; 5] = [Tune::Pantry, Tune::Garden, Tune::Foundry, Tune::Palace, Tune::Boss];
const FRAMES_PER_TUNE: usize = 60;
/// Frames from one chord to the next. Those that start a chord or a tune do not count.
const HELD_FRAMES: usize = 12;
const SILENT_FRAMES: usize = 20;

/// Each figure, the voices that a frame must have throughout to count, and whether the RSP is timed, as it
/// is while the game shows its gauges.
const FIGURES: [(&str, usize, bool); 3] = [
    ("mixer_percent", 8, false),
    ("mixer_cpu_percent", VOICES, false),
    ("mixer_timed_percent", VOICES, true),
];

/// The sounds of a fight, at both of the rates that effects are stored at.
static BRAWL: [&Patch; 7] = [&BLAST, &HURT, &FLAKE, &SHELL_DROP, &LOCK_ON, &GUN_FIRE, &GUN_HIT];

/// The cost depends on where the player lies in the cache, so each tune has it somewhere else.
static SOUNDS: StaticCell<[Sound; TUNES.len()]> = StaticCell::new();
static MUSIC: StaticCell<MusicCache> = StaticCell::new();

/// Sums over the frames that count.
#[derive(Clone, Copy, Default)]
struct Tally {
    frames: u32,
    blocks: u32,
    cycles: u32,
    bus_accesses: u32,
}

impl Tally {
    fn console_cycles(&self) -> u32 {
        self.cycles + BUS_WAIT_CYCLES * self.bus_accesses
    }

    fn report(&self, name: &str, silent: &Self) {
        assert!(self.frames >= 60, "only {} frames had the voices for {name}", self.frames);
        let hundredths = |cost: fn(&Self) -> u32| {
            let added = cost(self) - cost(silent) / silent.frames * self.frames;
            let played =
                u64::from(self.blocks) * BLOCK_SAMPLES as u64 * u64::from(CYCLES_PER_SECOND);
            (u64::from(added) * u64::from(NOMINAL_RATE) * 10_000).div_ceil(played)
        };
        let (emulated, console) =
            (hundredths(|tally| tally.cycles), hundredths(Self::console_cycles));
        for (ending, share) in [("", emulated), ("_console", console)] {
            log!("bench: {name}{ending} {}.{:02}", share / 100, share % 100);
        }
    }
}

n64::entry!(main);

fn main(Console { retrace, mut graphics, audio, .. }: Console) -> ! {
    let (ares, mut port, mut audio) = (Ares::assume(), Some(audio), None);
    let sounds = SOUNDS.init(|| TUNES.map(|_| Sound::new(NOMINAL_RATE)));
    let music = MUSIC.init(music_cache);
    let (mut silent, mut tallies) = (Tally::default(), [Tally::default(); FIGURES.len()]);
    // The last frame's profile, and if that frame counts, its blocks and its figure.
    let (mut start, mut counted) = (ares.start_profile(), None::<(u32, Option<usize>)>);
    let (mut frames, mut rsp_peak) = (0_usize, 0);
    retrace.register(|due| {
        let profile = ares.finish_profile(start);
        if let Some((blocks, figure)) = counted.take() {
            let tally = figure.map_or(&mut silent, |figure| &mut tallies[figure]);
            (tally.frames, tally.blocks) = (tally.frames + 1, tally.blocks + blocks);
            tally.cycles += due.last_frame_cycles;
            tally.bus_accesses += profile.bus_accesses();
            rsp_peak = rsp_peak.max(audio.as_ref().map_or(0, Audio::rsp_cycles));
        }
        start = ares.start_profile();
        empty_caches();
        graphics.begin().submit();
        empty_caches();

        if let Some(frame) = frames.checked_sub(SILENT_FRAMES) {
            let audio = audio.get_or_insert_with(|| port.take().expect("once").start(NOMINAL_RATE));
            let (figure, tune) =
                (frame / FRAMES_PER_TUNE / TUNES.len(), frame / FRAMES_PER_TUNE % TUNES.len());
            let Some(&(_, voices, is_timed)) = FIGURES.get(figure) else {
                FIGURES
                    .iter()
                    .zip(tallies)
                    .for_each(|((name, ..), tally)| tally.report(name, &silent));
                log!("bench: mixer_rsp {rsp_peak}");
                ares.quit();
            };
            let sound = &mut sounds[tune];
            if frame % FRAMES_PER_TUNE == 0 {
                audio.set_timed(is_timed);
                *sound = Sound::new(audio.sample_rate());
                sound.play_music(TUNES[tune]);
                sound.set_hurry(true);
                // As in the game, the whole tune is in RAM during play.
                *music = music_cache();
                music.preload(TUNES[tune].music());
            }
            if voices == VOICES && frame % HELD_FRAMES == 0 {
                hold_chord(sound, TUNES[tune]);
            }
            let is_usual = !frame.is_multiple_of(HELD_FRAMES);
            let blocks = play(sound, music, audio, voices, frame);
            counted = blocks.filter(|_| is_usual).map(|blocks| (blocks, Some(figure)));
        } else if frames > SILENT_FRAMES / 2 {
            counted = Some((0, None));
        }
        frames += 1;
        empty_caches();
    })
}

/// No tune has ten parts. So long notes fill every voice of music, and the tune's own then take their places.
#[inline(never)]
fn hold_chord(sound: &mut SoundPlayer, tune: Tune) {
    let patches = (0..).zip(tune.music().patches);
    let instruments = patches.filter(|(_, patch)| matches!(patch, Patch::Instrument(_)));
    for ((patch, _), key) in instruments.cycle().zip((48..).step_by(3)).take(MUSIC_VOICES) {
        sound.add_note(&Note { wait: 0, length: 400, patch, key, level: 160, pan: 0, vibrato: 40 });
    }
}

/// One frame's sound, with a new effect. Gives the number of blocks, if each had at least so many voices.
#[inline(never)]
fn play(
    sound: &mut SoundPlayer,
    music: &mut MusicCache,
    audio: &mut Audio,
    voices: usize,
    frame: usize,
) -> Option<u32> {
    if voices == VOICES || sound.busy_voices() < voices {
        sound.play(BRAWL[frame % BRAWL.len()], 0, Pan(40), u8::MAX);
    }
    let (mut blocks, mut is_busy) = (0, true);
    audio.fill(|block| {
        sound.next_block(music, block);
        (blocks, is_busy) = (blocks + 1, is_busy && block.voices() >= voices);
    });
    is_busy.then_some(blocks)
}

/// Goes through twice as much data and code as the caches hold, as the rest of a frame would. So it takes
/// as long whatever they held before, but for writing back what was changed.
#[inline(never)]
fn empty_caches() {
    static LINES: [[u32; 4]; 1024] = [[1; 4]; 1024];
    black_box(black_box(&LINES).iter().map(|line| line[0]).sum::<u32>());

    macro_rules! eight_times {
        ($($work:tt)*) => { { $($work)*; $($work)*; $($work)*; $($work)*; $($work)*; $($work)*; $($work)*; $($work)* } };
    }
    eight_times!(eight_times!(eight_times!(eight_times!(black_box(0_u32); black_box(0_u32)))));
}
