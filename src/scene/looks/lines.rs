//! The lines that shots will take: darts on the floor down each popper's lane, and beads along the line of fire of
//! a hero who holds still to aim. Both crawl the way that the shot goes. The beads are at a pellet's height, where
//! a near wall does not hide them.

use rdp::Color;
use rdp::geometry::{Encoder, Instance};

use super::look::ToyLook;
use crate::assets::solids::line;
use crate::assets::{Effort, Solid};
use crate::game::shots::CHEST_HEIGHT;
use crate::game::{Rect, World};
use crate::scene::culling::overlap;
use crate::scene::lanes::{self, Stretch};
use crate::scene::materials::DANGER;
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::view::{PlayerView, short};

pub const LOOK: ToyLook = ToyLook { flat: |_, _| {}, find, paint };

/// The pieces, which are all of a view's lanes, and after that each player's line of fire.
const LANES: usize = 0;
const LINE_OF_FIRE: usize = 1;
/// The most marks of one sort: without trimmings, and with them.
const MOST: [u8; 2] = [14, 30];

fn find(world: &World, finder: &mut Finder) {
    let player = &world.players()[finder.view.player];
    const fn times(one: Effort) -> [Effort; 2] {
        const fn many(one: Effort, count: u8) -> Effort {
            let count = count as f32;
            Effort {
                triangles: count * one.triangles,
                rows: count * one.rows,
                area: count * one.area,
            }
        }
        [many(one, MOST[0]), many(one, MOST[1])]
    }
    if lanes::firing(world).next().is_some() {
        finder.offer(LANES, player.position, Footing::Low, &const { times(line::DART.effort) });
    }
    for player in finder.view.players(world).iter().filter(|it| it.spoon.is_aiming()) {
        finder.offer(
            LINE_OF_FIRE + usize::from(player.index),
            player.position,
            Footing::Low,
            &const { times(line::DOT.effort) },
        );
    }
}

/// Lays marks at even steps along one leg after another.
struct Dotter<'a, 'memory> {
    view: &'a PlayerView,
    /// The ground on which a mark can show.
    ground: Rect,
    geometry: &'a mut Encoder<'memory>,
    mark: &'static Solid,
    color: Color,
    spacing: i32,
    height: i32,
    /// From the start of the next leg to its first mark.
    ahead: i32,
    left: u8,
}

impl Dotter<'_, '_> {
    #[inline(never)]
    fn follow(&mut self, stretch: &Stretch) {
        let ([from, to], heading, length) =
            (stretch.ends(), stretch.heading, i32::from(stretch.length));
        if self.left == 0 || self.ground.is_clear_of(from, to) {
            self.ahead = (self.ahead - length).rem_euclid(self.spacing);
            return;
        }
        let (mut place, step) = (from + heading.offset(self.ahead), heading.offset(self.spacing));
        while self.ahead < length && self.left > 0 {
            if let opacity @ 1.. = self.view.opacity_at(place, 50) {
                self.left -= 1;
                let (position, tint) =
                    (short(place.at_height(self.height)), self.color.with_alpha(opacity));
                let scale = self.view.emphasis() / 4
                    * if self.view.detail.is_large && self.view.scale > 0.11 { 4 } else { 6 };
                self.geometry.draw_instance(
                    self.mark.painted,
                    Instance { position, yaw: heading.0, scale, tint },
                );
            }
            (place, self.ahead) = (place + step, self.ahead + self.spacing);
        }
        self.ahead = (self.ahead - length).max(0);
    }
}

fn paint(painter: &mut Painter, view: &PlayerView, piece: &Piece) {
    let (world, actors, lanes) = (painter.frame.world, painter.frame.actors, painter.frame.lanes);
    let ground = overlap(view.fade.square(0), view.ground.grown(CHEST_HEIGHT));
    let (left, ticks) = (MOST[usize::from(view.detail.fine_toys)], world.ticks());
    let (geometry, sparse) = (painter.list.geometry(), if view.detail.fine_toys { 1 } else { 2 });
    if usize::from(piece.index) == LANES {
        let (mark, color, spacing) = (&line::DART, DANGER.mix(Color::WHITE, 110), 300 * sparse);
        let mut dotter =
            Dotter { view, ground, geometry, mark, color, spacing, height: 0, ahead: 0, left };
        for gun in lanes::firing(world) {
            dotter.ahead = (ticks % 600 * 3) as i32 % spacing;
            lanes.of(gun).iter().for_each(|stretch| dotter.follow(stretch));
        }
        return;
    }
    let player = usize::from(piece.index) - LINE_OF_FIRE;
    let Some(line) = &actors[player].line_of_fire else { return };
    let paleness = if view.is_shared { 70 } else { 200 };
    let (mark, color, spacing) =
        (&line::DOT, actors[player].hero.color().mix(Color::WHITE, paleness), 150 * sparse);
    let ahead = 90 + (ticks % 560 * 5) as i32 % spacing;
    let mut dotter =
        Dotter { view, ground, geometry, mark, color, spacing, height: CHEST_HEIGHT, ahead, left };
    line.legs().for_each(|leg| dotter.follow(&Stretch::of(leg)));
    if let Some(&end) = line.corners.last()
        && let opacity @ 1.. = view.opacity_at(end, 90)
    {
        let (position, tint) = (short(end.at_height(CHEST_HEIGHT)), color.with_alpha(opacity));
        let scale = Instance::FULL_SIZE / 4 * if line.victim.is_some() { 7 } else { 3 };
        let yaw = (ticks as u16).wrapping_mul(500);
        dotter.geometry.draw_instance(line::CROSS.painted, Instance { position, yaw, scale, tint });
    }
}
