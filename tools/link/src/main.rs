//! The last step of `make rom`.

use anyhow::{Context, Result};
use clap::Parser;
use elf_to_rom::{BootCode, Program, pack};
use rom_image::{header::GAME_TITLE, write_atomically};
use std::fs;
use std::path::{Path, PathBuf};

/// Checks and repairs linked programs, and writes NAME.z64, NAME-simple64.z64 and NAME.elf for each
#[derive(Parser)]
struct Arguments {
    /// The linker's output
    #[arg(required = true)]
    programs: Vec<PathBuf>,
    /// Where to write
    #[arg(long)]
    out_dir: PathBuf,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    fs::create_dir_all(&arguments.out_dir)?;
    for path in &arguments.programs {
        convert(path, &arguments.out_dir)
            .with_context(|| format!("cannot make a ROM of {}", path.display()))?;
    }
    Ok(())
}

fn convert(path: &Path, folder: &Path) -> Result<()> {
    let name = path.file_stem().context("not a file")?.to_string_lossy();
    let title = if name.eq_ignore_ascii_case(GAME_TITLE) { GAME_TITLE } else { &name };
    let program = Program::new(&fs::read(path)?)?;
    println!("scanned {name}: {}", program.summary);
    write_atomically(&folder.join(format!("{name}.elf")), program.elf())?;

    let stripped = program.stripped()?;
    for (boot_code, suffix) in [(BootCode::Stock, ""), (BootCode::Simple64, "-simple64")] {
        let (rom, destination) =
            (pack(&stripped, boot_code, title)?, folder.join(format!("{name}{suffix}.z64")));
        rom.save(&destination)?;
        println!("wrote {} ({} KiB)", destination.display(), rom.bytes().len() / 1024);
    }
    Ok(())
}
