//! A whole ROM, and changes to what is appended to it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crc::{CRC_32_ISO_HDLC, Crc};

use crate::header::{self, BOOT_END, CHECKSUM, FIXED_LENGTH};
use crate::{ByteOrder, MenuFiles, SaveType, menu};

/// A ROM's length is a multiple of this, or an EverDrive may load it short.
pub const PADDING: usize = 16 << 10;
/// The largest ROM that flash carts hold.
pub const MAX_BYTES: usize = 64 << 20;
/// Appended data starts on a multiple of this, which suits cartridge DMA.
const ALIGNMENT: usize = 16;

/// Why a ROM could not be read or changed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It does not begin as ROMs do, or is too small or too large for one.
    #[error("not a Nintendo 64 ROM (.z64, .v64 or .n64)")]
    NotARom,
    /// Its fixed part is not all there, or not as it was built.
    #[error("the ROM's program is damaged or cut short: start from a fresh copy")]
    Damaged,
    /// It would outgrow [`MAX_BYTES`].
    #[error("the ROM would be over 64 MiB, which is the most that a cartridge holds")]
    TooLarge,
}

/// What a ROM tells flash carts and emulators about itself.
#[derive(Clone, Copy, Debug)]
pub struct Description<'a> {
    /// Its title, of which the header holds 20 bytes.
    pub title: &'a str,
    /// The save chip that it needs.
    pub save: SaveType,
    /// What a flash cart's menu shows of it.
    pub menu: Option<&'a MenuFiles>,
}

/// A complete ROM in the console's byte order.
#[derive(Clone, PartialEq, Eq)]
pub struct Rom {
    bytes: Vec<u8>,
}

impl Rom {
    /// Finishes a freshly packed image of boot code and program. Nothing is appended yet.
    pub fn new(mut program: Vec<u8>, description: &Description) -> Result<Self, Error> {
        to_console_order(&mut program)?;
        header::set(&mut program, description);
        if let Some(menu) = description.menu {
            menu.append(&mut program, ALIGNMENT)?;
        }
        let length = program.len().next_multiple_of(ALIGNMENT);
        program.resize(length, 0);
        header::set_word(&mut program, FIXED_LENGTH, length as u32);
        let checksum = checksum(&program);
        header::set_word(&mut program, CHECKSUM, checksum);
        Self { bytes: program }.with_appended(&[])
    }

    /// Takes the contents of a ROM file that was made here, in any byte order, and checks its fixed part.
    pub fn from_bytes(mut bytes: Vec<u8>) -> Result<Self, Error> {
        to_console_order(&mut bytes)?;
        let length = header::word(&bytes, FIXED_LENGTH) as usize;
        let fixed = bytes.get(..length).filter(|_| length >= BOOT_END).ok_or(Error::Damaged)?;
        let has_menu_files = header::has_menu_files(fixed);
        let sound = match header::word(fixed, CHECKSUM) {
            // Menu files came with the checksum, so a ROM that has only them has lost it.
            0 => !has_menu_files,
            stored => stored == checksum(fixed),
        };
        if sound { Ok(Self { bytes }) } else { Err(Error::Damaged) }
    }

    /// The contents of its `.z64` file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// All that lies before the appended data.
    pub fn fixed_part(&self) -> &[u8] {
        &self.bytes[..header::word(&self.bytes, FIXED_LENGTH) as usize]
    }

    /// Whether the header holds the fixed part's checksum. If not, damage to it has gone unseen.
    pub fn has_checksum(&self) -> bool {
        header::word(&self.bytes, CHECKSUM) != 0
    }

    /// The same ROM, asking for a Rumble Pak in only these ports. A new one asks for all four.
    pub fn with_rumble_paks(mut self, ports: [bool; 4]) -> Self {
        self.bytes[header::PAKS].copy_from_slice(&ports.map(u8::from));
        let checksum = checksum(self.fixed_part());
        header::set_word(&mut self.bytes, CHECKSUM, checksum);
        self
    }

    /// The same ROM with this data after its fixed part, in place of whatever was there.
    pub fn with_appended(&self, data: &[u8]) -> Result<Self, Error> {
        let fixed = self.fixed_part();
        let index = header::has_menu_files(fixed).then(|| menu::index(fixed).ok_or(Error::Damaged));
        let index = index.transpose()?;
        let index_length = index.map_or(0, <[u8]>::len);
        let length = (fixed.len() + data.len() + index_length).next_multiple_of(PADDING);
        if length > MAX_BYTES {
            return Err(Error::TooLarge);
        }
        let mut bytes = [fixed, data].concat();
        bytes.resize(length - index_length, 0);
        if let Some(index) = index {
            menu::append_index(&mut bytes, index);
        }
        Ok(Self { bytes })
    }

    /// Writes the file whole or not at all, in the byte order that its name promises.
    #[cfg(not(target_family = "wasm"))]
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let mut bytes = self.bytes.clone();
        ByteOrder::promised_by(path).convert(&mut bytes);
        crate::write_atomically(path, &bytes)
    }
}

impl std::fmt::Debug for Rom {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "Rom({:?}, {} bytes)", header::title(&self.bytes), self.bytes.len())
    }
}

/// The contents of any ROM file, whoever made it, in the console's byte order.
pub fn read(path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    to_console_order(&mut bytes)?;
    Ok(bytes)
}

/// The checksum that belongs in the header of this [fixed part](Rom::fixed_part). It is never 0.
pub fn checksum(fixed: &[u8]) -> u32 {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    let mut digest = CRC.digest();
    for part in [&fixed[..CHECKSUM], &[0; 4], &fixed[CHECKSUM + 4..]] {
        digest.update(part);
    }
    digest.finalize().max(1)
}

fn to_console_order(bytes: &mut [u8]) -> Result<(), Error> {
    let sized = (BOOT_END..=MAX_BYTES).contains(&bytes.len());
    ByteOrder::detect(bytes).filter(|_| sized).ok_or(Error::NotARom)?.convert(bytes);
    Ok(())
}
