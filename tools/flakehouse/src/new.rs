//! `flakehouse new`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use maker::{KEY, summary};
use maze::{MAX_DIFFICULTY, MAX_SIZE, MIN_SIZE};

use crate::output;
use crate::words::say;

/// Generate a maze to start from.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  flakehouse new -o mine.txt
  flakehouse new --size 16x12 --seed 1998 --difficulty 9 -o hard.txt
  flakehouse new --size 6 --difficulty 0
  flakehouse new --size 8x6 --blank -o empty.txt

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
    /// An empty grid, with only a start and a goal.
    #[arg(long, conflicts_with_all = ["seed", "difficulty"])]
    blank: bool,
    /// The file to write [default: standard output].
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write over the file if it is a maze file.
    #[arg(short, long)]
    force: bool,
}

impl New {
    pub fn run(self) -> Result<()> {
        let text =
            if self.blank { maker::blank(self.size.0, self.size.1) } else { self.generated() };
        let Some(path) = self.output else { return Ok(io::stdout().write_all(text.as_bytes())?) };
        output::check_maze(&path, self.force)?;
        output::write(&path, text.as_bytes())?;
        let maze = maze::text::parse(
            text.as_bytes(),
            &path.file_stem().unwrap_or_default().to_string_lossy(),
        )?;
        Ok(say(&format!("{}: {}, \"{}\"", path.display(), summary(&maze), maze.settings.name))?)
    }

    fn generated(&self) -> String {
        let ((width, height), difficulty) = (self.size, self.difficulty);
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) as u32);
        let origin = format!(
            "# From: flakehouse new --size {width}x{height} --seed {seed} --difficulty {difficulty}\n"
        );
        origin + KEY + &maze::text::write(&maze::generate(width, height, seed, difficulty))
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
