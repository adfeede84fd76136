//! Plays a few seconds of music for the tests to record, and logs its rate and gaps.
//!
//! If the save chip starts with `STALL`, it falls behind once on purpose.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use flakehouse::sound::{MusicCache, NOMINAL_RATE, Sound, Tune, music_cache};
use joybus::Eeprom;
use n64::{Ares, CYCLES_PER_SECOND, Instant, StaticCell};

const TICKS: u32 = 240;

static SOUND: StaticCell<Sound> = StaticCell::new();
static MUSIC: StaticCell<MusicCache> = StaticCell::new();

n64::entry!(main);

fn main(console: n64::Console) -> ! {
    let mut stall = console.eeprom.is_some_and(|mut chip| chip.read(0).starts_with(b"STALL"));
    let mut audio = console.audio.start(NOMINAL_RATE);
    let sound = SOUND.init(|| Sound::new(audio.sample_rate()));
    // It is not preloaded, so the tests hear music that is read as it plays.
    let music = MUSIC.init(music_cache);
    sound.play_music(Tune::Palace);
    n64::log!("rate: {}", audio.sample_rate());
    let mut ticks = 0;
    console.retrace.register(|due| {
        audio.fill(|out| sound.mix(music, out));
        ticks += due.ticks;
        if ticks > TICKS / 2 && core::mem::take(&mut stall) {
            let start = Instant::now();
            while start.elapsed_cycles() < CYCLES_PER_SECOND / 10 {}
        }
        if ticks > TICKS {
            n64::log!("gaps: {}", audio.gaps());
            Ares::assume().quit();
        }
    })
}
