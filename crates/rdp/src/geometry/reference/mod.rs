//! Runs a list in plain Rust and floats: the statement of what the microcode must do.
//!
//! It runs on the console too, slowly, and no list can make its arithmetic trap.

mod clip;
mod inputs;
mod pose;
mod triangle;
mod vertex;

use super::layout::*;
use super::state::{LaneRow, ViewRows, unpack};
use crate::Color;
use core::ops::Range;
use inputs::{DrawState, Header, MeshBytes, SurfacePoint};
pub(crate) use triangle::flat_edges;
use vertex::{Corner, Placement};

type Corners = heapless::Vec<Corner, BATCH_MOST_VERTICES>;

/// Turns `list` into RDP commands, which it adds to `output`, reading meshes from `assets`.
///
/// # Panics
/// If `list` is not an encoder's, or names a mesh that is not there.
pub fn run(list: &[u64], assets: &[u8], output: &mut impl Extend<u64>) {
    let mut emit = |words: &[u64]| output.extend(words.iter().copied());
    interpret(list, assets, &mut emit);
}

/// Not generic, so that it is compiled once, with this crate's optimisation.
fn interpret(list: &[u64], assets: &[u8], emit: &mut dyn FnMut(&[u64])) {
    let mut interpreter = Interpreter { state: DrawState::default(), emit };
    let mut next = 0;
    loop {
        let (word, rest) = (list[next], &list[next + 1..]);
        let kind = (word >> 56) as usize;
        let (argument, value) = ((word >> 32) as usize & 0xFF_FFFF, word as u32);
        let mut length = value as usize / 8;
        match kind {
            COMMAND_END => return,
            COMMAND_PASS => (interpreter.emit)(&rest[..length]),
            COMMAND_SKIP => {}
            COMMAND_VIEW => interpreter.state.view = ViewRows::unpack(&list[argument / 8..]),
            COMMAND_MODE => {
                interpreter.state.mode = unpack(&[word, 0]);
                length = 0;
            }
            COMMAND_LIGHT => {
                interpreter.state.light = rest[0].to_be_bytes();
                interpreter.state.fog = argument != 0;
            }
            _ => {
                let tilted = kind & DRAW_TILTED != 0;
                let tilt = if tilted { unpack(&rest[2..]) } else { LaneRow::default() };
                let tint = Color::from_bits(value);
                let placement = Placement::new(&interpreter.state, &unpack(rest), &tilt, tint);
                let from_list = kind & DRAW_FROM_LIST != 0;
                let source =
                    if from_list { MeshBytes::List(list) } else { MeshBytes::Assets(assets) };
                length = if tilted { 4 } else { 2 };
                if source.lane(argument, BATCH_BYTES) == 0 {
                    interpreter.draw_skin(source, argument, &placement, &rest[length..]);
                } else {
                    interpreter.draw_mesh(source, argument, &placement);
                }
            }
        }
        next += 1 + length;
    }
}

struct Interpreter<'output> {
    state: DrawState,
    emit: &'output mut dyn FnMut(&[u64]),
}

impl Interpreter<'_> {
    fn draw_mesh(&mut self, source: MeshBytes, mut batch: usize, placement: &Placement) {
        let mut corners = Corners::new();
        loop {
            let Header { blocks, group_bytes, is_last } = Header::at(source, batch);
            let groups = batch + ROW + blocks * BLOCK_BYTES;
            corners.clear();
            for block in (batch + ROW..groups).step_by(BLOCK_BYTES) {
                corners.extend((0..LANES).map(|lane| {
                    let point = SurfacePoint::read(source, block, lane);
                    placement.corner(&self.state, source, block, lane, point)
                }));
            }
            batch = groups + group_bytes;
            self.draw_groups(source, groups..batch, &corners);
            if is_last {
                return;
            }
        }
    }

    /// `pose` is the rest of the list, after the draw. A batch's header shares a record with the
    /// groups of the batch before it.
    fn draw_skin(&mut self, source: MeshBytes, skin: usize, placement: &Placement, pose: &[u64]) {
        assert!(pose[0] >> 56 == COMMAND_SKIP as u64, "a mesh is damaged");
        let bytes_after = |record: usize| source.lane(record + RECORD_NEXT, 0) as usize + 1;
        let (mut record, mut bytes) = (skin + ROW, bytes_after(skin));
        let mut batch = record + RECORD_BLOCK;
        let mut next_record = || {
            (record, bytes) = (record + bytes, bytes_after(record));
            record
        };
        let mut corners = Corners::new();
        loop {
            let Header { blocks, group_bytes, is_last } = Header::at(source, batch);
            corners.clear();
            for _ in 0..blocks {
                let record = next_record();
                corners.extend((0..LANES).map(|lane| {
                    let point = pose::moved(source, record, lane, &pose[1..]);
                    placement.corner(&self.state, source, record + RECORD_BLOCK, lane, point)
                }));
            }
            let groups = next_record() + RECORD_BLOCK;
            batch = groups + group_bytes;
            self.draw_groups(source, groups..batch, &corners);
            if is_last {
                return;
            }
        }
    }

    fn draw_groups(&mut self, source: MeshBytes, groups: Range<usize>, corners: &Corners) {
        for group in groups.step_by(GROUP_BYTES) {
            for lane in 0..LANES {
                let number = |corner| usize::from(source.byte(group + corner * LANES + lane));
                self.draw_triangle([0, 1, 2].map(|corner| &corners[number(corner)]));
            }
        }
    }

    fn draw_triangle(&mut self, corners: [&Corner; 3]) {
        if !corners.iter().any(|corner| corner.needs_clipping) {
            self.draw_unclipped(corners);
        } else if !self.is_out_of_view(corners) {
            let polygon = clip::clip(&self.state, corners);
            for last in 2..polygon.len() {
                self.draw_unclipped([&polygon[0], &polygon[last - 1], &polygon[last]]);
            }
        }
    }

    fn is_out_of_view(&self, corners: [&Corner; 3]) -> bool {
        let limit = |lane: usize| i32::from(self.state.view.row(VIEW_LIMITS)[lane]);
        corners.iter().all(|corner| corner.x < limit(LIMIT_LEFT))
            || corners.iter().all(|corner| corner.x >= limit(LIMIT_RIGHT))
            || corners.iter().all(|corner| corner.y < limit(LIMIT_TOP))
            || corners.iter().all(|corner| corner.y >= limit(LIMIT_BOTTOM))
            || corners.iter().all(|corner| corner.depth >= limit(LIMIT_DEPTH))
    }

    fn draw_unclipped(&mut self, corners: [&Corner; 3]) {
        let mode = self.state.mode;
        let area = triangle::area(corners);
        if area == 0 || area.signum() == mode[MODE_CULL].into() || self.is_out_of_view(corners) {
            return;
        }
        let corners = triangle::from_the_top(corners);
        if triangle::rounds_to_a_line(corners) {
            return;
        }
        let mut words = [0; STAGING_BYTES / LANES / 8];
        let words = &mut words[..usize::from(mode[MODE_TRIANGLE_BYTES] as u8) / 8];
        triangle::write(mode[MODE_OPCODE] as u16, corners, words);
        (self.emit)(words);
    }
}
