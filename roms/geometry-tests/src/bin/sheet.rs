//! Times the sheet, and logs the figures.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use geometry_tests::{ASSETS, BACKGROUND, SHEET, TEXTURED, clear, sheet};
use n64::{Ares, Console, DmaBuffer, Instant, StaticCell, address_of, log};
use rdp::Color;
use rdp::geometry::Encoder;
use rdp::geometry::microcode::{CODE, Places, Task};

const OUTPUT_WORDS: usize = 48 * 1024;
/// The CPU's counter moves in steps, so its share is averaged over this many draws.
const DRAWS: u32 = 400;

static LIST: StaticCell<DmaBuffer<u64, 4096>> = StaticCell::new();
static OUTPUT: StaticCell<DmaBuffer<u64, OUTPUT_WORDS>> = StaticCell::new();

n64::entry!(main);

fn main(Console { mut graphics, .. }: Console) -> ! {
    let ares = Ares::assume();
    let (list, output) = (LIST.init(|| DmaBuffer::ZERO), OUTPUT.init(|| DmaBuffer::ZERO));
    let output = output.lend();
    graphics.set_assets(ASSETS);
    for case in &sheet::CASES {
        // The clears and the texture go first, in a frame of their own. The RDP keeps its state.
        let mut frame = graphics.begin();
        clear(&mut frame);
        frame.set_material(&TEXTURED);
        frame.submit();
        let rsp = graphics.rsp();

        let mut encoder = Encoder::new(&mut list[..]);
        let matrix = case.prepare(&mut encoder);
        let started = Instant::now();
        for _ in 0..DRAWS {
            encoder.draw(SHEET, core::hint::black_box(&matrix), Color::WHITE);
        }
        log!("bench: sheet_{}_cpu {}", case.name, started.elapsed_cycles() / DRAWS);

        let places = Places {
            code: address_of(CODE),
            assets: address_of(ASSETS),
            list: list.lend().address(),
            output: output.address(),
            output_words: OUTPUT_WORDS,
        };
        let mut encoder = Encoder::new(&mut list[..]);
        case.draw(&mut encoder);
        let task = Task::new(encoder.finish().words(), &places);
        let _lent = list.lend();
        rsp.write(Task::OFFSET, &task.words());
        log!("bench: sheet_{}_rsp {}", case.name, rsp.run());
        assert_eq!(rsp.end_geometry(&task).dropped_triangles, 0);

        let background = BACKGROUND.to_rgba16() >> 1;
        let covered = graphics.pixels().filter(|pixel| pixel >> 1 != background).count();
        log!("bench: sheet_{}_pixels {covered}", case.name);
        ares.dump_frame(case.name, &mut graphics);
    }
    ares.quit()
}
