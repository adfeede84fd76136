//! A digest of a world's state, derived from its types. It reads values and never memory, so a
//! little-endian host and the big-endian console give the same one.

use crc::{CRC_32_ISO_HDLC, Crc, Digest};
use postcard::ser_flavors::Flavor;

use super::world::World;

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Takes the bytes as they come, so that they need no room.
struct Checksum(Digest<'static, u32>);

impl Flavor for Checksum {
    type Output = u32;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.0.update(&[byte]);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<u32> {
        Ok(self.0.finalize())
    }
}

impl World {
    /// Equal worlds give equal hashes; worlds that have parted almost surely do not. A field is left out
    /// only if it never changes in play, or follows from others.
    pub fn hash(&self) -> u32 {
        postcard::serialize_with_flavor(self, Checksum(CRC.digest()))
            .expect("a checksum never fills")
    }
}
