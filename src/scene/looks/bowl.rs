//! A bowl is a broad dish in its owner's colour, low enough to stand in. What is banked heaps up in it.

use rdp::geometry::Instance;

use super::look::ToyLook;
use crate::assets::Effort;
use crate::assets::solids::dish::{DISH, HEAP, MILK};
use crate::game::{Contest, World};
use crate::scene::materials::faded;
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::view::PlayerView;

pub const LOOK: ToyLook = ToyLook { flat: |_, _| {}, find, paint };

/// So many flakes fill it.
const BRIMFUL: u16 = 30;
/// It jumps for this long as a flake lands.
const JUMP_TICKS: u32 = 8;

fn find(world: &World, finder: &mut Finder) {
    const FULL: Effort = DISH.effort.and(MILK.effort).and(HEAP.effort);
    if let Contest::Bowl(bowls) = world.contest() {
        for (owner, &(place, _)) in bowls.bowls.iter().enumerate() {
            finder.offer(owner, place, Footing::Low, &[FULL; 2]);
        }
    }
}

fn paint(painter: &mut Painter, _: &PlayerView, piece: &Piece) {
    let (frame, owner, opacity) = (painter.frame, usize::from(piece.index), piece.spot.opacity);
    let Contest::Bowl(bowls) = frame.world.contest() else { return };
    let (count, [x, _, z]) = (bowls.bowls[owner].1, piece.spot.position);
    let since = frame.world.ticks() - frame.world.players()[owner].scored_at;
    let jump = if count > 0 { JUMP_TICKS.saturating_sub(since) as u16 } else { 0 };
    let dish = Instance {
        scale: Instance::FULL_SIZE / 64 * (64 + jump),
        tint: frame.actors[owner].hero.color().with_alpha(opacity),
        ..Instance::at(piece.spot.position)
    };
    let geometry = painter.list.geometry();
    geometry.draw_instance(MILK.painted, Instance { tint: faded(opacity), ..dish });
    geometry.draw_instance(DISH.painted, dish);
    if count > 0 {
        let scale = Instance::FULL_SIZE / (3 * BRIMFUL) * (BRIMFUL + 2 * count.min(BRIMFUL));
        let heap = Instance { position: [x, 30, z], scale, tint: faded(opacity), ..dish };
        geometry.draw_instance(HEAP.painted, heap);
    }
}
