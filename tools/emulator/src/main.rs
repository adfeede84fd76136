//! Runs a ROM from the command line.

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser};
use emulator::{Ares, Mupen64Plus, Picture, Session};
use rom_image::HeldSignals;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Runs a ROM in an emulator
#[derive(Parser)]
enum Command {
    /// Open a ROM in an ares window, with the keyboard bound as pad 1
    Play { rom: PathBuf },
    /// Run a ROM without a screen, print its log, and save the frames that it dumps
    Run(RomOptions),
}

#[derive(Args)]
struct RomOptions {
    rom: PathBuf,
    /// Stop at the first line that starts with this, instead of when the ROM quits
    #[arg(long, value_name = "TEXT")]
    until: Option<String>,
    /// Go on for this long after that line
    #[arg(long, value_name = "SECONDS", default_value_t = 0, requires = "until")]
    linger: u64,
    /// Then save the picture on show
    #[arg(long, value_name = "PNG", requires = "until")]
    screenshot: Option<PathBuf>,
    /// Where dumps go, as NAME.png for frames and NAME.bin for the rest [default: build/dumps]
    #[arg(long, value_name = "FOLDER")]
    dumps: Option<PathBuf>,
    /// Fail after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 180)]
    deadline: u64,
    /// Emulate a PAL console
    #[arg(long)]
    pal: bool,
    /// Use mupen64plus, which needs a -simple64 ROM
    #[arg(long, requires = "until", conflicts_with_all = ["pal", "screenshot"])]
    mupen64plus: bool,
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Play { rom } => emulator::play(&rom),
        Command::Run(options) => run(options),
    }
}

fn start(options: &RomOptions) -> Result<Session> {
    let deadline = Duration::from_secs(options.deadline);
    eprintln!("running {} without a screen", options.rom.display());
    if options.mupen64plus {
        Mupen64Plus::new(&options.rom).deadline(deadline).start()
    } else {
        Ares::new(&options.rom).deadline(deadline).pal(options.pal).start()
    }
}

fn check_screenshot(path: &Path) -> Result<()> {
    if rom_image::check_writable(path)?.is_some_and(|file| file.is_file() && file.len() > 0) {
        ensure!(std::fs::read(path)?.starts_with(b"\x89PNG"), "it is not a PNG picture");
    }
    Ok(())
}

fn run(options: RomOptions) -> Result<()> {
    if let Some(path) = &options.screenshot {
        check_screenshot(path).with_context(|| format!("cannot write {}", path.display()))?;
    }
    // Ctrl-C waits until the session has removed its folder.
    let signals = HeldSignals::new()?;
    let mut session = start(&options)?;
    let run = match &options.until {
        None => session.finish()?,
        Some(prefix) => {
            session.wait_for(prefix)?;
            session.linger(Duration::from_secs(options.linger))?;
            if let Some(path) = &options.screenshot {
                session.screenshot()?.save(path)?;
                eprintln!("wrote {}", path.display());
            }
            session.stop()?
        }
    };
    drop(signals);
    run.lines.iter().for_each(|line| println!("{line}"));

    let folder = options.dumps.unwrap_or_else(|| emulator::built("dumps"));
    for (name, bytes) in &run.dumps {
        std::fs::create_dir_all(&folder)?;
        let name = name.replace(std::path::is_separator, "-");
        let frame = Picture::from_frame(bytes);
        let path = folder.join(format!("{name}.{}", if frame.is_ok() { "png" } else { "bin" }));
        match frame {
            Ok(frame) => frame.save(&path)?,
            Err(_) => std::fs::write(&path, bytes)?,
        }
        eprintln!("wrote {}", path.display());
    }
    Ok(())
}
