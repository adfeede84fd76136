//! Finds an order of functions in which the instruction cache misses least.
//!
//! The search moves a function or a few, plays some frames' traces through the cache, and keeps the change
//! if it did no harm. At first it puts up with a little harm, so as not to stop at the first fair order.

use crate::model::{CODE_CACHE_LINES, CODE_LINE_BYTES};
use crate::section::pattern;
use crate::{Profile, Program};
use std::collections::HashSet;

const HEADING: &str = "\
/* The order of the game's hot functions. Any order is correct; this one is fast.
   `make code-order` writes this file, and docs/profiling.md says how. */

";

/// Instructions that ran one after the other: the offsets of the first and the last in their function.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Visit {
    pub function: usize,
    pub first: u32,
    pub last: u32,
}

pub struct Order {
    /// As places in the program's functions.
    functions: Vec<usize>,
    /// The cache's misses in all the frames, as the program is linked and as it would be.
    pub misses_before: u32,
    pub misses_after: u32,
}

impl Order {
    /// For the dearest frame of each profile, after that many tries.
    pub fn search(program: &Program, profiles: &[Profile], tries: u32) -> Self {
        let traces: Vec<_> = profiles.iter().map(|it| thinned(&it.worst_frame().trace)).collect();
        let (starts, sizes): (Vec<_>, Vec<_>) =
            program.functions.iter().map(|it| (it.start, it.bytes)).unzip();
        let (mut functions, misses_after) = best_order(&traces, &sizes, tries);
        // Whatever else ran in some frame at least keeps out of the cold code.
        let ran = |&index: &usize| {
            let mut frames = profiles.iter().flat_map(|profile| &profile.frames);
            !functions.contains(&index) && frames.any(|frame| frame.own[index].cycles > 0)
        };
        functions.extend((1..sizes.len()).filter(ran).collect::<Vec<_>>());
        Self { functions, misses_before: misses(&traces, &starts), misses_after }
    }

    pub fn linker_script(&self, program: &Program) -> String {
        let line =
            |&index: &usize| format!("*({})\n", pattern(".text", &program.functions[index].symbol));
        HEADING.to_owned() + &self.functions.iter().map(line).collect::<String>()
    }
}

/// Without the later rounds of loops that call nothing, which cannot miss wherever they lie.
fn thinned(trace: &[Visit]) -> Vec<Visit> {
    let firsts = |stay: &[Visit]| {
        let mut seen = HashSet::new();
        stay.iter().copied().filter(|&visit| seen.insert(visit)).collect::<Vec<_>>()
    };
    trace.chunk_by(|one, next| one.function == next.function).flat_map(firsts).collect()
}

/// With each function at its place in `starts`.
fn misses(traces: &[Vec<Visit>], starts: &[u32]) -> u32 {
    let mut misses = 0;
    for trace in traces {
        let mut cache = [u32::MAX; CODE_CACHE_LINES];
        for &Visit { function, first, last } in trace {
            let [first, last] = [first, last].map(|it| (starts[function] + it) / CODE_LINE_BYTES);
            for line in first..last + 1 {
                let held = std::mem::replace(&mut cache[line as usize % CODE_CACHE_LINES], line);
                misses += u32::from(held != line);
            }
        }
    }
    misses
}

fn best_order(traces: &[Vec<Visit>], sizes: &[u32], tries: u32) -> (Vec<usize>, u32) {
    /// The first try may add one miss in this many.
    const FIRST_LENIENCE: f64 = 400.0;
    let mut starts = vec![0; sizes.len()];
    let mut rate = |order: &[usize]| {
        order.iter().fold(0, |start, &function| {
            starts[function] = start;
            start + sizes[function]
        });
        misses(traces, &starts)
    };
    let mut seed = 1u64;
    let mut below = |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % bound
    };

    // In the order of their first calls, most callers are already beside what they call.
    let mut seen = HashSet::new();
    let called = traces.iter().flatten().map(|visit| visit.function);
    let mut order: Vec<_> = called.filter(|&function| seen.insert(function)).collect();
    let mut score = rate(&order);
    for attempt in 0..tries {
        let (mut other, one, two) = (order.clone(), below(order.len()), below(order.len()));
        let between = &mut other[one.min(two)..=one.max(two)];
        let moved = [1, 1, 2, 3, 5, 8][below(6)].min(between.len());
        match below(3) {
            0 => between.rotate_left(moved),
            1 => between.rotate_right(moved),
            _ => other.swap(one, two),
        }
        let left = 1.0 - f64::from(attempt) / f64::from(tries);
        let rating = rate(&other);
        if rating <= score + (f64::from(score) / FIRST_LENIENCE * left * left) as u32 {
            (order, score) = (other, rating);
        }
    }
    (order, score)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_is_moved_away_from_the_function_that_it_clashes_with() {
        let whole = |function| Visit { function, first: 0, last: 1020 };
        let mut trace = vec![whole(0), whole(1)];
        trace.extend([whole(2), whole(0)].repeat(50));
        let (traces, sizes) = ([trace], [1024, 15 * 1024, 1024]);
        assert_eq!(best_order(&traces, &sizes, 0).1, 102 * 32);
        assert_eq!(best_order(&traces, &sizes, 50).1, 3 * 32);
    }
}
