//! Adds up a frame's [`Bill`] from what each kind of thing charges.

use super::bill::Bill;
use super::detail::LAST_FOR_GRAPHICS;
use super::frame::{Culled, FrameViews};
use super::{
    crowd, decals, ground, guns, hero, mirrors, party, pieces, polish, prizes, props, signs,
    silhouettes, walls,
};
use crate::game::MAX_PLAYERS;

type Charge = fn(&FrameViews, Culled, &mut Bill);

/// In groups that take about as long as each other to reckon.
static CHARGES: [&[Charge]; 4] = [
    &[ground::charge, walls::charge, props::charge, pieces::charge],
    &[decals::charge, polish::charge, party::charge],
    &[hero::charge, prizes::charge],
    &[guns::charge, crowd::charge, signs::charge],
];
/// What can take a quarter of a frame from one tick to the next, and so is never left for later.
static SUDDEN: [Charge; 2] = [silhouettes::charge, mirrors::charge];

/// The changes of material in a frame with every kind of thing in it.
const CHANGES: usize = 40;
/// The CPU's cycles for the toys' rules and a line of fire, and to look for toys in each view; to move and pose each hero but the first; and for the
/// one rival who thinks in a tick.
const TOYS_WORK: [usize; 2] = [50_000, 15_000];
const HERO_WORK: usize = 25_000;
const RIVAL_WORK: usize = 40_000;
/// What quarters save by posing, looking for toys and reckoning in turns.
const SAVED_BY_TURNS: f32 = 90_000.0;

/// While the RDP and the RSP have less than this share of their allowance to do, a bill may be a few frames old.
const AT_EASE: f32 = 0.8;

pub struct Reckoning {
    last: Option<Occasion>,
    /// By view.
    groups: [[Bill; MAX_PLAYERS]; CHARGES.len()],
    /// Counts the frames, to say which group, and at the last steps which view, is renewed.
    turn: usize,
}

/// What a frame was reckoned for.
#[derive(Clone, Copy)]
struct Occasion {
    ticks: u32,
    step: usize,
    /// A bit for each view that was a plan.
    plans: u8,
    was_at_ease: bool,
}

impl Reckoning {
    pub const NEW: Self = Self { last: None, groups: [[Bill::NOTHING; _]; _], turn: 0 };

    pub fn forget(&mut self) {
        (self.last, self.turn) = (None, 0);
    }

    /// For views that have taken `step`. Reckoning is a fifteenth of the CPU's frame. So while no sudden choice
    /// can be needed, only one group is reckoned afresh in each frame; and if none is left, for only one view.
    pub fn bill(&mut self, frame: &FrameViews, step: usize, rivals: usize, allowed: Bill) -> Bill {
        let world = frame.world;
        let mut bill = Bill::NOTHING;
        bill.add_changes(CHANGES);
        // What the rules have just spent.
        bill.add_work(1500 * world.troopers_awake() as usize + 1000 * world.shots().len());
        bill.add_work(HERO_WORK * (world.players().len() - 1) + RIVAL_WORK * rivals.min(1));
        bill.add_work(if world.field().has_toys {
            TOYS_WORK[0] + TOYS_WORK[1] * frame.views.len()
        } else {
            0
        });
        bill.add_work(frame.views.iter().map(|view| 1500 * usize::from(view.detail.sprites)).sum());

        let ticks = world.ticks();
        let plans = frame.views.iter().map(|view| u8::from(view.detail.plan) << view.player).sum();
        let is_settled = self.last.is_some_and(|last| {
            (1..=2).contains(&ticks.wrapping_sub(last.ticks))
                && (last.step >= LAST_FOR_GRAPHICS || last.was_at_ease && last.plans == plans)
                && last.step <= step
        });
        self.turn = self.turn.wrapping_add(1);
        let (group_due, view_due) =
            (self.turn % CHARGES.len(), self.turn / CHARGES.len() % frame.views.len());
        for charge in SUDDEN {
            frame.culled_views().for_each(|culled| charge(frame, culled, &mut bill));
        }
        for (group, (parts, charges)) in self.groups.iter_mut().zip(CHARGES).enumerate() {
            for (part, culled) in parts.iter_mut().zip(frame.culled_views()) {
                let is_due = group == group_due
                    && (step < LAST_FOR_GRAPHICS || culled.view.player == view_due);
                if is_due || !is_settled {
                    *part = Bill::NOTHING;
                    charges.iter().for_each(|charge| charge(frame, culled, part));
                }
                bill.include(part);
            }
        }
        if step >= LAST_FOR_GRAPHICS && frame.is_quartered() {
            bill.cpu_cycles -= SAVED_BY_TURNS;
        }
        // The prices allow for things that the picture's edge cuts, and a view of a whole maze has none.
        if world.field().framing == maze::Framing::Fixed {
            bill.rdp_milliseconds *= 1.1;
        }
        let was_at_ease = bill.rdp_milliseconds < AT_EASE * allowed.rdp_milliseconds
            && bill.rsp_cycles < AT_EASE * allowed.rsp_cycles;
        self.last = Some(Occasion { ticks, step, plans, was_at_ease });
        bill
    }
}
