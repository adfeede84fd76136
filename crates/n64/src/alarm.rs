//! The CPU's one timer, shared among those who need an interrupt at a given time.

use crate::interrupts::Shared;
use crate::time::{self, Instant};
use crate::{graphics, serial};

/// A timer set for a moment that passes while it is being set would ring 91 seconds late.
const LEAST_CYCLES: u32 = 400;

/// What an alarm is for.
#[derive(Clone, Copy)]
pub(crate) enum Alarm {
    PollPads,
    ReleaseRdp,
}

impl Alarm {
    const ALL: [Self; 2] = [Self::PollPads, Self::ReleaseRdp];

    /// Has it ring so many CPU cycles after a moment, and not when it was set to before.
    pub(crate) fn set(self, since: Instant, cycles: u32) {
        PENDING.with(|pending| {
            pending[self as usize] = Some(Wait { since, cycles });
            set_timer(pending);
        });
    }

    fn ring(self) {
        match self {
            Self::PollPads => serial::on_alarm(),
            Self::ReleaseRdp => graphics::on_alarm(),
        }
    }
}

#[derive(Clone, Copy)]
struct Wait {
    since: Instant,
    cycles: u32,
}

impl Wait {
    fn cycles_left(&self) -> u32 {
        self.cycles.saturating_sub(self.since.elapsed_cycles())
    }
}

static PENDING: Shared<[Option<Wait>; Alarm::ALL.len()]> = Shared::new([None; _]);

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
    for alarm in Alarm::ALL {
        if due[alarm as usize].is_some() {
            alarm.ring();
        }
    }
}
