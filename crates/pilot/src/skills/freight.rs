//! Lobbing shells on to wafer and belts, and letting a gun through a door on its belt.

use flakehouse::game::bodies::Who;
use flakehouse::game::guns::Gun;
use flakehouse::game::shots::{SHELL_RANGE, Shot, ShotKind};
use flakehouse::game::{Angle, Point};
use joybus::Buttons;
use maze::solver::{Deed, Fact, Move};
use maze::{Floor, Position};

use crate::{Intent, Me, Progress, Skill};

#[derive(Default)]
pub struct Freight {
    /// The gun that it is letting through, where that last was, and the ticks for which it has been there.
    load: Option<(u8, Point, u32)>,
}

/// Lobs a shell at the middle of a cell, from the side that `from` is on.
pub fn lob(me: &Me, on: Position, from: Position) -> Intent {
    let target = me.centre_of(on);
    let stand = target + Angle::along(me.centre_of(from) - target).offset(SHELL_RANGE);
    let lob = || Intent::WAIT.facing(me.bearing_to(target)).holding(Buttons::B);
    me.approach(stand, 130).unwrap_or_else(lob)
}

impl Freight {
    fn send(&mut self, me: &Me, gate: Position, step: &Move) -> Progress {
        if me.elapsed == 0 {
            self.load = me.gun_of(gate).map(|gun| (gun.index, gun.position, 0));
        }
        let Some((index, place, still)) = &mut self.load else { return Progress::Done };
        let gun = &me.world.guns()[usize::from(*index)];
        *still =
            if std::mem::replace(place, gun.position) == gun.position { *still + 1 } else { 0 };
        // It stays to see where the load ends up, and what comes of that.
        let is_spent = |&(fact, _): &(Fact, bool)| match fact {
            Fact::Destroyed(cell) if cell == gate => gun.is_destroyed(),
            Fact::Destroyed(cell) => me.gun_of(cell).is_none(),
            _ => true,
        };
        let has_arrived = *still > 5 && me.world.map().grid_at(gun.position) != gate;
        if gun.is_destroyed() || has_arrived && step.changes.iter().all(is_spent) {
            return Progress::Done;
        }
        me.go_to(me.centre_of(step.from)).into()
    }
}

impl Skill for Freight {
    fn name(&self) -> &'static str {
        "freight"
    }

    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        let (on, gun) = match step.deed {
            Deed::Send(gate) => return Some(self.send(me, gate, step)),
            Deed::Lob { on, gun } => (on, gun),
            _ => return None,
        };
        let Some(target) = me.gun_of(gun) else { return Some(Progress::Done) };
        let is_mine =
            |it: &&Shot| it.kind == ShotKind::Shell && it.source == Who::Player(me.seat as u8);
        let wanted =
            if me.world.maze().cell(gun).floor == Floor::Wafer { 1 } else { shells_for(target) };
        let is_enough = me.world.shots().iter().filter(is_mine).count() >= wanted;
        let intent = if is_enough { Intent::WAIT } else { lob(me, on, step.from) };
        Some(me.fend_off(Intent::WAIT).unwrap_or(intent).into())
    }
}

fn shells_for(gun: &Gun) -> usize {
    usize::from(gun.health).div_ceil(3)
}
