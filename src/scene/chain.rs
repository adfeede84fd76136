//! A view's walls of one texture, or its posts, linked band by band as they are found. They are the most numerous things
//! in a frame, and this spares them a turn in the [queue](super::queue).

use super::bands::Band;

/// The link of the last in a band.
const END: u16 = u16::MAX;

pub struct Chain {
    /// A bit for each band that has any.
    pub bands: u32,
    firsts: [u16; Band::COUNT],
}

impl Chain {
    pub const EMPTY: Self = Self { bands: 0, firsts: [0; _] };

    /// Puts the thing with that index first in its band, and gives the index that it must link to.
    #[inline(always)]
    pub fn link(&mut self, band: Band, index: usize) -> u16 {
        let next = self.first(band.index());
        self.bands |= 1 << band.index();
        self.firsts[band.index()] = index as u16;
        next
    }

    /// An index that no list has, if the band is empty.
    #[inline(always)]
    pub fn first(&self, band: usize) -> u16 {
        if self.bands >> band & 1 != 0 { self.firsts[band] } else { END }
    }
}
