//! Chooses how much detail a frame has, so that its [`Bill`] is within what can be spent.
//!
//! Detail goes in the very frame that cannot afford it. It comes back only when all the frames of a
//! second and a half could have afforded it with something to spare, so that nothing flickers.

use super::bill::Bill;
use super::detail::{FIRST_TO_SPARE_QUARTERS, LAST_FOR_GRAPHICS, STEPS};
use super::thrift::Thrift;

/// What the scene may spend. The rest of the RDP's 15 ms is for the HUD and for errors in the bill,
/// and the rest of the RSP's time for those and for sound. Half of the CPU's is taken whatever is drawn.
const ALLOWED: Bill = Bill { rdp_milliseconds: 12.2, rsp_cycles: 700_000.0, cpu_cycles: 580_000.0 };
/// Past this, the CPU is short of time.
pub const BUSY_CPU: f32 = 0.7 * ALLOWED.cpu_cycles;
/// What a menu over the scene takes on top of the HUD.
const MENU_MILLISECONDS: f32 = 1.6;
/// Detail comes back if it takes no more than this share of what is allowed, over this many ticks.
const COMFORT: f32 = 0.94;
const PATIENCE: u32 = 90;
/// Up to this many times the CPU's allowance, a step is given up each so many ticks.
const SLIGHT: f32 = 1.12;
const PACE: u32 = 4;
/// At this many times, nothing but the last step can be enough.
const SWAMPED: f32 = 1.3;
const STRIDES: [usize; 4] = [1, 2, 3, STEPS];

pub fn allowance(thrift: Thrift, is_under_menu: bool) -> Bill {
    let held_back = f32::from(thrift.0) + if is_under_menu { MENU_MILLISECONDS } else { 0.0 };
    Bill { rdp_milliseconds: (ALLOWED.rdp_milliseconds - held_back).max(1.0), ..ALLOWED }
}

pub struct Budget {
    /// How far down the ladder of detail the scene is.
    step: usize,
    /// The tick at which it was last chosen, and the highest load since.
    chosen_at: u32,
    peak: f32,
}

impl Budget {
    pub const NEW: Self = Self { step: 0, chosen_at: 0, peak: 0.0 };

    /// The most detail that the frame at `ticks` can be given, so that no more need be looked for.
    pub const fn richest(&self, ticks: u32) -> usize {
        if ticks.wrapping_sub(self.chosen_at) >= PATIENCE {
            self.step.saturating_sub(1)
        } else {
            self.step
        }
    }

