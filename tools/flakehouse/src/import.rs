//! `flakehouse import`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use maker::{Imported, MAX_IMPORT_BYTES, count, summary};

use crate::words::{remark, say};
use crate::{files, output};

/// Convert a maze from another notation, or from a picture.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  flakehouse import blocks.txt -o mine.txt
  flakehouse import japan.maz -o japan.txt
  flakehouse import drawing.png

It reads # blocks, +--+ with cells of any width, box-drawing characters, underscores, gaps for
entrances, CSV, a black and white PNG, and micromouse .maz and .num. It goes by the contents.

With no start or goal marked, it takes the entrances, or else the south-west corner and the centre.
Each such choice is noted on standard error. If the result has faults, it is still written, they are
shown, and the exit status is 1.")]
pub struct Import {
    /// The file to convert.
    file: PathBuf,
    /// The maze file to write [default: standard output].
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Write over OUT if it is a maze file.
    #[arg(short, long)]
    force: bool,
}

impl Import {
    pub fn run(self) -> Result<()> {
        let name = || self.file.display().to_string();
        let bytes = files::read(&self.file, MAX_IMPORT_BYTES).with_context(name)?;
        let imported = maker::import(&bytes, &files::name_of(&self.file));
        let Imported { text, notation, notes } =
            imported.map_err(|cause| anyhow!(cause)).with_context(name)?;
        match &self.output {
            Some(path) => {
                output::check_maze(path, self.force)?;
                output::write(path, text.as_bytes())?;
            }
            None => io::stdout().write_all(text.as_bytes())?,
        }
        remark(&self.file, &format!("read as {notation}"));
        notes.iter().for_each(|note| remark(&self.file, note));

        let path = self.output.as_deref().unwrap_or(Path::new("(output)"));
        let draft = maker::check_thoroughly(text.as_bytes(), "");
        files::report(path, &draft);
        let faults = count(draft.faults.len(), "fault");
        ensure!(
            draft.faults.is_empty(),
            "{} was written, but has {faults} to mend",
            path.display()
        );
        if let Some(maze) = draft.playable().filter(|_| output::is_a_file(path)) {
            say(&format!("{}: {}, \"{}\"", path.display(), summary(maze), maze.settings.name))?;
        }
        Ok(())
    }
}
