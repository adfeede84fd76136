//! `flakehouse unpack`

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use maker::count;

use crate::files::open_pack;
use crate::list::particulars;
use crate::output;
use crate::words::{remark, say};

/// Write a ROM's custom mazes as maze files.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  flakehouse unpack mine.z64
  flakehouse unpack mine.z64 -o mazes
  flakehouse pack mine.z64 mazes/*.txt -o mine.z64

The files are numbered, so a wildcard gives them in the ROM's order. A ROM holds no comments.")]
pub struct Unpack {
    /// A ROM of any release, in .z64, .v64 or .n64 byte order.
    rom: PathBuf,
    /// The folder to write in, which is made if need be [default: the ROM's name without its ending].
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// Write over maze files that differ.
    #[arg(short, long)]
    force: bool,
}

/// The file for a maze of that name, which is at `index` of `total`: `03-the-cellar.txt`.
pub fn file_name(index: usize, total: usize, name: &str) -> String {
    let (name, digits) = (name.to_lowercase().replace('\'', ""), total.to_string().len().max(2));
    let words =
        name.split(|found: char| !found.is_ascii_alphanumeric()).filter(|it| !it.is_empty());
    words.fold(format!("{:0digits$}", index + 1), |so_far, word| so_far + "-" + word) + ".txt"
}

impl Unpack {
    pub fn run(self) -> Result<()> {
        let pack = open_pack(&self.rom)?;
        ensure!(!pack.mazes.is_empty(), "{} has no custom mazes", self.rom.display());
        let folder = self.output.unwrap_or_else(|| self.rom.file_stem().unwrap_or_default().into());
        ensure!(
            folder.is_dir() || !folder.exists(),
            "{} is no folder: give -o another name",
            folder.display()
        );
        let mut files = Vec::new();
        for (index, packed) in pack.mazes.iter().enumerate() {
            match packed.text() {
                Ok(text) => files
                    .push((folder.join(file_name(index, pack.mazes.len(), &packed.name)), text)),
                Err(cause) => {
                    remark(&self.rom, &format!("maze {}, \"{}\": {cause}", index + 1, packed.name))
                }
            }
        }
        // A refusal comes before any file is written.
        for (path, text) in &files {
            let is_same =
                crate::files::read(path, text.len()).is_ok_and(|it| it == text.as_bytes());
            output::check_maze(path, self.force || is_same)?;
        }
        fs::create_dir_all(&folder).with_context(|| output::cannot_write(&folder))?;
        for (path, text) in &files {
            output::write(path, text.as_bytes())?;
            say(&path.display().to_string())?;
        }
        say(&format!(
            "{}: unpacked {}{}",
            self.rom.display(),
            count(files.len(), "maze"),
            particulars(&pack)
        ))?;
        let bad = pack.mazes.len() - files.len();
        ensure!(bad == 0, "{} cannot be read", count(bad, "maze"));
        Ok(())
    }
}
