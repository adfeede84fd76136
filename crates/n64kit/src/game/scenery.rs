//! Skies, shadows and glows, which need no asset.

use super::Frame;
use glam::Vec3;
use rdp::{Color, Rectangle};

/// A soft disc has this many corners round its rim.
const RIM: usize = 8;
const DIAGONAL: f32 = core::f32::consts::FRAC_1_SQRT_2;
const SINES: [f32; RIM] = [0.0, DIAGONAL, 1.0, DIAGONAL, 0.0, -DIAGONAL, -1.0, -DIAGONAL];
/// How far a shadow lies above its ground, so that the two do not flicker.
const LIFT: f32 = 0.03;

impl Frame<'_> {
    /// Fills a part of the screen with a colour that changes from top to bottom. For a sky, draw it first.
    ///
    /// ```
    /// # use n64kit::prelude::*;
    /// # let mut console = Console::on_host();
    /// # let mut frame = console.screen.frame(Color::BLACK);
    /// frame.gradient(Rectangle::SCREEN, Color::hex(0x202060), Color::hex(0xF09060));
    /// ```
    pub fn gradient(&mut self, area: Rectangle, top: Color, bottom: Color) {
        // The screen has 32 shades of each colour, so more bands would look no smoother.
        const BANDS: i32 = 32;
        let row = |band: i32| area.top + (i32::from(area.height()) * band / BANDS) as i16;
        for band in (0..BANDS).filter(|&band| row(band) < row(band + 1)) {
            let color = top.mix(bottom, (255 * band / (BANDS - 1)) as u8);
            self.rectangle(Rectangle { top: row(band), bottom: row(band + 1), ..area }, color);
        }
    }

    /// Lays a round shadow with a soft edge on level ground. Draw it after the ground.
    ///
    /// ```
    /// # use n64kit::prelude::*;
    /// # let mut console = Console::on_host();
    /// # let mut frame = console.screen.frame(Color::BLACK);
    /// let jumper = vec3(1.0, 0.8, 0.0);
    /// frame.shadow(jumper.with_y(0.0), 0.6, Color::BLACK.with_alpha(160));
    /// ```
    #[track_caller]
    pub fn shadow(&mut self, centre: Vec3, radius: f32, color: Color) {
        self.soft_disc(centre + Vec3::Y * LIFT, [Vec3::X * radius, Vec3::Z * radius], color);
    }

    /// Draws a round glow that faces the camera. What is nearer hides it, so draw it after all that is solid.
    ///
    /// ```
    /// # use n64kit::prelude::*;
    /// # let mut console = Console::on_host();
    /// # let mut frame = console.screen.frame(Color::BLACK);
    /// frame.glow(vec3(0.0, 1.0, 0.0), 0.8, Color::hex(0xFFD060));
    /// ```
    #[track_caller]
    pub fn glow(&mut self, centre: Vec3, radius: f32, color: Color) {
        let (across, up) = (self.eye - centre).normalize_or(Vec3::Z).any_orthonormal_pair();
        self.soft_disc(centre, [across * radius, up * radius], color);
    }

    /// It has its whole colour out to half its radius, and fades from there.
    #[track_caller]
    fn soft_disc(&mut self, centre: Vec3, [across, up]: [Vec3; 2], color: Color) {
        const TRIANGLES: [[u8; 3]; 3 * RIM - 2] = {
            let (mut triangles, mut corner, rim) = ([[0; 3]; _], 0, RIM as u8);
            while corner < RIM {
                let (this, next) = (corner as u8, ((corner + 1) % RIM) as u8);
                triangles[2 * corner] = [this, this + rim, next + rim];
                triangles[2 * corner + 1] = [this, next + rim, next];
                if corner < RIM - 2 {
                    triangles[2 * RIM + corner] = [0, next, next + 1];
                }
                corner += 1;
            }
            triangles
        };
        let corners: [Vec3; 2 * RIM] = core::array::from_fn(|corner| {
            let way = across * SINES[corner % RIM] + up * SINES[(corner + RIM / 4) % RIM];
            centre + way * if corner < RIM { 0.5 } else { 1.0 }
        });
        let colors =
            core::array::from_fn(|corner| if corner < RIM { color } else { color.with_alpha(0) });
        self.polygon(corners, colors, &TRIANGLES);
    }
}
