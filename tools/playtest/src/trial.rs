//! A script, with the replays and custom mazes that go with it.

use crate::{ChipContents, Host, Recording, piloting, recording};
use anyhow::{Context, Result};
use archive::{Item, Label, Start};
use emulator::{Ares, Mupen64Plus};
use flakehouse::replay::PlayerPads;
use flakehouse::scene::Thrift;
use game_rom::GameRom;
use maze::Maze;
use scenarios::HEAVY_MAZES;
use std::path::PathBuf;

#[derive(Clone, Default)]
pub struct Trial {
    text: String,
    replays: Vec<u8>,
    mazes: Vec<(String, Vec<u8>)>,
    start: Option<Start>,
    label: Label,
}

impl Trial {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// A script as `playtest` takes it, which may name scenarios and heavy mazes, with some maze files.
    pub fn parse(script: &str, maze_files: &[PathBuf]) -> Result<Self> {
        let mut trial = Self::default();
        for path in maze_files {
            trial = trial.maze(&maze::text::read_file(path)?.maze);
        }
        trial.then_parsed(script)
    }

    /// With more lines, which may be those that only `playtest` knows.
    pub fn then_parsed(self, script: &str) -> Result<Self> {
        let mut trial = self;
        for line in script.split([';', '\n']) {
            trial = match line.trim().split_once(' ') {
                Some(("pads", "pilot")) => trial.piloted("perfect")?,
                Some(("pads", words)) if words.starts_with("pilot ") => {
                    trial.piloted(words["pilot".len()..].trim())?
                }
                Some(("scenario", name)) => trial.scenario(name)?,
                Some(("heavy", words)) => trial.heavy_maze(words)?,
                _ => trial.then(line),
            };
        }
        Ok(trial)
    }

    fn piloted(self, who: &str) -> Result<Self> {
        let pads = piloting::pads_after(&self, who)?;
        Ok(self.pads(&pads))
    }

    fn scenario(self, name: &str) -> Result<Self> {
        let names = scenarios::ALL.map(|scenario| scenario.name);
        let index = names.iter().position(|known| *known == name);
        let index = index.with_context(|| format!("the scenarios are {names:?}"))?;
        let recording = Recording::of_scenario(scenarios::ALL[index]);
        Ok(self.replay(&recording).then(format!("ahead {}", recording.showcase)))
    }

    /// `words` are its name, and then the party.
    fn heavy_maze(self, words: &str) -> Result<Self> {
        let (name, party) = words.split_once(' ').unwrap_or((words, ""));
        let names = HEAVY_MAZES.each_ref().map(|maze| maze.name);
        let index = names.iter().position(|known| *known == name);
        let index = index.with_context(|| format!("the heavy mazes are {names:?}"))?;
        let number = self.mazes.len() + 1;
        Ok(self.maze(&(HEAVY_MAZES[index].build)()).then(format!("custom {number} {party}")))
    }

    /// With more lines.
    pub fn then(mut self, text: impl AsRef<str>) -> Self {
        self.text += "\n";
        self.text += text.as_ref();
        self
    }

    /// With a line that begins this replay.
    pub fn replay(mut self, recording: &Recording) -> Self {
        let line = format!("replay {} {}", self.replays.len(), recording.replay.len());
        self.replays.extend(&recording.replay);
        self.then(line)
    }

    /// With a line that has the game go on with these pads, a set to a tick.
    pub fn pads(mut self, pads: &[PlayerPads]) -> Self {
        let runs = recording::runs(pads);
        let line = format!("runs {} {}", self.replays.len(), runs.len());
        self.replays.extend(runs);
        self.then(line)
    }

    /// With a line that holds the RDP back, from that tick since power-on. `cycles` has an entry for
    /// each level of thrift in each tick.
    pub fn rdp_holds(mut self, first: u32, cycles: &[u32]) -> Self {
        let ticks = cycles.len() / usize::from(Thrift::MOST.0 + 1);
        let line = format!("hold-rdp {} {first} {ticks}", self.replays.len());
        self.replays.extend(cycles.iter().flat_map(|entry| entry.to_be_bytes()));
        self.then(line)
    }

    /// With one more custom maze.
    pub fn maze(self, maze: &Maze) -> Self {
        self.maze_bytes(&maze.settings.name, &maze.to_bytes())
    }

    /// The same, with any bytes for its ROM form.
    pub fn maze_bytes(mut self, name: &str, form: &[u8]) -> Self {
        self.mazes.push((name.into(), form.into()));
        self
    }

    /// With the game beginning there, and not at its title.
    pub fn starting(self, start: Start) -> Self {
        Self { start: Some(start), ..self }
    }

    /// With a title and an author for its custom mazes.
    pub fn labelled(self, label: Label) -> Self {
        Self { label, ..self }
    }

    /// The script as it is appended.
    pub fn script(&self) -> Vec<u8> {
        [self.text.as_bytes(), &[0], &self.replays].concat()
    }

    /// A host that has not yet run the script.
    pub fn host(&self) -> Host {
        self.host_with(Host::BLANK_CHIP)
    }

    /// The same with another save chip, or none.
    pub fn host_with(&self, chip: Option<ChipContents>) -> Host {
        const DIRECTORY: u32 = 0x40;
        let mut rom = vec![0; DIRECTORY as usize];
        rom[archive::POINTER_OFFSET as usize..][..4].copy_from_slice(&DIRECTORY.to_be_bytes());
        let start = self.start.unwrap_or(Start::Title);
        archive::write_labelled(&mut rom, &self.items(), &[], start, &self.label)
            .expect("the mazes fit");
        Host::new(rom, chip)
    }

    /// The host after it has run the script.
    pub fn on_host(&self) -> Host {
        let mut host = self.host();
        host.run(&self.script(), |_, _| {});
        host
    }

    /// A ROM of the build folder with all this appended.
    pub fn rom(&self, name: &str) -> Result<GameRom> {
        Ok(GameRom::open(&emulator::built(name))?
            .with_pack(&self.items(), self.start.unwrap_or(Start::Title), &self.label)?
            .with_script(&self.script())?)
    }

    /// ares, ready to run the script and then quit.
    pub fn ares(&self) -> Result<Ares> {
        Ok(Ares::with_bytes(self.clone().then("quit").rom("flakehouse.z64")?.bytes()))
    }

    pub fn mupen64plus(&self) -> Result<Mupen64Plus> {
        Ok(Mupen64Plus::with_bytes(self.rom("flakehouse-simple64.z64")?.bytes()))
    }

    /// Its custom mazes.
    pub fn items(&self) -> Vec<Item<'_>> {
        self.mazes.iter().map(|(name, data)| Item { name, data }).collect()
    }
}
