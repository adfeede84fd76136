//! The part of the RDP that fetches commands from RAM. It draws nothing.

const START_PENDING: u32 = 0x400;
const END_PENDING: u32 = 0x200;

/// The RDP's reader. It takes up a new start only when it has reached its old end.
#[derive(Default)]
pub struct CommandReader {
    /// The RSP cycles that it takes over a word; at first none.
    pub cycles_per_word: u64,
    /// The words that it has read since the RSP was last started.
    pub words: Vec<u64>,
    current: usize,
    end: usize,
    next_start: Option<usize>,
    next_end: Option<usize>,
    /// When it finished its last word, or was last seen idle.
    cycle: u64,
}

impl CommandReader {
    /// The end that it was last given.
    pub fn end(&self) -> usize {
        self.next_end.unwrap_or(self.end)
    }

    /// Moves its end as the CPU does after the halt, and lets it read all that is left.
    pub fn finish(&mut self, ram: &[u8], end: usize) {
        self.set_end(end);
        self.advance(ram, u64::MAX);
    }

    pub(super) fn set_start(&mut self, start: usize) {
        assert!(self.next_start.replace(start).is_none(), "the RDP has a start pending");
    }

    pub(super) fn set_end(&mut self, end: usize) {
        let (from, to) = match self.next_start {
            Some(start) => (start, self.next_end.insert(end)),
            None => (self.end, &mut self.end),
        };
        assert!(from <= end, "the RDP's end went backwards");
        *to = end;
    }

    pub(super) fn status(&self) -> u32 {
        self.next_start.map_or(0, |_| START_PENDING) | self.next_end.map_or(0, |_| END_PENDING)
    }

    /// Reads what it has had time for.
    pub(super) fn advance(&mut self, ram: &[u8], now: u64) {
        loop {
            if self.current < self.end {
                if self.cycle + self.cycles_per_word > now {
                    return;
                }
                let word = ram[self.current..].first_chunk().expect("the RDP has left RAM");
                self.words.push(u64::from_be_bytes(*word));
                (self.current, self.cycle) = (self.current + 8, self.cycle + self.cycles_per_word);
            } else if let (Some(start), Some(end)) = (self.next_start, self.next_end) {
                (self.current, self.end, self.next_start, self.next_end) = (start, end, None, None);
            } else {
                self.cycle = now;
                return;
            }
        }
    }
}
