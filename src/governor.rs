//! Lets detail follow the RDP's real clock.
//!
//! The scene plans each frame to fit a budget, by a model that may be wrong. The governor compares the
//! time that the RDP really took with that plan, and lowers the budget until a frame that used all of
//! it would still be on time. So light frames teach it too, and it is ready before a heavy one comes.

use crate::game::TICKS_PER_SECOND;
use crate::scene::Thrift;

const CYCLES_A_MILLISECOND: u32 = 62_500;
/// It sheds if a full budget would take the RDP longer than this, of a frame's 16.7 ms.
const LONGEST_CYCLES: u32 = 157 * CYCLES_A_MILLISECOND / 10;
/// It takes detail back only as far as a full budget would take less than this.
const ROOMY_CYCLES: u32 = 150 * CYCLES_A_MILLISECOND / 10;
/// There must have been room for so many frames in a row. That doubles each time it proves a mistake.
const LEAST_PATIENCE: u32 = 2 * TICKS_PER_SECOND;
const MOST_PATIENCE: u32 = 16 * LEAST_PATIENCE;
/// The scene's plan can be this much too low by its own fault. That says nothing of the RDP's speed.
const PLANS_ERROR_CYCLES: u32 = 15 * CYCLES_A_MILLISECOND / 10;

/// What one frame took the RDP, and what the scene expected, in its cycles.
#[derive(Clone, Copy, Debug)]
pub struct RdpTime {
    pub busy: u32,
    pub planned: u32,
}

impl RdpTime {
    /// What it would have taken if it had been planned to fill the budget.
    fn at_budget(self, thrift: Thrift) -> i64 {
        let [busy, planned] = [self.busy, self.planned.max(1)].map(i64::from);
        let scalable = i64::from(self.busy.saturating_sub(PLANS_ERROR_CYCLES));
        busy + (i64::from(thrift.budget_cycles()) - planned) * scalable / planned
    }

    /// The least thrift at whose budget an RDP this slow takes at most `limit`.
    fn thrift_to_fit(self, limit: u32) -> Thrift {
        let fits = |thrift: &Thrift| self.at_budget(*thrift) <= limit.into();
        (0..Thrift::MOST.0).map(Thrift).find(fits).unwrap_or(Thrift::MOST)
    }
}

#[derive(Clone, Debug)]
pub struct Governor {
    thrift: Thrift,
    /// Frames in a row that had room, and the most thrift that any of them needed.
    roomy: (u32, Thrift),
    patience: u32,
    /// Frames since it took detail back, unless it has shed since.
    on_trial_for: Option<u32>,
}

impl Default for Governor {
    fn default() -> Self {
        let thrift = Thrift::NONE;
        Self { thrift, roomy: (0, thrift), patience: LEAST_PATIENCE, on_trial_for: None }
    }
}

impl Governor {
    /// What the next frame should be drawn with.
    pub fn thrift(&self) -> Thrift {
        self.thrift
    }

    /// Takes in a finished frame of a round.
    pub fn observe(&mut self, frame: RdpTime) {
        self.on_trial_for = self.on_trial_for.map(|frames| frames.saturating_add(1));
        let (frames, needed) = core::mem::take(&mut self.roomy);
        let needed = needed.max(frame.thrift_to_fit(ROOMY_CYCLES));
        if needed >= self.thrift {
            self.shed_to(frame.thrift_to_fit(LONGEST_CYCLES));
        } else if frames + 1 < self.patience {
            self.roomy = (frames + 1, needed);
        } else {
            (self.thrift, self.on_trial_for) = (needed, Some(0));
        }
    }