    /// Gives the step for a frame, and its bill. `bill_at` reckons that for any step, which is slow if the screen
    /// `is_quartered`.
    #[inline(never)]
    pub fn choose(
        &mut self,
        ticks: u32,
        allowed: Bill,
        is_quartered: bool,
        bill_at: &mut dyn FnMut(usize) -> Bill,
    ) -> (usize, Bill) {
        let load = |bill: Bill| {
            let larger = |one: f32, other: f32| if one > other { one } else { other };
            let chips =
                larger(bill.rsp_cycles / allowed.rsp_cycles, bill.cpu_cycles / allowed.cpu_cycles);
            larger(chips, bill.rdp_milliseconds / allowed.rdp_milliseconds)
        };
        let mut bill = bill_at(self.step);
        // To reckon again would cost the CPU more than a slight excess of its own, so that is met gradually.
        let is_pressing =
            |bill: Bill| load(Bill { cpu_cycles: bill.cpu_cycles / SLIGHT, ..bill }) > 1.0;
        if load(bill) > 1.0 && !is_pressing(bill) && ticks.wrapping_sub(self.chosen_at) >= PACE {
            *self = Self { step: (self.step + 1).min(STEPS - 1), chosen_at: ticks, peak: 0.0 };
        }
        let mut step = self.step;
        let mut go_to =
            |step: usize| *self = Self { step: step.min(STEPS - 1), chosen_at: ticks, peak: 0.0 };
        if !is_quartered {
            // Reckoning takes time too, so it strides further each time.
            for stride in STRIDES {
                if is_pressing(bill) && step + 1 < STEPS {
                    step = (step + stride).min(STEPS - 1);
                    go_to(step);
                    bill = bill_at(step);
                }
            }
        } else if is_pressing(bill) && step + 1 < STEPS {
            // There is time to try only one more.
            step = FIRST_TO_SPARE_QUARTERS.max(step + 1);
            bill = bill_at(step);
            go_to(match is_pressing(bill) {
                true if bill.cpu_cycles > SWAMPED * allowed.cpu_cycles => STEPS,
                true => LAST_FOR_GRAPHICS.max(step),
                false => step,
            });
        }
        if load(bill) > self.peak {
            self.peak = load(bill);
        }
        if ticks.wrapping_sub(self.chosen_at) >= PATIENCE {
            let comfort = COMFORT - (self.peak - load(bill));
            // One step a frame, for the same reason.
            if self.step > 0
                && load(bill) <= comfort
                && let richer = bill_at(self.step - 1)
                && load(richer) <= comfort
            {
                self.peak += load(richer) - load(bill);
                (self.step, bill) = (self.step - 1, richer);
            } else {
                (self.chosen_at, self.peak) = (ticks, 0.0);
            }
        }
        (self.step, bill)
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;

    /// The step at each tick, where each saves half a millisecond of what `excess` says is too much.
    fn steps(ticks: u32, excess: impl Fn(u32) -> f32) -> Vec<usize> {
        let mut budget = Budget::NEW;
        let step = |tick| {
            let bill = |step| ALLOWED.rdp_milliseconds + excess(tick) - 0.5 * step as f32;
            budget
                .choose(tick, ALLOWED, false, &mut |step| Bill {
                    rdp_milliseconds: bill(step),
                    ..Bill::NOTHING
                })
                .0
        };
        (0..ticks).map(step).collect()
    }

    #[test]
    fn detail_goes_at_once_and_comes_back_when_there_has_been_room_for_a_while() {
        let steps = steps(300, |tick| if tick == 10 { 1.9 } else { -2.0 });
        assert_eq!([steps[9], steps[10], steps[100], steps[200]], [0, 6, 6, 0]);
    }

    #[test]
    fn a_load_that_comes_and_goes_changes_the_detail_once() {
        for period in [2, 7, 30, 80] {
            let mut steps = steps(1000, |tick| if tick % period == 1 { 0.9 } else { -3.0 });
            steps.dedup();
            assert_eq!(steps, [0, 3], "{period}");
        }
    }

    #[test]
    fn a_slight_excess_of_the_cpu_s_is_met_a_step_at_a_time_and_reckoned_once() {
        let (mut budget, mut reckonings) = (Budget::NEW, 0);
        let mut bill_at = |step: usize| {
            reckonings += 1;
            Bill { cpu_cycles: ALLOWED.cpu_cycles * (1.05 - 0.02 * step as f32), ..Bill::NOTHING }
        };
        let steps: Vec<_> =
            (0..20).map(|tick| budget.choose(tick, ALLOWED, false, &mut bill_at).0).collect();
        assert_eq!(([steps[3], steps[4], steps[8], steps[19]], reckonings), ([0, 1, 2, 3], 20));
    }

    #[test]
    fn quarters_are_reckoned_twice_at_most() {
        for (fitting, chosen) in [(2, 8), (8, 8), (9, 10), (20, 10)] {
            let (mut budget, mut reckonings) = (Budget::NEW, 0);
            let (step, _) = budget.choose(0, ALLOWED, true, &mut |step| {
                reckonings += 1;
                Bill { rdp_milliseconds: if step < fitting { 20.0 } else { 5.0 }, ..Bill::NOTHING }
            });
            assert_eq!((step, reckonings), (chosen, 2), "{fitting}");
        }
    }

    #[test]
    fn a_load_that_nothing_can_meet_stops_at_the_last_step() {
        assert_eq!(steps(2, |_| 100.0), [STEPS - 1; 2]);
    }
}
