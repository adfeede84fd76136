//! Writes a list. Every draw is three to five words, and the RSP does the arithmetic.

use super::layout::*;
use super::matrix::{Matrix, Vector};
use super::mesh::{Batch, Mesh, Vertex};
use super::number::{SINE_FRACTION_BITS, fixed_cosine, fixed_sine, to_fixed, to_short};
use super::state::{Attributes, Cull, Fog, Light, Row, State, pack};
use super::view::View;
use crate::Color;
use crate::command::Command;
use core::ops::Range;

/// A cheap way to place a mesh. Instances at full size and whole quarter turns are placed
/// exactly, so those that share an edge show no crack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instance {
    /// Where the mesh's origin goes.
    pub position: [i16; 3],
    /// The way that its X axis points.
    pub yaw: u16,
    /// Its size, below 8 × [`Instance::FULL_SIZE`].
    pub scale: u16,
    /// Multiplies its colours and alpha.
    pub tint: Color,
}

impl Instance {
    /// The scale that leaves a mesh as it is.
    pub const FULL_SIZE: u16 = 1 << AXIS_BITS;

    /// An instance at full size, unturned and untinted.
    pub const fn at(position: [i16; 3]) -> Self {
        Self { position, yaw: 0, scale: Self::FULL_SIZE, tint: Color::WHITE }
    }
}

/// A finished list, for the microcode or the reference.
#[derive(Clone, Copy, Debug)]
pub struct List<'memory> {
    words: &'memory [u64],
    dropped: u32,
}

impl<'memory> List<'memory> {
    /// The part of the encoder's memory that was used.
    pub fn words(&self) -> &'memory [u64] {
        self.words
    }

    /// How many draws and commands did not fit.
    pub fn dropped(&self) -> u32 {
        self.dropped
    }
}

/// How many of `output_words` are left for triangles once all that `list` passes through is there.
pub(super) fn triangle_room(list: &[u64], output_words: usize) -> usize {
    let passed_words = list.last().map_or(0, |&end| end as u32 as usize / 8);
    output_words.checked_sub(passed_words).expect("the output is too small for the list")
}

/// What came of running a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// How many words of RDP commands were written.
    pub words: usize,
    /// How many triangles did not fit.
    pub dropped_triangles: u32,
}

bitflags::bitflags! {
    /// The parts of the state that the list has not been told yet.
    #[derive(Clone, Copy)]
    struct Stale: u8 {
        const FRAME = 1;
        const MODE = 2;
    }
}

/// A pass-through command, its sync, and the end.
const ENDING_WORDS: usize = 3;
/// Draws leave one part in this many for RDP commands.
const RESERVED_PART: usize = 8;
const NO_PASS: Range<usize> = usize::MAX..usize::MAX;
/// The ambient and directional colours that leave vertices as they are.
const UNLIT: (Color, Color) = (Color::WHITE, Color::BLACK);

/// Writes a list into memory that it is lent.
///
/// Draw what matters most first. Meshes are dropped once the memory is seven eighths full, and
/// RDP commands only when it is all used; the final sync always fits.
pub struct Encoder<'memory> {
    words: &'memory mut [u64],
    used: usize,
    /// How far draws may fill the memory; 0 until there is a view, and once commands are dropped.
    draw_limit: usize,
    command_limit: usize,
    /// The words of the latest pass-through command, which grows until something else follows it.
    pass: Range<usize>,
    passed_words: usize,
    dropped: u32,
    stale: Stale,
    cull: Cull,
    mirrored: bool,
    attributes: Attributes,
    fog: bool,
    light_colors: (Color, Color),
    light_direction: Vector,
    state: State,
}

impl<'memory> Encoder<'memory> {
    /// Starts a list: unlit, without fog, culling back faces. Draws need a view first.
    ///
    /// # Panics
    /// If `words` is too short for an empty list, which takes three.
    pub fn new(words: &'memory mut [u64]) -> Self {
        assert!(words.len() >= ENDING_WORDS, "too little memory for a list");
        Self {
            command_limit: words.len() - ENDING_WORDS,
            words,
            used: 0,
            draw_limit: 0,
            pass: NO_PASS,
            passed_words: 0,
            dropped: 0,
            stale: Stale::all(),
            cull: Cull::Back,
            mirrored: false,
            attributes: Attributes::default(),
            fog: false,
            light_colors: UNLIT,
            light_direction: Vector::ZERO,
            state: State::default(),
        }
    }

