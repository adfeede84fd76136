//! A rival who has fallen under Ricochet. It follows the living from mirror to mirror, turns one so that their
//! shots come round to each other, and spits.

use joybus::Buttons;

use super::hands::Orders;
use super::situation::{Foe, Situation};
use crate::bot::bank;
use crate::bot::reckon::distance;
use crate::game::aim::PELLET_RANGE;
use crate::game::random::Random;
use crate::game::{Angle, Contest};

/// With no better reason, it turns its mirror once in this many thoughts.
const FIDGET: u32 = 40;

#[cold]
pub fn haunt(random: &mut Random, now: &Situation) -> Orders {
    let (field, mut orders) = (now.world.field(), Orders::default());
    let Contest::Ricochet(ricochet) = now.world.contest() else { return orders };
    let (Some(haunt), Some(foe)) = (ricochet.haunts[now.seat], now.foes.first()) else {
        return orders;
    };
    let own = &field.mirrors.all[usize::from(haunt.mirror)];
    let nearest = field
        .mirrors
        .all
        .iter()
        .min_by_key(|it| distance(it.position, foe.position))
        .unwrap_or(own);
    if nearest.grid != own.grid && now.mood.is_keen {
        orders.run = Some(Angle::along(nearest.position - own.position));
    } else if haunt.spit_wait == 0 && foe.distance < PELLET_RANGE && now.has_line_to(foe.position) {
        orders.held = Buttons::B;
    }
    let sets_up = |other: &Foe| {
        now.mood.is_cunning
            && bank::would_meet_if_turned(foe.position, own.grid, other.position, field)
    };
    orders.held.set(Buttons::A, now.foes.get(1).is_some_and(sets_up) || random.below(FIDGET) == 0);
    orders
}
