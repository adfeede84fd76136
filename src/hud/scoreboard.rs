//! The display of a versus round on one screen: a plate for each player along the top, where it hides none of the
//! arena, with the clock between them.

use rdp::Rectangle;

use super::{CENTRE_X, HEART_STEP, digits, draw_clock};
use crate::game::modes::haunt::SPIT_TICKS;
use crate::game::{MAX_PLAYERS, Player, PlayerSet, Rule};
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, palette};
use crate::scene::side_color;
use crate::session::Round;

const WIDTH: i16 = 54;
const HEIGHT: i16 = 35;
const TOP: i16 = SAFE_AREA.top - 4;
const CLOCK_WIDTH: i16 = 52;

/// Team mates stand side by side.
fn plate_of(round: &Round, player: usize) -> Rectangle {
    let (count, teams) = (round.world.players().len(), &round.world.field().teams);
    let order = |player: usize| (teams.iter().position(|&team| team == teams[player]), player);
    let nth = (0..count).filter(|&other| order(other) < order(player)).count();
    let slot = (nth + usize::from(count <= 2)) as i16 - MAX_PLAYERS as i16 / 2;
    let clock = if slot < 0 { -CLOCK_WIDTH / 2 } else { CLOCK_WIDTH / 2 + 2 };
    Rectangle::new(CENTRE_X + clock + slot * (WIDTH + 2), TOP, WIDTH, HEIGHT)
}

/// It goes through the players once for each picture, since a change of picture costs more than a sprite.
#[inline(never)]
pub fn draw(round: &Round, leaders: PlayerSet, canvas: &mut Canvas) {
    let world = &round.world;
    let standings = world.standings();
    let plates: heapless::Vec<(&Player, Rectangle), MAX_PLAYERS> =
        world.players().iter().map(|it| (it, plate_of(round, it.index.into()))).collect();
    for &(player, plate) in &plates {
        let color = side_color(world, player, round.heroes[usize::from(player.index)]);
        let rim = if leaders.contains(player.index) { palette::TEXT } else { color };
        canvas.fill(plate, rim);
        canvas.fill(plate.inset(1, 1), palette::INK.mix(color, 80));
    }
    for &(player, plate) in &plates {
        canvas.icon(Icon::face(round.heroes[usize::from(player.index)]), plate.left + 2, TOP + 1);
    }
    for icon in [Icon::LostHeart, Icon::Heart] {
        for &(player, plate) in
            plates.iter().filter(|it| world.contest().haunt_of(it.0.index).is_none())
        {
            let room = WIDTH - 4 - Icon::SIZE;
            let step = (room / i16::from(player.full_hearts - 1).max(1)).min(HEART_STEP);
            let hearts = if icon == Icon::Heart {
                0..player.hearts
            } else {
                player.hearts..player.full_hearts
            };
            for heart in hearts.rev() {
                canvas.icon(icon, plate.left + 2 + i16::from(heart) * step, TOP + 18);
            }
        }
    }
    for &(player, plate) in &plates {
        let (index, right) = (usize::from(player.index), plate.right - 3);
        if let Some(haunt) = world.contest().haunt_of(player.index) {
            let gauge = Rectangle::new(plate.left + 4, TOP + 23, WIDTH - 8, 7);
            let (ready, color) = (SPIT_TICKS - haunt.spit_wait, palette::of(round.heroes[index]));
            canvas.bar(gauge, ready.into(), SPIT_TICKS.into(), color);
            canvas.text(Pen::SMALL.right().color(palette::DIM), right, TOP + 3, "Out");
            continue;
        }
        let is_fresh = player.points > 0 && world.ticks() - player.scored_at < 8;
        let color = if leaders.contains(player.index) { palette::GOLD } else { palette::TEXT };
        let (pen, score) =
            (Pen::LARGE.right().color(color), digits(standings.score_of(index).into()));
        canvas.text(pen, right, TOP - 2 * i16::from(is_fresh), &score);
    }
    for &(_, plate) in plates.iter().filter(|it| leaders.contains(it.0.index)) {
        canvas.icon(Icon::Crown, plate.left + 2, TOP - 9);
    }
    draw_clock(round, CENTRE_X, SAFE_AREA.top - 2, canvas);
    let aim = match world.rule() {
        Rule::Classic => "Eat",
        Rule::Bowl => "Carry",
        Rule::Ricochet => "Keep",
        Rule::GoldenFlake => "Hold",
    };
    let pen = Pen::SMALL.centred();
    canvas.labelled(super::tally_icon(world), pen, CENTRE_X + 1, TOP + HEIGHT - 11, aim);
}
