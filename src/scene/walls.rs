//! The maze's walls and posts, and what they cast on the floor.

use rdp::geometry::{Instance, Mesh, Stance};
use rdp::{Color, DrawList, Material};

use super::bill::{Bill, Price, SCATTERED};
use super::chain::POSTS;
use super::chart;
use super::culling::FADE_DEPTH;
use super::detail::Posts;
use super::frame::{Culled, FrameViews};
use super::looks::Surface;
use super::materials::{self, INK, faded};
use super::painter::{Lighting, Painter};
use super::theme::Look;
use super::view::{PlayerView, scaled};
use super::visible::{Post, Wall};
use crate::assets::Solid;
use crate::assets::solids::{post, wall};
use crate::assets::wall_cuts::{self, CUTS, FIRST_END, RAMP, STEP, Table};
use crate::game::{Angle, GRID};

const SURFACES: [Surface; 3] = [Surface::First, Surface::Second, Surface::Mirror];
/// For walls that run west to east, and north to south.
const STANCES: [Stance; 2] =
    [Stance::new(0, Instance::FULL_SIZE), Stance::new(Angle::SOUTH.0, Instance::FULL_SIZE)];

/// The same for walls that meet with no post between them.
static MEETING_STANCES: [Stance; 2] = {
    /// The length of [`wall::NEAR`], less enough that no crack opens.
    const NEAR: i32 = 512;
    let length = (Instance::FULL_SIZE as i32 * GRID / NEAR) as u16;
    [STANCES[0].stretched(length), STANCES[1].stretched(length)]
};
/// The most walls of a plan that one mesh stands for.
pub const LONGEST_RUN: u8 = 6;
/// The same for each length of run.
static RUN_STANCES: [[Stance; 2]; LONGEST_RUN as usize] = {
    /// The length of [`wall::TOP`].
    const TOP: i32 = 700;
    let (mut stances, mut more) = ([STANCES; _], 0);
    while more < stances.len() {
        let length = (Instance::FULL_SIZE as i32 * (TOP + more as i32 * GRID) / TOP) as u16;
        stances[more] = [STANCES[0].stretched(length), STANCES[1].stretched(length)];
        more += 1;
    }
    stances
};

const _: () = assert!(RAMP + STEP <= FADE_DEPTH, "a cut wall must not fade before the fade begins");

/// The place in a [`Table`] for a wall whose middle is `along` from the player, measured along the
/// wall, when all is gone by `reach`. None if that leaves nothing of it.
#[inline(always)]
pub fn cut(along: i32, reach: i32) -> Option<u8> {
    let steps = u32::try_from(reach - along.abs() - FIRST_END).ok()? / STEP as u32;
    let first = if along > 0 { 1 } else { 1 + CUTS as u32 };
    Some(if steps < CUTS as u32 { (first + steps) as u8 } else { 0 })
}

fn post_of(theme: &'static Look, view: &PlayerView) -> (&'static Solid, Stance) {
    match view.detail.posts {
        Posts::Fine => (&theme.fine_post, Stance::PLAIN),
        Posts::Square => (&post::SQUARE, Stance::PLAIN),
        Posts::Front => (&post::FRONT, view.card_stance),
    }
}

pub fn charge(frame: &FrameViews, Culled { view, visible }: Culled, bill: &mut Bill) {
    let (walls, scale) =
        (visible.walls.len() + usize::from(visible.joined), view.scale * SCATTERED);
    if view.detail.plan {
        bill.add(walls, &wall::TOP.effort, scale, &Price::PLAIN);
        return bill.add(
            if has_sides(view) { walls } else { 0 },
            &wall::FAR_SIDES.effort,
            scale,
            &Price::PLAIN,
        );
    }
    bill.add(walls, &wall::NEAR.effort, scale, &Price::TEXTURED);
    bill.add(visible.posts.len(), &post_of(frame.theme, view).0.effort, scale, &Price::TEXTURED);
    if view.detail.wall_shadows {
        let cast = if frame.theme.polish.is_some() { &wall::REFLECTION } else { &wall::SHADOW };
        bill.add(walls, &cast.effort, scale, &Price::BLENDED);
    }
}

/// Paints a band's walls of the surface whose chain has that index.
#[inline(never)]
pub fn paint(painter: &mut Painter, material: &'static Material, chain: usize, band: usize) {
    painter.dip(material, Lighting::Lit);
    painter.each_chain(chain, band, |Culled { visible, .. }, first, geometry| {
        let stances = if visible.has_all_posts { &STANCES } else { &MEETING_STANCES };
        let mut index = usize::from(first);
        while let (Some(wall), Some(&next)) =
            (visible.walls.get(index), visible.wall_links.get(index))
        {
            let mesh = wall_cuts::NEAR[usize::from(wall.cut)];
            let stance = stances[usize::from(wall.along_z)];
            geometry.place(mesh, [wall.x, 0, wall.z], stance, faded(wall.opacity));
            index = next.into();
        }
    });
}

