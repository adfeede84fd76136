//! What a charger leaves on the floor: bare earth at its post, a molehill where it digs, and arrowheads that race down
//! the lane that it has marked. The beetle itself is drawn as a gun.

use maze::{Ray, Side};
use rdp::geometry::Instance;

use super::look::ToyLook;
use crate::assets::solids::{charger, charger_far};
use crate::game::chargers::Mood;
use crate::game::{GRID, Point, World, heading_of};
use crate::scene::materials::{DANGER, faded};
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::view::{PlayerView, scaled, short};

pub const LOOK: ToyLook = ToyLook { flat: |_, _| {}, find, paint };

/// The numbers of pieces. A step of a lane has the side that it leaves by.
const POST: u16 = 4;
const MOLEHILL: u16 = 5;
const KING_S_MOLEHILL: u16 = 6;
/// Arrowheads are this far apart, and move this far in a tick.
const SPACING: i32 = GRID / 2;
const SPEED: u32 = 20;

fn find(world: &World, finder: &mut Finder) {
    let (map, arrowhead) = (world.map(), charger_far::CHEVRON.effort);
    for it in world.chargers() {
        if matches!(it.mood, Mood::Digging | Mood::Tunnelling | Mood::Rising) {
            let (number, hill) =
                (if it.is_king { KING_S_MOLEHILL } else { MOLEHILL }, charger::WRECK.effort);
            let place = world.guns()[usize::from(it.gun)].position;
            finder.offer(number.into(), place, Footing::Low, &[hill.and(hill); 2]);
        }
        it.each_step_ahead(world.maze(), world.field(), &mut |Ray { cell, heading }| {
            finder.offer(
                heading as usize,
                map.centre_of(cell),
                Footing::Low,
                &[arrowhead.and(arrowhead); 2],
            );
        });
        // It is offered last, and so is painted first.
        if !it.is_king {
            finder.offer(
                POST.into(),
                map.centre_of(it.post.cell),
                Footing::Low,
                &[charger_far::POST.effort; 2],
            );
        }
    }
}

fn paint(painter: &mut Painter, _: &PlayerView, piece: &Piece) {
    let (ticks, geometry) = (painter.frame.world.ticks(), painter.list.geometry());
    let (position @ [x, _, z], opacity) = (piece.spot.position, piece.spot.opacity);
    let scale = scaled(Instance::FULL_SIZE.into(), opacity) as u16;
    let plain = Instance { position, yaw: 0, scale, tint: faded(opacity) };
    let churning = Instance { yaw: (ticks as u16).wrapping_mul(2200), ..plain };
    match piece.index {
        POST => geometry.draw_instance(charger_far::POST.painted, plain),
        MOLEHILL => geometry.draw_instance(charger::WRECK.painted, churning),
        KING_S_MOLEHILL => geometry
            .draw_instance(charger::WRECK.painted, Instance { scale: scale / 4 * 7, ..churning }),
        side => {
            let (heading, middle) =
                (heading_of(Side::ALL[usize::from(side)]), Point::from_units(x.into(), z.into()));
            let crawl = (ticks.wrapping_mul(SPEED) % SPACING as u32) as i32;
            for along in [crawl - SPACING, crawl] {
                let position = short((middle + heading.offset(along)).at_height(0));
                let arrowhead =
                    Instance { position, yaw: heading.0, scale, tint: DANGER.with_alpha(opacity) };
                geometry.draw_instance(charger_far::CHEVRON.painted, arrowhead);
            }
        }
    }
}
