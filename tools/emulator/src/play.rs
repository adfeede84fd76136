//! ares in a window, with the user's own settings, for a person to play.

use crate::process::Process;
use crate::settings::{self, ARES_MISSING};
use crate::{keys, places, save_file, window};
use anyhow::{Context, Result, ensure};
use rom_image::{HeldSignals, SaveType, header};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

const POLL: Duration = Duration::from_millis(100);
/// How long ares may take to close before the player is asked to do it.
const PATIENCE: Duration = Duration::from_secs(10);

/// How the title of ares's window starts while no game is loaded: `ares v148`.
const TITLE_WITHOUT_GAME: &str = "ares v1";

/// What becomes of the save that a game writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It matters, so Ctrl-C waits for ares to write it.
    Kept,
    /// It does not, so Ctrl-C ends ares at once.
    Dropped,
}

/// Opens a ROM in an ares window with the keyboard bound as pad 1, and waits until it is closed.
/// Ctrl-C closes the window, so the save is kept.
pub fn play(rom: &Path) -> Result<()> {
    let rom = std::path::absolute(rom)?;
    save_file::ask_if_damaged(&rom)?;
    open_window(&rom, Progress::Kept, None)
}

/// Like [`play`], but each line that ares prints, and so the ROM's log, goes to `reader`.
pub fn play_reading_log(rom: &Path, reader: impl FnMut(String) + Send + 'static) -> Result<()> {
    let rom = std::path::absolute(rom)?;
    save_file::ask_if_damaged(&rom)?;
    open_window(&rom, Progress::Kept, Some(Box::new(reader)))
}

/// Like [`play`], for a changed copy of the ROM at `original`. It starts with a copy of that ROM's
/// save, which is never written to. If progress is kept, a save that has changed goes to a new file
/// beside the player's own.
pub fn play_copy(rom: &[u8], original: &Path, progress: Progress) -> Result<()> {
    let _signals = HeldSignals::new()?;
    let folder = tempfile::Builder::new().prefix("trial-").rand_bytes(10).tempdir();
    let folder = folder.context("cannot make a temporary folder")?;
    // With a path for saves set, ares goes by the ROM's name alone. No other ROM has this one, so the
    // player's save is safe whatever the settings are, and none of them needs to be changed.
    let copy =
        folder.path().join(folder.path().file_name().unwrap_or_default()).with_extension("z64");
    fs::write(&copy, rom).context("cannot write a temporary ROM")?;

    let save_type = header::save_type(rom).unwrap_or(SaveType::None);
    let (own_save, trial_save) = (save_file::of(original, save_type), TrialSave(&copy, save_type));
    let before = fs::read(&own_save).unwrap_or_default();
    if !before.is_empty() {
        fs::write(trial_save.path(), &before).context("cannot write a temporary save")?;
    }
    let played = open_window(&copy, progress, None);

    // As ares fills out a chip.
    let chip = |file: &[u8]| {
        let mut chip = file.to_vec();
        chip.resize(save_type.bytes() as usize, 0xff);
        chip
    };
    if let (Progress::Kept, Ok(after)) = (progress, fs::read(trial_save.path()))
        && chip(&after) != chip(&before)
    {
        let kept = rom_image::write_under_unused_name(&own_save, "trial", &after)
            .or_else(|_| {
                rom_image::write_under_unused_name(&in_working_folder(&own_save), "trial", &after)
            })
            .context("cannot keep what the game saved")?;
        tell(&format!(
            "What the game saved is in {}. To go on from it, copy it over {}",
            kept.display(),
            own_save.display()
        ));
    }
    played
}

fn in_working_folder(path: &Path) -> PathBuf {
    path.file_name().unwrap_or_default().into()
}

/// The save of a temporary ROM, which may lie outside its folder. Dropping this removes it.
struct TrialSave<'a>(&'a Path, SaveType);

impl TrialSave<'_> {
    fn path(&self) -> PathBuf {
        save_file::of(self.0, self.1)
    }
}

impl Drop for TrialSave<'_> {
    fn drop(&mut self) {
        _ = fs::remove_file(self.path());
    }
}

type LogReader = Box<dyn FnMut(String) + Send>;

fn open_window(rom: &Path, progress: Progress, reader: Option<LogReader>) -> Result<()> {
    let _signals = HeldSignals::new()?;
    let mut command = Command::new(places::program("ares"));
    if reader.is_some() {
        command = Process::command("ares");
        command.stdout(Stdio::piped());
    }
    settings::pass(&mut command, keys::settings());
    window::keep_from_terminal_signals(&mut command);
    _ = writeln!(io::stdout(), "{}", keys::SUMMARY);
    let mut ares = command.arg(rom).stdin(Stdio::null()).spawn().context(ARES_MISSING)?;
    if let Some((reader, output)) = reader.zip(ares.stdout.take()) {
        let lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
        thread::spawn(|| lines.map(|line| String::from_utf8_lossy(&line).into()).for_each(reader));
    }
    let status = wait(&mut ares, progress)?;
    ensure!(status.success() || HeldSignals::pending(), "ares ended with {status}");
    Ok(())
}

/// ares writes the save when its window is closed, and not when a signal ends it. So a signal to us
/// is passed on as a click on the window's close button.
fn wait(ares: &mut Child, progress: Progress) -> io::Result<ExitStatus> {
    let (mut signalled, mut warned) = (None, false);
    loop {
        if let Some(status) = ares.try_wait()? {
            return Ok(status);
        }
        if HeldSignals::take_fresh() {
            if progress == Progress::Dropped || warned {
                window::kill(ares);
                return ares.wait();
            }
            signalled.get_or_insert_with(Instant::now);
        }
        if let Some(time) = signalled {
            // Again and again, because the window may not be there yet, or a dialogue may be before it.
            if window::ask_to_close(ares, TITLE_WITHOUT_GAME).is_ok_and(|no_game| no_game) {
                // There is nothing to save, and ares hangs if it is closed while it starts.
                window::kill(ares);
            }
            if time.elapsed() > PATIENCE && !warned {
                tell("Close ares's window to keep the save, or press Ctrl-C again to lose it.");
                warned = true;
            }
        }
        thread::sleep(POLL);
    }
}

/// Unlike `eprintln!` this does not panic when the terminal has been closed.
fn tell(line: &str) {
    _ = writeln!(io::stderr(), "{line}");
}
