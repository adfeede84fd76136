//! Markers at a view's edge for the guns that are aiming at its player from out of sight, and for
//! where a rule would have that player go.

use crate::game::{Angle, MAX_PLAYERS, Objective};
use crate::interface::{Canvas, Icon, palette};
use crate::session::Round;
use rdp::Rectangle;

/// One at the edge of a view: its place, the way that it points, and how near the shot is.
struct Marker {
    x: i16,
    y: i16,
    direction: Angle,
    wind_up: u8,
}

const EIGHTHS: usize = 8;
/// Rows between a view's edge and the marker of an errand.
const ERRAND_INSET: i16 = 22;

/// Guns in nearly the same direction share a marker, so a view never has more than eight. `areas` has
/// each player's view.
pub fn draw(round: &Round, areas: &[Rectangle], canvas: &mut Canvas) {
    let world = &round.world;
    let mut markers = heapless::Vec::<Marker, { EIGHTHS * MAX_PLAYERS }>::new();
    let mut marked_eighths = [0u8; MAX_PLAYERS];
    for gun in world.busy_guns() {
        let Some(player) = gun.lock.target().map(usize::from) else { continue };
        let Some(area) = areas.get(player).filter(|_| !round.scene.shows(player, gun.centre()))
        else {
            continue;
        };
        let bearing = Angle::along(gun.position - world.players()[player].position);
        let direction = bearing - world.camera(player).yaw + Angle::NORTH;
        let eighth = 1 << (direction.nearest_eighth().0 / Angle::EIGHTH.0);
        if marked_eighths[player] & eighth == 0 {
            marked_eighths[player] |= eighth;
            let (x, y) = at_edge(area.inset(8, 8), direction);
            markers.push(Marker { x, y, direction, wind_up: gun.lock.wind_up() }).ok();
        }
    }
    // All of one picture and then all of the other, since a change of picture costs more than a sprite.
    for &Marker { x, y, direction, .. } in &markers {
        let (inward_x, inward_y) = direction.offset(-13).units();
        canvas.icon(Icon::Warning, x + inward_x as i16 - 8, y + inward_y as i16 - 8);
    }
    for &Marker { x, y, direction, wind_up } in &markers {
        canvas.arrow(x, y, direction, palette::GOLD.mix(palette::DANGER, wind_up));
    }
}

/// Points each view to the golden flake, or to the bowl that its player has a load for.
#[inline(never)]
pub fn draw_errands(round: &Round, areas: &[Rectangle], canvas: &mut Canvas) {
    let world = &round.world;
    for (view, (player, area)) in world.players().iter().zip(areas).enumerate() {
        let (icon, place) = match world.objective(view) {
            Objective::Carry { bowl, .. } if player.flakes > 0 => {
                (Icon::face(round.heroes[view]), bowl)
            }
            Objective::Seize(place) => (Icon::GoldenFlake, place),
            Objective::Chase(holder) | Objective::Guard(holder) => {
                (Icon::GoldenFlake, world.players()[usize::from(holder)].position)
            }
            _ => continue,
        };
        if !round.scene.shows(view, place.at_height(0)) {
            let direction =
                Angle::along(place - player.position) - world.camera(view).yaw + Angle::NORTH;
            let (x, y) = at_edge(area.inset(8, ERRAND_INSET), direction);
            let (inward_x, inward_y) = direction.offset(-13).units();
            canvas.icon(icon, x + inward_x as i16 - 8, y + inward_y as i16 - 8);
            canvas.arrow(x, y, direction, palette::TEXT);
        }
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

    #[test]
    fn the_tallest_hint_leaves_each_view_room_for_its_markers() {
        for views in 1..=4 {
            let safe = crate::hud::safe_area_below(rdp::SCREEN_HEIGHT, views);
            for view in crate::scene::layout(views) {
                assert!(view.intersection(safe).inset(8, ERRAND_INSET).height() >= 2, "{views}");
            }
        }
    }
}
