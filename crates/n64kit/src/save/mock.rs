//! A save chip with a real one's bad habits, for tests.

use joybus::{Block, Eeprom};

use super::{Format, Saver, Status};

/// A save chip for tests. It stays busy after a write, loses writes sent meanwhile, and answers
/// rubbish to reads.
///
/// ```
/// use n64kit::save::*;
/// # #[derive(Clone, Default, PartialEq)]
/// # struct Best(u8);
/// # impl Format for Best {
/// #     const SIGNATURE: [u8; 7] = *b"MY GAME";
/// #     const VERSION: u8 = 1;
/// #     fn encode(&self, body: &mut Payload) { body[0] = self.0 }
/// #     fn decode(_: u8, body: &Payload) -> Option<Self> { Some(Self(body[0])) }
/// # }
///
/// let mut chip = MockChip::holding(&[0xFF; 512]);
/// let (mut saver, _) = Saver::<Best>::load(&mut chip);
/// chip.settle(&mut saver, &Best(42), |chip| {
///     for cut in chip.power_cuts() {
///         assert!(matches!(cut.found(), Some(Best(0 | 42))));
///     }
/// });
/// assert!(chip.bytes().starts_with(b"MY GAME"));
/// ```
#[derive(Clone)]
pub struct MockChip {
    blocks: [Block; 64],
    /// Frames that a write takes.
    pub write_frames: u32,
    /// A block that keeps its old contents.
    pub worn_block: Option<u8>,
    /// Commands of any kind so far.
    pub exchanges: u32,
    /// Writes sent so far.
    pub writes: u32,
    in_flight: Option<(usize, Block)>,
    busy_frames: u32,
}

impl MockChip {
    /// A chip with `byte` everywhere. A new one holds `00` or `FF`.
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

    /// A chip that holds a save file.
    pub fn holding(file: &[u8; 512]) -> Self {
        let mut chip = Self::filled(0);
        chip.bytes().copy_from_slice(file);
        chip
    }

    /// What it holds.
    pub fn bytes(&mut self) -> &mut [u8] {
        self.blocks.as_flattened_mut()
    }

    /// Saves `data` until the saver rests, and shows `on_write` the chip just after each write is sent.
    pub fn settle<T: Format>(
        &mut self,
        saver: &mut Saver<T>,
        data: &T,
        mut on_write: impl FnMut(&Self),
    ) {
        for _ in 0..2000 {
            let (writes, exchanges) = (self.writes, self.exchanges);
            saver.step(data, self);
            assert!(self.exchanges - exchanges <= 1, "more than one exchange in a frame");
            self.pass_frame();
            if self.writes != writes {
                on_write(self);
            }
            if saver.status() != Status::Saving {
                return;
            }
        }
        panic!("the saver never came to rest");
    }

    /// What the next power-on finds, or `None` if it has to tell the player of trouble.
    pub fn found<T: Format>(&self) -> Option<T> {
        let (saver, data) = Saver::load(&mut self.clone());
        matches!(saver.status(), Status::Saved | Status::Saving).then_some(data)
    }

    /// Lets a frame go by, in which a write may finish.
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

impl Eeprom for MockChip {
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
