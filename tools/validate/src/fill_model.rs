//! A model of the time that a console's RDP takes over a list.
//!
//! The times per screen were measured on a console by Thar0's RDP-Timing-Tests (320x240, 16 bits,
//! long spans, video on). The other allowances are assumptions until a console corrects them. The
//! model keeps a depth buffer, because a pixel that fails the depth test costs less than half.

use crate::decode::{self, Carries, Decoded, Quarters};
use crate::raster;
use rdp::command::{Cycle, Modes, opcode};
use rdp::{SCREEN_HEIGHT, SCREEN_WIDTH};

const WIDTH: usize = SCREEN_WIDTH as usize;
const HEIGHT: usize = SCREEN_HEIGHT as usize;
const CYCLES_PER_MILLISECOND: f64 = 62_500.0;
const SPAN_CYCLES: u32 = 15;
const PRIMITIVE_CYCLES: u32 = 50;
const SYNC_CYCLES: u32 = 50;
const LOAD_CYCLES: u32 = 30;
const LOAD_BYTES_PER_CYCLE: u32 = 4;
const BANK_BYTES: u32 = 1 << 20;

/// A list's modelled time, and what it is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FillTime {
    /// Milliseconds spent on pixels.
    pub pixel_milliseconds: f64,
    /// Pixels visited, counting overdraw.
    pub pixels: u32,
    /// Triangles and rectangles.
    pub primitives: u32,
    /// Their rows.
    pub spans: u32,
    /// Sync commands.
    pub syncs: u32,
    /// Cycles spent on loading textures and palettes.
    pub load_cycles: u32,
}

impl FillTime {
    /// The whole time.
    pub fn milliseconds(&self) -> f64 {
        let cycles = self.spans * SPAN_CYCLES
            + self.primitives * PRIMITIVE_CYCLES
            + self.syncs * SYNC_CYCLES
            + self.load_cycles;
        self.pixel_milliseconds + f64::from(cycles) / CYCLES_PER_MILLISECOND
    }
}

/// Models a list that has passed [`crate::check`].
pub fn fill_time(list: &[u64]) -> FillTime {
    let mut model = Model {
        time: FillTime::default(),
        modes: Modes::empty(),
        scissor: Quarters::default(),
        color_image: 0,
        depth_image: None,
        texel_bits: 0,
        fill_is_far: true,
        depths: vec![i32::MAX; WIDTH * HEIGHT],
    };
    for command in decode::commands(list) {
        model.run(&command);
    }
    model.time
}

struct Model {
    time: FillTime,
    modes: Modes,
    scissor: Quarters,
    color_image: u32,
    depth_image: Option<u32>,
    texel_bits: u32,
    fill_is_far: bool,
    depths: Vec<i32>,
}

impl Model {
    fn run(&mut self, command: &Decoded) {
        let area = command.area();
        let (columns, rows) = ((area.right - area.left) / 4 + 1, (area.bottom - area.top) / 4 + 1);
        match command.opcode() {
            opcode::SYNC_LOAD..=opcode::SYNC_FULL => self.time.syncs += 1,
            opcode::SET_MODES => self.modes = Modes::from_bits_truncate(command.words[0]),
            opcode::SET_SCISSOR => self.scissor = area,
            opcode::SET_COLOR_IMAGE => self.color_image = command.field(0, 24),
            opcode::SET_DEPTH_IMAGE => self.depth_image = Some(command.field(0, 24)),
            opcode::SET_TEXTURE_IMAGE => self.texel_bits = 4 << command.field(51, 2),
            opcode::SET_FILL_COLOR => self.fill_is_far = command.field(0, 16) != 0,
            opcode::LOAD_TILE | opcode::LOAD_PALETTE => self.load(columns * rows),
            opcode::LOAD_BLOCK => self.load(area.right - area.left + 1),
            _ => {
                if let Some(carries) = command.primitive() {
                    self.draw(command, carries);
                }
            }
        }
    }

    fn load(&mut self, texels: i32) {
        let bytes = texels as u32 * self.texel_bits / 8;
        self.time.load_cycles += LOAD_CYCLES + bytes / LOAD_BYTES_PER_CYCLE;
    }

    fn draw(&mut self, primitive: &Decoded, carries: Carries) {
        let modes = self.modes;
        let tests = modes.contains(Modes::DEPTH_TEST) && carries.contains(Carries::DEPTH);
        // Where a cut-out has holes is unknown here, so it is taken to hide nothing.
        let writes = modes.contains(Modes::DEPTH_WRITE)
            && carries.contains(Carries::DEPTH)
            && !modes.contains(Modes::ALPHA_COMPARE);
        let is_decal = modes.contains(Modes::DEPTH_DECAL);
        let fills_depth =
            modes.cycle() == Cycle::Fill && Some(self.color_image) == self.depth_image;
        let (mut pixels, mut failed) = (0, 0);
        raster::spans(primitive, modes.cycle(), self.scissor, |row, columns| {
            self.time.spans += 1;
            pixels += columns.len() as u32;
            let start = row as usize * WIDTH + columns.start.max(0) as usize;
            let Some(stored) = self.depths.get_mut(start..start + columns.len()) else { return };
            if fills_depth {
                stored.fill(if self.fill_is_far { i32::MAX } else { i32::MIN });
            } else if (tests || writes) && !is_decal {
                let (mut depth, across) = depth_at(primitive, row, columns.start);
                for stored in stored {
                    if tests && depth >= *stored {
                        failed += 1;
                    } else if writes {
                        *stored = depth;
                    }
                    depth = depth.saturating_add(across);
                }
            }
        });
        let (drawn, hidden) = self.milliseconds_per_screen();
        self.time.primitives += 1;
        self.time.pixels += pixels;
        self.time.pixel_milliseconds += (drawn * f64::from(pixels - failed)
            + hidden * f64::from(failed))
            / (WIDTH * HEIGHT) as f64;
    }

    /// For pixels that are drawn, and for those that fail the depth test. Modes that were not
    /// measured take the time of the next dearer one that was.
    fn milliseconds_per_screen(&self) -> (f64, f64) {
        let reads = self.modes.contains(Modes::READ_IMAGE);
        let two_cycles = self.modes.cycle() == Cycle::Two;
        let without_depth: f64 = match self.modes.cycle() {
            Cycle::Fill | Cycle::Copy => return (0.65, 0.65),
            _ if reads => 2.78,
            Cycle::Two => 2.53,
            Cycle::One => 1.30,
        };
        if !self.modes.intersects(Modes::DEPTH_TEST | Modes::DEPTH_WRITE) {
            return (without_depth, without_depth);
        }
        let own_bank =
            self.depth_image.map(|at| at / BANK_BYTES) != Some(self.color_image / BANK_BYTES);
        let drawn = match (reads, own_bank) {
            (false, true) if two_cycles => 3.84,
            (false, true) => 3.93,
            (false, false) => 4.79,
            (true, true) => 4.96,
            (true, false) => 6.42,
        };
        (drawn, without_depth.max(1.71))
    }
}

/// A triangle's depth at a pixel, and its step to the next pixel.
fn depth_at(triangle: &Decoded, row: i32, column: i32) -> (i32, i32) {
    let (start, across, along) = triangle.depth();
    let (edge, slope) = triangle.edges()[1];
    let rows = i64::from(row - (triangle.heights()[0] >> 2));
    let from_edge = (i64::from(column) << 16) - (i64::from(edge) + i64::from(slope) * rows);
    let depth =
        i64::from(start) + i64::from(along) * rows + ((i64::from(across) * from_edge) >> 16);
    (depth.clamp(0, i32::MAX.into()) as i32, across)
}
