//! The maze's walls and posts, what they cast on the floor, and the props around it.

use rdp::geometry::{Instance, Stance};
use rdp::{Color, DrawList, Material};

use super::culling::FADE_DEPTH;
use super::frame::{Culled, FrameViews};
use super::looks::{self, Surface};
use super::materials::{self, INK, faded};
use super::view::scaled;
use super::visible::Wall;
use crate::assets::models::{post, wall};
use crate::assets::wall_cuts::{self, CUTS, FIRST_END, RAMP, STEP, Table};
use crate::game::Angle;

const SURFACES: [Surface; 3] = [Surface::First, Surface::Second, Surface::Mirror];
/// For walls that run west to east, and north to south.
const STANCES: [Stance; 2] =
    [Stance::new(0, Instance::FULL_SIZE), Stance::new(Angle::SOUTH.0, Instance::FULL_SIZE)];

const _: () = assert!(RAMP + STEP <= FADE_DEPTH, "a cut wall must not fade before the fade begins");

/// The place in a [`Table`] for a wall whose middle is `along` from the player, measured along the
/// wall, when all is gone by `reach`. None if that leaves nothing of it.
#[inline]
pub fn cut(along: i32, reach: i32) -> Option<u8> {
    let steps = u32::try_from(reach - along.abs() - FIRST_END).ok()? / STEP as u32;
    let first = if along > 0 { 1 } else { 1 + CUTS as u32 };
    Some(if steps < CUTS as u32 { (first + steps) as u8 } else { 0 })
}

pub fn draw(frame: &FrameViews, list: &mut DrawList) {
    let theme = frame.theme;
    theme.light_up(list);
    frame.pass(&theme.post, list, &|culled| !culled.visible.posts.is_empty(), &|culled, list| {
        // In a small view a post is five pixels wide, and needs only a top and one face.
        let (mesh, stance) = match culled.view.detail.trimmings {
            true => (theme.fine_post, STANCES[0]),
            false => (post::FRONT, Stance::new(culled.view.facing(), Instance::FULL_SIZE)),
        };
        let geometry = list.geometry();
        for post in &culled.visible.posts {
            geometry.place(mesh, post.position, stance, faded(post.opacity));
        }
    });
    let [first, second] = &theme.walls;
    for (surface, material) in SURFACES.into_iter().zip([first, second, &materials::MIRROR]) {
        draw_surface(frame, surface as u8, material, &wall_cuts::NEAR, Color::WHITE, list);
    }
    frame.pass(
        &materials::PAINTED,
        list,
        &|culled| !culled.visible.props.is_empty(),
        &|culled, list| {
            for &(spot, number) in &culled.visible.props {
                // A prop is wider than the fade, so it shrinks away too.
                let scale = scaled(Instance::FULL_SIZE.into(), spot.opacity) as u16;
                let instance = Instance {
                    position: spot.position,
                    yaw: number << 10,
                    scale,
                    tint: faded(spot.opacity),
                };
                list.geometry()
                    .draw_instance(theme.props[usize::from(number) % theme.props.len()], instance);
            }
        },
    );
    looks::TOYS.iter().for_each(|toy| (toy.solid)(frame, list));
    list.geometry().set_light_colors(None);
    frame.pass(&materials::PAINTED, list, &|culled| culled.view.detail.plan, &|culled, list| {
        draw_plan(culled, theme.plan, list);
    });
}

/// Reflections if the floor is polished, and otherwise shadows.
pub fn draw_on_floor(frame: &FrameViews, list: &mut DrawList) {
    if frame.is_quartered() {
        return;
    }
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
        |culled: Culled| culled.visible.surfaces & surfaces != 0 && !culled.view.detail.plan;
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

/// From the help view's height, plain colour shows the way better than texture would.
fn draw_plan(Culled { view, visible }: Culled, color: Color, list: &mut DrawList) {
    let geometry = list.geometry();
    let mesh = if view.area().height() == rdp::SCREEN_HEIGHT { wall::FAR } else { wall::TOP };
    for wall in &visible.walls {
        let color = wall.surface.in_plan(color);
        let opacity =
            if wall.cut == 0 { wall.opacity } else { view.fade.at(wall.x.into(), wall.z.into()) };
        if opacity > 0 {
            geometry.place(mesh, [wall.x, 0, wall.z], stance(wall), color.with_alpha(opacity));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{GRID, ZONE};

    #[test]
    fn a_wall_is_whole_to_1100_and_gone_by_1200_wherever_it_stands() {
        for along in -2000..2000_i32 {
            let (nearest, farthest) = (along.abs() - GRID / 2, along.abs() + GRID / 2);
            match cut(along, ZONE).map(i32::from) {
                // A post hides the first 45 units.
                None => assert!(nearest + 45 > ZONE, "{along}"),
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
