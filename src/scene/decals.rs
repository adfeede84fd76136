//! What is drawn on the floor: shadows, and the signs that say where harm will come.

use maze::{Aim, Position, Side, Traits};
use rdp::geometry::{Encoder, Instance, Matrix, Mesh, Vector};
use rdp::{Color, DrawList};

use super::frame::{Culled, FrameViews, always};
use super::materials::{self, DANGER, INK};
use super::view::{scaled, short, vector};
use super::visible::has_post;
use super::{crowd, guns};
use crate::assets::models::mark;
use crate::game::blasts::{BLAST_RADIUS, BLAST_TICKS};
use crate::game::guns::Gun;
use crate::game::{Angle, Point, World};

/// The half width of the square marks and cards as they are modelled, and half a beam's length.
pub const MODELLED_RADIUS: i32 = 128;

/// The instance scale that gives a mark or a card that radius.
pub const fn with_radius(radius: i32) -> u16 {
    (radius * (Instance::FULL_SIZE as i32 / MODELLED_RADIUS)) as u16
}

#[inline(never)]
fn stamp(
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

pub fn draw(frame: &FrameViews, list: &mut DrawList) {
    let (world, lanes) = (frame.world, frame.world.maze().settings.aim == Aim::Lanes);
    frame.pass(&materials::MARKS, list, &always, &|culled, list| {
        let geometry = list.geometry();
        if !culled.view.detail.plan {
            draw_shadows(frame, culled, geometry);
            // In a quarter, the long lanes of several fortresses would be one pink blur.
            let player = world.players()[culled.view.player].position;
            let apart = |gun: &Gun| {
                let (east, south) = (gun.position - player).units();
                east.abs() + south.abs()
            };
            let is_outdone = |gun: &Gun| {
                let mut others = guns::near(frame, culled).map(|(other, _)| other);
                let flies = |other: &Gun| other.kind.flies() && !other.is_destroyed();
                frame.is_quartered() && others.any(|it| flies(it) && apart(it) < apart(gun))
            };
            for (gun, near) in guns::near(frame, culled).filter(|(gun, _)| !gun.is_destroyed()) {
                if lanes && !gun.kind.is_boss && !(gun.kind.flies() && is_outdone(gun)) {
                    draw_lanes(frame, gun, near.opacity, geometry);
                }
                draw_aim(world, gun, near.opacity, geometry);
            }
            draw_discs(frame, culled, geometry);
        }
    });
    // These are large and mostly hole, and a cut-out takes half the time of a blend.
    let rings = if frame.is_quartered() { &materials::HARD_MARKS } else { &materials::MARKS };
    frame.pass(rings, list, &always, &|culled, list| {
        if !culled.view.detail.plan {
            draw_rings(frame, culled, list.geometry());
        }
        draw_sights(frame, culled, list.geometry());
    });
}

fn draw_shadows(frame: &FrameViews, culled: Culled, geometry: &mut Encoder) {
    let view = culled.view;
    let mut shadow = |position, radius, opacity| {
        stamp(mark::DISC, position, radius, 0, thinned(INK, 105, opacity), geometry);
    };
    for (_, actor, opacity) in frame.heroes(culled) {
        shadow(short(actor.place), 135, opacity);
    }
    for (gun, near) in guns::near(frame, culled) {
        if gun.kind.flies() || view.detail.trimmings {
            shadow(on_floor(gun.position), gun.kind.half_size + 15, near.opacity);
        }
    }
    if view.detail.trimmings {
        draw_small_shadows(frame.world, culled, &mut shadow);
    }
}

#[inline(never)]
fn draw_small_shadows(world: &World, culled: Culled, shadow: &mut dyn FnMut([i16; 3], i32, u8)) {
    /// In a storm of shots, nobody misses the rest.
    const MOST_SHOTS: usize = 24;
    let visible = culled.visible;
    crowd::by_detail(culled)
        .0
        .iter()
        .for_each(|marcher| shadow(marcher.position, 72, marcher.opacity));
    visible.flakes.iter().for_each(|(spot, _)| shadow(spot.position, 70, spot.opacity));
    visible.props.iter().for_each(|(spot, _)| shadow(spot.position, 170, spot.opacity));
    for &(shot, opacity) in visible.shots.iter().take(MOST_SHOTS) {
        shadow(on_floor(world.shots()[usize::from(shot)].position), 38, opacity);
    }
}

/// The eight ways that a gun can fire. A turret's end at the walls and posts of its grid.
fn draw_lanes(frame: &FrameViews, gun: &Gun, opacity: u8, geometry: &mut Encoder) {
    let mut lanes = |mesh, yaw: Angle| {
        stamp(
            mesh,
            on_floor(gun.position),
            MODELLED_RADIUS,
            yaw.0,
            thinned(DANGER, 115, opacity),
            geometry,
        );
    };
    if gun.kind.flies() {
        // The RDP pays by the row, and these take one triangle each.
        let mesh = if frame.is_quartered() { mark::THIN_LANES } else { mark::LONG_LANES };
        return lanes(mesh, Angle::EAST);
    }
    lanes(mark::SHORT_LANES, Angle::EAST);
    let (maze, grid) = (frame.world.maze(), frame.world.map().grid_at(gun.position));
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
        if !has_post(maze, Position::new(grid.column + east, grid.row + south)) {
            lanes(mark::LANE, yaw + Angle::EIGHTH);
        }
    }
}

