//! The script that `n64kit-test` appends to a ROM, and the game loop follows in place of the pads.
//!
//! It is [`MAGIC`], then steps, and then a step of no ticks. It is never stored, so it has no versions.

use joybus::{Buttons, PORTS, Pad};

pub const MAGIC: [u8; 8] = *b"KIT TEST";

/// The rate of the sound that a script records. Every console is within half a cent of it.
pub const SAMPLE_RATE: u32 = 32_050;

/// The names under which the game dumps what a step asks for.
pub const PICTURE: &str = "picture";
pub const COMMANDS: &str = "commands";
/// The cycles that a picture took the CPU, with its last tick, and the RSP: two `u32`.
pub const CYCLES: &str = "cycles";
pub const SOUND: &str = "sound";

/// Some ticks during which the pads stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Step {
    pub ticks: u32,
    pub pads: [Option<Pad>; PORTS],
    /// Whether to dump the sound of these ticks.
    pub listen: bool,
    /// Whether to dump the frame that follows them.
    pub picture: bool,
}

const PADS_AT: usize = 6;
const PAD_BYTES: usize = 5;

impl Step {
    pub const BYTES: usize = PADS_AT + PORTS * PAD_BYTES;

    pub fn to_bytes(&self) -> [u8; Self::BYTES] {
        let mut bytes = [0; _];
        bytes[..4].copy_from_slice(&self.ticks.to_be_bytes());
        [bytes[4], bytes[5]] = [self.listen, self.picture].map(u8::from);
        for (place, pad) in bytes[PADS_AT..].as_chunks_mut().0.iter_mut().zip(self.pads) {
            *place = pad.map_or([0; PAD_BYTES], |pad| {
                let [high, low] = pad.buttons.bits().to_be_bytes();
                [1, high, low, pad.stick_x as u8, pad.stick_y as u8]
            });
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let pad = |port: usize| {
            let [present, high, low, x, y] = bytes[PADS_AT..].as_chunks::<PAD_BYTES>().0[port];
            let buttons = Buttons::from_bits_truncate(u16::from_be_bytes([high, low]));
            (present != 0).then_some(Pad { buttons, stick_x: x as i8, stick_y: y as i8 })
        };
        Self {
            ticks: u32::from_be_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]),
            pads: core::array::from_fn(pad),
            listen: bytes[4] != 0,
            picture: bytes[5] != 0,
        }
    }
}
