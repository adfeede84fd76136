//! Frames on their way from the CPU to the screen, moved along by interrupts.
//!
//! Frames are numbered, and each stage has a count of those that have passed it. Frame `n` uses list `n % 2`
//! and colour buffer `n % 3`; frame 0 is the black picture that video starts with.
//!
//! A frame is shown two retraces after the one in which it was begun, even if it is ready sooner. Showing
//! light frames early would repeat or skip a picture each time the load crossed a retrace.

use super::task;
use crate::alarm::Alarm;
use crate::interrupts::{self, Shared};
use crate::registers::{dp, sp};
use crate::rsp::{self, Program, STALLED_RETRACES};
use crate::time::{self, Instant, milliseconds};
use crate::video::{BUFFERS, ColorBuffer};
use crate::{fault, retrace};
use libdragon_sys as dragon;
use rdp::geometry::microcode::Task;

pub(super) const LISTS: usize = 2;

const RETRACES_TO_SHOW: u32 = 2;

/// What the last finished frame cost, and running totals.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct GraphicsGauges {
    /// RSP cycles from its start on the frame to its halt, and those of its latest turn at mixing sound.
    pub rsp_cycles: u32,
    /// Cycles of 62.5 MHz from the start of the frame to the RDP's last command.
    pub rdp_clock: u32,
    /// Those cycles in which the RDP had commands to run, and so was not waiting for the RSP. Emulators count
    /// none, unless the frame was held with [`Frame::hold_rdp`](crate::Frame::hold_rdp).
    pub rdp_busy: u32,
    /// Frames finished so far. When this changes, the three figures above are a new frame's.
    pub frames_drawn: u32,
    /// Retraces so far that had no new picture to show.
    pub missed_retraces: u32,
    /// Draws so far that did not fit in their list.
    pub dropped_draws: u32,
    /// Frames so far with more commands than the output holds. The RSP waited for the RDP; nothing was lost.
    pub wrapped_frames: u32,
    /// Retraces to the picture on show from the pads' poll before it was built.
    pub input_lag: u32,
    /// The share of its memory that the last submitted list used, in percent.
    pub list_percent: u32,
}

/// A submitted frame.
#[derive(Clone, Copy)]
pub(super) struct Job {
    pub(super) task: Task,
    /// The retrace in which it was begun.
    pub(super) began_at: u32,
    /// RDP cycles from its start until the RDP is given its last commands, at the least.
    pub(super) hold_cycles: u32,
}

/// The frame that the RSP and RDP are working on.
struct RunningJob {
    since: Instant,
    retraces: u32,
    /// What the RSP took, once it has halted.
    rsp_cycles: Option<u32>,
}

pub(super) struct Queue {
    /// By frame number. At most one is on show, two wait for it, and one waits for its buffer.
    jobs: [Job; 4],
    submitted: usize,
    drawn: usize,
    shown: usize,
    drawing: Option<RunningJob>,
    pub(super) output_words: usize,
    pub(super) gauges: GraphicsGauges,
}

pub(super) static QUEUE: Shared<Queue> = Shared::new(Queue {
    jobs: [Job { task: Task::NONE, began_at: 0, hold_cycles: 0 }; 4],
    submitted: 0,
    drawn: 0,
    shown: 0,
    drawing: None,
    output_words: 0,
    gauges: GraphicsGauges {
        rsp_cycles: 0,
        rdp_clock: 0,
        rdp_busy: 0,
        frames_drawn: 0,
        missed_retraces: 0,
        dropped_draws: 0,
        wrapped_frames: 0,
        input_lag: 0,
        list_percent: 0,
    },
});

impl Queue {
    fn job(&mut self, frame: usize) -> &mut Job {
        &mut self.jobs[frame % self.jobs.len()]
    }

    /// Starts the next frame, if there is one, the RSP and RDP are idle, and its colour buffer has left the screen.
    fn start_next(&mut self) {
        let frame = self.drawn + 1;
        if self.drawing.is_some() || frame > self.submitted || frame >= self.shown + BUFFERS {
            return;
        }
        if !rsp::is_idle() {
            return;
        }
        if !time::wait(milliseconds(1), || dp::STATUS.read() & dp::START_OR_END_PENDING == 0) {
            rdp_stalled();
        }
        dp::STATUS.write(dp::CLEAR_COUNTERS);
        // SAFETY: `Frame::submit` has checked that the list is the one that `Graphics::begin` aimed at this
        // frame's buffers. Nothing borrows the output while a frame is queued.
        unsafe { rsp::start(Program::Geometry, Task::OFFSET, &self.job(frame).task.words()) };
        self.drawing = Some(RunningJob { since: Instant::now(), retraces: 0, rsp_cycles: None });
    }

