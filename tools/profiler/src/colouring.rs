//! Chooses where in the instruction cache each busy function should begin.
//!
//! A function's *colour* is the line of the cache that holds its start. Each function in turn is given the
//! colour at which it causes the fewest misses, with all the others where they are.

use crate::Cost;
use crate::model::{CODE_CACHE_LINES as LINES, CODE_LINE_BYTES};
use crate::weight::weights;
use std::array;
use std::collections::HashSet;
use std::mem::replace;

/// Instructions that ran one after the other: the offsets of the first and the last in their function.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Visit {
    pub function: usize,
    pub first: u32,
    pub last: u32,
}

/// A function, and one of its lines.
type Use = (u16, u16);

impl Visit {
    pub fn lines(&self) -> impl Iterator<Item = Use> {
        let lines = self.first / CODE_LINE_BYTES..=self.last / CODE_LINE_BYTES;
        lines.map(|line| (self.function as u16, line as u16))
    }
}

/// One frame.
struct Trace {
    /// The lines that it ran, in order.
    uses: Vec<Use>,
    functions: HashSet<u16>,
    cost: Cost,
    /// What a miss in it counts for.
    weight: u32,
}

pub(crate) struct Traces(Vec<Trace>);

impl Traces {
    /// Leaves out the later rounds of loops that call nothing, which cannot miss wherever they lie.
    pub fn of<'a>(frames: impl Iterator<Item = (&'a [Visit], Cost)>) -> Self {
        let stay = |visits: &[Visit]| {
            let lines = visits.iter().flat_map(Visit::lines);
            let mut seen = HashSet::new();
            lines.filter(|&line| seen.insert(line)).collect::<Vec<_>>()
        };
        let trace = |(visits, cost): (&[Visit], Cost)| {
            let stays = visits.chunk_by(|one, next| one.function == next.function);
            let uses: Vec<Use> = stays.flat_map(stay).collect();
            Trace { functions: uses.iter().map(|it| it.0).collect(), uses, cost, weight: 1 }
        };
        Self(frames.map(trace).collect())
    }

    /// Each function that ran, with its colour after that many rounds. `sizes` has every function's lines, and
    /// as far as can be, no more than `depth` share a line of the cache: the code is that many times the cache's size.
    pub fn colour(mut self, sizes: &[usize], depth: u32, rounds: u32) -> Vec<(usize, usize)> {
        let count = sizes.len();
        let (mut uses, mut lengths) = (vec![0_u32; count], vec![0; count]);
        for &(function, line) in self.0.iter().flat_map(|it| &it.uses) {
            uses[usize::from(function)] += 1;
            lengths[usize::from(function)] =
                lengths[usize::from(function)].max(usize::from(line) + 1);
        }
        let mut busy: Vec<_> = (0..count).filter(|&function| uses[function] > 0).collect();
        // Those whose lines are used most often choose first.
        busy.sort_by_key(|&function| {
            std::cmp::Reverse(16 * uses[function] as usize / lengths[function])
        });
        let mut colours = vec![None; count];
        for _ in 0..rounds.max(1) {
            // Keeping a line from going deeper is worth a miss in every fourth frame.
            let price_of_depth = self.weigh(&colours).div_ceil(4);
            for &function in &busy {
                let harm = self.harm(function, lengths[function], &colours);
                let mut depths = [0; LINES];
                for &other in busy.iter().filter(|&&other| other != function) {
                    let lines =
                        colours[other].iter().flat_map(|&colour| colour..colour + sizes[other]);
                    lines.for_each(|line| depths[line % LINES] += 1);
                }
                // Among equals each looks from a place of its own, which spreads them out for the linker.
                let all = (0..LINES).map(|nth| (nth + 199 * function) % LINES);
                colours[function] = all.min_by_key(|&colour| {
                    let place = |line| (colour + line) % LINES;
                    let too_deep =
                        (0..sizes[function]).filter(|&line| depths[place(line)] >= depth);
                    (0..harm.len()).map(|line| harm[line][place(line)]).sum::<u32>()
                        + price_of_depth * too_deep.count() as u32
                });
            }
        }
        busy.into_iter().filter_map(|function| Some((function, colours[function]?))).collect()
    }

    /// Weighs each frame by what it costs with those colours, and gives the sum. A weight goes only half way, or the
    /// search would swing from one frame to another.
    fn weigh(&mut self, colours: &[Option<usize>]) -> u32 {
        let costs: Vec<_> = self.0.iter().map(|it| it.cycles(colours)).collect();
        for (trace, weight) in self.0.iter_mut().zip(weights(&costs)) {
            trace.weight = (trace.weight + weight) / 2;
        }
        self.0.iter().map(|it| it.weight).sum()
    }

    /// For each of a function's lines and each of the cache's, the misses that putting it there would add.
    fn harm(&self, function: usize, length: usize, colours: &[Option<usize>]) -> Vec<[u32; LINES]> {
        let traces: Vec<_> =
            self.0.iter().filter(|it| it.functions.contains(&(function as u16))).collect();
        let shares: Vec<_> = traces.chunks(traces.len().div_ceil(8)).collect();
        let harms = playtest::parallel::map(&shares, |share| {
            let mut harm = vec![[0; LINES]; length];
            share.iter().for_each(|trace| trace.add_harm(function, colours, &mut harm));
            harm
        });
        let sum =
            |line: usize| array::from_fn(|place| harms.iter().map(|it| it[line][place]).sum());
        (0..length).map(sum).collect()
    }
}

