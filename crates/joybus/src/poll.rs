//! The messages that ask all four ports at once, and what their answers mean.
//!
//! Each port has one big-endian word: padding, bytes to send, bytes to receive, the command, and room for
//! the answer. The console marks a port that did not answer in the top bits of the third byte.

use crate::{Buttons, PORTS, Pad, Pads};

/// The 64 bytes that the serial interface sends, and gets back with the answers filled in.
pub type Message = [u64; 8];

/// Asks for each pad's buttons and stick.
pub const ASK_BUTTONS: Message = ask_every_port(0xFF01_0401_FFFF_FFFF);

/// Asks what each port holds.
pub const ASK_STATUS: Message = ask_every_port(0xFF01_0300_FFFF_FFFF);

const ERROR_BITS: u8 = 0xC0;
const STANDARD_PAD: u8 = 0x05;
const PAK_PRESENT: u8 = 0b01;
const PAK_WAS_PULLED: u8 = 0b10;

/// Where the answer is in a motor's message for the first port.
const MOTOR_ANSWER: usize = 37;

const fn ask_every_port(question: u64) -> Message {
    const END: u64 = 0xFE << 56;
    const RUN: u64 = 1;
    [question, question, question, question, END, 0, 0, RUN]
}

/// An empty port leaves the answer's room as it was sent, which would read as every button held.
fn answer(word: u64) -> Option<[u8; 4]> {
    let [_, _, flags, _, answer @ ..] = word.to_be_bytes();
    (flags & ERROR_BITS == 0).then_some(answer)
}

/// What a port holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// Nothing, or another kind of device: a mouse, a keyboard, a voice unit.
    NoPad,
    /// A pad with no pak, or with one that has moved since the last poll.
    Pad,
    /// A pad whose pak has stayed in.
    PadWithPak,
}

/// The devices in an answer to [`ASK_STATUS`].
pub fn devices(message: &Message) -> [Device; PORTS] {
    core::array::from_fn(|port| match answer(message[port]) {
        Some([STANDARD_PAD, _, pak, _]) if pak & (PAK_PRESENT | PAK_WAS_PULLED) == PAK_PRESENT => {
            Device::PadWithPak
        }
        Some([STANDARD_PAD, ..]) => Device::Pad,
        _ => Device::NoPad,
    })
}

/// The pads in an answer to [`ASK_BUTTONS`]. Other devices answer it too, but not with buttons and a stick.
pub fn pads(message: &Message, devices: [Device; PORTS]) -> Pads {
    core::array::from_fn(|port| {
        let [high, low, x, y] = answer(message[port]).filter(|_| devices[port] != Device::NoPad)?;
        let buttons = Buttons::from_bits_truncate(u16::from_be_bytes([high, low]));
        Some(Pad { buttons, stick_x: x.cast_signed(), stick_y: y.cast_signed() })
    })
}

/// Tells the Rumble Pak in a port to start or stop. Never send it to a pak that may be another kind.
pub fn switch_motor(port: usize, on: bool) -> Message {
    // Bytes to send and receive, the write command, and the motor's address with its checksum.
    const WRITE: [u8; 5] = [35, 1, 0x03, 0xC0, 0x1B];

    // A zero byte skips a port.
    let mut bytes = [0; 64];
    bytes[port..][..WRITE.len()].copy_from_slice(&WRITE);
    bytes[port + WRITE.len()..port + MOTOR_ANSWER].fill(on.into());
    bytes[port + MOTOR_ANSWER..][..2].copy_from_slice(&[0x55, 0xFE]);
    bytes[63] = 1;
    core::array::from_fn(|word| u64::from_be_bytes(bytes.as_chunks().0[word]))
}

/// Whether the answer to [`switch_motor`] has the checksum of what was sent.
pub fn motor_confirmed(message: &Message, port: usize, on: bool) -> bool {
    let place = port + MOTOR_ANSWER;
    message[place / 8].to_be_bytes()[place % 8] == if on { 0xEB } else { 0x00 }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALL_PADS: [Device; PORTS] = [Device::Pad; PORTS];

    /// Does to a message what the console does.
    fn answered(mut message: Message, answers: [Option<u32>; PORTS]) -> Message {
        for (word, answer) in message.iter_mut().zip(answers) {
            *word =
                answer.map_or(*word | 0x80 << 40, |answer| *word >> 32 << 32 | u64::from(answer));
        }
        message
    }

    #[test]
    fn no_pad_is_not_every_button_held() {
        assert_eq!(pads(&answered(ASK_BUTTONS, [None; PORTS]), ALL_PADS), [None; PORTS]);
    }

    #[test]
    fn a_pad_only_in_port_4_is_read() {
        let pad = Pad { buttons: Buttons::A | Buttons::C_RIGHT, stick_x: -80, stick_y: 17 };
        assert_eq!(
            pads(&answered(ASK_BUTTONS, [None, None, None, Some(0x8001_B011)]), ALL_PADS),
            [None, None, None, Some(pad)]
        );
    }

    #[test]
    fn a_pad_pulled_in_mid_answer_is_absent() {
        let mut message = answered(ASK_BUTTONS, [Some(0x8000_0000); PORTS]);
        message[1] |= 0x40 << 40;
        assert_eq!(pads(&message, ALL_PADS).map(|pad| pad.is_some()), [true, false, true, true]);
    }

    #[test]
    fn a_voice_unit_mouse_or_keyboard_presses_nothing() {
        let kinds = [0x0001_00FF, 0x0200_00FF, 0x0002_00FF, 0x0500_02FF].map(Some);
        let buttons = answered(ASK_BUTTONS, [Some(0xFFFF_FFFF); PORTS]);
        let found = pads(&buttons, devices(&answered(ASK_STATUS, kinds)));
        assert_eq!(found.map(|pad| pad.is_some()), [false, false, false, true]);
    }

    #[test]
    fn a_motor_message_skips_to_its_port_and_is_unconfirmed_until_answered() {
        let mut message = switch_motor(3, true);
        assert_eq!(message[..2], [0x0000_0023_0103_C01B, 0x0101_0101_0101_0101]);
        assert_eq!(message[5..], [0x55FE << 48, 0, 1]);
        assert!(
            !motor_confirmed(&message, 3, true)
                && !motor_confirmed(&switch_motor(3, false), 3, false)
        );
        message[5] = 0xEBFE << 48;
        assert!(motor_confirmed(&message, 3, true));
    }

    #[test]
    fn only_a_pak_that_stayed_in_a_pad_is_settled() {
        let (settled, empty, swapped) = (Some(0x0500_01FF), Some(0x0500_02FF), Some(0x0500_03FF));
        assert_eq!(
            devices(&answered(ASK_STATUS, [settled, empty, swapped, None])),
            [Device::PadWithPak, Device::Pad, Device::Pad, Device::NoPad]
        );
    }
}
