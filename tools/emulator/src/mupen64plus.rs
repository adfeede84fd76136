//! Starting mupen64plus, which stands in for simple64: that is a fork of its core.

use crate::Run;
use crate::display::Display;
use crate::process::{Process, USUAL_DEADLINE};
use crate::session::{self, Session};
use anyhow::Result;
use std::{path::Path, time::Duration};

/// A run of mupen64plus, before it starts. It needs a `-simple64` ROM, draws nothing, has no pads, and hangs
/// on ares' own instructions, so all that comes out of it is the log.
#[derive(Clone)]
pub struct Mupen64Plus {
    rom: Result<Vec<u8>, String>,
    deadline: Duration,
}

impl Mupen64Plus {
    /// For a ROM file.
    pub fn new(rom: impl AsRef<Path>) -> Self {
        Self { rom: session::read_rom(rom.as_ref()), deadline: USUAL_DEADLINE }
    }

    /// For a ROM in memory, such as one with a script appended.
    pub fn with_bytes(rom: &[u8]) -> Self {
        Self { rom: Ok(rom.into()), deadline: USUAL_DEADLINE }
    }

    /// The real time after which the run fails, if not three minutes.
    pub fn deadline(self, deadline: Duration) -> Self {
        Self { deadline, ..self }
    }

    /// Runs the ROM until it logs a line that starts with `prefix`.
    pub fn run_until(self, prefix: &str) -> Result<Run> {
        let mut session = self.start()?;
        session.wait_for(prefix)?;
        session.stop()
    }

    /// Starts the ROM.
    pub fn start(self) -> Result<Session> {
        let folder = session::folder_with(&self.rom)?;
        let display: Option<Display> = None;
        let mut command = Process::command("mupen64plus");
        command.arg("--configdir").arg(folder.path());
        // The boot code does not start under the dynamic recompiler, so this is the cached interpreter.
        command.args(["--noosd", "--nospeedlimit", "--emumode", "1"]);
        command.args([
            "--gfx",
            "dummy",
            "--audio",
            "dummy",
            "--input",
            "dummy",
            "--rsp",
            "mupen64plus-rsp-z64",
        ]);
        command.arg(folder.path().join(session::ROM));
        command.env("HOME", folder.path()).env_remove("XDG_DATA_HOME").env_remove("XDG_CACHE_HOME");
        let process = Process::start(command, self.deadline)?;
        Ok(Session::new(process, display, folder, "Core: IS64: ", false))
    }
}