/// The line that a locked gun will fire along, which thickens as it winds up.
fn draw_aim(world: &World, gun: &Gun, opacity: u8, geometry: &mut Encoder) {
    let Some(target) = gun.lock.target() else { return };
    let wind_up = gun.lock.wind_up();
    let (east, south) = (world.players()[usize::from(target)].position - gun.position).units();
    let distance = east.abs().max(south.abs()) + east.abs().min(south.abs()) * 3 / 8;
    let (beams, gap) = (gun.kind.lines_of_fire)(gun);
    let length = if gun.kind.is_boss { distance.clamp(700, 1100) } else { distance };
    let (length, width) =
        (length as f32 / (2 * MODELLED_RADIUS) as f32, 0.45 + f32::from(wind_up) * 0.0025);
    let (origin, tint) =
        (vector(gun.position.at_height(0)), thinned(DANGER, 110 + i32::from(wind_up / 2), opacity));
    for beam in beams {
        let turn = Matrix::yaw(gun.heading.turned(beam * gap).0);
        geometry.draw(
            mark::BEAM,
            &Matrix { x: turn.x * length, y: Vector::Y, z: turn.z * width, origin },
            tint,
        );
    }
}

/// Where a shell will come down.
struct Landing {
    place: [i16; 3],
    color: Color,
    opacity: u8,
    progress: u8,
    can_hurt: bool,
}

/// Those in a view. A quarter leaves out a friend's shells, which are harmless.
#[inline(never)]
fn each_landing(
    frame: &FrameViews,
    Culled { view, visible }: Culled,
    visit: &mut dyn FnMut(Landing),
) {
    let FrameViews { world, actors, .. } = frame;
    for shot in visible.shells.iter().map(|&shell| &world.shots()[usize::from(shell)]) {
        let is_own = shot.owner() == Some(view.player as u8);
        let can_hurt = world.field().is_hostile(shot.source, view.player);
        if is_own || can_hurt || !frame.is_quartered() {
            let landing = shot.landing();
            let opacity = view.opacity_at(landing, BLAST_RADIUS);
            let color =
                shot.owner().map_or(DANGER, |owner| actors[usize::from(owner)].hero.color());
            if opacity > 0 {
                let (place, progress) = (on_floor(landing), shot.progress());
                visit(Landing { place, color, opacity, progress, can_hurt });
            }
        }
    }
}

/// A disc fills a landing's ring as the shell comes. Blending is slow, and a heap of discs says no
/// more than the top one.
fn draw_discs(frame: &FrameViews, culled: Culled, geometry: &mut Encoder) {
    let mut left = if frame.is_quartered() { 1 } else { 6 };
    each_landing(frame, culled, &mut |Landing { place, color, opacity, progress, can_hurt }| {
        if left > 0 && (can_hurt || !frame.is_quartered()) {
            left -= 1;
            let filled = scaled(BLAST_RADIUS, progress);
            stamp(mark::DISC, place, filled, 0, thinned(color, 110, opacity), geometry);
        }
    });
}

/// Where each shell will land; then the shock wave.
fn draw_rings(frame: &FrameViews, culled: Culled, geometry: &mut Encoder) {
    /// The ring in the texture lies a little inside its square.
    const RING: i32 = BLAST_RADIUS * 7 / 6;
    let (world, view) = (frame.world, culled.view);
    let mut last = None;
    each_landing(frame, culled, &mut |Landing { place, color, opacity, .. }| {
        // Guns that aim at one player mark one place.
        let spot = (place[0] / 64, place[2] / 64, color);
        if last.replace(spot) != Some(spot) {
            stamp(mark::RING, place, RING, 0, thinned(color, 230, opacity), geometry);
        }
    });
    for blast in world.blasts().iter().rev().take(if view.detail.trimmings { 3 } else { 0 }) {
        let opacity = view.opacity_at(blast.position, BLAST_RADIUS);
        let left = i32::from((BLAST_TICKS / 2).saturating_sub(blast.age));
        if opacity > 0 && left > 0 {
            let tint = thinned(Color::hex(0xFF_F0_B0), 17 * left, opacity);
            stamp(mark::RING, on_floor(blast.position), RING - left * left, 0, tint, geometry);
        }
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
            let tint = thinned(DANGER, 255, opacity);
            stamp(mark::SIGHT, short(actor.place), 240 - scaled(70, wind_up), spin, tint, geometry);
        }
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
