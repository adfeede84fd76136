//! Reading RDP commands back from their words.

use rdp::command::opcode;

/// One command, where it stands in its list.
#[derive(Clone, Copy)]
pub struct Decoded<'list> {
    /// The index of its first word.
    pub at: usize,
    /// Its words; fewer than [`length`] if the list ends early.
    pub words: &'list [u64],
}

/// A rectangle in quarter pixels or quarter texels.
#[derive(Clone, Copy, Default)]
pub struct Quarters {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

bitflags::bitflags! {
    /// What a primitive carries, with the bits of a triangle's opcode.
    #[derive(Clone, Copy)]
    pub struct Carries: u8 {
        const DEPTH = 1;
        const TEXTURE = 2;
        const SHADE = 4;
    }
}

const EDGE_WORDS: usize = 4;
const ATTRIBUTE_WORDS: usize = 8;
const DEPTH_WORDS: usize = 2;

/// The commands of a list, in order.
pub fn commands(list: &[u64]) -> impl Iterator<Item = Decoded<'_>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let first = Decoded { at, words: list.get(at..=at)? };
        let end = list.len().min(at + first.length());
        let command = Decoded { at, words: &list[at..end] };
        at = end;
        Some(command)
    })
}

impl Decoded<'_> {
    /// The RDP ignores the top two bits.
    pub fn opcode(&self) -> u8 {
        self.field(56, 6) as u8
    }

    pub fn field(&self, shift: u32, bits: u32) -> u32 {
        (self.words[0] >> shift & ((1 << bits) - 1)) as u32
    }

    pub fn is_triangle(&self) -> bool {
        self.opcode() & !7 == opcode::TRIANGLE
    }

    /// What it carries, if it draws.
    pub fn primitive(&self) -> Option<Carries> {
        match self.opcode() {
            opcode::FILL_RECTANGLE => Some(Carries::empty()),
            opcode::TEXTURE_RECTANGLE => Some(Carries::TEXTURE),
            code => self.is_triangle().then(|| Carries::from_bits_truncate(code)),
        }
    }

    /// The words that it should have.
    pub fn length(&self) -> usize {
        match self.primitive() {
            Some(carries) if self.is_triangle() => {
                let attributes = (carries - Carries::DEPTH).bits().count_ones() as usize;
                let depth = usize::from(carries.contains(Carries::DEPTH));
                EDGE_WORDS + attributes * ATTRIBUTE_WORDS + depth * DEPTH_WORDS
            }
            _ if self.opcode() == opcode::TEXTURE_RECTANGLE => 2,
            _ => 1,
        }
    }

    /// The tile that it draws from, describes or loads.
    pub fn tile(&self) -> usize {
        self.field(if self.is_triangle() { 48 } else { 24 }, 3) as usize
    }

    /// The area of a scissor, a tile size or a load.
    pub fn area(&self) -> Quarters {
        let [left, top, right, bottom] = [44, 32, 12, 0].map(|shift| self.field(shift, 12) as i32);
        Quarters { left, top, right, bottom }
    }

    /// The area of a drawn rectangle, which names its corners the other way round.
    pub fn rectangle(&self) -> Quarters {
        let Quarters { left, top, right, bottom } = self.area();
        Quarters { left: right, top: bottom, right: left, bottom: top }
    }

    /// A triangle's top, middle and bottom, in quarter pixels.
    pub fn heights(&self) -> [i32; 3] {
        [0, 16, 32].map(|shift| (self.field(shift, 14) as i32) << 18 >> 18)
    }

    /// A triangle's lower, long and upper edges: X and its slope, both 16.16.
    pub fn edges(&self) -> [(i32, i32); 3] {
        [1, 2, 3].map(|index| halves(self.words[index]))
    }

    /// A triangle's depth, and how it changes across and along the long edge.
    pub fn depth(&self) -> (i32, i32, i32) {
        let (start, across) = halves(self.words[self.words.len() - 2]);
        (start, across, halves(self.words[self.words.len() - 1]).0)
    }
}

fn halves(word: u64) -> (i32, i32) {
    ((word >> 32) as i32, word as i32)
}
