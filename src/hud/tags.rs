//! What stands over a hero in versus: the leader's crown, and who or what has just hit it.

use rdp::Rectangle;

use super::UNDER_THE_CLOCK;
use crate::game::player::{Blow, Cause};
use crate::game::{MAX_PLAYERS, Player, PlayerSet};
use crate::interface::{Canvas, Icon, Pen, SMALL, palette};
use crate::scene;
use crate::session::Round;

/// Ticks for which a hit is explained.
const BLOW_TICKS: u32 = 50;

/// The hit that is being explained, if any. Who swung a spoon is plain to see.
pub fn fresh_blow(round: &Round, player: &Player) -> Option<Blow> {
    player
        .blow
        .filter(|blow| blow.cause != Cause::Spoon && round.world.ticks() - blow.at < BLOW_TICKS)
}

/// `areas` has each view. A view of one player's explains only that player's hits.
#[inline(never)]
pub fn draw(round: &Round, leaders: PlayerSet, areas: &[Rectangle], canvas: &mut Canvas) {
    let mut plates = Plates::under(if areas.len() == 1 { UNDER_THE_CLOCK } else { 0 });
    for player in round.world.players() {
        let (blow, leads) = (fresh_blow(round, player), leaders.contains(player.index));
        if blow.is_none() && !leads {
            continue;
        }
        let top = scene::top_of(&round.world, player);
        for (view, area) in areas.iter().enumerate().filter(|it| round.scene.shows(it.0, top)) {
            let [x, y] = round.scene.project(view, top);
            match blow.filter(|_| areas.len() == 1 || view == usize::from(player.index)) {
                Some(blow) => {
                    let risen = (round.world.ticks() - blow.at).min(6) as i16;
                    let x = x.clamp(area.left + 46, area.right - 46);
                    // Where the scores leave no room over a hero, it goes under its feet.
                    let top = if y - Icon::SIZE >= plates.ceiling {
                        y - Icon::SIZE - risen
                    } else {
                        round.scene.project(view, player.position.at_height(0))[1] + 2 + risen
                    };
                    let top = top.max(area.top).max(plates.ceiling);
                    explain(round, blow, [x, top], &mut plates, canvas);
                }
                None if leads => canvas.icon(Icon::Crown, x - Icon::SIZE / 2, y - Icon::SIZE + 3),
                None => {}
            }
        }
    }
}

/// Those that have been drawn in this frame.
struct Plates {
    drawn: heapless::Vec<Rectangle, MAX_PLAYERS>,
    /// None goes above this row.
    ceiling: i16,
}

impl Plates {
    fn under(ceiling: i16) -> Self {
        Self { drawn: heapless::Vec::new(), ceiling }
    }

    /// Moves `plate` until it covers no other: up, off the heroes, unless there is no room there.
    fn place(&mut self, mut plate: Rectangle) -> Rectangle {
        let has_room_above = plate.top - self.ceiling >= 2 * self.drawn.len() as i16 * Icon::SIZE;
        while let Some(other) = self.drawn.iter().find(|it| !it.intersection(plate).is_empty()) {
            let top = if has_room_above { other.top - Icon::SIZE } else { other.bottom };
            (plate.top, plate.bottom) = (top, top + Icon::SIZE);
        }
        self.drawn.push(plate).ok();
        plate
    }
}

fn explain(
    round: &Round,
    blow: Blow,
    [x, top]: [i16; 2],
    plates: &mut Plates,
    canvas: &mut Canvas,
) {
    let word = match (blow.cause, blow.by) {
        (Cause::Pellet, _) => "Shot by",
        (Cause::Bounce, _) => "Banked by",
        (Cause::Swat, _) => "Swatted by",
        (Cause::Shell, _) => "Shelled by",
        (Cause::Spoon, _) => "Whacked by",
        (Cause::Charge, _) => "Rammed",
        (Cause::Burn, _) => "Burnt",
        (Cause::Fall, None) => "Fell",
        (Cause::Fall, Some(_)) => "Pushed by",
    };
    let (icon, color) = match (blow.by.map(|by| round.heroes[usize::from(by)]), blow.cause) {
        (Some(hero), _) => (Icon::face(hero), palette::of(hero)),
        (None, Cause::Charge | Cause::Burn | Cause::Fall) => (Icon::Warning, palette::TEXT),
        (None, _) => (Icon::Gun, palette::TEXT),
    };
    // It stands on a plate, or it would be lost in the very scrum that it explains.
    let width = SMALL.width(word) + Icon::SIZE + 5;
    let plate = plates.place(Rectangle::new(x - width / 2, top, width, Icon::SIZE));
    canvas.fill(plate, palette::INK);
    let end = canvas.text(Pen::SMALL.color(color), plate.left + 2, plate.top + 2, word);
    canvas.icon(icon, end + 1, plate.top);
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{prelude::*, test_runner::RngSeed};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn no_plate_covers_another_or_the_scores_or_leaves_the_screen(
            in_a_split in prop::array::uniform4((0..120_i16, 0..120_i16)),
            in_a_lone_view in prop::array::uniform4((0..120_i16, UNDER_THE_CLOCK..200)),
        ) {
            for (ceiling, places) in [(0, in_a_split), (UNDER_THE_CLOCK, in_a_lone_view)] {
                let mut plates = Plates::under(ceiling);
                for (left, top) in places {
                    let before = plates.drawn.clone();
                    let plate = plates.place(Rectangle::new(left, top, 80, Icon::SIZE));
                    prop_assert_eq!(plate.intersection(Rectangle::SCREEN), plate);
                    prop_assert!(plate.top >= ceiling);
                    prop_assert!(before.iter().all(|it| it.intersection(plate).is_empty()));
                }
            }
        }
    }
}
