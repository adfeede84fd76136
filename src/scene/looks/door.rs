//! A door is a striped shutter that sinks into its sill. A switch is a big button with a clock or a
//! key on it, or a sprung plate that says HOLD. The two share a colour, and a dashed cable joins them for those who cannot see it.

use maze::{Floor, Link, Side};
use rdp::geometry::{Encoder, Instance, Matrix, Vector};
use rdp::{Color, DrawList};

use super::look::ToyLook;
use crate::assets::solids::{door, switch, treadle};
use crate::assets::{Effort, Solid};
use crate::game::toys::doors::{Door, Doors, SINKING_TICKS, Switch};
use crate::game::{Angle, GRID, Point, Rect, World};
use crate::scene::detail::Detail;
use crate::scene::frame::{Culled, FrameViews};
use crate::scene::materials::{self, faded};
use crate::scene::painter::Painter;
use crate::scene::pieces::{Finder, Footing, Piece};
use crate::scene::view::{PlayerView, scaled, short, vector};

pub const LOOK: ToyLook = ToyLook { flat, find, paint };

const COLORS: [u32; Link::COUNT] = [
    0xFF_98_20, 0x38_D8_FF, 0x90_F0_40, 0xC0_88_FF, 0xFF_F0_50, 0x58_88_FF, 0xFF_FF_FF, 0x30_D8_A8,
    0xD0_A0_78,
];
/// The height of a pressed button, in 256ths of a free one's.
const PRESSED: i32 = 70;

#[inline(always)]
pub fn link_color(link: Link) -> Color {
    Color::hex(COLORS[link.index()])
}

pub(super) fn tint(link: Link, opacity: u8) -> Color {
    link_color(link).with_alpha(opacity)
}

fn yaw_of(door: &Door) -> u16 {
    if matches!(door.side, Side::North | Side::South) { Angle::EAST.0 } else { Angle::SOUTH.0 }
}

/// Draws a mesh at `height` 256ths of its own. It is wider than the fade, so it shrinks away there too.
fn stand(solid: &Solid, place: Point, yaw: u16, height: i32, tint: Color, geometry: &mut Encoder) {
    if height == 256 {
        return lay(solid, place, yaw, tint, geometry);
    }
    let (turn, size) = (Matrix::yaw(yaw), f32::from(tint.alpha) * (1.0 / 255.0));
    let (y, origin) =
        (Vector::Y * (size * height as f32 * (1.0 / 256.0)), vector(place.at_height(0)));
    geometry.draw(solid.painted, &Matrix { x: turn.x * size, y, z: turn.z * size, origin }, tint);
}

/// Lays a flat mesh, which shrinks away likewise.
fn lay(solid: &Solid, place: Point, yaw: u16, tint: Color, geometry: &mut Encoder) {
    let scale = scaled(Instance::FULL_SIZE.into(), tint.alpha) as u16;
    geometry.draw_instance(
        solid.painted,
        Instance { position: short(place.at_height(0)), yaw, scale, tint },
    );
}

fn flat(frame: &FrameViews, list: &mut DrawList) {
    let Doors { switches, doors, .. } = &frame.world.toys().doors;
    frame.pass(
        &materials::OVERLAY,
        list,
        &|it| !doors.is_empty() && !it.view.detail.chart,
        &|culled, list| {
            let (view, geometry) = (culled.view, list.geometry());
            if view.detail.hints {
                draw_trails(frame.world, culled, geometry);
            }
            let near = doors.iter().filter(|door| culled.visible.kept.contains(door.middle));
            for door in near.filter(|door| view.detail.fine_toys || door.sunk > 0) {
                if let opacity @ 1.. = view.opacity_at(door.middle, GRID / 2) {
                    lay(&door::SILL, door.middle, yaw_of(door), tint(door.link, opacity), geometry);
                }
            }
            for it in
                switches.iter().filter(|it| view.detail.fine_toys && !it.is_bell && !it.is_lens)
            {
                if let opacity @ 1.. = view.opacity_at(it.position, 220) {
                    match frame.world.maze().cell(it.grid).floor {
                        Floor::HeldSwitch(_) => {
                            lay(&treadle::SOCKET, it.position, view.yaw.0, faded(opacity), geometry)
                        }
                        _ => lay(&switch::BASE, it.position, 0, faded(opacity), geometry),
                    }
                }
            }
            draw_countdowns(frame.world, culled, geometry);
        },
    );
}

/// The share of a countdown that is left, in 256ths, if one is running for that link.
fn time_left(world: &World, link: Link) -> Option<i32> {
    let Doors { switches, ticks_left, .. } = &world.toys().doors;
    let is_timed = |it: &&Switch| matches!(world.maze().cell(it.grid).floor, Floor::CountdownSwitch(own) if own == link);
    let left = Some(ticks_left[link.index()]).filter(|&left| left > 0)?;
    let whole = switches.iter().filter(is_timed).map(|it| it.ticks).max()?;
    (left <= whole).then(|| i32::from(left) * 256 / i32::from(whole))
}

/// A clock lies in each timed doorway, and loses its slices one by one.
fn draw_countdowns(world: &World, Culled { view, visible }: Culled, geometry: &mut Encoder) {
    const SLICES: i32 = 8;
    for door in world.toys().doors.doors.iter().filter(|door| door.sunk > 0) {
        if visible.kept.contains(door.middle)
            && let opacity @ 1.. = view.opacity_at(door.middle, GRID / 2)
            && let Some(left) = time_left(world, door.link)
        {
            lay(&treadle::FACE, door.middle, view.yaw.0, faded(opacity), geometry);
            for slice in 0..(left * SLICES + 255) / 256 {
                let yaw = view.yaw.turned(-slice * (0x1_0000 / SLICES));
                lay(&treadle::SLICE, door.middle, yaw.0, tint(door.link, opacity), geometry);
            }
        }
    }
}

