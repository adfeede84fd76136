//! A model of the time that a console's RDP takes over a list. `docs/performance.md` gives each
//! figure's source and standing.
//!
//! The model keeps a depth buffer, because pixels that fail the depth test cost less than half.

use crate::decode::{self, Carries, Decoded, Quarters};
use crate::raster;
use rdp::command::{Cycle, Modes, opcode};
use rdp::{Address, SCREEN_HEIGHT, SCREEN_WIDTH};
use std::iter::Sum;

const WIDTH: usize = SCREEN_WIDTH as usize;
const HEIGHT: usize = SCREEN_HEIGHT as usize;
const BANK_BYTES: u32 = 1 << 20;

/// The RDP's clock runs at 62.5 MHz.
pub const CYCLES_PER_MILLISECOND: f64 = 62_500.0;
/// How much slower the RDP is while the CPU and the RSP share the bus with it.
pub const BUS_FACTOR: f64 = 1.2;

const LEAST_PRIMITIVE_CYCLES: usize = 14;
/// A primitive takes this many, and one for each word of its command.
const PRIMITIVE_CYCLES: usize = 12;
const SPAN_CYCLES: f64 = 12.0;
const FILL_CYCLES_PER_PIXEL: f64 = 0.3;
/// The RDP reads and writes memory in runs of this many pixels.
const RUN_PIXELS: usize = 8;
/// Turns milliseconds for a screen into cycles for a run.
const RUN_CYCLES_PER_MILLISECOND: f64 = 6.51;
const PIPE_SYNC_CYCLES: u32 = 50;
const TILE_SYNC_CYCLES: u32 = 33;
const LOAD_SYNC_CYCLES: u32 = 25;
const LOAD_CYCLES: u32 = 30;
const LOAD_BYTES_PER_CYCLE: u32 = 4;

/// Milliseconds for one screen, in one-cycle and in two-cycle mode.
struct ScreenTimes {
    reads: [f64; 2],
    fails: [f64; 2],
    fails_and_reads: [f64; 2],
    passes: [f64; 2],
    passes_and_reads: [f64; 2],
}

/// The shown picture, the drawn one and the depth buffer each have a bank of RAM.
const ALL_APART: ScreenTimes = ScreenTimes {
    reads: [2.79, 2.68],
    fails: [1.71, 2.84],
    fails_and_reads: [2.77, 3.01],
    passes: [3.93, 3.84],
    passes_and_reads: [4.96, 4.86],
};
const PICTURES_TOGETHER: ScreenTimes = ScreenTimes {
    reads: [2.88, 2.82],
    fails: [1.71, 2.84],
    fails_and_reads: [2.90, 3.10],
    passes: [4.15, 4.06],
    passes_and_reads: [5.44, 5.33],
};
const DEPTH_WITH_THE_DRAWN: ScreenTimes =
    ScreenTimes { passes: [4.79; 2], passes_and_reads: [6.42; 2], ..PICTURES_TOGETHER };

/// What some primitives cost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Work {
    /// Triangles and rectangles.
    pub primitives: u32,
    /// Their rows.
    pub spans: u32,
    /// Pixels visited, counting overdraw.
    pub pixels: u32,
    /// Cycles spent on those.
    pub drawing_cycles: f64,
    /// Cycles spent on the syncs and texture loads before them.
    pub set_up_cycles: u32,
}

impl Work {
    /// Cycles with nothing else on the bus but the video interface.
    pub fn quiet_cycles(&self) -> f64 {
        self.drawing_cycles + f64::from(self.set_up_cycles)
    }

    /// Cycles in a running game.
    pub fn cycles(&self) -> f64 {
        self.quiet_cycles() * BUS_FACTOR
    }

    /// Milliseconds in a running game.
    pub fn milliseconds(&self) -> f64 {
        self.cycles() / CYCLES_PER_MILLISECOND
    }
}

impl Sum for Work {
    fn sum<Parts: Iterator<Item = Self>>(parts: Parts) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            primitives: sum.primitives + part.primitives,
            spans: sum.spans + part.spans,
            pixels: sum.pixels + part.pixels,
            drawing_cycles: sum.drawing_cycles + part.drawing_cycles,
            set_up_cycles: sum.set_up_cycles + part.set_up_cycles,
        })
    }
}

/// What tells one material from another in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surface {
    /// The mode word.
    pub modes: Modes,
    /// The picture last loaded from, if the primitives are textured.
    pub texture: Option<Address>,
    /// Whether the primitives are triangles, and not rectangles.
    pub is_mesh: bool,
}

