//! The campaign's map: a world at a time, with what has been won on the stage that the hero stands on.

use super::action::{Action, Destination, PlayKind};
use super::input::{CONFIRM, PadInput, across, down};
use super::layout::{CENTRE, MEDALS};
use super::menu::{backed_out, confirmed, heard};
use super::screen::{Backdrop, Screen};
use crate::game::TICKS_PER_SECOND;
use crate::interface::{Canvas, Icon, Pen, RunTime, SAFE_AREA, palette, text};
use crate::save::{Category, MIRROR_PRICE};
use crate::scene::backdrop::world_map::{HOP_TICKS, STOPS, Stop, WorldMap};
use crate::session::{MazeId, Session};
use crate::sound::{Effect, Sound, Tune};
use crate::stages::{HOUSE, Stage, StageId};
use joybus::Buttons;
use maze::{Theme, Thing};
use rdp::Rectangle;

const NAMES: [&str; 4] = ["The Pantry", "The Garden", "The Foundry", "The Palace"];
const BOSS_MARKS: [&str; 4] = ["Q1", "Q2", "Q3", "Q4"];
const PANEL: Rectangle =
    Rectangle { top: SAFE_AREA.bottom - 62, bottom: SAFE_AREA.bottom - 18, ..SAFE_AREA };
/// Ticks for which the price of a mirrored world is shown, once it has been asked for.
const PRICE_TICKS: u8 = 200;

pub struct MapScreen {
    stage: &'static Stage,
    is_mirrored: bool,
    from: usize,
    hop_left: u8,
    price_left: u8,
}

impl MapScreen {
    pub fn at(id: StageId, is_mirrored: bool) -> Self {
        let stage = id.stage();
        Self { stage, is_mirrored, from: stage.place_in_world().1, hop_left: 0, price_left: 0 }
    }

    fn id(&self) -> MazeId {
        if self.is_mirrored {
            MazeId::Mirrored(self.stage.id)
        } else {
            MazeId::Stage(self.stage.id)
        }
    }

    fn category(&self, session: &Session) -> Category {
        if self.is_mirrored { Category::Mirrored } else { session.party.category() }
    }

    fn is_open(&self, stage: &Stage, session: &Session) -> bool {
        if self.is_mirrored {
            session.save.is_open_mirrored(stage)
        } else {
            session.save.is_open(stage)
        }
    }

    /// The next open stage that way along the trail, or the first of the next world that way.
    fn onward(&self, pressed: Buttons, session: &Session) -> Option<&'static Stage> {
        let world = self.stage.place_in_world().0;
        let wanted = match (across(pressed) * if self.is_mirrored { -1 } else { 1 }, down(pressed))
        {
            (0, rise) => HOUSE
                .iter()
                .find(|it| Some(it.place_in_world().0) == world.checked_add_signed(-rise)),
            (step, _) => HOUSE.get((self.stage.number() - 1).checked_add_signed(step)?),
        };
        wanted.filter(|stage| self.is_open(stage, session))
    }

    fn draw_details(&self, session: &Session, canvas: &mut Canvas) {
        let (inside, (world, place)) = (PANEL.inset(8, 5), self.stage.place_in_world());
        canvas.panel(PANEL);
        if self.price_left > 0 {
            let (flakes, medals) = MIRROR_PRICE;
            let price = text!(
                "{flakes} golden flakes or {medals} medals from this world open its mirror image"
            );
            canvas.paragraph(Pen::SMALL.centred(), CENTRE, inside.top + 2, inside.width(), &price);
            return;
        }
        let name = text!("{}-{} {}", world + 1, place + 1, self.stage.name);
        canvas.text_within(
            Pen::SMALL.color(palette::GOLD),
            inside.left,
            inside.top + 2,
            inside.width() - 74,
            &name,
        );
        let record = session.save.record(self.stage.id, self.category(session));
        let has_flake = session.save.records.has_golden_flake(self.stage.id);
        let prizes = MEDALS.map(|(medal, icon, _)| (icon, record.medals.contains(medal)));
        for ((icon, is_won), left) in prizes
            .into_iter()
            .chain([(Icon::GoldenFlake, has_flake)])
            .zip((inside.right - 70..).step_by(18))
        {
            canvas.icon(if is_won { icon } else { Icon::NoMedal }, left, inside.top);
        }
        let par = session.maze.settings.par.map(|seconds| u32::from(seconds) * TICKS_PER_SECOND);
        for (label, ticks, left) in
            [("Par", par, inside.left), ("Best", record.best_ticks, inside.left + 100)]
        {
            if let Some(ticks) = ticks {
                let end = canvas.text(Pen::SMALL.color(palette::DIM), left, inside.top + 19, label);
                canvas.text(Pen::SMALL, end + 6, inside.top + 19, &text!("{}", RunTime(ticks)));
            }
        }
    }
}

