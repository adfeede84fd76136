//! The list of options, for their own screen and for the pause. Each change is saved at once.

use super::action::{Action, Destination, Topic};
use super::input::{CONFIRM, across};
use super::menu::{MARGIN, Menu, ROW, confirmed};
use crate::interface::{Canvas, Icon, Pen, palette, text};
use crate::save::{MAX_DEAD_ZONE, MAX_VOLUME};
use crate::session::Session;
use crate::sound::Sound;
use joybus::Buttons;
use rdp::Rectangle;

#[derive(Clone, Copy)]
enum OptionRow {
    Music,
    Effects,
    Rumble,
    DeadZone,
    Follow,
    Camera,
    Erase,
}

const ROWS: [(OptionRow, &str); 7] = [
    (OptionRow::Music, "Music"),
    (OptionRow::Effects, "Effects"),
    (OptionRow::Rumble, "Rumble"),
    (OptionRow::DeadZone, "Stick dead zone"),
    (OptionRow::Follow, "Camera"),
    (OptionRow::Camera, "Camera turn"),
    (OptionRow::Erase, "Erase records"),
];

#[derive(Default)]
pub struct OptionList {
    menu: Menu,
    /// It was opened from the pause, where records cannot be erased.
    is_in_play: bool,
}

impl OptionList {
    pub fn in_play() -> Self {
        Self { is_in_play: true, ..Self::default() }
    }

    fn rows(&self) -> &'static [(OptionRow, &'static str)] {
        &ROWS[..ROWS.len() - usize::from(self.is_in_play)]
    }

    pub fn obey(
        &mut self,
        pressed: Buttons,
        session: &Session,
        sound: &mut Sound,
    ) -> Option<Action> {
        self.menu.steer(self.rows().len(), pressed, sound);
        let (mut options, step) = (session.save.options, across(pressed) as i8);
        let slide = |value: &mut u8, most: u8| *value = value.saturating_add_signed(step).min(most);
        let flipped = step != 0 || pressed.intersects(CONFIRM);
        match ROWS[self.menu.cursor].0 {
            OptionRow::Music => slide(&mut options.music_volume, MAX_VOLUME),
            OptionRow::Effects => slide(&mut options.effects_volume, MAX_VOLUME),
            OptionRow::Rumble => options.rumble ^= flipped,
            OptionRow::DeadZone => slide(&mut options.dead_zone, MAX_DEAD_ZONE),
            OptionRow::Follow => options.steady_camera ^= flipped,
            OptionRow::Camera => options.invert_camera ^= flipped,
            OptionRow::Erase => {
                return confirmed(pressed, sound)
                    .then_some(Destination::Notice(Topic::Erase).into());
            }
        }
        (options != session.save.options).then_some(Action::SetOptions(options))
    }

    pub fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let panel = Rectangle::new(36, 56, 248, self.rows().len() as i16 * ROW + 2 * MARGIN);
        canvas.heading("Options");
        canvas.panel(panel);
        let options = &session.save.options;
        let pen = Pen::SMALL.right().color(palette::GOLD);
        for (index, (option, label)) in self.rows().iter().enumerate() {
            let row = self.menu.draw_row(canvas, panel.inset(MARGIN, MARGIN), index, session.ticks);
            canvas.text(Pen::SMALL, row.left, row.top, label);
            let mut slider = |value: u8, most: u8| {
                let bar = Rectangle::new(row.right - 92, row.top + 2, 72, 8);
                canvas.bar(bar, value.into(), most.into(), palette::GOLD);
                text!("{value}")
            };
            let value = match option {
                OptionRow::Music => slider(options.music_volume, MAX_VOLUME),
                OptionRow::Effects => slider(options.effects_volume, MAX_VOLUME),
                OptionRow::DeadZone => slider(options.dead_zone, MAX_DEAD_ZONE),
                OptionRow::Rumble => text!("{}", if options.rumble { "On" } else { "Off" }),
                OptionRow::Follow => {
                    text!("{}", if options.steady_camera { "Steady" } else { "Swings behind" })
                }
                OptionRow::Camera => {
                    text!("{}", if options.invert_camera { "Reversed" } else { "Normal" })
                }
                OptionRow::Erase => continue,
            };
            canvas.text(pen, row.right, row.top, &value);
        }
        canvas.prompts(&[(Icon::Stick, "Change"), (Icon::B, "Back")]);
    }
}
