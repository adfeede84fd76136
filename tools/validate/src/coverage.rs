//! Whether a list paints the whole picture. Nothing clears it, so a gap would show an older frame.

use crate::decode::{self, Quarters};
use crate::raster;
use rdp::command::{Modes, opcode};
use rdp::{Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH};

const WIDTH: usize = SCREEN_WIDTH as usize;

/// The first pixel of `area` that no opaque primitive is sure to reach, in a list that has passed
/// [`crate::check`]. A gap less than a pixel wide is not seen.
pub fn first_unpainted(list: &[u64], area: Rectangle) -> Option<[i16; 2]> {
    const UNSURE: Modes = Modes::READ_IMAGE.union(Modes::ALPHA_COMPARE).union(Modes::DEPTH_TEST);
    let mut painted = vec![false; WIDTH * SCREEN_HEIGHT as usize];
    let (mut modes, mut scissor) = (Modes::empty(), Quarters::default());
    let (mut color_image, mut depth_image) = (None, None);
    for command in decode::commands(list) {
        match command.opcode() {
            opcode::SET_MODES => modes = Modes::from_bits_truncate(command.words[0]),
            opcode::SET_SCISSOR => scissor = command.area(),
            opcode::SET_COLOR_IMAGE => color_image = Some(command.field(0, 24)),
            opcode::SET_DEPTH_IMAGE => depth_image = Some(command.field(0, 24)),
            _ if modes.intersects(UNSURE) || color_image == depth_image => {}
            _ if command.primitive().is_none() => {}
            _ => raster::spans(&command, modes.cycle(), scissor, |row, columns| {
                if !columns.is_empty() {
                    painted[row as usize * WIDTH + columns.start as usize..][..columns.len()]
                        .fill(true);
                }
            }),
        }
    }
    let mut pixels =
        (area.top..area.bottom).flat_map(|y| (area.left..area.right).map(move |x| [x, y]));
    pixels.find(|&[x, y]| !painted[y as usize * WIDTH + x as usize])
}

#[cfg(test)]
mod tests {
    use super::*;
    use rdp::geometry::reference;
    use rdp::{Color, DepthFill, DrawList, Target};

    #[test]
    fn a_missing_row_is_found_and_depth_does_not_count_as_paint() {
        let gap_with = |rows| {
            let (mut memory, mut commands) = ([0; 64], Vec::new());
            let mut list = DrawList::new(&mut memory, Target::HOST);
            list.fill_depth(Rectangle::SCREEN, DepthFill::Farthest);
            list.fill(Rectangle::new(0, 0, SCREEN_WIDTH, rows), Color::WHITE);
            reference::run(list.finish().words(), &[], &mut commands);
            first_unpainted(&commands, Rectangle::SCREEN)
        };
        assert_eq!([gap_with(239), gap_with(240)], [Some([0, 239]), None]);
    }
}