impl Trace {
    /// A console's cycles. A function with no colour yet never misses.
    fn cycles(&self, colours: &[Option<usize>]) -> u64 {
        let mut held = [None; LINES];
        let misses = self.uses.iter().filter(|&&line| {
            colours[usize::from(line.0)].is_some_and(|colour| {
                held[(colour + usize::from(line.1)) % LINES].replace(line) != Some(line)
            })
        });
        self.cost.with_code_misses(misses.count() as u64).console_cycles()
    }

    fn add_harm(&self, function: usize, colours: &[Option<usize>], harm: &mut [[u32; LINES]]) {
        // What the others have left in each line of the cache, and when; and when its own lines last ran.
        let (mut held, mut touched) = ([(u16::MAX, 0); LINES], [0; LINES]);
        let (mut ran, mut latest, weight) = (vec![0; harm.len()], 0, self.weight);
        for (now, &line) in (1_i32..).zip(&self.uses) {
            let (owner, offset) = (usize::from(line.0), usize::from(line.1));
            if owner == function {
                let before = replace(&mut ran[offset], now);
                if before > 0 {
                    for (harm, &touched) in harm[offset].iter_mut().zip(&touched) {
                        *harm += if touched > before { weight } else { 0 };
                    }
                }
                latest = now;
            } else if let Some(colour) = colours[owner] {
                let place = (colour + offset) % LINES;
                let before = replace(&mut touched[place], now);
                if (replace(&mut held[place], line) == line) & (latest > before) {
                    for (harm, &ran) in harm.iter_mut().zip(&ran) {
                        harm[place] += weight * u32::from(ran > before);
                    }
                }
            }
        }
    }
}

/// The cache's misses in a frame, with each function at its address in `starts`.
pub(crate) fn misses(visits: &[Visit], starts: &[u32]) -> u64 {
    let (mut misses, mut cache) = (0, [u32::MAX; LINES]);
    for &Visit { function, first, last } in visits {
        let [first, last] = [first, last].map(|it| (starts[function] + it) / CODE_LINE_BYTES);
        for line in first..last + 1 {
            misses += u64::from(replace(&mut cache[line as usize % LINES], line) != line);
        }
    }
    misses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_is_moved_away_from_the_functions_that_it_clashes_with() {
        let whole = |function| Visit { function, first: 0, last: 4092 };
        let trace = [whole(0), whole(1), whole(2)].repeat(20);
        assert_eq!(misses(&trace, &[0, 16_384, 32_768]), 60 * 128);

        let mut starts = [0; 3];
        for (function, colour) in
            Traces::of([(&trace[..], Cost::default())].into_iter()).colour(&[128; 3], 1, 2)
        {
            starts[function] = 16_384 * function as u32 + CODE_LINE_BYTES * colour as u32;
        }
        assert_eq!(misses(&trace, &starts), 3 * 128);
    }
}
