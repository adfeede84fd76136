//! Starting ares.

use crate::display::Display;
use crate::process::{Process, USUAL_DEADLINE};
use crate::session::{self, Session};
use crate::{Run, keys, places};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::Command;
use std::{fs, time::Duration};

/// The sample rate of recorded sound.
pub const SOUND_RATE: u32 = 48_000;

/// A run of ares without a screen, before it starts. It is an NTSC console with 4 MiB, unless told otherwise.
#[derive(Clone)]
pub struct Ares {
    rom: Result<Vec<u8>, String>,
    deadline: Duration,
    pal: bool,
    expansion_pak: bool,
    eeprom: Option<Vec<u8>>,
    record_sound: bool,
    faults_expected: bool,
}

impl Ares {
    /// For a ROM file.
    pub fn new(rom: impl AsRef<Path>) -> Self {
        Self { rom: session::read_rom(rom.as_ref()), ..Self::with_bytes(&[]) }
    }

    /// For a ROM in memory, such as one with a script appended.
    pub fn with_bytes(rom: &[u8]) -> Self {
        Self {
            rom: Ok(rom.into()),
            deadline: USUAL_DEADLINE,
            pal: false,
            expansion_pak: false,
            eeprom: None,
            record_sound: false,
            faults_expected: false,
        }
    }

    /// The real time after which the run fails, if not three minutes.
    pub fn deadline(self, deadline: Duration) -> Self {
        Self { deadline, ..self }
    }

    /// Whether the console is a PAL one.
    pub fn pal(self, pal: bool) -> Self {
        Self { pal, ..self }
    }

    /// Whether it has 8 MiB.
    pub fn expansion_pak(self, expansion_pak: bool) -> Self {
        Self { expansion_pak, ..self }
    }

    /// What the save chip holds at the start, such as an earlier run's [`Run::eeprom`].
    pub fn eeprom(self, contents: &[u8]) -> Self {
        Self { eeprom: Some(contents.into()), ..self }
    }

    /// Fills [`Run::sound`]. This holds the emulator to real time at best.
    pub fn record_sound(self) -> Self {
        Self { record_sound: true, ..self }
    }

    /// Lets `fault:` lines pass, for tests of the faults themselves.
    pub fn expect_fault(self) -> Self {
        Self { faults_expected: true, ..self }
    }

    /// Runs the ROM until it quits.
    pub fn run(self) -> Result<Run> {
        self.start()?.finish()
    }

    /// Starts the ROM.
    pub fn start(self) -> Result<Session> {
        let folder = session::folder_with(&self.rom)?;
        let inside = |name: &str| folder.path().join(name);
        if let Some(contents) = &self.eeprom {
            fs::write(inside(session::EEPROM), contents)?;
        }
        fs::create_dir(inside(session::SCREENSHOTS))?;
        let display = Display::start()?;

        let mut command = Process::command("ares");
        command.arg("--kiosk").arg("--settings-file").arg(inside("settings.bml"));
        set(&mut command, keys::settings());
        set(&mut command, ["Video/Driver=None", "Input/Defocus=Allow", keys::SCREENSHOT_SETTING]);
        set(&mut command, [homebrew_setting()?]);
        set(
            &mut command,
            [
                format!("Audio/Driver={}", if self.record_sound { "SDL" } else { "None" }),
                format!("Audio/Frequency={SOUND_RATE}"),
                format!("Boot/Prefer={}", if self.pal { "PAL" } else { "NTSC-U" }),
                format!("Nintendo64/ExpansionPak={}", self.expansion_pak),
                format!("Paths/Screenshots={}/", inside(session::SCREENSHOTS).display()),
            ],
        );
        command.arg(inside(session::ROM));
        // Nothing of the user's own ares is read or changed.
        command
            .env("HOME", folder.path())
            .env_remove("XDG_DATA_HOME")
            .env_remove("XDG_CONFIG_HOME");
        command
            .env("DISPLAY", &display.name)
            .env_remove("WAYLAND_DISPLAY")
            .env("NO_AT_BRIDGE", "1")
            .env("LC_ALL", "C");
        command
            .env("SDL_AUDIODRIVER", "disk")
            .env("SDL_AUDIO_DISK_OUTPUT_FILE", inside(session::SOUND));
        command.envs(places::cache().map(|cache| ("XDG_CACHE_HOME", cache)));

        let process = Process::start(command, self.deadline)?;
        Ok(Session::new(process, Some(display), folder, "", self.faults_expected))
    }
}

fn set(command: &mut Command, settings: impl IntoIterator<Item = impl AsRef<str>>) {
    for setting in settings {
        command.args(["--setting", setting.as_ref()]);
    }
}

const ARES_MISSING: &str =
    "cannot run ares: put version 148 or later on PATH (in the project, `make run` sets it up)";

/// The setting moved after version 148, and ares refuses one that it does not know.
fn homebrew_setting() -> Result<&'static str> {
    let output =
        Command::new(places::program("ares")).arg("--version").output().context(ARES_MISSING)?;
    let mut numbers =
        str::from_utf8(&output.stdout)?.split(|letter: char| !letter.is_ascii_digit());
    let version: u32 =
        numbers.find(|number| number.len() == 3).context("ares gave no version")?.parse()?;
    Ok(if version > 148 { "Developer/HomebrewMode=true" } else { "General/HomebrewMode=true" })
}

/// Opens a ROM in an ares window with the keyboard bound as pad 1, and waits until it is closed.
pub fn play(rom: &Path) -> Result<()> {
    let mut command = Command::new(places::program("ares"));
    set(&mut command, keys::settings());
    println!("{}", keys::SUMMARY);
    let status = command.arg(std::path::absolute(rom)?).status().context(ARES_MISSING)?;
    ensure!(status.success(), "ares ended with {status}");
    Ok(())
}