    fn shed_to(&mut self, thrift: Thrift) {
        if thrift > self.thrift {
            self.thrift = thrift;
            self.patience = match self.on_trial_for.take() {
                Some(..MOST_PATIENCE) => MOST_PATIENCE.min(2 * self.patience),
                Some(_) => LEAST_PATIENCE,
                None => self.patience,
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::random::Random;
    use crate::interface::gauges::RCP_CYCLES_PER_FRAME;
    use std::vec::Vec;

    /// A frame's time is known this many frames after it is drawn.
    const DELAY: usize = 2;
    const HEAVY: u32 = 20 * CYCLES_A_MILLISECOND;
    const LIGHT: u32 = 8 * CYCLES_A_MILLISECOND;
    const MINUTE: usize = 3600;

    /// Closes the loop. For each frame, `load` gives the cycles of all that is in view, and the RDP's
    /// time in hundredths of the plan.
    fn run(frames: usize, mut load: impl FnMut(usize) -> (u32, u32)) -> Vec<(Thrift, RdpTime)> {
        let (mut governor, mut drawn) = (Governor::default(), Vec::<(Thrift, RdpTime)>::new());
        for frame in 0..frames {
            if let Some(finished) = frame.checked_sub(DELAY) {
                governor.observe(drawn[finished].1);
            }
            let (wanted, percent) = load(frame);
            let planned = wanted.min(governor.thrift().budget_cycles());
            drawn.push((governor.thrift(), RdpTime { busy: planned / 100 * percent, planned }));
        }
        drawn
    }

    fn late(drawn: &[(Thrift, RdpTime)]) -> usize {
        drawn.iter().filter(|(_, time)| time.busy > RCP_CYCLES_PER_FRAME).count()
    }

    fn changes(drawn: &[(Thrift, RdpTime)]) -> usize {
        drawn.windows(2).filter(|pair| pair[0].0 != pair[1].0).count()
    }

    #[test]
    fn an_rdp_as_quick_as_the_model_loses_no_detail() {
        for percent in [0, 70, 100, 110] {
            assert!(run(300, |_| (HEAVY, percent)).iter().all(|frame| frame.0 == Thrift::NONE));
        }
    }

    #[test]
    fn a_light_frame_that_the_scene_misjudged_loses_no_detail() {
        for planned in (2..=12).map(|milliseconds| milliseconds * CYCLES_A_MILLISECOND) {
            let mut governor = Governor::default();
            governor.observe(RdpTime { busy: planned + PLANS_ERROR_CYCLES, planned });
            assert_eq!(governor.thrift(), Thrift::NONE, "for {planned}");
        }
    }

    #[test]
    fn light_frames_prepare_it_for_a_burst_and_it_sheds_no_more_than_it_must() {
        for percent in (125..=250).step_by(5) {
            let drawn =
                run(MINUTE, |frame| (if frame % 900 < 800 { LIGHT } else { HEAVY }, percent));
            assert_eq!(late(&drawn[DELAY..]), 0, "at {percent}%");
            assert!(changes(&drawn[MINUTE / 2..]) <= 4, "at {percent}%");
            let one_less = Thrift(drawn[MINUTE - 1].0.0 - 1);
            assert!(one_less.budget_cycles() / 100 * percent > ROOMY_CYCLES, "at {percent}%");
        }
    }

    #[test]
    fn it_sheds_before_a_slowing_rdp_is_late() {
        let drawn = run(360, |frame| (HEAVY, 100 + frame as u32 / 2));
        assert_eq!((late(&drawn), drawn[359].0), (0, Thrift::MOST));
    }

    #[test]
    fn noise_about_any_threshold_does_not_make_it_flicker() {
        let mut random = Random::new(1);
        for percent in 100..250 {
            let drawn = run(MINUTE, |_| (HEAVY, percent + random.below(4)));
            assert!(changes(&drawn[60..]) <= 1, "at {percent}%");
        }
    }

    #[test]
    fn a_load_that_keeps_coming_back_is_soon_waited_for() {
        for period in [3, 100, 130, 400, 1500] {
            let drawn =
                run(4 * MINUTE, |frame| (HEAVY, if frame % period == 0 { 150 } else { 90 }));
            assert!(changes(&drawn) <= 9, "{} changes for {period}", changes(&drawn));
            assert_eq!(late(&drawn[3 * MINUTE..]), 0, "for {period}");
        }
    }

    #[test]
    fn detail_comes_back_two_seconds_after_there_is_room() {
        let drawn = run(400, |frame| (HEAVY, if frame < 100 { 300 } else { 100 }));
        assert_eq!([drawn[220].0, drawn[221].0], [Thrift::MOST, Thrift::NONE]);
    }
}
