//! `flakehouse`: check, draw, generate, import, pack and play mazes, with no N64 toolchain.
#![forbid(unsafe_code)]

mod bot;
mod check;
mod files;
mod import;
mod list;
mod new;
mod output;
mod pack;
mod play;
mod preview;
mod successors;
mod unpack;
mod words;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;
use maze::text::harmless;

const EXAMPLES: &str = "\
Examples:
  flakehouse new --size 12x8 -o ring.txt      a maze to start from; edit it in any text editor
  flakehouse check ring.txt                   is it good, and how long is the way?
  flakehouse preview ring.txt -o ring.png     a map with route, zones and ranges
  flakehouse play ring.txt                    play it in ares
  flakehouse pack flakehouse.z64 *.txt -o mine.z64
  flakehouse list mine.z64                    what a ROM holds; unpack gets it back as text
  flakehouse import other.png -o mine.txt     a maze from a picture, or another notation

A maze file:
  name: First Bite         Settings include name, author, hint, time, par, theme and goal.
  time: 1:01
  o---o---o---o---o        --- and | are walls; === and ! are mirrors.
  | F |     T   G |        S start, G goal, F corn flake, T turret,
  o   o   o===o---o        A flying fortress, B great fortress;
  | S       5     |        a digit is that many troopers.
  o---o---o---o---o

Exit status: 0 for success, 1 for a bad file or a bot that lost, 2 for a wrong command line.";

/// Make mazes for Flakehouse, the Nintendo 64 game.
#[derive(Parser)]
#[command(name = "flakehouse", version, after_help = EXAMPLES)]
enum Command {
    New(new::New),
    Check(check::Check),
    Preview(preview::Preview),
    Play(play::Play),
    Pack(pack::Pack),
    List(list::List),
    Unpack(unpack::Unpack),
    Import(import::Import),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::New(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Preview(command) => command.run(),
        Command::Play(command) => command.run(),
        Command::Pack(command) => command.run(),
        Command::List(command) => command.run(),
        Command::Unpack(command) => command.run(),
        Command::Import(command) => command.run(),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    let reader_left = error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe);
    if !reader_left && !error.is::<files::Reported>() {
        eprintln!("flakehouse: {}", harmless(&format!("{error:#}")));
    }
    ExitCode::FAILURE
}
