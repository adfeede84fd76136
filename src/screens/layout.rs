//! What several screens draw alike.

use super::menu::{MARGIN, ROW};
use crate::assets::interface::LOGO;
use crate::interface::{Canvas, Icon, SAFE_AREA, wave};
use crate::session::PAGE_ROWS;
use crate::stages::Medals;
use rdp::{Rectangle, SCREEN_WIDTH};

pub const CENTRE: i16 = SCREEN_WIDTH / 2;

/// Where a list of mazes stands.
pub const LIST: Rectangle =
    Rectangle::new(SAFE_AREA.left, 48, 152, PAGE_ROWS as i16 * ROW + 2 * MARGIN);
/// Where the maze under its cursor is shown.
pub const DETAILS: Rectangle = Rectangle { left: LIST.right + 2, right: SAFE_AREA.right, ..LIST };

/// A round stays on screen this long after it is won.
pub const CHEER_TICKS: u32 = 100;
/// A jingle has rung out after this long.
pub const JINGLE_TICKS: u32 = 330;
/// The right half of the screen, beside the podium.
pub const RESULTS: Rectangle = Rectangle { left: 158, top: 46, ..SAFE_AREA };

/// Each medal with its icon and its name.
pub const MEDALS: [(Medals, Icon, &str); 3] = [
    (Medals::PAR, Icon::ParMedal, "Par"),
    (Medals::ALL_FLAKES, Icon::FlakeMedal, "Flakes"),
    (Medals::NO_HITS, Icon::NoHitMedal, "No hit"),
];

pub fn draw_logo(canvas: &mut Canvas, ticks: u32) {
    let (left, top) = (CENTRE - LOGO.width as i16 / 2, SAFE_AREA.top + wave(ticks, 180, 3));
    canvas.picture(&LOGO, left, top);
}
