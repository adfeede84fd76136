//! What is drawn on the floor: shadows, and the signs that say where harm will come.

use maze::{Aim, Position, Side};
use rdp::geometry::{Encoder, Instance, Matrix, Mesh};
use rdp::{Color, DrawList};

use super::materials::{self, DANGER, INK};
use super::view::{rounded, scaled, short, vector};
use super::visible::has_post;
use super::{Sight, crowd};
use crate::assets::models::mark;
use crate::game::blasts::{BLAST_RADIUS, BLAST_TICKS};
use crate::game::guns::great_fortress::{Attack, FAN_GAP, FAN_WING, RING_PELLETS};
use crate::game::guns::{Gun, GunKind};
use crate::game::shots::ShotKind;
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

fn thinned(color: Color, alpha: i32, presence: u8) -> Color {
    color.with_alpha(scaled(alpha, presence) as u8)
}

pub fn draw(sight: Sight, list: &mut DrawList) {
    list.set_material(&materials::MARKS);
    let geometry = list.geometry();
    if !sight.view.detail.plan {
        draw_shadows(sight, geometry);
        for (gun, presence) in sight.visible.guns.iter().filter(|(gun, _)| !gun.is_destroyed()) {
            if sight.world.maze().settings.aim == Aim::Lanes && gun.great.is_none() {
                draw_lanes(sight.world, gun, *presence, geometry);
            }
            draw_aim(sight.world, gun, *presence, geometry);
        }
    }
    draw_landings(sight, geometry);
    draw_sights(sight, geometry);
}

fn draw_shadows(sight: Sight, geometry: &mut Encoder) {
    let Sight { view, visible, .. } = sight;
    let mut shadow = |position, radius, presence| {
        stamp(mark::DISC, position, radius, 0, thinned(INK, 105, presence), geometry);
    };
    for (actor, presence) in sight.heroes() {
        shadow(short(rounded(actor.place)), 135, presence);
    }
    for (gun, presence) in &visible.guns {
        if gun.kind.flies() || view.detail.trimmings {
            shadow(on_floor(gun.position), gun.kind.half_size() + 15, *presence);
        }
    }
    if view.detail.trimmings {
        crowd::by_detail(sight)
            .0
            .iter()
            .for_each(|marcher| shadow(marcher.position, 72, marcher.presence));
        visible.flakes.iter().for_each(|(spot, _)| shadow(spot.position, 70, spot.presence));
        visible
            .shots
            .iter()
            .for_each(|(shot, presence)| shadow(on_floor(shot.position), 38, *presence));
        visible.props.iter().for_each(|(spot, _)| shadow(spot.position, 200, spot.presence));
    }
}

/// The eight ways that a gun can fire. A turret's end at the walls and posts of its grid.
fn draw_lanes(world: &World, gun: &Gun, presence: u8, geometry: &mut Encoder) {
    let mut lanes = |mesh, yaw: Angle| {
        stamp(
            mesh,
            on_floor(gun.position),
            MODELLED_RADIUS,
            yaw.0,
            thinned(DANGER, 115, presence),
            geometry,
        );
    };
    if gun.kind.flies() {
        return lanes(mark::LONG_LANES, Angle::EAST);
    }
    lanes(mark::SHORT_LANES, Angle::EAST);
    let (maze, grid) = (world.maze(), world.map().grid_at(gun.position));
    // Each side, with the corner that follows it clockwise.
    for (side, yaw, (east, south)) in [
        (Side::East, Angle::EAST, (1, 1)),
        (Side::South, Angle::SOUTH, (0, 1)),
        (Side::West, Angle::WEST, (0, 0)),
        (Side::North, Angle::NORTH, (1, 0)),
    ] {
        if !maze.cell(grid).walls.contains(side.into()) {
            lanes(mark::LANE, yaw);
        }
        if !has_post(maze, Position::new(grid.column + east, grid.row + south)) {
            lanes(mark::LANE, yaw + Angle::EIGHTH);
        }
    }
}

