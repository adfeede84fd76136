//! Times the mixer in ares, sequencer included, with cold caches and the real output buffers.
//!
//! Logs `mixer_percent` for eight busy voices and `mixer_percent_full` for all ten: the mean
//! share of the CPU over the frames in which exactly that many were busy throughout.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use core::hint::black_box;

use flakehouse::assets::sound::effects::*;
use flakehouse::sound::{Chunk, MusicCache, NOMINAL_RATE, Pan, Sound, Tune, music_cache};
use n64::{Ares, CYCLES_PER_SECOND, Instant, StaticCell};
use n64kit::sound::{Patch, SoundPlayer};

const TUNES: [Tune; 5] = [Tune::Pantry, Tune::Garden, Tune::Foundry, Tune::Palace, Tune::Boss];
const FRAMES_PER_TUNE: usize = 60;
const FIGURES: [(&str, usize); 2] = [("mixer_percent", 8), ("mixer_percent_full", 10)];
const CHUNKS_PER_SECOND: u64 = NOMINAL_RATE as u64 / 32;

/// The sounds of a fight, at both of the rates that effects are stored at, with their priorities.
static BRAWL: [(&Patch, u8); 7] = [
    (&BLAST, 1),
    (&HURT, 2),
    (&FLAKE, 1),
    (&SHELL_DROP, 1),
    (&LOCK_ON, 1),
    (&GUN_FIRE, 0),
    (&GUN_HIT, 0),
];

/// The cost depends on where the mixer lies in the cache, so each tune has it somewhere else.
static SOUNDS: StaticCell<[[Sound; 2]; TUNES.len()]> = StaticCell::new();
static MUSIC: StaticCell<MusicCache> = StaticCell::new();

n64::entry!(main);

fn main(console: n64::Console) -> ! {
    let mut audio = console.audio.start(NOMINAL_RATE);
    // The twin plays the same a chunk at a time, to count voices without disturbing the timing.
    let sounds =
        SOUNDS.init(|| TUNES.map(|tune| [tune; 2].map(|tune| hurrying(tune, audio.sample_rate()))));
    let music = MUSIC.init(music_cache);
    let mut totals = [(0, 0); FIGURES.len()];
    let mut frame = 0;
    console.retrace.register(|_| {
        let figure = frame / FRAMES_PER_TUNE / TUNES.len();
        let Some(&(_, voices)) = FIGURES.get(figure) else {
            for ((name, _), (cycles, chunks)) in FIGURES.iter().zip(totals) {
                let hundredths =
                    cycles * CHUNKS_PER_SECOND * 10_000 / chunks / u64::from(CYCLES_PER_SECOND);
                n64::log!("bench: {name} {}.{:02}", hundredths / 100, hundredths % 100);
                n64::log!("{name} is over {chunks} ms of sound");
            }
            Ares::assume().quit();
        };
        let tune = frame / FRAMES_PER_TUNE % TUNES.len();
        // As the game does when it loads a stage.
        music.preload(TUNES[tune].music());
        let sounds = &mut sounds[tune];
        for sound in &mut *sounds {
            if sound.busy_voices() < voices {
                let (effect, priority) = BRAWL[frame % BRAWL.len()];
                SoundPlayer::play(sound, effect, priority, Pan(40), u8::MAX);
            }
        }
        frame += 1;

        let [sound, twin] = sounds;
        let (mut cycles, mut chunks) = (0, 0);
        empty_caches();
        audio.fill(|out| {
            let start = Instant::now();
            sound.mix(music, out);
            cycles += u64::from(start.elapsed_cycles());
            chunks += out.len() as u64;
        });
        let steady = (0..chunks).fold(true, |steady, _| {
            twin.mix(music, &mut [Chunk::default()]);
            steady && twin.busy_voices() == voices
        });
        if steady {
            totals[figure].0 += cycles;
            totals[figure].1 += chunks;
        }
    })
}

fn hurrying(tune: Tune, rate: u32) -> Sound {
    let mut sound = Sound::new(rate);
    sound.play_music(tune);
    sound.set_hurry(true);
    sound
}

/// Goes through 8 KiB of data and over 16 KiB of code, as the rest of a frame would.
#[inline(never)]
fn empty_caches() {
    static DATA: [u32; 2048] = [1; 2048];
    black_box(black_box(&DATA).iter().sum::<u32>());

    macro_rules! eight_times {
        ($($work:tt)*) => { { $($work)*; $($work)*; $($work)*; $($work)*; $($work)*; $($work)*; $($work)*; $($work)* } };
    }
    eight_times!(eight_times!(eight_times!(eight_times!(black_box(0_u32)))));
}
