//! An arrow over each person's own hero, whenever it could be taken for another.

use crate::game::{Angle, Player, TICKS_PER_SECOND};
use crate::interface::{Canvas, palette, wave};
use crate::session::Round;

const AT_FIRST: u32 = 4 * TICKS_PER_SECOND;
const COMPANY: i32 = 600;
/// Just over the tallest hero.
const HEIGHT: i32 = 330;

pub fn draw(round: &Round, canvas: &mut Canvas) {
    let (players, ticks) = (round.world.players(), round.world.ticks());
    for player in players.iter().take(round.views).filter(|it| players.len() > 1 && it.is_playing())
    {
        let is_near = |other: &Player| {
            let (east, south) = (other.position - player.position).units();
            other.index != player.index && east.abs().max(south.abs()) < COMPANY
        };
        let (view, above) = (usize::from(player.index), player.position.at_height(HEIGHT));
        if (ticks < AT_FIRST || players.iter().any(is_near)) && round.scene.shows(view, above) {
            let [x, y] = round.scene.project(view, above);
            canvas.arrow(
                x,
                y - 6 - wave(ticks, 40, 3),
                Angle::SOUTH,
                palette::of(round.heroes[view]),
            );
        }
    }
}