    /// Sends whole RDP commands on, in order with the triangles. If they do not fit, nothing after
    /// them is kept either, as it might rely on them.
    #[inline]
    pub fn pass_through(&mut self, commands: &[u64]) {
        if commands.is_empty() {
            return;
        }
        if self.pass.end != self.used {
            self.open_pass();
        }
        let end = self.used + commands.len();
        if end > self.command_limit {
            return self.close();
        }
        self.words[self.used..end].copy_from_slice(commands);
        (self.used, self.pass.end) = (end, end);
    }

    /// Sets the camera and the viewport.
    pub fn set_view(&mut self, view: &View) {
        self.state.set_view(view);
        self.mirrored = view.camera.is_mirrored();
        self.draw_limit = self.command_limit - self.command_limit / RESERVED_PART;
        self.stale = Stale::all();
    }

    /// Sets the light. With none, vertices keep their own colours.
    pub fn set_light(&mut self, light: Option<&Light>) {
        if let Some(light) = light
            && light.direction != self.light_direction
        {
            self.light_direction = light.direction;
            self.state.set_light_direction(light.direction);
            self.stale |= Stale::FRAME;
        }
        let colors = light.map_or(UNLIT, |light| (light.ambient, light.color));
        if self.light_colors != colors {
            self.light_colors = colors;
            self.stale |= Stale::MODE;
        }
    }

    /// Sets the fog. With none, shade alpha is the vertex's times the tint's.
    pub fn set_fog(&mut self, fog: Option<&Fog>) {
        if let Some(fog) = fog {
            self.state.set_fog(fog);
            self.stale |= Stale::FRAME;
        }
        if self.fog != fog.is_some() {
            self.fog = fog.is_some();
            self.stale |= Stale::MODE;
        }
    }

    /// Sets which side of triangles is left out.
    pub fn set_cull(&mut self, cull: Cull) {
        if self.cull != cull {
            self.cull = cull;
            self.stale |= Stale::MODE;
        }
    }

    /// Sets what triangles carry, which must be what the RDP's modes use.
    #[inline]
    pub fn set_attributes(&mut self, attributes: Attributes) {
        if self.attributes != attributes {
            self.attributes = attributes;
            self.stale |= Stale::MODE;
        }
    }

    /// Draws a mesh. The matrix stretches it less than 8 times; `tint` multiplies its colours
    /// and alpha.
    #[inline(never)]
    pub fn draw(&mut self, mesh: Mesh, matrix: &Matrix, tint: Color) {
        let (mut placement, mut tilt) = (Row::default(), Row::default());
        for (axis, value) in <[f32; 3]>::from(matrix.origin).into_iter().enumerate() {
            let fixed = to_fixed(value, 16);
            placement[axis] = (fixed >> 16) as i16;
            tilt[axis] = (fixed as u16 >> (16 - AXIS_BITS)) as i16;
        }
        let part = |value| to_short(value, AXIS_BITS as u32);
        placement[PLACEMENT_XX] = part(matrix.x.x);
        placement[PLACEMENT_XZ] = part(matrix.x.z);
        placement[PLACEMENT_YY] = part(matrix.y.y);
        placement[PLACEMENT_ZX] = part(matrix.z.x);
        placement[PLACEMENT_ZZ] = part(matrix.z.z);
        tilt[TILT_XY] = part(matrix.x.y);
        tilt[TILT_YX] = part(matrix.y.x);
        tilt[TILT_YZ] = part(matrix.y.z);
        tilt[TILT_ZY] = part(matrix.z.y);
        let ([first, second], [third, fourth]) = (pack(&placement), pack(&tilt));
        let head = draw_command(mesh, tint) | command(DRAW_TILTED, 0, 0);
        self.push_draw([head, first, second, third, fourth]);
    }

