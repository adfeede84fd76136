//! The result of a versus round.

use super::action::Action;
use super::input::PadInput;
use super::layout::{CHEER_TICKS, RESULTS};
use super::menu::{MARGIN, Menu, ROW};
use super::screen::{Backdrop, Screen};
use crate::game::{MAX_PLAYERS, PlayerStatus};
use crate::hud;
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, palette, text};
use crate::session::Session;
use crate::sound::Sound;
use rdp::Rectangle;

const CHOICES: [(Action, &str); 2] = [(Action::Restart, "Rematch"), (Action::Quit, "Another maze")];

#[derive(Default)]
pub struct Results(Menu);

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
            hud::draw(round, canvas);
            return hud::draw_banner(canvas, session.screen_ticks, palette::GOLD, "Finish!");
        }
        let mut order: heapless::Vec<usize, MAX_PLAYERS> = (0..world.players().len()).collect();
        order.sort_unstable_by_key(|player| (world.place_of(*player), *player));
        let hero = |player: usize| round.heroes[player];
        let is_draw = order.get(1).is_some_and(|second| world.place_of(*second) == 0);
        canvas.heading(&if is_draw {
            text!("A draw!")
        } else {
            text!("{} wins!", hero(order[0]).name())
        });
        let is_broken_tie = |pair: &[usize]| {
            let [score, other] = [pair[0], pair[1]].map(|it| world.players()[it].score());
            score == other && world.place_of(pair[0]) != world.place_of(pair[1])
        };
        if order.windows(2).any(is_broken_tie) {
            let panel =
                Rectangle { top: SAFE_AREA.bottom - 39, right: RESULTS.left - 2, ..SAFE_AREA };
            canvas.panel(panel);
            for (line, top) in ["A tie goes to who", "reached the goal"].into_iter().zip([5, 20]) {
                canvas.text(
                    Pen::SMALL.centred(),
                    (panel.left + panel.right) / 2,
                    panel.top + top,
                    line,
                );
            }
        }
        canvas.panel(RESULTS);
        let inside = RESULTS.inset(MARGIN + 2, MARGIN + 2);
        for (index, top) in order.into_iter().zip((inside.top..).step_by(30)) {
            let (player, hero) = (&world.players()[index], hero(index));
            let pen = Pen::SMALL.color(palette::of(hero));
            canvas.text(Pen::SMALL, inside.left, top + 2, &text!("{}", world.place_of(index) + 1));
            canvas.labelled(Icon::face(hero), pen, inside.left + 10, top, hero.name());
            canvas.text(Pen::LARGE.right(), inside.right, top + 2, &text!("{}", player.score()));
            let flakes = text!("{}", player.flakes);
            let end = canvas.labelled(Icon::Flake, Pen::SMALL, inside.left + 26, top + 13, &flakes);
            if matches!(player.status, PlayerStatus::Finished { .. }) {
                let bonus = text!("{}", player.score() - player.flakes);
                canvas.labelled(Icon::Goal, Pen::SMALL, end + 7, top + 13, &bonus);
            }
        }
        let rows = RESULTS.inset(MARGIN, MARGIN);
        let rows = Rectangle { top: rows.bottom - CHOICES.len() as i16 * ROW - 1, ..rows };
        self.0.draw_rows(&CHOICES, canvas, rows, session.ticks);
    }
}
