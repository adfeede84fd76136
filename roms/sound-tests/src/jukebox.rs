//! Plays a few seconds of music for the tests to record, and logs its rate and gaps.
//!
//! If the save chip starts with `STALL`, it falls behind once on purpose. With `STRUGGLE`, its frames are
//! late in every way that must not be heard.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use flakehouse::sound::{MusicCache, NOMINAL_RATE, Sound, Tune, music_cache};
use joybus::Eeprom;
use n64::{Ares, CYCLES_PER_SECOND, Console, Instant, StaticCell, log};

const TICKS: u32 = 240;
const RDP_CYCLES_PER_SECOND: u32 = 62_500_000;

static SOUND: StaticCell<Sound> = StaticCell::new();
static MUSIC: StaticCell<MusicCache> = StaticCell::new();

n64::entry!(main);

fn main(Console { retrace, mut graphics, audio, eeprom, .. }: Console) -> ! {
    let word = eeprom.map(|mut chip| chip.read(0)).unwrap_or_default();
    let (mut stall, struggle) = (word.starts_with(b"STALL"), word.starts_with(b"STRUGGLE"));
    let mut audio = audio.start(NOMINAL_RATE);
    // As in the game.
    audio.set_timed(false);
    let sound = SOUND.init(|| Sound::new(audio.sample_rate()));
    // It is not preloaded, so the tests hear music that is read as it plays.
    let music = MUSIC.init(music_cache);
    sound.play_music(Tune::Palace);
    log!("rate: {}", audio.sample_rate());
    let mut ticks = 0;
    retrace.register(|due| {
        ticks += due.ticks;
        let mut frame = graphics.begin_with(|| audio.fill(|block| sound.next_block(music, block)));
        match ticks {
            20..60 if struggle => spin(CYCLES_PER_SECOND / 35),
            70..130 if struggle => sound_tests::draw_for_long(&mut frame),
            150..210 if struggle => frame.hold_rdp(RDP_CYCLES_PER_SECOND / 10),
            120.. if core::mem::take(&mut stall) => spin(CYCLES_PER_SECOND / 10),
            _ => {}
        }
        frame.submit();
        audio.fill(|block| sound.next_block(music, block));
        if ticks > TICKS {
            log!("gaps: {}", audio.gaps());
            log!("mixed by the CPU: {}", audio.blocks_mixed_by_cpu());
            log!("missed: {}", graphics.gauges().missed_retraces);
            Ares::assume().quit();
        }
    })
}

fn spin(cycles: u32) {
    let start = Instant::now();
    while start.elapsed_cycles() < cycles {}
}
