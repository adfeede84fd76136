//! Plays for a moment with every motor running, and then goes wrong in the named way.

use crate::{planted, survey::SETTLING_FRAMES};
use core::hint::black_box;
use joybus::PORTS;
use n64::Console;

/// `j 0`, and its delay slot.
static ENDLESS_MICROCODE: [u64; 1] = [0x0800_0000_0000_0000];

pub fn run(Console { retrace, mut graphics, mut rumble, .. }: Console, fault: &str) -> ! {
    let mut frames = 0;
    retrace.register(|_| {
        rumble.set([true; PORTS]);
        frames += 1;
        if frames == SETTLING_FRAMES {
            match fault {
                "panic" => panic!("the milk is\noff by {}", black_box(3)),
                "bad read" => planted::read_nowhere(),
                "denormal" => _ = black_box(black_box(f32::from_bits(1)) + 1.0),
                "stack overflow" => _ = black_box(recurse(0)),
                "stalled frame" => {
                    graphics.begin().submit();
                    graphics.last_list();
                    planted::hang_loaded_microcode();
                }
                "stalled RSP" => {
                    graphics.rsp().load_code(&ENDLESS_MICROCODE);
                    graphics.rsp().run();
                }
                "stalled RDP" => planted::mask_rdp_interrupt(),
                other => {
                    let address =
                        other.strip_prefix("call ").and_then(|address| address.parse().ok());
                    planted::call(address.expect("no such case"))
                }
            }
        }
        if frames >= SETTLING_FRAMES {
            graphics.begin().submit();
        }
    })
}

/// Each call takes a large frame and touches little of it, which would step over any guard band.
fn recurse(depth: u32) -> u32 {
    let room = core::mem::MaybeUninit::<[u8; 100_000]>::uninit();
    black_box(&room);
    if black_box(depth) == u32::MAX { 0 } else { black_box(recurse(depth + 1)) + 1 }
}
