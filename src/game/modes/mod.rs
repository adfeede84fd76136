//! The modes, and the rules of versus. Each is one file, which says how players score, fall and finish.

pub mod bowl;
mod classic;
mod contest;
pub mod crumbling;
pub mod golden;
pub mod haunt;
mod party;
pub mod ricochet;
mod rules;
mod standings;
mod together;

use joybus::Pad;
use maze::Maze;

pub use self::classic::{GOAL_BONUS, HELPING_TICKS};
pub use self::contest::{Contest, Objective};
pub(super) use self::party::adapt;
pub use self::rules::Rules;
pub use self::standings::{Standing, Standings, Verdict};
use super::combat::Combatants;
use super::field::Field;
use super::rule::Rule;
use super::setup::{MAX_PLAYERS, Mode, Setup};
use super::shots::Shots;
use super::toys::wafers::Wafers;

impl Setup {
    pub fn rules(&self) -> &'static Rules {
        match (self.mode, self.terms.rule) {
            (Mode::Solo, _) => &together::SOLO,
            (Mode::Coop, _) => &together::COOP,
            (Mode::Versus, Rule::Classic) => &classic::CLASSIC,
            (Mode::Versus, Rule::Bowl) => &bowl::BOWL,
            (Mode::Versus, Rule::Ricochet) => &ricochet::RICOCHET,
            (Mode::Versus, Rule::GoldenFlake) => &golden::GOLDEN_FLAKE,
        }
    }
}

impl Contest {
    /// One tick of play, once all its blows have landed.
    #[inline(never)]
    pub(crate) fn act(
        &mut self,
        pads: &[Pad; MAX_PLAYERS],
        floor: (&Maze, &mut Wafers),
        Combatants { players, cameras, flakes, .. }: &mut Combatants,
        shots: &mut Shots,
        field: &mut Field,
    ) {
        match self {
            Self::Plain => {}
            Self::Helpings => classic::serve(flakes, field),
            Self::Bowl(bowls) => bowls.act(players, flakes, field),
            Self::Ricochet(it) => it.act(pads, (players, cameras), floor, shots, field),
            Self::GoldenFlake(gold) => gold.act(players, field),
        }
    }
}
