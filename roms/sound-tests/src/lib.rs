//! What the sound tests' ROMs share with each other and with the host.
#![no_std]
#![forbid(unsafe_code)]

use crc::{CRC_32_ISO_HDLC, Crc};
use flakehouse::assets::sound::EFFECTS;
use mixer::{Gains, Mixer, Segment, VOICES, WHOLE_STEP, WINDOW};
use rdp::geometry::{Matrix, Vertex, View, Viewport};
use rdp::{Color, DrawList};

static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub fn checksum(samples: impl Iterator<Item = u64>) -> u32 {
    let mut digest = CHECKSUM.digest();
    samples.for_each(|word| digest.update(&word.to_be_bytes()));
    digest.finalize()
}

/// Adds the seeded voices of block `number`: from none to sixteen, at any pitch, and often loud enough to clip.
pub fn add_random_voices(number: u32, mixer: &mut impl Mixer) {
    let mut draws = 0;
    let mut random = || {
        draws += 1;
        let mixed = (number << 8 | draws).wrapping_mul(0x9E37_79B9);
        (mixed ^ mixed >> 15).wrapping_mul(0x735A_2D97).rotate_left(16)
    };
    for _ in 0..(number as usize % 20).min(VOICES) {
        let start = random() as usize % (EFFECTS.len() - WINDOW) / 8 * 8;
        let step = [WHOLE_STEP, WHOLE_STEP / 2, random() >> 7, random()][random() as usize % 4];
        let [from, to] =
            [(); 2].map(|()| Gains::new(random() >> (17 + number % 3), random() >> 18));
        let window = EFFECTS[start..].first_chunk().expect("it starts early enough");
        mixer.add(window, Segment::new(random(), step, from, to));
    }
}

/// Keeps the RSP busy for a few frames, with triangles that are all clipped away.
pub fn draw_for_long(list: &mut DrawList) {
    let viewport = Viewport::SCREEN;
    let geometry = list.geometry();
    geometry.set_view(&View {
        camera: Matrix::IDENTITY,
        viewport,
        field_of_view: 0x2000,
        near: 10,
        far: 30_000,
    });
    let vertices = [[-9000, -100, -100], [100, 9000, -100], [-9000, 9000, 100]]
        .map(|position| Vertex { position, normal: [0; 3], color: Color::WHITE, texel: [0; 2] });
    let triangles = [[[0, 1, 2], [0, 2, 1]]; 8];
    let mesh = geometry.store_mesh(&vertices, triangles.as_flattened()).expect("the list has room");
    (0..300).for_each(|_| geometry.draw(mesh, &Matrix::IDENTITY, Color::WHITE));
}
