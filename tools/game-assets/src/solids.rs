//! Every model again, in an order that needs no depth buffer, and with the work that it is to draw.

use anyhow::{Result, ensure};
use asset_compiler::Graphics;
use mesh_compiler::Triangle;
use mesh_compiler::painting::{Effort, directions, paint};
use std::ops::Range;
use std::path::Path;

/// The heights from which things are seen, in degrees: at all, since they tumble, and as a rule.
const EVER_SEEN_FROM: Range<f32> = -20.0..88.0;
const MOSTLY_SEEN_FROM: Range<f32> = 35.0..70.0;
/// More of a model than this in the wrong colour would be noticed.
const MOST_WRONG: f32 = 0.05;

/// These are kept as modelled too. Painted from the back, a see-through one would show its outline.
const SEEN_THROUGH: [&str; 6] =
    ["toasty", "milky", "sunny", "brewster", "fortress", "great_fortress"];

/// Compiles the models in `folder` into `assets::solids`.
pub fn compile(folder: &Path, output: &mut Graphics) -> Result<()> {
    output.vary_models(folder, ("solids", "crate::assets::Solid"), &SEEN_THROUGH, solid)
}

fn solid(triangles: &[Triangle]) -> Result<(Vec<Triangle>, String)> {
    let painting = paint(triangles, &directions(72, EVER_SEEN_FROM));
    ensure!(
        painting.wrong_share <= MOST_WRONG,
        "its surfaces cut through each other, so that {:.0}% of it would be painted wrongly. \
         Split the larger faces where they cross",
        100.0 * painting.wrong_share
    );
    let Effort { triangles, rows, area } = Effort::of(triangles, &directions(32, MOSTLY_SEEN_FROM));
    Ok((painting.triangles, format!("[{triangles:.1}, {rows:.1}, {area:.1}]")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use mesh_compiler::Vertex;
    use rdp::Color;

    fn ramp(heights: [i16; 2], color: u32) -> Triangle {
        [[-90, heights[0], 90], [90, heights[1], 90], [0, 0, -90]].map(|position| Vertex {
            position,
            color: Color::hex(color),
            ..Vertex::default()
        })
    }

    #[test]
    fn a_model_that_no_order_suits_is_refused() {
        let (rising, falling) = (ramp([-20, 20], 0xFF_00_00), ramp([20, -20], 0x00_FF_00));
        assert!(solid(&[rising]).is_ok());
        assert!(solid(&[rising, falling]).unwrap_err().to_string().contains("cut through"));
    }
}
