//! What is drawn on the floor: shadows, and the signs that say where harm will come.

use maze::{Aim, Position, Side, Traits};
use rdp::geometry::{Encoder, Instance, Matrix, Mesh, Vector};
use rdp::{Color, DrawList, Material};

use super::bill::{Bill, Price};
use super::detail::Detail;
use super::frame::{Culled, FrameViews};
use super::materials::{self, INK, WARNING};
use super::view::{scaled, short, vector};
use super::visible::Landing;
use super::{crowd, guns, props};
use crate::assets::models::mark;
use crate::assets::{Effort, solids};
use crate::game::blasts::{BLAST_RADIUS, BLAST_TICKS, Blast};
use crate::game::guns::Gun;
use crate::game::{Angle, Point, World};

/// The half width of the square marks and cards as they are modelled, and half a beam's length.
pub const MODELLED_RADIUS: i32 = 128;

/// The ring in the texture lies a little inside its square.
const RING: i32 = BLAST_RADIUS * 7 / 6;
const HERO_SHADOW: i32 = 135;
/// In a storm of shots, nobody misses the shadows of the rest.
const MOST_SHOT_SHADOWS: usize = 24;

/// The instance scale that gives a mark or a card that radius.
pub const fn with_radius(radius: i32) -> u16 {
    (radius * (Instance::FULL_SIZE as i32 / MODELLED_RADIUS)) as u16
}

#[inline(never)]
pub fn stamp(
    mesh: Mesh,
    [x, _, z]: [i16; 3],
    radius: i32,
    yaw: u16,
    tint: Color,
    geometry: &mut Encoder,
) {
    geometry.draw_instance(
        mesh,
        Instance { position: [x, 0, z], yaw, scale: with_radius(radius), tint },
    );
}

fn on_floor(position: Point) -> [i16; 3] {
    short(position.at_height(0))
}

fn thinned(color: Color, alpha: i32, opacity: u8) -> Color {
    color.with_alpha(scaled(alpha, opacity) as u8)
}

/// The tint of a lane or a line of fire. A cut-out cannot be faint, so it is darker instead.
fn warning(strength: u8, detail: &Detail, opacity: u8) -> Color {
    match detail.soft_marks {
        true => thinned(WARNING, strength.into(), opacity),
        false => INK.mix(WARNING, 128 + strength / 2).with_alpha(opacity),
    }
}

/// Whether a view shows the ways that a gun can fire.
fn has_lanes(frame: &FrameViews, culled: Culled, gun: &Gun) -> bool {
    let (Culled { view, .. }, maze) = (culled, frame.world.maze());
    let apart = |gun: &Gun| {
        let (x, z) = gun.position.units();
        (x - view.hero[0]).abs() + (z - view.hero[1]).abs()
    };
    let is_nearer = |(other, _): (&Gun, _)| {
        other.kind.flies() && !other.is_destroyed() && apart(other) < apart(gun)
    };
    maze.settings.aim == Aim::Lanes
        && !gun.kind.is_boss
        && gun.kind.range > 0
        && (view.detail.all_lanes || !gun.kind.flies() || !guns::near(frame, culled).any(is_nearer))
}

/// A cut-out takes half the time of a blend.
fn marks(is_soft: bool) -> (&'static Material, &'static Price) {
    match is_soft {
        true => (&materials::MARKS, &Price::BLENDED),
        false => (&materials::HARD_MARKS, &Price::TEXTURED),
    }
}

fn discs(Culled { view, visible }: Culled<'_>) -> impl Iterator<Item = &Landing> {
    // Blending is slow, and a heap of discs says no more than the top one.
    visible
        .landings
        .iter()
        .filter(|it| it.can_hurt || view.detail.is_large)
        .take(view.detail.discs.into())
}

/// Each with its opacity and the ticks that it has left.
fn shock_waves<'a>(
    world: &'a World,
    Culled { view, .. }: Culled<'a>,
) -> impl Iterator<Item = (&'a Blast, u8, i32)> {
    let latest = world.blasts().iter().rev().take(if view.detail.soft_rings { 3 } else { 0 });
    let young = latest.filter(|blast| blast.age < BLAST_TICKS / 2);
    let waves = young.map(|it| {
        (it, view.opacity_at(it.position, BLAST_RADIUS), i32::from(BLAST_TICKS / 2 - it.age))
    });
    waves.filter(|wave| wave.1 > 0)
}

