//! Brings music from the cartridge into RAM, a page at a time.

use super::bank::{MOST_PAGES, Music, PAGE, WINDOW};
use super::mixer::Window;
use crate::assets::Stored;

/// A page of music, and the start of the next, so that no window lies across two.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Page([u8; PAGE + WINDOW]);

/// The pages of music that were used last.
///
/// A piece lies in one run of pages, so a cache as large as the piece holds all of it. A page that is
/// missing is read when the mixer needs it. So starting a piece never holds up a frame, the notes of
/// the last piece can still die away, and the size of the cache never changes what is heard.
///
/// A game keeps a `MusicCache<[Page; N]>`, and a reference to that passes for one to `MusicCache`. The
/// mixer is not generic, because that would part its functions, which then collide in the CPU's cache.
pub struct MusicCache<Pages: ?Sized = [Page]> {
    /// Which page of the file each holds, counted from 1.
    numbers: [u16; MOST_PAGES],
    stored: Stored,
    preloaded: Option<u32>,
    pages: Pages,
}

impl<const PAGES: usize> MusicCache<[Page; PAGES]> {
    /// An empty cache for the music in `stored`. `PAGES` is a power of two, up to [`MOST_PAGES`].
    pub const fn new(stored: Stored) -> Self {
        const { assert!(PAGES.is_power_of_two() && PAGES <= MOST_PAGES) };
        Self { pages: [Page([0; _]); _], numbers: [0; _], stored, preloaded: None }
    }

    /// Reads all of `music` now, so that playing it costs nothing later. Asking again costs nothing.
    pub fn preload(&mut self, music: &Music) {
        if self.preloaded.replace(music.offset) != Some(music.offset) {
            for offset in (music.offset..music.end).step_by(PAGE).take(PAGES) {
                MusicCache::window(self, offset);
            }
        }
    }
}

impl MusicCache {
    #[inline(always)]
    pub(super) fn window(&mut self, offset: u32) -> &Window {
        let (page, within) = (offset as usize / PAGE, offset as usize % PAGE);
        let place = page & (self.pages.len() - 1);
        if usize::from(self.numbers[place % MOST_PAGES]) != page + 1 {
            self.fetch(page, place);
        }
        self.pages[place].0[within..].first_chunk().expect("a page is a window longer")
    }

    #[cold]
    #[inline(never)]
    fn fetch(&mut self, page: usize, place: usize) {
        let length = (self.stored.size() - page * PAGE).min(PAGE + WINDOW);
        self.stored.read(page * PAGE, &mut self.pages[place].0[..length]);
        self.numbers[place] = page as u16 + 1;
    }
}
