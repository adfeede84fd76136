//! A column of choices with a cursor.

use super::input::{CONFIRM, down, wrapped};
use crate::game::Angle;
use crate::interface::{Canvas, Pen, palette, wave};
use crate::sound::{Effect, Pan, Sound};
use joybus::Buttons;
use rdp::Rectangle;

/// Pixels from one choice to the next.
pub const ROW: i16 = 17;
/// Pixels between a panel's edge and what is on it.
pub const MARGIN: i16 = 6;

#[derive(Clone, Copy, Default)]
pub struct Menu {
    pub cursor: usize,
}

impl Menu {
    /// Moves the cursor among `count` rows.
    pub fn steer(&mut self, count: usize, pressed: Buttons, sound: &mut Sound) {
        if down(pressed) != 0 && count > 1 {
            self.cursor = wrapped(self.cursor, down(pressed), count);
            sound.play(Effect::MenuMove, Pan::CENTRE);
        }
    }

    /// Moves the cursor, and returns what was chosen, if anything.
    pub fn choose<Choice: Clone>(
        &mut self,
        choices: &[(Choice, &str)],
        pressed: Buttons,
        sound: &mut Sound,
    ) -> Option<Choice> {
        // A press chooses the row that the player saw, even if the stick moved with it.
        if confirmed(pressed, sound) {
            return Some(choices[self.cursor].0.clone());
        }
        self.steer(choices.len(), pressed, sound);
        None
    }

    /// Draws the choices on a panel of their own, from `top` and centred on `x`.
    pub fn draw<Choice>(
        &self,
        choices: &[(Choice, &str)],
        canvas: &mut Canvas,
        x: i16,
        top: i16,
        width: i16,
        ticks: u32,
    ) {
        let panel =
            Rectangle::new(x - width / 2, top, width, choices.len() as i16 * ROW + 2 * MARGIN);
        canvas.panel(panel);
        self.draw_rows(choices, canvas, panel.inset(MARGIN, MARGIN), ticks);
    }

    /// Draws the choices from the top of `area`.
    pub fn draw_rows<Choice>(
        &self,
        choices: &[(Choice, &str)],
        canvas: &mut Canvas,
        area: Rectangle,
        ticks: u32,
    ) {
        for (index, (_, label)) in choices.iter().enumerate() {
            let row = self.draw_row(canvas, area, index, ticks);
            canvas.text(Pen::SMALL, row.left, row.top, label);
        }
    }

    /// Marks row `index` of `area` if the cursor is on it, and returns where its text goes.
    pub fn draw_row(
        &self,
        canvas: &mut Canvas,
        area: Rectangle,
        index: usize,
        ticks: u32,
    ) -> Rectangle {
        let row = Rectangle::new(area.left, area.top + index as i16 * ROW, area.width(), ROW + 1);
        if index == self.cursor {
            canvas.rounded(row, palette::CHOSEN, palette::GOLD);
            let x = row.left + 4 + wave(ticks, 40, 3);
            canvas.arrow(x, row.top + 9, Angle::EAST, palette::TEXT);
        }
        Rectangle { left: row.left + 15, top: row.top + 3, right: row.right - MARGIN, ..row }
    }
}

/// Whether A or Start was pressed; if so it is heard.
pub fn confirmed(pressed: Buttons, sound: &mut Sound) -> bool {
    heard(pressed.intersects(CONFIRM), Effect::MenuChoose, sound)
}

/// Whether B was pressed; if so it is heard.
pub fn backed_out(pressed: Buttons, sound: &mut Sound) -> bool {
    heard(pressed.contains(Buttons::B), Effect::MenuBack, sound)
}

/// Plays `effect` if it `happened`, and passes that on.
pub fn heard(happened: bool, effect: Effect, sound: &mut Sound) -> bool {
    if happened {
        sound.play(effect, Pan::CENTRE);
    }
    happened
}