/// The line that a locked gun will fire along, which thickens as it winds up.
fn draw_aim(world: &World, gun: &Gun, presence: u8, geometry: &mut Encoder) {
    let Some(target) = gun.lock.target() else { return };
    let wind_up = gun.lock.wind_up();
    let distance = (world.players()[usize::from(target)].position - gun.position).length();
    let (beams, gap) = match gun.great.map(|great| great.next_attack()) {
        None => (0..1, 0),
        Some(_) if wind_up == 0 => return,
        Some(Attack::Barrage) => return,
        Some(Attack::Fan) => (-FAN_WING..FAN_WING + 1, i32::from(FAN_GAP.0)),
        Some(Attack::Ring) => (0..RING_PELLETS, 0x1_0000 / RING_PELLETS),
    };
    let length =
        if gun.kind == GunKind::GreatFortress { distance.clamp(700, 1100) } else { distance };
    let shape = Matrix::scale(
        length as f32 / (2 * MODELLED_RADIUS) as f32,
        1.0,
        0.45 + f32::from(wind_up) / 400.0,
    );
    let tint = thinned(DANGER, 110 + i32::from(wind_up / 2), presence);
    for beam in beams {
        let matrix = Matrix::yaw(gun.heading.turned(beam * gap).0) * shape;
        geometry.draw(mark::BEAM, &matrix.at(vector(gun.position.at_height(0))), tint);
    }
}

/// Where each shell will land, with a disc that fills the ring as it comes; then the shock wave.
fn draw_landings(Sight { world, view, visible, actors, .. }: Sight, geometry: &mut Encoder) {
    /// The ring in the texture lies a little inside its square.
    const RING: i32 = BLAST_RADIUS * 7 / 6;
    for (shot, _) in visible.shots.iter().filter(|(shot, _)| shot.kind == ShotKind::Shell) {
        let landing = shot.landing();
        let presence = view.presence(landing.at_height(0), BLAST_RADIUS);
        if presence > 0 {
            let color = shot.owner.map_or(DANGER, |owner| actors[usize::from(owner)].hero.color());
            stamp(mark::RING, on_floor(landing), RING, 0, thinned(color, 230, presence), geometry);
            let filled = scaled(BLAST_RADIUS, shot.progress());
            stamp(
                mark::DISC,
                on_floor(landing),
                filled,
                0,
                thinned(color, 110, presence),
                geometry,
            );
        }
    }
    for blast in world.blasts().iter().rev().take(view.detail.sprites / 12) {
        let presence = view.presence(blast.position.at_height(0), BLAST_RADIUS);
        let left = i32::from((BLAST_TICKS / 2).saturating_sub(blast.age));
        if presence > 0 && left > 0 {
            let tint = thinned(Color::hex(0xFF_F0_B0), 17 * left, presence);
            stamp(mark::RING, on_floor(blast.position), RING - left * left, 0, tint, geometry);
        }
    }
}

/// A sight closes on each hero who is locked on to, and one in the hero's colour marks the gun that
/// its pellets will be steered to.
fn draw_sights(sight: Sight, geometry: &mut Encoder) {
    let Sight { world, view, visible, actors, .. } = sight;
    let spin = (world.ticks() as u16).wrapping_mul(500);
    for ((index, player), presence) in (0..).zip(world.players()).zip(visible.heroes) {
        let locks = visible
            .guns
            .iter()
            .map(|(gun, _)| &gun.lock)
            .filter(|lock| lock.target() == Some(index));
        if let Some(wind_up) = locks.map(|lock| lock.wind_up()).max().filter(|_| presence > 0) {
            let tint = thinned(DANGER, 255, presence);
            stamp(
                mark::SIGHT,
                on_floor(player.position),
                260 - scaled(80, wind_up),
                spin,
                tint,
                geometry,
            );
        }
    }
    let (player, color) = (&world.players()[view.player], actors[view.player].hero.color());
    if view.risen > 0 {
        let pulse = (world.ticks() % 32) as i32;
        let tint = thinned(color, 255 - 6 * pulse, (view.risen - 1) as u8);
        stamp(mark::RING, on_floor(player.position), 260 + 8 * pulse, 0, tint, geometry);
    } else if let Some(gun) = player.sighted_gun {
        let gun = &world.guns()[usize::from(gun)];
        let tint = thinned(color, 230, view.presence(gun.position.at_height(0), 200));
        stamp(
            mark::SIGHT,
            on_floor(gun.position),
            gun.kind.half_size() + 70,
            !spin,
            tint,
            geometry,
        );
    }
}
