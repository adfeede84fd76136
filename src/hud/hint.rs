//! The panel that names a maze and gives its hint.

use crate::game::Angle;
use crate::game::guns::Gun;
use crate::interface::{Canvas, Pen, SAFE_AREA, SMALL, Text, palette, text};
use crate::session::{MazeId, Round};
use crate::stages::{FIRST_HOUSE_ID, StageId};
use rdp::{Rectangle, SCREEN_WIDTH};

const CENTRE: i16 = SCREEN_WIDTH / 2;
const WIDTH: i16 = SAFE_AREA.width() - 16;
const RIMS: i16 = 9;

/// Where the hint stands during play. It moves whenever it would cover a hero or the way just ahead, and
/// goes if there is nowhere left or it has moved too often. The pause always has it.
#[derive(Clone, Copy, Default)]
pub struct HintPlace {
    /// Or else at the bottom.
    is_at_top: bool,
    moves: u8,
}

struct Hint<'a> {
    name: Text,
    lines: heapless::Vec<&'a str, 12>,
}

impl<'a> Hint<'a> {
    /// As much as fits on a panel no higher than `room`.
    fn of(round: &'a Round, room: i16) -> Self {
        let settings = &round.world.maze().settings;
        let name = match round.id {
            MazeId::Stage(id @ StageId(FIRST_HOUSE_ID..)) | MazeId::Mirrored(id) => {
                let (world, place) = id.stage().place_in_world();
                text!("{}-{} {}", world + 1, place + 1, settings.name)
            }
            MazeId::Stage(id) => text!("{}. {}", id.stage().number(), settings.name),
            MazeId::Endless { code, level } => text!("{code}, maze {level}"),
            _ => text!("{}", settings.name),
        };
        let mut lines = heapless::Vec::new();
        let most = lines.capacity().min(((room - RIMS) / SMALL.height() - 1) as usize);
        lines.extend(SMALL.lines(&settings.hint, WIDTH).take(most));
        Self { name, lines }
    }

    /// At the bottom. It is empty if there is nothing to say.
    fn panel(&self) -> Rectangle {
        let widest =
            self.lines.iter().map(|line| SMALL.width(line)).fold(SMALL.width(&self.name), i16::max);
        let rows = self.lines.len() as i16 + i16::from(!self.name.is_empty());
        let (width, height) =
            (widest.min(WIDTH) + 16, if rows > 0 { rows * SMALL.height() + RIMS } else { 0 });
        Rectangle::new(CENTRE - width / 2, SAFE_AREA.bottom - height, width, height)
    }

    fn draw(&self, panel: Rectangle, canvas: &mut Canvas) {
        if panel.is_empty() {
            return;
        }
        let pen = Pen::SMALL.centred();
        canvas.panel(panel);
        canvas.text_within(pen.color(palette::GOLD), CENTRE, panel.top + 5, WIDTH, &self.name);
        for (number, line) in (i16::from(!self.name.is_empty())..).zip(&self.lines) {
            canvas.text(pen, CENTRE, panel.top + 5 + number * SMALL.height(), line);
        }
    }
}

/// Draws the maze's name and hint at the bottom, on a panel no higher than `room`, and returns its top.
pub fn draw_hint(round: &Round, canvas: &mut Canvas, room: i16) -> i16 {
    let hint = Hint::of(round, room);
    let panel = hint.panel();
    hint.draw(panel, canvas);
    panel.top
}

/// The hint, at a place that is free.
pub struct PlacedHint<'a> {
    hint: Hint<'a>,
    panel: Rectangle,
}

impl PlacedHint<'_> {
    /// Where the clock and the hearts can begin, so that the hint does not hide them.
    pub fn top_of_hud(&self) -> i16 {
        let is_in_the_way = self.panel.top < SAFE_AREA.top && !self.panel.is_empty();
        if is_in_the_way { self.panel.bottom + 5 } else { SAFE_AREA.top }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.hint.draw(self.panel, canvas);
    }
}

impl HintPlace {
    /// Stays here or moves to the other place, whichever is free.
    #[inline(never)]
    pub fn settle<'a>(&mut self, round: &'a Round) -> Option<PlacedHint<'a>> {
        const MOST_MOVES: u8 = 4;
        // There the news has the rule's line, and a panel would cover a start or the scores.
        if round.world.is_shared_arena() || self.moves == MOST_MOVES {
            return None;
        }
        let mut hint = Hint::of(round, SAFE_AREA.height());
        if round.views > 1 && !round.world.has_one_camera() && !hint.lines.is_empty() {
            hint.name.clear();
        }
        let panel = hint.panel();
        let at = |is_at_top: bool| {
            let top = if is_at_top { SAFE_AREA.top - 4 } else { panel.top };
            Rectangle { top, bottom: top + panel.height(), ..panel }
        };
        let is_free = |&place: &bool| !(0..round.views).any(|view| covers(at(place), round, view));
        let Some(is_at_top) = [self.is_at_top, !self.is_at_top].into_iter().find(is_free) else {
            self.moves = MOST_MOVES;
            return None;
        };
        *self = Self { is_at_top, moves: self.moves + u8::from(is_at_top != self.is_at_top) };
        Some(PlacedHint { hint, panel: at(is_at_top) })
    }
}

/// Whether `panel` covers a view's own hero, or any in a lone view; or once play has begun, the ground just before its own
/// and the guns that it is fighting.
pub(super) fn covers(panel: Rectangle, round: &Round, view: usize) -> bool {
    const JUST_AHEAD: i32 = 400;
    let (players, yaw) = (round.world.players(), round.world.camera(view).yaw);
    let is_the_only_view = round.views == 1;
    let heroes = players.iter().filter(|it| is_the_only_view || usize::from(it.index) == view);
    let ends = heroes.flat_map(|it| {
        [
            (it.position + (yaw + Angle::HALF).offset(100)).at_height(0),
            it.chest(),
            (it.position + yaw.offset(60)).at_height(280),
        ]
    });
    let ahead = (players[view].position + players[view].facing.offset(JUST_AHEAD)).at_height(0);
    let is_engaged = |gun: &&Gun| {
        gun.lock.target() == Some(view as u8) || players[view].sighted_gun == Some(gun.index)
    };
    let foes = round.world.guns().iter().filter(is_engaged).map(Gun::centre);
    ends.chain(foes.chain([ahead]).filter(|_| round.world.is_running())).any(|point| {
        let [x, y] = round.scene.project(view, point);
        !panel.intersection(Rectangle::new(x - 16, y - 2, 32, 4)).is_empty()
            && round.scene.shows(view, point)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stages::HOUSE;

    #[test]
    fn each_of_the_campaign_s_hints_is_one_line() {
        for stage in &HOUSE {
            let hint = stage.maze().settings.hint;
            assert_eq!(SMALL.lines(&hint, WIDTH).count(), 1, "{hint}");
        }
    }
}
