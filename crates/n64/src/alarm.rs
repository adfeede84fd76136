//! The CPU's one timer, shared among those who need an interrupt at a given time.

use crate::interrupts::Shared;
use crate::time::{self, Instant};

/// A timer set for a moment that passes while it is being set would ring 91 seconds late.
const LEAST_CYCLES: u32 = 400;

/// What an alarm is for.
#[derive(Clone, Copy)]
pub(crate) enum Alarm {
    PollPads,
    ReleaseRdp,
}

const ALARMS: usize = Alarm::ReleaseRdp as usize + 1;

impl Alarm {
    /// Has the interrupt call `ring` so many CPU cycles after a moment. It replaces an earlier setting.
    pub(crate) fn set(self, since: Instant, cycles: u32, ring: fn()) {
        PENDING.with(|pending| {
            pending[self as usize] = Some(Wait { since, cycles, ring });
            set_timer(pending);
        });
    }
}

#[derive(Clone, Copy)]
struct Wait {
    since: Instant,
    cycles: u32,
    ring: fn(),
}

impl Wait {
    fn cycles_left(&self) -> u32 {
        self.cycles.saturating_sub(self.since.elapsed_cycles())
    }
}

static PENDING: Shared<[Option<Wait>; ALARMS]> = Shared::new([None; _]);

fn set_timer(pending: &[Option<Wait>]) {
    let soonest = pending.iter().flatten().map(Wait::cycles_left).min();
    time::set_timer(soonest.unwrap_or(u32::MAX).max(LEAST_CYCLES));
}

pub(crate) fn on_timer() {
    let due = PENDING.with(|pending| {
        let due = pending.each_mut().map(|wait| wait.take_if(|wait| wait.cycles_left() == 0));
        set_timer(pending);
        due
    });
    due.into_iter().flatten().for_each(|wait| (wait.ring)());
}
