//! Writes a list. Every draw is three to five words, and the RSP does the arithmetic.

use super::layout::*;
use super::list::List;
use super::matrix::{Matrix, Vector};
use super::mesh::{Batch, Mesh, Vertex};
use super::placement::{Instance, Stance, matrix_rows};
use super::skin::{Joint, Skin};
use super::state::{Attributes, Cull, Fog, Light, ViewRows, in_lane, mode_command, pack};
use super::view::View;
use crate::command::Command;
use crate::{Color, Target};
use core::ops::Range;

/// A view, with its light's direction and its fog, that lies in the list being written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoredView {
    start: u32,
    mirrored: bool,
}

/// Where the view for the next draw is.
#[derive(Clone, Copy)]
enum NextView {
    Unset,
    /// In the encoder's rows.
    Edited,
    Stored(u32),
}

/// The most RDP commands that are written together.
pub(crate) const BURST_WORDS: usize = 12;
/// A pass-through command, its sync, the last mode, and the end.
const ENDING_WORDS: usize = 4;
const MATRIX_DRAW_WORDS: usize = 5;
/// Draws leave one part in this many for RDP commands.
const RESERVED_PART: usize = 8;
const NO_PASS: Range<usize> = usize::MAX..usize::MAX;
/// The ambient and directional colours that leave vertices as they are.
const UNLIT: u64 = light_word(Color::WHITE, Color::BLACK);

/// By whether triangles carry a texture, and then depth.
static MODES: [[u64; 2]; 2] = {
    const fn mode(texture: bool, depth: bool) -> u64 {
        mode_command(Attributes { texture, depth })
    }
    [[mode(false, false), mode(false, true)], [mode(true, false), mode(true, true)]]
};

/// Writes the views, lights and meshes of a [`DrawList`](crate::DrawList). It starts unlit, without
/// fog, and culling back faces. Draws need a view first.
///
/// Draw what matters most first. Meshes are dropped once the memory is seven eighths full, and
/// RDP commands only when it is all used; the final sync always fits.
///
/// It takes no raw RDP commands, which could draw on any memory:
///
/// ```compile_fail,E0624
/// fn draw(list: &mut rdp::DrawList) {
///     list.geometry().pass_through(&[0x3F10_013F_0000_0400]);
/// }
/// ```
#[repr(C)] // What every draw touches shares a cache line.
pub struct Encoder<'memory> {
    words: &'memory mut [u64],
    used: usize,
    /// How far draws may fill the memory; 0 while there are settings to send first.
    draw_limit: usize,
    /// How far RDP commands may; 0 once one has been dropped.
    command_limit: usize,
    /// The words of the latest pass-through command, which grows until something else follows it.
    pass: Range<usize>,
    passed_words: usize,
    dropped: u32,
    cull: Cull,
    mirrored: bool,
    attributes: Attributes,
    fog: bool,
    light_colors: u64,
    sent_mode: u64,
    /// The colours, and whether there is fog.
    sent_light: (u64, bool),
    sent_view: Option<u32>,
    view: NextView,
    light_direction: Option<Vector>,
    /// Where `rows` were last stored.
    rows_start: u32,
    rows: ViewRows,
    /// Where skins are posed, one after another; 0 until the first.
    pose_room: u32,
    /// Kept with the memory, so that swapping encoders between lists cannot aim one somewhere else.
    pub(crate) target: Target,
}

impl<'memory> Encoder<'memory> {
    #[inline(always)]
    pub(crate) fn new(words: &'memory mut [u64], target: Target) -> Self {
        assert!(words.len() >= ENDING_WORDS, "too little memory for a list");
        Self {
            command_limit: words.len() - ENDING_WORDS,
            words,
            used: 0,
            draw_limit: 0,
            pass: NO_PASS,
            passed_words: 0,
            dropped: 0,
            cull: Cull::Back,
            mirrored: false,
            attributes: Attributes::default(),
            fog: false,
            light_colors: UNLIT,
            sent_mode: 0,
            sent_light: (0, false),
            sent_view: None,
            view: NextView::Unset,
            light_direction: None,
            rows_start: 0,
            rows: ViewRows::default(),
            pose_room: 0,
            target,
        }
    }

