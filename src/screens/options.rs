//! The options. Each change is saved at once.

use super::action::{Action, Destination, MenuItem, Topic};
use super::input::{CONFIRM, PadInput, across};
use super::menu::{MARGIN, Menu, ROW, backed_out, confirmed};
use super::screen::Screen;
use crate::interface::{Canvas, Icon, Pen, palette, text};
use crate::save::{MAX_DEAD_ZONE, MAX_VOLUME};
use crate::session::Session;
use crate::sound::Sound;
use rdp::Rectangle;

#[derive(Clone, Copy)]
enum OptionRow {
    Music,
    Effects,
    Rumble,
    DeadZone,
    Camera,
    Erase,
}

const ROWS: [(OptionRow, &str); 6] = [
    (OptionRow::Music, "Music"),
    (OptionRow::Effects, "Effects"),
    (OptionRow::Rumble, "Rumble"),
    (OptionRow::DeadZone, "Stick dead zone"),
    (OptionRow::Camera, "Camera turn"),
    (OptionRow::Erase, "Erase records"),
];
const PANEL: Rectangle = Rectangle::new(36, 66, 248, ROWS.len() as i16 * ROW + 2 * MARGIN);

#[derive(Default)]
pub struct OptionsMenu(Menu);

impl Screen for OptionsMenu {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let pressed = input.pressed();
        if backed_out(pressed, sound) {
            return Some(Destination::MainMenu(MenuItem::Options).into());
        }
        self.0.steer(ROWS.len(), pressed, sound);
        let (mut options, step) = (session.save.options, across(pressed) as i8);
        let slide = |value: &mut u8, most: u8| *value = value.saturating_add_signed(step).min(most);
        let flipped = step != 0 || pressed.intersects(CONFIRM);
        match ROWS[self.0.cursor].0 {
            OptionRow::Music => slide(&mut options.music_volume, MAX_VOLUME),
            OptionRow::Effects => slide(&mut options.effects_volume, MAX_VOLUME),
            OptionRow::Rumble => options.rumble ^= flipped,
            OptionRow::DeadZone => slide(&mut options.dead_zone, MAX_DEAD_ZONE),
            OptionRow::Camera => options.invert_camera ^= flipped,
            OptionRow::Erase => {
                return confirmed(pressed, sound)
                    .then_some(Destination::Notice(Topic::Erase).into());
            }
        }
        (options != session.save.options).then_some(Action::SetOptions(options))
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        canvas.heading("Options");
        canvas.panel(PANEL);
        let options = &session.save.options;
        let pen = Pen::SMALL.right().color(palette::GOLD);
        for (index, (option, label)) in ROWS.into_iter().enumerate() {
            let row = self.0.draw_row(canvas, PANEL.inset(MARGIN, MARGIN), index, session.ticks);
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
