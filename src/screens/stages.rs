//! The Classic tour's stage select, with medals and best times.

use super::action::{Action, Destination, PlayKind};
use super::input::{CONFIRM, PadInput, across, down, wrapped};
use super::layout::MEDALS;
use super::map;
use super::menu::{backed_out, confirmed, heard};
use super::screen::{Backdrop, Screen};
use crate::game::TICKS_PER_SECOND;
use crate::interface::{Canvas, Icon, Pen, RunTime, SAFE_AREA, palette, text, wave};
use crate::save::Category;
use crate::session::{MazeId, Session};
use crate::sound::{Effect, Sound, Tune};
use crate::stages::{Opens, Stage};
use rdp::Rectangle;

const COLUMNS: usize = 4;
const TILE: i16 = 38;
const TOP: i16 = 48;
const PANEL: Rectangle = Rectangle {
    left: SAFE_AREA.left + 4 * TILE + 2,
    top: TOP,
    right: SAFE_AREA.right,
    bottom: TOP + 4 * TILE,
};

/// The stages of a tour, with the cursor on that one.
pub struct Stages(pub &'static Stage);

impl Stages {
    fn draw_tile(&self, index: usize, stage: &Stage, session: &Session, canvas: &mut Canvas) {
        let (column, row) = ((index % COLUMNS) as i16, index / COLUMNS);
        let tile =
            Rectangle::new(SAFE_AREA.left + column * TILE, TOP + row as i16 * TILE, TILE, TILE);
        let (x, is_open) = (tile.left + TILE / 2, session.save.is_open(stage));
        let fill =
            if is_open { stage.chapter.color } else { stage.chapter.color.mix(palette::INK, 160) };
        if stage.id == self.0.id {
            let glow = wave(session.ticks, 40, 70) as u8;
            canvas.rounded(tile.inset(-2, -2), palette::TEXT, palette::INK);
            let glowing = palette::CHOSEN.mix(palette::GOLD, glow);
            canvas.rounded(tile.inset(1, 1), glowing, palette::TEXT);
        } else {
            canvas.rounded(tile.inset(1, 1), fill, palette::INK);
        }
        if !is_open {
            return canvas.icon(Icon::Lock, x - 8, tile.top + 11);
        }
        canvas.text(Pen::SMALL.centred(), x, tile.top + 5, &text!("{}", index + 1));
        let won = session.save.record(stage.id, session.party.category()).medals;
        for ((medal, icon, _), left) in MEDALS.into_iter().zip([x - 17, x - 8, x + 1]) {
            let icon = if won.contains(medal) { icon } else { Icon::NoMedal };
            canvas.icon(icon, left, tile.top + 18);
        }
    }

    fn draw_details(&self, session: &Session, canvas: &mut Canvas) {
        let (inside, pen) = (PANEL.inset(7, 6), Pen::SMALL.centred());
        let x = inside.left + inside.width() / 2;
        canvas.panel(PANEL);
        if !session.save.is_open(self.0) {
            canvas.icon(Icon::Lock, x - 8, inside.top + 36);
            let Opens::After(id) = self.0.opens else { return };
            let way_in = text!("Clear stage {} to open this one", id.stage().number());
            canvas.paragraph(pen, x, inside.top + 58, inside.width(), &way_in);
            return;
        }
        let settings = &session.maze.settings;
        let gold = pen.color(palette::GOLD);
        canvas.text_within(gold, x, inside.top, inside.width() + 6, &settings.name);
        let middle = Rectangle { top: inside.top + 16, bottom: inside.bottom - 32, ..inside };
        map::draw(&session.maze, middle, canvas);
        let best = session.save.record(self.0.id, session.party.category()).best_ticks;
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

impl Screen for Stages {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let (pressed, mut tour) = (input.pressed(), self.0.chapter.tour.stages());
        sound.play_music(Tune::Title);
        let step = across(pressed) + down(pressed) * COLUMNS as isize;
        if backed_out(pressed, sound) {
            Some(Destination::Rejoin(PlayKind::Classic).into())
        } else if heard(step != 0, Effect::MenuMove, sound) {
            self.0 = tour.nth(wrapped(self.0.number() - 1, step, tour.clone().count()))?;
            Some(Action::Preview(MazeId::Stage(self.0.id)))
        } else if !session.save.is_open(self.0) {
            heard(pressed.intersects(CONFIRM), Effect::MenuRefuse, sound);
            None
        } else {
            confirmed(pressed, sound).then_some(Action::Begin(MazeId::Stage(self.0.id)))
        }
    }

    fn backdrop(&self, session: &Session) -> Backdrop {
        Backdrop::Menu(session.maze.settings.theme)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        canvas.heading(if session.party.category() == Category::Solo {
            "Classic Tour"
        } else {
            "Classic Co-op"
        });
        for (index, stage) in self.0.chapter.tour.stages().enumerate() {
            self.draw_tile(index, stage, session, canvas);
        }
        self.draw_details(session, canvas);
        canvas.prompts(&[(Icon::A, "Play"), (Icon::B, "Back")]);
    }
}