    /// Sends whole RDP commands on, in order with the triangles. If they do not fit, nothing after
    /// them is kept either, as it might rely on them.
    #[inline]
    pub(crate) fn pass_through(&mut self, commands: &[u64]) {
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

    /// The same for commands that `write` puts in place, and counts.
    #[inline(always)]
    pub(crate) fn pass_burst(&mut self, write: impl FnOnce(&mut [u64; BURST_WORDS]) -> usize) {
        if self.pass.end != self.used {
            self.open_pass();
        }
        let start = self.used;
        let room = self.words.get_mut(start..self.command_limit);
        let Some(words) = room.and_then(|room| room.first_chunk_mut()) else { return self.close() };
        let end = start + write(words);
        (self.used, self.pass.end) = (end, end);
    }

    /// Sets the camera and the viewport.
    pub fn set_view(&mut self, view: &View) {
        self.edit_view().set_view(view);
        (self.view, self.mirrored) = (NextView::Edited, view.camera.is_mirrored());
    }

    /// Sets a view and its light's direction, and stores them with the fog's planes, so that coming
    /// back to them takes one word. `None`, counted as dropped, if there is no room.
    pub fn store_view(&mut self, view: &View, light_direction: Vector) -> Option<StoredView> {
        self.set_view(view);
        self.set_light_direction(light_direction);
        let start = self.store_rows();
        self.dropped += u32::from(start.is_none());
        Some(StoredView { start: start?, mirrored: self.mirrored })
    }

    /// Goes back to a view that was stored in this list.
    #[inline]
    pub fn use_view(&mut self, view: StoredView) {
        (self.view, self.light_direction) = (NextView::Stored(view.start), None);
        let is_alike = core::mem::replace(&mut self.mirrored, view.mirrored) == view.mirrored;
        // With nothing else to send, the next draw need not stop for it.
        if !is_alike || self.used >= self.draw_limit {
            self.draw_limit = 0;
        } else if self.sent_view.replace(view.start) != Some(view.start) {
            self.words[self.used] = command(COMMAND_VIEW, view.start as usize * 8, 0);
            self.used += 1;
        }
    }

    /// Sets the light. With none, vertices keep their own colours.
    pub fn set_light(&mut self, light: Option<&Light>) {
        if let Some(light) = light {
            self.set_light_direction(light.direction);
        }
        self.set_light_colors(light.map(|light| (light.ambient, light.color)));
    }

    /// Sets the ambient and the directional light's colours, which is cheap, and keeps the direction.
    #[inline]
    pub fn set_light_colors(&mut self, colors: Option<(Color, Color)>) {
        let word = colors.map_or(UNLIT, |(ambient, directional)| light_word(ambient, directional));
        if core::mem::replace(&mut self.light_colors, word) != word {
            self.draw_limit = 0;
        }
    }

    /// Sets the fog. With none, shade alpha is the vertex's times the tint's.
    pub fn set_fog(&mut self, fog: Option<&Fog>) {
        if let Some(fog) = fog {
            self.edit_view().set_fog(fog);
        }
        (self.fog, self.draw_limit) = (fog.is_some(), 0);
    }

    /// Sets which side of triangles is left out.
    #[inline]
    pub fn set_cull(&mut self, cull: Cull) {
        (self.cull, self.draw_limit) = (cull, 0);
    }

    /// Sets what triangles carry, which must be what the RDP's modes use.
    #[inline]
    pub fn set_attributes(&mut self, attributes: Attributes) {
        if core::mem::replace(&mut self.attributes, attributes) != attributes {
            self.draw_limit = 0;
        }
    }

    /// Draws a mesh. The matrix stretches it less than 8 times; `tint` multiplies its colours
    /// and alpha.
    #[inline(never)]
    pub fn draw(&mut self, mesh: Mesh, matrix: &Matrix, tint: Color) {
        if let Some(words) = self.reserve_draw::<MATRIX_DRAW_WORDS>() {
            let [first, second, third, fourth] = matrix_rows(matrix);
            let head = draw_command(mesh, tint) | command(DRAW_TILTED, 0, 0);
            *words = [head, first, second, third, fourth];
        }
    }

    /// Draws a skin, whose vertices are moved by `joints` and then by the matrix. The first skin
    /// takes 8.5 KiB of the list, and each takes three words for a joint.
    ///
    /// # Panics
    /// Unless there are from 1 to [`Skin::MOST_JOINTS`] joints.
    pub fn draw_skin(&mut self, skin: Skin, joints: &[Joint], matrix: &Matrix, tint: Color) {
        assert!((1..=Skin::MOST_JOINTS).contains(&joints.len()), "a skin has 1 to 64 joints");
        if self.pose_room == 0 {
            // A pose has 24 bits to name it with.
            let room = self.reserve_skipped(POSE_ROOM_BYTES / 8).filter(|&start| start < 1 << 21);
            let Some(start) = room else { return self.dropped += 1 };
            self.pose_room = start as u32;
        }
        let dropped = self.dropped;
        self.draw(skin.0, matrix, tint);
        if self.dropped != dropped {
            return;
        }
        let Some(start) = self.reserve_skipped(joints.len() * JOINT_BYTES / 8) else {
            // Without its pose, the draw would count as damaged.
            self.used -= MATRIX_DRAW_WORDS;
            return self.dropped += 1;
        };
        self.words[start - 1] =
            command(COMMAND_SKIP, self.pose_room as usize * 8, joints.len() * JOINT_BYTES);
        for (words, joint) in self.words[start..].as_chunks_mut().0.iter_mut().zip(joints) {
            *words = joint.0;
        }
    }

    /// Draws a mesh as an instance, which costs the CPU less than a matrix.
    #[inline(never)]
    pub fn draw_instance(&mut self, mesh: Mesh, instance: Instance) {
        self.place(
            mesh,
            instance.position,
            Stance::new(instance.yaw, instance.scale),
            instance.tint,
        );
    }

    /// Draws a mesh many times.
    #[inline]
    pub fn draw_instances(&mut self, mesh: Mesh, instances: impl IntoIterator<Item = Instance>) {
        for instance in instances {
            self.draw_instance(mesh, instance);
        }
    }

    /// Draws an instance whose stance is worked out already: the cheapest way of all.
    #[inline(always)]
    pub fn place(&mut self, mesh: Mesh, position: [i16; 3], stance: Stance, tint: Color) {
        if let Some(words) = self.reserve_draw() {
            let [first, second] = stance.at(position);
            *words = [draw_command(mesh, tint), first, second];
        }
    }

    /// Stores a small mesh in this list, to be drawn any number of times before it is finished.
    /// `None`, counted as dropped, if it is no [`Batch`] or there is no room.
    #[inline(never)]
    pub fn store_mesh(&mut self, vertices: &[Vertex], triangles: &[[u8; 3]]) -> Option<Mesh> {
        self.store_batch(Batch::new(vertices, triangles))
    }

    /// The same, at a fifth of the cost, for a rectangle of one colour on the ground that faces up. Its west and east
    /// are `xs`, its north and south `zs`, and `texels` go with its corners row by row from the north-west.
    #[inline(never)]
    pub fn store_ground(
        &mut self,
        xs: [i16; 2],
        zs: [i16; 2],
        texels: &[[i16; 2]; 4],
        color: Color,
    ) -> Option<Mesh> {
        let corner = |nth: usize| Vertex {
            position: [xs[nth % 2], 0, zs[nth / 2]],
            normal: [0; 3],
            color,
            texel: texels[nth],
        };
        let corners = [corner(0), corner(1), corner(2), corner(3)];
        self.store_batch(Batch::new(&corners, &[[0, 2, 3], [0, 3, 1]]))
    }

    #[inline(always)]
    fn store_batch(&mut self, batch: Option<Batch>) -> Option<Mesh> {
        if let Some(batch) = batch
            && let Some(start) = self.reserve_skipped(batch.words())
        {
            batch.write(true, &mut self.words[start..][..batch.words()]);
            return Some(Mesh(((COMMAND_DRAW | DRAW_FROM_LIST) << 24 | start << 3) as u32));
        }
        self.dropped += 1;
        None
    }

    /// Ends the list with a full sync.
    #[inline(always)]
    pub(crate) fn finish(mut self) -> List<'memory> {
        self.command_limit = self.words.len() - 2;
        self.pass_through(&[Command::SyncFull.encode()]);
        self.end_pass();
        self.words[self.used] = command(COMMAND_MODE, WAY_IN, 0);
        self.words[self.used + 1] = command(COMMAND_END, 0, self.passed_words * 8);
        List { words: &self.words[..self.used + 2], dropped: self.dropped }
    }