/// A view has only so many dashes, and the trails that begin or end by its player get them first.
/// A small view has only those.
fn draw_trails(world: &World, Culled { view, visible }: Culled, geometry: &mut Encoder) {
    const SPACING: i32 = 160;
    let Doors { switches, doors, ticks_left } = &world.toys().doors;
    let mut dashes = if view.detail.fine_toys { 26 } else { 7 };
    let by_player = Rect::around(
        world.players()[view.player].position,
        if view.detail.is_large { GRID } else { 2 * GRID },
    );
    let to_doors = doors.iter().map(|door| (door.nearest_switch, door.middle, door.link));
    let others = switches
        .iter()
        .filter(|it| !it.shares_trail)
        .map(|it| (it.position, it.nearest_door, it.link));
    let trails = to_doors.chain(others);
    for near in [true, false].into_iter().filter(|&near| near || view.detail.is_large) {
        for (from, to, link) in trails.clone() {
            if dashes == 0 {
                return;
            } else if visible.kept.is_clear_of(from, to)
                || near != (by_player.contains(from) || by_player.contains(to))
            {
                continue;
            }
            let (heading, is_live) = (Angle::along(to - from), ticks_left[link.index()] > 0);
            let crawl = if is_live { (world.ticks() * 8 % SPACING as u32) as i32 } else { 0 };
            let (mut place, step) =
                (from + heading.offset(SPACING / 2 + crawl), heading.offset(SPACING));
            for _ in 1..((to - from).length() - crawl) / SPACING {
                place += step;
                if dashes > 0
                    && visible.kept.contains(place)
                    && let opacity @ 1.. = view.opacity_at(place, 50)
                {
                    dashes -= 1;
                    lay(&door::DASH, place, heading.0, tint(link, opacity), geometry);
                }
            }
        }
    }
}

fn shutter(detail: &Detail, is_fine: bool) -> &'static Solid {
    match is_fine {
        true if detail.is_large => &door::NEAR,
        false if detail.plan => &door::TOP,
        _ => &door::FAR,
    }
}

/// The flat parts are charged for here too.
fn find(world: &World, finder: &mut Finder) {
    const EMBLEM: Effort = treadle::WORD.effort;
    const SWITCH: Effort = switch::BASE.effort.and(switch::BUTTON.effort).and(EMBLEM);
    let (Doors { switches, doors, .. }, detail) = (&world.toys().doors, finder.view.detail);
    let efforts =
        [shutter(detail, false).effort, shutter(detail, true).effort.and(door::SILL.effort)];
    for (index, door) in doors.iter().enumerate().filter(|(_, door)| door.sunk < SINKING_TICKS) {
        finder.offer(index, door.middle, Footing::Edge, &efforts);
    }
    const CLOCK: Effort = {
        let two = treadle::SLICE.effort.and(treadle::SLICE.effort);
        treadle::FACE.effort.and(two.and(two)).and(two.and(two))
    };
    let is_ticking = |door: &&Door| {
        door.sunk > 0
            && finder.ground.contains(door.middle)
            && finder.view.opacity_at(door.middle, GRID / 2) > 0
            && time_left(world, door.link).is_some()
    };
    finder.charge([doors.iter().filter(is_ticking).count(); 2], &CLOCK);
    let efforts = [switch::SPOT.effort.and(EMBLEM), SWITCH];
    for (index, it) in switches.iter().enumerate().filter(|(_, it)| !it.is_bell && !it.is_lens) {
        finder.offer(index, it.position, Footing::Low, &efforts);
    }
}

fn paint(painter: &mut Painter, view: &PlayerView, piece: &Piece) {
    let (world, geometry) = (painter.frame.world, painter.list.geometry());
    let (Doors { switches, doors, ticks_left }, opacity) =
        (&world.toys().doors, piece.spot.opacity);
    if piece.footing == Footing::Edge {
        let door = &doors[usize::from(piece.index)];
        let height = 256 - 256 * i32::from(door.sunk) / i32::from(SINKING_TICKS);
        return stand(
            shutter(view.detail, view.detail.fine_toys),
            door.middle,
            yaw_of(door),
            height,
            tint(door.link, opacity),
            geometry,
        );
    }
    let it = &switches[usize::from(piece.index)];
    let (floor, ticks_left) = (world.maze().cell(it.grid).floor, ticks_left[it.link.index()]);
    let height = if it.is_pressed { PRESSED } else { 256 };
    let mut draw = |solid, yaw: Angle| {
        stand(solid, it.position, yaw.0, height, tint(it.link, opacity), geometry)
    };
    if let Floor::HeldSwitch(_) = floor {
        let parts = [&treadle::SPRINGS, &treadle::PLATE, &treadle::WORD];
        let is_bare = !view.detail.fine_toys;
        let shown = &parts[usize::from(is_bare)..3 - usize::from(is_bare && view.detail.plan)];
        return shown.iter().for_each(|part| draw(part, view.yaw));
    }
    draw(if view.detail.fine_toys { &switch::BUTTON } else { &switch::SPOT }, Angle::EAST);
    match floor {
        _ if view.detail.plan && !view.detail.fine_toys => {}
        Floor::CountdownSwitch(_) => {
            let left = 0xFFFF * u32::from(ticks_left.min(it.ticks)) / u32::from(it.ticks);
            draw(&switch::DIAL, view.yaw);
            draw(&switch::HAND, view.yaw - Angle(left as u16));
        }
        _ => draw(&switch::KEY, view.yaw),
    }
}