/// A list's modelled time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FillTime {
    /// What each surface cost, in the order of their first use.
    pub surfaces: Vec<(Surface, Work)>,
}

impl FillTime {
    /// What they all cost.
    pub fn total(&self) -> Work {
        self.surfaces.iter().map(|(_, work)| *work).sum()
    }

    /// The whole time, in a running game.
    pub fn milliseconds(&self) -> f64 {
        self.total().milliseconds()
    }
}

/// Models a list that has passed [`crate::check`]. A list does not say which picture is on show, so
/// that is taken to be in a bank of its own, as the console layer has it.
pub fn fill_time(list: &[u64]) -> FillTime {
    Model::run(list, None)
}

/// The same, while the picture at `shown` is on show.
pub fn fill_time_showing(list: &[u64], shown: Address) -> FillTime {
    Model::run(list, Some(shown.0))
}

struct Model {
    time: FillTime,
    /// The place in `time` of the surface last drawn.
    surface: usize,
    /// Cycles of syncs and loads, which are charged to the next primitive.
    set_up_cycles: u32,
    modes: Modes,
    scissor: Quarters,
    shown_image: Option<u32>,
    color_image: u32,
    depth_image: Option<u32>,
    texture_image: Address,
    texel_bits: u32,
    fill_is_far: bool,
    /// Empty until something uses depth.
    depths: Vec<i32>,
}

impl Model {
    fn run(list: &[u64], shown_image: Option<u32>) -> FillTime {
        let mut model = Self {
            time: FillTime::default(),
            surface: 0,
            set_up_cycles: 0,
            modes: Modes::empty(),
            scissor: Quarters::default(),
            shown_image,
            color_image: 0,
            depth_image: None,
            texture_image: Address(0),
            texel_bits: 0,
            fill_is_far: true,
            depths: Vec::new(),
        };
        decode::commands(list).for_each(|command| model.obey(&command));
        if let Some((_, last)) = model.time.surfaces.get_mut(model.surface) {
            last.set_up_cycles += model.set_up_cycles;
        }
        model.time
    }

    fn obey(&mut self, command: &Decoded) {
        if let Some(carries) = command.primitive() {
            return self.draw(command, carries);
        }
        let area = command.area();
        let (columns, rows) = ((area.right - area.left) / 4 + 1, (area.bottom - area.top) / 4 + 1);
        match command.opcode() {
            opcode::SYNC_PIPE | opcode::SYNC_FULL => self.set_up_cycles += PIPE_SYNC_CYCLES,
            opcode::SYNC_TILE => self.set_up_cycles += TILE_SYNC_CYCLES,
            opcode::SYNC_LOAD => self.set_up_cycles += LOAD_SYNC_CYCLES,
            opcode::SET_MODES => self.modes = Modes::from_bits_truncate(command.words[0]),
            opcode::SET_SCISSOR => self.scissor = area,
            opcode::SET_COLOR_IMAGE => self.color_image = command.field(0, 24),
            opcode::SET_DEPTH_IMAGE => self.depth_image = Some(command.field(0, 24)),
            opcode::SET_TEXTURE_IMAGE => {
                self.texture_image = Address(command.field(0, 24));
                self.texel_bits = 4 << command.field(51, 2);
            }
            opcode::SET_FILL_COLOR => self.fill_is_far = command.field(0, 16) != 0,
            opcode::LOAD_TILE | opcode::LOAD_PALETTE => self.load(columns * rows),
            opcode::LOAD_BLOCK => self.load(area.right - area.left + 1),
            _ => {}
        }
    }

    fn load(&mut self, texels: i32) {
        let bytes = texels as u32 * self.texel_bits / 8;
        self.set_up_cycles += LOAD_CYCLES + bytes / LOAD_BYTES_PER_CYCLE;
    }

