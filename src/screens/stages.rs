//! The campaign's stage select, with medals and best times.

use super::controls::{CONFIRM, Controls, across, down, wrapped};
use super::join::{Activity, Join};
use super::menu::{backed_out, confirmed, heard};
use super::{Audience, Backdrop, Page, Play, Screen, map};
use crate::app::{Context, Course, Rom};
use crate::game::TICKS_PER_SECOND;
use crate::interface::{Canvas, Icon, Pen, RunTime, SAFE_AREA, palette, text, wave};
use crate::save::{Medals, Party, STAGES};
use crate::sound::{Effect, Tune};
use crate::stages::CAMPAIGN;
use rdp::{Color, Rectangle};

const COLUMNS: usize = 4;
/// A row of stages shares a theme.
const ROW_COLORS: [Color; STAGES / COLUMNS] = [
    Color::hex(0xA8_60_20),
    Color::hex(0x28_78_40),
    Color::hex(0x88_30_30),
    Color::hex(0x40_48_A8),
];
const TILE: i16 = 38;
const TOP: i16 = 48;
const DETAILS: Rectangle = Rectangle {
    left: SAFE_AREA.left + 4 * TILE + 2,
    top: TOP,
    right: SAFE_AREA.right,
    bottom: TOP + 4 * TILE,
};

/// Each medal with its icon and its name.
pub const MEDALS: [(Medals, Icon, &str); 3] = [
    (Medals::PAR, Icon::ParMedal, "Par"),
    (Medals::ALL_FLAKES, Icon::FlakeMedal, "Flakes"),
    (Medals::NO_HITS, Icon::NoHitMedal, "No hit"),
];

pub struct Stages {
    cursor: usize,
}

impl Stages {
    pub fn at(cursor: usize, context: &mut Context) -> Self {
        context.preview = CAMPAIGN[cursor].maze();
        Self { cursor }
    }

    pub fn first_uncleared(context: &mut Context) -> Self {
        let is_next = |stage: &usize| {
            context.save.is_unlocked(*stage)
                && !context.save.record(*stage, context.save_party()).cleared()
        };
        Self::at((0..STAGES).find(is_next).unwrap_or(0), context)
    }

    fn draw_tile(&self, stage: usize, context: &Context, canvas: &mut Canvas) {
        let (column, row) = ((stage % COLUMNS) as i16, stage / COLUMNS);
        let tile =
            Rectangle::new(SAFE_AREA.left + column * TILE, TOP + row as i16 * TILE, TILE, TILE);
        let (x, is_open) = (tile.left + TILE / 2, context.save.is_unlocked(stage));
        let fill = if is_open { ROW_COLORS[row] } else { ROW_COLORS[row].mix(palette::INK, 160) };
        if stage == self.cursor {
            let glow = wave(context.ticks, 40, 70) as u8;
            canvas.rounded(tile.inset(-2, -2), palette::TEXT, palette::INK);
            canvas.rounded(
                tile.inset(1, 1),
                palette::CHOSEN.mix(palette::GOLD, glow),
                palette::TEXT,
            );
        } else {
            canvas.rounded(tile.inset(1, 1), fill, palette::INK);
        }
        if !is_open {
            return canvas.icon(Icon::Lock, x - 8, tile.top + 11);
        }
        canvas.text(Pen::SMALL.centred(), x, tile.top + 5, &text!("{}", stage + 1));
        let won = context.save.record(stage, context.save_party()).medals();
        for ((medal, icon, _), left) in MEDALS.into_iter().zip([x - 17, x - 8, x + 1]) {
            canvas.icon(
                if won.contains(medal) { icon } else { Icon::NoMedal },
                left,
                tile.top + 18,
            );
        }
    }

    fn draw_details(&self, context: &Context, canvas: &mut Canvas) {
        let (inside, pen) = (DETAILS.inset(7, 6), Pen::SMALL.centred());
        let x = inside.left + inside.width() / 2;
        canvas.panel(DETAILS);
        if !context.save.is_unlocked(self.cursor) {
            canvas.icon(Icon::Lock, x - 8, inside.top + 36);
            canvas.paragraph(
                pen,
                x,
                inside.top + 58,
                inside.width(),
                &text!("Clear stage {} to open this one", self.cursor),
            );
            return;
        }
        let settings = &context.preview.settings;
        canvas.text_within(
            pen.color(palette::GOLD),
            x,
            inside.top,
            inside.width() + 6,
            &settings.name,
        );
        map::draw(
            &context.preview,
            Rectangle { top: inside.top + 16, bottom: inside.bottom - 32, ..inside },
            canvas,
        );
        let best = context.save.record(self.cursor, context.save_party()).best_ticks();
        let par = settings.par.map(|seconds| u32::from(seconds) * TICKS_PER_SECOND);
        for (label, ticks, top) in
            [("Par", par, inside.bottom - 28), ("Best", best, inside.bottom - 13)]
        {
            let time = ticks.map_or(text!("-"), |ticks| text!("{}", RunTime(ticks)));
            canvas.text(Pen::SMALL.color(palette::DIM), inside.left + 4, top, label);
            canvas.text(Pen::SMALL.right(), inside.right - 4, top, &time);
        }
    }
}

impl Page for Stages {
    fn audience(&self, _: &Context) -> Audience {
        Audience::Party
    }

    fn tick(&mut self, context: &mut Context, controls: &Controls, _: &mut Rom) -> Option<Screen> {
        let (pressed, sound) = (controls.pressed(), &mut context.sound);
        sound.play_music(Tune::Title);
        let step = across(pressed) + down(pressed) * COLUMNS as isize;
        if backed_out(pressed, sound) {
            return Some(Join::again(Activity::Campaign));
        } else if heard(step != 0, Effect::MenuMove, sound) {
            *self = Self::at(wrapped(self.cursor, step, STAGES), context);
        } else if !context.save.is_unlocked(self.cursor) {
            heard(pressed.intersects(CONFIRM), Effect::MenuRefuse, sound);
        } else if confirmed(pressed, sound) {
            return Some(Play::previewed(Course::Stage(self.cursor), context));
        }
        None
    }

    fn backdrop(&self, context: &Context) -> Backdrop {
        Backdrop::Menu(context.preview.settings.theme)
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        canvas.heading(if context.save_party() == Party::Solo {
            "Campaign"
        } else {
            "Co-op Campaign"
        });
        for stage in 0..STAGES {
            self.draw_tile(stage, context, canvas);
        }
        self.draw_details(context, canvas);
        canvas.prompts(&[(Icon::A, "Play"), (Icon::B, "Back")]);
    }
}
