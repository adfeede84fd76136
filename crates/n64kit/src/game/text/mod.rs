//! Text on the screen.

mod font;
mod lines;

use super::sprite::material;
use super::{Frame, Pixels, pixels};
use crate::canvas::Align;
use core::fmt::Display;
use rdp::command::Combiner;
use rdp::{Color, DrawList, Material, Rectangle};

pub use font::{Font, Glyph};

const BOX: Material = Material::flat(Combiner::PRIMITIVE);

impl<'screen> Frame<'screen> {
    /// Writes a string, a number or `format_args!`, with the top left of its first line at `x` and `y`.
    ///
    /// ```
    /// # use n64kit::prelude::*;
    /// # let mut console = Console::on_host();
    /// # let mut frame = console.screen.frame(Color::BLACK);
    /// let best = 120;
    /// frame.text(20, 16, format_args!("best {best}"));
    /// ```
    #[inline(always)]
    pub fn text<T: Display>(
        &mut self,
        x: impl Pixels,
        y: impl Pixels,
        text: T,
    ) -> Text<'_, 'screen, T> {
        let place = [pixels::whole(x.pixels()), pixels::whole(y.pixels())];
        let style =
            Style { font: Font::SMALL, color: Color::WHITE, align: Align::Left, width: i32::MAX };
        Text { list: self.list(), text, place, style }
    }
}

/// Text that is drawn at the end of its statement, once its style has been given.
///
/// ```
/// # use n64kit::prelude::*;
/// # let mut console = Console::on_host();
/// # let mut frame = console.screen.frame(Color::BLACK);
/// frame.text(160, 60, "Game over").font(Font::LARGE).color(Color::hex(0xFFD040)).centred();
/// frame.text(300, 120, "A long story, in lines of at most 100 pixels").wrap(100).right();
/// ```
pub struct Text<'frame, 'screen, T: Display> {
    list: &'frame mut DrawList<'screen>,
    text: T,
    place: [i32; 2],
    style: Style,
}

struct Style {
    font: &'static Font,
    color: Color,
    align: Align,
    width: i32,
}

impl<T: Display> Text<'_, '_, T> {
    /// In another font than [`Font::SMALL`].
    #[inline(always)]
    pub fn font(mut self, font: &'static Font) -> Self {
        self.style.font = font;
        self
    }

    /// In another colour than white, which may be translucent.
    #[inline(always)]
    pub fn color(mut self, color: Color) -> Self {
        self.style.color = color;
        self
    }

    /// With the middle of each line at `x`.
    #[inline(always)]
    pub fn centred(mut self) -> Self {
        self.style.align = Align::Centre;
        self
    }

    /// With the end of each line at `x`.
    #[inline(always)]
    pub fn right(mut self) -> Self {
        self.style.align = Align::Right;
        self
    }

    /// In lines no wider than this. They break at a space or a hyphen, or else inside the word.
    #[inline(always)]
    pub fn wrap(mut self, width: impl Pixels) -> Self {
        self.style.width = pixels::whole(width.pixels());
        self
    }
}

impl<T: Display> Drop for Text<'_, '_, T> {
    fn drop(&mut self) {
        draw(self.list, &self.style, self.place, &self.text);
    }
}

fn draw(list: &mut DrawList, style: &Style, [x, mut top]: [i32; 2], text: &dyn Display) {
    let letters = material(Some(style.font.format), true, false);
    list.set_material(letters);
    list.set_primitive_color(style.color);
    let hollow_box = |list: &mut DrawList, area: Rectangle| {
        let inside = area.inset(1, 1);
        list.set_material(&BOX);
        list.rectangle(Rectangle { bottom: inside.top, ..area });
        list.rectangle(Rectangle { top: inside.bottom, ..area });
        list.rectangle(Rectangle { left: area.left, right: inside.left, ..inside });
        list.rectangle(Rectangle { left: inside.right, right: area.right, ..inside });
        list.set_material(letters);
    };
    lines::break_lines(style.font, style.width, text, &mut |line| {
        let left = match style.align {
            Align::Left => x,
            Align::Centre => x - line.width / 2,
            Align::Right => x - line.width,
        };
        style.font.draw(list, line, [left, top], hollow_box);
        top += i32::from(style.font.line_height());
    });
}

/// Makes a [`Font`] from a TrueType or OpenType file, or from a PNG picture of characters in a grid.
///
/// | Option | For | Meaning |
/// |---|---|---|
/// | `size = 16` | TrueType | in pixels, from 4 to 160 |
/// | `outline = 1` | TrueType | a black rim, of up to 8 pixels |
/// | `characters = "ŁłЖ"` | TrueType | more than ASCII, Latin-1 and common punctuation. The font must have them |
/// | `characters = "0123456789"` | PNG | what the grid holds, if not printable ASCII |
/// | `columns = 16`, `spacing = 1` | PNG | the grid's width, and the pixels between letters |
///
/// ```
/// # use n64kit::prelude::*;
/// static TITLE: Font = include_font!("assets/rounded.ttf", size = 32, outline = 2);
/// ```
pub use n64kit_macros::include_font;
