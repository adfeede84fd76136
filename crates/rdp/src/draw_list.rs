//! One frame's drawing. The list knows what the RDP has been told so far, so it leaves out what
//! would change nothing and puts in every sync that a console needs.

mod sprites;

pub use sprites::TexelMap;

use crate::command::{Combiner, Command, Image, Modes, TextureRectangle, Tile, TileDescriptor};
use crate::geometry::{Encoder, List};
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

bitflags::bitflags! {
    /// The parts of the RDP that a draw may still be using.
    #[derive(Clone, Copy)]
    struct InUse: u8 {
        const PIPE = 1;
        const TILE = 2;
        const TEXTURE_MEMORY = 4;
    }
}

/// Triangles and rectangles read this tile.
const DRAW_TILE: TileDescriptor = TileDescriptor(0);
/// Loads go through another, so that they need no tile sync.
const LOAD_TILE: TileDescriptor = TileDescriptor(7);
const PALETTE_TILE: TileDescriptor = TileDescriptor(6);
const CLAMPED: [(Wrap, u16); 2] = [(Wrap::Clamp, 0); 2];
/// One texel for each pixel.
const UNSCALED: i16 = 1024;

/// The settings that the list remembers.
#[derive(Clone, Copy)]
enum RdpSetting {
    Modes,
    Combiner,
    Scissor,
    ColorImage,
    TextureImage,
    FillPixel,
    FogColor,
    PrimitiveColor,
    EnvironmentColor,
    DrawTile,
    DrawTileSize,
    LoadTile,
}

/// What the tiles describe: a part of this size, anywhere in the picture at this offset.
#[derive(Clone, Copy, PartialEq)]
struct TileShape {
    offset: u32,
    size: (i16, i16),
    wrap: [Wrap; 2],
}

/// One frame's drawing, in the order that it will be drawn.
pub struct DrawList<'memory> {
    encoder: Encoder<'memory>,
    in_use: InUse,
    /// The last command for each setting; zero until there is one.
    settings: [u64; RdpSetting::LoadTile as usize + 1],
    shape: TileShape,
    /// The top left texel of the part that is in texture memory.
    loaded_corner: Option<(i16, i16)>,
    scissor: Rectangle,
}

impl<'memory> DrawList<'memory> {
    /// Starts a frame that may draw on the whole picture. Nothing is cleared.
    ///
    /// # Panics
    /// If `memory` is too short for an empty list, which takes four words.
    pub fn new(memory: &'memory mut [u64], target: Target) -> Self {
        let mut list = Self {
            encoder: Encoder::new(memory, target),
            in_use: InUse::empty(),
            settings: Default::default(),
            shape: TileShape { offset: 0, size: (0, 0), wrap: [Wrap::Clamp; 2] },
            loaded_corner: None,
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
    pub fn set_scissor(&mut self, area: Rectangle) {
        // The scissor is all that keeps the RDP from writing beyond the picture.
        let area = Rectangle {
            left: area.left.clamp(0, SCREEN_WIDTH),
            top: area.top.clamp(0, SCREEN_HEIGHT),
            right: area.right.clamp(0, SCREEN_WIDTH),
            bottom: area.bottom.clamp(0, SCREEN_HEIGHT),
        };
        self.scissor = area;
        self.set(RdpSetting::Scissor, InUse::empty(), Command::SetScissor(area));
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
    pub fn set_material(&mut self, material: &Material) {
        self.set(RdpSetting::Modes, InUse::PIPE, Command::SetModes(material.modes));
        self.set_combiner(material.combiner);
        if let Some((texture, wrap)) = &material.texture {
            self.load(texture, texture.bounds(), *wrap);
        }
        self.encoder.set_attributes(material.attributes());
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
        self.load(picture, part, [Wrap::Clamp; 2]);
    }

    /// Draws `area` from the left of `cell` and its row `first_row`, texel for pixel, in the current
    /// [`Material::flat`] material. The cell is a part as [`DrawList::load_part`] takes it. A run of
    /// cells of one size from one picture is the cheapest.
    #[inline(never)]
    pub fn sprite(&mut self, picture: &Texture, cell: Rectangle, first_row: i16, area: Rectangle) {
        self.use_palette(picture.format);
        self.load(picture, cell, [Wrap::Clamp; 2]);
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
        self.load(picture, cell, [Wrap::Clamp; 2]);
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

    fn set_combiner(&mut self, combiner: Combiner) {
        self.set(RdpSetting::Combiner, InUse::PIPE, Command::SetCombiner(combiner));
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
    fn load(&mut self, texture: &Texture, part: Rectangle, wrap: [Wrap; 2]) {
        let shape = TileShape { offset: texture.offset, size: (part.width(), part.height()), wrap };
        let corner = Some((part.left, part.top));
        if self.shape != shape {
            self.describe(texture, shape);
        }
        if self.loaded_corner != corner {
            self.loaded_corner = corner;
            let left = (part.left as u32 * texture.format.bits() / 16) as i16;
            let right = left + texture.format.row_bytes(part.width() as u16) as i16 / 2;
            self.wait_for(InUse::TEXTURE_MEMORY);
            self.send(Command::LoadTile(LOAD_TILE, Rectangle { left, right, ..part }));
        }
    }

    /// Every format is loaded as if it had 16 bits, since loading a 4-bit image hangs a console.
    #[inline(never)]
    fn describe(&mut self, texture: &Texture, shape: TileShape) {
        const FORMAT: TextureFormat = TextureFormat::Rgba16;
        (self.shape, self.loaded_corner) = (shape, None);
        let address = self.encoder.target.assets.offset(texture.offset);
        let width = (texture.format.row_bytes(texture.width) / 2) as u16;
        let image = Image { address, width, format: FORMAT };
        let colors = texture.format.palette_colors() as u16;
        if colors > 0 {
            let palette = Image { address: address.offset(texture.texel_bytes()), ..image };
            self.set(RdpSetting::TextureImage, InUse::PIPE, Command::SetTextureImage(palette));
            self.wait_for(InUse::TEXTURE_MEMORY);
            self.send(Command::LoadPalette(PALETTE_TILE, colors));
        }
        self.set(RdpSetting::TextureImage, InUse::PIPE, Command::SetTextureImage(image));

        let TileShape { size: (width, height), wrap: [across, down], .. } = shape;
        let row_bytes = texture.format.row_bytes(width as u16) as u16;
        let tile = Tile { format: FORMAT, row_bytes, start: 0, wrap: CLAMPED };
        self.set(RdpSetting::LoadTile, InUse::empty(), Command::SetTile(LOAD_TILE, tile));
        let wrap = [(across, width as u16), (down, height as u16)];
        let tile = Tile { format: texture.format, wrap, ..tile };
        let size = Command::SetTileSize(DRAW_TILE, Rectangle::new(0, 0, width, height));
        self.set(RdpSetting::DrawTile, InUse::TILE, Command::SetTile(DRAW_TILE, tile));
        self.set(RdpSetting::DrawTileSize, InUse::TILE, size);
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
        self.settings[setting as usize] = word;
        self.wait_for(disturbs);
        self.encoder.pass_through(&[word]);
    }

    #[inline(always)]
    fn wait_for(&mut self, part: InUse) {
        if self.in_use.intersects(part) {
            self.in_use.remove(part);
            self.send(if part.contains(InUse::PIPE) {
                Command::SyncPipe
            } else if part.contains(InUse::TILE) {
                Command::SyncTile
            } else {
                Command::SyncLoad
            });
        }
    }

    #[inline(always)]
    fn send(&mut self, command: Command) {
        self.encoder.pass_through(&[command.encode()]);
    }
}
