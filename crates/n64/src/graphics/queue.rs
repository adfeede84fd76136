//! Frames on their way from the CPU to the screen, moved along by interrupts.
//!
//! Frames are numbered, and each stage has a count of those that have passed it. Frame `n` uses list `n % 2`
//! and colour buffer `n % 3`; frame 0 is the black picture that video starts with.
//!
//! A frame is shown two retraces after the one in which it was begun, even if it is ready sooner. Showing
//! light frames early would repeat or skip a picture each time the load crossed a retrace.

use super::Gauges;
use crate::interrupts::{self, Shared};
use crate::registers::{dp, sp};
use crate::time::{self, Instant, milliseconds};
use crate::video::{BUFFERS, Buffer};
use crate::{Rsp, fault, retrace, rsp};
use libdragon_sys as dragon;
use rdp::geometry::microcode::Task;

pub(super) const LISTS: usize = 2;

const RETRACES_TO_SHOW: u32 = 2;

/// No real frame takes half a second.
const STALLED_RETRACES: u32 = 30;

/// A submitted frame.
#[derive(Clone, Copy)]
pub(super) struct Job {
    pub(super) task: Task,
    pub(super) words: usize,
    /// The retrace in which it was begun.
    pub(super) began_at: u32,
}

/// The frame that the RCP is working on.
struct Drawing {
    since: Instant,
    retraces: u32,
    rsp_done: bool,
    rdp_done: bool,
}

pub(super) struct Queue {
    /// By frame number. At most one is on show, two wait for it, and one waits for its buffer.
    jobs: [Job; 4],
    submitted: usize,
    drawn: usize,
    shown: usize,
    drawing: Option<Drawing>,
    pub(super) output_words: usize,
    pub(super) gauges: Gauges,
}

pub(super) static QUEUE: Shared<Queue> = Shared::new(Queue {
    jobs: [Job { task: Task::NONE, words: 0, began_at: 0 }; 4],
    submitted: 0,
    drawn: 0,
    shown: 0,
    drawing: None,
    output_words: 0,
    gauges: Gauges {
        rsp_cycles: 0,
        rdp_clock: 0,
        rdp_busy: 0,
        missed_retraces: 0,
        dropped_draws: 0,
        input_lag: 0,
        list_percent: 0,
    },
});

impl Queue {
    fn job(&mut self, frame: usize) -> &mut Job {
        &mut self.jobs[frame % self.jobs.len()]
    }

    /// Starts the next frame, if there is one, the RCP is idle, and its colour buffer has left the screen.
    fn start_next(&mut self) {
        let frame = self.drawn + 1;
        if self.drawing.is_some() || frame > self.submitted || frame >= self.shown + BUFFERS {
            return;
        }
        if !time::wait(milliseconds(1), || dp::STATUS.read() & dp::START_OR_END_PENDING == 0) {
            rdp_stalled();
        }
        dp::STATUS.write(dp::CLEAR_COUNTERS);
        self.drawing =
            Some(Drawing { since: Instant::now(), retraces: 0, rsp_done: false, rdp_done: false });
        let mut rsp = Rsp(());
        rsp.write(Task::OFFSET, &self.job(frame).task.words());
        rsp.start();
    }

    fn finish_if_done(&mut self) {
        if self.drawing.take_if(|drawing| drawing.rsp_done && drawing.rdp_done).is_some() {
            self.drawn += 1;
            self.start_next();
        }
    }

    /// Shows the newest frame that is drawn and due.
    fn flip(&mut self) {
        let now = retrace::COUNT.get();
        let mut waiting = self.shown + 1..=self.drawn;
        match waiting.rfind(|&frame| now.wrapping_sub(self.job(frame).began_at) >= RETRACES_TO_SHOW)
        {
            Some(frame) => {
                Buffer::number(frame % BUFFERS).show();
                self.shown = frame;
                // The pads were polled just before the retrace in which the frame was begun.
                self.gauges.input_lag = now.wrapping_sub(self.job(frame).began_at) + 1;
            }
            None if self.shown > 0 => self.gauges.missed_retraces += 1,
            None => {}
        }
    }
}

