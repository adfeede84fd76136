//! Runs a ROM on the model, and charges each frame's costs to its functions.

use crate::colouring::Visit;
use crate::model::{Cpu, Exit, Stretch, Touch};
use crate::{Cost, Program};
use anyhow::{Result, bail, ensure};
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::mem::replace;

/// The function in which the program waits with nothing to do, and the caller for which that is between frames.
const IDLE: &str = "n64::time::idle";
const BETWEEN_FRAMES: &str = "Retrace";
/// The cycles that pass at each jump while it waits, so that waits take little of our own time.
const IDLE_STEP: u64 = 200;
/// So many of the dearest frames keep their traces. Work is done in turns, so an order made for one would not suit the next.
const TRACED: usize = 4;

/// The work from one call of game main to the next, interrupts included.
#[derive(Clone, Default)]
pub struct FrameProfile {
    pub total: Cost,
    /// By function, what its own instructions cost.
    pub own: Vec<Cost>,
    /// By function, the console's cycles of its calls, with all that they call.
    pub inclusive: Vec<u64>,
    pub calls: Vec<u64>,
    /// Those cycles again, by caller and function.
    pub by_caller: BTreeMap<(usize, usize), u64>,
    /// Each miss in the data cache: the line's address, and the function that wanted it.
    pub missed_data: Vec<(u32, usize)>,
    /// The code that ran, in order. Only the dearest frames keep it.
    pub(crate) trace: Vec<Visit>,
    /// How many different lines of the cache's size that code has.
    code_lines: u64,
    /// The data that it touched, likewise in order.
    pub(crate) touches: Vec<Touch>,
}

/// What a run cost.
pub struct Profile {
    pub log: Vec<String>,
    /// Those that lie between the first `gauges` and the second, the third and the fourth, and so on.
    pub frames: Vec<FrameProfile>,
    /// The place among them of the dearest.
    pub worst: usize,
}

/// A call that has not returned, or an interrupt.
#[derive(Clone, Copy, Default)]
struct Call {
    caller: usize,
    function: usize,
    /// The console's cycles of work before it.
    began: u64,
    is_idle: bool,
}

impl FrameProfile {
    /// Its cycles, were each line of its code to miss just once. The order that it ran in may be a spoiled one.
    fn cycles_in_any_order(&self) -> u64 {
        self.total.with_code_misses(self.code_lines).console_cycles()
    }

    fn forget_traces(&mut self) {
        (self.trace, self.touches) = Default::default();
    }

    fn new(program: &Program) -> Self {
        let count = program.functions.len();
        let (own, zeros) = (vec![Cost::default(); count], vec![0; count]);
        Self { own, inclusive: zeros.clone(), calls: zeros, ..Self::default() }
    }
}

