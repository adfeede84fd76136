//! Heroes and turrets, upside down in a polished floor. They are below all else, so their depth hides
//! nothing; it only keeps each from showing through itself.

use rdp::DrawList;
use rdp::geometry::{Cull, Matrix, Vector};

use super::frame::FrameViews;
use super::guns;
use super::hero::Change;
use super::materials::{self, faded};
use super::view::{scaled, vector};
use crate::game::Angle;

pub fn draw(frame: &FrameViews, list: &mut DrawList) {
    // In a quarter, a hero covers nearly all of its own reflection.
    if frame.theme.polish.is_none() || frame.is_quartered() {
        return;
    }
    let tint = |opacity| faded(scaled(125, opacity) as u8);
    list.geometry().set_light_colors(None);
    list.geometry().set_cull(Cull::Front);
    frame.pass(
        &materials::SEE_THROUGH,
        list,
        &|culled| !culled.view.detail.plan,
        &|culled, list| {
            let (detail, geometry) = (culled.view.detail, list.geometry());
            for (_, actor, opacity) in frame.heroes(culled) {
                let upside_down = Change { scale: Vector::new(1.0, -1.0, 1.0), place: actor.place };
                actor.draw(detail.reflections, Some(&upside_down), tint(opacity), geometry);
            }
            for (gun, near) in
                guns::near(frame, culled).filter(|(gun, near)| near.fine && gun.is_solid())
            {
                let origin = vector(gun.position.at_height(0));
                let place =
                    |heading: Angle| Matrix { y: -Vector::Y, origin, ..Matrix::yaw(heading.0) };
                guns::draw_reflected(gun, &place, tint(near.opacity), geometry);
            }
        },
    );
    list.geometry().set_cull(Cull::Back);
}
