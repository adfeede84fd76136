//! Text, pictures and panels, drawn flat over the scene.
//!
//! ```
//! use n64kit::canvas::{Canvas, Pen};
//! use rdp::{Color, DrawList, Rectangle};
//! # use n64kit::canvas::Font;
//! # const PICTURE: rdp::Texture = rdp::Texture { offset: 0, width: 128, height: 48, format: rdp::TextureFormat::Ia8 };
//! # static FONT: Font = Font::new(PICTURE, [[7, 0, 8]; 96], 4, 1);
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
use rdp::command::{Combiner, Formula, Input};
use rdp::{Blend, Color, DrawList, Material, Rectangle, Texture, TextureFormat};

const SPRITE: Material = Material::flat(Combiner::TEXTURE_PRIMITIVE).unfiltered();
/// With no soft edge, the RDP need not read what is under a sprite.
const HARD_SPRITE: Material = SPRITE.blend(Blend::Cutout);
const TINT: Material = Material::flat(Combiner::PRIMITIVE);
const FILL_TO_RIM: Formula = Combiner::mix(Input::Environment, Input::Primitive, Input::Texture);
const TRANSLUCENT_PANEL: Material = Material::flat(Combiner::new(
    FILL_TO_RIM,
    Combiner::product(Input::Texture, Input::Environment),
))
.unfiltered();
const PANEL_CORNER: Material =
    Material::flat(Combiner::new(FILL_TO_RIM, Combiner::just(Input::Texture))).unfiltered();
const PANEL_SIDE: Material = PANEL_CORNER.blend(Blend::Opaque);
/// The side of a panel's corners, and the width of its rim between them.
const CORNER: i16 = 8;
const RIM: i16 = 2;