#[inline(never)]
pub fn paint_posts(painter: &mut Painter, band: usize) {
    let theme = painter.frame.theme;
    // With one texture for walls, the posts take it too, which saves a change in each band.
    let is_plain = painter.frame.culled_views().all(|it| !it.visible.has_all_posts);
    painter.dip(if is_plain { &theme.walls[0] } else { &theme.post }, Lighting::Lit);
    painter.each_chain(POSTS, band, |Culled { view, visible }, mut index, geometry| {
        let (solid, stance) = post_of(theme, view);
        let mesh = solid.painted;
        while let Some(&Post { x, z, next, opacity }) = visible.posts.get(usize::from(index)) {
            geometry.place(mesh, [x, 0, z], stance, faded(opacity));
            index = next;
        }
    });
}

/// Reflections if the floor is polished, and otherwise shadows.
#[inline(never)]
pub fn draw_on_floor(frame: &FrameViews, list: &mut DrawList) {
    if let Some([first, second]) = &frame.theme.polish {
        for (surface, material) in
            SURFACES.into_iter().zip([first, second, &materials::MIRROR_IN_FLOOR])
        {
            draw_surface(frame, surface as u8, material, &wall_cuts::REFLECTION, faded(175), list);
        }
    } else {
        draw_surface(
            frame,
            u8::MAX,
            &materials::SHADE,
            &wall_cuts::SHADOW,
            INK.with_alpha(105),
            list,
        );
    }
}

/// Draws a mesh at each wall whose surface is among the bits of `surfaces`.
#[inline(never)]
fn draw_surface(
    frame: &FrameViews,
    surfaces: u8,
    material: &Material,
    meshes: &Table,
    tint: Color,
    list: &mut DrawList,
) {
    let wanted =
        |culled: Culled| culled.visible.surfaces & surfaces != 0 && culled.view.detail.wall_shadows;
    frame.pass(material, list, &wanted, &|culled, list| {
        let geometry = list.geometry();
        for wall in culled.visible.walls.iter().filter(|wall| wall.surface as u8 & surfaces != 0) {
            let tint = tint.with_alpha(scaled(tint.alpha.into(), wall.opacity) as u8);
            geometry.place(meshes[usize::from(wall.cut)], [wall.x, 0, wall.z], stance(wall), tint);
        }
    });
}

fn stance(wall: &Wall) -> Stance {
    STANCES[usize::from(wall.along_z)]
}

pub fn has_sides(view: &PlayerView) -> bool {
    view.area().height() == rdp::SCREEN_HEIGHT
}

/// From the help view's height, plain colour shows the way better than texture would. Tops hide all sides.
#[inline(never)]
pub fn draw_plans(frame: &FrameViews, list: &mut DrawList) {
    frame.pass(&materials::PAINTED, list, &|culled| culled.view.detail.plan, &|culled, list| {
        let meshes: &[Mesh] = match has_sides(culled.view) {
            true => &[wall::FAR_SIDES.painted, wall::FAR_TOP.painted],
            false => &[wall::TOP.painted],
        };
        chart::draw(culled.visible.pieces.marks(), list.geometry());
        meshes.iter().for_each(|&mesh| draw_plan(culled, mesh, frame.theme.plan, list));
    });
}

#[inline(never)]
fn draw_plan(Culled { visible, .. }: Culled, mesh: Mesh, color: Color, list: &mut DrawList) {
    let geometry = list.geometry();
    for wall in &visible.walls {
        let color = wall.surface.in_plan(color);
        let stance = RUN_STANCES[usize::from(wall.cut)][usize::from(wall.along_z)];
        geometry.place(mesh, [wall.x, 0, wall.z], stance, color.with_alpha(wall.opacity));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ZONE;

    #[test]
    fn a_wall_is_whole_to_1100_and_gone_by_1200_wherever_it_stands() {
        for along in -2000..2000_i32 {
            let (nearest, farthest) = (along.abs() - GRID / 2, along.abs() + GRID / 2);
            match cut(along, ZONE).map(i32::from) {
                // A post hides all but a sliver of the first 50 units.
                None => assert!(nearest + 50 > ZONE, "{along}"),
                Some(0) => assert!(farthest <= ZONE - RAMP, "{along}"),
                Some(index) => {
                    let end = along.abs() + FIRST_END + (index - 1) % CUTS * STEP;
                    assert!(end <= 1200 && end - RAMP >= 1100, "{along}");
                    assert_eq!(index <= CUTS, along > 0);
                }
            }
        }
    }
}
