//! The whole game on the host, with the reference geometry in place of the RSP.

use crate::HostAssets;
use flakehouse::app::{App, Platform};
use flakehouse::scene::Scene;
use flakehouse::script::{Request, Script};
use flakehouse::session::{Ghosts, Round};
use flakehouse::sound::{self, MusicCache};
use joybus::{Block, EEPROM_BLOCKS, Eeprom, Pad};
use rdp::geometry::reference;
use rdp::{DrawList, Target};
use std::sync::Mutex;

/// A game borrows its round for ever. So hosts pass them on, or thousands of games would fill memory.
static SPARE_ROUNDS: Mutex<Vec<&'static mut Round>> = Mutex::new(Vec::new());

/// What a save chip holds.
pub type ChipContents = [Block; EEPROM_BLOCKS as usize];

/// A save chip that is never busy.
pub struct InstantChip(pub ChipContents);

impl Eeprom for InstantChip {
    fn is_busy(&mut self) -> bool {
        false
    }

    fn read(&mut self, index: u8) -> Block {
        self.0[usize::from(index)]
    }

    fn start_write(&mut self, index: u8, block: Block) {
        self.0[usize::from(index)] = block;
    }
}

/// One frame, as the RDP would get it.
pub struct DrawnFrame {
    pub commands: Vec<u64>,
    /// What the CPU wrote for the RSP.
    pub list: Vec<u64>,
    pub dropped: u32,
}

impl DrawnFrame {
    /// What the reference geometry makes of the list that `draw` writes.
    pub fn of(assets: &[u8], draw: impl FnOnce(&mut DrawList)) -> Self {
        let (mut memory, mut commands) = (vec![0; Host::LIST_WORDS], Vec::new());
        let mut list = DrawList::new(&mut memory, Target::HOST);
        draw(&mut list);
        let list = list.finish();
        reference::run(list.words(), assets, &mut commands);
        Self { commands, list: list.words().into(), dropped: list.dropped() }
    }
}

/// A ROM in memory, and every line that has been logged.
struct HostPlatform {
    rom: Vec<u8>,
    log: Vec<String>,
}

impl archive::ReadAt for HostPlatform {
    fn read_at(&mut self, offset: u32, buffer: &mut [u8]) -> bool {
        self.rom.as_slice().read_at(offset, buffer)
    }
}

impl Platform for HostPlatform {
    fn log(&mut self, line: std::fmt::Arguments) {
        self.log.push(line.to_string());
    }
}

/// A console with the game in it.
pub struct Host {
    pub app: Box<App>,
    pub chip: Option<InstantChip>,
    platform: HostPlatform,
    pub assets: HostAssets,
    music: Box<MusicCache>,
}

impl Host {
    /// The room that the console layer gives a list, and the commands that it turns into.
    pub const LIST_WORDS: usize = (88 << 10) / 8;
    pub const OUTPUT_WORDS: usize = (352 << 10) / 8;
    /// What a new cartridge's chip holds.
    pub const BLANK_CHIP: Option<ChipContents> = Some([[0xFF; 8]; EEPROM_BLOCKS as usize]);

    /// Switches on with that ROM, of which only the appended data is read, and that save chip.
    pub fn new(rom: Vec<u8>, chip: Option<ChipContents>) -> Self {
        let mut chip = chip.map(InstantChip);
        let spare = SPARE_ROUNDS.lock().unwrap().pop();
        let round = spare.unwrap_or_else(|| {
            let (scene, ghosts) = (Box::leak(Box::default()), Box::leak(Box::new(Ghosts::empty())));
            Box::leak(Box::new(Round::new(scene, ghosts)))
        });
        let app = App::new(chip.as_mut(), &mut &rom[..], sound::NOMINAL_RATE, round);
        Self {
            app: Box::new(app),
            chip,
            assets: HostAssets::default(),
            music: Box::new(sound::music_cache()),
            platform: HostPlatform { rom, log: Vec::new() },
        }
    }

    /// Switches off, and leaves the memory to another host. That one must begin a round before it draws any.
    pub fn retire(self) {
        let round = self.app.session.round;
        round.ghosts.forget();
        *round.scene = Scene::new();
        SPARE_ROUNDS.lock().unwrap().push(round);
    }

    /// Appends a script to the ROM, for [`Self::step`] to run.
    pub fn load(&mut self, script: &[u8]) -> Script {
        let start = self.platform.rom.len() as u32;
        self.platform.rom.extend(script);
        Script::new(start..start + script.len() as u32, &mut self.platform)
    }

    /// Runs a script until the ROM would draw a frame.
    pub fn step(&mut self, script: &mut Script) -> Option<Request> {
        let request = script.run(&mut self.app, 1, &[Some(Pad::default()); 4], &mut self.platform);
        if let Some(chip) = &mut self.chip {
            self.app.save_changes(chip);
        }
        request
    }

    /// Runs a script to its end, calling `on_frame` wherever the ROM would draw one.
    pub fn run(&mut self, script: &[u8], mut on_frame: impl FnMut(&mut Self, Option<Request>)) {
        let mut script = self.load(script);
        loop {
            let request = self.step(&mut script);
            if script.has_ended() || request == Some(Request::Quit) {
                return;
            }
            on_frame(self, request);
        }
    }

    /// Runs a script's text without drawing.
    pub fn play(&mut self, text: &str) -> &mut Self {
        self.run(text.as_bytes(), |_, _| {});
        self
    }

    /// What follows `prefix` in each logged line that starts with it.
    pub fn values<'a>(&'a self, prefix: &'a str) -> Vec<&'a str> {
        self.platform.log.iter().filter_map(|line| line.strip_prefix(prefix)).collect()
    }

    /// Draws with the microcode, in the simulator.
    pub fn simulate(&mut self) -> validate::Simulated {
        validate::simulate(&self.draw().list, &self.assets.memory, Self::OUTPUT_WORDS)
    }

    pub fn draw(&mut self) -> DrawnFrame {
        self.app.load_assets(&mut self.music, |world| self.assets.load(world));
        let drawn = DrawnFrame::of(&self.assets.memory, |list| self.app.draw(list, 0));
        self.assets.check(&drawn.commands);
        drawn
    }
}
