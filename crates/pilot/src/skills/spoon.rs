//! The spoon and the lanes: swatting, turning mirrors, and shots by way of them.

use flakehouse::game::guns::Gun;
use flakehouse::game::shots::{Shot, ShotKind};
use flakehouse::game::spoon::{self, SPOON_REACH};
use flakehouse::game::zones::side_nearest;
use flakehouse::game::{Angle, Point, heading_of};
use joybus::Buttons;
use maze::solver::{Abilities, Deed, Move};
use maze::{Position, Ray, Slant, Thing, Traits};

use crate::{Belief, Intent, Me, Progress, Skill};

/// It swings at a mirror from this near.
const TURNING_FROM: i32 = 290;
/// It means to swing this many ticks before a shot comes within reach.
const EARLY_TICKS: i32 = 2;
/// Unless it is waiting to swat, it swings only at a shot that would pass this near.
const GRAZE: i32 = 125;
/// It takes its stand within the first of these, and keeps it while within the second.
const STAND: (i32, i32) = (40, 130);
/// It fires from this far ahead of a cell's middle, and draws a gun's fire from this far behind it.
const FORWARD: i32 = 150;
const BACK: i32 = 120;
/// The degrees within which it makes sure to face, which aim assistance covers.
const ROUGHLY: i32 = 12;

#[derive(Default)]
pub struct Spoon {
    stance: Stance,
    /// The tick at which it last stood waiting to swat.
    waited_at: u32,
}

/// Standing on a spot, and facing some way.
#[derive(Default)]
pub struct Stance {
    is_taken: bool,
}

impl Stance {
    /// The way there, or else that it stands and faces `way`. It leaves the spot only for a shell.
    pub fn take(&mut self, me: &Me, place: Point, way: Angle) -> Intent {
        self.is_taken = me.is_within(if self.is_taken { STAND.1 } else { STAND.0 }, place);
        let is_shelled =
            me.threats().any(|it| it.kind == ShotKind::Shell && me.is_within(500, it.landing()));
        let intent = match self.is_taken {
            true => Intent::WAIT.facing(way).within(ROUGHLY),
            false => me.go_to(place),
        };
        let is_far = !me.is_within(2 * SPOON_REACH, place);
        if is_shelled || is_far { intent.peaceful() } else { intent.steadfast() }
    }
}

/// Goes to the mirror of that cell, and swings at it.
pub fn turn(me: &Me, cell: Position) -> Intent {
    let mirror = me.centre_of(cell);
    if !me.is_within(TURNING_FROM, mirror) {
        return me.run_through(mirror).peaceful();
    }
    let intent = Intent::WAIT.facing(me.bearing_to(mirror)).within(40);
    if me.hero.spoon.is_ready() { intent.tapping(Buttons::Z) } else { intent }
}

/// Whether it is time to swing at a shot that will pass within `miss`.
fn is_due(me: &Me, shot: &Shot, miss: i32) -> bool {
    // One that has come round by mirrors, or on a popper's beat, was seen coming.
    let is_seen = shot.bounces > 0 && me.sees(shot.position) || me.has_noticed_shot(shot);
    let after = |ticks: i32| shot.position + shot.velocity * ticks;
    let slip = me.mistiming(me.world.ticks().wrapping_sub(shot.age.into()));
    let ahead = EARLY_TICKS + slip;
    is_seen
        && me.world.field().is_hostile(shot.source, me.seat)
        && spoon::can_swat(me.hero, shot, me.world.field())
        && (0..16).any(|ticks| me.is_within(miss, after(ticks)))
        && (ahead.min(0)..=ahead).any(|ticks| me.is_within(SPOON_REACH, after(ticks)))
        && me.world.walls().in_line_of_fire(me.hero.position, shot.position)
}

/// Whether the bell of that cell has been rung, and its gun destroyed.
fn is_done(me: &Me, cell: Position) -> bool {
    let mut bells =
        me.world.toys().doors.switches.iter().filter(|it| it.is_bell && it.grid == cell);
    bells.next().map_or(me.gun_of(cell).is_none(), |bell| bell.is_pressed)
}

