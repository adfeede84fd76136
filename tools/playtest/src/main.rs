//! The command behind `make bench`, `make soak` and the self-test ROM, and a camera for the game.

use anyhow::Result;
use clap::Parser;
use emulator::built;
use photograph::Shoot;
use playtest::bench::Bench;
use playtest::search::Search;
use playtest::{Recording, Trial, profile, self_test, soak};
use std::path::{Path, PathBuf};

/// Runs scripts against build/flakehouse.z64. docs/testing.md lists a script's commands.
#[derive(Parser)]
enum Subcommand {
    /// Run a script in ares, print its log, and save each `frame NAME` as build/shots/NAME.png
    ///
    /// In the script, `scenario NAME` plays one of the game's scenarios up to its best moment.
    #[command(
        after_help = "Example: playtest run 'stage 5 2; pads collector; ahead 600; frame garden'"
    )]
    Run(Shoot),
    /// Run a script on the host, and print where the RSP and the RDP would spend its last frame
    #[command(after_help = "Example: playtest profile 'scenario stress'")]
    Profile {
        script: String,
        /// A maze file for `custom 1`, `custom 2`, ...
        #[arg(long)]
        maze: Vec<PathBuf>,
    },
    /// Look on the host for the worst frames that players can bring about, and print their scripts
    #[command(after_help = "Example: playtest search --effort 1 --aim rdp")]
    Search {
        #[command(flatten)]
        search: Search,
        /// How many mazes to show in each ranking
        #[arg(long, default_value_t = 1, value_name = "COUNT")]
        show: usize,
    },
    /// Measure the game in ares, write build/bench.json, and fail if a figure is over its budget
    Bench(Bench),
    /// Play random input in ares and on the host, and compare them
    Soak {
        /// Of game time
        #[arg(default_value_t = 60)]
        minutes: u32,
    },
    /// Write build/flakehouse-selftest.z64
    SelfTest,
    /// Have the bot play the title's demo afresh, and write assets/demo.replay
    RecordDemo,
}

fn main() -> Result<()> {
    match Subcommand::parse() {
        Subcommand::Run(shoot) => {
            let trial = Trial::parse(&shoot.script, &shoot.maze)?.then("quit");
            shoot.run(&trial.script(), &trial.items())
        }
        Subcommand::Profile { script, maze } => {
            profile::print(&mut Trial::parse(&script, &maze)?.on_host());
            Ok(())
        }
        Subcommand::Search { search, show } => {
            search.run().print(show);
            Ok(())
        }
        Subcommand::Bench(bench) => bench.run(),
        Subcommand::Soak { minutes } => {
            println!("Soaking for {minutes} minutes of game time");
            let soak = soak::run(minutes, 30)?;
            println!("No fault, and the host's state each minute. Screens: {:?}", soak.screens);
            println!("{} s passed on the emulated console", soak.console_seconds);
            Ok(())
        }
        Subcommand::RecordDemo => {
            Ok(std::fs::write("assets/demo.replay", Recording::of_demo().replay)?)
        }
        Subcommand::SelfTest => {
            let rom = self_test::trial(Path::new("tests/frames"), true)?.rom("flakehouse.z64")?;
            Ok(rom.save(&built("flakehouse-selftest.z64"))?)
        }
    }
}
