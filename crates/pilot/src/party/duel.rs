//! The pilot against other players: its shots, its swings, and its haunting once it has fallen.

use flakehouse::bot::bank;
use flakehouse::game::aim::PELLET_RANGE;
use flakehouse::game::shots::{PELLET_SPEED, SHELL_RANGE};
use flakehouse::game::{Angle, Contest, Objective, Point};
use joybus::Buttons;
use maze::Side;
use maze::solver::Abilities;

use super::watch::{News, Opponent};
use crate::{Intent, Me};

/// It swings at an opponent whom it takes to be this near.
const SWINGING_RANGE: i32 = 300;
/// It lobs a shell at one who will be within this of where that lands, after so many ticks.
const LOB: (i32, i32) = (150, 16);
/// It turns to aim when it can fire within this many ticks.
const RELOADED: u8 = 8;
/// An opponent who fires while facing it this nearly is firing at it.
const AT_ME: Angle = Angle::from_degrees(18);

/// What to do with its hands, while its feet are `going`.
pub fn fight(me: &Me, news: &News, going: Intent) -> Intent {
    if going.face.is_some() {
        return going;
    }
    let attack = news.opponents.iter().find_map(|it| attack(me, news, it, going));
    attack.or_else(|| me.fend_off(going).filter(|_| !me.hero.has_gold)).unwrap_or(going)
}

fn attack(me: &Me, news: &News, opponent: &Opponent, going: Intent) -> Option<Intent> {
    let (hero, field, place) = (me.hero, me.world.field(), opponent.position);
    let is_in_line = me.is_within(PELLET_RANGE, place)
        && field.walls.in_line_of_fire(hero.position, opponent.seen_at);
    let (is_ricochet, bearing) = (news.objective == Objective::Outlast, me.bearing_to(place));
    if is_in_line && field.has_spoon && hero.spoon.is_ready() {
        if me.is_within(SWINGING_RANGE, place) {
            return Some(going.facing(bearing).within(50).tapping(Buttons::Z));
        } else if opponent.has_fired
            && opponent.facing.is_within(AT_ME, bearing + Angle::HALF)
            && !is_ricochet
        {
            // A pellet from so near comes too soon to be answered, so it swings on trust.
            return Some(going.tapping(Buttons::Z));
        }
    }
    if opponent.is_safe || hero.has_gold {
        return None;
    }
    let fire = |place: Point, weapon| going.facing(me.bearing_to(place)).holding(weapon);
    let after = |ticks: i32| place + opponent.velocity * ticks;
    let can_lob = hero.shell_reload == 0 && me.may(Abilities::SHELLS) && !is_ricochet;
    if can_lob && (me.distance_to(after(LOB.1)) - SHELL_RANGE).abs() < LOB.0 {
        Some(fire(after(LOB.1), Buttons::B))
    } else if hero.pellet_wait >= RELOADED || !me.may(Abilities::PELLETS) {
        None
    } else if is_ricochet {
        bank_shot(me, place).map(|place| fire(place, Buttons::A))
    } else {
        is_in_line.then(|| fire(after(me.distance_to(place) / PELLET_SPEED / 2), Buttons::A))
    }
}

/// The place to fire at for a pellet to come round to `target`.
fn bank_shot(me: &Me, target: Point) -> Option<Point> {
    let (field, from) = (me.world.field(), me.hero.position);
    let glasses = field.mirrors.slants.glasses.pairs().iter().flat_map(|pair| pair.1);
    let mut panes =
        field.mirrors.all.iter().map(|it| it.grid).chain(glasses).filter(|&it| me.knows(it));
    (panes.find_map(|grid| bank::by_a_pane(from, grid, target, field))).or_else(|| {
        Side::ALL.into_iter().find_map(|side| bank::by_a_wall(from, side, target, field))
    })
}

/// It goes to the mirror nearest an opponent, and spits from there.
pub fn haunt(me: &Me, news: &News) -> Intent {
    let (mirrors, idle) = (&me.world.field().mirrors.all, Intent::WAIT.steadfast());
    let Contest::Ricochet(ricochet) = me.world.contest() else { return idle };
    let (Some(haunt), Some(opponent)) = (ricochet.haunts[me.seat], news.opponents.first()) else {
        return idle;
    };
    let own = &mirrors[usize::from(haunt.mirror)];
    match mirrors.iter().min_by_key(|it| (it.position - opponent.position).length_squared()) {
        Some(nearest) if nearest.grid != own.grid => {
            Intent::run(Angle::along(nearest.position - own.position)).steadfast()
        }
        _ => idle.holding(Buttons::B),
    }
}