    #[inline(never)]
    fn open_pass(&mut self) {
        self.end_pass();
        self.used += 1;
        self.pass = self.used..self.used;
    }

    /// Writes the latest pass-through command, now that its length is known.
    #[inline(always)]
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

    /// How far anything but RDP commands may fill the memory.
    fn geometry_limit(&self) -> usize {
        self.command_limit - self.command_limit / RESERVED_PART
    }

    /// Makes room for words that are no commands, and gives their start.
    fn reserve_skipped(&mut self, words: usize) -> Option<usize> {
        let start = self.used + 1;
        (start + words <= self.geometry_limit()).then(|| {
            self.words[self.used] = command(COMMAND_SKIP, 0, words * 8);
            self.used = start + words;
            start
        })
    }

    #[inline(always)]
    fn reserve_draw<const WORDS: usize>(&mut self) -> Option<&mut [u64; WORDS]> {
        if self.used + WORDS > self.draw_limit && !self.send_settings() {
            return None;
        }
        let start = self.used;
        self.used += WORDS;
        self.words.get_mut(start..)?.first_chunk_mut()
    }

    /// Sends what has changed. Returns whether a draw can follow, and counts it as dropped if not.
    #[inline(never)]
    fn send_settings(&mut self) -> bool {
        /// A view's command, a mode's, a light's, and a draw's.
        const MOST_WORDS: usize = 1 + 1 + 2 + MATRIX_DRAW_WORDS;
        let view = match self.view {
            NextView::Unset => None,
            NextView::Edited => self.store_rows(),
            NextView::Stored(start) => Some(start),
        };
        let limit = self.geometry_limit();
        let Some(start) = view.filter(|_| self.used + MOST_WORDS <= limit) else {
            self.draw_limit = 0;
            self.dropped += 1;
            return false;
        };
        if self.sent_view.replace(start) != view {
            self.words[self.used] = command(COMMAND_VIEW, start as usize * 8, 0);
            self.used += 1;
        }
        let mode = self.mode();
        if core::mem::replace(&mut self.sent_mode, mode) != mode {
            self.words[self.used] = mode;
            self.used += 1;
        }
        let light @ (colors, fog) = (self.light_colors, self.fog);
        if core::mem::replace(&mut self.sent_light, light) != light {
            self.words[self.used] =
                command(COMMAND_LIGHT, usize::from(fog) * WITH_FOG, size_of_val(&colors));
            self.words[self.used + 1] = colors;
            self.used += 2;
        }
        self.draw_limit = limit;
        true
    }

