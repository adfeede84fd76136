//! Text, icons and panels, drawn flat over the scene.

use super::font::{Font, Glyph, LARGE, SMALL};
use super::{Icon, SAFE_AREA, palette};
use crate::assets::interface;
use crate::game::Angle;
use rdp::command::{Combiner, Input};
use rdp::{Blend, Color, DrawList, Material, Rectangle, SCREEN_WIDTH, Texture, TextureFormat};

const SPRITE: Material = Material::flat(Combiner::TEXTURE_PRIMITIVE).unfiltered();
/// Icons have no soft edge, so the RDP need not read what is under them.
const ICON: Material = SPRITE.blend(Blend::Cutout);
const TINT: Material = Material::flat(Combiner::PRIMITIVE);
/// The picture is white on its rim and black inside.
const PANEL: Material = Material::flat(Combiner::new(
    Combiner::mix(Input::Environment, Input::Primitive, Input::Texture),
    Combiner::product(Input::Texture, Input::Environment),
))
.unfiltered();

/// Which part of a text stands at the X that is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// The left edge of something `width` wide that is aligned to `x`.
    pub fn left(self, x: i16, width: i16) -> i16 {
        match self {
            Self::Left => x,
            Self::Centre => x - width / 2,
            Self::Right => x - width,
        }
    }
}

/// How a text is written.
#[derive(Clone, Copy)]
pub struct Pen {
    font: &'static Font,
    color: Color,
    align: Align,
}

impl Pen {
    pub const SMALL: Self = Self { font: &SMALL, color: palette::TEXT, align: Align::Left };
    pub const LARGE: Self = Self { font: &LARGE, color: palette::GOLD, align: Align::Centre };

    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub const fn centred(self) -> Self {
        self.align(Align::Centre)
    }

    pub const fn right(self) -> Self {
        self.align(Align::Right)
    }
}

/// Draws on a list whose scene is finished.
pub struct Canvas<'list, 'memory> {
    list: &'list mut DrawList<'memory>,
    /// Nearly everything is a sprite, so most calls need not look at the material.
    sprites: Option<Edges>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Edges {
    Hard,
    Soft,
}

impl<'list, 'memory> Canvas<'list, 'memory> {
    pub fn new(list: &'list mut DrawList<'memory>) -> Self {
        list.set_scissor(Rectangle::SCREEN);
        Self { list, sprites: None }
    }

    /// Writes one line, and returns where it ends.
    pub fn text(&mut self, pen: Pen, x: i16, top: i16, text: &str) -> i16 {
        let mut x =
            if pen.align == Align::Left { x } else { pen.align.left(x, pen.font.width(text)) };
        self.use_sprites(Edges::Soft, pen.color);
        for character in text.chars() {
            let Glyph { cell, width, advance } = pen.font.glyph(character);
            if width > 0 {
                let area = Rectangle::new(x, top, width, cell.height());
                self.list.sprite(&pen.font.picture, cell, area);
            }
            x += advance;
        }
        x
    }

    /// Writes one line no wider than `width`, ending in dots if it had to be cut.
    pub fn text_within(&mut self, pen: Pen, x: i16, top: i16, width: i16, text: &str) {
        const DOTS: &str = "...";
        if pen.font.width(text) <= width {
            self.text(pen, x, top, text);
        } else {
            let start = pen.font.fit(text, width - pen.font.width(DOTS));
            self.text(pen, x, top, &super::text!("{start}{DOTS}"));
        }
    }

    /// Writes as many lines as `width` makes of `text`, and returns where the next would go.
    pub fn paragraph(&mut self, pen: Pen, x: i16, mut top: i16, width: i16, text: &str) -> i16 {
        for line in pen.font.lines(text, width) {
            self.text(pen, x, top, line);
            top += pen.font.height();
        }
        top
    }

    /// Writes a title across the screen, in the small font if the large one is too wide.
    pub fn title(&mut self, top: i16, color: Color, text: &str) {
        if LARGE.width(text) <= SAFE_AREA.width() {
            self.text(Pen::LARGE.color(color), SCREEN_WIDTH / 2, top, text);
        } else {
            let pen = Pen::SMALL.centred().color(color);
            self.text_within(pen, SCREEN_WIDTH / 2, top + 8, SAFE_AREA.width(), text);
        }
    }

    /// Writes a screen's heading.
    pub fn heading(&mut self, text: &str) {
        self.title(SAFE_AREA.top, palette::GOLD, text);
    }

    pub fn icon(&mut self, icon: Icon, left: i16, top: i16) {
        self.frame_of(&interface::ICONS, icon as i16, left, top, Color::WHITE);
    }

