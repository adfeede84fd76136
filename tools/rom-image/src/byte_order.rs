//! The three orders in which ROM files store their bytes.

use std::path::Path;

/// The first two bytes of every ROM, in the console's order: cartridge bus timing. They are enough
/// to tell the orders apart, and homebrew varies the next two.
const FIRST_BYTES: [u8; 2] = [0x80, 0x37];

/// How a ROM file orders its bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ByteOrder {
    /// `.z64`: the console's own.
    Big,
    /// `.v64`: each pair of bytes swapped.
    Swapped,
    /// `.n64`: each four bytes reversed.
    Little,
}

impl ByteOrder {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Big, Self::Swapped, Self::Little];

    /// The order of a file's contents, whatever its name; none if it is not a ROM.
    pub fn detect(bytes: &[u8]) -> Option<Self> {
        let first: [u8; 4] = *bytes.first_chunk()?;
        Self::ALL.into_iter().find(|order| {
            let mut word = first;
            order.convert(&mut word);
            word.starts_with(&FIRST_BYTES)
        })
    }

    /// The order that a file's name promises: big-endian unless it ends in `.v64` or `.n64`.
    pub fn promised_by(path: &Path) -> Self {
        match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "v64" => Self::Swapped,
            Some(extension) if extension == "n64" => Self::Little,
            _ => Self::Big,
        }
    }

    /// Converts from this order to the console's, or back: each is its own inverse.
    pub fn convert(self, bytes: &mut [u8]) {
        match self {
            Self::Big => {}
            Self::Swapped => bytes.chunks_exact_mut(2).for_each(<[u8]>::reverse),
            Self::Little => bytes.chunks_exact_mut(4).for_each(<[u8]>::reverse),
        }
    }
}