    #[inline(always)]
    fn mode(&self) -> u64 {
        let side = match self.cull {
            Cull::Back => 1,
            Cull::Front => -1,
            Cull::None => 0,
        };
        let Attributes { texture, depth } = self.attributes;
        MODES[usize::from(texture)][usize::from(depth)]
            | in_lane(MODE_CULL, if self.mirrored { -side } else { side })
    }

    fn set_light_direction(&mut self, direction: Vector) {
        if self.light_direction.replace(direction) != Some(direction) {
            self.edit_view().set_light_direction(direction);
        }
    }

    /// The rows of the next draw's view, which will be stored anew.
    fn edit_view(&mut self) -> &mut ViewRows {
        if let NextView::Stored(start) = self.view {
            if self.rows_start != start {
                self.rows = ViewRows::unpack(&self.words[start as usize..]);
            }
            self.view = NextView::Edited;
        }
        self.draw_limit = 0;
        &mut self.rows
    }

    #[inline(never)]
    fn store_rows(&mut self) -> Option<u32> {
        let start = self.reserve_skipped(VIEW_BYTES / 8)?;
        let pairs = self.words[start..self.used].as_chunks_mut().0;
        for (pair, row) in pairs.iter_mut().zip(&self.rows.rows) {
            *pair = pack(row);
        }
        self.rows_start = start as u32;
        self.view = NextView::Stored(self.rows_start);
        Some(self.rows_start)
    }
}

#[inline(always)]
const fn light_word(ambient: Color, directional: Color) -> u64 {
    ((ambient.to_bits() | 0xFF) as u64) << 32 | (directional.to_bits() & !0xFF) as u64
}

#[inline]
fn command(kind: usize, argument: usize, value: usize) -> u64 {
    (kind as u64) << 56 | (argument as u64) << 32 | value as u64
}

#[inline]
fn draw_command(mesh: Mesh, tint: Color) -> u64 {
    u64::from(mesh.0) << 32 | u64::from(tint.to_bits())
}
