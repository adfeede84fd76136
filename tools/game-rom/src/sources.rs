//! Which file each maze was packed from, so that an edited maze can be told from another of its name.
//!
//! The list follows the directory, where the game and the first release's command never look.

use std::path::Path;

use archive::{Directory, EntryKind};
use crc::{CRC_32_ISO_HDLC, Crc};

/// The last character is the version.
const SIGNATURE: &[u8] = b"FLAKESR1";

/// Stands for a file's name, without its folder. It is a checksum, so a shared ROM gives no name away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Source([u8; 4]);

impl Source {
    /// Stored for a maze that came from no file, or from a ROM that did not record one.
    pub const UNKNOWN: Self = Self([0; 4]);

    /// That of the file at `path`.
    pub fn of(path: &Path) -> Self {
        static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
        Self(CRC.checksum(path.file_name().unwrap_or_default().as_encoded_bytes()).to_be_bytes())
    }
}

pub(crate) fn append(output: &mut Vec<u8>, sources: &[Source]) {
    output.extend(SIGNATURE);
    output.extend(sources.iter().flat_map(|source| source.0));
}

/// The source of each maze in a ROM's contents, if it records them.
pub fn sources(mut rom: &[u8]) -> Option<Vec<Source>> {
    let directory = Directory::open(&mut rom).ok()?;
    let (words, _) =
        rom.get(directory.extent().end as usize..)?.strip_prefix(SIGNATURE)?.as_chunks();
    Some(words.get(..directory.count(EntryKind::Maze))?.iter().copied().map(Source).collect())
}
