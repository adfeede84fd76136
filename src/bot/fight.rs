//! Choosing what to shoot at, and with what.

use joybus::Buttons;
use maze::{Position, Side, Traits};

use super::grid_set::GridSet;
use crate::game::aim::PELLET_RANGE;
use crate::game::blasts::BLAST_RADIUS;
use crate::game::guns::Gun;
use crate::game::shots::SHELL_RANGE;
use crate::game::troopers::Activity;
use crate::game::{Angle, Player, Point, Rect, World, heading_of};

/// It opens fire on a gun from here: out of the gun's range, and well within its own.
pub const GUN_RANGE: i32 = PELLET_RANGE - 80;
/// A fortress drifts nearer, and from close by there is no room to step between its pellets.
pub const FORTRESS_STAND_OFF: i32 = 800;
/// Troopers nearer than this are in the way.
const TROOPER_RANGE: i32 = 420;
/// A crowd of this many is worth a shell.
const CROWD: usize = 4;
/// A bot shoots at a player who is this near, and this nearly ahead.
const OPPONENT_RANGE: i32 = 800;
const OPPONENT_CONE: Angle = Angle::from_degrees(25);

/// Something to shoot at.
#[derive(Clone, Copy, Debug)]
pub struct Quarry {
    pub position: Point,
    pub weapons: Buttons,
    /// Whether to stand and fight, or to shoot on the run.
    pub stands: bool,
    /// In a standing fight it backs away to this distance.
    pub stand_off: i32,
}

/// A hedge between `grid` and the next one, whose middle is the `waypoint`.
pub fn hedge(world: &World, grid: Position, waypoint: Point) -> Option<Quarry> {
    let next = Some(world.map().grid_at(waypoint));
    let side = Side::ALL.into_iter().find(|&side| world.edges().neighbour(grid, side) == next)?;
    let quarry = Quarry { position: waypoint, weapons: Buttons::B, stands: false, stand_off: 0 };
    world.edges().at(grid, side).is(Traits::BREAKS).then_some(quarry)
}

/// The nearest gun that can be hit from here. Only if it `must_destroy` them all does it trouble
/// with one behind a wall, or with a great fortress.
pub fn gun(world: &World, player: &Player, must_destroy: bool) -> Option<Quarry> {
    let distance_squared = |gun: &Gun| (gun.position - player.position).length_squared();
    let attack = |gun| Some((distance_squared(gun), attack_on(gun, player, must_destroy, world)?));
    (world.guns_in(Rect::around(player.position, GUN_RANGE)))
        .filter(|gun| !gun.is_destroyed() && distance_squared(gun) < GUN_RANGE * GUN_RANGE)
        .filter(|gun| gun.is_mortal() && (must_destroy || !gun.kind.is_boss))
        .filter(|gun| gun.is_open_to(Angle::along(gun.position - player.position)))
        .filter_map(attack)
        .min_by_key(|&(distance_squared, _)| distance_squared)
        .map(|(_, target)| target)
}

/// What would reach a gun that is in range. It lobs shells over a wall only if it `must_destroy` the gun.
pub(super) fn attack_on(
    gun: &Gun,
    player: &Player,
    must_destroy: bool,
    world: &World,
) -> Option<Quarry> {
    let lobbed = (SHELL_RANGE - BLAST_RADIUS / 2).pow(2)..(SHELL_RANGE + BLAST_RADIUS / 2).pow(2);
    let mut weapons = Buttons::empty();
    weapons.set(
        Buttons::A,
        gun.kind.flies() || world.walls().in_line_of_fire(player.position, gun.position),
    );
    let shells = !gun.kind.flies() && (must_destroy || !weapons.is_empty());
    weapons.set(
        Buttons::B,
        shells && lobbed.contains(&(gun.position - player.position).length_squared()),
    );
    let stand_off = if gun.kind.flies() { FORTRESS_STAND_OFF } else { 0 };
    (!weapons.is_empty()).then_some(Quarry {
        position: gun.position,
        weapons,
        stands: true,
        stand_off,
    })
}

/// The nearest trooper that is coming for the player.
pub fn trooper(world: &World, player: &Player) -> Option<Quarry> {
    let nearest = (world.troopers_in(Rect::around(player.position, TROOPER_RANGE)))
        .filter(|trooper| trooper.activity == Activity::Chasing)
        .min_by_key(|trooper| (trooper.position - player.position).length_squared())?;
    let landing = player.position + player.facing.offset(SHELL_RANGE);
    let crowded = world.troopers_in(Rect::around(landing, BLAST_RADIUS)).nth(CROWD - 1).is_some();
    let weapons = if crowded { Buttons::A | Buttons::B } else { Buttons::A };
    Some(Quarry { position: nearest.position, weapons, stands: false, stand_off: 0 })
}

/// Another player who has strayed into the line of fire.
pub fn opponent(world: &World, index: usize) -> Option<Quarry> {
    let player = &world.players()[index];
    let exposed = |other: &Player| {
        let offset = other.position - player.position;
        other.is_playing()
            && other.safety == 0
            && offset.length_squared() < OPPONENT_RANGE * OPPONENT_RANGE
            && player.facing.is_within(OPPONENT_CONE, Angle::along(offset))
            && world.walls().in_line_of_fire(player.position, other.position)
    };
    let (_, other) = world
        .players()
        .iter()
        .enumerate()
        .find(|&(seat, other)| seat != index && exposed(other))?;
    Some(Quarry { position: other.position, weapons: Buttons::A, stands: false, stand_off: 0 })
}

/// The grids from which to attack those guns. From the next grid a pellet reaches a gun, or a shell does if a
/// wall is between. One that is open only to a walled side can be crept round.
pub(super) fn stands_against(guns: &[Gun], world: &World) -> GridSet {
    let (edges, mut stands) = (world.edges(), GridSet::EMPTY);
    for gun in guns.iter().filter(|gun| gun.is_mortal() && !gun.is_destroyed()) {
        let grid = world.map().grid_at(gun.home);
        for side in Side::ALL.into_iter().filter(|it| gun.is_open_to(heading_of(it.opposite()))) {
            edges.neighbour(grid, side).into_iter().for_each(|beside| stands.insert(beside));
            if gun.kind.thing.is(Traits::WEAK_BEHIND)
                && edges.at(grid, side).is(Traits::STOPS_WALKERS)
            {
                stands.insert(grid);
            }
        }
    }
    stands
}