impl Profile {
    /// Runs `rom`, which is `program` with a script that ends in `quit`.
    pub fn record(program: &Program, rom: &[u8]) -> Result<Self> {
        let idles: Vec<_> = program.functions.iter().map(|it| it.name.starts_with(IDLE)).collect();
        ensure!(idles.contains(&true), "the program has no function {IDLE}");
        let mut profile = Self { log: Vec::new(), frames: Vec::new(), worst: 0 };
        let (mut cpu, mut frame) = (Cpu::new(program, rom), FrameProfile::new(program));
        let (mut call, mut callers, mut is_measuring) = (Call::default(), Vec::new(), false);
        loop {
            let before = cpu.spent();
            let Stretch { start, end, exit } = cpu.run();
            let missed = cpu.take_missed_data().filter(|_| is_measuring && !call.is_idle);
            frame.missed_data.extend(missed.map(|line| (line, program.function_at(start))));
            frame.touches.extend(cpu.take_touches().filter(|_| is_measuring && !call.is_idle));
            if call.is_idle {
                cpu.skip(IDLE_STEP);
            } else if is_measuring {
                let (function, cost) = (program.function_at(start), cpu.spent() - before);
                frame.total += cost;
                frame.own[function] += cost;
                let from = program.functions[function].start;
                if function > 0 && end > start {
                    frame.trace.push(Visit { function, first: start - from, last: end - 4 - from });
                }
            }
            match exit {
                Exit::Jump => {}
                Exit::Call | Exit::Interrupt => {
                    let function = program.function_at(cpu.counter());
                    let is_idle = exit == Exit::Call && (call.is_idle || idles[function]);
                    let began = frame.total.console_cycles();
                    let caller = program.function_at(start);
                    callers.push(replace(&mut call, Call { caller, function, began, is_idle }));
                }
                Exit::Return => {
                    let Call { caller, function, began, is_idle } =
                        replace(&mut call, callers.pop().unwrap_or_default());
                    if !is_idle && is_measuring {
                        let cycles = frame.total.console_cycles() - began;
                        frame.calls[function] += 1;
                        frame.inclusive[function] += cycles;
                        *frame.by_caller.entry((caller, function)).or_default() += cycles;
                    } else if idles[function]
                        && program.functions[function].name.contains(BETWEEN_FRAMES)
                    {
                        let ended = replace(&mut frame, FrameProfile::new(program));
                        is_measuring = profile.end_frame(ended, is_measuring, cpu.log());
                    }
                }
                Exit::Quit => break,
            }
            if cpu.log().len() > profile.log.len()
                && let Some(fault) = cpu.log().last().filter(|line| line.starts_with("fault:"))
            {
                bail!("{fault}");
            }
        }
        profile.log = cpu.log().to_vec();
        ensure!(
            !profile.frames.is_empty(),
            "no frame lies between two `gauges`; try: stage 1; live 4; gauges; live 60; gauges"
        );
        Ok(profile)
    }

    /// Says whether the next frame is measured.
    fn end_frame(&mut self, mut frame: FrameProfile, was_measured: bool, log: &[String]) -> bool {
        let news = &log[self.log.len()..];
        self.log.extend_from_slice(news);
        if news.iter().any(|line| line.starts_with("gauges:")) {
            return !was_measured;
        }
        if was_measured {
            let lines: HashSet<_> = frame.trace.iter().flat_map(Visit::lines).collect();
            frame.code_lines = lines.len() as u64;
            let worst = self.frames.get(self.worst);
            if worst.is_some_and(|it| it.total.console_cycles() < frame.total.console_cycles()) {
                self.worst = self.frames.len();
            }
            self.frames.push(frame);
            let traced = self.frames.iter_mut().filter(|it| !it.trace.is_empty());
            let mut traced: Vec<_> = traced.collect();
            traced.sort_by_cached_key(|it| Reverse(it.cycles_in_any_order()));
            traced.into_iter().skip(TRACED).for_each(FrameProfile::forget_traces);
        }
        was_measured
    }

    /// The frames whose traces are kept.
    pub(crate) fn traced(&self) -> impl Iterator<Item = &FrameProfile> {
        self.frames.iter().filter(|frame| !frame.trace.is_empty())
    }

    pub fn worst_frame(&self) -> &FrameProfile {
        &self.frames[self.worst]
    }

    pub fn mean_frame(&self) -> FrameProfile {
        let count = self.frames.len() as u64;
        let mean = |part: &dyn Fn(&FrameProfile) -> Cost| {
            let mut sum = Cost::default();
            self.frames.iter().for_each(|frame| sum += part(frame));
            sum.combine(sum, |sum, _| sum / count)
        };
        let mean_of = |part: &dyn Fn(&FrameProfile) -> u64| {
            self.frames.iter().map(part).sum::<u64>().div_ceil(count)
        };
        let functions = || 0..self.worst_frame().own.len();
        FrameProfile {
            total: mean(&|frame| frame.total),
            own: functions().map(|index| mean(&|frame| frame.own[index])).collect(),
            inclusive: functions().map(|index| mean_of(&|frame| frame.inclusive[index])).collect(),
            calls: functions().map(|index| mean_of(&|frame| frame.calls[index])).collect(),
            ..FrameProfile::default()
        }
    }
}
