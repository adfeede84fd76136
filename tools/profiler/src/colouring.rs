//! Chooses where in the instruction cache each busy function should begin.
//!
//! A function's *colour* is the line of the cache that holds its start. Each function in turn is given the
//! colour at which it causes the fewest misses, with all the others where they are.

use crate::model::{CODE_CACHE_LINES as LINES, CODE_LINE_BYTES};
use std::collections::HashSet;

/// Instructions that ran one after the other: the offsets of the first and the last in their function.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Visit {
    pub function: usize,
    pub first: u32,
    pub last: u32,
}

/// A function, and one of its lines.
type Use = (u16, u16);

/// The lines that some frames ran, in order, each frame with what a miss in it counts for.
pub(crate) struct Traces(Vec<(Vec<Use>, u32)>);

impl Traces {
    /// Leaves out the later rounds of loops that call nothing, which cannot miss wherever they lie.
    pub fn of<'a>(frames: impl Iterator<Item = (&'a [Visit], u32)>) -> Self {
        let stay = |visits: &[Visit]| {
            let lines = visits.iter().flat_map(|visit| {
                let lines = visit.first / CODE_LINE_BYTES..=visit.last / CODE_LINE_BYTES;
                lines.map(|line| (visit.function as u16, line as u16))
            });
            let mut seen = HashSet::new();
            lines.filter(|&line| seen.insert(line)).collect::<Vec<_>>()
        };
        let frame = |visits: &[Visit]| {
            visits.chunk_by(|one, next| one.function == next.function).flat_map(stay).collect()
        };
        Self(frames.map(|(visits, weight)| (frame(visits), weight)).collect())
    }

    /// Each function that ran, with its colour after that many rounds. `sizes` has every function's lines, and
    /// as far as can be, no more than `depth` share a line of the cache: the code is that many times the cache's size.
    pub fn colour(&self, sizes: &[usize], depth: u32, rounds: u32) -> Vec<(usize, usize)> {
        /// The misses that it is worth to keep a line from going deeper.
        const TOO_DEEP: u32 = 40;
        let count = sizes.len();
        let (mut uses, mut lengths) = (vec![0_u32; count], vec![0; count]);
        for &(function, line) in self.0.iter().flat_map(|it| &it.0) {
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
                        + TOO_DEEP * too_deep.count() as u32
                });
            }
        }
        busy.into_iter().filter_map(|function| Some((function, colours[function]?))).collect()
    }

    /// For each of a function's lines and each of the cache's, the misses that putting it there would add.
    fn harm(&self, function: usize, length: usize, colours: &[Option<usize>]) -> Vec<[u32; LINES]> {
        let mut harm = vec![[0; LINES]; length];
        for (trace, weight) in &self.0 {
            // What the others have left in each line of the cache, and when; and when its own lines last ran.
            let (mut held, mut touched) = ([None; LINES], [0; LINES]);
            let (mut ran, mut latest) = (vec![0; length], 0);
            for (now, &line) in (1_u32..).zip(trace) {
                let (owner, offset) = (usize::from(line.0), usize::from(line.1));
                if owner == function {
                    let before = std::mem::replace(&mut ran[offset], now);
                    for (harm, &touched) in harm[offset].iter_mut().zip(&touched) {
                        *harm += weight * u32::from(before > 0 && touched > before);
                    }
                    latest = now;
                } else if let Some(colour) = colours[owner] {
                    let place = (colour + offset) % LINES;
                    let before = std::mem::replace(&mut touched[place], now);
                    if held[place].replace(line) == Some(line) && latest > before {
                        for (harm, &ran) in harm.iter_mut().zip(&ran) {
                            harm[place] += weight * u32::from(ran > before);
                        }
                    }
                }
            }
        }
        harm
    }
}

/// The cache's misses in some frames, with each function at its address in `starts`.
pub(crate) fn misses<'a>(frames: impl Iterator<Item = &'a [Visit]>, starts: &[u32]) -> u32 {
    let mut misses = 0;
    for visits in frames {
        let mut cache = [u32::MAX; LINES];
        for &Visit { function, first, last } in visits {
            let [first, last] = [first, last].map(|it| (starts[function] + it) / CODE_LINE_BYTES);
            for line in first..last + 1 {
                let held = std::mem::replace(&mut cache[line as usize % LINES], line);
                misses += u32::from(held != line);
            }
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
        let frames = || [&trace[..]].into_iter();
        assert_eq!(misses(frames(), &[0, 16_384, 32_768]), 60 * 128);

        let mut starts = [0; 3];
        for (function, colour) in Traces::of(frames().zip([1])).colour(&[128; 3], 1, 2) {
            starts[function] = 16_384 * function as u32 + CODE_LINE_BYTES * colour as u32;
        }
        assert_eq!(misses(frames(), &starts), 3 * 128);
    }
}
