//! Adds up a frame's [`Bill`] from what each kind of thing charges.

use super::bill::Bill;
use super::detail::STEPS;
use super::frame::{Culled, FrameViews};
use super::{
    crowd, decals, ground, guns, hero, mirrors, party, pieces, polish, prizes, props, signs,
    silhouettes, walls,
};

type Charge = fn(&FrameViews, Culled, &mut Bill);

/// In groups that take about as long as each other to reckon.
static CHARGES: [&[Charge]; 4] = [
    &[ground::charge, walls::charge, props::charge, pieces::charge],
    &[decals::charge, polish::charge, party::charge],
    &[hero::charge, silhouettes::charge, mirrors::charge],
    &[guns::charge, crowd::charge, prizes::charge, signs::charge],
];

/// The changes of material in a frame with every kind of thing in it.
const CHANGES: usize = 40;
/// The CPU's cycles for the toys' rules and a line of fire; to move and pose each hero but the first; and for the
/// one rival who thinks in a tick.
const TOYS_WORK: usize = 60_000;
const HERO_WORK: usize = 25_000;
const RIVAL_WORK: usize = 40_000;

pub struct Reckoning {
    /// Whether the groups' bills are those of the last step, for this many views.
    settled_for: Option<usize>,
    groups: [Bill; CHARGES.len()],
}

impl Reckoning {
    pub const NEW: Self = Self { settled_for: None, groups: [Bill::NOTHING; _] };

    pub fn forget(&mut self) {
        self.settled_for = None;
    }

    /// For views that have taken `step`. At the last there is nothing left to choose, and the CPU is short of
    /// time, so only one group is reckoned afresh in each frame.
    pub fn bill(&mut self, frame: &FrameViews, step: usize, rivals: usize) -> Bill {
        let world = frame.world;
        let mut bill = Bill::NOTHING;
        bill.add_changes(CHANGES);
        // What the rules have just spent.
        bill.add_work(1500 * world.troopers_awake() as usize + 1000 * world.shots().len());
        bill.add_work(HERO_WORK * (world.players().len() - 1) + RIVAL_WORK * rivals.min(1));
        bill.add_work(if world.field().has_toys { TOYS_WORK } else { 0 });
        bill.add_work(frame.views.iter().map(|view| 1500 * usize::from(view.detail.sprites)).sum());

        let now = (step == STEPS - 1).then_some(frame.views.len());
        let is_settled = core::mem::replace(&mut self.settled_for, now) == now && now.is_some();
        for (turn, (group, charges)) in self.groups.iter_mut().zip(CHARGES).enumerate() {
            if !is_settled || turn == world.ticks() as usize % CHARGES.len() {
                *group = Bill::NOTHING;
                for charge in charges {
                    frame.culled_views().for_each(|culled| charge(frame, culled, group));
                }
            }
            bill.include(group);
        }
        bill
    }
}
