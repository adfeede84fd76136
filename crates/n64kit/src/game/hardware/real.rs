//! The game loop on a console.

use super::scripted::Script;
use crate::game::save::{Chip, Words};
use crate::game::{Console, Mixer, Random, Save};
use joybus::{PORTS, Pads};
use n64::{Audio, ControllerPorts, Instant, Retraces, Rumble};

pub use n64::{Frame as OpenFrame, Graphics, SaveChip as Eeprom, Sram, offset_in_ram};

/// After a long stall, such as a load, the game skips the rest of the lost time and does not race through it.
const MOST_TICKS: u32 = 8;

pub struct Machine {
    retraces: Retraces,
    ports: ControllerPorts,
    rumble: Rumble,
    audio: Audio,
    started: Instant,
    dropped_draws: u32,
    /// A test's, in place of the pads and the clock.
    script: Option<Script>,
}

impl Machine {
    /// Waits until it is time for more ticks, and says how many: at least one.
    pub fn wait(&mut self, graphics: &mut Graphics, mixer: &mut Mixer, save: &mut Save) -> u32 {
        let dropped = graphics.gauges().dropped_draws;
        let lost = dropped - core::mem::replace(&mut self.dropped_draws, dropped);
        if lost > 0 {
            crate::log!("overflow: the frame had no room for {lost} things");
        }
        if let Some(script) = &mut self.script {
            return script.next_frame(graphics, mixer, save, &mut self.retraces);
        }
        let mut fill = || self.audio.fill(|block| mixer.next_block(block));
        fill();
        let ticks = self.retraces.wait().ticks;
        // If the RSP and RDP are behind, wait for them here, where the sound can be kept going.
        _ = graphics.begin_with(fill);
        ticks.clamp(1, MOST_TICKS)
    }

    pub fn start_tick(&mut self, mixer: &mut Mixer) -> Pads {
        self.script.as_mut().map_or_else(|| self.ports.read(), |script| script.start_tick(mixer))
    }

    pub fn set_motors(&mut self, wanted: [bool; PORTS]) {
        self.rumble.set(wanted);
    }

    pub fn stir(&self, random: &mut Random) {
        if self.script.is_none() {
            random.seed(random.get_seed() ^ u64::from(self.started.elapsed_cycles()));
        }
    }
}

impl Words for Sram {
    const COUNT: usize = Self::WORDS;

    fn read(&self, index: usize) -> u32 {
        self.read(index)
    }

    fn write(&mut self, index: usize, word: u32) {
        self.write(index, word);
    }
}

#[doc(hidden)]
pub mod for_macros {
    use super::*;
    pub use n64::{self, write_line};

    pub fn console(parts: n64::Console) -> Console {
        let n64::Console { retrace, mut graphics, pads, rumble, audio, mut cartridge, .. } = parts;
        graphics.use_all_ram_as_assets();
        let sram = Sram::find(&mut cartridge).map(Chip::Sram);
        let chip = sram.or(parts.eeprom.map(Chip::Eeprom)).unwrap_or(Chip::None);
        let machine = Machine {
            script: Script::find(cartridge),
            retraces: retrace.start(),
            ports: pads,
            rumble,
            audio: audio.start(crate::sound::NOMINAL_RATE),
            started: Instant::now(),
            dropped_draws: 0,
        };
        Console::new(machine, graphics, chip)
    }
}

#[doc(hidden)]
#[macro_export]
macro_rules! start_with {
    ($main:path) => {
        const _: () = {
            fn start_game(parts: $crate::for_macros::n64::Console) -> ! {
                $main($crate::for_macros::console(parts))
            }
            $crate::for_macros::n64::entry!(start_game);
        };
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! data_in_cartridge {
    ($length:expr, $bytes:expr) => {{
        #[repr(C, align(16))]
        struct Aligned([u8; $length]);
        #[unsafe(link_section = ".stored")]
        static BYTES: Aligned = Aligned(*$bytes);
        $crate::assets::Stored(&raw const BYTES.0)
    }};
}

#[cfg(feature = "heap")]
#[doc(hidden)]
#[macro_export]
macro_rules! allocate_from {
    () => {
        $crate::allocate_from!(256 * 1024);
    };
    ($bytes:expr) => {
        const _: () = {
            use $crate::for_macros::n64::{Heap, HeapMemory};
            static MEMORY: HeapMemory<{ $bytes }> = HeapMemory::new();
            #[global_allocator]
            static HEAP: Heap<{ $bytes }> = Heap::new(&MEMORY);
        };
    };
}

#[cfg(not(feature = "heap"))]
#[doc(hidden)]
#[macro_export]
macro_rules! allocate_from {
    () => {};
    ($bytes:expr) => {
        compile_error!("add `features = [\"heap\"]` to n64kit's line in Cargo.toml");
    };
}
