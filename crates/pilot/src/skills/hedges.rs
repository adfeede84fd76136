//! Hedges: it lobs a shell, and goes through when that has landed.

use flakehouse::game::shots::ShotKind;
use flakehouse::game::{GRID, heading_of};
use joybus::Buttons;
use maze::solver::{Deed, Move};
use maze::{Edge, Position, Side};

use crate::{Intent, Me, Progress, Skill};

/// It lobs from within this of the cell's middle.
const STANCE: i32 = 230;

pub struct Hedges;

/// What to do about the hedge on that side of a cell, until it is down.
pub fn cut(me: &Me, cell: Position, side: Side) -> Option<Intent> {
    if me.world.edges().at(cell, side) != Edge::Hedge {
        return None;
    }
    let mut shots = me.world.shots().iter();
    if shots.any(|shot| shot.kind == ShotKind::Shell && shot.owner() == Some(me.hero.index)) {
        return Some(Intent::WAIT);
    }
    let beyond = me.centre_of(cell) + heading_of(side).offset(GRID);
    let lob = Intent::WAIT.facing(me.bearing_to(beyond)).holding(Buttons::B);
    Some(me.approach(me.centre_of(cell), STANCE).unwrap_or(lob))
}

impl Skill for Hedges {
    fn name(&self) -> &'static str {
        "hedges"
    }

    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        let Deed::Cut(side) = step.deed else { return None };
        Some(match cut(me, step.from, side) {
            Some(cutting) => cutting.into(),
            None if me.cell == step.to => Progress::Done,
            None => me.run_through(me.centre_of(step.to)).into(),
        })
    }
}
