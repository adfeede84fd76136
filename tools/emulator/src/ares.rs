//! Starting ares.

use crate::display::Display;
use crate::process::{Process, USUAL_DEADLINE};
use crate::session::{self, Session};
use crate::settings::{self, Settings};
use crate::{Run, places};
use anyhow::Result;
use rom_image::SaveType;
use std::path::Path;
use std::{fs, time::Duration};

/// The sample rate of recorded sound.
pub const SOUND_RATE: u32 = 48_000;

/// A run of ares without a screen, before it starts. It is an NTSC console with 4 MiB, unless told otherwise.
#[derive(Clone)]
pub struct Ares {
    rom: Result<Vec<u8>, String>,
    deadline: Duration,
    settings: Settings,
    eeprom: Option<Vec<u8>>,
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
            settings: Settings::default(),
            eeprom: None,
            faults_expected: false,
        }
    }

    /// The real time after which the run fails, if not three minutes.
    pub fn deadline(self, deadline: Duration) -> Self {
        Self { deadline, ..self }
    }

    /// Whether the console is a PAL one.
    pub fn pal(self, pal: bool) -> Self {
        Self { settings: Settings { pal, ..self.settings }, ..self }
    }

    /// Whether it has 8 MiB.
    pub fn expansion_pak(self, expansion_pak: bool) -> Self {
        Self { settings: Settings { expansion_pak, ..self.settings }, ..self }
    }

    /// What the save chip holds at the start, such as an earlier run's [`Run::eeprom`].
    pub fn eeprom(self, contents: &[u8]) -> Self {
        Self { eeprom: Some(contents.into()), ..self }
    }

    /// Fills [`Run::sound`]. This holds the emulator to real time at best.
    pub fn record_sound(self) -> Self {
        Self { settings: Settings { record_sound: true, ..self.settings }, ..self }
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
            let is_sram = contents.len() as u64 >= SaveType::Sram256k.bytes();
            fs::write(inside(if is_sram { session::SRAM } else { session::EEPROM }), contents)?;
        }
        fs::create_dir(inside(session::SCREENSHOTS))?;
        let chosen = self.settings.for_ares(settings::known()?, &inside(session::SCREENSHOTS))?;
        let display = Display::start()?;

        let mut command = Process::command("ares");
        command.arg("--kiosk").arg("--settings-file").arg(inside("settings.bml"));
        settings::pass(&mut command, chosen);
        command.arg(inside(session::ROM));
        // Nothing of the user's own ares is read or changed. It finds its own data without HOME.
        command
            .env("HOME", folder.path())
            .env("XDG_DATA_HOME", folder.path())
            .env_remove("XDG_CONFIG_HOME");
        command
            .env("DISPLAY", &display.name)
            .env_remove("WAYLAND_DISPLAY")
            .env("NO_AT_BRIDGE", "1")
            .env("LC_ALL", "C");
        command
            .env("SDL_AUDIODRIVER", self.settings.sdl_audio_driver())
            .env("SDL_AUDIO_DISK_OUTPUT_FILE", inside(session::SOUND));
        command.envs(places::cache().map(|cache| ("XDG_CACHE_HOME", cache)));

        let process = Process::start(command, self.deadline)?;
        Ok(Session::new(process, Some(display), folder, "", self.faults_expected))
    }
}
