//! The maze's walls and posts, what they cast on the floor, and the props around it.

use rdp::geometry::{Instance, Mesh};
use rdp::{Color, DrawList, Material};

use super::Sight;
use super::materials::{self, INK, faded};
use super::strip::{self, Profile};
use super::view::scaled;
use super::visible::{Facing, Wall};
use crate::assets::models::{post, wall};

const FACINGS: [Facing; 3] = [Facing::First, Facing::Second, Facing::Mirror];
const MIRROR_IN_PLAN: Color = Color::hex(0xC8_F8_FF);

pub fn draw(sight: Sight, list: &mut DrawList) {
    let Sight { theme, view, visible, .. } = sight;
    if view.detail.plan {
        return draw_plan(sight, list);
    }
    list.geometry().set_light(Some(&theme.light));

    list.set_material(&theme.post);
    let mesh = if view.detail.trimmings { theme.fine_post } else { post::SQUARE };
    let posts = visible.posts.iter();
    let posts =
        posts.map(|post| Instance { tint: faded(post.presence), ..Instance::at(post.position) });
    list.geometry().draw_instances(mesh, posts);

    let [first, second] = &theme.walls;
    for (facing, material) in FACINGS.into_iter().zip([first, second, &materials::MIRROR]) {
        draw_strips(sight, Some(facing), material, &strip::WALL, wall::NEAR, Color::WHITE, list);
    }

    list.set_material(&materials::PAINTED);
    for &(spot, number) in &visible.props {
        // A prop is wider than the fade, so it shrinks away too.
        let scale = scaled(Instance::FULL_SIZE.into(), spot.presence) as u16;
        let instance = Instance {
            position: spot.position,
            yaw: number << 8,
            scale,
            tint: faded(spot.presence),
        };
        list.geometry()
            .draw_instance(theme.props[usize::from(number) % theme.props.len()], instance);
    }
}

/// Reflections if the floor is polished, and otherwise shadows.
pub fn draw_on_floor(sight: Sight, list: &mut DrawList) {
    let detail = sight.view.detail;
    if let Some([first, second]) = &sight.theme.polish {
        if !detail.plan
            && let Some(whole) = strip::REFLECTION.whole(list.geometry())
        {
            for (facing, material) in
                FACINGS.into_iter().zip([first, second, &materials::MIRROR_IN_FLOOR])
            {
                draw_strips(
                    sight,
                    Some(facing),
                    material,
                    &strip::REFLECTION,
                    whole,
                    Color::WHITE,
                    list,
                );
            }
        }
    } else if detail.trimmings
        && let Some(whole) = strip::SHADOW.whole(list.geometry())
    {
        draw_strips(sight, None, &materials::SHADE, &strip::SHADOW, whole, INK, list);
    }
}

/// Draws `whole`, or what the fade leaves of `profile`, at the walls with that facing, or at all.
#[inline(never)]
fn draw_strips(
    sight: Sight,
    facing: Option<Facing>,
    material: &Material,
    profile: &Profile,
    whole: Mesh,
    tint: Color,
    list: &mut DrawList,
) {
    let chosen = |wall: &&Wall| facing.is_none_or(|facing| wall.facing == facing);
    let mut walls = sight.visible.walls.iter().filter(chosen).peekable();
    if walls.peek().is_some() {
        list.set_material(material);
    }
    let geometry = list.geometry();
    for wall in walls {
        let mesh =
            if wall.cut { profile.cut(wall, &sight.view.fade, geometry) } else { Some(whole) };
        if let Some(mesh) = mesh {
            geometry.draw_instance(
                mesh,
                Instance { tint: tint.with_alpha(wall.presence), ..wall.instance() },
            );
        }
    }
}

/// From the help view's height, plain colour shows the way better than texture would.
fn draw_plan(Sight { theme, view, visible, .. }: Sight, list: &mut DrawList) {
    list.set_material(&materials::PAINTED);
    let geometry = list.geometry();
    geometry.set_light(None);
    let mesh = if view.area().width() == rdp::SCREEN_WIDTH { wall::FAR } else { wall::TOP };
    for wall in &visible.walls {
        let color = if wall.facing == Facing::Mirror { MIRROR_IN_PLAN } else { theme.plan };
        let tint = color.with_alpha(view.fade.at(wall.x.into(), wall.z.into()));
        if tint.alpha > 0 {
            geometry.draw_instance(mesh, Instance { tint, ..wall.instance() });
        }
    }
}
