//! `cargo n64kit`: from an empty folder to a game on the screen. docs/book/1-start.md is its manual.
#![forbid(unsafe_code)]

mod build;
#[cfg(feature = "all-commands")]
mod commands;
mod package;
mod settings;
mod toolchain;

use anyhow::Result;
use build::Build;
use clap::{Parser, Subcommand};
use std::ffi::OsString;
use std::process::ExitCode;

/// Starts, builds, runs and tests Nintendo 64 games
#[derive(Parser)]
#[command(name = "cargo-n64kit", bin_name = "cargo n64kit", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Set up what is lacking, and write target/n64/NAME.z64
    Build(Build),
    #[cfg(feature = "all-commands")]
    #[command(flatten)]
    Other(commands::Command),
    /// Run clippy on the game as it is built for the console
    Clippy {
        #[command(flatten)]
        build: Build,
        /// Passed on to clippy, such as `-- -D warnings`
        #[arg(last = true)]
        lints: Vec<OsString>,
    },
}

fn main() -> ExitCode {
    // Cargo passes on the name by which it was called.
    let arguments = std::env::args_os().enumerate();
    let arguments = arguments.filter(|(place, word)| *place != 1 || word != "n64kit");
    match run(Arguments::parse_from(arguments.map(|(_, word)| word)).command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Build(build) => build.prepare(&[])?.build().map(drop),
        Command::Clippy { build, lints } => build.prepare(&[])?.clippy(&lints),
        #[cfg(feature = "all-commands")]
        Command::Other(command) => command.run(),
    }
}
