//! Which enemies are awake. Those far outside every player's block sleep and cost nothing, so a
//! tick's cost follows the players' surroundings and not the maze's size.

use super::guns::MAX_GUNS;
use super::player::MAX_PLAYERS;
use super::tiles::TILE_SIZE;
use super::troopers::MAX_TROOPERS;
use super::world::{Body, World};
use super::zones::ZONE;

/// Enemies wake this far outside the player's zone: the block of zones, and a tile to spare.
const WAKING_MARGIN: i32 = ZONE + TILE_SIZE;
/// The same while the help view shows more.
const HELP_WAKING_MARGIN: i32 = 3 * ZONE;

const TROOPER_WORDS: usize = MAX_TROOPERS / u32::BITS as usize;
const _: () = assert!(MAX_GUNS <= u32::BITS as usize);

/// The enemies that each player keeps awake, a bit for each.
#[derive(Clone)]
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

impl World {
    /// Renews the list of one player. They take a tick each in turn, which the margin allows for.
    pub(super) fn wake_enemies(&mut self, index: usize) {
        let Some(player) = self.players.get(index) else { return };
        let margin = if self.cameras[index].rise > 0 { HELP_WAKING_MARGIN } else { WAKING_MARGIN };
        let ground = self.map.zone_bounds(self.map.zone_at(player.position)).grown(margin);
        self.awake.guns[index] = 0;
        for id in self.body_tiles.in_rect(ground) {
            if let Body::Gun(gun) = Body::from_id(id) {
                self.awake.guns[index] |= 1 << gun;
            }
        }
        let troopers = &mut self.awake.troopers[index];
        *troopers = [0; TROOPER_WORDS];
        for id in self.trooper_tiles.in_rect(ground) {
            troopers[id / u32::BITS as usize] |= 1 << (id % u32::BITS as usize);
        }
    }

    /// How many troopers moved in the last tick, or were free to.
    pub fn troopers_awake(&self) -> u32 {
        self.awake.troopers().iter().map(|word| word.count_ones()).sum()
    }
}
