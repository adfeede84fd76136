//! Follows a piece's orders, which `include_music!` has worked out for each voice.

use super::voice::{Owner, Voice};
use super::{Music, Voices};

/// The upper half of an order's first byte. The lower half is its voice.
const WAIT: u8 = 0;
const START: u8 = 1;
const GLIDE: u8 = 2;
const FADE: u8 = 3;
const PITCH: u8 = 4;
const REPEAT: u8 = 5;

const LONGEST_ORDER: usize = 7;
/// Orders are read from the cartridge so many bytes at a time.
const READ_AHEAD: usize = 256;
/// The notes that a piece leaves behind die away over so many blocks.
const TAIL_BLOCKS: u8 = 40;

#[repr(align(16))]
struct Orders([u8; READ_AHEAD]);

/// A place in a piece.
pub struct Sequencer {
    pub music: &'static Music,
    pub repeats: bool,
    /// Blocks from the piece's start.
    pub time: u32,
    /// Blocks until the next order.
    wait: u8,
    /// Where in the file the next order is, and where `orders` were read from.
    next: usize,
    read_from: Option<usize>,
    orders: Orders,
}

impl Sequencer {
    pub fn new(music: &'static Music, repeats: bool) -> Self {
        let (next, orders) = (music.orders[0] as usize, Orders([0; _]));
        Self { music, repeats, time: 0, wait: 0, next, read_from: None, orders }
    }

    /// Moves on by a block, and says whether the piece goes on.
    pub fn advance(&mut self, voices: &mut Voices) -> bool {
        while self.wait == 0 {
            let [first, rest @ ..] = self.peek();
            let owner = Owner::Music(first & 15);
            let place = || voices.iter().position(|voice| voice.owner == owner);
            self.next += match (first >> 4, rest) {
                (WAIT, [blocks, ..]) => {
                    self.wait = blocks;
                    2
                }
                (START, [sample_high, sample_low, high, low, left, right]) => {
                    let sample = &self.music.samples
                        [usize::from(u16::from_be_bytes([sample_high, sample_low]))];
                    if let Some(old) = place() {
                        voices[old].owner = Owner::Tail;
                        voices[old].fade(1);
                    }
                    _ = voices.push(Voice::new(
                        owner,
                        &self.music.file,
                        sample,
                        step(high, low),
                        gains(left, right),
                    ));
                    7
                }
                (GLIDE, [blocks, left, right, ..]) => {
                    if let Some(place) = place().filter(|&place| !voices[place].is_fading) {
                        voices[place].glide(gains(left, right), blocks);
                    }
                    4
                }
                (FADE, [blocks, ..]) => {
                    place().into_iter().for_each(|place| voices[place].fade(blocks));
                    2
                }
                (PITCH, [high, low, ..]) => {
                    place().into_iter().for_each(|place| voices[place].step = step(high, low));
                    3
                }
                (REPEAT, _) if self.repeats => {
                    leave_behind(voices);
                    (self.next, self.time) = (self.music.orders[1] as usize, self.music.repeat[0]);
                    0
                }
                (REPEAT, _) => 1,
                _ => return false,
            };
        }
        self.wait -= 1;
        self.time += 1;
        true
    }

    fn peek(&mut self) -> [u8; LONGEST_ORDER] {
        let within = self.read_from.and_then(|start| self.next.checked_sub(start));
        let within =
            within.filter(|within| within + LONGEST_ORDER <= READ_AHEAD).unwrap_or_else(|| {
                // From an even place, the cartridge is read straight into memory.
                let start = *self.read_from.insert(self.next & !1);
                self.music.file.read(start, &mut self.orders.0);
                self.next - start
            });
        *self.orders.0[within..].first_chunk().expect("a whole order has been read")
    }
}

/// Lets the music's notes die away, and frees their numbers.
pub fn leave_behind(voices: &mut Voices) {
    for voice in voices.iter_mut().filter(|voice| !voice.is_effect()) {
        voice.owner = Owner::Tail;
        voice.fade(TAIL_BLOCKS);
    }
}

fn step(high: u8, low: u8) -> u32 {
    u32::from(u16::from_be_bytes([high, low])) << 1
}

/// A piece holds the root of each gain.
fn gains(left: u8, right: u8) -> [u16; 2] {
    [left, right].map(|root| u16::from(root).pow(2) / 2)
}
