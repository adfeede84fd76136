//! Prints where the microcode spends its cycles on each benchmark, by simulation. Given a
//! benchmark's name, it prints that one's cycles for each instruction.

use geometry_tests::{ASSETS, models, sheet};
use rdp::geometry::microcode::{LISTING, ROUTINES};
use rdp::{DrawList, Target};

fn simulate(draw: impl Fn(&mut DrawList)) -> validate::Simulated {
    let mut memory = vec![0; 8 * 1024];
    let mut list = DrawList::new(&mut memory, Target::HOST);
    draw(&mut list);
    validate::simulate(list.finish().words(), ASSETS, 64 * 1024)
}

fn main() {
    let sheets = sheet::CASES.map(|case| (case.name, simulate(|list| case.draw(list.geometry()))));
    let models = models::CASES.map(|(name, draw)| (name, simulate(draw)));
    let runs = [&sheets[..], &models].concat();
    match std::env::args().nth(1) {
        None => print_routines(&runs),
        Some(name) => {
            print_instructions(&runs.iter().find(|run| run.0 == name).expect("no such benchmark").1)
        }
    }
}

fn print_instructions(run: &validate::Simulated) {
    for (index, (line, cycles)) in LISTING.lines().zip(&run.cycles_by_word).enumerate() {
        if let Some((name, offset)) = ROUTINES.iter().find(|routine| routine.1 == 4 * index) {
            println!("{name}, at {offset}:");
        }
        println!("{cycles:>7}  {line}");
    }
}

fn print_routines(runs: &[(&str, validate::Simulated)]) {
    let row = |name: &str, cell: &dyn Fn(&(&str, validate::Simulated)) -> String| {
        let cells = runs.iter().map(|run| format!("{:>1$}", cell(run), run.0.len().max(7) + 2));
        println!("{name:<16}{}", cells.collect::<String>());
    };
    row("", &|run| run.0.into());
    for (index, (routine, _)) in runs[0].1.profile.iter().enumerate() {
        row(routine, &|run| run.1.profile[index].1.to_string());
    }
    row("in all", &|run| run.1.cycles.to_string());
    row("words written", &|run| run.1.commands.len().to_string());
}
