//! The game loop on the host, where no time passes and no pad is plugged in.

use crate::game::save::{Chip, Words};
use crate::game::{Console, Mixer, Random, Save};
use crate::save::MockChip;
use crate::script::SAMPLE_RATE;
use ::mixer::{BLOCK_SAMPLES, ReferenceMixer};
use core::ops::{Deref, DerefMut};
use joybus::{Block, PORTS, Pads};
use rdp::{DrawList, Target};
use std::{boxed::Box, vec, vec::Vec};

const LIST_WORDS: usize = 14 * 1024;

impl Console {
    /// A console for tests and examples on your own computer. It has one tick to each picture, a blank save
    /// chip and no pads, and it shows and plays nothing.
    ///
    /// ```
    /// let mut console = n64kit::Console::on_host();
    /// assert!(console.tick() && !console.tick());
    /// ```
    pub fn on_host() -> Self {
        let chip = Chip::Eeprom(Eeprom(Box::new(MockChip::filled(0xFF))));
        Self::new(Machine, Graphics(vec![0; LIST_WORDS]), chip)
    }
}

pub struct Machine;

impl Machine {
    pub fn wait(&mut self, _: &mut Graphics, mixer: &mut Mixer, _: &mut Save) -> u32 {
        for _ in 0..SAMPLE_RATE as usize / 60 / BLOCK_SAMPLES {
            mixer.next_block(&mut ReferenceMixer::new());
        }
        1
    }

    pub fn start_tick(&mut self, _: &mut Mixer) -> Pads {
        Pads::default()
    }

    pub fn set_motors(&mut self, _: [bool; PORTS]) {}

    pub fn stir(&self, _: &mut Random) {}
}

pub struct Graphics(Vec<u64>);

impl Graphics {
    pub fn begin(&mut self) -> OpenFrame<'_> {
        OpenFrame(DrawList::new(&mut self.0, Target::HOST))
    }
}

pub struct OpenFrame<'memory>(DrawList<'memory>);

impl OpenFrame<'_> {
    pub fn submit(self) {
        self.0.finish();
    }
}

impl<'memory> Deref for OpenFrame<'memory> {
    type Target = DrawList<'memory>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for OpenFrame<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// Nothing reads from it here, so it need only be in range and aligned alike.
pub fn offset_in_ram(bytes: &[u8]) -> u32 {
    (bytes.as_ptr().addr() % (4 << 20)) as u32
}

/// A chip on which a frame passes whenever it is asked if it is busy.
pub struct Eeprom(Box<MockChip>);

impl joybus::Eeprom for Eeprom {
    fn is_busy(&mut self) -> bool {
        self.0.pass_frame();
        self.0.is_busy()
    }

    fn read(&mut self, index: u8) -> Block {
        self.0.read(index)
    }

    fn start_write(&mut self, index: u8, block: Block) {
        self.0.start_write(index, block);
    }
}

pub type Sram = Vec<u32>;

impl Words for Sram {
    const COUNT: usize = 8192;

    fn read(&self, index: usize) -> u32 {
        self[index]
    }

    fn write(&mut self, index: usize, word: u32) {
        self[index] = word;
    }
}

#[doc(hidden)]
pub mod for_macros {
    pub fn write_line(text: core::fmt::Arguments) {
        std::println!("{text}");
    }

    pub fn refuse_to_run() -> i32 {
        std::eprintln!("This is a Nintendo 64 game: play it with `cargo n64kit run`.");
        1
    }
}

#[doc(hidden)]
#[macro_export]
macro_rules! start_with {
    ($main:path) => {
        #[cfg(not(test))]
        const _: () = {
            #[unsafe(export_name = "main")]
            extern "C" fn start_game() -> i32 {
                $crate::for_macros::refuse_to_run()
            }
        };
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! data_in_cartridge {
    ($length:expr, $bytes:expr) => {
        $crate::assets::Stored::new($bytes)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! allocate_from {
    () => {};
    ($bytes:expr) => {
        const _: usize = $bytes;
    };
}