/// Which part of a text stands at the X that is given.
///
/// ```
/// assert_eq!(n64kit::canvas::Align::Centre.left(160, 40), 140);
/// ```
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
///
/// ```
/// # use n64kit::canvas::*;
/// # use rdp::{Color, Rectangle};
/// # const PICTURE: rdp::Texture = rdp::Texture { offset: 0, width: 128, height: 48, format: rdp::TextureFormat::Ia8 };
/// # static FONT: Font = Font::new(PICTURE, [[7, 0, 8]; 96], 4, 1);
/// const TITLE: Pen = Pen::new(&FONT).color(Color::hex(0xFFD040)).centred();
/// const SCORE: Pen = TITLE.right();
/// ```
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
///
/// ```
/// # use n64kit::canvas::*;
/// # use rdp::{Color, Rectangle};
/// # const PICTURE: rdp::Texture = rdp::Texture { offset: 0, width: 128, height: 48, format: rdp::TextureFormat::Ia8 };
/// # static FONT: Font = Font::new(PICTURE, [[7, 0, 8]; 96], 4, 1);
/// # const ICONS: rdp::Texture = rdp::Texture { width: 16, height: 16, ..PICTURE };
/// # const PANEL: rdp::Texture = ICONS;
/// # let mut memory = [0; 2048];
/// # let mut list = rdp::DrawList::new(&mut memory, rdp::Target::HOST);
/// let (mut canvas, pen) = (Canvas::new(&mut list), Pen::new(&FONT));
/// canvas.tint(Rectangle::SCREEN, Color::BLACK.with_alpha(128));
/// canvas.stretched(&PANEL, Rectangle::new(60, 60, 200, 120), Color::BLACK, Color::WHITE);
/// canvas.picture(&ICONS, 70, 70);
/// canvas.frame_of(&ICONS, 0, 234, 70, Color::WHITE);
/// canvas.text_within(pen, 90, 74, 140, "A name that is too long to fit");
/// assert_eq!(canvas.paragraph(pen, 70, 100, 40, "corn flakes"), 116);
/// ```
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

    #[inline(never)]
    fn line(&mut self, pen: Pen, x: i16, top: i16, text: &str) -> i16 {
        let mut x =
            if pen.align == Align::Left { x } else { pen.align.left(x, pen.font.width(text)) };
        let outline = if pen.color.alpha == u8::MAX { pen.font.outline } else { Outline::Soft };
        self.use_sprites(outline, pen.color);
        for character in text.chars() {
            let Glyph { cell, ink, advance } = pen.font.glyph(character);
            if ink.right > 0 {
                let area = Rectangle::new(x, top + ink.top, ink.right, ink.height());
                self.list.sprite(&pen.font.picture, cell, ink.top, area);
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

    /// One square from a picture that is a column of them. An `Rgba16` one with a white `tint` is the cheapest.
    #[inline(never)]
    pub fn frame_of(&mut self, picture: &Texture, index: i16, left: i16, top: i16, tint: Color) {
        let size = picture.width as i16;
        let square = |left, top| Rectangle::new(left, top, size, size);
        let is_hard = picture.format == TextureFormat::Rgba16 && tint.alpha == u8::MAX;
        if is_hard && tint.to_bits() == Color::WHITE.to_bits() {
            self.sprites = None;
            return self.list.stamp(picture, square(0, index * size), left, top);
        }
        self.use_sprites(if is_hard { Outline::Hard } else { Outline::Soft }, tint);
        self.list.sprite(picture, square(0, index * size), 0, square(left, top));
    }

    /// A whole picture, of any size.
    pub fn picture(&mut self, picture: &Texture, left: i16, top: i16) {
        let is_hard = picture.format == TextureFormat::Rgba16;
        self.use_sprites(if is_hard { Outline::Hard } else { Outline::Soft }, Color::WHITE);
        self.list.picture(picture, picture.bounds(), left, top);
    }

    /// A panel, at least 16 pixels each way, as translucent as its `fill`. `picture` is a panel of 16 by
    /// 16, white on its rim and black inside. Halfway along each side the rim is at most 2 pixels wide.
    ///
    /// A large solid panel takes the RDP a fifth of the time of a translucent one.
    pub fn stretched(&mut self, picture: &Texture, area: Rectangle, fill: Color, rim: Color) {
        if fill.alpha == u8::MAX {
            self.solid_panel(picture, area, fill, rim);
        } else {
            self.translucent_panel(picture, area, fill, rim);
        }
    }

    /// Only the corners are blended, and the middle is filled.
    fn solid_panel(&mut self, picture: &Texture, area: Rectangle, fill: Color, rim: Color) {
        // Filling does not dither, so the corners match it only in a colour that needs none.
        let fill = Color::from_bits(fill.to_bits() & 0xF8F8_F8FF);
        let (Rectangle { left, top, right, bottom }, middle) = (area, area.inset(CORNER, CORNER));
        self.use_material(&PANEL_CORNER, rim);
        self.list.set_environment_color(fill);
        self.list.load_part(picture, picture.bounds());
        let mut draw = |material, parts: [(Rectangle, [i16; 2], [i16; 2]); 4]| {
            self.list.set_material(material);
            for (part, start, step) in parts {
                self.list.textured_rectangle(part, start, step);
            }
        };
        let corner =
            |left, top, start| (Rectangle::new(left, top, CORNER, CORNER), start, [1024; 2]);
        draw(
            &PANEL_CORNER,
            [
                corner(left, top, [0, 0]),
                corner(middle.right, top, [CORNER, 0]),
                corner(left, middle.bottom, [0, CORNER]),
                corner(middle.right, middle.bottom, [CORNER, CORNER]),
            ],
        );
        let (inside, far_rim) = (area.inset(RIM, RIM), 2 * CORNER - RIM);
        draw(
            &PANEL_SIDE,
            [
                (Rectangle { top, bottom: inside.top, ..middle }, [CORNER, 0], [0, 1024]),
                (Rectangle { top: inside.bottom, bottom, ..middle }, [CORNER, far_rim], [0, 1024]),
                (Rectangle { left, right: inside.left, ..middle }, [0, CORNER], [1024, 0]),
                (Rectangle { left: inside.right, right, ..middle }, [far_rim, CORNER], [1024, 0]),
            ],
        );
        self.fill(Rectangle { top: inside.top, bottom: middle.top, ..middle }, fill);
        self.fill(Rectangle { left: inside.left, right: inside.right, ..middle }, fill);
        self.fill(Rectangle { top: middle.bottom, bottom: inside.bottom, ..middle }, fill);
    }

    fn translucent_panel(&mut self, picture: &Texture, area: Rectangle, fill: Color, rim: Color) {
        self.use_material(&TRANSLUCENT_PANEL, rim);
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

    /// A solid rectangle, for an eighth of the cost of a wash.
    pub fn fill(&mut self, area: Rectangle, color: Color) {
        self.sprites = None;
        self.list.fill(area, color);
    }

    fn use_sprites(&mut self, edges: Outline, tint: Color) {
        if self.sprites.replace(edges) != Some(edges) {
            self.list.set_material(if edges == Outline::Hard { &HARD_SPRITE } else { &SPRITE });
        }
        self.list.set_primitive_color(tint);
    }

    fn use_material(&mut self, material: &Material, primitive: Color) {
        self.sprites = None;
        self.list.set_material(material);
        self.list.set_primitive_color(primitive);
    }
}
