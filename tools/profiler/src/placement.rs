//! Finds the places in the data cache at which the large statics, and the constants as one block, clash least with the stack and each other.
//!
//! The stack's top is always at the start of the cache. The search slides one static at a time all the way
//! round, plays some frames' accesses through the cache, and leaves it where they cost least.

use crate::model::{DATA_CACHE_LINES, DATA_LINE_BYTES, Touch};
use crate::section::pattern;
use crate::weight::weights;
use crate::{Profile, Program};
use std::cmp::Reverse;
use std::ops::Range;

const HEADING: &str = "\
/* Where in the data cache each of the game's busy statics starts. Any place is correct; these are fast.
   `make code-order` writes this file, and docs/profiling.md says how. */

";
const CONSTANTS_HEADING: &str = "\
/* Where in the data cache the game's constants start. Any place is correct; this one is fast.
   `make code-order` writes this file, and docs/profiling.md says how. */

";
const CACHE_BYTES: u32 = DATA_CACHE_LINES as u32 * DATA_LINE_BYTES;
/// A place of its own wastes half of the cache's size in RAM, so a static must be this large and this busy.
const LEAST_BYTES: usize = 16 * 1024;
const LEAST_TOUCHES: usize = 10_000;
/// The search plays so many frames.
const FRAMES: usize = 48;
/// The lines by which a static is slid, in each round.
const STRIDES: [usize; 3] = [4, 4, 2];

pub struct Placement {
    /// Each static's place among the program's, and its offset in the cache.
    offsets: Vec<(usize, u32)>,
    constants_offset: u32,
    /// The misses and write-backs in all the frames, by their weights, as the program is linked and as it would be.
    pub cost_before: u32,
    pub cost_after: u32,
}

/// A touch, with the static that it falls in: 0 for none, and otherwise one more than its place.
#[derive(Clone, Copy)]
struct Access {
    line: u32,
    part: u8,
    is_store: bool,
}

impl Placement {
    /// For the dearest of the profiles' traced frames, by those costs.
    pub fn search(program: &Program, profiles: &[Profile], costs: &[u64]) -> Self {
        let traces = profiles.iter().flat_map(Profile::traced).map(|it| &it.touches[..]);
        let mut frames: Vec<_> = traces.zip(weights(costs)).collect();
        frames.sort_by_key(|it| Reverse(it.1));
        let (traces, weights): (Vec<_>, Vec<_>) = frames.into_iter().take(FRAMES).unzip();
        let is_worth_it = |addresses: &Range<u32>| {
            let touches = traces.iter().copied().flatten();
            addresses.len() >= LEAST_BYTES
                && touches.filter(|it| addresses.contains(&it.address)).count() >= LEAST_TOUCHES
        };
        let all = program.statics.iter().map(|it| it.addresses.clone()).enumerate();
        let (places, mut parts): (Vec<_>, Vec<_>) = all.filter(|(_, it)| is_worth_it(it)).unzip();
        parts.push(program.constants.clone());
        let (shifts, [cost_before, cost_after]) = best_shifts(&traces, &weights, &parts);
        let moved = |(part, shift): (&Range<u32>, &u32)| {
            (part.start + shift * DATA_LINE_BYTES) % CACHE_BYTES
        };
        let mut offsets: Vec<_> = parts.iter().zip(&shifts).map(moved).collect();
        let constants_offset = offsets.pop().expect("the constants are the last part");
        let offsets = places.into_iter().zip(offsets).collect();
        Self { offsets, constants_offset, cost_before, cost_after }
    }

    pub fn constants_script(&self) -> String {
        format!("{CONSTANTS_HEADING}{}", padding_to(self.constants_offset))
    }

    pub fn linker_script(&self, program: &Program) -> String {
        let lines = |&(index, offset): &(usize, u32)| {
            let section = pattern(".bss", &program.statics[index].symbol);
            format!("{}*({section})\n", padding_to(offset))
        };
        HEADING.to_owned() + &self.offsets.iter().map(lines).collect::<String>()
    }
}

fn padding_to(offset: u32) -> String {
    format!(". += ({offset:#x} - ABSOLUTE(.)) & {:#x};\n", CACHE_BYTES - 1)
}

/// Gives the lines to move each part by, and the cost before and after.
fn best_shifts(traces: &[&[Touch]], weights: &[u32], parts: &[Range<u32>]) -> (Vec<u32>, [u32; 2]) {
    let access = |&Touch { address, is_store }: &Touch| {
        let part = parts.iter().position(|it| it.contains(&address)).map_or(0, |it| it as u8 + 1);
        Access { line: address / DATA_LINE_BYTES, part, is_store }
    };
    let traces: Vec<Vec<_>> = traces.iter().map(|it| it.iter().map(access).collect()).collect();
    let mut shifts = vec![0; parts.len() + 1];
    let before = cost(&traces, weights, &shifts);
    let mut best = before;
    for (stride, part) in
        STRIDES.into_iter().flat_map(|it| (1..=parts.len()).map(move |part| (it, part)))
    {
        let tried: Vec<_> = (0..DATA_CACHE_LINES as u32).step_by(stride).collect();
        let ratings = playtest::parallel::map(&tried, |&shift| {
            let mut other = shifts.clone();
            other[part] = shift;
            cost(&traces, weights, &other)
        });
        for (shift, rating) in tried.into_iter().zip(ratings) {
            if rating < best {
                (shifts[part], best) = (shift, rating);
            }
        }
    }
    (shifts.split_off(1), [before, best])
}

/// Misses and write-backs, which take equally long.
fn cost(traces: &[Vec<Access>], weights: &[u32], shifts: &[u32]) -> u32 {
    let mut cost = 0;
    for (trace, weight) in traces.iter().zip(weights) {
        let mut cache = [(0, false); DATA_CACHE_LINES];
        for &Access { line, part, is_store } in trace {
            let held = &mut cache[(line + shifts[usize::from(part)]) as usize % DATA_CACHE_LINES];
            if held.0 != line {
                cost += weight * (1 + u32::from(held.1));
                *held = (line, false);
            }
            held.1 |= is_store;
        }
    }
    cost
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_static_is_moved_off_the_lines_that_the_stack_uses() {
        let (stack, table) = (0x10_0000, 0x20_0000);
        let round = (0..100).flat_map(|line| {
            [(stack, true), (table, false)]
                .map(|(start, is_store)| Touch { address: start + 16 * line, is_store })
        });
        let trace = round.collect::<Vec<_>>().repeat(10);
        let (shifts, costs) =
            best_shifts(&[&trace], &[1], std::slice::from_ref(&(table..table + 1600)));
        assert_eq!((shifts, costs), (vec![100], [3000, 200]));
    }
}