    fn draw(&mut self, primitive: &Decoded, carries: Carries) {
        let (modes, cycle) = (self.modes, self.modes.cycle());
        let has_depth = carries.contains(Carries::DEPTH) && !modes.contains(Modes::DEPTH_DECAL);
        let tests = has_depth && modes.contains(Modes::DEPTH_TEST);
        // Where a cut-out has holes is unknown here, so it is taken to hide nothing.
        let writes = has_depth
            && modes.contains(Modes::DEPTH_WRITE)
            && !modes.contains(Modes::ALPHA_COMPARE);
        let fills_depth = cycle == Cycle::Fill && Some(self.color_image) == self.depth_image;
        if (tests || writes || fills_depth) && self.depths.is_empty() {
            self.depths = vec![i32::MAX; WIDTH * HEIGHT];
        }
        let pixel_cycles = match cycle {
            Cycle::Fill | Cycle::Copy => FILL_CYCLES_PER_PIXEL,
            Cycle::One => 1.0,
            Cycle::Two => 2.0,
        };
        let [passing, failing] = self.screen_times().map(|time| time * RUN_CYCLES_PER_MILLISECOND);

        let mut work = Work {
            primitives: 1,
            drawing_cycles: LEAST_PRIMITIVE_CYCLES.max(PRIMITIVE_CYCLES + primitive.words.len())
                as f64,
            set_up_cycles: std::mem::take(&mut self.set_up_cycles),
            ..Work::default()
        };
        raster::spans(primitive, cycle, self.scissor, |row, columns| {
            let (pixels, start) =
                (columns.len(), row as usize * WIDTH + columns.start.max(0) as usize);
            let mut failed = 0;
            match self.depths.get_mut(start..start + pixels) {
                Some(stored) if fills_depth => {
                    stored.fill(if self.fill_is_far { i32::MAX } else { i32::MIN })
                }
                Some(stored) if tests || writes => {
                    let depth = depth_at(primitive, row, columns.start);
                    failed = failed_runs(stored, depth, tests, writes);
                }
                _ => {}
            }
            let passed = pixels.div_ceil(RUN_PIXELS) - failed;
            let memory_cycles = passing * passed as f64 + failing * failed as f64;
            work.spans += 1;
            work.pixels += pixels as u32;
            work.drawing_cycles += SPAN_CYCLES + memory_cycles.max(pixel_cycles * pixels as f64);
        });
        let texture = carries.contains(Carries::TEXTURE).then_some(self.texture_image);
        self.charge(Surface { modes, texture, is_mesh: primitive.is_triangle() }, work);
    }

    fn charge(&mut self, surface: Surface, work: Work) {
        let surfaces = &mut self.time.surfaces;
        if surfaces.get(self.surface).is_none_or(|last| last.0 != surface) {
            self.surface =
                surfaces.iter().position(|seen| seen.0 == surface).unwrap_or_else(|| {
                    surfaces.push((surface, Work::default()));
                    surfaces.len() - 1
                });
        }
        let sum = &mut surfaces[self.surface].1;
        *sum = [*sum, work].into_iter().sum();
    }

    /// The memory's milliseconds for a screen that is drawn, and for one that fails the depth test.
    fn screen_times(&self) -> [f64; 2] {
        let column = match self.modes.cycle() {
            Cycle::Fill | Cycle::Copy => return [0.0; 2],
            Cycle::One => 0,
            Cycle::Two => 1,
        };
        let drawn = self.color_image / BANK_BYTES;
        let shown = self.shown_image.map(|address| address / BANK_BYTES);
        let depth = self.depth_image.map(|address| address / BANK_BYTES);
        let times = if depth == Some(drawn) {
            &DEPTH_WITH_THE_DRAWN
        } else if shown.is_some() && (shown == Some(drawn) || shown == depth) {
            &PICTURES_TOGETHER
        } else {
            &ALL_APART
        };
        let uses_depth = self.modes.intersects(Modes::DEPTH_TEST | Modes::DEPTH_WRITE);
        match (uses_depth, self.modes.contains(Modes::READ_IMAGE)) {
            (false, false) => [0.0; 2],
            (false, true) => [times.reads[column]; 2],
            (true, false) => [times.passes[column], times.fails[column]],
            (true, true) => [times.passes_and_reads[column], times.fails_and_reads[column]],
        }
    }
}

/// Takes a span through the depth buffer, and counts its runs in which no pixel passes.
fn failed_runs(
    stored: &mut [i32],
    (mut depth, across): (i32, i32),
    tests: bool,
    writes: bool,
) -> usize {
    let mut failed = 0;
    for run in stored.chunks_mut(RUN_PIXELS) {
        let mut any_passes = false;
        for stored in run {
            let passes = !tests || depth < *stored;
            if passes && writes {
                *stored = depth;
            }
            any_passes |= passes;
            depth = depth.saturating_add(across);
        }
        failed += usize::from(!any_passes);
    }
    failed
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