/// The corner of its cell that it is nearest, where no lane passes.
fn out_of_the_way(me: &Me) -> Point {
    let centre = me.centre_of(me.cell);
    let (x, z) = (me.hero.position - centre).units();
    centre + Point::from_units(165 * (x | 1).signum(), 165 * (z | 1).signum())
}

/// Whether a popper's fire passes through its cell.
fn is_on_a_lane(me: &Me) -> bool {
    let field = me.world.field();
    me.world.guns().iter().any(|gun| {
        let (Thing::Popper(_), heading) = (gun.kind.thing, side_nearest(gun.facing)) else {
            return false;
        };
        let ray = Ray { cell: field.map.grid_at(gun.position), heading };
        ray.path(&field.edges, &field.mirrors.slants).any(|it| it.cell == me.cell)
    })
}

impl Skill for Spoon {
    fn name(&self) -> &'static str {
        "the spoon"
    }

    fn observe(&self, me: &Me, belief: &mut Belief) {
        for (cell, thing) in belief.things.iter_mut().filter(|it| Slant::of(it.1).is_some()) {
            let is_rising = me.world.field().mirrors.slants.at(*cell) == Some(Slant::Rising);
            *thing = if is_rising { Thing::RisingMirror } else { Thing::FallingMirror };
        }
    }

    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        let centre = me.centre_of(step.from);
        let intent = match step.deed {
            Deed::Turn(slant) if me.world.field().mirrors.slants.at(step.from) == Some(slant) => {
                None
            }
            Deed::Turn(_) => Some(turn(me, step.from)),
            Deed::Await(cell) | Deed::Bank(_, cell) | Deed::Swat(_, cell) if is_done(me, cell) => {
                None
            }
            Deed::Await(_) => Some(me.go_to(out_of_the_way(me))),
            Deed::Bank(side, _) => {
                let way = heading_of(side);
                let intent = self.stance.take(me, centre + way.offset(FORWARD), way);
                let intent =
                    if intent.face.is_some() { intent.holding(Buttons::A) } else { intent };
                Some(me.fend_off(Intent::WAIT).unwrap_or(Intent { dodges: true, ..intent }))
            }
            Deed::Swat(side, _) => {
                self.waited_at = me.world.ticks();
                Some(self.stance.take(me, centre, heading_of(side)))
            }
            Deed::Return(cell) => me.gun_of(cell).map(|gun| {
                self.waited_at = me.world.ticks();
                let place = centre
                    + Angle::along(centre - gun.home).offset(if gun.kind.flies() {
                        0
                    } else {
                        BACK
                    });
                let intent = self.stance.take(me, place, me.bearing_to(gun.position));
                me.fend_off(Intent::WAIT).unwrap_or(intent)
            }),
            _ => return None,
        };
        Some(intent.map_or(Progress::Done, Progress::Doing))
    }

    /// Swings at a shot, or at a trooper that it has no pellets for.
    fn react(&mut self, me: &Me) -> Option<Intent> {
        if !me.world.field().has_spoon || !me.hero.spoon.is_ready() {
            return None;
        }
        let is_waiting =
            self.waited_at + 2 >= me.world.ticks() || super::pepper_mill::boss(me).is_some();
        let miss = if is_waiting { SPOON_REACH - 30 } else { GRAZE };
        if me.may(Abilities::SWAT) && me.world.shots().iter().any(|shot| is_due(me, shot, miss)) {
            return Some(Intent::WAIT.steadfast().tapping(Buttons::Z));
        }
        let Some(trooper) = flakehouse::bot::fight::trooper(me.world, me.hero) else {
            // A friend with nothing to do must not take the leader's shots.
            let is_in_the_way = !me.leads && me.plan.is_empty() && is_on_a_lane(me);
            return me.approach(out_of_the_way(me), 25).filter(|_| is_in_the_way);
        };
        let by_a_mirror = spoon::mirror_in_reach(me.hero, me.world.field()).is_some();
        let knock =
            Intent::WAIT.facing(me.bearing_to(trooper.position)).within(50).tapping(Buttons::Z);
        (!me.may(Abilities::PELLETS) && !by_a_mirror && me.is_within(270, trooper.position))
            .then_some(knock)
    }

    fn spares(&self, _: &Me, gun: &Gun) -> bool {
        !gun.kind.thing.is(Traits::GUN)
    }
}
