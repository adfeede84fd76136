//! Runs a list in plain Rust and floats: the statement of what the microcode must do.
//!
//! It runs on the console too, slowly, and no list can make its arithmetic trap.

mod clip;
mod inputs;
mod triangle;
mod vertex;

use super::layout::*;
use super::state::{LaneRow, ViewRows, unpack};
use crate::Color;
use inputs::{DrawState, MeshBytes};
pub(crate) use triangle::flat_edges;
use vertex::{Corner, Placement};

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
                interpreter.draw_mesh(source, argument, &placement);
                length = if tilted { 4 } else { 2 };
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
        let mut corners = heapless::Vec::<Corner, BATCH_MOST_VERTICES>::new();
        loop {
            let counts = source.lane(batch, BATCH_COUNTS) as u16 as usize;
            let blocks = batch + ROW;
            let groups = blocks + (counts % BATCH_LAST / ROW).div_ceil(LANES) * BLOCK_BYTES;
            batch = blocks + source.lane(batch, BATCH_BYTES) as usize;

            corners.clear();
            for block in (blocks..groups).step_by(BLOCK_BYTES) {
                let corner = |lane| placement.corner(&self.state, source, block, lane);
                corners.extend((0..LANES).map(corner));
            }
            for group in (groups..batch).step_by(GROUP_BYTES) {
                for lane in 0..LANES {
                    let number = |corner| usize::from(source.byte(group + corner * LANES + lane));
                    self.draw_triangle([0, 1, 2].map(|corner| &corners[number(corner)]));
                }
            }
            if counts >= BATCH_LAST {
                return;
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
