//! The description and box art that a flash cart's menu shows.
//!
//! The menu opens the ROM file as a ZIP, so a ZIP's index must be the last thing in it. The index
//! gives each file's place from the start of the ROM, and anything may lie between. So the fixed
//! part ends in a whole ZIP, under its checksum, and a copy of the index follows the padding.

use std::io;
use std::path::Path;
use std::{array, fs};

const DESCRIPTION: &str = "metadata.ini";

/// The record that ends a ZIP. Its numbers are little-endian.
mod end {
    pub const SIGNATURE: &[u8] = b"PK\x05\x06";
    pub const INDEX_OFFSET: usize = 16;
    pub const BYTES: usize = 22;
}

const PNG_SIGNATURE: &[u8] = b"\x89PNG";
/// Where a PNG file gives its width, and then its height.
const PNG_SIZE: usize = 16;
const LARGEST_PICTURE: (u32, u32) = (320, 240);

/// Why a folder cannot serve a flash cart's menu.
#[derive(Debug, thiserror::Error)]
pub enum MenuError {
    /// The folder, or a file in it, could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It lacks the one file that the menu looks for.
    #[error("there is no {DESCRIPTION}")]
    NoDescription,
    /// The menu would not show the picture of this name.
    #[error("{0} is larger than {width}x{height}", width = LARGEST_PICTURE.0, height = LARGEST_PICTURE.1)]
    PictureTooLarge(String),
}

/// `metadata.ini` and the pictures that it names.
#[derive(Clone, Debug)]
pub struct MenuFiles(Vec<(String, Vec<u8>)>);

impl MenuFiles {
    /// Takes every file in a folder but the hidden ones.
    pub fn open(folder: &Path) -> Result<Self, MenuError> {
        let mut files = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if !name.starts_with('.') {
                files.push((name, fs::read(entry.path())?));
            }
        }
        Self::new(files)
    }

    /// Takes each file's name and contents, in any order.
    pub fn new(mut files: Vec<(String, Vec<u8>)>) -> Result<Self, MenuError> {
        files.sort();
        if let Some((name, _)) = files.iter().find(|(_, bytes)| is_too_large_a_picture(bytes)) {
            return Err(MenuError::PictureTooLarge(name.clone()));
        }
        let described = files.iter().any(|(name, _)| name == DESCRIPTION);
        if described { Ok(Self(files)) } else { Err(MenuError::NoDescription) }
    }

    /// Appends the ZIP, after the zeros that make it end on a multiple of `alignment`.
    pub(crate) fn append(&self, rom: &mut Vec<u8>, alignment: usize) -> io::Result<()> {
        let mut alone = Vec::new();
        self.write(&mut alone)?;
        rom.resize((rom.len() + alone.len()).next_multiple_of(alignment) - alone.len(), 0);
        self.write(rom)
    }

    #[cfg(target_family = "wasm")]
    fn write(&self, _: &mut Vec<u8>) -> io::Result<()> {
        Err(io::Error::other(format!("a browser cannot write a menu's {} files", self.0.len())))
    }

    #[cfg(not(target_family = "wasm"))]
    fn write(&self, output: &mut Vec<u8>) -> io::Result<()> {
        use std::io::{Cursor, Write};
        use zip::write::SimpleFileOptions;
        use zip::{CompressionMethod, DateTime, System, ZipWriter};

        // Nothing of when or where it was built goes in.
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Stored)
            .last_modified_time(DateTime::DEFAULT)
            .system(System::Unix);
        let mut cursor = Cursor::new(output);
        cursor.set_position(cursor.get_ref().len() as u64);
        let mut zip = ZipWriter::new(cursor);
        for (name, bytes) in &self.0 {
            zip.start_file(name, options)?;
            zip.write_all(bytes)?;
        }
        zip.finish()?;
        Ok(())
    }
}

fn is_too_large_a_picture(bytes: &[u8]) -> bool {
    let (numbers, _) = bytes.get(PNG_SIZE..).unwrap_or_default().as_chunks();
    let [width, height, ..] = *numbers else { return false };
    bytes.starts_with(PNG_SIGNATURE)
        && (u32::from_be_bytes(width) > LARGEST_PICTURE.0
            || u32::from_be_bytes(height) > LARGEST_PICTURE.1)
}

/// The index and end record of the ZIP that ends a ROM's fixed part; none if there is no such ZIP.
pub(crate) fn index(fixed: &[u8]) -> Option<&[u8]> {
    let (files, record) = fixed.split_last_chunk::<{ end::BYTES }>()?;
    let start = u32::from_le_bytes(array::from_fn(|at| record[end::INDEX_OFFSET + at])) as usize;
    (record.starts_with(end::SIGNATURE) && start <= files.len()).then(|| &fixed[start..])
}

/// Appends a copy of what [`index`] gave, and tells the copy where it now lies.
pub(crate) fn append_index(rom: &mut Vec<u8>, index: &[u8]) {
    let start = rom.len() as u32;
    rom.extend(index);
    let field = rom.len() - end::BYTES + end::INDEX_OFFSET;
    rom[field..][..4].copy_from_slice(&start.to_le_bytes());
}
