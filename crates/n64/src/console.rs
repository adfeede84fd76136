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
///
/// The stack has 256 KiB, or as many as `entry!(main, stack_kib = 64)` asks for.
#[macro_export]
macro_rules! entry {
    ($main:path) => {
        $crate::entry!($main, stack_kib = 256);
    };
    ($main:path, stack_kib = $kib:expr) => {
        const _: () = {
            assert!($kib >= 16, "the console layer needs 16 KiB of stack");
            #[used]
            #[unsafe(link_section = ".stack")]
            static mut STACK: ::core::mem::MaybeUninit<[[u8; 1024]; $kib]> =
                ::core::mem::MaybeUninit::uninit();
        };

        #[unsafe(no_mangle)]
        fn __n64_main(console: $crate::Console) -> ! {
            $main(console)
        }
    };
}
