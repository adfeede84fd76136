//! What a rule remembers during a round, and what it asks of each player.

use maze::{GoalRule, Maze};
use serde::Serialize;

use super::bowl::{Bowls, FULL_LOAD};
use super::classic;
use super::golden::Gold;
use super::haunt::Haunt;
use super::party::middle_of;
use super::ricochet::Ricochet;
use crate::game::field::Field;
use crate::game::player::Player;
use crate::game::rule::Rule;
use crate::game::units::Point;

#[derive(Clone, Serialize)]
#[expect(clippy::large_enum_variant, reason = "there is one to a world, and no allocator")]
pub enum Contest {
    /// A rule that remembers nothing.
    Plain,
    /// Classic on one screen, where the flakes come in helpings.
    Helpings,
    Bowl(Bowls),
    Ricochet(Ricochet),
    GoldenFlake(Gold),
}

/// What the rule would have a player do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// Eat flakes, and go to the goal once it is open.
    Eat,
    /// Pick up flakes, while there is room for so many more, and carry them to the bowl that is there.
    Carry { room: u8, bowl: Point },
    /// Harm the others, and keep to firm ground.
    Outlast,
    /// Work the mirror with that index, or go to another.
    Haunt(u8),
    /// Take the golden flake, which lies there.
    Seize(Point),
    /// Hit or knock that player, who holds it.
    Chase(u8),
    /// Keep the others off that friend, who holds it.
    Guard(u8),
    /// Hold on to it.
    Flee,
    /// Nothing, until the player is back on its feet.
    Wait,
}

impl Contest {
    pub(crate) fn new(maze: &Maze, players: &[Player], field: &Field) -> Self {
        let has_helpings = field.is_shared_arena() && maze.settings.goal == GoalRule::Flakes;
        match field.setup.terms.rule {
            Rule::Classic if has_helpings => Self::Helpings,
            Rule::Classic => Self::Plain,
            Rule::Bowl => Self::Bowl(Bowls::new(middle_of(maze, field.map), players)),
            Rule::Ricochet => Self::Ricochet(Ricochet::new(maze, field)),
            Rule::GoldenFlake => Self::GoldenFlake(Gold::new(middle_of(maze, field.map))),
        }
    }

    /// Under Classic, the ticks until more flakes come, if any will. The goal stays shut for them.
    pub fn next_helping(&self, field: &Field) -> Option<u32> {
        if matches!(self, Self::Helpings) { classic::next_helping(field) } else { None }
    }

    /// That player's hold on the mirrors, if it is a ghost.
    pub fn haunt_of(&self, player: u8) -> Option<&Haunt> {
        let Self::Ricochet(ricochet) = self else { return None };
        ricochet.haunts[usize::from(player)].as_ref()
    }

    pub fn objective(&self, player: &Player, field: &Field) -> Objective {
        let own = usize::from(player.index);
        match self {
            _ if !player.is_playing() => self
                .haunt_of(player.index)
                .map_or(Objective::Wait, |it| Objective::Haunt(it.mirror)),
            Self::Plain | Self::Helpings => Objective::Eat,
            Self::Bowl(bowls) => Objective::Carry {
                room: FULL_LOAD.saturating_sub(player.flakes),
                bowl: bowls.nearest(player, field).1,
            },
            Self::Ricochet(_) => Objective::Outlast,
            Self::GoldenFlake(gold) => match gold.holder {
                None => Objective::Seize(gold.position),
                Some(holder) if holder == player.index => Objective::Flee,
                Some(holder) if field.teams[usize::from(holder)] == field.teams[own] => {
                    Objective::Guard(holder)
                }
                Some(holder) => Objective::Chase(holder),
            },
        }
    }
}
