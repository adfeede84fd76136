//! The rules that a console's RDP holds a list to.

use crate::decode::{self, Carries, Decoded, Quarters};
use rdp::command::{Combiner, Cycle, Input, Modes, opcode};
use rdp::{SCREEN_HEIGHT, TEXTURE_MEMORY_BYTES};
use std::ops::Range;

/// A rule, named for the way to break it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rule {
    #[error("not a whole, known command")]
    Malformed,
    #[error("a pipe sync must come between a draw and this change")]
    MissingSyncPipe,
    #[error("a tile sync must come between a draw and a change to its tile")]
    MissingSyncTile,
    #[error("a load sync must come between a draw and a load over its texels")]
    MissingSyncLoad,
    #[error("a list has one full sync, as its last command")]
    SyncFullNotLast,
    #[error("it depends on state that this list has not set")]
    UnknownState,
    #[error("colour and depth images are 64-byte aligned, textures 8")]
    Misaligned,
    #[error("the scissor is empty or reaches outside the picture")]
    BadScissor,
    #[error(
        "fill mode takes no depth, image read or triangle, and a scissor edge on a multiple of 4"
    )]
    FillMode,
    #[error("copy mode takes no depth, perspective, triangle, I or IA tile, and a scissor from 0")]
    CopyMode,
    #[error("a tile or palette load from a 4-bit image hangs")]
    FourBitLoad,
    #[error("a block holds at most 2048 texels")]
    BlockTooLong,
    #[error("texels must fit texture memory, and its lower half beside a palette")]
    TextureMemory,
    #[error("the combiner reads an input that this cycle does not have")]
    CombinerCycle,
    #[error("alpha compare works only in one-cycle mode")]
    AlphaCompare,
    #[error("the modes or the combiner read something that the primitive does not carry")]
    MissingAttribute,
    #[error("a triangle's X is within 2048, its slopes within 8192, and its corners in order")]
    TriangleRange,
    #[error("the triangle has no area")]
    ZeroArea,
}

/// A broken rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("word {at} ({word:016x}): {rule}{}", .earlier.map_or(String::new(), |at| format!("; see word {at}")))]
pub struct Violation {
    /// Which rule.
    pub rule: Rule,
    /// The index of the command that broke it.
    pub at: usize,
    /// That command's first word.
    pub word: u64,
    /// The index of an earlier command that shares the blame.
    pub earlier: Option<usize>,
}

/// Checks one whole list, as the RDP would get it, and returns the first broken rule.
pub fn check(list: &[u64]) -> Result<(), Violation> {
    let mut state = RdpState::default();
    for command in decode::commands(list) {
        state.run(command).map_err(|(rule, earlier)| Violation {
            rule,
            at: command.at,
            word: command.words[0],
            earlier,
        })?;
    }
    let at = list.len().saturating_sub(1);
    let word = list.last().copied().unwrap_or(0);
    state.finished.map(drop).ok_or(Violation {
        rule: Rule::SyncFullNotLast,
        at,
        word,
        earlier: None,
    })
}

/// A rule, and the earlier command at fault.
type Verdict<T = ()> = Result<T, (Rule, Option<usize>)>;

fn require(holds: bool, rule: Rule, earlier: Option<&Decoded>) -> Verdict {
    if holds { Ok(()) } else { Err((rule, earlier.map(|command| command.at))) }
}

fn idle(user: Option<usize>, rule: Rule) -> Verdict {
    user.map_or(Ok(()), |draw| Err((rule, Some(draw))))
}

fn known(setting: Option<Decoded<'_>>) -> Verdict<Decoded<'_>> {
    setting.ok_or((Rule::UnknownState, None))
}

const PALETTE_MEMORY: Range<u32> = TEXTURE_MEMORY_BYTES / 2..TEXTURE_MEMORY_BYTES;
const MOST_BLOCK_TEXELS: i32 = 2048;
/// The first of the format codes for IA and I.
const FIRST_INTENSITY_FORMAT: u32 = 3;

#[derive(Clone, Copy, Default)]
struct TileState<'list> {
    descriptor: Option<Decoded<'list>>,
    size: Option<Quarters>,
    user: Option<usize>,
}

impl TileState<'_> {
    /// The texture memory that `area` takes in this tile.
    fn memory(&self, area: Quarters) -> Verdict<Range<u32>> {
        let descriptor = known(self.descriptor)?;
        let start = descriptor.field(32, 9) * 8;
        let rows = ((area.bottom - area.top) / 4 + 1).max(0) as u32;
        Ok(start..start + rows * descriptor.field(41, 9) * 8)
    }
}

