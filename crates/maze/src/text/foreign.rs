//! Files that hold something other than our notation, which a fault in one row would misdescribe.

use std::format;

use super::{Line, Remark, lines};

const OURS: &str = "a maze file has rows such as o---o---o and | S   G |";

/// Why the whole file cannot be a maze file, if it is not plain text.
pub(super) fn format(text: &str) -> Option<&'static str> {
    let controls = text.chars().filter(|&found| found.is_control() && !found.is_whitespace());
    Some(if text.starts_with("{\\rtf") {
        "this is rich text (RTF): save the file as plain text"
    } else if controls.count() * 16 > text.len() {
        "this is not UTF-8 text: it is a binary file, or UTF-16 with no byte-order mark"
    } else {
        return None;
    })
}

/// What a file with no drawing of ours has instead.
pub(super) fn notation(text: &str) -> Option<Remark> {
    let drawn_with = |belongs: fn(char) -> bool| {
        let is_row = |line: &Line| {
            let row = line.text.trim();
            row.starts_with(belongs) && row.ends_with(belongs) && row.chars().count() >= 3
        };
        let mut rows = lines(text).filter(is_row);
        rows.next().filter(|_| rows.count() >= 2)
    };
    let (line, what) = drawn_with(|found| matches!(found, '\u{2500}'..='\u{257f}'))
        .map(|line| (line, "box-drawing characters"))
        .or_else(|| Some((drawn_with(|found| "#X█▓■⬛".contains(found))?, "blocks")))?;
    Some(line.remark(
        line.indent(),
        format!("this is drawn with {what}, which is another notation: {OURS}"),
    ))
}
