//! The fields of the ROM's header that flash carts and emulators read.

use std::ops::Range;

/// The game's title, by which its ROMs are told from others.
pub const GAME_TITLE: &str = "Flakehouse";

/// Where the header and the boot code end.
pub(crate) const BOOT_END: usize = 0x1000;

const TITLE: Range<usize> = 0x20..0x34;

/// Offset, content and meaning of each field that is the same in all our ROMs.
const FIXED_FIELDS: [(usize, &[u8], &str); 4] = [
    (0x34, &[1; 4], "a Rumble Pak in each port"),
    (
        0x3c,
        b"ED",
        "the homebrew marker, which makes carts and emulators read the save type from the header",
    ),
    (0x3e, &[0], "no region: an EverDrive X7 forces the TV type from any other value"),
    (0x3f, &[0x12], "a 4 kbit EEPROM, region-free"),
];

/// Writes the title, cut or padded with spaces to its 20 bytes, and the fixed fields.
pub(crate) fn set(rom: &mut [u8], title: &str) {
    let padded = title.bytes().chain(std::iter::repeat(b' '));
    rom[TITLE].iter_mut().zip(padded).for_each(|(byte, letter)| *byte = letter);
    for (offset, content, _) in FIXED_FIELDS {
        rom[offset..][..content.len()].copy_from_slice(content);
    }
}

/// The title, with `?` for whatever is not printable ASCII.
pub(crate) fn title(rom: &[u8]) -> String {
    let letter = |&byte: &u8| match byte {
        0 => ' ',
        b' '..=b'~' => char::from(byte),
        _ => '?',
    };
    rom[TITLE].iter().map(letter).collect::<String>().trim().into()
}

/// What each fixed field that is wrong in a big-endian ROM should say; empty if all are right.
pub fn faults(rom: &[u8]) -> Vec<String> {
    FIXED_FIELDS
        .iter()
        .filter(|(offset, content, _)| rom.get(*offset..offset + content.len()) != Some(content))
        .map(|(offset, content, meaning)| {
            format!("header at {offset:#x} must be {content:02x?}: {meaning}")
        })
        .collect()
}
