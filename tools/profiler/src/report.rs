//! A frame's profile as a table.

use crate::{Cost, FrameProfile, Program};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

const LONGEST_NAME: usize = 90;

/// The frame's whole cost, and that of its dearest functions.
pub fn print(frame: &FrameProfile, program: &Program, rows: usize) {
    let columns = ["own", "in all", "calls", "ares", "instr", "code", "data", "dirty", "uncached"];
    println!("{}  function", columns.map(|name| format!("{name:>9}")).concat());
    let row = |cost: Cost, inclusive, calls, name: &str| {
        let figures = [
            cost.console_cycles(),
            inclusive,
            calls,
            cost.cycles,
            cost.instructions,
            cost.code_misses,
            cost.data_misses,
            cost.write_backs,
            cost.uncached_stores,
        ];
        println!("{}  {name:.LONGEST_NAME$}", figures.map(|it| format!("{it:>9}")).concat());
    };
    row(frame.total, frame.total.console_cycles(), 1, "(the frame)");
    let mut ran: Vec<_> = (0..frame.own.len()).filter(|&it| frame.own[it].cycles > 0).collect();
    ran.sort_by_key(|&index| Reverse(frame.own[index].console_cycles()));
    for index in ran.into_iter().take(rows) {
        let name = program.functions[index].name.replace("flakehouse::", "");
        row(frame.own[index], frame.inclusive[index], frame.calls[index], &name);
    }
}

/// Who called the functions that have `text` in their names, and what those calls cost in all.
pub fn print_callers(frame: &FrameProfile, program: &Program, text: &str) {
    let name = |index: usize| program.functions[index].name.replace("flakehouse::", "");
    let mut calls: Vec<_> = frame.by_caller.iter().collect();
    calls.sort_by_key(|call| Reverse(call.1));
    for (&(caller, function), cycles) in calls {
        if name(function).contains(text) {
            println!(
                "{cycles:>9}  {:.LONGEST_NAME$} <- {:.LONGEST_NAME$}",
                name(function),
                name(caller)
            );
        }
    }
}

/// The data that the cache missed most, in pieces of 4 KiB, each with the function that missed it most.
pub fn print_data(frame: &FrameProfile, program: &Program, rows: usize) {
    const PIECE: u32 = 4096;
    let mut pieces = BTreeMap::<_, Vec<_>>::new();
    for &(line, function) in &frame.missed_data {
        let (name, offset) = program.data_at(line).unwrap_or(("(constants and others)", 0));
        pieces.entry((name, offset / PIECE * PIECE)).or_default().push((line, function));
    }
    let mut pieces: Vec<_> = pieces.into_iter().collect();
    pieces.sort_by_key(|(_, misses)| Reverse(misses.len()));
    println!("{:>9}{:>9}  data <- function", "misses", "lines");
    for ((name, offset), mut misses) in pieces.into_iter().take(rows) {
        let lines = misses.iter().map(|miss| miss.0).collect::<BTreeSet<_>>().len();
        misses.sort_by_key(|miss| miss.1);
        let most = misses.chunk_by(|one, next| one.1 == next.1).max_by_key(|same| same.len());
        let function = most.map_or("", |same| &program.functions[same[0].1].name);
        let row = format!("{name}+{offset:#x} <- {function}").replace("flakehouse::", "");
        println!("{:>9}{lines:>9}  {row:.LONGEST_NAME$}", misses.len());
    }
}
