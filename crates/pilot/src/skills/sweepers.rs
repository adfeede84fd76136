//! Sweepers: it waits out of a beam's way until the road is clear, and holds doors open for one to burn a gun.

use flakehouse::game::events::Cue;
use flakehouse::game::guns::Gun;
use flakehouse::game::guns::sweeper::{BEAM_LENGTH, BEAM_REACH, beam_length, spin_of, touches};
use flakehouse::game::player::TOP_SPEED;
use flakehouse::game::{EventKind, Point, World};
use maze::solver::{Deed, Move};
use maze::{Floor, Kind, Thing};

use super::wafers::way_ahead;
use crate::{Danger, Me, Progress, Skill, Source};

/// It keeps this much further from a beam than it must.
const MARGIN: i32 = 70;
/// It pictures its run this many cells ahead, every few ticks.
const LOOK_AHEAD: usize = 7;
const TICKS_A_LOOK: i32 = 3;
/// After a whole turn of waiting it takes its chance.
const PATIENCE: u32 = 380;

#[derive(Default)]
pub struct Sweepers {
    waited: u32,
}

fn known<'a>(me: &Me<'a>) -> impl Iterator<Item = &'a Gun> {
    me.world.sweepers().filter(|gun| {
        me.is_within(3 * BEAM_LENGTH, gun.position)
            && (me.knows(me.world.map().grid_at(gun.position)) || me.sees(tip_of(gun)))
    })
}

fn tip_of(gun: &Gun) -> Point {
    gun.position + gun.heading.offset(gun.beam.into())
}

/// Whether it expects a beam at that place, so many ticks from now.
fn is_swept(me: &Me, place: Point, ticks: i32) -> bool {
    known(me).any(|gun| {
        let misjudged = ticks + me.mistiming(me.world.ticks() / 360 + u32::from(gun.index));
        let (east, south) = (place - gun.position).units();
        touches(gun.heading.turned(misjudged * spin_of(gun)), BEAM_LENGTH + MARGIN)(
            east,
            south,
            BEAM_REACH + MARGIN,
        ) && me.world.walls().in_line_of_fire(gun.position, place)
    })
}

/// The ticks until it would be burnt, if it ran on now.
fn trouble_ahead(me: &Me) -> Option<i32> {
    let (mut place, mut ticks, mut last) = (me.hero.position, 0, me.cell);
    for cell in way_ahead(me).into_iter().take(LOOK_AHEAD) {
        let doorway = (me.centre_of(last) + me.centre_of(cell)) / 2;
        let looks = (doorway - place).length() / (TOP_SPEED * TICKS_A_LOOK) + 1;
        let step = (doorway - place) / looks;
        for _ in 0..looks {
            (place, ticks) = (place + step, ticks + step.length() / (TOP_SPEED - 2));
            if is_swept(me, place, ticks) {
                return Some(ticks);
            }
        }
        last = cell;
    }
    None
}

impl Skill for Sweepers {
    fn name(&self) -> &'static str {
        "sweepers"
    }

    fn perform(&mut self, me: &Me, step: &Move) -> Option<Progress> {
        if let Deed::Burn(cell) = step.deed {
            let hold = || me.go_to(me.centre_of(step.from)).into();
            return Some(me.gun_of(cell).map_or(Progress::Done, |_| hold()));
        }
        let floor = me.world.maze().cell(me.cell).floor;
        let may_wait = floor != Floor::Wafer && floor.facing().is_none() && me.cell == step.from;
        if !may_wait || !matches!(step.deed, Deed::Walk | Deed::Dash) || known(me).next().is_none()
        {
            self.waited = 0;
            return None;
        }
        // It stops at the last place before the trouble where no beam will come for a while.
        let is_safe =
            |place, ticks: i32| (0..ticks).step_by(4).all(|ticks| !is_swept(me, place, ticks));
        let is_firm = |cell| me.world.maze().cell(cell).floor == Floor::Plain;
        let can_stop_later =
            step.deed == Deed::Walk && is_firm(step.to) && is_safe(me.centre_of(step.to), 360);
        let middle = me.centre_of(me.cell);
        let waits = self.waited < PATIENCE
            && !can_stop_later
            && trouble_ahead(me).is_some()
            && is_safe(middle, 50);
        self.waited += u32::from(waits);
        waits.then(|| me.go_to(middle).into())
    }

    fn dangers(&self, me: &Me, dangers: &mut Vec<Danger>) {
        for gun in known(me).filter(|gun| me.is_within(BEAM_LENGTH + 700, gun.position)) {
            for tick in (0..24).step_by(3) {
                let heading = gun.heading.turned((tick + 2) * spin_of(gun));
                let length = beam_length(gun.position, heading, me.world.walls());
                // A beam that ends on a wall does not reach round it.
                let tip = gun.position + heading.offset((length - BEAM_REACH).max(0));
                dangers.push(Danger {
                    line: [gun.position, tip],
                    radius: BEAM_REACH + MARGIN / 2,
                    ticks: tick..tick + 3,
                });
            }
        }
    }

    fn spares(&self, _: &Me, gun: &Gun) -> bool {
        gun.kind.thing == Thing::Sweeper
    }

    fn blame(&self, world: &World, seat: usize) -> Option<Source> {
        let (hero, burn) =
            (&world.players()[seat], EventKind::Toy(Kind::Thing(Thing::Sweeper), Cue::Start));
        let event =
            world.events().iter().find(|it| it.kind == burn && it.player == Some(seat as u8))?;
        // What there was to see was the beam, half a second's turn before it came.
        let gun = world
            .sweepers()
            .min_by_key(|gun| (gun.position - event.position.ground()).length_squared())?;
        let out = (hero.position - gun.position).length().min(gun.beam.into());
        let place = gun.position + gun.heading.turned(-30 * spin_of(gun)).offset(out);
        Some(Source { place, was_signalled: false })
    }
}
