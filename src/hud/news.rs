//! One line that says what a rule is about to do, or asks of the players.

use rdp::Color;

use crate::game::modes::bowl::{SHOWER_BEGINS, SHOWER_NOTICE};
use crate::game::modes::crumbling::WARNING_TICKS;
use crate::game::modes::golden::DOUBLE_TICKS;
use crate::game::{Contest, Player, TICKS_PER_SECOND, Verdict};
use crate::interface::{Canvas, Pen, palette};
use crate::session::Round;

const SHOWN_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// A new ghost is told its buttons for this long after its fall.
const LESSON_TICKS: u32 = 9 * TICKS_PER_SECOND;
/// The tie rule is stated for the clock's last ticks, if it would decide the round.
const CLOSING_TICKS: u32 = 10 * TICKS_PER_SECOND;

fn news(round: &Round) -> Option<(&'static str, Color)> {
    let world = &round.world;
    let (left, ticks) = (world.clock().left, world.ticks());
    let has_just_come = |moment: u32| left <= moment && moment - left < SHOWN_TICKS;
    let is_a_new_ghost = |player: &Player| {
        !player.is_playing() && player.blow.is_some_and(|blow| ticks - blow.at < LESSON_TICKS)
    };
    Some(match world.contest() {
        _ if world.outcome().is_some() => return None,
        _ if ticks < SHOWN_TICKS && world.is_shared_arena() => (world.rule().line(), palette::TEXT),
        Contest::Ricochet(it)
            if it.floor.cracked_at > 0 && ticks - it.floor.cracked_at < WARNING_TICKS =>
        {
            ("The floor is going!", palette::GOLD)
        }
        Contest::Ricochet(_) if world.players().iter().take(round.views).any(is_a_new_ghost) => {
            ("Ghost: A turns a mirror, B spits", palette::TEXT)
        }
        Contest::Bowl(_) if has_just_come(SHOWER_BEGINS + SHOWER_NOTICE) => {
            ("A shower in the middle!", palette::GOLD)
        }
        Contest::GoldenFlake(_) if has_just_come(DOUBLE_TICKS) => ("Double points!", palette::GOLD),
        _ if left < CLOSING_TICKS && world.standings().verdict() != Verdict::Outright => {
            (world.rule().tie_line(), palette::TEXT)
        }
        Contest::Helpings if world.goal().shut.is_none() => ("Race to the plate!", palette::GOOD),
        Contest::Helpings => match world.contest().next_helping(world.field()) {
            None => ("Last helping: eat up!", palette::GOLD),
            Some(..=120) => ("More flakes!", palette::TEXT),
            Some(_) => return None,
        },
        _ => return None,
    })
}

#[inline(never)]
pub fn draw(round: &Round, x: i16, top: i16, canvas: &mut Canvas) {
    if let Some((words, color)) = news(round) {
        canvas.text(Pen::SMALL.centred().color(color), x, top, words);
    }
}