pub fn charge(frame: &FrameViews, culled: Culled, bill: &mut Bill) {
    const SQUARE: &Effort = &solids::mark::DISC.effort;
    /// A line of fire of the usual length.
    const BEAM: Effort = Effort { triangles: 2.0, rows: 1000.0, area: 45_000.0 };
    let (Culled { view, visible }, blended, ring) =
        (culled, marks(culled.view.detail.soft_marks).1, marks(culled.view.detail.soft_rings).1);
    let scale = |radius: i32| view.scale * radius as f32 * (1.0 / MODELLED_RADIUS as f32);
    if view.detail.plan {
        return bill.add(2, SQUARE, scale(500), ring);
    }
    let (heroes, mut sights) = (frame.heroes(culled).count(), 0);
    bill.add(if view.detail.soft_marks { heroes } else { 0 }, SQUARE, scale(HERO_SHADOW), blended);
    for (gun, _) in guns::near(frame, culled) {
        let has_shadow =
            if gun.kind.flies() { view.detail.soft_marks } else { view.detail.small_shadows };
        bill.add(has_shadow.into(), SQUARE, scale(gun.kind.half_size), blended);
        if !gun.is_destroyed() && has_lanes(frame, culled, gun) {
            let lanes = if gun.kind.flies() && !view.detail.broad_lanes {
                &solids::mark::THIN_LANES
            } else {
                &solids::mark::LONG_LANES
            };
            bill.add(1, &lanes.effort, view.scale * 0.8, blended);
        }
        if gun.lock.target().is_some() {
            bill.add((gun.kind.lines_of_fire)(gun).0.count(), &BEAM, view.scale, blended);
            sights += 1;
        }
    }
    if view.detail.small_shadows {
        let small = crowd::by_detail(culled).0.len()
            + visible.flakes.len()
            + visible.shots.len().min(MOST_SHOT_SHADOWS) / 2;
        bill.add(small, SQUARE, scale(70), blended);
        bill.add(props::shown(culled).count(), SQUARE, scale(150), blended);
    }
    discs(culled)
        .for_each(|it| bill.add(1, SQUARE, scale(scaled(BLAST_RADIUS, it.progress)), blended));
    bill.add(
        visible.landings.len() + shock_waves(frame.world, culled).count(),
        SQUARE,
        scale(RING - 30),
        ring,
    );
    let is_sighting = frame.world.players()[view.player].sighted_gun.is_some();
    bill.add(sights.min(heroes) + usize::from(is_sighting), SQUARE, scale(220), ring);
}

#[inline(never)]
pub fn draw(frame: &FrameViews, list: &mut DrawList) {
    for culled @ Culled { view, .. } in frame.culled_views().filter(|it| !it.view.detail.plan) {
        list.set_material(marks(view.detail.soft_marks).0);
        view.enter(list);
        let geometry = list.geometry();
        if view.detail.soft_marks {
            draw_shadows(frame, culled, geometry);
        }
        for (gun, near) in guns::near(frame, culled).filter(|(gun, _)| !gun.is_destroyed()) {
            if has_lanes(frame, culled, gun) {
                draw_lanes(frame, gun, view.detail, near.opacity, geometry);
            }
            draw_aim(frame.world, gun, view.detail, near.opacity, geometry);
        }
        // A disc fills a landing's ring as the shell comes.
        for landing in discs(culled) {
            let (filled, tint) =
                (scaled(BLAST_RADIUS, landing.progress), tint_of(frame, landing, 110));
            stamp(mark::DISC, landing.position, filled, 0, tint, geometry);
        }
    }
    for culled in frame.culled_views() {
        list.set_material(marks(culled.view.detail.soft_rings).0);
        culled.view.enter(list);
        draw_rings(frame, culled, list.geometry());
        draw_sights(frame, culled, list.geometry());
    }
}

fn draw_shadows(frame: &FrameViews, culled: Culled, geometry: &mut Encoder) {
    let view = culled.view;
    let mut shadow = |position, radius, opacity| {
        stamp(mark::DISC, position, radius, 0, thinned(INK, 105, opacity), geometry);
    };
    for (_, actor, opacity) in frame.heroes(culled) {
        shadow(short(actor.place), HERO_SHADOW, opacity);
    }
    for (gun, near) in guns::near(frame, culled) {
        if gun.kind.flies() || view.detail.small_shadows {
            shadow(on_floor(gun.position), gun.kind.half_size + 15, near.opacity);
        }
    }
    if view.detail.small_shadows {
        draw_small_shadows(frame.world, culled, &mut shadow);
    }
}

#[inline(never)]
fn draw_small_shadows(world: &World, culled: Culled, shadow: &mut dyn FnMut([i16; 3], i32, u8)) {
    let visible = culled.visible;
    crowd::by_detail(culled)
        .0
        .iter()
        .map(|&trooper| crowd::Marcher::of(world, culled.view, trooper))
        .for_each(|marcher| shadow(marcher.position, 72, marcher.opacity));
    visible.flakes.iter().for_each(|(spot, _)| shadow(spot.position, 70, spot.opacity));
    props::shown(culled).for_each(|(_, prop)| shadow(prop.spot.position, 170, prop.spot.opacity));
    visible
        .shots
        .iter()
        .take(MOST_SHOT_SHADOWS)
        .for_each(|shot| shadow(shot.position, 38, shot.opacity));
}

