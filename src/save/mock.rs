//! A save chip with a real one's bad habits, for tests.

use joybus::{Block, Eeprom};

/// Stays busy after a write, loses writes sent meanwhile, and answers rubbish to reads.
#[derive(Clone)]
pub struct Chip {
    pub blocks: [Block; 64],
    /// Frames that a write takes.
    pub write_frames: u32,
    /// A block that keeps its old contents.
    pub worn_block: Option<u8>,
    pub exchanges: u32,
    pub writes: u32,
    in_flight: Option<(usize, Block)>,
    busy_frames: u32,
}

impl Chip {
    pub fn filled(byte: u8) -> Self {
        Self {
            blocks: [[byte; 8]; 64],
            write_frames: 2,
            worn_block: None,
            exchanges: 0,
            writes: 0,
            in_flight: None,
            busy_frames: 0,
        }
    }

    pub fn bytes(&mut self) -> &mut [u8] {
        self.blocks.as_flattened_mut()
    }

    pub fn pass_frame(&mut self) {
        self.busy_frames += 1;
        if self.busy_frames >= self.write_frames
            && let Some((index, block)) = self.in_flight.take()
            && self.worn_block != Some(index as u8)
        {
            self.blocks[index] = block;
        }
    }

    /// Every state that losing power now may leave: the block in flight untouched, complete,
    /// erased either way, half written, or rubbish.
    pub fn power_cuts(&self) -> impl Iterator<Item = Self> {
        let (index, new) = self.in_flight.unwrap_or((0, self.blocks[0]));
        let old = self.blocks[index];
        let mut half = new;
        half[7] ^= 0x42;
        let rubbish = new.map(|byte| byte.wrapping_mul(73) ^ 0x5A);
        let outcomes = [old, new, [0x00; 8], [0xFF; 8], half, rubbish];
        let count = if self.in_flight.is_some() { outcomes.len() } else { 1 };
        outcomes.into_iter().take(count).map(move |block| {
            let mut chip = Self { in_flight: None, ..self.clone() };
            chip.blocks[index] = block;
            chip
        })
    }
}

impl Eeprom for Chip {
    fn is_busy(&mut self) -> bool {
        self.exchanges += 1;
        self.in_flight.is_some()
    }

    fn read(&mut self, index: u8) -> Block {
        self.exchanges += 1;
        if self.in_flight.is_some() { [0xA5; 8] } else { self.blocks[usize::from(index)] }
    }

    fn start_write(&mut self, index: u8, block: Block) {
        self.exchanges += 1;
        self.writes += 1;
        if self.in_flight.is_none() {
            self.in_flight = Some((index.into(), block));
            self.busy_frames = 0;
        }
    }
}
