//! Seeded numbers.

use core::ops::RangeInclusive;
use rdp::Color;
use rdp::geometry::Vector;

pub struct Random(u32);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(seed.wrapping_mul(0x85EB_CA6B))
    }

    pub fn bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9);
        let mixed = (self.0 ^ self.0 >> 16).wrapping_mul(0x21F0_AAAD);
        let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x735A_2D97);
        mixed ^ mixed >> 15
    }

    pub fn within(&mut self, range: RangeInclusive<i16>) -> i16 {
        let count = (i32::from(*range.end()) - i32::from(*range.start()) + 1) as u32;
        (i32::from(*range.start()) + (self.bits() % count) as i32) as i16
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.bits() as usize % choices.len()]
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.bits().is_multiple_of(count)
    }

    pub fn angle(&mut self) -> u16 {
        self.bits() as u16
    }

    pub fn color(&mut self) -> Color {
        Color::from_bits(self.bits())
    }

    /// A point in the cube that reaches `reach` each way from `centre`.
    pub fn near(&mut self, centre: [i16; 3], reach: i16) -> [i16; 3] {
        centre.map(|part| part + self.within(-reach..=reach))
    }

    pub fn direction(&mut self) -> Vector {
        Vector::from(self.near([0; 3], 1000)).normalized()
    }
}
