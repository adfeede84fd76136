//! An arrow over each person's own hero, whenever it could be taken for another.

use super::tags::fresh_blow;
use crate::game::{Angle, Mode, Player, PlayerSet, Rule, TICKS_PER_SECOND};
use crate::interface::{Canvas, palette, wave};
use crate::scene;
use crate::session::Round;

const AT_FIRST: u32 = 4 * TICKS_PER_SECOND;
const COMPANY: i32 = 600;
/// Just over the tallest hero.
const HEIGHT: i32 = 330;

pub fn draw(round: &Round, leaders: PlayerSet, canvas: &mut Canvas) {
    let (players, ticks) = (round.world.players(), round.world.ticks());
    for player in players.iter().take(round.views).filter(|it| players.len() > 1 && it.is_playing())
    {
        let is_near = |other: &Player| {
            let (east, south) = (other.position - player.position).units();
            other.index != player.index && east.abs().max(south.abs()) < COMPANY
        };
        let view = usize::from(player.index);
        let above =
            if round.world.is_shared_arena() || player.has_gold || round.world.rule() == Rule::Bowl
            {
                scene::top_of(&round.world, player)
            } else {
                player.position.at_height(HEIGHT)
            };
        // On one screen, arrows over everyone would say nothing. There it tells people from rivals, and
        // finds a hero who is in a scrum or has just returned.
        let is_wanted = match round.world.is_shared_arena() {
            true => {
                round.views < players.len()
                    || players.iter().any(is_near)
                    || player.safety > 0 && player.hearts == player.full_hearts
            }
            false => players.iter().any(is_near),
        };
        let is_explained =
            round.world.setup().mode == Mode::Versus && fresh_blow(round, player).is_some();
        if (ticks < AT_FIRST || is_wanted) && !is_explained && round.scene.shows(view, above) {
            let [x, y] = round.scene.project(view, above);
            let crown = if leaders.contains(player.index) { 12 } else { 0 };
            canvas.arrow(
                x,
                y - 6 - crown - wave(ticks, 40, 3),
                Angle::SOUTH,
                palette::of(round.heroes[view]),
            );
        }
    }
}
