//! Brings music from the cartridge into RAM, a page at a time.

use super::bank::{MOST_PAGES, Music, PAGE, WINDOW};
use crate::assets::Stored;
use mixer::{QUEUE_BLOCKS, Window};

/// A page of music, and the start of the next, so that no window lies across two.
///
/// ```
/// # use n64kit::{assets::Stored, sound::{MusicCache, Page}};
/// # const MUSIC: Stored = Stored::new(&[]);
/// let in_20_kib = MusicCache::<[Page; 16]>::new(MUSIC);
/// ```
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Page([u8; PAGE + WINDOW]);

/// What one place of the cache holds.
#[derive(Clone, Copy)]
struct PageTag {
    /// Which page of the file, counted from 1.
    number: u16,
    /// The last block that read it.
    used_at: u16,
}

/// The pages of music that were used last.
///
/// A piece lies in one run of pages, so a cache as large as the piece holds all of it. A page that is
/// missing is read when the mixer needs it. So starting a piece never holds up a frame, and the notes of
/// the last piece can still die away.
///
/// The RSP mixes a block some time after it is made, so a page stays for [`QUEUE_BLOCKS`] after its last
/// use. The size of the cache never changes what is heard, if it holds the pages of that many blocks.
///
/// A game keeps a `MusicCache<[Page; N]>`, and a reference to that passes for one to `MusicCache`.
///
/// ```
/// # use n64kit::{assets::Stored, sound::{MusicCache, Page}};
/// # const MUSIC: Stored = Stored::new(&[]);
/// let mut cache = MusicCache::<[Page; 64]>::new(MUSIC);
/// let of_any_size: &mut MusicCache = &mut cache;
/// ```
#[repr(C)] // What every block reads shares a cache line.
pub struct MusicCache<Pages: ?Sized = [Page]> {
    /// Counts blocks, and wraps.
    now: u16,
    stored: Stored,
    /// The piece that was last preloaded, and whether any of it is still to be read.
    preloaded: Option<(u32, bool)>,
    tags: [PageTag; MOST_PAGES],
    pages: Pages,
}

impl<const PAGES: usize> MusicCache<[Page; PAGES]> {
    /// An empty cache for the music in `stored`. `PAGES` is a power of two, up to [`MOST_PAGES`].
    pub const fn new(stored: Stored) -> Self {
        const { assert!(PAGES.is_power_of_two() && PAGES <= MOST_PAGES) };
        let (tags, now) = ([PageTag { number: 0, used_at: 0 }; _], QUEUE_BLOCKS as u16 + 1);
        Self { pages: [Page([0; _]); _], tags, now, stored, preloaded: None }
    }

    /// Reads `music` now, so that playing it costs nothing later. Call it every frame: pages that must wait
    /// for the last piece to die away are then read one at a time. After that it costs nothing.
    pub fn preload(&mut self, music: &Music) {
        if self.preloaded != Some((music.offset, false)) {
            MusicCache::<[Page]>::read_ahead(self, music);
        }
    }
}

impl MusicCache {
    #[cold]
    fn read_ahead(&mut self, music: &Music) {
        let (places, is_new) = (self.pages.len(), self.preloaded != Some((music.offset, true)));
        let (mut may_read, mut is_short) = (true, false);
        for page in (music.offset as usize / PAGE..(music.end as usize).div_ceil(PAGE)).take(places)
        {
            let place = page & (places - 1);
            if !self.holds(page, place) && may_read && self.is_free(place) {
                self.fetch(page, place);
                may_read = is_new;
            }
            is_short |= !self.holds(page, place);
        }
        self.preloaded = Some((music.offset, is_short));
    }

    pub(super) fn begin_block(&mut self) {
        self.now = self.now.wrapping_add(1);
    }

