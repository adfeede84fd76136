//! The last step of `make rom`.

use anyhow::{Context, Result};
use clap::Parser;
use elf_to_rom::{BootCode, Program, pack};
use rom_image::{Description, MenuFiles, SaveType, write_atomically};
use std::fs;
use std::path::{Path, PathBuf};

/// Checks and patches linked programs, and writes NAME.z64, NAME-simple64.z64 and NAME.elf for each
#[derive(Parser)]
struct Arguments {
    /// The linker's output
    #[arg(required = true)]
    programs: Vec<PathBuf>,
    /// Where to write
    #[arg(long)]
    out_dir: PathBuf,
    /// The title in the ROM's header [default: NAME]
    #[arg(long)]
    title: Option<String>,
    /// The save chip that the ROM asks for
    #[arg(long, value_name = "TYPE", default_value = "eeprom-4k")]
    save: SaveType,
    /// A folder with metadata.ini and the pictures that it names, for a flash cart's menu to show
    #[arg(long, value_name = "FOLDER")]
    menu: Option<PathBuf>,
    /// Data to put after the program; the header's word at 0x18 gives its offset
    #[arg(long, value_name = "FILE")]
    append: Option<PathBuf>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    fs::create_dir_all(&arguments.out_dir)?;
    for path in &arguments.programs {
        convert(path, &arguments)
            .with_context(|| format!("cannot make a ROM of {}", path.display()))?;
    }
    Ok(())
}

fn convert(path: &Path, arguments: &Arguments) -> Result<()> {
    let name = path.file_stem().context("not a file")?.to_string_lossy();
    let menu = read_option(&arguments.menu, |folder| Ok(MenuFiles::open(folder)?))?;
    let appended = read_option(&arguments.append, |file| Ok(fs::read(file)?))?.unwrap_or_default();
    let title = arguments.title.as_deref().unwrap_or(&name);
    let description = Description { title, save: arguments.save, menu: menu.as_ref() };

    let program = Program::new(&fs::read(path)?)?;
    println!("scanned {name}: {}", program.summary);
    write_atomically(&arguments.out_dir.join(format!("{name}.elf")), program.elf())?;

    for (boot_code, suffix) in [(BootCode::Stock, ""), (BootCode::Simple64, "-simple64")] {
        let rom = pack(&program.stripped(boot_code)?, boot_code, &description)?
            .with_appended(&appended)?;
        let destination = arguments.out_dir.join(format!("{name}{suffix}.z64"));
        rom.save(&destination).with_context(|| destination.display().to_string())?;
        println!("wrote {} ({} KiB)", destination.display(), rom.bytes().len() / 1024);
    }
    Ok(())
}

fn read_option<T>(path: &Option<PathBuf>, read: fn(&Path) -> Result<T>) -> Result<Option<T>> {
    path.as_ref().map(|path| read(path).with_context(|| path.display().to_string())).transpose()
}
