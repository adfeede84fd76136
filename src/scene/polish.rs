//! Heroes and turrets, upside down in a polished floor.

use rdp::DrawList;
use rdp::geometry::{Cull, Matrix, Vector};

use super::bill::{Bill, Price};
use super::frame::{Culled, FrameViews};
use super::guns;
use super::hero::{self, Change};
use super::materials::faded;
use super::painter::prepare_see_through;
use super::view::{scaled, vector};
use crate::assets::solids::turret_far;
use crate::game::Angle;
use crate::game::guns::Gun;

fn is_shown(frame: &FrameViews, culled: Culled) -> bool {
    frame.theme.polish.is_some() && culled.view.detail.polished_figures
}

/// Those that are reflected, each with its opacity.
fn turrets<'a>(
    frame: &FrameViews<'a>,
    culled: Culled<'a>,
) -> impl Iterator<Item = (&'a Gun, u8)> + use<'a> {
    let fine = guns::near(frame, culled)
        .filter(|(gun, near)| near.is_fine(culled.view.detail) && gun.is_solid());
    fine.map(|(gun, near)| (gun, near.opacity))
}

pub fn charge(frame: &FrameViews, culled: Culled, bill: &mut Bill) {
    if is_shown(frame, culled) {
        let (view, price) = (culled.view, &Price::BLENDED_WITH_DEPTH);
        for (_, actor, _) in frame.heroes(culled) {
            bill.add(1, actor.hero.effort(view.detail.reflections), view.scale, price);
            bill.add_changes(2);
        }
        bill.add(turrets(frame, culled).count(), &turret_far::WHOLE.effort, view.scale, price);
    }
}

#[inline(never)]
pub fn draw(frame: &FrameViews, list: &mut DrawList) {
    let tint = |opacity| faded(scaled(125, opacity) as u8);
    for culled in frame.culled_views().filter(|&culled| is_shown(frame, culled)) {
        let view = culled.view;
        view.enter(list);
        list.geometry().set_cull(Cull::Front);
        for (_, actor, opacity) in frame.heroes(culled) {
            let upside_down = Change { scale: Vector::new(1.0, -1.0, 1.0), place: actor.place };
            if prepare_see_through(hero::area(view, actor.place, -1), list) {
                actor.draw(
                    view.detail.reflections,
                    Some(&upside_down),
                    tint(opacity),
                    list.geometry(),
                );
            }
        }
        for (gun, opacity) in turrets(frame, culled) {
            let origin = vector(gun.position.at_height(0));
            let place = |heading: Angle| Matrix { y: -Vector::Y, origin, ..Matrix::yaw(heading.0) };
            if prepare_see_through(
                view.area_round(gun.position.at_height(-100), 2 * gun.kind.half_size),
                list,
            ) {
                guns::draw_reflected(gun, &place, tint(opacity), list.geometry());
            }
        }
        list.geometry().set_cull(Cull::Back);
    }
}
