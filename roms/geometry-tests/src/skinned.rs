//! A model that follows joints.

use rdp::Color;
use rdp::geometry::{Encoder, Joint, Matrix, Skin};

/// Its skins, each with the numbers of the joints that it needs.
pub struct Skinned(pub &'static [(Skin, &'static [u8])]);

impl Skinned {
    pub fn draw(
        &self,
        encoder: &mut Encoder,
        joint: impl Fn(u8) -> Joint,
        matrix: &Matrix,
        tint: Color,
    ) {
        let mut joints = [Joint::default(); Skin::MOST_JOINTS];
        for &(skin, numbers) in self.0 {
            for (place, &number) in joints.iter_mut().zip(numbers) {
                *place = joint(number);
            }
            encoder.draw_skin(skin, &joints[..numbers.len()], matrix, tint);
        }
    }
}
