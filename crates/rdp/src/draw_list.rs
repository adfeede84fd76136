//! One frame's drawing. The list knows what the RDP has been told so far, so it leaves out what
//! would change nothing and puts in every sync that a console needs.

mod burst;
mod loading;
mod sprites;

pub(crate) use loading::Loading;
pub use sprites::TexelMap;

use self::burst::{Burst, InUse, RdpSetting, Settings};
use self::loading::{CLAMPED, DRAW_TILE, PALETTE_TILE, TileShape, load_command};
use crate::command::{Command, Image, Modes, TextureRectangle, Tile};
use crate::geometry::{Encoder, List, StoredView};
use crate::{
    Address, Color, Material, Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH, TEXTURE_MEMORY_BYTES, Target,
    Texture, TextureFormat, Wrap,
};

/// What a part of the depth buffer is filled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u16)]
pub enum DepthFill {
    /// Nothing that tests depth is drawn there.
    Nearest = 0,
    /// Everything is.
    Farthest = 0xFFFC,
}

/// One texel for each pixel.
const UNSCALED: i16 = 1024;

/// One frame's drawing, in the order that it will be drawn.
#[repr(C, align(16))] // What most commands touch shares a few cache lines.
pub struct DrawList<'memory> {
    settings: Settings,
    shape: TileShape,
    scissor: Rectangle,
    in_use: InUse,
    encoder: Encoder<'memory>,
}

/// A stored view, and the scissor that keeps drawing inside its part of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    scissor: u64,
    area: Rectangle,
    view: StoredView,
}

impl Window {
    /// `area` is as [`DrawList::set_scissor`] takes it.
    pub fn new(view: StoredView, area: Rectangle) -> Self {
        let area = on_screen(area);
        Self { scissor: Command::SetScissor(area).encode(), area, view }
    }
}

/// The scissor is all that keeps the RDP from writing beyond the picture.
#[inline(always)]
fn on_screen(area: Rectangle) -> Rectangle {
    Rectangle {
        left: area.left.clamp(0, SCREEN_WIDTH),
        top: area.top.clamp(0, SCREEN_HEIGHT),
        right: area.right.clamp(0, SCREEN_WIDTH),
        bottom: area.bottom.clamp(0, SCREEN_HEIGHT),
    }
}

impl<'memory> DrawList<'memory> {
    /// Starts a frame that may draw on the whole picture. Nothing is cleared.
    ///
    /// # Panics
    /// If `memory` is too short for an empty list, which takes four words.
    #[inline(always)]
    pub fn new(memory: &'memory mut [u64], target: Target) -> Self {
        let mut list = Self {
            encoder: Encoder::new(memory, target),
            in_use: InUse::empty(),
            settings: Default::default(),
            shape: TileShape::NONE,
            scissor: Rectangle::SCREEN,
        };
        let start = TEXTURE_MEMORY_BYTES as u16 / 2;
        let palette = Tile { format: TextureFormat::I4, row_bytes: 0, start, wrap: CLAMPED };
        list.send(Command::SetDepthImage(target.depth));
        list.send(Command::SetBlendColor(Color::BLACK.with_alpha(128)));
        list.send(Command::SetTile(PALETTE_TILE, palette));
        list.draw_on(target.color);
        list.set_scissor(Rectangle::SCREEN);
        list
    }

    /// Keeps what follows inside the part of `area` that is on the screen, which must not be empty.
    /// If anything is to be filled, its left edge must be a multiple of 4.
    #[inline(never)]
    pub fn set_scissor(&mut self, area: Rectangle) {
        self.scissor = on_screen(area);
        self.set(RdpSetting::Scissor, InUse::empty(), Command::SetScissor(self.scissor));
    }

    /// Sets a scissor and goes back to a view that was stored in this list. For a split screen that
    /// changes views often, it is cheaper than doing each.
    #[inline(never)]
    pub fn use_window(&mut self, window: &Window) {
        if self.settings[RdpSetting::Scissor as usize] != window.scissor {
            self.scissor = window.area;
            self.burst(|burst| burst.change(RdpSetting::Scissor, InUse::empty(), window.scissor));
        }
        self.geometry().use_view(window.view);
    }

    /// Sets the combiner's primitive colour: the cheap one to change often.
    pub fn set_primitive_color(&mut self, color: Color) {
        self.set(RdpSetting::PrimitiveColor, InUse::empty(), Command::SetPrimitiveColor(color));
    }

    /// Sets the combiner's environment colour.
    pub fn set_environment_color(&mut self, color: Color) {
        self.set(RdpSetting::EnvironmentColor, InUse::PIPE, Command::SetEnvironmentColor(color));
    }

    /// Sets the colour that fogged materials fade to.
    pub fn set_fog_color(&mut self, color: Color) {
        self.set(RdpSetting::FogColor, InUse::PIPE, Command::SetFogColor(color));
    }

