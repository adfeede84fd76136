//! Lays the functions out so that each busy one begins at its [colour](crate::colouring) in the instruction cache.

use crate::colouring::{Traces, misses};
use crate::model::{CODE_CACHE_LINES, CODE_LINE_BYTES};
use crate::section::sole_pattern;
use crate::{Profile, Program};
use std::cmp::Reverse;

const HEADING: &str = "\
/* The order of the game's hot functions, with cold ones to fill the gaps. Any order is correct; this one is fast.
   `make code-order` writes this file, and docs/profiling.md says how. */

. = ALIGN(32);
";

const CACHE_BYTES: u32 = CODE_CACHE_LINES as u32 * CODE_LINE_BYTES;
/// The linker begins each function at a multiple of this.
const ALIGNMENT: u32 = 8;

enum Item {
    /// Its place in the program's functions.
    Function(usize),
    Gap(u32),
}

pub struct Order {
    items: Vec<Item>,
    /// A console's cycles for each traced frame, were the program linked in this order.
    pub costs: Vec<u64>,
}

impl Order {
    /// For the traced frames of each profile, after that many rounds of the search. `linked` is the program before
    /// elf-to-rom has patched it.
    pub fn search(program: &Program, linked: &Program, profiles: &[Profile], rounds: u32) -> Self {
        let frames = || profiles.iter().flat_map(Profile::traced);
        let functions = &program.functions;
        let sizes: Vec<_> =
            functions.iter().map(|it| it.bytes.div_ceil(CODE_LINE_BYTES) as usize).collect();
        // Any deeper, and there would be too few cold functions to fill the gaps.
        let depth = functions.iter().map(|it| it.bytes).sum::<u32>() / CACHE_BYTES * 2 / 3;
        let traces = Traces::of(frames().map(|it| (it.trace.as_slice(), it.total)));
        let mut hot = traces.colour(&sizes, depth, rounds);
        // The linker pads each, and elf-to-rom then adds words to it.
        let room = |index: usize| {
            let linked = linked.functions[index].bytes;
            linked.next_multiple_of(ALIGNMENT) + functions[index].bytes - linked
        };
        let is_spare = |&index: &usize| {
            functions[index].symbols.iter().all(|symbol| symbol.starts_with("_R"))
                && hot.iter().all(|it| it.0 != index)
        };
        let mut cold: Vec<_> = (1..functions.len()).filter(is_spare).collect();
        cold.sort_by_key(|&index| Reverse(room(index)));

        let (mut items, mut starts, mut end) = (Vec::new(), vec![0; functions.len()], 0_u32);
        // A start that falls a word into its line is near enough.
        let gap = |end: u32, colour: usize| {
            (colour as u32 * CODE_LINE_BYTES + 4).wrapping_sub(end) % CACHE_BYTES
        };
        while let Some(next) = (0..hot.len()).min_by_key(|&nth| gap(end, hot[nth].1)) {
            let (function, colour) = hot.swap_remove(next);
            while let Some(nth) = cold.iter().position(|&it| room(it) <= gap(end, colour)) {
                end += room(cold[nth]);
                items.push(Item::Function(cold.remove(nth)));
            }
            let rest = gap(end, colour) / ALIGNMENT * ALIGNMENT;
            items.extend((rest > 0).then_some(Item::Gap(rest)));
            items.push(Item::Function(function));
            starts[function] = end + rest;
            end += rest + room(function);
        }
        let costs = frames().map(|it| it.total.with_code_misses(misses(&it.trace, &starts)));
        Self { items, costs: costs.map(|it| it.console_cycles()).collect() }
    }

    pub fn linker_script(&self, program: &Program) -> String {
        let line = |item: &Item| match *item {
            Item::Gap(bytes) => format!(". += {bytes};\n"),
            Item::Function(index) => {
                let others = program.functions.iter().enumerate().filter(|it| it.0 != index);
                let others = others.flat_map(|it| &it.1.symbols).map(String::as_str);
                let symbols = program.functions[index].symbols.iter();
                let patterns: Vec<_> =
                    symbols.map(|symbol| sole_pattern(".text", symbol, others.clone())).collect();
                format!("*({})\n", patterns.join(" "))
            }
        };
        HEADING.to_owned() + &self.items.iter().map(line).collect::<String>()
    }
}
