//! Assets that wait in the cartridge until they are needed.
//!
//! Textures and meshes are offsets into one block of memory. The block holds the common assets, and
//! after them a slot for one [`WorldAssets`] at a time. The asset compiler makes the values of these types.

use rdp::Texture;

#[cfg(not(target_vendor = "nintendo64"))]
pub use host::{Stored, include_stored};
#[cfg(target_vendor = "nintendo64")]
pub use n64::{Stored, include_stored};

/// A set of textures and meshes that are loaded together, such as those of one level.
///
/// ```
/// use n64kit::assets::{Stored, WorldAssets};
///
/// let cave = WorldAssets { index: 0, stored: Stored::new(b"bats"), slot: 16, textures: &[] };
/// let mut memory = [0; 32];
/// cave.load(&mut memory);
/// assert_eq!(&memory[16..20], b"bats");
/// assert!(cave.allows_texture_at(8) && !cave.allows_texture_at(16));
/// ```
#[derive(Clone, Copy)]
pub struct WorldAssets {
    /// Its place among the game's worlds.
    pub index: u8,
    /// Its bytes.
    pub stored: Stored,
    /// Where the slot starts in the assets' memory.
    pub slot: u32,
    /// Its textures. No other world's first texture starts where this one's does.
    pub textures: &'static [Texture],
}

impl WorldAssets {
    /// Reads it into the slot of the assets' `memory`, in place of the world that was there.
    pub fn load(&self, memory: &mut [u8]) {
        self.stored.read(0, &mut memory[self.slot as usize..][..self.stored.size()]);
    }

    /// Whether a texture or a palette may be read from `offset` while this world is loaded.
    /// Tests use it to catch drawing with the wrong world.
    pub fn allows_texture_at(&self, offset: u32) -> bool {
        let starts = |texture: &Texture| [texture.offset, texture.offset + texture.texel_bytes()];
        offset < self.slot || self.textures.iter().flat_map(starts).any(|start| start == offset)
    }
}

/// A texture or mesh that is in memory only while its [`WorldAssets`] is.
///
/// ```
/// # use n64kit::assets::InWorld;
/// # use rdp::geometry::Mesh;
/// const CAVE_BAT: InWorld<Mesh> = InWorld::new(Mesh::at(16), 0, "CAVE_BAT is only in the world `cave`");
/// ```
#[derive(Clone, Copy)]
pub struct InWorld<T> {
    asset: T,
    world: u8,
    complaint: &'static str,
}

impl<T: Copy> InWorld<T> {
    /// Gives `asset` to the world with that index. `complaint` is the error for using it in another.
    pub const fn new(asset: T, world: u8, complaint: &'static str) -> Self {
        Self { asset, world, complaint }
    }

    /// The asset, for drawing in `world`. In a constant, another world's asset stops the build.
    ///
    /// ```
    /// # use n64kit::assets::{InWorld, Stored, WorldAssets};
    /// # const CAVE: WorldAssets = WorldAssets { index: 0, stored: Stored::new(&[]), slot: 0, textures: &[] };
    /// # const CAVE_BAT: InWorld<u32> = InWorld::new(0, 0, "CAVE_BAT is only in the world `cave`");
    /// static ENEMY: u32 = CAVE_BAT.of(CAVE);
    /// ```
    /// ```compile_fail,E0080
    /// # use n64kit::assets::{InWorld, Stored, WorldAssets};
    /// # const BEACH: WorldAssets = WorldAssets { index: 1, stored: Stored::new(&[]), slot: 0, textures: &[] };
    /// # const CAVE_BAT: InWorld<u32> = InWorld::new(0, 0, "CAVE_BAT is only in the world `cave`");
    /// static ENEMY: u32 = CAVE_BAT.of(BEACH);
    /// ```
    #[track_caller]
    pub const fn of(self, world: WorldAssets) -> T {
        assert!(self.world == world.index, "{}", self.complaint);
        self.asset
    }
}

#[cfg(not(target_vendor = "nintendo64"))]
mod host {
    /// Bytes that a console leaves in the cartridge. The host has them in the program.
    ///
    /// ```
    /// static LEVEL: n64kit::assets::Stored = n64kit::assets::include_stored!("../assets/level.txt");
    ///
    /// let mut last = [0];
    /// LEVEL.read(LEVEL.size() - 1, &mut last);
    /// assert_eq!(&last, b"\n");
    /// ```
    #[derive(Clone, Copy)]
    pub struct Stored(&'static [u8]);

    impl Stored {
        /// Only on the host, for tests.
        pub const fn new(bytes: &'static [u8]) -> Self {
            Self(bytes)
        }

        /// How many bytes there are.
        pub const fn size(&self) -> usize {
            self.0.len()
        }

        /// Fills `bytes` from `offset` on. Panics if they go past the end.
        pub fn read(&self, offset: usize, bytes: &mut [u8]) {
            bytes.copy_from_slice(&self.0[offset..][..bytes.len()]);
        }
    }

    /// As `include_bytes!`, but gives a [`Stored`].
    #[macro_export]
    #[doc(hidden)]
    macro_rules! include_stored_on_host {
        ($path:expr) => {
            $crate::assets::Stored::new(include_bytes!($path))
        };
    }
    #[doc(inline)]
    pub use include_stored_on_host as include_stored;
}
