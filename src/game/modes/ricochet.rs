//! Ricochet: the last side standing wins. Only a shot that has bounced or been swatted harms, the floor
//! crumbles inwards, and the fallen haunt the mirrors.

use joybus::Pad;
use maze::Maze;
use serde::Serialize;

use super::crumbling::Crumbling;
use super::haunt::Haunt;
use super::party::PARTY;
use super::rules::Rules;
use super::standings::Standing;
use crate::game::camera::Cameras;
use crate::game::clock::Outcome;
use crate::game::field::Field;
use crate::game::player::Player;
use crate::game::setup::MAX_PLAYERS;
use crate::game::shots::Shots;
use crate::game::toys::wafers::Wafers;

const STILL_UP: u32 = u32::MAX;
/// The fallen lie this long before they rise as ghosts.
const RISING_TICKS: u32 = 50;

pub static RICOCHET: Rules = Rules {
    extra_hearts: 2,
    pellet_pace: 40,
    return_place: None,
    standing,
    join_tie_breaks: u32::saturating_add,
    judge,
    ..PARTY
};

fn standing(player: &Player) -> Standing {
    let fell_at = player.blow.filter(|_| !player.is_playing()).map(|blow| blow.at);
    Standing {
        lasted: fell_at.unwrap_or(STILL_UP),
        score: player.hearts.into(),
        tie_break: player.hits_landed.into(),
    }
}

fn judge(rules: &Rules, players: &[Player], field: &Field) -> Option<Outcome> {
    if field.clock.left > 0 && players.iter().all(Player::is_playing) {
        return None;
    }
    let standings = rules.standings(players, field);
    let up = standings.sides().filter(|side| side.lasted == STILL_UP).count();
    let is_over = field.clock.left == 0 || up < standings.sides().count().min(2);
    is_over.then(|| rules.round_over(players, field))
}

#[derive(Clone, Serialize)]
pub struct Ricochet {
    pub floor: Crumbling,
    /// Each fallen player's hold on the mirrors.
    pub haunts: [Option<Haunt>; MAX_PLAYERS],
}

impl Ricochet {
    pub(super) fn new(maze: &Maze, field: &Field) -> Self {
        Self { floor: Crumbling::new(maze, field), haunts: [None; MAX_PLAYERS] }
    }

    pub(super) fn act(
        &mut self,
        pads: &[Pad; MAX_PLAYERS],
        (players, cameras): (&mut [Player], &Cameras),
        (maze, wafers): (&Maze, &mut Wafers),
        shots: &mut Shots,
        field: &mut Field,
    ) {
        self.floor.act(maze, wafers, field);
        for (index, haunt) in self.haunts.iter_mut().enumerate().take(players.len()) {
            let lasted = standing(&players[index]).lasted;
            if lasted.saturating_add(RISING_TICKS) == field.ticks {
                *haunt = Haunt::rise(&players[index], field);
            }
            if let Some(haunt) = haunt {
                haunt.obey(pads[index], cameras[index].yaw, index, players, shots, field);
                (players[index].position, players[index].flight) = (haunt.position, None);
            }
        }
    }
}
