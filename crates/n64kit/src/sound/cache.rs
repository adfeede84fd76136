//! Brings music from the cartridge into RAM, a page at a time.

use super::bank::{Music, PAGE, WINDOW};
use super::mixer::Window;
use crate::assets::Stored;

/// The pages of music that were used last.
///
/// A piece lies in one run of pages, so a cache as large as the piece holds all of it. A page that is
/// missing is read when the mixer needs it. So starting a piece never holds up a frame, the notes of
/// the last piece can still die away, and the size of the cache never changes what is heard.
#[repr(C, align(16))]
pub struct MusicCache<const PAGES: usize> {
    /// Each also holds the start of the next page, so that no window lies across two.
    pages: [[u8; PAGE + WINDOW]; PAGES],
    /// Which page of the file each holds, counted from 1.
    numbers: [u16; PAGES],
    stored: Stored,
    preloaded: Option<u32>,
}

impl<const PAGES: usize> MusicCache<PAGES> {
    /// An empty cache for the music in `stored`.
    pub const fn new(stored: Stored) -> Self {
        Self { pages: [[0; _]; _], numbers: [0; _], stored, preloaded: None }
    }

    /// Reads all of `music` now, so that playing it costs nothing later. Asking again costs nothing.
    pub fn preload(&mut self, music: &Music) {
        if self.preloaded.replace(music.offset) != Some(music.offset) {
            for offset in (music.offset..music.end).step_by(PAGE).take(PAGES) {
                self.window(offset);
            }
        }
    }

    #[inline(always)]
    pub(super) fn window(&mut self, offset: u32) -> &Window {
        let (page, within) = (offset as usize / PAGE, offset as usize % PAGE);
        let place = page % PAGES;
        if usize::from(self.numbers[place]) != page + 1 {
            self.fetch(page);
        }
        self.pages[place][within..].first_chunk().expect("a page is a window longer")
    }

    #[cold]
    #[inline(never)]
    fn fetch(&mut self, page: usize) {
        let length = (self.stored.size() - page * PAGE).min(PAGE + WINDOW);
        self.stored.read(page * PAGE, &mut self.pages[page % PAGES][..length]);
        self.numbers[page % PAGES] = page as u16 + 1;
    }
}
