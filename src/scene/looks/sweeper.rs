//! A sweeper's beam: a white-hot line with barbs on the side that it is turning to.

use rdp::DrawList;
use rdp::geometry::{Instance, Matrix, Vector};

use super::look::ToyLook;
use crate::assets::Effort;
use crate::assets::solids::sweeper;
use crate::game::World;
use crate::game::guns::Gun;
use crate::game::guns::sweeper::spin_of;
use crate::game::{Angle, Point};
use crate::scene::culling::overlap;
use crate::scene::frame::FrameViews;
use crate::scene::materials::{self, faded};
use crate::scene::pieces::Finder;
use crate::scene::view::{PlayerView, short, vector};

pub const LOOK: ToyLook = ToyLook { find, ..ToyLook::only(flat) };

/// The beam is drawn in lengths of this, so that it fades with the ground. It starts at the nozzle.
const LENGTH: i32 = 300;
const NOZZLE: i32 = 60;

/// Where each length of a beam that a view shows begins, how long it is, and its opacity.
fn lengths<'a>(gun: &'a Gun, view: &'a PlayerView) -> impl Iterator<Item = (Point, i32, u8)> {
    let reach = overlap(view.fade.square(0), view.ground).grown(i32::from(gun.beam) + LENGTH);
    let end = if reach.contains(gun.position) { gun.beam.into() } else { 0 };
    (NOZZLE..end).step_by(LENGTH as usize).filter_map(|start| {
        let length = LENGTH.min(i32::from(gun.beam) - start);
        let opacity =
            view.opacity_at(gun.position + gun.heading.offset(start + length / 2), LENGTH / 2);
        (opacity > 0).then(|| (gun.position + gun.heading.offset(start), length, opacity))
    })
}

fn flat(frame: &FrameViews, list: &mut DrawList) {
    let (world, is_any) = (frame.world, frame.world.sweepers().next().is_some());
    let flicker = 1.0 + (world.ticks() / 2 % 3) as f32 * 0.1;
    frame.pass(&materials::OVERLAY, list, &|_| is_any, &|culled, list| {
        let (is_fine, geometry) = (culled.view.detail.fine_toys, list.geometry());
        let beam = if is_fine { sweeper::BEAM } else { sweeper::BARE_BEAM };
        for gun in world.sweepers() {
            let mut turn = None;
            for (start, length, opacity) in lengths(gun, culled.view) {
                let turn = turn.get_or_insert_with(|| Matrix::yaw(gun.heading.0));
                let (x, z) = (turn.x * (length as f32 / LENGTH as f32), turn.z * flicker);
                let (origin, tint) = (vector(start.at_height(0)), faded(opacity));
                geometry.draw(beam.painted, &Matrix { x, y: Vector::Y, z, origin }, tint);
                if is_fine && length == LENGTH {
                    // Seen from its other end, a length has its barb on the other side.
                    let (foot, yaw) = match spin_of(gun) {
                        1.. => (start, gun.heading),
                        _ => (start + gun.heading.offset(LENGTH), gun.heading + Angle::HALF),
                    };
                    let barb =
                        Instance { yaw: yaw.0, tint, ..Instance::at(short(foot.at_height(0))) };
                    geometry.draw_instance(sweeper::BARB.painted, barb);
                }
            }
        }
    });
}

fn find(world: &World, finder: &mut Finder) {
    const FINE: Effort = sweeper::BEAM.effort.and(sweeper::BARB.effort);
    let count = world.sweepers().map(|gun| lengths(gun, finder.view).count()).sum();
    if count > 0 {
        finder.charge([count, 0], &sweeper::BARE_BEAM.effort);
        finder.charge([0, count], &FINE);
    }
}