    /// Sets how what follows looks, loading the material's texture unless it is there already.
    #[inline(never)]
    pub fn set_material(&mut self, material: &Material) {
        let (modes, combiner) = (
            Command::SetModes(material.modes).encode(),
            Command::SetCombiner(material.combiner).encode(),
        );
        if self.settings[RdpSetting::Modes as usize] != modes
            || self.settings[RdpSetting::Combiner as usize] != combiner
        {
            self.burst(|burst| {
                burst.wait_for(InUse::PIPE);
                burst.set(RdpSetting::Modes, InUse::empty(), modes);
                burst.set(RdpSetting::Combiner, InUse::empty(), combiner);
            });
        }
        self.encoder.set_attributes(material.attributes());
        match &material.texture {
            Some(loading) if self.shape != loading.shape => self.describe(loading),
            Some(loading) => self.load_again(loading.load),
            None => {}
        }
    }

    /// The way to views, lights and meshes, which are drawn in the current material.
    pub fn geometry(&mut self) -> &mut Encoder<'memory> {
        self.in_use = InUse::all();
        &mut self.encoder
    }

    /// Fills `area` with a solid colour, at four pixels a cycle. Set a material again afterwards.
    pub fn fill(&mut self, area: Rectangle, color: Color) {
        self.fill_with(area, color.with_alpha(255).to_rgba16());
    }

    /// Fills `area` of the depth buffer. Set a material again afterwards.
    pub fn fill_depth(&mut self, area: Rectangle, depth: DepthFill) {
        self.draw_on(self.encoder.target.depth);
        self.fill_with(area, depth as u16);
        self.draw_on(self.encoder.target.color);
    }

    /// Draws `area` in the current material, which has no texture, shade or depth.
    pub fn rectangle(&mut self, area: Rectangle) {
        let area = area.intersection(self.scissor);
        if !area.is_empty() {
            self.send(Command::FillRectangle(area));
            self.in_use |= InUse::PIPE;
        }
    }

    /// Draws `area` with the current material's texture, from the texel `start` and moving on by
    /// `step` 1024ths of a texel a pixel. The material is a [`Material::flat`] one.
    pub fn textured_rectangle(&mut self, area: Rectangle, start: [i16; 2], step: [i16; 2]) {
        let shown = area.intersection(self.scissor);
        if shown.is_empty() {
            return;
        }
        let first = |start: i16, hidden: i16, step: i16| {
            (i32::from(start) * 32 + ((i32::from(hidden) * i32::from(step)) >> 5)) as i16
        };
        let start = [
            first(start[0], shown.left - area.left, step[0]),
            first(start[1], shown.top - area.top, step[1]),
        ];
        let rectangle = TextureRectangle { tile: DRAW_TILE, area: shown, start, step };
        self.encoder.pass_through(&rectangle.encode());
        self.in_use = InUse::all();
    }

    /// Loads `part` of a picture, as the texture for [`DrawList::textured_rectangle`]. It must fit
    /// in texture memory, and start on a 16-bit boundary. Set the material first.
    pub fn load_part(&mut self, picture: &Texture, part: Rectangle) {
        self.use_palette(picture.format);
        self.load(picture, part);
    }

    /// Draws `area` from the left of `cell` and its row `first_row`, texel for pixel, in the current
    /// [`Material::flat`] material. The cell is a part as [`DrawList::load_part`] takes it. A run of
    /// cells of one size from one picture is the cheapest.
    #[inline(never)]
    pub fn sprite(&mut self, picture: &Texture, cell: Rectangle, first_row: i16, area: Rectangle) {
        self.use_palette(picture.format);
        self.load(picture, cell);
        let Rectangle { left, top, right, bottom } = self.scissor;
        let juts_out =
            area.left < left || area.top < top || area.right > right || area.bottom > bottom;
        if area.is_empty() || juts_out {
            core::hint::cold_path();
            return self.textured_rectangle(area, [0, first_row], [UNSCALED; 2]);
        }
        let (start, step) = ([0, first_row << 5], [UNSCALED; 2]);
        self.encoder
            .pass_through(&TextureRectangle { tile: DRAW_TILE, area, start, step }.encode());
        self.in_use = InUse::all();
    }

    /// Copies `cell` of an `Rgba16` picture, but for its clear texels, at four pixels a cycle. The
    /// scissor must start at the screen's left edge. Set a material again afterwards.
    #[inline(never)]
    pub fn stamp(&mut self, picture: &Texture, cell: Rectangle, left: i16, top: i16) {
        const MODES: Modes = Modes::COPY.union(Modes::ALPHA_COMPARE);
        assert!(picture.format == TextureFormat::Rgba16 && self.scissor.left == 0);
        let shown =
            Rectangle::new(left, top, cell.width(), cell.height()).intersection(self.scissor);
        if shown.is_empty() {
            return;
        }
        self.set(RdpSetting::Modes, InUse::PIPE, Command::SetModes(MODES));
        self.load(picture, cell);
        // Copying draws the right and bottom edges too, and steps four texels at a time.
        let area = Rectangle { right: shown.right - 1, bottom: shown.bottom - 1, ..shown };
        let start = [(shown.left - left) << 5, (shown.top - top) << 5];
        let step = [4 * UNSCALED, UNSCALED];
        self.encoder
            .pass_through(&TextureRectangle { tile: DRAW_TILE, area, start, step }.encode());
        self.in_use = InUse::all();
    }

    /// Draws `part` of a picture of any size, texel for pixel, in the current [`Material::flat`]
    /// material. The part starts on a 16-bit boundary.
    pub fn picture(&mut self, picture: &Texture, part: Rectangle, left: i16, top: i16) {
        let rows = picture.format.capacity() / picture.format.row_bytes(part.width() as u16);
        for strip_top in (part.top..part.bottom).step_by(rows as usize) {
            let bottom = part.bottom.min(strip_top + rows as i16);
            let strip = Rectangle { top: strip_top, bottom, ..part };
            let top = top + strip_top - part.top;
            self.sprite(
                picture,
                strip,
                0,
                Rectangle::new(left, top, strip.width(), strip.height()),
            );
        }
    }

    /// Ends the frame.
    #[inline(always)]
    pub fn finish(self) -> List<'memory> {
        self.encoder.finish()
    }

    /// A material with no texture of its own cannot know whether a picture will have a palette.
    #[inline(always)]
    fn use_palette(&mut self, format: TextureFormat) {
        let modes = self.settings[RdpSetting::Modes as usize];
        if (modes & Modes::PALETTE.bits() != 0) != (format.palette_colors() > 0) && modes != 0 {
            self.change(RdpSetting::Modes, InUse::PIPE, modes ^ Modes::PALETTE.bits());
        }
    }

    fn fill_with(&mut self, area: Rectangle, pixel: u16) {
        let area = area.intersection(self.scissor);
        if area.is_empty() {
            return;
        }
        self.set(RdpSetting::Modes, InUse::PIPE, Command::SetModes(Modes::FILL));
        self.set(RdpSetting::FillPixel, InUse::PIPE, Command::SetFillPixel(pixel));
        let inclusive = Rectangle { right: area.right - 1, bottom: area.bottom - 1, ..area };
        self.send(Command::FillRectangle(inclusive));
        self.in_use |= InUse::PIPE;
    }

    fn draw_on(&mut self, address: Address) {
        let image = Image { address, width: SCREEN_WIDTH as u16, format: TextureFormat::Rgba16 };
        self.set(RdpSetting::ColorImage, InUse::PIPE, Command::SetColorImage(image));
    }

    /// Parts of one size from one picture, such as a font's letters, differ by a single command.
    #[inline(always)]
    fn load(&mut self, texture: &Texture, part: Rectangle) {
        if self.shape == TileShape::new(texture.offset, part, [Wrap::Clamp; 2]) {
            self.load_again(load_command(texture.format, part));
        } else {
            self.load_anew(texture, part);
        }
    }

    #[inline(always)]
    fn load_again(&mut self, word: u64) {
        if self.settings[RdpSetting::Load as usize] != word {
            self.change(RdpSetting::Load, InUse::TEXTURE_MEMORY, word);
        }
    }

    #[inline(never)]
    fn load_anew(&mut self, texture: &Texture, part: Rectangle) {
        self.describe(&Loading::new(texture, part, [Wrap::Clamp; 2]));
    }

    #[inline(never)]
    fn describe(&mut self, loading: &Loading) {
        self.shape = loading.shape;
        let address = self.encoder.target.assets.offset(loading.shape.offset());
        let image = |address: Address| loading.image | u64::from(address.0);
        self.burst(|burst| {
            if let (texel_bytes, colors @ 1..) = loading.palette {
                let palette = image(address.offset(texel_bytes));
                burst.set(RdpSetting::TextureImage, InUse::PIPE, palette);
                burst.wait_for(InUse::TEXTURE_MEMORY);
                burst.send(Command::LoadPalette(PALETTE_TILE, colors).encode());
            }
            burst.set(RdpSetting::TextureImage, InUse::PIPE, image(address));
            burst.set(RdpSetting::LoadTile, InUse::empty(), loading.load_tile);
            burst.set(RdpSetting::DrawTile, InUse::TILE, loading.draw_tile);
            burst.set(RdpSetting::DrawTileSize, InUse::TILE, loading.draw_size);
            burst.change(RdpSetting::Load, InUse::TEXTURE_MEMORY, loading.load);
        });
    }

    #[inline(always)]
    fn set(&mut self, setting: RdpSetting, disturbs: InUse, command: Command) {
        let word = command.encode();
        if self.settings[setting as usize] != word {
            self.change(setting, disturbs, word);
        }
    }

    /// Out of line, as the CPU's code cache is small.
    #[inline(never)]
    fn change(&mut self, setting: RdpSetting, disturbs: InUse, word: u64) {
        self.burst(|burst| burst.change(setting, disturbs, word));
    }

    /// `write` must send at least one command.
    #[inline(always)]
    fn burst(&mut self, write: impl FnOnce(&mut Burst)) {
        let Self { encoder, settings, in_use, .. } = self;
        encoder.pass_burst(|words| {
            let mut burst = Burst { words, count: 0, settings, in_use: *in_use };
            write(&mut burst);
            *in_use = burst.in_use;
            burst.count
        });
    }

    #[inline(always)]
    fn send(&mut self, command: Command) {
        self.encoder.pass_through(&[command.encode()]);
    }
}