impl Screen for MapScreen {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let pressed = input.pressed();
        sound.play_music(Tune::Title);
        (self.hop_left, self.price_left) =
            (self.hop_left.saturating_sub(1), self.price_left.saturating_sub(1));
        if backed_out(pressed, sound) {
            return Some(Destination::Rejoin(PlayKind::Campaign).into());
        } else if pressed.intersects(CONFIRM) {
            return confirmed(pressed, sound).then_some(Action::Begin(self.id()));
        } else if pressed.contains(Buttons::Z) {
            let is_allowed = self.is_mirrored || session.save.is_open_mirrored(self.stage);
            heard(
                true,
                if is_allowed { Effect::ThroughTheGlass } else { Effect::MenuRefuse },
                sound,
            );
            self.is_mirrored ^= is_allowed;
            self.price_left =
                if is_allowed || !session.save.is_cleared(self.stage.id) { 0 } else { PRICE_TICKS };
        } else if across(pressed) != 0 || down(pressed) != 0 {
            let onward = self.onward(pressed, session);
            heard(
                true,
                if onward.is_some() { Effect::MenuMove } else { Effect::MenuRefuse },
                sound,
            );
            let ((world, place), next) = (self.stage.place_in_world(), onward?);
            let hop_left = if next.place_in_world().0 == world { HOP_TICKS } else { 0 };
            *self = Self { stage: next, from: place, hop_left, price_left: 0, ..*self };
        } else {
            return None;
        }
        Some(Action::Preview(self.id()))
    }

    fn backdrop(&self, session: &Session) -> Backdrop {
        let ((world, at), mut stops) = (self.stage.place_in_world(), [Stop::default(); STOPS]);
        for stage in self.stage.world() {
            stops[stage.place_in_world().1] = Stop {
                is_open: self.is_open(stage, session),
                is_cleared: session.save.record(stage.id, self.category(session)).is_cleared,
                has_golden_flake: session.save.records.has_golden_flake(stage.id),
            };
        }
        let code = Thing::ROWS.iter().position(|row| row.mark == BOSS_MARKS[world]);
        Backdrop::Map(WorldMap {
            theme: Theme::ALL[world],
            stops,
            boss: code.and_then(|code| Thing::from_bytes([code as u8, 0])),
            hero: session.party.seats[0].hero,
            at,
            from: self.from,
            hop_left: self.hop_left,
            is_mirrored: self.is_mirrored,
        })
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        canvas.heading(NAMES[self.stage.place_in_world().0]);
        let (flakes, medals) = session.save.prizes(self.stage.world());
        canvas.labelled(
            Icon::FlakeMedal,
            Pen::SMALL,
            SAFE_AREA.left,
            SAFE_AREA.top + 2,
            &text!("{medals}/{}", MEDALS.len() * STOPS),
        );
        canvas.labelled(
            Icon::GoldenFlake,
            Pen::SMALL.right(),
            SAFE_AREA.right,
            SAFE_AREA.top + 2,
            &text!("{flakes}/{STOPS}"),
        );
        if self.is_mirrored {
            canvas.text(
                Pen::SMALL.centred(),
                CENTRE,
                SAFE_AREA.top + 22,
                "Mirrored, with less time",
            );
        }
        self.draw_details(session, canvas);
        let prompts = [(Icon::A, "Play"), (Icon::B, "Back"), (Icon::Z, "Mirror")];
        canvas.prompts(&prompts[..2 + usize::from(session.save.is_cleared(self.stage.id))]);
    }
}
