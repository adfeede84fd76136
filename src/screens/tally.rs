//! A cup's standings after a round. Friends come and go here.

use super::action::{Action, Destination, Topic};
use super::cards::{self, Card, TEAMS, draw_trophy, driver, score_icon};
use super::input::PadInput;
use super::layout::{CHEER_TICKS, JINGLE_TICKS};
use super::menu::{backed_out, confirmed, heard};
use super::screen::{Backdrop, Screen};
use crate::game::TICKS_PER_SECOND;
use crate::interface::{Canvas, Icon, palette, text};
use crate::scene::{Hero, backdrop::Stand};
use crate::session::{Cup, Session};
use crate::sound::{Effect, Sound, Tune};

/// The winner's trophy lands at this tick, and only then does the screen take presses.
pub const LANDING: u32 = CHEER_TICKS + 40;
/// The last tally gives way to the podium at this one.
const LAST_ENDS: u32 = LANDING + 2 * TICKS_PER_SECOND;

pub struct Tally;

fn draw_card(hero: Hero, cup: &Cup, session: &Session, canvas: &mut Canvas) {
    let (party, round) = (&session.party, &session.round);
    let card = Card::open(hero as usize, party.has(hero).then_some(hero), party, canvas);
    if !party.has(hero) {
        return;
    }
    let step = if cup.plan.wins > 4 { 12 } else { 15 };
    let left = card.middle() - 8 - step * i16::from(cup.plan.wins - 1) / 2;
    let falling = LANDING.saturating_sub(session.screen_ticks) as i16;
    for nth in 0..cup.plan.wins {
        let (left, top) = (left + step * i16::from(nth), card.line(1).top + 1);
        let is_new = nth + 1 == cup.wins(hero) && round.winners().contains(&hero) && falling > 0;
        draw_trophy(nth < cup.wins(hero) && !is_new, left, top, canvas);
        if is_new && falling < 24 {
            draw_trophy(true, left, top - (24 * 24 - (24 - falling).pow(2)) / 5, canvas);
        }
    }
    let (color, words) = driver(hero, party, session);
    card.write(2, color, &words, canvas);
    if let Some(player) = round.player_of(hero) {
        let score = round.world.score_of(player);
        let (color, icon, words) = match party.entrant(hero).team.map(|it| TEAMS[usize::from(it)]) {
            Some((name, color)) => (color, None, text!("{name} {score}")),
            None => (palette::RIM, Some(score_icon(round.world.rule())), text!("{score}")),
        };
        card.tab(palette::PANEL, color, icon, &words, canvas);
    }
}

impl Screen for Tally {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let (cup, ticks, pressed) = (session.cup.as_ref()?, session.screen_ticks, input.pressed());
        heard(ticks == LANDING && !session.round.winners().is_empty(), Effect::Medal, sound);
        if cup.is_decided() {
            return (confirmed(pressed, sound) || ticks >= LAST_ENDS)
                .then_some(Destination::Podium.into());
        } else if ticks >= JINGLE_TICKS {
            sound.play_music(Tune::Title);
        }
        if backed_out(pressed, sound) {
            return Some(Destination::Notice(Topic::EndCup).into());
        }
        confirmed(pressed, sound).then_some(Action::NextRound)
    }

    fn backdrop(&self, session: &Session) -> Backdrop {
        let Some(age) = session.screen_ticks.checked_sub(CHEER_TICKS) else {
            return Backdrop::Round;
        };
        let (winners, crowned) = (session.round.winners(), session.leaders());
        Backdrop::Tally(Hero::ALL.map(|hero| {
            let cheers_for = winners.contains(&hero).then_some(age);
            let is_crowned = crowned.contains(&hero);
            session.party.has(hero).then_some(Stand { hero, cheers_for, is_crowned })
        }))
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        let Some(cup) = session.cup.as_ref().filter(|_| session.screen_ticks >= CHEER_TICKS) else {
            return cards::draw_finish(session, canvas);
        };
        let party = &session.party;
        cards::announce(session.round.winners().first().copied(), "", party, canvas);
        let has_room = party.seats.len() < Hero::ALL.len();
        let news = match cards::tie_line(session) {
            Some(tie) => text!("{tie}"),
            None if cup.is_decided() => text!("And that takes the cup!"),
            None if party.unplugged(&session.pads).is_some() => {
                text!("Any pad can press A for that seat")
            }
            None if cup.most_wins() + 1 == cup.plan.wins => {
                text!("Round {}. Match point!", cup.rounds)
            }
            None if has_room => text!("Round {}. Friends: press A to join", cup.rounds),
            None => text!("Round {}. First to {} wins", cup.rounds, cup.plan.wins),
        };
        cards::subheading(&news, canvas);
        Hero::ALL.into_iter().for_each(|hero| draw_card(hero, cup, session, canvas));
        if session.screen_ticks >= LANDING && !cup.is_decided() {
            let prompts = [(Icon::A, "Next"), (Icon::B, "End cup"), (Icon::L, "Sit out")];
            canvas.prompts(&prompts[..2 + usize::from(party.seats.len() > 1)]);
        }
    }
}
