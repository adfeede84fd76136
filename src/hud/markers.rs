//! Markers at a view's edge for the guns that are aiming at its player from out of sight.

use crate::game::Angle;
use crate::interface::{Canvas, Icon, palette};
use crate::session::Round;
use rdp::Rectangle;

/// Guns in nearly the same direction share a marker, so there are never more than eight.
pub fn draw(round: &Round, player: usize, area: Rectangle, canvas: &mut Canvas) {
    let world = &round.world;
    let mut marked_eighths = 0u8;
    for gun in world.guns().iter().filter(|gun| gun.lock.target() == Some(player as u8)) {
        if round.scene.shows(player, gun.centre()) {
            continue;
        }
        let bearing = Angle::along(gun.position - world.players()[player].position);
        let on_screen = bearing - world.camera(player).yaw + Angle::NORTH;
        let eighth = 1 << (on_screen.nearest_eighth().0 / Angle::EIGHTH.0);
        if marked_eighths & eighth != 0 {
            continue;
        }
        marked_eighths |= eighth;
        let (x, y) = at_edge(area.inset(8, 8), on_screen);
        let (inward_x, inward_y) = on_screen.offset(-13).units();
        canvas.icon(Icon::Warning, x + inward_x as i16 - 8, y + inward_y as i16 - 8);
        canvas.arrow(x, y, on_screen, palette::GOLD.mix(palette::DANGER, gun.lock.wind_up()));
    }
}

/// Where a line from the middle of `area` leaves it.
fn at_edge(area: Rectangle, direction: Angle) -> (i16, i16) {
    let (half_width, half_height) = (i32::from(area.width() / 2), i32::from(area.height() / 2));
    let (x, y) = direction.offset(1024).units();
    let (reach, of) = if x.abs() * half_height > y.abs() * half_width {
        (half_width, x.abs())
    } else {
        (half_height, y.abs())
    };
    (
        area.left + (half_width + x * reach / of) as i16,
        area.top + (half_height + y * reach / of) as i16,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_direction_ends_on_the_edge() {
        let area = Rectangle::new(30, 24, 120, 80);
        assert_eq!(at_edge(area, Angle::NORTH), (90, 24));
        assert_eq!(at_edge(area, Angle::EAST), (150, 64));
        for (x, y) in (0..=u16::MAX).step_by(97).map(|angle| at_edge(area, Angle(angle))) {
            assert!((30..=150).contains(&x) && (24..=104).contains(&y));
            assert!([30, 150].contains(&x) || [24, 104].contains(&y));
        }
    }
}
