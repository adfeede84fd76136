//! The end of a cup.

use super::action::Action;
use super::cards::{self, draw_trophy};
use super::input::PadInput;
use super::layout::{CENTRE, JINGLE_TICKS};
use super::menu::{backed_out, confirmed};
use super::screen::{Backdrop, Screen};
use crate::bot::Level;
use crate::game::MAX_PLAYERS;
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, text, wave};
use crate::scene::Hero;
use crate::session::Session;
use crate::sound::{Sound, Tune};
use core::cmp::Reverse;
use rdp::{Color, Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH};

/// Presses count from this tick, so that one meant for the tally does not skip the podium.
pub const OPENING: u32 = 60;

/// The least stands highest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    wins: Reverse<u8>,
    /// Its side's place in the last round, which team mates share.
    last_place: u8,
}

/// The rule that put one of these before another with as many wins. They are those off the top step, best first.
fn tie_line(ranks: &[Rank]) -> Option<&'static str> {
    if ranks.windows(2).any(|it| it[0] == it[1]) {
        Some("Ties go by the last round, then by seat")
    } else {
        let is_tied = ranks.windows(2).any(|it| it[0].wins == it[1].wins);
        is_tied.then_some("On equal wins, the last round decides")
    }
}

/// It keeps its own copy of the result, since a rematch wipes the cup's.
pub struct Podium {
    /// Best first.
    heroes: heapless::Vec<Hero, MAX_PLAYERS>,
    /// By hero.
    wins: [u8; MAX_PLAYERS],
    champions: usize,
    tie_line: Option<&'static str>,
    trophy: Option<usize>,
}

impl Podium {
    pub fn new(session: &Session) -> Self {
        let (cup, round) = (session.cup.as_ref(), &session.round);
        let wins = Hero::ALL.map(|hero| cup.map_or(0, |cup| cup.wins(hero)));
        let rank = |&hero: &Hero| Rank {
            wins: Reverse(wins[hero as usize]),
            last_place: round.player_of(hero).map_or(u8::MAX, |it| round.world.place_of(it)),
        };
        let mut heroes = heapless::Vec::<Hero, MAX_PLAYERS>::new();
        for hero in Hero::ALL.into_iter().filter(|&hero| session.party.has(hero)) {
            heroes.insert(heroes.partition_point(|other| rank(other) <= rank(&hero)), hero).ok();
        }
        let trophy = cup.and_then(|cup| cup.trophy(session.party.seats[0].hero));
        let champions = session.leaders().len();
        let ranks: heapless::Vec<_, MAX_PLAYERS> =
            heroes.iter().skip(champions).map(rank).collect();
        Self { heroes, wins, champions, tie_line: tie_line(&ranks), trophy }
    }
}

/// Scraps that burst in from the top, and flutter by changing their width.
fn draw_confetti(ticks: u32, canvas: &mut Canvas) {
    const SCRAPS: u32 = 16;
    let colors = Hero::ALL.map(Hero::color);
    for (nth, color) in (0..).zip(colors.into_iter().chain([Color::WHITE])) {
        for scrap in nth * SCRAPS..(nth + 1) * SCRAPS {
            let seed = (scrap + 1).wrapping_mul(0x9E37_79B9).rotate_left(scrap % 7);
            let fall = (ticks + 3 * ticks.min(30)) * (5 + seed % 6) / 8;
            let Some(fall) = fall.checked_sub((seed >> 8) % 240) else { continue };
            let (own, y) = (ticks + (seed >> 24), (fall % SCREEN_HEIGHT as u32) as i16);
            let x = ((seed >> 12) % (SCREEN_WIDTH as u32 - 16)) as i16 + wave(own, 70, 12);
            let turn = wave(own, 22, 4);
            canvas.fill(Rectangle::new(x, y, 1 + turn, 6 - turn / 2), color);
        }
    }
}

impl Screen for Podium {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let is_new = session.screen_ticks < JINGLE_TICKS;
        sound.play_music(if is_new { Tune::Fanfare } else { Tune::Ending });
        if backed_out(input.pressed(), sound) {
            return Some(Action::Quit);
        }
        confirmed(input.pressed(), sound).then_some(Action::StartCup(session.plan))
    }

    fn backdrop(&self, _: &Session) -> Backdrop {
        Backdrop::Champions(self.heroes.clone(), self.champions)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        const WIDTH: i16 = SAFE_AREA.width() / MAX_PLAYERS as i16;
        draw_confetti(session.screen_ticks % 0x10_0000, canvas);
        cards::announce(self.heroes.first().copied(), " the cup", &session.party, canvas);
        if let Some(level) = self.trophy {
            let words = text!("The {} trophy is yours", Level::ALL[level].name());
            cards::subheading(&words, canvas);
        }
        if session.screen_ticks < OPENING {
            return;
        }
        let reach = WIDTH * self.heroes.len() as i16 / 2;
        let panel = Rectangle::new(CENTRE - reach, 182, 2 * reach, 24);
        canvas.panel(panel);
        for (&hero, left) in self.heroes.iter().zip((panel.left + 8..).step_by(WIDTH as usize)) {
            canvas.icon(Icon::face(hero), left, panel.top + 4);
            draw_trophy(self.wins[hero as usize] > 0, left + 20, panel.top + 4, canvas);
            let wins = text!("{}", self.wins[hero as usize]);
            canvas.text(Pen::SMALL, left + 38, panel.top + 6, &wins);
        }
        if let Some(words) = self.tie_line {
            canvas.text(Pen::SMALL.centred(), CENTRE, panel.top - 14, words);
        }
        canvas.prompts(&[(Icon::A, "Rematch"), (Icon::B, "Change the cup")]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tie_is_settled_by_a_rule_that_the_screen_names() {
        let rank = |wins, last_place| Rank { wins: Reverse(wins), last_place };
        assert!(rank(2, 4) < rank(1, 2) && rank(1, 2) < rank(1, 3));
        assert_eq!(tie_line(&[rank(2, 4), rank(1, 2), rank(0, 2)]), None);
        let by_round = tie_line(&[rank(2, 4), rank(1, 2), rank(1, 3)]).unwrap();
        assert!(by_round.contains("last round") && !by_round.contains("seat"));
        let by_both = tie_line(&[rank(0, 2), rank(0, 3), rank(0, 3)]).unwrap();
        assert!(by_both.contains("last round") && by_both.contains("seat"));
        assert!(crate::interface::SMALL.width(by_both) <= SAFE_AREA.width());
    }
}
