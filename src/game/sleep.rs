//! Which enemies are awake. Those far outside every player's block sleep and cost nothing, so a
//! tick's cost follows the players' surroundings and not the maze's size.

use maze::{MAX_GUNS, MAX_TROOPERS};
use serde::Serialize;

use super::field::Field;
use super::setup::MAX_PLAYERS;
use super::tiles::TILE_SIZE;
use super::units::Point;
use super::zones::ZONE;

/// Enemies wake this far outside the player's zone: the block of zones, and a tile to spare.
const WAKING_MARGIN: i32 = ZONE + TILE_SIZE;
/// The same while the camera shows a whole room, or the help view.
const HELP_WAKING_MARGIN: i32 = 3 * ZONE;

const TROOPER_WORDS: usize = MAX_TROOPERS / u32::BITS as usize;
const _: () = assert!(MAX_GUNS <= u32::BITS as usize);

/// The enemies that each player keeps awake, a bit for each.
#[derive(Clone, Serialize)]
pub struct Awake {
    guns: [u32; MAX_PLAYERS],
    troopers: [[u32; TROOPER_WORDS]; MAX_PLAYERS],
}

impl Awake {
    pub const NOBODY: Self =
        Self { guns: [0; MAX_PLAYERS], troopers: [[0; TROOPER_WORDS]; MAX_PLAYERS] };

    pub fn guns(&self) -> u32 {
        self.guns.iter().fold(0, |all, guns| all | guns)
    }

    pub fn troopers(&self) -> [u32; TROOPER_WORDS] {
        core::array::from_fn(|word| self.troopers.iter().fold(0, |all, woken| all | woken[word]))
    }

    /// Renews the list of the player at `position`. They take turns, which the margin allows for.
    pub(crate) fn renew(&mut self, player: usize, position: Point, sees_far: bool, field: &Field) {
        let margin = if sees_far { HELP_WAKING_MARGIN } else { WAKING_MARGIN };
        let ground = field.map.zone_bounds(field.map.zone_at(position)).grown(margin);
        self.guns[player] = field.bodies.guns_in(ground).fold(0, |all, gun| all | 1 << gun);
        let troopers = &mut self.troopers[player];
        *troopers = [0; TROOPER_WORDS];
        for id in field.bodies.crowd.in_rect(ground) {
            troopers[id / u32::BITS as usize] |= 1 << (id % u32::BITS as usize);
        }
    }
}

/// The numbers of the bits that are set, from the lowest.
#[inline]
pub fn members(mut set: u32) -> impl Iterator<Item = usize> {
    // A plain walk: the console's CPU has no instruction that counts zeros.
    let mut next = 0;
    core::iter::from_fn(move || {
        while set != 0 {
            let is_member = set & 1 != 0;
            (set, next) = (set >> 1, next + 1);
            if is_member {
                return Some(next - 1);
            }
        }
        None
    })
}
