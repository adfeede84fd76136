//! A script: what the players do, and what to look at.

use crate::{Buttons, Run, explain_fault};
use anyhow::{Context, Result, bail};
use emulator::Ares;
use joybus::{PORTS, Pad};
use n64kit::script::{MAGIC, Step};
use rom_image::Rom;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

/// The reach of a new stick.
const FULL_TILT: f32 = 80.0;
/// There to end a hang, on a busy machine.
const DEADLINE: Duration = Duration::from_secs(300);

/// A script, from the moment that the console is switched on. Time is in ticks: 60 to a second.
#[derive(Clone)]
#[must_use = "a script does nothing until it is `run`"]
pub struct Play {
    rom: PathBuf,
    steps: Vec<Step>,
    pads: [Option<Pad>; PORTS],
    port: usize,
    picture_names: Vec<String>,
    save: Option<Vec<u8>>,
}

impl Play {
    /// For the game's program of this name, which is usually the package's. One pad is plugged in.
    pub fn new(name: &str) -> Self {
        Self::rom(crate::roms().join(format!("{name}.z64")))
    }

    /// For a ROM anywhere.
    pub fn rom(path: impl Into<PathBuf>) -> Self {
        let pads = [Some(Pad::default()), None, None, None];
        let (steps, picture_names) = Default::default();
        Self { rom: path.into(), steps, pads, port: 0, picture_names, save: None }
    }

    /// Starts with this on the save chip, such as an earlier run's [`Run::save`].
    pub fn with_save(self, save: &[u8]) -> Self {
        Self { save: Some(save.into()), ..self }
    }

    /// Makes the calls that follow work this pad, from 0 to 3, and plugs it in.
    pub fn pad(mut self, port: usize) -> Self {
        self.pads[port].get_or_insert_default();
        Self { port, ..self }
    }

    /// Lets so many ticks pass.
    pub fn wait(self, ticks: u32) -> Self {
        self.step(ticks, false)
    }

    /// Lets so many ticks pass, and adds their sound to [`Run::sound`].
    pub fn listen(self, ticks: u32) -> Self {
        self.step(ticks, true)
    }

    /// Presses buttons for one tick, and lets them go for one.
    pub fn press(self, buttons: Buttons) -> Self {
        self.hold(buttons, 1).wait(1)
    }

    /// Holds buttons down while so many ticks pass.
    pub fn hold(self, buttons: Buttons, ticks: u32) -> Self {
        self.down(buttons).wait(ticks).up(buttons)
    }

    /// Puts buttons down, where they stay until [`Self::up`]. No time passes.
    pub fn down(self, buttons: Buttons) -> Self {
        self.change(|pad| pad.buttons |= buttons)
    }

    /// Lets buttons go. No time passes.
    pub fn up(self, buttons: Buttons) -> Self {
        self.change(|pad| pad.buttons -= buttons)
    }

    /// Tilts the stick, from -1 to 1 rightwards and upwards. It stays there, and no time passes.
    pub fn stick(self, x: f32, y: f32) -> Self {
        self.change(|pad| [pad.stick_x, pad.stick_y] = [x, y].map(|it| (it * FULL_TILT) as i8))
    }

    /// Takes the picture that follows the ticks so far. If there are none since the last picture, one passes.
    pub fn picture(mut self, name: &str) -> Self {
        if self.steps.last().is_none_or(|step| step.picture) {
            self = self.wait(1);
        }
        self.steps.last_mut().expect("there is a step").picture = true;
        self.picture_names.push(name.into());
        self
    }

    /// Plays it, lets any save finish, and switches off.
    ///
    /// # Panics
    /// If the game faults, draws more than a frame holds, or takes a picture whose commands break a rule of
    /// the console's that emulators forgive.
    #[track_caller]
    pub fn run(self) -> Run {
        match self.try_run() {
            Ok(run) => run,
            Err(error) => panic!("{error:#}"),
        }
    }

    /// As [`Self::run`], but gives an error in place of a panic.
    pub fn try_run(self) -> Result<Run> {
        let path = self.rom.display();
        let rom = fs::read(&self.rom)
            .with_context(|| format!("cannot read {path}; `cargo n64kit test` builds the ROMs"))?;
        let steps = self.steps.iter().copied().chain([Step::default()]);
        let script: Vec<_> = MAGIC.into_iter().chain(steps.flat_map(|it| it.to_bytes())).collect();
        let rom = Rom::from_bytes(rom)?.with_appended(&script)?;
        let mut ares = Ares::with_bytes(rom.bytes()).deadline(DEADLINE).expect_fault();
        if let Some(save) = &self.save {
            ares = ares.eeprom(save);
        }
        let run = ares.run()?;
        if let Some(fault) = explain_fault(&self.rom, &run.lines) {
            bail!("{fault}");
        }
        Run::new(run, self.picture_names)
    }

    fn step(mut self, ticks: u32, listen: bool) -> Self {
        if ticks > 0 {
            self.steps.push(Step { ticks, pads: self.pads, listen, picture: false });
        }
        self
    }

    fn change(mut self, how: impl FnOnce(&mut Pad)) -> Self {
        how(self.pads[self.port].get_or_insert_default());
        self
    }
}
