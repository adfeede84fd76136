//! What a ROM's mazes are called as a pack.

use crate::NAME_BYTES;
use crate::layout::{self, label};
use crate::{Error, WriteError};

/// A pack's title and author, either of which may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Label {
    title: [u8; NAME_BYTES],
    author: [u8; NAME_BYTES],
}

impl Label {
    /// Each is at most [`NAME_BYTES`] of printable ASCII.
    pub fn new(title: &str, author: &str) -> Result<Self, WriteError> {
        let padded = |text: &str| {
            let mut bytes = [0; NAME_BYTES];
            layout::is_name(text.as_bytes()).then_some(()).ok_or(WriteError::BadName)?;
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            Ok(bytes)
        };
        Ok(Self { title: padded(title)?, author: padded(author)? })
    }

    /// What the pack is called.
    pub fn title(&self) -> &str {
        unpadded(&self.title)
    }

    /// Who made it.
    pub fn author(&self) -> &str {
        unpadded(&self.author)
    }

    /// Whether it says nothing, and so is not stored.
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn record(&self) -> [u8; label::BYTES] {
        let mut record = [0; label::BYTES];
        record[..label::SIGNATURE.len()].copy_from_slice(label::SIGNATURE);
        record[label::TITLE..label::AUTHOR].copy_from_slice(&self.title);
        record[label::AUTHOR..][..NAME_BYTES].copy_from_slice(&self.author);
        layout::seal(&mut record);
        record
    }

    pub(crate) fn from_record(record: &[u8; label::BYTES]) -> Result<Self, Error> {
        let [name @ .., version] = label::SIGNATURE;
        if record.starts_with(name) && record[name.len()] > *version {
            return Err(Error::NewerEntry);
        }
        let text = |offset: usize| unpadded(&record[offset..][..NAME_BYTES]);
        let label = Self::new(text(label::TITLE), text(label::AUTHOR)).ok();
        label.filter(|label| label.record() == *record).ok_or(Error::Damaged)
    }
}

fn unpadded(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default().trim_end_matches('\0')
}
