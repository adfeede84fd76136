//! The result of a single round of versus. Friends come and go here.

use super::action::Action;
use super::cards::{self, driver};
use super::input::PadInput;
use super::layout::{CHEER_TICKS, RESULTS};
use super::menu::{MARGIN, Menu, ROW};
use super::screen::{Backdrop, Screen};
use crate::game::modes::GOAL_BONUS;
use crate::game::{MAX_PLAYERS, Rule};
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, SMALL, palette, text};
use crate::session::Session;
use crate::sound::Sound;
use rdp::Rectangle;

const CHOICES: [(Action, &str); 2] = [(Action::Restart, "Rematch"), (Action::Quit, "Another maze")];

#[derive(Default)]
pub struct Results(Menu);

fn draw_player(index: usize, top: i16, session: &Session, canvas: &mut Canvas) {
    let (world, hero) = (&session.round.world, session.round.heroes[index]);
    let (inside, pen) = (RESULTS.inset(MARGIN + 2, 0), Pen::SMALL.color(palette::of(hero)));
    canvas.text(Pen::SMALL, inside.left, top + 2, &text!("{}", world.place_of(index) + 1));
    canvas.labelled(Icon::face(hero), pen, inside.left + 10, top, hero.name());
    let score = text!("{}", world.score_of(index));
    canvas.text(Pen::LARGE.right(), inside.right, top + 2, &score);
    let (color, words) = driver(hero, &session.party, session);
    let end = canvas.text(Pen::SMALL.color(color), inside.left + 10, top + 15, &words) + 3;
    if world.rule() == Rule::Classic && world.players()[index].has_finished() {
        canvas.labelled(Icon::Goal, Pen::SMALL, end, top + 13, &text!("+{GOAL_BONUS}"));
    }
}

impl Screen for Results {
    fn tick(&mut self, _: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        self.0.choose(&CHOICES, input.pressed(), sound)
    }

    fn backdrop(&self, session: &Session) -> Backdrop {
        if session.screen_ticks < CHEER_TICKS { Backdrop::Round } else { Backdrop::Podium }
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let (round, world) = (&session.round, &session.round.world);
        if session.screen_ticks < CHEER_TICKS {
            return cards::draw_finish(session, canvas);
        }
        cards::announce(round.winners().first().copied(), "", &session.party, canvas);
        let note = cards::tie_line(session).unwrap_or(match session.party.seats.len() {
            1 => "Friends: press A to join",
            MAX_PLAYERS => "To leave, press L",
            _ => "Press A to join, or L to leave",
        });
        let panel = Rectangle { right: RESULTS.left - 2, ..SAFE_AREA };
        let (x, width) = ((panel.left + panel.right) / 2, panel.width() - 14);
        let top = panel.bottom - 10 - SMALL.lines(note, width).count() as i16 * SMALL.height();
        canvas.panel(Rectangle { top, ..panel });
        canvas.paragraph(Pen::SMALL.centred(), x, top + 5, width, note);
        canvas.panel(RESULTS);
        let (standings, mut top) = (world.standings(), RESULTS.top + MARGIN + 2);
        for place in 0..MAX_PLAYERS as u8 {
            for index in (0..world.players().len()).filter(|&it| standings.place_of(it) == place) {
                draw_player(index, top, session, canvas);
                top += 30;
            }
        }
        let rows = RESULTS.inset(MARGIN, MARGIN);
        let rows = Rectangle { top: rows.bottom - CHOICES.len() as i16 * ROW - 1, ..rows };
        self.0.draw_rows(&CHOICES, canvas, rows, session.ticks);
    }
}
