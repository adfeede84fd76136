//! The options. Each change is saved at once.

use super::controls::{CONFIRM, Controls, across};
use super::main_menu::{Choice, MainMenu};
use super::menu::{MARGIN, Menu, ROW, backed_out, confirmed, heard};
use super::{Notice, Page, Screen, Topic};
use crate::app::{Context, Rom};
use crate::interface::{Canvas, Icon, Pen, palette, text};
use crate::save::{MAX_DEAD_ZONE, MAX_VOLUME};
use crate::sound::Effect;
use rdp::Rectangle;

#[derive(Clone, Copy)]
enum Setting {
    Music,
    Effects,
    Rumble,
    DeadZone,
    Camera,
    Erase,
}

const SETTINGS: [(Setting, &str); 6] = [
    (Setting::Music, "Music"),
    (Setting::Effects, "Effects"),
    (Setting::Rumble, "Rumble"),
    (Setting::DeadZone, "Stick dead zone"),
    (Setting::Camera, "Camera turn"),
    (Setting::Erase, "Erase records"),
];
const PANEL: Rectangle = Rectangle::new(36, 66, 248, SETTINGS.len() as i16 * ROW + 2 * MARGIN);

#[derive(Default)]
pub struct Options(Menu);

impl Page for Options {
    fn tick(&mut self, context: &mut Context, controls: &Controls, _: &mut Rom) -> Option<Screen> {
        let (pressed, sound) = (controls.pressed(), &mut context.sound);
        if backed_out(pressed, sound) {
            return Some(MainMenu::at(Choice::Options));
        }
        self.0.steer(SETTINGS.len(), pressed, sound);
        let (options, step) = (&mut context.save.options, across(pressed) as i8);
        let before = *options;
        let slide = |value: &mut u8, most: u8| *value = value.saturating_add_signed(step).min(most);
        let flipped = step != 0 || pressed.intersects(CONFIRM);
        match SETTINGS[self.0.cursor].0 {
            Setting::Music => slide(&mut options.music_volume, MAX_VOLUME),
            Setting::Effects => slide(&mut options.effects_volume, MAX_VOLUME),
            Setting::Rumble => options.rumble ^= flipped,
            Setting::DeadZone => slide(&mut options.dead_zone, MAX_DEAD_ZONE),
            Setting::Camera => options.invert_camera ^= flipped,
            Setting::Erase => {
                return confirmed(pressed, sound).then(|| Notice::new(Topic::Erase).into());
            }
        }
        sound.set_volumes(options.music_volume, options.effects_volume);
        heard(*options != before, Effect::MenuMove, sound);
        None
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        canvas.heading("Options");
        canvas.panel(PANEL);
        let options = &context.save.options;
        let pen = Pen::SMALL.right().color(palette::GOLD);
        for (index, (setting, label)) in SETTINGS.into_iter().enumerate() {
            let row = self.0.draw_row(canvas, PANEL.inset(MARGIN, MARGIN), index, context.ticks);
            canvas.text(Pen::SMALL, row.left, row.top, label);
            let mut slider = |value: u8, most: u8| {
                let bar = Rectangle::new(row.right - 92, row.top + 2, 72, 8);
                canvas.bar(bar, value.into(), most.into(), palette::GOLD);
                text!("{value}")
            };
            let value = match setting {
                Setting::Music => slider(options.music_volume, MAX_VOLUME),
                Setting::Effects => slider(options.effects_volume, MAX_VOLUME),
                Setting::DeadZone => slider(options.dead_zone, MAX_DEAD_ZONE),
                Setting::Rumble => text!("{}", if options.rumble { "On" } else { "Off" }),
                Setting::Camera => {
                    text!("{}", if options.invert_camera { "Reversed" } else { "Normal" })
                }
                Setting::Erase => continue,
            };
            canvas.text(pen, row.right, row.top, &value);
        }
        canvas.prompts(&[(Icon::Stick, "Change"), (Icon::B, "Back")]);
    }
}
