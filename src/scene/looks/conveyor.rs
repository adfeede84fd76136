//! A conveyor: a dark belt between rails, with arrows that run the way it does.

use rdp::DrawList;

use super::look::ToyLook;
use crate::assets::textures;
use crate::game::GRID;
use crate::scene::frame::FrameViews;
use crate::scene::theme::Paving;
use crate::scene::{ground, materials};

pub const LOOK: ToyLook = ToyLook::only(flat);

static BELT: Paving = Paving {
    material: materials::ground(textures::BELT),
    texels: textures::BELT.width as i32,
    period: GRID,
};

fn flat(frame: &FrameViews, list: &mut DrawList) {
    if frame.world.toys().conveyors.are_present {
        let belts = |row| frame.world.toy_places().belts.row(row);
        ground::draw_grids(frame, &BELT, |paved| paved.belts > 0, &belts, list);
    }
}
