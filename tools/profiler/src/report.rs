//! A frame's profile as a table.

use crate::{Cost, FrameProfile, Program};
use std::cmp::Reverse;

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
