//! Wafer is a pale waffle that cracks, drops into the dark, and is poured again from its middle. A pit is that
//! dark, with molten veins and a bank all round.

use maze::{Position, Side};
use rdp::geometry::Instance;
use rdp::{DrawList, Texture};

use super::look::{ToyLook, grids_in};
use crate::assets::models::mark;
use crate::assets::solids::pit;
use crate::assets::{Effort, textures};
use crate::game::holes::Grids;
use crate::game::modes::crumbling::WARNING_TICKS;
use crate::game::modes::ricochet::Ricochet;
use crate::game::toys::wafers::BAKED_AT;
use crate::game::zones::heading_of;
use crate::game::{Angle, Contest, GRID, World};
use crate::scene::decals::stamp;
use crate::scene::frame::{Culled, FrameViews};
use crate::scene::ground;
use crate::scene::materials::{self, faded};
use crate::scene::pieces::Finder;
use crate::scene::theme::Paving;
use crate::scene::view::{PlayerView, short};

pub const LOOK: ToyLook = ToyLook { find, ..ToyLook::only(flat) };

/// Ticks for which a new wafer is seen to spread.
const POURING: u16 = 50;

const fn paving(texture: Texture) -> Paving {
    Paving { material: materials::ground(texture), texels: texture.width as i32, period: GRID }
}

static WHOLE: Paving = paving(textures::WAFER);
static CRACKED: Paving = paving(textures::WAFER_CRACKED);
static PIT: Paving = paving(textures::PIT);

fn flat(frame: &FrameViews, list: &mut DrawList) {
    let (wafers, holes) = (&frame.world.toys().wafers, &frame.world.field().holes);
    if !wafers.are_present {
        return;
    }
    let (doomed, is_flashing) = match frame.world.contest() {
        Contest::Ricochet(Ricochet { floor, .. }) => {
            let age = frame.world.ticks() - floor.cracked_at;
            (&floor.doomed, age & if age < WARNING_TICKS / 2 { 16 } else { 8 } == 0)
        }
        _ => (&Grids::NONE, false),
    };
    let cracked = |row| wafers.cracked.row(row) | doomed.row(row);
    let whole = |row| frame.world.toy_places().wafers.row(row) & !cracked(row);
    ground::draw_grids(frame, &WHOLE, |paved| paved.hollows > paved.holes, &whole, list);
    if !wafers.broken.is_empty() || !doomed.is_empty() {
        let cracking = |row| cracked(row) & !holes.row(row);
        ground::draw_grids(frame, &CRACKED, |paved| paved.hollows > paved.holes, &cracking, list);
    }
    ground::draw_grids(frame, &PIT, |paved| paved.holes > 0, &|row| holes.row(row), list);
    // The floor of Ricochet flashes a warning before it falls.
    frame.pass(&materials::HARD_MARKS, list, &|_| is_flashing, &|Culled { view, .. }, list| {
        let map = frame.world.map();
        for grid in grids_in(view, map, doomed).filter(|&it| !holes.contains(it)) {
            let middle = map.centre_of(grid);
            let tint = materials::WARNING.with_alpha(view.opacity_at(middle, GRID / 2));
            stamp(mark::SIGHT, short(middle.at_height(0)), GRID / 2, 0, tint, list.geometry());
        }
    });
    frame.pass(&materials::OVERLAY, list, &|it| it.visible.paved.hollows > 0, &|culled, list| {
        draw_banks(frame.world, culled, list);
        for wafer in wafers.broken.iter().filter(|it| it.age + POURING > BAKED_AT) {
            let middle = frame.world.map().centre_of(wafer.grid);
            let spread = u32::from(wafer.age + POURING - BAKED_AT);
            let scale = (u32::from(Instance::FULL_SIZE) * spread / u32::from(POURING)) as u16;
            if culled.view.opacity_at(middle, GRID / 2) == u8::MAX {
                let instance = Instance { scale, ..Instance::at(short(middle.at_height(0))) };
                list.geometry().draw_instance(pit::BATTER.painted, instance);
            }
        }
    });
}

/// The holes that a view may show.
fn holes_in<'a>(world: &'a World, view: &PlayerView) -> impl Iterator<Item = Position> + use<'a> {
    grids_in(view, world.map(), &world.field().holes)
}

/// The bank that faces the camera shows its height. The others are only a lip.
fn draw_banks(world: &World, Culled { view, .. }: Culled, list: &mut DrawList) {
    if !view.detail.fine_toys {
        return;
    }
    for grid in holes_in(world, view) {
        for side in Side::ALL {
            let beyond = world.maze().neighbour(grid, side);
            if beyond.is_none_or(|it| world.field().holes.contains(it)) {
                continue;
            }
            let heading = heading_of(side);
            let place = world.map().centre_of(grid) + heading.offset(GRID / 2);
            if let opacity @ 200.. = view.opacity_at(place, GRID / 2) {
                let is_far = heading.is_within(Angle::from_degrees(60), view.yaw);
                let bank = if is_far { pit::CLIFF } else { pit::BANK };
                let (yaw, tint) = ((heading + Angle::HALF).0, faded(opacity));
                let instance = Instance { yaw, tint, ..Instance::at(short(place.at_height(0))) };
                list.geometry().draw_instance(bank.painted, instance);
            }
        }
    }
}

/// Nothing stands up, but the banks must be paid for: about one for each hole that might show.
fn find(world: &World, finder: &mut Finder) {
    const BANKS: Effort = pit::CLIFF.effort.and(pit::BANK.effort);
    if world.toys().wafers.are_present && finder.view.detail.fine_toys {
        finder.charge([0, holes_in(world, finder.view).count() / 2], &BANKS);
    }
}