#[derive(Default)]
struct RdpState<'list> {
    /// The last command with each opcode from `SYNC_FULL` up.
    settings: [Option<Decoded<'list>>; 32],
    tiles: [TileState<'list>; 8],
    pipe_user: Option<usize>,
    /// Texture memory that draws have read since the last load sync, and the first to read each part.
    memory_users: Vec<(Range<u32>, usize)>,
    finished: Option<usize>,
}

impl<'list> RdpState<'list> {
    fn setting(&self, opcode: u8) -> Verdict<Decoded<'list>> {
        known(self.settings[usize::from(opcode & 31)])
    }

    fn run(&mut self, command: Decoded<'list>) -> Verdict {
        use opcode::*;
        idle(self.finished, Rule::SyncFullNotLast)?;
        require(command.words.len() == command.length(), Rule::Malformed, None)?;
        if let Some(carries) = command.primitive() {
            return self.draw(&command, carries);
        }
        match command.opcode() {
            NO_OPERATION => return Ok(()),
            SET_SCISSOR | SET_PRIMITIVE_COLOR => {}
            SYNC_PIPE => self.pipe_user = None,
            SYNC_TILE => self.tiles.iter_mut().for_each(|tile| tile.user = None),
            SYNC_LOAD => self.memory_users.clear(),
            SYNC_FULL => self.finished = Some(command.at),
            SET_MODES
            | SET_COMBINER
            | SET_FILL_COLOR
            | SET_FOG_COLOR
            | SET_BLEND_COLOR
            | SET_ENVIRONMENT_COLOR => idle(self.pipe_user, Rule::MissingSyncPipe)?,
            SET_COLOR_IMAGE | SET_DEPTH_IMAGE | SET_TEXTURE_IMAGE => {
                idle(self.pipe_user, Rule::MissingSyncPipe)?;
                let alignment = if command.opcode() == SET_TEXTURE_IMAGE { 8 } else { 64 };
                require(command.field(0, 24).is_multiple_of(alignment), Rule::Misaligned, None)?;
            }
            SET_TILE => self.change_tile(&command)?.descriptor = Some(command),
            SET_TILE_SIZE => self.change_tile(&command)?.size = Some(command.area()),
            LOAD_TILE | LOAD_BLOCK | LOAD_PALETTE => self.load(&command)?,
            _ => return Err((Rule::Malformed, None)),
        }
        self.settings[usize::from(command.opcode() & 31)] = Some(command);
        Ok(())
    }

    fn change_tile(&mut self, command: &Decoded) -> Verdict<&mut TileState<'list>> {
        let tile = &mut self.tiles[command.tile()];
        idle(tile.user, Rule::MissingSyncTile)?;
        Ok(tile)
    }

    fn load(&mut self, command: &Decoded) -> Verdict {
        let image = self.setting(opcode::SET_TEXTURE_IMAGE)?;
        let texel_bits = 4 << image.field(51, 2);
        let area = command.area();
        // A load sets its tile's size as well.
        let tile = self.change_tile(command)?;
        tile.size = Some(area);
        let rows = tile.memory(area)?;
        let memory = if command.opcode() == opcode::LOAD_BLOCK {
            let texels = area.right - area.left + 1;
            require(texels <= MOST_BLOCK_TEXELS, Rule::BlockTooLong, None)?;
            rows.start..rows.start + texels.max(0) as u32 * texel_bits / 8
        } else {
            require(texel_bits > 4, Rule::FourBitLoad, Some(&image))?;
            if command.opcode() == opcode::LOAD_PALETTE {
                require(PALETTE_MEMORY.contains(&rows.start), Rule::TextureMemory, None)?;
                // Each colour is stored four times over.
                rows.start..rows.start + ((area.right - area.left) / 4 + 1).max(0) as u32 * 8
            } else {
                rows
            }
        };
        require(memory.end <= TEXTURE_MEMORY_BYTES, Rule::TextureMemory, None)?;
        let overlaps = |used: &Range<u32>| used.start < memory.end && memory.start < used.end;
        let user = self.memory_users.iter().find(|(used, _)| overlaps(used));
        idle(user.map(|(_, draw)| *draw), Rule::MissingSyncLoad)
    }

    fn draw(&mut self, primitive: &Decoded, carries: Carries) -> Verdict {
        let image = self.setting(opcode::SET_COLOR_IMAGE)?;
        let scissor = self.setting(opcode::SET_SCISSOR)?;
        let set_modes = self.setting(opcode::SET_MODES)?;
        let modes = Modes::from_bits_truncate(set_modes.words[0]);
        let area = scissor.area();
        let inside = area.right <= (image.field(32, 10) as i32 + 1) * 4
            && area.bottom <= i32::from(SCREEN_HEIGHT) * 4;
        require(
            inside && area.left < area.right && area.top < area.bottom,
            Rule::BadScissor,
            Some(&scissor),
        )?;

        let uses_depth = modes.intersects(Modes::DEPTH_TEST | Modes::DEPTH_WRITE);
        let plain = !uses_depth && !primitive.is_triangle();
        match modes.cycle() {
            Cycle::Fill => {
                let holds = plain && !modes.contains(Modes::READ_IMAGE) && area.left % 16 == 0;
                require(holds, Rule::FillMode, Some(&set_modes))?;
                self.setting(opcode::SET_FILL_COLOR)?;
            }
            Cycle::Copy => {
                let format = known(self.tiles[primitive.tile()].descriptor)?.field(53, 3);
                let holds = plain && !modes.contains(Modes::PERSPECTIVE) && area.left == 0;
                require(
                    holds && format < FIRST_INTENSITY_FORMAT,
                    Rule::CopyMode,
                    Some(&set_modes),
                )?;
            }
            Cycle::One | Cycle::Two => self.combine(modes, &set_modes, carries)?,
        }
        if uses_depth {
            self.setting(opcode::SET_DEPTH_IMAGE)?;
            let has_depth =
                carries.contains(Carries::DEPTH) || modes.contains(Modes::PRIMITIVE_DEPTH);
            require(has_depth, Rule::MissingAttribute, Some(&set_modes))?;
        }
        if primitive.is_triangle() {
            check_triangle(primitive)?;
        }
        if carries.contains(Carries::TEXTURE) {
            // A rectangle has no W to divide by.
            let has_divisor = primitive.is_triangle() || !modes.contains(Modes::PERSPECTIVE);
            require(has_divisor, Rule::MissingAttribute, Some(&set_modes))?;
            self.sample(primitive, modes)?;
        }
        self.pipe_user = Some(primitive.at);
        Ok(())
    }

    fn combine(&self, modes: Modes, set_modes: &Decoded, carries: Carries) -> Verdict {
        use Input::*;
        let set_combiner = self.setting(opcode::SET_COMBINER)?;
        let combiner = Combiner::from_word(set_combiner.words[0]);
        let two_cycles = modes.cycle() == Cycle::Two;
        require(
            !(two_cycles && modes.contains(Modes::ALPHA_COMPARE)),
            Rule::AlphaCompare,
            Some(set_modes),
        )?;
        let has_shade = carries.contains(Carries::SHADE);
        require(has_shade || !modes.blends_by_shade(), Rule::MissingAttribute, Some(set_modes))?;
        for pass in usize::from(!two_cycles)..2 {
            for input in combiner.inputs(pass) {
                let has_texture = carries.contains(Carries::TEXTURE);
                let (in_this_cycle, carried) = match input {
                    Combined | CombinedAlpha => (two_cycles && pass == 1, true),
                    SecondTexture | SecondTextureAlpha => (two_cycles, has_texture),
                    Texture | TextureAlpha => (true, has_texture),
                    Shade | ShadeAlpha => (true, has_shade),
                    Primitive | PrimitiveAlpha => {
                        self.setting(opcode::SET_PRIMITIVE_COLOR)?;
                        continue;
                    }
                    Environment | EnvironmentAlpha => {
                        self.setting(opcode::SET_ENVIRONMENT_COLOR)?;
                        continue;
                    }
                    One | Zero => continue,
                };
                require(in_this_cycle, Rule::CombinerCycle, Some(&set_combiner))?;
                require(carried, Rule::MissingAttribute, Some(&set_combiner))?;
            }
        }
        Ok(())
    }

    /// Notes the tile and the texture memory that a textured primitive reads.
    fn sample(&mut self, primitive: &Decoded, modes: Modes) -> Verdict {
        let tile = &mut self.tiles[primitive.tile()];
        let texels = tile.memory(tile.size.ok_or((Rule::UnknownState, None))?)?;
        tile.user = Some(primitive.at);
        let has_palette = modes.contains(Modes::PALETTE);
        let limit = if has_palette { PALETTE_MEMORY.start } else { TEXTURE_MEMORY_BYTES };
        require(texels.end <= limit, Rule::TextureMemory, tile.descriptor.as_ref())?;
        for memory in std::iter::once(texels).chain(has_palette.then_some(PALETTE_MEMORY)) {
            if self.memory_users.iter().all(|(used, _)| *used != memory) {
                self.memory_users.push((memory, primitive.at));
            }
        }
        Ok(())
    }
}

/// Y and texture coordinates cannot be out of range once encoded: their fields hold no more.
fn check_triangle(triangle: &Decoded) -> Verdict {
    const MOST_X: u32 = 2048 << 16;
    const MOST_SLOPE: u32 = 8192 << 16;
    let [top, middle, bottom] = triangle.heights();
    let in_range =
        |(x, slope): (i32, i32)| x.unsigned_abs() <= MOST_X && slope.unsigned_abs() <= MOST_SLOPE;
    let ordered = top <= middle && middle <= bottom;
    require(ordered && triangle.edges().into_iter().all(in_range), Rule::TriangleRange, None)?;
    let [(middle_x, _), (long_x, long_slope), _] = triangle.edges();
    let across = i64::from(long_x) + i64::from(long_slope) * i64::from(middle - (top & !3)) / 4;
    require(top < bottom && across != i64::from(middle_x), Rule::ZeroArea, None)
}
