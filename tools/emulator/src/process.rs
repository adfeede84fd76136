//! An emulator's process, read line by line against a deadline.

use anyhow::{Context, Result, bail, ensure};
use rom_image::HeldSignals;
use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// Generous, because tests share the machine. It is there to end a hang, not to time anything.
pub(crate) const USUAL_DEADLINE: Duration = Duration::from_secs(180);

/// How soon Ctrl-C is noticed.
const LONGEST_WAIT: Duration = Duration::from_millis(200);

pub(crate) enum Output {
    Line(String),
    NothingYet,
    Ended,
}

pub(crate) struct Process {
    child: Child,
    lines: Receiver<String>,
    started: Instant,
    deadline: Duration,
}

impl Process {
    /// A command for a program that writes each line as it comes, although its output is a pipe.
    pub(crate) fn command(name: &str) -> Command {
        let mut command = Command::new("stdbuf");
        command.arg("-oL").arg(crate::places::program(name));
        command
    }

    pub(crate) fn start(mut command: Command, deadline: Duration) -> Result<Self> {
        let (reader, writer) = io::pipe()?;
        let child = command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn();
        let child = child.with_context(|| format!("cannot run {:?}", command.get_program()))?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = BufReader::new(reader).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        });
        Ok(Self { child, lines, started: Instant::now(), deadline })
    }

    /// The next line, if it comes soon and within `patience`. Past the deadline, after a crash or after
    /// Ctrl-C, an error.
    pub(crate) fn next(&mut self, patience: Duration) -> Result<Output> {
        ensure!(!HeldSignals::pending(), "interrupted");
        let Some(left) = self.deadline.checked_sub(self.started.elapsed()) else {
            bail!("the deadline of {} s has passed", self.deadline.as_secs());
        };
        match self.lines.recv_timeout(patience.min(left).min(LONGEST_WAIT)) {
            Ok(line) => Ok(Output::Line(line)),
            Err(RecvTimeoutError::Timeout) => Ok(Output::NothingYet),
            Err(RecvTimeoutError::Disconnected) => match self.child.wait()? {
                status if status.success() => Ok(Output::Ended),
                status => bail!(
                    "the emulator ended with {status}; `make test` sets up any that is missing"
                ),
            },
        }
    }

    /// Sends a signal such as `INT` to the process group that it leads.
    pub(crate) fn signal_group(&self, signal: &str) -> Result<()> {
        let kill = format!("kill -{signal} -{}", self.child.id());
        ensure!(Command::new("sh").args(["-c", &kill]).status()?.success(), "{kill} failed");
        Ok(())
    }

    /// Waits for it to end in any way, until the deadline.
    pub(crate) fn wait(&mut self) -> Result<ExitStatus> {
        while self.started.elapsed() < self.deadline {
            match self.child.try_wait()? {
                Some(status) => return Ok(status),
                None => thread::sleep(LONGEST_WAIT),
            }
        }
        bail!("it has not ended after {} s", self.deadline.as_secs())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
