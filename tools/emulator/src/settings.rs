//! The settings of ares for a run without a screen.
//!
//! Their names change between versions, and ares quits on one that it does not know. So it is asked
//! which it knows: a build from between two releases has the earlier one's version number.

use crate::{SOUND_RATE, keys, places};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

pub(crate) const ARES_MISSING: &str =
    "cannot run ares: put version 148 or later on PATH (in the project, `make run` sets it up)";

/// What a run asks of the emulated console and of its sound.
#[derive(Clone, Copy, Default)]
pub(crate) struct Settings {
    pub(crate) pal: bool,
    pub(crate) expansion_pak: bool,
    pub(crate) record_sound: bool,
}

impl Settings {
    /// Each as `NAME=VALUE`, for an ares that lists its settings' names as `known`.
    pub(crate) fn for_ares(self, known: &str, screenshots: &Path) -> Result<Vec<String>> {
        let knows = |name: &str| known.lines().any(|line| line == name);
        // Homebrew mode gives the ROM its dumps and its way to quit. It moved after 148.
        let homebrew = if knows("General/HomebrewMode") { "General" } else { "Developer" };
        let mut settings = vec![
            format!("{homebrew}/HomebrewMode=true"),
            "Video/Driver=None".into(),
            "Input/Defocus=Allow".into(),
            keys::SCREENSHOT_SETTING.into(),
            // Waiting for the sound to be played holds ares to real time.
            format!("Audio/Blocking={}", self.record_sound),
            format!("Audio/Frequency={SOUND_RATE}"),
            format!("Boot/Prefer={}", if self.pal { "PAL" } else { "NTSC-U" }),
            format!("Nintendo64/ExpansionPak={}", self.expansion_pak),
            format!("Paths/Screenshots={}/", screenshots.display()),
        ];
        settings.extend(keys::settings());
        // After 148 there is no choice, and sound always goes to SDL.
        if knows("Audio/Driver") {
            settings
                .push(format!("Audio/Driver={}", if self.record_sound { "SDL" } else { "None" }));
        }
        for (name, _) in settings.iter().filter_map(|setting| setting.split_once('=')) {
            ensure!(knows(name), "this ares has no setting {name}; version 148 is known to work");
        }
        Ok(settings)
    }

    /// Where SDL sends the sound: to a file, or nowhere.
    pub(crate) fn sdl_audio_driver(self) -> &'static str {
        if self.record_sound { "disk" } else { "dummy" }
    }
}

/// The name of each setting that ares knows, one to a line.
pub(crate) fn known() -> Result<&'static str> {
    static KNOWN: OnceLock<String> = OnceLock::new();
    if let Some(known) = KNOWN.get() {
        return Ok(known);
    }
    // ares lists what is in its settings file, and the user's may hold names from an earlier version.
    let folder = tempfile::tempdir()?;
    let output = Command::new(places::program("ares"))
        .arg("--settings-file")
        .arg(folder.path().join("settings.bml"))
        .arg("--dump-all-settings")
        .env("XDG_DATA_HOME", folder.path())
        .output()
        .context(ARES_MISSING)?;
    ensure!(output.status.success(), "{ARES_MISSING}\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(KNOWN.get_or_init(|| String::from_utf8_lossy(&output.stdout).into()))
}

/// Adds settings to a command line of ares.
pub(crate) fn pass(command: &mut Command, settings: impl IntoIterator<Item = String>) {
    for setting in settings {
        command.arg("--setting").arg(setting);
    }
}

#[test]
#[ignore = "needs an emulator: make test"]
fn only_settings_that_ares_knows_are_passed_at_148_and_after() -> Result<()> {
    let lines =
        known()?.lines().filter(|name| *name != "Audio/Driver" && !name.contains("Homebrew"));
    let common = lines.collect::<Vec<_>>().join("\n");
    let passed = |more| Settings::default().for_ares(&format!("{common}\n{more}"), Path::new("/"));

    let at_148 = passed("Audio/Driver\nGeneral/HomebrewMode")?.join(" ");
    assert!(at_148.contains("Audio/Driver=None") && at_148.contains("General/HomebrewMode=true"));
    let later = passed("Developer/HomebrewMode")?.join(" ");
    assert!(!later.contains("Audio/Driver") && later.contains("Audio/Blocking=false"));
    assert!(passed("").unwrap_err().to_string().contains("no setting Developer/HomebrewMode"));
    Ok(())
}