    /// Draws a mesh as an instance, which costs the CPU far less than a matrix.
    #[inline]
    pub fn draw_instance(&mut self, mesh: Mesh, instance: Instance) {
        let scale = i32::from(instance.scale.min(i16::MAX as u16));
        let scaled = |unit: i32| ((unit * scale) >> SINE_FRACTION_BITS) as i16;
        let (cos, sin) = match instance.yaw {
            0 => (scale as i16, 0),
            yaw => (scaled(fixed_cosine(yaw)), scaled(fixed_sine(yaw))),
        };
        let mut placement = Row::default();
        placement[..3].copy_from_slice(&instance.position);
        placement[PLACEMENT_XX] = cos;
        placement[PLACEMENT_XZ] = sin;
        placement[PLACEMENT_YY] = scale as i16;
        placement[PLACEMENT_ZX] = -sin;
        placement[PLACEMENT_ZZ] = cos;
        let [first, second] = pack(&placement);
        self.push_draw([draw_command(mesh, instance.tint), first, second]);
    }

    /// Draws a mesh many times.
    #[inline]
    pub fn draw_instances(&mut self, mesh: Mesh, instances: impl IntoIterator<Item = Instance>) {
        instances.into_iter().for_each(|instance| self.draw_instance(mesh, instance));
    }

    /// Stores a small mesh in this list, to be drawn any number of times before it is finished.
    /// `None`, counted as dropped, if it is no [`Batch`] or there is no room.
    pub fn store_mesh(&mut self, vertices: &[Vertex], triangles: &[[u8; 3]]) -> Option<Mesh> {
        let start = self.used + 1;
        let limit = self.command_limit - self.command_limit / RESERVED_PART;
        let batch = Batch::new(vertices, triangles).filter(|batch| start + batch.words() <= limit);
        let Some(batch) = batch else {
            self.dropped += 1;
            return None;
        };
        self.words[self.used] = command(COMMAND_SKIP, 0, batch.words() * 8);
        self.used = start + batch.words();
        batch.write(true, &mut self.words[start..self.used]);
        Some(Mesh(((COMMAND_DRAW | DRAW_FROM_LIST) << 24 | start << 3) as u32))
    }

    /// Ends the list with a full sync.
    pub fn finish(mut self) -> List<'memory> {
        self.command_limit = self.words.len() - 1;
        self.pass_through(&[Command::SyncFull.encode()]);
        self.end_pass();
        self.words[self.used] = command(COMMAND_END, 0, self.passed_words * 8);
        List { words: &self.words[..=self.used], dropped: self.dropped }
    }

    #[inline(never)]
    fn open_pass(&mut self) {
        self.end_pass();
        self.used += 1;
        self.pass = self.used..self.used;
    }

    /// Writes the latest pass-through command, now that its length is known.
    fn end_pass(&mut self) {
        if self.pass != NO_PASS {
            self.words[self.pass.start - 1] = command(COMMAND_PASS, 0, self.pass.len() * 8);
            self.passed_words += self.pass.len();
        }
    }

    #[cold]
    fn close(&mut self) {
        (self.draw_limit, self.command_limit) = (0, 0);
        self.dropped += 1;
    }

    #[inline]
    fn push_draw<const WORDS: usize>(&mut self, words: [u64; WORDS]) {
        if !self.stale.is_empty() {
            self.send_state();
        }
        let end = self.used + WORDS;
        if end <= self.draw_limit && self.stale.is_empty() {
            self.words[self.used..end].copy_from_slice(&words);
            self.used = end;
        } else {
            self.dropped += 1;
        }
    }

    /// Leaves the state stale if there is no room for it.
    #[inline(never)]
    fn send_state(&mut self) {
        let start = if self.stale.contains(Stale::FRAME) { STATE_FRAME } else { STATE_LIGHT };
        let end = self.used + 1 + (STATE_BYTES - start) / 8;
        if end > self.draw_limit {
            return;
        }
        self.state.set_light_colors(self.light_colors.0, self.light_colors.1);
        self.state.set_mode(self.cull, self.mirrored, self.attributes, self.fog);
        self.words[self.used] = command(COMMAND_STATE, start, STATE_BYTES - start);
        let pairs = self.words[self.used + 1..end].as_chunks_mut().0;
        for (pair, row) in pairs.iter_mut().zip(&self.state.rows[start / ROW..]) {
            *pair = pack(row);
        }
        (self.used, self.stale) = (end, Stale::empty());
    }
}

#[inline]
fn command(kind: usize, argument: usize, value: usize) -> u64 {
    (kind as u64) << 56 | (argument as u64) << 32 | value as u64
}

#[inline]
fn draw_command(mesh: Mesh, tint: Color) -> u64 {
    u64::from(mesh.0) << 32 | u64::from(tint.to_bits())
}
