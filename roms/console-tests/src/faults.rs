//! Plays for a moment with every motor running, and then goes wrong in the named way.

use crate::{planted, survey::SETTLING_FRAMES};
use core::hint::black_box;
use joybus::PORTS;
use n64::{Console, StaticCell};
use rdp::geometry::{Matrix, Mesh, View, Viewport};
use rdp::{Address, Color, DrawList, Target};

const VIEW: View = View {
    camera: Matrix::IDENTITY,
    viewport: Viewport::SCREEN,
    field_of_view: 0x2000,
    near: 10,
    far: 30_000,
};

/// Bytes that are no mesh.
static RUBBISH: &[u8] = rdp::include_aligned!("faults.rs");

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
                "stalled RSP" => {
                    graphics.begin().submit();
                    graphics.last_output();
                    planted::hang_loaded_microcode();
                }
                "damaged mesh" => {
                    graphics.set_assets(RUBBISH);
                    let mut frame = graphics.begin();
                    frame.geometry().set_view(&VIEW);
                    frame.geometry().draw(Mesh::at(0), &Matrix::IDENTITY, Color::WHITE);
                    frame.submit();
                }
                "misaligned assets" => graphics.set_assets(&RUBBISH[8..]),
                "foreign list" => {
                    static MEMORY: StaticCell<[u64; 16]> = StaticCell::new();
                    let mut frame = graphics.begin();
                    let target = Target { color: Address(0x400), ..Target::HOST };
                    *frame = DrawList::new(MEMORY.init(|| [0; 16]), target);
                    frame.submit();
                }
                "first frame" => {}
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
