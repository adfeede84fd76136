//! The shape of a hero, through the walls that hide it.
//!
//! As with a mirror, the depth buffer is the mask. It is shut round the hero, and opened where those
//! walls are by drawing them again unseen. The shape is drawn nearer than they are, along the line of sight.

use maze::{Position, Traits};
use rdp::geometry::{Instance, Stance, Vector};
use rdp::{Color, DepthFill, DrawList};

use super::bill::{Bill, Price};
use super::frame::{Culled, FrameViews};
use super::hero::{self, Actor, Build, Change};
use super::materials::{self, faded};
use super::view::PlayerView;
use crate::assets::Effort;
use crate::assets::solids::{post, wall};
use crate::game::collision::WALL_HEIGHT;
use crate::game::{Angle, GRID, Player, Point, Point3, World};

/// What hides one hero: the post nearest it, and some of the walls that meet there.
#[derive(Clone, Copy)]
pub struct Cover {
    post: [i16; 2],
    /// Clockwise from north.
    arms: [bool; 4],
}

const ARMS: [[i32; 2]; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/// None unless more than the hero's feet are hidden.
#[inline(never)]
pub fn cover_of(world: &World, view: &PlayerView, hero: Point) -> Option<Cover> {
    /// How far a hero's front, and a wall's face, are from their middles; and how much may be hidden.
    const BULK: i32 = 90;
    const FEET: i32 = 70;
    let (bounds, (x, z)) = (world.map().bounds(), hero.units());
    let line = |length: i32| (length + GRID / 2).max(0) as u32 / GRID as u32;
    let corner = Position::new(line(x - bounds.west) as u8, line(z - bounds.north) as u8);
    let post = [
        bounds.west + i32::from(corner.column) * GRID,
        bounds.north + i32::from(corner.row) * GRID,
    ];
    let (from_post, to_eye) = ([x - post[0], z - post[1]], [view.eye.x - x, view.eye.z - z]);
    let edges = world.edges().arms(corner);
    let arms = core::array::from_fn(|arm| {
        let (across, along) = (arm % 2, 1 - arm % 2);
        let (behind, slant) = (from_post[across], to_eye[across]);
        edges[arm].is(Traits::HIDES)
            && (behind < 0) == (slant > 0)
            && (behind.abs() - BULK) * view.eye.y < slant.abs() * (WALL_HEIGHT - FEET)
            && from_post[along] * ARMS[arm][along] > -BULK
    });
    arms.contains(&true).then_some(Cover { post: post.map(|it| it as i16), arms })
}

pub fn is_wanted(view: &PlayerView, player: &Player) -> bool {
    view.detail.all_silhouettes
        || view.is_shared
        || usize::from(player.index) == view.player
        || player.has_gold
}

fn build_in(view: &PlayerView) -> Build {
    if view.detail.is_large { Build::Armless } else { Build::Body }
}

fn shown<'a>(
    frame: &FrameViews<'a>,
    Culled { view, visible }: Culled<'a>,
) -> impl Iterator<Item = (&'a Actor, Cover)> + use<'a> {
    let hidden = frame.actors.iter().zip(&visible.covers).enumerate();
    let players = frame.world.players();
    let wanted = hidden.filter(move |&(player, _)| is_wanted(view, &players[player]));
    wanted.filter_map(|(_, (actor, cover))| Some((actor, (*cover)?)))
}

pub fn charge(frame: &FrameViews, culled @ Culled { view, .. }: Culled, bill: &mut Bill) {
    const WALLS: Effort = Effort::card(170.0);
    for (actor, _) in shown(frame, culled) {
        let scale = view.scale_at(Point3 { y: 130, ..actor.place }) * 1.1;
        bill.add(1, &WALLS, scale, &Price::BLENDED_WITH_DEPTH);
        bill.add(2, actor.hero.effort(build_in(view)), scale, &Price::WITH_DEPTH);
        bill.add_changes(2);
    }
}

#[inline(never)]
pub fn draw(frame: &FrameViews, list: &mut DrawList) {
    /// The shape is this many 256ths as far from the eye as the hero is.
    const NEARNESS: i32 = 192;
    const ALONG_Z: Stance = Stance::new(Angle::SOUTH.0, Instance::FULL_SIZE);
    for culled @ Culled { view, .. } in frame.culled_views() {
        for (actor, Cover { post: [x, z], arms }) in shown(frame, culled) {
            let area = hero::area(view, actor.place, 1);
            if area.is_empty() {
                continue;
            }
            view.enter(list);
            list.set_scissor(area);
            list.fill_depth(area, DepthFill::Nearest);
            list.set_material(&materials::STAND_IN);
            for (step, _) in ARMS.iter().zip(arms).filter(|arm| arm.1) {
                let [east, south] = step.map(|it| (it * GRID / 2) as i16);
                let stance = if east == 0 { ALONG_Z } else { Stance::PLAIN };
                list.geometry().place(wall::NEAR.plain, [x + east, 0, z + south], stance, faded(0));
            }
            list.geometry().place(post::FRONT.plain, [x, 0, z], view.card_stance, faded(0));

            let nearer = |own: i32, eye: i32| eye + (own - eye) * NEARNESS / 256;
            let (own, eye, size) = (actor.place, view.eye, NEARNESS as f32 / 256.0);
            let place = Point3 {
                x: nearer(own.x, eye.x),
                y: nearer(own.y, eye.y),
                z: nearer(own.z, eye.z),
            };
            list.set_material(&materials::SILHOUETTE);
            // A larger, dark one first gives it an outline.
            for (color, swell) in
                [(materials::INK, 1.14), (actor.hero.color().mix(Color::WHITE, 60), 1.0)]
            {
                let scale = Vector::new(size * swell, size, size * swell);
                list.set_primitive_color(color);
                actor.draw(
                    if swell > 1.0 { Build::Body } else { build_in(view) },
                    Some(&Change { scale, place }),
                    Color::WHITE,
                    list.geometry(),
                );
            }
        }
    }
}
