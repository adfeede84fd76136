//! The words of the sign that a hero has come to.

use core::cell::Cell;

use maze::Thing;
use rdp::{Color, Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH};

use super::UNDER_THE_CLOCK;
use super::hint::covers;
use crate::game::TICKS_PER_SECOND;
use crate::interface::{Canvas, Pen, SAFE_AREA, SMALL, palette};
use crate::session::Round;

const WOOD: Color = Color::hex(0x6A_3C_1C);
const WIDTH: i16 = SAFE_AREA.width() - 16;
const RIMS: i16 = 9;
/// The words stay this long after the hero has left, and longer for each letter, so that a runner can read them.
const LEAST_TICKS: u32 = TICKS_PER_SECOND;
const TICKS_A_LETTER: u32 = 3;

#[derive(Default)]
pub struct SignPanel {
    /// Which of the maze's texts it shows, and the tick at which it goes.
    shown: Option<(usize, u32)>,
    /// Of the bottom, under the clock, and the middle. Only the picture can tell which is free, so drawing moves it.
    place: Cell<usize>,
}

impl SignPanel {
    /// Call it in each tick of play.
    #[inline]
    pub fn follow(&mut self, round: &Round) {
        if round.world.toys().landmarks.sign_rows != 0 && round.world.is_running() {
            self.look_for_signs(round);
        }
    }

    #[inline(never)]
    fn look_for_signs(&mut self, round: &Round) {
        let (world, maze) = (&round.world, round.world.maze());
        let people = world.players().iter().take(round.views).filter(|it| it.is_playing());
        let things = people.flat_map(|it| maze.cell(world.map().grid_at(it.position)).things());
        let texts = things.filter_map(|thing| match thing {
            Thing::Sign(digit) => Some(usize::from(digit) - 1),
            _ => None,
        });
        let shown = self.shown.filter(|&(_, until)| world.ticks() < until);
        // With heroes at two signs, the one that is being read stays.
        let is_new = |&text: &usize| shown.is_none_or(|it| it.0 != text);
        let text = texts.filter(|&text| !maze.settings.signs[text].is_empty()).min_by_key(is_new);
        let lasts =
            |text: usize| LEAST_TICKS + TICKS_A_LETTER * maze.settings.signs[text].len() as u32;
        self.shown = text.map(|text| (text, world.ticks() + lasts(text))).or(shown);
    }

    pub fn is_shown(&self) -> bool {
        self.shown.is_some()
    }

    /// Draws the words where they cover no hero, if there is such a place.
    pub fn draw(&self, round: &Round, canvas: &mut Canvas) {
        let Some((text, _)) = self.shown else { return };
        let words = &round.world.maze().settings.signs[text];
        let lines: heapless::Vec<_, 8> = SMALL.lines(words, WIDTH).take(8).collect();
        let width = lines.iter().map(|line| SMALL.width(line)).fold(0, i16::max).min(WIDTH) + 16;
        let height = lines.len() as i16 * SMALL.height() + RIMS;
        let tops = [SAFE_AREA.bottom - height, UNDER_THE_CLOCK, (SCREEN_HEIGHT - height) / 2];
        let at =
            |place: usize| Rectangle::new((SCREEN_WIDTH - width) / 2, tops[place], width, height);
        let is_free = |&place: &usize| !(0..round.views).any(|view| covers(at(place), round, view));
        let mut places = (0..tops.len()).map(|step| (self.place.get() + step) % tops.len());
        self.place.set(places.find(is_free).unwrap_or(self.place.get()));

        let panel = at(self.place.get());
        canvas.rounded(panel, WOOD, palette::RIM);
        for (number, line) in (0..).zip(lines) {
            let top = panel.top + 5 + number * SMALL.height();
            canvas.text(Pen::SMALL.centred(), SCREEN_WIDTH / 2, top, line);
        }
    }
}