pub(super) fn start() {
    // SAFETY: libdragon's lists of handlers are changed with interrupts off.
    interrupts::without(|| unsafe {
        dragon::rsp_init();
        dragon::register_SP_handler(Some(on_rsp_done));
        dragon::register_DP_handler(Some(on_rdp_done));
        dragon::set_SP_interrupt(1);
        dragon::set_DP_interrupt(1);
    });
}

/// Waits for a free list, and gives its number and the colour buffer that its frame will draw on.
pub(super) fn next_frame() -> (usize, Buffer) {
    let frame = wait_for(|queue| queue.submitted - queue.drawn < LISTS) + 1;
    (frame % LISTS, Buffer::number(frame % BUFFERS))
}

pub(super) fn submit(job: Job) {
    QUEUE.with(|queue| {
        queue.submitted += 1;
        *queue.job(queue.submitted) = job;
        queue.start_next();
    });
}

/// Waits until every frame is drawn, and gives the last one's buffer.
pub(super) fn finish() -> Buffer {
    Buffer::number(wait_for(|queue| queue.drawn == queue.submitted) % BUFFERS)
}

/// Waits until every frame is drawn, and gives the number and length of the last one's list.
pub(super) fn last_list() -> (usize, usize) {
    let frame = wait_for(|queue| queue.drawn == queue.submitted);
    (frame % LISTS, QUEUE.with(|queue| queue.job(frame).words))
}

/// Gives the number of the last frame submitted. A stalled RSP or RDP is caught sooner, at a retrace.
fn wait_for(ready: impl Fn(&Queue) -> bool) -> usize {
    if !time::idle(milliseconds(2000), || QUEUE.with(|queue| ready(queue))) {
        fault::stalled(format_args!("the video interface stalled"));
    }
    QUEUE.with(|queue| queue.submitted)
}

extern "C" fn on_rsp_done() {
    QUEUE.with(|queue| {
        if let Some(drawing) = &mut queue.drawing {
            drawing.rsp_done = true;
            queue.gauges.rsp_cycles = rsp::rcp_cycles(drawing.since.elapsed_cycles());
            let outcome = Rsp(()).end_geometry(&queue.job(queue.drawn + 1).task);
            queue.output_words = outcome.words;
            queue.gauges.dropped_draws += outcome.dropped_triangles;
            queue.finish_if_done();
        }
    });
}

extern "C" fn on_rdp_done() {
    const COUNTER_MASK: u32 = 0xFF_FFFF;

    QUEUE.with(|queue| {
        if let Some(drawing) = &mut queue.drawing {
            drawing.rdp_done = true;
            queue.gauges.rdp_clock = dp::CLOCK.read() & COUNTER_MASK;
            queue.gauges.rdp_busy = dp::PIPE_BUSY.read() & COUNTER_MASK;
            queue.finish_if_done();
        }
    });
}

pub(crate) fn on_retrace() {
    QUEUE.with(|queue| {
        if let Some(drawing) = &mut queue.drawing {
            drawing.retraces += 1;
            if drawing.retraces > STALLED_RETRACES {
                // An RSP that waits for room in the RDP's buffer is not the one at fault.
                let rdp_has_work = dp::CURRENT.read() != dp::END.read();
                if sp::STATUS.read() & sp::HALTED != 0 || rdp_has_work {
                    rdp_stalled()
                } else {
                    rsp::stalled()
                }
            }
        }
        queue.flip();
        queue.start_next();
    });
}

fn rdp_stalled() -> ! {
    fault::stalled(format_args!(
        "the RDP stalled (at {:#08x}, status {:#05x})",
        dp::CURRENT.read(),
        dp::STATUS.read()
    ))
}
