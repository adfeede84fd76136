//! What answers on the serial interface: a blank save chip, and four empty ports.

const CARTRIDGE_CHANNEL: usize = 4;
const NO_ANSWER: u8 = 0x80;
const BLOCK_BYTES: usize = 8;

pub struct Serial {
    pub message: [u8; 64],
    chip: [[u8; BLOCK_BYTES]; 64],
}

impl Serial {
    pub const NEW: Self = Self { message: [0; _], chip: [[0xFF; _]; _] };

    /// Fills in the answers to the message's commands, and says how many there were.
    pub fn answer(&mut self) -> u64 {
        let (mut rest, mut channel, mut commands) = (&mut self.message[..63], 0, 0);
        loop {
            let length = match rest {
                [0xFF, ..] => 1,
                [0, ..] => {
                    channel += 1;
                    1
                }
                [sent @ ..0x40, received, body @ ..] => {
                    let length = usize::from(*sent + *received % 0x40);
                    match (channel, &mut body[..length]) {
                        (CARTRIDGE_CHANNEL, [0, status @ ..]) => {
                            status.copy_from_slice(&[0, 0x80, 0])
                        }
                        (CARTRIDGE_CHANNEL, [4, block, bytes @ ..]) => {
                            bytes.copy_from_slice(&self.chip[usize::from(*block)]);
                        }
                        (CARTRIDGE_CHANNEL, [5, block, bytes @ .., status]) => {
                            self.chip[usize::from(*block)].copy_from_slice(bytes);
                            *status = 0;
                        }
                        _ => *received |= NO_ANSWER,
                    }
                    (channel, commands) = (channel + 1, commands + 1);
                    2 + length
                }
                _ => return commands,
            };
            rest = &mut rest[length..];
        }
    }
}
