//! Prints where the microcode spends its cycles on the sheet, by simulation.

use geometry_tests::{ASSETS, sheet};
use rdp::{DrawList, Target};

fn main() {
    let runs = sheet::CASES.map(|case| {
        let mut memory = [0; 64];
        let mut list = DrawList::new(&mut memory, Target::HOST);
        case.draw(list.geometry());
        (case.name, validate::simulate(list.finish().words(), ASSETS, 64 * 1024))
    });
    let row = |name: &str, cell: &dyn Fn(&(&str, validate::Simulated)) -> String| {
        println!("{name:<14}{}", runs.each_ref().map(|run| format!("{:>9}", cell(run))).concat());
    };
    row("", &|run| run.0.into());
    for (index, (routine, _)) in runs[0].1.profile.iter().enumerate() {
        row(routine, &|run| run.1.profile[index].1.to_string());
    }
    row("in all", &|run| run.1.cycles.to_string());
    row("words written", &|run| run.1.commands.len().to_string());
}
