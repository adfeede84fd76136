//! An X display that nobody sees.

use anyhow::{Context, Result, ensure};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::{thread, time::Duration};

pub(crate) struct Display {
    server: Child,
    pub(crate) name: String,
}

impl Display {
    /// The server picks a free number, and leaves by itself when the emulator does.
    pub(crate) fn start() -> Result<Self> {
        let mut server = Command::new("Xvfb")
            .args([
                "-displayfd",
                "1",
                "-terminate",
                "2",
                "-nolisten",
                "tcp",
                "-screen",
                "0",
                "800x600x24",
            ])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .context("cannot run Xvfb; install it with: sudo apt install xvfb")?;
        let mut number = String::new();
        BufReader::new(server.stdout.take().context("Xvfb has no output")?)
            .read_line(&mut number)?;
        let display = Self { server, name: format!(":{}", number.trim()) };
        ensure!(!number.is_empty(), "Xvfb did not start");
        Ok(display)
    }

    pub(crate) fn set_key(&self, key: &str, down: bool) -> Result<()> {
        let action = if down { "keydown" } else { "keyup" };
        let status =
            Command::new("xdotool").args([action, key]).env("DISPLAY", &self.name).status();
        let status =
            status.context("cannot run xdotool; install it with: sudo apt install xdotool")?;
        ensure!(status.success(), "xdotool {action} {key} failed");
        Ok(())
    }

    /// Emulators look at the keyboard once a frame, and frames are slow here, so a short tap would be lost.
    pub(crate) fn tap(&self, key: &str) -> Result<()> {
        for down in [true, false] {
            self.set_key(key, down)?;
            thread::sleep(Duration::from_millis(400));
        }
        Ok(())
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked rather than killed, so that it removes its socket.
        _ = Command::new("sh")
            .args(["-c", &format!("kill {}", self.server.id())])
            .stderr(Stdio::null())
            .status();
        _ = self.server.wait();
    }
}
