//! Writing a directory and its entries.

use crate::layout::{self, LABEL_FLAG, MAGIC, Start, entry, head, label, set_word};
use crate::{ALIGNMENT, Label, MAX_ENTRIES, MAX_ROM_BYTES, NAME_BYTES, VERSION};

/// An entry to be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item<'a> {
    /// At most [`NAME_BYTES`] of printable ASCII.
    pub name: &'a str,
    /// Its content.
    pub data: &'a [u8],
}

/// Why a directory was not written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    /// There are more than [`MAX_ENTRIES`] of one kind.
    #[error("a ROM lists at most {MAX_ENTRIES} mazes, and as many scripts")]
    TooMany,
    /// The ROM would outgrow [`MAX_ROM_BYTES`].
    #[error("the ROM would be over 64 MiB, which is the most that a cartridge holds")]
    TooLarge,
    /// A name is too long or not printable ASCII.
    #[error("a name must be at most {NAME_BYTES} characters of printable ASCII")]
    BadName,
    /// The start flag is set and there is no maze.
    #[error("the ROM cannot start in a maze when it has none")]
    NothingToStart,
}

/// Appends a directory and its entries to `output`, or on an error nothing.
pub fn write(
    output: &mut impl Extend<u8>,
    mazes: &[Item],
    scripts: &[Item],
    start: Start,
) -> Result<(), WriteError> {
    write_labelled(output, mazes, scripts, start, &Label::default())
}

/// The same, for a pack that may have a title and an author.
pub fn write_labelled(
    output: &mut impl Extend<u8>,
    mazes: &[Item],
    scripts: &[Item],
    start: Start,
    label: &Label,
) -> Result<(), WriteError> {
    let (label_bytes, label_flag) =
        if label.is_blank() { (0, 0) } else { (label::BYTES, LABEL_FLAG) };
    let items = || mazes.iter().chain(scripts);
    let padded = |item: &Item| item.data.len().next_multiple_of(ALIGNMENT);
    if mazes.len().max(scripts.len()) > MAX_ENTRIES {
        return Err(WriteError::TooMany);
    }
    let table_end = head::BYTES + items().count() * entry::BYTES;
    let length = items().map(padded).fold(table_end + label_bytes, usize::saturating_add);
    if length > MAX_ROM_BYTES as usize {
        return Err(WriteError::TooLarge);
    }
    if !items().all(|item| layout::is_name(item.name.as_bytes())) {
        return Err(WriteError::BadName);
    }
    if start != Start::Title && mazes.is_empty() {
        return Err(WriteError::NothingToStart);
    }

    let mut record = [0; head::BYTES];
    record[..MAGIC.len()].copy_from_slice(MAGIC);
    set_word(&mut record, head::VERSION, VERSION);
    set_word(&mut record, head::FLAGS, start.flags() | label_flag);
    set_word(&mut record, head::MAZES, mazes.len() as u32);
    set_word(&mut record, head::SCRIPTS, scripts.len() as u32);
    set_word(&mut record, head::LENGTH, length as u32);
    layout::seal(&mut record);
    output.extend(record);

    let mut offset = table_end;
    for item in items() {
        let mut record = [0; entry::BYTES];
        set_word(&mut record, entry::OFFSET, offset as u32);
        set_word(&mut record, entry::LENGTH, item.data.len() as u32);
        set_word(&mut record, entry::DATA_CHECKSUM, layout::checksum(item.data));
        record[entry::NAME..][..item.name.len()].copy_from_slice(item.name.as_bytes());
        layout::seal(&mut record);
        output.extend(record);
        offset += padded(item);
    }
    for item in items() {
        output.extend(item.data.iter().copied());
        output.extend(core::iter::repeat_n(0, padded(item) - item.data.len()));
    }
    output.extend(label.record().into_iter().take(label_bytes));
    Ok(())
}