    /// Shows the newest frame that is drawn and due.
    fn flip(&mut self) {
        let now = retrace::COUNT.get();
        let mut waiting = self.shown + 1..=self.drawn;
        match waiting.rfind(|&frame| now.wrapping_sub(self.job(frame).began_at) >= RETRACES_TO_SHOW)
        {
            Some(frame) => {
                ColorBuffer::number(frame % BUFFERS).show();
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
        dragon::register_DP_handler(Some(on_rdp_done));
        dragon::set_DP_interrupt(1);
    });
}

/// Waits for a free list, and gives its number and the colour buffer that its frame will draw on.
pub(super) fn next_frame(keep_up: &mut dyn FnMut()) -> (usize, ColorBuffer) {
    let is_free = |queue: &Queue| queue.submitted - queue.drawn < LISTS;
    let frame = loop {
        let seen = retrace::COUNT.get();
        let submitted = wait_for(|queue| is_free(queue) || retrace::COUNT.get() != seen);
        if QUEUE.with(|queue| is_free(queue)) {
            break submitted + 1;
        }
        keep_up();
    };
    (frame % LISTS, ColorBuffer::number(frame % BUFFERS))
}

pub(super) fn submit(job: Job) {
    QUEUE.with(|queue| {
        queue.submitted += 1;
        *queue.job(queue.submitted) = job;
        queue.start_next();
    });
}

/// Waits until every frame is drawn, and gives the last one's buffer.
pub(super) fn finish() -> ColorBuffer {
    ColorBuffer::number(wait_for(|queue| queue.drawn == queue.submitted) % BUFFERS)
}

/// Gives the number of the last frame submitted. A stalled RSP or RDP is caught sooner, at a retrace.
fn wait_for(ready: impl Fn(&Queue) -> bool) -> usize {
    if !time::idle(milliseconds(2000), || QUEUE.with(|queue| ready(queue))) {
        fault::hardware_failed(format_args!("the video interface stalled"));
    }
    QUEUE.with(|queue| queue.submitted)
}

pub(crate) fn start_drawing() {
    QUEUE.with(Queue::start_next);
}

pub(crate) fn on_rsp_done() {
    QUEUE.with(|queue| {
        let job = *queue.job(queue.drawn + 1);
        let Some(drawing) = &mut queue.drawing else { return };
        drawing.rsp_cycles = Some(rsp::cycles(Program::Geometry) + rsp::cycles(Program::Mixer));
        let outcome = task::outcome(&job.task);
        queue.output_words = outcome.words;
        queue.gauges.wrapped_frames += u32::from(outcome.wrapped);
        match job.hold_cycles {
            0 => task::release_rdp(&job.task, outcome.words),
            held => Alarm::ReleaseRdp.set(drawing.since, held.saturating_add(held / 2), end_hold),
        }
    });
}

fn end_hold() {
    QUEUE.with(|queue| {
        let words = queue.output_words;
        task::release_rdp(&queue.job(queue.drawn + 1).task, words);
    });
}

/// The final sync is released only after the RSP has halted, so this ends the frame.
extern "C" fn on_rdp_done() {
    const COUNTER_MASK: u32 = 0xFF_FFFF;

    QUEUE.with(|queue| {
        let Some(RunningJob { rsp_cycles: Some(rsp_cycles), .. }) = queue.drawing else { return };
        queue.drawing = None;
        queue.drawn += 1;
        let held = queue.job(queue.drawn).hold_cycles;
        let gauges = &mut queue.gauges;
        (gauges.rsp_cycles, gauges.frames_drawn) = (rsp_cycles, queue.drawn as u32);
        gauges.rdp_clock = dp::CLOCK.read() & COUNTER_MASK;
        gauges.rdp_busy = (dp::COMMANDS_BUSY.read() & COUNTER_MASK).max(held);
        queue.start_next();
    });
}

pub(crate) fn on_retrace() {
    QUEUE.with(|queue| {
        if let Some(drawing) = &mut queue.drawing {
            drawing.retraces += 1;
            if drawing.retraces > STALLED_RETRACES {
                // An RSP that waits for room in the RDP's buffer is not the one at fault.
                let rdp_has_work = dp::CURRENT.read() != dp::END.read();
                if drawing.rsp_cycles.is_some()
                    || sp::STATUS.read() & sp::HALTED != 0
                    || rdp_has_work
                {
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
    fault::hardware_failed(format_args!(
        "the RDP stalled (at {:#08x}, status {:#05x})",
        dp::CURRENT.read(),
        dp::STATUS.read()
    ))
}
