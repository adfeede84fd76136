//! A player's computer, for tests of commands that open an ares window.

use crate::display::Display;
use crate::places;
use crate::process::{Output, Process, USUAL_DEADLINE};
use anyhow::{Result, bail};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use tempfile::TempDir;

/// A home folder, with ares's settings and the folder for temporary files in it.
pub struct Desktop(TempDir);

impl Desktop {
    /// A fresh one. If `saves` is given, ares is set to keep its saves in that folder.
    pub fn new(saves: Option<&Path>) -> Result<Self> {
        let desktop = Self(tempfile::tempdir()?);
        fs::create_dir(desktop.temporary_folder())?;
        let folder = desktop.0.path().join("ares");
        fs::create_dir_all(&folder)?;
        let saves = saves.map(|path| format!(": {}/", path.display())).unwrap_or_default();
        // With no timed saving, a save file can only come of a proper close.
        let settings =
            "General\n  AutoSaveMemory: false\nInput\n  Defocus: Allow\nVideo\n  Driver: None";
        fs::write(folder.join("settings.bml"), format!("{settings}\nPaths\n  Saves{saves}\n"))?;
        Ok(desktop)
    }

    /// Where programs put their temporary files.
    pub fn temporary_folder(&self) -> PathBuf {
        self.0.path().join("tmp")
    }

    /// Runs a command on a display of its own until it prints a line that starts with `prefix`. Then
    /// sends its process group a signal such as `INT`, as a terminal does, and waits for its end.
    pub fn interrupt(
        &self,
        mut command: Command,
        prefix: &str,
        signal: &str,
    ) -> Result<ExitStatus> {
        let display = Display::start()?;
        command
            .env("HOME", self.0.path())
            .env("XDG_DATA_HOME", self.0.path())
            .env_remove("XDG_CONFIG_HOME");
        command.env("TMPDIR", self.temporary_folder()).env("SDL_AUDIODRIVER", "dummy");
        command
            .env("DISPLAY", &display.name)
            .env_remove("WAYLAND_DISPLAY")
            .env("NO_AT_BRIDGE", "1");
        command.envs(places::toolchain().map(|folder| (places::TOOLCHAIN_VARIABLE, folder)));
        command.envs(places::cache().map(|cache| ("XDG_CACHE_HOME", cache)));
        crate::window::keep_from_terminal_signals(&mut command);

        let mut process = Process::start(command, USUAL_DEADLINE)?;
        loop {
            match process.next(Duration::MAX)? {
                Output::Line(line) if line.starts_with(prefix) => break,
                Output::Ended => bail!("the command ended before {prefix:?}"),
                _ => {}
            }
        }
        process.signal_group(signal)?;
        process.wait()
    }
}
