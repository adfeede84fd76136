//! The Stag King: it cuts a lane to the nearest mirror wall, stands before that, and fires while the king is dazed.
//! Stepping out of the lane is the chargers' skill.

use flakehouse::game::chargers::{Mood, stag_king};
use maze::solver::{Abilities, Deed, Solver, State};
use maze::{Position, Ray, Side, Traits};

use super::hedges;
use crate::{Belief, Intent, Me, Skill};

#[derive(Default)]
pub struct StagKing {
    /// Where the king last crashed, or else where the hero began. It takes the mirror that is nearest to there.
    anchor: Option<Position>,
}

impl Skill for StagKing {
    fn name(&self) -> &'static str {
        "the stag king"
    }

    fn react(&mut self, me: &Me) -> Option<Intent> {
        let (world, maze) = (me.world, me.world.maze());
        let king = world.chargers().iter().find(|it| it.is_king)?;
        let gun = Some(&world.guns()[usize::from(king.gun)]).filter(|gun| !gun.is_destroyed())?;
        if king.mood == Mood::Dazed {
            self.anchor = Some(king.run.ray.cell);
            let fire = me.shoot(gun).filter(|_| me.has_noticed(king.age.into()));
            return Some(fire.unwrap_or_else(|| me.go_to(gun.position)));
        } else if !me.may(Abilities::BAIT) {
            return Some(Intent::WAIT);
        }
        let bars = |cell, side, traits| world.edges().at(cell, side).is(traits);
        let is_a_target = |&(cell, side): &(Position, Side)| {
            me.knows(cell)
                && bars(cell, side, Traits::STOPS_WALKERS)
                && !bars(cell, side, Traits::BREAKS)
                && stag_king::is_a_target(cell, side, maze, world.field())
        };
        let anchor = *self.anchor.get_or_insert(me.cell);
        let targets = maze
            .positions()
            .flat_map(|cell| Side::ALL.map(|side| (cell, side)))
            .filter(is_a_target);
        let (stand, side) = targets.min_by_key(|&(cell, _)| cell.steps_to(anchor))?;
        let inwards = Ray { cell: stand, heading: side.opposite() };
        let mut lane = [stand]
            .into_iter()
            .chain(maze.scent(inwards, &bars))
            .take(stag_king::run_up(gun.phase));
        let hedged = lane.find(|&cell| bars(cell, inwards.heading, Traits::BREAKS));
        let place = hedged.unwrap_or(stand);
        if me.cell == place {
            let cutting = hedged.and_then(|cell| hedges::cut(me, cell, inwards.heading));
            return Some(cutting.unwrap_or_else(|| me.go_to(me.centre_of(place))));
        }
        let known = Belief::new(world, me.memory.known).maze(world);
        let way = Solver::new(&known).way(&State::at(me.cell), place)?;
        Some(match way.moves.first()? {
            step @ maze::solver::Move { deed: Deed::Cut(side), .. } => {
                hedges::cut(me, step.from, *side)?
            }
            step => me.run_through(me.centre_of(step.to)),
        })
    }
}
