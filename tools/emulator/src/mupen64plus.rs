//! Starting mupen64plus, which stands in for simple64: that is a fork of its core.

use crate::Run;
use crate::display::Display;
use crate::process::{Process, USUAL_DEADLINE};
use crate::session::{self, Session};
use anyhow::Result;
use std::{fs, path::Path, time::Duration};

pub(crate) const RESET_KEY: &str = "F9";

/// What is plugged into a port. mupen64plus offers a Rumble Pak only with a real joystick that can shake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    /// Nothing.
    Empty,
    /// A pad with no pak.
    Pad,
    /// A pad with a Controller Pak, freshly formatted.
    ControllerPak,
}

/// A run of mupen64plus, before it starts. It needs a `-simple64` ROM, draws nothing, presses no buttons and
/// hangs on ares' own instructions. But unlike ares, it can have empty ports and a Reset button.
#[derive(Clone)]
pub struct Mupen64Plus {
    rom: Result<Vec<u8>, String>,
    deadline: Duration,
    ports: [Port; 4],
    window: bool,
    high_level_rsp: bool,
}

impl Mupen64Plus {
    /// For a ROM file.
    pub fn new(rom: impl AsRef<Path>) -> Self {
        Self { rom: session::read_rom(rom.as_ref()), ..Self::with_bytes(&[]) }
    }

    /// For a ROM in memory, such as one with a script appended.
    pub fn with_bytes(rom: &[u8]) -> Self {
        let ports = [Port::Pad, Port::Empty, Port::Empty, Port::Empty];
        Self {
            rom: Ok(rom.into()),
            deadline: USUAL_DEADLINE,
            ports,
            window: false,
            high_level_rsp: false,
        }
    }

    /// What is plugged in, if not one pad in port 1.
    pub fn ports(self, ports: [Port; 4]) -> Self {
        Self { ports, ..self }
    }

    /// Opens the window that [`Session::press_reset`] needs.
    pub fn with_window(self) -> Self {
        Self { window: true, ..self }
    }

    /// Uses the RSP plugin that Debian chooses by default, which cannot run our microcode.
    /// The fault that follows does not fail the run.
    pub fn with_high_level_rsp(self) -> Self {
        Self { high_level_rsp: true, ..self }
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
        let display = self.window.then(Display::start).transpose()?;
        let mut command = Process::command("mupen64plus");
        command.arg("--configdir").arg(folder.path());
        // The boot code does not start under the dynamic recompiler, so this is the cached interpreter.
        command.args(["--noosd", "--nospeedlimit", "--emumode", "1"]);
        command.args(["--gfx", if self.window { "mupen64plus-video-rice" } else { "dummy" }]);
        command.args([
            "--audio",
            "dummy",
            "--input",
            "mupen64plus-input-sdl",
            "--rsp",
            if self.high_level_rsp { "mupen64plus-rsp-hle" } else { "mupen64plus-rsp-z64" },
        ]);
        let screenshots = folder.path().join(session::SCREENSHOTS).join("Nintendo 64");
        fs::create_dir_all(&screenshots)?;
        command.args(["--resolution", "320x240", "--sshotdir"]).arg(screenshots);
        fs::write(folder.path().join("mupen64plus.cfg"), configuration(self.ports))?;
        command
            .env("DISPLAY", display.as_ref().map_or("", |display| &display.name))
            .env_remove("WAYLAND_DISPLAY");
        command.env("SDL_VIDEODRIVER", if self.window { "x11" } else { "dummy" });
        command.arg(folder.path().join(session::ROM));
        command.env("HOME", folder.path()).env_remove("XDG_DATA_HOME").env_remove("XDG_CACHE_HOME");
        let process = Process::start(command, self.deadline)?;
        Ok(Session::new(process, display, folder, "Core: IS64: ", self.high_level_rsp))
    }
}

fn configuration(ports: [Port; 4]) -> String {
    let mut text = String::from("[Core]\nVersion = 1.01\nGbCameraVideoCaptureBackend1 = \"\"\n");
    // F1, as in ares.
    text += "[CoreEvents]\nVersion = 1\nKbd Mapping Screenshot = 282\n";
    for (number, port) in (1..).zip(ports) {
        let plugged = if port == Port::Empty { "False" } else { "True" };
        let pak = if port == Port::ControllerPak { 2 } else { 1 };
        text += &format!("[Input-SDL-Control{number}]\nversion = 2\nmode = 0\ndevice = -1\n");
        text += &format!("plugged = {plugged}\nplugin = {pak}\n");
    }
    text
}