    #[inline(always)]
    pub(super) fn window(&mut self, offset: u32) -> &Window {
        let (page, within) = (offset as usize / PAGE, offset as usize % PAGE);
        let mut place = page & (self.pages.len() - 1);
        if !self.holds(page, place) {
            place = self.find_or_fetch(page, place);
        }
        self.tags[place % MOST_PAGES].used_at = self.now;
        self.pages[place].0[within..].first_chunk().expect("a page is a window longer")
    }

    #[inline(always)]
    fn holds(&self, page: usize, place: usize) -> bool {
        usize::from(self.tags[place % MOST_PAGES].number) == page + 1
    }

    fn idle_blocks(&self, place: usize) -> usize {
        self.now.wrapping_sub(self.tags[place].used_at).into()
    }

    fn is_free(&self, place: usize) -> bool {
        self.idle_blocks(place) > QUEUE_BLOCKS
    }

    /// A page whose own place is in use goes in the one that has been idle longest.
    #[cold]
    #[inline(never)]
    fn find_or_fetch(&mut self, page: usize, mut place: usize) -> usize {
        if !self.is_free(place) {
            let places = 0..self.pages.len();
            if let Some(found) = places.clone().find(|&place| self.holds(page, place)) {
                return found;
            }
            place = places.max_by_key(|&place| self.idle_blocks(place)).unwrap_or(place);
        }
        self.fetch(page, place);
        place
    }

    fn fetch(&mut self, page: usize, place: usize) {
        let length = (self.stored.size() - page * PAGE).min(PAGE + WINDOW);
        self.stored.read(page * PAGE, &mut self.pages[place].0[..length]);
        self.tags[place].number = page as u16 + 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::vec::Vec;

    /// Reads pages that all belong in the same place, and says whether each window is still there when
    /// the RSP may last come to it.
    fn windows_last<const PAGES: usize>() -> bool {
        let file: Vec<u8> = (0..=255).flat_map(|page| [page; PAGE]).collect();
        let cache = &mut MusicCache::<[Page; PAGES]>::new(Stored::new(file.leak()));
        let mut lent: Vec<(*const u8, u8)> = Vec::new();
        (0..600).all(|block: usize| {
            let start = (block % 32 * 8 * PAGE) as u32;
            let end = start + 8 * PAGE as u32;
            let other =
                Music { offset: start, end, patches: &[], notes: 0, lead_in: 0, repeat_from: None };
            cache.preload(&other);
            let cache: &mut MusicCache = cache;
            cache.begin_block();
            for page in [block / 20 * 8, block / 30 * 8 + 16] {
                let window = cache.window((page * PAGE) as u32);
                assert_eq!(*window, [page as u8; WINDOW]);
                lent.push((window.as_ptr(), page as u8));
            }
            lent.iter().rev().take(2 * (QUEUE_BLOCKS + 1)).all(|&(start, byte)| {
                cache.pages.iter().any(|page| page.0.as_ptr() == start && page.0[0] == byte)
            })
        })
    }

    #[test]
    fn pages_that_had_to_wait_are_preloaded_one_at_a_time() {
        let cache = &mut MusicCache::<[Page; 8]>::new(Stored::new(&[0; 16 * PAGE]));
        let (offset, end) = (8 * PAGE as u32, 16 * PAGE as u32);
        let next = Music { offset, end, patches: &[], notes: 0, lead_in: 0, repeat_from: None };
        (0..3).for_each(|page| _ = MusicCache::<[Page]>::window(cache, page * PAGE as u32));
        let mut held: Vec<_> = (0..QUEUE_BLOCKS + 6)
            .map(|_| {
                cache.preload(&next);
                let cache: &mut MusicCache = cache;
                cache.begin_block();
                (0..8).filter(|&place| cache.holds(8 + place, place)).count()
            })
            .collect();
        held.dedup();
        assert_eq!(held, [5, 6, 7, 8]);
    }

    #[test]
    fn a_window_stays_until_it_is_mixed_unless_the_cache_is_too_small_for_that() {
        assert!(windows_last::<8>());
        assert!(!windows_last::<2>());
    }
}
