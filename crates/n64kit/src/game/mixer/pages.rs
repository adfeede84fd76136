//! Brings samples from the cartridge into RAM, a page at a time, as voices come to them.

use crate::assets::Stored;
use crate::game::parts::cache_memory;
use ::mixer::{QUEUE_BLOCKS, VOICES, WINDOW, Window};

const PAGE: usize = 1024;
/// With the start of the next page, so that no window lies across two.
const PLACE_BYTES: usize = PAGE + WINDOW;
/// Enough for every voice to run at its fastest for as long as the RSP may take to come to a block.
const PLACES: usize = VOICES * (QUEUE_BLOCKS * WINDOW / PAGE + 3);

/// A file by its address, and a page of it.
type Name = (usize, u32);

#[derive(Clone, Copy)]
struct Tag {
    name: Name,
    /// The last block that read it.
    used_at: u32,
}

/// The pages that were used last.
pub struct Pages {
    /// Counts blocks.
    now: u32,
    /// Where a page was last found, by a hash of its name.
    hints: [u8; 256],
    tags: [Tag; PLACES],
    places: &'static mut [[u8; PLACE_BYTES]],
}

impl Pages {
    pub fn new() -> Self {
        let places = cache_memory!(PLACES * PLACE_BYTES).as_chunks_mut().0;
        let tags = [Tag { name: (0, 0), used_at: 0 }; _];
        Self { now: QUEUE_BLOCKS as u32, hints: [0; _], tags, places }
    }

    pub fn begin_block(&mut self) {
        self.now += 1;
    }

    /// The samples from `offset` on. `None` if they would take the place of some that the RSP may yet read.
    #[inline(always)]
    pub fn window(&mut self, file: &'static Stored, offset: u32) -> Option<&Window> {
        let name = (core::ptr::from_ref(file).addr(), offset / PAGE as u32);
        let hash = (name.0 + name.1 as usize) % self.hints.len();
        let mut place = usize::from(self.hints[hash]);
        if self.tags[place].name != name {
            place = self.find_or_fetch(file, name)?;
            self.hints[hash] = place as u8;
        }
        self.tags[place].used_at = self.now;
        self.places[place][offset as usize % PAGE..].first_chunk()
    }

    #[inline(never)]
    fn find_or_fetch(&mut self, file: &Stored, name: Name) -> Option<usize> {
        let (mut oldest, mut oldest_use) = (None, self.now - QUEUE_BLOCKS as u32);
        for (place, tag) in self.tags.iter().enumerate() {
            if tag.name == name {
                return Some(place);
            } else if tag.used_at < oldest_use {
                (oldest, oldest_use) = (Some(place), tag.used_at);
            }
        }
        let (place, start) = (oldest?, name.1 as usize * PAGE);
        file.read(start, &mut self.places[place][..(file.size() - start).min(PLACE_BYTES)]);
        self.tags[place].name = name;
        Some(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{boxed::Box, vec::Vec};

    #[test]
    fn a_page_stays_until_the_rsp_must_have_read_it() {
        let bytes: Vec<u8> = (0..=255).flat_map(|page| [page; PAGE]).collect();
        let (file, mut pages) = (&*Box::leak(Box::new(Stored::new(bytes.leak()))), Pages::new());
        let first = |pages: &mut Pages, page: usize| {
            pages.window(file, (page * PAGE) as u32).map(|it| it[0])
        };
        pages.begin_block();
        assert!((0..PLACES).all(|page| first(&mut pages, page) == Some(page as u8)));
        for _ in 0..QUEUE_BLOCKS {
            pages.begin_block();
            assert_eq!((first(&mut pages, 255), first(&mut pages, 7)), (None, Some(7)));
        }
        pages.begin_block();
        assert_eq!(first(&mut pages, 255), Some(255));
    }
}
