//! Memory that the console layer lends, which no device may touch meanwhile.

use crate::mess;
use mixer::{Gains, Mixer, ReferenceMixer, Segment, WHOLE_STEP};
use n64::{Ares, AssetMemory, CYCLES_PER_SECOND, Cartridge, Console, Graphics, Instant, log};
use rdp::command::Combiner;
use rdp::{Blend, Material, Rectangle, Texture, TextureFormat, Wrap};

const BULK_BYTES: usize = 64 * 1024;
static ASSETS: AssetMemory<BULK_BYTES> = AssetMemory::new();

const TEXTURE: Texture = Texture { offset: 0, width: 4, height: 4, format: TextureFormat::Rgba16 };
const TEXTURED: Material = Material::flat(Combiner::new(
    Combiner::just(rdp::command::Input::Texture),
    Combiner::just(rdp::command::Input::One),
))
.blend(Blend::Opaque)
.unfiltered()
.texture(TEXTURE, Wrap::Clamp, Wrap::Clamp);

pub fn assets(Console { mut graphics, mut cartridge, .. }: Console) -> ! {
    graphics.set_asset_memory(&ASSETS);
    for color in [0xF801, 0x07C1] {
        paint_texture(&mut graphics, color);
        // The last of these has to wait for a retrace, long after the CPU has gone on.
        (0..4).for_each(|_| draw_texture(&mut graphics));
        paint_texture(&mut graphics, 0x003F);
        log!("drawn: {:x?}", graphics.pixels().next());
    }

    let started = Instant::now();
    assert!(graphics.write_assets(|bytes| cartridge.read(0x1000, bytes)));
    log!("cycles a byte: {}", started.elapsed_cycles() / BULK_BYTES as u32);
    let ares = Ares::assume();
    ares.dump("bulk", graphics.begin().assets());
    read_every_way(&mut cartridge, &graphics.assets()[..2048]);
    ares.quit()
}

fn paint_texture(graphics: &mut Graphics, color: u16) {
    graphics.write_assets(|bytes| bytes[..32].as_chunks_mut().0.fill(color.to_be_bytes()));
}

fn draw_texture(graphics: &mut Graphics) {
    let mut frame = graphics.begin();
    frame.set_material(&TEXTURED);
    frame.textured_rectangle(Rectangle::new(0, 0, 4, 4), [0, 0], [1024; 2]);
    frame.submit();
}

/// Each read must fill its range, and leave the bytes on both sides alone.
fn read_every_way(cartridge: &mut Cartridge, rom: &[u8]) {
    const UNTOUCHED: u8 = 0xA5;

    for (offset, start) in (0..2).flat_map(|offset| (0..17).map(move |start| (offset, start))) {
        for length in [0, 1, 15, 16, 17, 47, 511, 512, 1100] {
            let mut bytes = [UNTOUCHED; 1152];
            assert!(cartridge.read(0x1000 + offset as u32, &mut bytes[start..][..length]));
            let mut beside = bytes[..start].iter().chain(&bytes[start + length..]);
            assert!(
                bytes[start..][..length] == rom[offset..][..length]
                    && beside.all(|&byte| byte == UNTOUCHED),
                "{length} bytes from {offset} to {start}"
            );
        }
    }
}

/// Starts sound while other sound still plays, and later describes one block so slowly that the ring goes
/// round twice.
pub fn sound(Console { retrace, audio, .. }: Console) -> ! {
    const LOUD: Gains = Gains::new(Gains::FULL, Gains::FULL / 2);

    mess::play_other_sound();
    let (mut audio, mut frames) = (audio.start(32_000), 0);
    let window = rdp::include_aligned!("borrows.rs").first_chunk().expect("this file is longer");
    let (mut expected, segment) = (ReferenceMixer::new(), Segment::new(0, WHOLE_STEP, LOUD, LOUD));
    expected.add(window, segment);
    retrace.register(|_| {
        frames += 1;
        let (started, mut blocks) = (Instant::now(), 0);
        audio.fill(|block| {
            while frames == 20 && started.elapsed_cycles() < CYCLES_PER_SECOND / 5 {}
            block.add(window, segment);
            blocks += 1;
        });
        if frames == 20 {
            let kept = audio.last_samples().eq((0..blocks).flat_map(|_| expected.words()));
            log!("kept: {}, gaps: {}", kept && blocks > 0, audio.gaps());
            Ares::assume().quit();
        }
    })
}
