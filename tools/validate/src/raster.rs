//! Which pixels a primitive makes the RDP visit.

use crate::decode::{Decoded, Quarters};
use rdp::command::Cycle;
use std::ops::Range;

/// Calls `visit` with the row and columns of each span of `primitive` inside `scissor`.
pub fn spans(
    primitive: &Decoded,
    cycle: Cycle,
    scissor: Quarters,
    mut visit: impl FnMut(i32, Range<i32>),
) {
    let mut clipped = |row: i32, left: i32, right: i32| {
        let right = right.min((scissor.right + 3) / 4);
        visit(row, left.max(scissor.left / 4).min(right)..right);
    };
    if !primitive.is_triangle() {
        let area = primitive.rectangle();
        let round = if matches!(cycle, Cycle::Fill | Cycle::Copy) { 4 } else { 3 };
        let bottom = ((area.bottom + round) / 4).min((scissor.bottom + 3) / 4);
        for row in area.top.max(scissor.top) / 4..bottom {
            clipped(row, area.left / 4, (area.right + round) / 4);
        }
        return;
    }
    let [top, middle, bottom] = primitive.heights();
    let [lower, long, upper] = primitive.edges();
    let along = |(x, slope): (i32, i32), quarters: i32| {
        (i64::from(x) + i64::from(slope) * i64::from(quarters) / 4) >> 16
    };
    let (first, end) = (top.max(scissor.top), bottom.min(scissor.bottom));
    for row in first >> 2..(end + 3) >> 2 {
        // A span reaches as far as any of its row's four sub-rows does.
        let (mut left, mut right) = (i64::MAX, i64::MIN);
        for y in first.max(row * 4)..end.min(row * 4 + 4) {
            let from_top = y - (top & !3);
            let short = if y < middle { along(upper, from_top) } else { along(lower, y - middle) };
            let long = along(long, from_top);
            (left, right) = (left.min(short).min(long), right.max(short).max(long));
        }
        if left <= right {
            clipped(row, left as i32, right as i32 + 1);
        }
    }
}