/// The eight ways that a gun can fire. A turret's end at the walls and posts of its grid.
fn draw_lanes(frame: &FrameViews, gun: &Gun, detail: &Detail, opacity: u8, geometry: &mut Encoder) {
    let mut lanes = |mesh, yaw: Angle| {
        stamp(
            mesh,
            on_floor(gun.position),
            MODELLED_RADIUS,
            yaw.0,
            warning(140, detail, opacity),
            geometry,
        );
    };
    if gun.kind.flies() {
        // The RDP pays by the row, and the thin ones take one triangle each.
        let mesh = if detail.broad_lanes { mark::LONG_LANES } else { mark::THIN_LANES };
        return lanes(mesh, Angle::EAST);
    }
    lanes(mark::SHORT_LANES, Angle::EAST);
    let grid = frame.world.map().grid_at(gun.position);
    // Each side, with the corner that follows it clockwise.
    for (side, yaw, (east, south)) in [
        (Side::East, Angle::EAST, (1, 1)),
        (Side::South, Angle::SOUTH, (0, 1)),
        (Side::West, Angle::WEST, (0, 0)),
        (Side::North, Angle::NORTH, (1, 0)),
    ] {
        if !frame.world.edges().at(grid, side).is(Traits::STOPS_PELLETS) {
            lanes(mark::LANE, yaw);
        }
        if !frame.world.toy_places().has_post(Position::new(grid.column + east, grid.row + south)) {
            lanes(mark::LANE, yaw + Angle::EIGHTH);
        }
    }
}

/// The line that a locked gun will fire along, which thickens as it winds up.
fn draw_aim(world: &World, gun: &Gun, detail: &Detail, opacity: u8, geometry: &mut Encoder) {
    let Some(target) = gun.lock.target() else { return };
    let wind_up = gun.lock.wind_up();
    let (east, south) = (world.players()[usize::from(target)].position - gun.position).units();
    let distance = east.abs().max(south.abs()) + east.abs().min(south.abs()) * 3 / 8;
    let (beams, gap) = (gun.kind.lines_of_fire)(gun);
    let length = if gun.kind.is_boss { distance.clamp(700, 1100) } else { distance };
    let (length, width) =
        (length as f32 / (2 * MODELLED_RADIUS) as f32, 0.7 + f32::from(wind_up) * 0.0025);
    let (origin, tint) =
        (vector(gun.position.at_height(0)), warning(170 + wind_up / 3, detail, opacity));
    for beam in beams {
        let turn = Matrix::yaw(gun.heading.turned(beam * gap).0);
        geometry.draw(
            mark::BEAM,
            &Matrix { x: turn.x * length, y: Vector::Y, z: turn.z * width, origin },
            tint,
        );
    }
}

fn tint_of(frame: &FrameViews, landing: &Landing, alpha: i32) -> Color {
    let color =
        landing.owner.map_or(WARNING, |owner| frame.actors[usize::from(owner)].hero.color());
    thinned(color, alpha, landing.opacity)
}

/// Where each shell will land; then the shock wave.
fn draw_rings(frame: &FrameViews, culled: Culled, geometry: &mut Encoder) {
    for landing in &culled.visible.landings {
        stamp(mark::RING, landing.position, RING, 0, tint_of(frame, landing, 230), geometry);
    }
    for (blast, opacity, left) in shock_waves(frame.world, culled) {
        let tint = thinned(Color::hex(0xFF_F0_B0), 17 * left, opacity);
        stamp(mark::RING, on_floor(blast.position), RING - left * left, 0, tint, geometry);
    }
}

/// A sight closes on each hero who is locked on to, and one in the hero's colour marks the gun that
/// its pellets will be steered to.
fn draw_sights(frame: &FrameViews, culled: Culled, geometry: &mut Encoder) {
    let (FrameViews { world, actors, .. }, view) = (frame, culled.view);
    let spin = (world.ticks() as u16).wrapping_mul(500);
    for (player, actor, opacity) in frame.heroes(culled) {
        let locks = guns::near(frame, culled).map(|(gun, _)| &gun.lock);
        let locks = locks.filter(|lock| lock.target() == Some(player as u8));
        if let Some(wind_up) = locks.map(|lock| lock.wind_up()).max() {
            let tint = thinned(WARNING, 255, opacity);
            stamp(mark::SIGHT, short(actor.place), 240 - scaled(70, wind_up), spin, tint, geometry);
        }
    }
    if world.is_shared_arena() {
        return;
    }
    let (player, color) = (&world.players()[view.player], actors[view.player].hero.color());
    if view.risen > 0 {
        let pulse = (world.ticks() % 32) as i32;
        let tint = thinned(color.mix(Color::WHITE, 90), 255 - 4 * pulse, (view.risen - 1) as u8);
        stamp(mark::RING, on_floor(player.position), 330 + 8 * pulse, 0, tint, geometry);
    } else if let Some(gun) = player.sighted_gun {
        let gun = &world.guns()[usize::from(gun)];
        let tint = thinned(color, 230, view.opacity_at(gun.position, 200));
        stamp(mark::SIGHT, on_floor(gun.position), gun.kind.half_size + 70, !spin, tint, geometry);
    }
}