    /// An icon with a text after it. Returns where the text ends.
    pub fn labelled(&mut self, icon: Icon, pen: Pen, x: i16, top: i16, text: &str) -> i16 {
        let left = pen.align.left(x, Icon::SIZE + 1 + pen.font.width(text));
        self.icon(icon, left, top);
        self.text(pen.align(Align::Left), left + Icon::SIZE + 1, top + 2, text)
    }

    /// An arrowhead round a point. Angles turn clockwise from the right.
    pub fn arrow(&mut self, x: i16, y: i16, angle: Angle, color: Color) {
        let eighth = angle.0.wrapping_add(1 << 12) >> 13;
        self.frame_of(&interface::ARROWS, eighth as i16, x - 8, y - 8, color);
    }

    /// One square from a picture that is a column of them.
    #[inline(never)]
    pub fn frame_of(&mut self, picture: &Texture, index: i16, left: i16, top: i16, tint: Color) {
        let size = picture.width as i16;
        let square = |left, top| Rectangle::new(left, top, size, size);
        let is_hard = picture.format == TextureFormat::Rgba16 && tint.alpha == u8::MAX;
        self.use_sprites(if is_hard { Edges::Hard } else { Edges::Soft }, tint);
        self.list.sprite(picture, square(0, index * size), square(left, top));
    }

    /// A whole picture, of any size.
    pub fn picture(&mut self, picture: &Texture, left: i16, top: i16) {
        self.use_sprites(Edges::Soft, Color::WHITE);
        self.list.picture(picture, picture.bounds(), left, top);
    }

    /// What the buttons do, along the bottom of the screen.
    pub fn prompts(&mut self, prompts: &[(Icon, &str)]) {
        const GAP: i16 = 10;
        let widths = prompts.iter().map(|(_, label)| Icon::SIZE + 1 + SMALL.width(label) + GAP);
        let mut x = (SCREEN_WIDTH - widths.sum::<i16>() + GAP) / 2;
        for (icon, label) in prompts {
            x = self.labelled(*icon, Pen::SMALL, x, SAFE_AREA.bottom - Icon::SIZE - 1, label) + GAP;
        }
    }

    /// The dark, rimmed ground of a menu.
    pub fn panel(&mut self, area: Rectangle) {
        self.rounded(area, palette::PANEL, palette::RIM);
    }

    /// A rounded rectangle, at least 16 each way, as translucent as its `fill`.
    pub fn rounded(&mut self, area: Rectangle, fill: Color, rim: Color) {
        const CORNER: i16 = 8;
        self.use_material(&PANEL, rim);
        self.list.set_environment_color(fill);
        self.list.load_part(&interface::PANEL, interface::PANEL.bounds());
        // From, to, first texel and step: the corners are copied, and the middle drawn out.
        let thirds = |from: i16, to: i16| {
            [
                (from, from + CORNER, 0, 1024),
                (from + CORNER, to - CORNER, CORNER, 0),
                (to - CORNER, to, CORNER, 1024),
            ]
        };
        for (top, bottom, row, down) in thirds(area.top, area.bottom) {
            for (left, right, column, across) in thirds(area.left, area.right) {
                let part = Rectangle { left, top, right, bottom };
                self.list.textured_rectangle(part, [column, row], [across, down]);
            }
        }
    }

    /// A translucent wash.
    pub fn tint(&mut self, area: Rectangle, color: Color) {
        self.use_material(&TINT, color);
        self.list.rectangle(area);
    }

    /// A solid rectangle, for a quarter of the cost of a wash.
    pub fn fill(&mut self, area: Rectangle, color: Color) {
        self.sprites = None;
        self.list.fill(area, color);
    }

    /// A gauge that is `value` out of `most` full.
    pub fn bar(&mut self, area: Rectangle, value: u32, most: u32, color: Color) {
        let inside = area.inset(1, 1);
        let width = inside.width() as u32 * value.min(most) / most.max(1);
        self.fill(area, palette::INK);
        self.fill(inside, palette::TRACK);
        self.fill(Rectangle { right: inside.left + width as i16, ..inside }, color);
    }

    fn use_sprites(&mut self, edges: Edges, tint: Color) {
        if self.sprites.replace(edges) != Some(edges) {
            self.list.set_material(if edges == Edges::Hard { &ICON } else { &SPRITE });
        }
        self.list.set_primitive_color(tint);
    }

    fn use_material(&mut self, material: &Material, primitive: Color) {
        self.sprites = None;
        self.list.set_material(material);
        self.list.set_primitive_color(primitive);
    }
}
