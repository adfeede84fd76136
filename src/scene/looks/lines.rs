//! The lines that shots will take: darts on the floor down each popper's lane, and beads along the line of fire of
//! a hero who holds still to aim. Both crawl the way that the shot goes. The beads are at a pellet's height, where
//! a near wall does not hide them.

use maze::{Flight, Ray, Thing};
use rdp::Color;
use rdp::geometry::{Encoder, Instance};

use super::look::ToyLook;
use crate::assets::solids::line;
use crate::assets::{Effort, Solid};
use crate::game::holes::Grids;
use crate::game::shots::CHEST_HEIGHT;
use crate::game::trace::{self, Leg};
use crate::game::zones::side_nearest;
use crate::game::{Angle, World};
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

fn is_popper(thing: Thing) -> bool {
    matches!(thing, Thing::Popper(_))
}

fn find(world: &World, finder: &mut Finder) {
    let player = &world.players()[finder.view.player];
    let times = |one: Effort| {
        MOST.map(f32::from).map(|n| Effort {
            triangles: n * one.triangles,
            rows: n * one.rows,
            area: n * one.area,
        })
    };
    if world.busy_guns().any(|gun| is_popper(gun.kind.thing)) {
        finder.offer(LANES, player.position, Footing::Low, &times(line::DART.effort));
    }
    for player in finder.view.players(world).iter().filter(|it| it.spoon.is_aiming()) {
        finder.offer(
            LINE_OF_FIRE + usize::from(player.index),
            player.position,
            Footing::Low,
            &times(line::DOT.effort),
        );
    }
}

/// Lays marks at even steps along one leg after another.
struct Dotter<'a, 'memory> {
    view: &'a PlayerView,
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
    fn follow(&mut self, Leg { from, to }: Leg) {
        let (heading, length) = (Angle::along(to - from), (to - from).length());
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
    let (world, actors) = (painter.frame.world, painter.frame.actors);
    let (left, ticks) = (MOST[usize::from(view.detail.fine_toys)], world.ticks());
    let (geometry, sparse) = (painter.list.geometry(), if view.detail.fine_toys { 1 } else { 2 });
    if usize::from(piece.index) == LANES {
        let (mark, color, spacing) = (&line::DART, DANGER.mix(Color::WHITE, 110), 300 * sparse);
        let mut dotter = Dotter { view, geometry, mark, color, spacing, height: 0, ahead: 0, left };
        let (edges, slants, mut solid) =
            (world.edges(), &world.field().mirrors.slants, Grids::NONE);
        for gun in world.busy_guns().filter(|gun| gun.is_solid()) {
            solid.set(world.map().grid_at(gun.position), true);
        }
        for gun in world.busy_guns().filter(|gun| is_popper(gun.kind.thing)) {
            dotter.ahead = (ticks % 600 * 3) as i32 % spacing;
            let start =
                Ray { cell: world.map().grid_at(gun.position), heading: side_nearest(gun.facing) };
            let mut flight = Flight::new(start, maze::LANE_CELLS);
            let mut stops = |ray: Ray| {
                flight.pass(ray, slants);
                solid.contains(ray.cell) || flight.is_spent() && ray.onward(edges, slants).is_some()
            };
            trace::legs(world.field(), start, &mut stops, &mut |leg| dotter.follow(leg));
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
        Dotter { view, geometry, mark, color, spacing, height: CHEST_HEIGHT, ahead, left };
    line.legs().for_each(|leg| dotter.follow(leg));
    if let Some(&end) = line.corners.last()
        && let opacity @ 1.. = view.opacity_at(end, 90)
    {
        let (position, tint) = (short(end.at_height(CHEST_HEIGHT)), color.with_alpha(opacity));
        let scale = Instance::FULL_SIZE / 4 * if line.victim.is_some() { 7 } else { 3 };
        let yaw = (ticks as u16).wrapping_mul(500);
        dotter.geometry.draw_instance(line::CROSS.painted, Instance { position, yaw, scale, tint });
    }
}
