//! Mixes seeded random voices between frames, and logs a checksum of each call's samples. The last few
//! frames keep the RSP so long that the CPU has to mix.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use n64::{Ares, log};
use sound_tests::{add_random_voices, checksum, draw_for_long};

const LIGHT_FRAMES: u32 = 40;
const LONG_FRAMES: u32 = 4;

n64::entry!(main);

fn main(n64::Console { retrace, mut graphics, audio, .. }: n64::Console) -> ! {
    let (mut audio, mut frames, mut blocks) = (audio.start(32_000), 0, 0);
    retrace.register(|_| {
        frames += 1;
        let mut frame = graphics.begin();
        if frames > LIGHT_FRAMES {
            draw_for_long(&mut frame);
        }
        frame.submit();
        audio.set_timed(frames % 4 < 2);
        let (first, by_cpu) = (blocks, audio.blocks_mixed_by_cpu());
        audio.fill(|block| {
            add_random_voices(blocks, block);
            blocks += 1;
        });
        let checksum = checksum(audio.last_samples());
        log!("blocks: {first} {blocks} {checksum} {}", audio.blocks_mixed_by_cpu() - by_cpu);
        if frames == LIGHT_FRAMES + LONG_FRAMES {
            Ares::assume().quit();
        }
    })
}
