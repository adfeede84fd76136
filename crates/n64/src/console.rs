//! What a program is handed when it starts.

use crate::audio::AudioPort;
use crate::cartridge::Cartridge;
use crate::graphics::Graphics;
use crate::pads::ControllerPorts;
use crate::retrace::Retrace;
use crate::rumble::Rumble;
use crate::save_chip::SaveChip;
use crate::video::Television;

/// The console's hardware. There is one, handed to the function that [`entry!`](crate::entry) names.
#[non_exhaustive]
pub struct Console {
    /// The vertical retrace, which runs the program's callback.
    pub retrace: Retrace,
    /// The RSP, the RDP and the picture.
    pub graphics: Graphics,
    /// The four controller ports.
    pub pads: ControllerPorts,
    /// The Rumble Paks.
    pub rumble: Rumble,
    /// The sound output, silent until it is started.
    pub audio: AudioPort,
    /// The cartridge's ROM.
    pub cartridge: Cartridge,
    /// The cartridge's save chip, if it has one.
    pub eeprom: Option<SaveChip>,
    /// The television standard that this console was built for.
    pub television: Television,
}

/// Names the program's first function, a `fn(Console) -> !`.
#[macro_export]
macro_rules! entry {
    ($main:path) => {
        #[unsafe(no_mangle)]
        fn __n64_main(console: $crate::Console) -> ! {
            $main(console)
        }
    };
}
