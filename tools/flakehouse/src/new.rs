//! `flakehouse new`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use maze::{MAX_DIFFICULTY, MAX_SIZE, MIN_SIZE};

use crate::kind::Kind;
use crate::output;
use crate::words::{say, summary};

const KEY: &str = "\
# --- and | are walls; === and ! are mirrors. A cell holds up to three of: S start, G goal,
# F corn flake, T turret, A flying fortress, B great fortress, a digit for that many troopers.
# theme: pantry, garden, foundry or palace.  aim: aimed or lanes.  goal: open, flakes or guns.
";

/// Generate a maze to start from.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  flakehouse new -o mine.txt
  flakehouse new --size 16x12 --seed 1998 --difficulty 9 -o hard.txt
  flakehouse new --size 6 --difficulty 0

The same size, seed and difficulty always give the same maze.")]
pub struct New {
    /// Grids across and down, each from 2 to 32; one number gives a square.
    #[arg(long, value_name = "WxH", default_value = "10x10", value_parser = size)]
    size: (u8, u8),
    /// Any number from 0 to 4294967295 [default: a random one, noted in the file].
    #[arg(long)]
    seed: Option<u32>,
    /// From 0, with no enemies, to 10. Troopers come at 1, turrets at 2, fortresses at 4, a great one at 9.
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(..=i64::from(MAX_DIFFICULTY)))]
    difficulty: u8,
    /// The file to write [default: standard output].
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write over the file if it is a maze file.
    #[arg(short, long)]
    force: bool,
}

impl New {
    pub fn run(self) -> Result<()> {
        let ((width, height), difficulty) = (self.size, self.difficulty);
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) as u32);
        let maze = maze::generate(width, height, seed, difficulty);
        let origin = format!(
            "# From: flakehouse new --size {width}x{height} --seed {seed} --difficulty {difficulty}\n"
        );
        let text = origin + KEY + &maze::text::write(&maze);

        let Some(path) = self.output else { return Ok(io::stdout().write_all(text.as_bytes())?) };
        let taken = output::check(&path, &Kind::Maze)?;
        ensure!(
            self.force || !taken,
            "{} exists: give another name, or --force to write over it",
            path.display()
        );
        output::write(&path, text.as_bytes())?;
        Ok(say(&format!("{}: {}, \"{}\"", path.display(), summary(&maze), maze.settings.name))?)
    }
}

fn size(text: &str) -> Result<(u8, u8), String> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let grids =
        |text: &str| text.trim().parse().ok().filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size));
    grids(width)
        .zip(grids(height))
        .ok_or(format!("write a size such as 12x8, each side from {MIN_SIZE} to {MAX_SIZE}"))
}
