//! The command behind `make profile` and `make code-order`.

use anyhow::Result;
use clap::Parser;
use emulator::built;
use playtest::Trial;
use playtest::bench::window::Window;
use playtest::search::Plan;
use profiler::order::Order;
use profiler::placement::Placement;
use profiler::{Profile, Program, report};
use std::path::PathBuf;

/// The ticks that count at the end of a script with no `gauges`.
const WINDOW_TICKS: u32 = 60;

/// The loads that the order is made for: each is led up to, and then its dearest frame is found.
const LOADS: &str = include_str!("loads.txt");

/// Runs scripts against build/flakehouse.z64 on a model of the CPU. See docs/profiling.md.
#[derive(Parser)]
enum Subcommand {
    /// Print the costs, by function, of the dearest frame between two `gauges`
    #[command(
        after_help = "Example: profiler run 'scenario stress; live 4; gauges; live 60; gauges'"
    )]
    Run {
        script: String,
        /// A maze file for `custom 1`, `custom 2`, ...
        #[arg(long)]
        maze: Vec<PathBuf>,
        /// Print the mean of the frames instead
        #[arg(long)]
        mean: bool,
        /// Also list the cost of every frame
        #[arg(long)]
        frames: bool,
        /// Also list who calls the functions with this in their names
        #[arg(long, value_name = "TEXT")]
        callers: Option<String>,
        /// Also list the data that the cache missed most
        #[arg(long)]
        data: bool,
        /// How many functions to print
        #[arg(long, default_value_t = 60)]
        rows: usize,
    },
    /// Write code-order.ld, data-order.ld and constant-order.ld
    Order {
        /// How often each function chooses its place
        #[arg(long, default_value_t = 6)]
        rounds: u32,
    },
}

fn main() -> Result<()> {
    let subcommand = Subcommand::parse();
    let program = Program::open(&built("flakehouse.elf"))?;
    let record = |script: &str, mazes: &[PathBuf]| {
        let trial = match script.contains("gauges") {
            true => Trial::parse(script, mazes)?,
            false => Window::around(&Plan::parse(script)?, [WINDOW_TICKS, 0]).trial(None),
        };
        let rom = trial.then("quit").rom("flakehouse.z64")?;
        Profile::record(&program, rom.bytes())
    };
    match subcommand {
        Subcommand::Run { script, maze, mean, frames, callers, data, rows } => {
            let profile = record(&script, &maze)?;
            let (worst, usual) = (profile.worst_frame(), profile.mean_frame());
            if frames {
                let costs = profile.frames.iter().map(|frame| frame.total.console_cycles());
                println!("{:?}", costs.collect::<Vec<_>>());
            }
            println!(
                "{} frames, in a console's cycles: {} on average, and {} in frame {}",
                profile.frames.len(),
                usual.total.console_cycles(),
                worst.total.console_cycles(),
                profile.worst + 1,
            );
            report::print(if mean { &usual } else { worst }, &program, rows);
            callers.inspect(|text| report::print_callers(worst, &program, text));
            if data {
                report::print_data(worst, &program, rows);
            }
        }
        Subcommand::Order { rounds } => {
            let loads: Vec<_> = LOADS.lines().collect();
            let profiles = playtest::parallel::map(&loads, |load| record(load, &[]));
            let profiles = profiles.into_iter().collect::<Result<Vec<_>>>()?;
            let linked = Program::open(&built("flakehouse.linked.elf"))?;
            let order = Order::search(&program, &linked, &profiles, rounds);
            std::fs::write("code-order.ld", order.linker_script(&program))?;
            let before = profiles.iter().map(|it| it.worst_frame().total.console_cycles());
            println!(
                "wrote code-order.ld: the dearest frame of {} loads would take {} cycles, where it took {}",
                profiles.len(),
                order.costs.iter().max().unwrap_or(&0),
                before.max().unwrap_or(0),
            );
            let placement = Placement::search(&program, &profiles, &order.costs);
            std::fs::write("data-order.ld", placement.linker_script(&program))?;
            std::fs::write("constant-order.ld", placement.constants_script())?;
            println!(
                "wrote data-order.ld and constant-order.ld: {} weighted misses and write-backs, where there were {}",
                placement.cost_after, placement.cost_before
            );
        }
    }
    Ok(())
}
