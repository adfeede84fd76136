//! Text, pictures and panels, drawn flat over the scene.
//!
//! ```
//! use n64kit::canvas::{Canvas, Pen};
//! use rdp::{Color, DrawList, Rectangle};
//! # use n64kit::canvas::Font;
//! # const PICTURE: rdp::Texture = rdp::Texture { offset: 0, width: 128, height: 48, format: rdp::TextureFormat::Ia8 };
//! # static FONT: Font = Font::new(PICTURE, [7; 96], 4, 1);
//! # let mut memory = [0; 1024];
//! # let mut frame = DrawList::new(&mut memory, rdp::Target::HOST);
//!
//! let mut canvas = Canvas::new(&mut frame);
//! canvas.fill(Rectangle::new(0, 0, 320, 40), Color::hex(0x202040));
//! let end = canvas.text(Pen::new(&FONT).right(), 300, 16, "Hello");
//! assert_eq!(end, 300);
//! ```

mod font;

pub use font::Font;
use font::Glyph;
use rdp::command::{Combiner, Input};
use rdp::{Blend, Color, DrawList, Material, Rectangle, Texture, TextureFormat};

const SPRITE: Material = Material::flat(Combiner::TEXTURE_PRIMITIVE).unfiltered();
/// Icons have no soft edge, so the RDP need not read what is under them.
const ICON: Material = SPRITE.blend(Blend::Cutout);
const TINT: Material = Material::flat(Combiner::PRIMITIVE);
const PANEL: Material = Material::flat(Combiner::new(
    Combiner::mix(Input::Environment, Input::Primitive, Input::Texture),
    Combiner::product(Input::Texture, Input::Environment),
))
.unfiltered();

/// Which part of a text stands at the X that is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    Left,
    /// Its middle.
    Centre,
    /// Its right end.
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
    /// The letters' shapes.
    pub font: &'static Font,
    /// Their colour, which may be translucent.
    pub color: Color,
    /// Which part of the text is placed.
    pub align: Align,
}

impl Pen {
    /// White, from the left.
    pub const fn new(font: &'static Font) -> Self {
        Self { font, color: Color::WHITE, align: Align::Left }
    }

    /// The same in another colour.
    pub const fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The same, with the text's middle at the X that is given.
    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    /// The same, with the text's end at the X that is given.
    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }
}

/// Draws on a list whose scene is finished.
pub struct Canvas<'list, 'memory> {
    list: &'list mut DrawList<'memory>,
    /// Nearly everything is a sprite, so most calls need not look at the material.
    sprites: Option<Outline>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outline {
    Hard,
    Soft,
}

impl<'list, 'memory> Canvas<'list, 'memory> {
    /// A canvas over the whole screen.
    pub fn new(list: &'list mut DrawList<'memory>) -> Self {
        list.set_scissor(Rectangle::SCREEN);
        Self { list, sprites: None }
    }

    /// Writes one line, and returns where it ends.
    pub fn text(&mut self, pen: impl Into<Pen>, x: i16, top: i16, text: &str) -> i16 {
        self.line(pen.into(), x, top, text)
    }

    fn line(&mut self, pen: Pen, x: i16, top: i16, text: &str) -> i16 {
        let mut x =
            if pen.align == Align::Left { x } else { pen.align.left(x, pen.font.width(text)) };
        self.use_sprites(Outline::Soft, pen.color);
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
    pub fn text_within(&mut self, pen: impl Into<Pen>, x: i16, top: i16, width: i16, text: &str) {
        const DOTS: &str = "...";
        let pen = pen.into();
        if pen.font.width(text) <= width {
            self.text(pen, x, top, text);
        } else {
            let start = pen.font.fit(text, width - pen.font.width(DOTS));
            let left = pen.align.left(x, pen.font.width(start) + pen.font.width(DOTS));
            let pen = Pen { align: Align::Left, ..pen };
            let end = self.text(pen, left, top, start);
            self.text(pen, end, top, DOTS);
        }
    }

    /// Writes as many lines as `width` makes of `text`, and returns where the next would go.
    pub fn paragraph(
        &mut self,
        pen: impl Into<Pen>,
        x: i16,
        mut top: i16,
        width: i16,
        text: &str,
    ) -> i16 {
        let pen = pen.into();
        for line in pen.font.lines(text, width) {
            self.text(pen, x, top, line);
            top += pen.font.height();
        }
        top
    }

    /// One square from a picture that is a column of them.
    #[inline(never)]
    pub fn frame_of(&mut self, picture: &Texture, index: i16, left: i16, top: i16, tint: Color) {
        let size = picture.width as i16;
        let square = |left, top| Rectangle::new(left, top, size, size);
        let is_hard = picture.format == TextureFormat::Rgba16 && tint.alpha == u8::MAX;
        self.use_sprites(if is_hard { Outline::Hard } else { Outline::Soft }, tint);
        self.list.sprite(picture, square(0, index * size), square(left, top));
    }

    /// A whole picture, of any size.
    pub fn picture(&mut self, picture: &Texture, left: i16, top: i16) {
        self.use_sprites(Outline::Soft, Color::WHITE);
        self.list.picture(picture, picture.bounds(), left, top);
    }

    /// A panel, at least 16 pixels each way, as translucent as its `fill`. `picture` is a panel of 16 by
    /// 16, white on its rim and black inside.
    pub fn stretched(&mut self, picture: &Texture, area: Rectangle, fill: Color, rim: Color) {
        const CORNER: i16 = 8;
        self.use_material(&PANEL, rim);
        self.list.set_environment_color(fill);
        self.list.load_part(picture, picture.bounds());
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

    fn use_sprites(&mut self, edges: Outline, tint: Color) {
        if self.sprites.replace(edges) != Some(edges) {
            self.list.set_material(if edges == Outline::Hard { &ICON } else { &SPRITE });
        }
        self.list.set_primitive_color(tint);
    }

    fn use_material(&mut self, material: &Material, primitive: Color) {
        self.sprites = None;
        self.list.set_material(material);
        self.list.set_primitive_color(primitive);
    }
}
