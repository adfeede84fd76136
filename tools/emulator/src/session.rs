//! An emulator that is running.

use crate::display::Display;
use crate::process::{Output, Process};
use crate::{Key, Picture, Run, keys, mupen64plus};
use anyhow::{Result, anyhow, bail};
use std::fs;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Files in a session's folder.
pub(crate) const ROM: &str = "rom.z64";
pub(crate) const EEPROM: &str = "rom.eeprom";
pub(crate) const SRAM: &str = "rom.ram";
pub(crate) const SOUND: &str = "sound.raw";
pub(crate) const SCREENSHOTS: &str = "screenshots";

/// An emulator that is running. Dropping this ends it.
pub struct Session {
    // Dropped in this order.
    process: Process,
    display: Option<Display>,
    folder: TempDir,
    /// What the emulator puts before each line of the ROM's log.
    log_prefix: &'static str,
    faults_expected: bool,
    run: Run,
    /// How many lines `wait_for` has looked at.
    lines_seen: usize,
}

impl Session {
    pub(crate) fn new(
        process: Process,
        display: Option<Display>,
        folder: TempDir,
        log_prefix: &'static str,
        faults_expected: bool,
    ) -> Self {
        Self {
            process,
            display,
            folder,
            log_prefix,
            faults_expected,
            run: Run::default(),
            lines_seen: 0,
        }
    }

    /// What has been read so far.
    pub fn so_far(&self) -> &Run {
        &self.run
    }

    /// Waits for the next line that starts with `prefix`, and gives the whole line.
    pub fn wait_for(&mut self, prefix: &str) -> Result<String> {
        loop {
            if let Some(line) = self.wait_at_most(prefix, Duration::from_secs(1))? {
                return Ok(line);
            }
        }
    }

    /// As [`Self::wait_for`], but gives `None` once `patience` has run out.
    pub fn wait_at_most(&mut self, prefix: &str, patience: Duration) -> Result<Option<String>> {
        let start = Instant::now();
        loop {
            while let Some(line) = self.run.lines.get(self.lines_seen) {
                self.lines_seen += 1;
                if line.starts_with(prefix) {
                    return Ok(Some(line.clone()));
                }
            }
            let Some(left) = patience.checked_sub(start.elapsed()) else { return Ok(None) };
            if !self.read(left).map_err(|error| anyhow!("while waiting for {prefix:?}: {error}"))? {
                bail!("the emulator quit before {prefix:?}{}", self.run.tail());
            }
        }
    }

    /// Lets the ROM run for a while of real time.
    pub fn linger(&mut self, time: Duration) -> Result<()> {
        let start = Instant::now();
        while let Some(left) = time.checked_sub(start.elapsed())
            && self.read(left)?
        {}
        Ok(())
    }

    /// Presses a real key, and keeps it down. Only ares has the keys bound.
    pub fn hold(&mut self, key: Key) -> Result<()> {
        self.display()?.set_key(key.x11_name(), true)
    }

    /// Lets a key go.
    pub fn release(&mut self, key: Key) -> Result<()> {
        self.display()?.set_key(key.x11_name(), false)
    }

    /// Presses a key for 0.4 s and lets it go for as long. On a very busy machine even that may be lost:
    /// where the ROM logs an answer, [`Self::hold`] the key until it does.
    pub fn tap(&mut self, key: Key) -> Result<()> {
        self.display()?.tap(key.x11_name())
    }

    /// Presses Reset, in a mupen64plus with a window. ares' reset raises no interrupt.
    pub fn press_reset(&mut self) -> Result<()> {
        self.display()?.tap(mupen64plus::RESET_KEY)
    }

    /// The picture after ares' video filter, which needs no help from the ROM.
    pub fn screenshot(&mut self) -> Result<Picture> {
        loop {
            self.display()?.tap(keys::SCREENSHOT_KEY)?;
            self.linger(Duration::from_millis(300))?;
            // ares makes a folder for each system. A file that does not open yet is still being written.
            let systems = fs::read_dir(self.folder.path().join(SCREENSHOTS))?.flatten();
            for file in systems.flat_map(|system| fs::read_dir(system.path())).flatten().flatten() {
                if let Ok(picture) = Picture::open(file.path()) {
                    fs::remove_file(file.path())?;
                    // ares saves 640 pixels across, but only one row for each of a field's lines.
                    return Ok(picture.with_rows_doubled());
                }
            }
        }
    }

    /// Waits for the ROM to quit by itself.
    pub fn finish(mut self) -> Result<Run> {
        while self.read(Duration::MAX)? {}
        self.run.check_whole()?;
        self.run.eeprom =
            [EEPROM, SRAM].iter().find_map(|name| fs::read(self.folder.path().join(name)).ok());
        self.stop()
    }

    /// Ends the emulator now. Anything that the ROM saved is lost.
    pub fn stop(mut self) -> Result<Run> {
        self.linger(Duration::from_millis(20))?;
        drop(self.process);
        let sound = fs::read(self.folder.path().join(SOUND)).unwrap_or_default();
        let (samples, _) = sound.as_chunks::<4>();
        self.run.sound =
            samples.as_chunks::<2>().0.iter().map(|pair| pair.map(f32::from_ne_bytes)).collect();
        Ok(self.run)
    }

    fn display(&self) -> Result<&Display> {
        self.display.as_ref().ok_or_else(|| anyhow!("this emulator was started without a keyboard"))
    }

    /// Reads at most one line, and says whether the emulator is still running.
    fn read(&mut self, patience: Duration) -> Result<bool> {
        let running = self.process.next(patience).and_then(|output| match output {
            Output::Line(line) => {
                let line = line.strip_prefix(self.log_prefix).unwrap_or(&line);
                self.run.take(line, self.faults_expected).map(|()| true)
            }
            Output::NothingYet => Ok(true),
            Output::Ended => Ok(false),
        });
        running.map_err(|error| anyhow!("{error}{}", self.run.tail()))
    }
}

/// A new folder for a session, holding a copy of the ROM.
pub(crate) fn folder_with(rom: &Result<Vec<u8>, String>) -> Result<TempDir> {
    let rom = rom.as_ref().map_err(|error| anyhow!("{error}"))?;
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join(ROM), rom)?;
    Ok(folder)
}

pub(crate) fn read_rom(path: &std::path::Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| {
        format!("cannot read {}: {error}; `make test` builds every ROM", path.display())
    })
}
