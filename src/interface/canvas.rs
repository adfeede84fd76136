//! The kit's canvas, with the game's fonts, icons and panels.

use core::ops::{Deref, DerefMut};

use super::{Align, Icon, SAFE_AREA, palette};
use crate::assets::{glyph_extents, interface};
use crate::game::Angle;
use n64kit::canvas::{self as kit, Font};
use rdp::{Color, DrawList, Rectangle, SCREEN_WIDTH};

/// For everything that is read: capitals 10 pixels high, with strokes 2 wide.
pub static SMALL: Font =
    Font::new(interface::FONT_SMALL, glyph_extents::FONT_SMALL, 4, 1).hard_edged();
/// For headings and the clock.
static LARGE: Font = Font::new(interface::FONT_LARGE, glyph_extents::FONT_LARGE, 7, 1);

/// How a text is written, in one of the game's two fonts.
#[derive(Clone, Copy)]
pub struct Pen(kit::Pen);

impl Pen {
    pub const SMALL: Self = Self(kit::Pen::new(&SMALL).color(palette::TEXT));
    pub const LARGE: Self = Self(kit::Pen::new(&LARGE).color(palette::GOLD).centred());

    pub const fn color(self, color: Color) -> Self {
        Self(self.0.color(color))
    }

    pub const fn align(self, align: Align) -> Self {
        Self(kit::Pen { align, ..self.0 })
    }

    pub const fn centred(self) -> Self {
        Self(self.0.centred())
    }

    pub const fn right(self) -> Self {
        Self(self.0.right())
    }
}

impl From<Pen> for kit::Pen {
    fn from(pen: Pen) -> Self {
        pen.0
    }
}

/// Draws on a list whose scene is finished.
pub struct Canvas<'list, 'memory>(kit::Canvas<'list, 'memory>);

impl<'list, 'memory> Deref for Canvas<'list, 'memory> {
    type Target = kit::Canvas<'list, 'memory>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for Canvas<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<'list, 'memory> Canvas<'list, 'memory> {
    pub fn new(list: &'list mut DrawList<'memory>) -> Self {
        Self(kit::Canvas::new(list))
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
    #[inline(never)]
    pub fn labelled(&mut self, icon: Icon, pen: Pen, x: i16, top: i16, text: &str) -> i16 {
        let left = pen.0.align.left(x, Icon::SIZE + 1 + pen.0.font.width(text));
        self.icon(icon, left, top);
        self.text(pen.align(Align::Left), left + Icon::SIZE + 1, top + 2, text)
    }

    /// An arrowhead round a point. Angles turn clockwise from the right.
    pub fn arrow(&mut self, x: i16, y: i16, angle: Angle, color: Color) {
        let eighth = angle.0.wrapping_add(1 << 12) >> 13;
        self.frame_of(&interface::ARROWS, eighth as i16, x - 8, y - 8, color);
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
        self.stretched(&interface::PANEL, area, fill, rim);
    }

    /// A gauge that is `value` out of `most` full.
    pub fn bar(&mut self, area: Rectangle, value: u32, most: u32, color: Color) {
        let inside = area.inset(1, 1);
        let width = inside.width() as u32 * value.min(most) / most.max(1);
        self.fill(area, palette::INK);
        self.fill(inside, palette::TRACK);
        self.fill(Rectangle { right: inside.left + width as i16, ..inside }, color);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_printable_character_has_a_glyph_and_a_clock_stands_still() {
        for font in [&SMALL, &LARGE] {
            let width = |character: char| font.width(character.encode_utf8(&mut [0]));
            assert!(('!'..='~').all(|character| width(character) >= 2));
            assert!(('1'..='9').all(|digit| width(digit) == width('0')));
        }
    }
}
