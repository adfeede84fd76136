//! Brings the tiles of large pictures from the cartridge into RAM, as they come on to the screen.

use crate::assets::Stored;
use crate::game::offset_of;
use crate::game::parts::cache_memory;

const TILE_BYTES: usize = rdp::TEXTURE_MEMORY_BYTES as usize;
/// Two screens of the largest texels, so that one picture can follow another at once.
const PLACES: usize = 224;
/// The RDP has finished a frame when this many more have been begun.
const FRAMES_IN_FLIGHT: u32 = 3;

#[derive(Clone, Copy)]
struct Tag {
    /// A file by its address, and a place in it.
    name: (usize, u32),
    /// The last frame that drew it.
    used_in: u32,
}

/// The tiles that were drawn last.
pub struct TileCache {
    tags: [Tag; PLACES],
    /// Tiles are drawn in much the same order in every frame, so a search starts after the last find.
    last: usize,
    places: &'static mut [[u8; TILE_BYTES]],
}

impl TileCache {
    pub(super) fn new() -> Self {
        let places = cache_memory!(PLACES * TILE_BYTES).as_chunks_mut().0;
        Self { tags: [Tag { name: (0, 0), used_in: 0 }; _], last: 0, places }
    }
}

/// What the screen keeps for pictures from one frame to the next.
pub struct Streams {
    frame: u32,
    cache: Option<TileCache>,
}

impl Streams {
    pub const NEW: Self = Self { frame: FRAMES_IN_FLIGHT, cache: None };

    pub fn begin_frame(&mut self) {
        self.frame += 1;
    }

    /// Where the RDP finds the tile that has so many `bytes` from `start` on.
    #[inline(never)]
    pub(super) fn tile(
        &mut self,
        file: &Stored,
        new_cache: fn() -> TileCache,
        start: u32,
        bytes: u32,
    ) -> u32 {
        let TileCache { tags, last, places } = self.cache.get_or_insert_with(new_cache);
        let name = (core::ptr::from_ref(file).addr(), start);
        *last = (*last..PLACES)
            .chain(0..*last)
            .find(|&place| tags[place].name == name)
            .unwrap_or_else(|| {
                let place = (0..PLACES).min_by_key(|&place| tags[place].used_in).unwrap_or(0);
                assert!(
                    self.frame - tags[place].used_in >= FRAMES_IN_FLIGHT,
                    "over two screens of streamed pictures were drawn in three frames: \
                 draw less, or give one `stream = false` or a smaller `width`"
                );
                file.read(start as usize, &mut places[place][..bytes as usize]);
                place
            });
        tags[*last] = Tag { name, used_in: self.frame };
        // The cartridge writes straight to RAM, so the CPU's cache holds none of it.
        offset_of(&places[*last][..0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    static FILE: Stored = Stored::new(&[0; 4096]);

    fn draw(frames: &[core::ops::Range<u32>]) {
        let mut streams = Streams::NEW;
        for tiles in frames {
            streams.begin_frame();
            tiles.clone().for_each(|tile| _ = streams.tile(&FILE, TileCache::new, tile, 16));
        }
    }

    #[test]
    fn a_place_is_used_again_once_the_rdp_has_finished_with_it() {
        draw(&[0..224, 1..224, 1..224, 1..225]);
    }

    #[test]
    #[should_panic(expected = "streamed pictures")]
    fn and_no_sooner() {
        draw(&[0..224, 1..224, 1..225]);
    }
}
