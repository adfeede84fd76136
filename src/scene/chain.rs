//! A view's walls of one texture, its posts, or a small view's troopers, linked band by band as they are found. They are the most numerous things
//! in a frame, and this spares them a turn in the [queue](super::queue).

use super::bands::Band;

/// The link of the last in a band.
const END: u16 = u16::MAX;

/// The places of the chains that follow those of the surfaces, and how many there are in all.
pub const POSTS: usize = 3;
pub const CROWD: usize = 4;
pub const CHAINS: usize = 5;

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

    /// Puts it last instead, given the last of each band so far and the links.
    #[inline(always)]
    pub fn append(
        &mut self,
        band: Band,
        index: usize,
        lasts: &mut [u16; Band::COUNT],
        links: &mut [u16],
    ) {
        let last = core::mem::replace(&mut lasts[band.index()], index as u16);
        if self.first(band.index()) == END {
            self.link(band, index);
        } else {
            links[usize::from(last)] = index as u16;
        }
        links[index] = END;
    }

    /// An index that no list has, if the band is empty.
    #[inline(always)]
    pub fn first(&self, band: usize) -> u16 {
        if self.bands >> band & 1 != 0 { self.firsts[band] } else { END }
    }
}
