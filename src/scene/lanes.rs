//! The lanes down which the poppers fire. A lane is long to trace and seldom changes, so the poppers take turns.

use heapless::Vec;
use maze::{Flight, LANE_BOUNCES, LANE_CELLS, MAX_GUNS, Ray, Thing};

use crate::game::guns::Gun;
use crate::game::holes::Grids;
use crate::game::trace::{self, Leg};
use crate::game::zones::side_nearest;
use crate::game::{Angle, Point, World};

/// A straight part of a lane.
#[derive(Clone, Copy)]
pub struct Stretch {
    ends: [[i16; 2]; 2],
    pub heading: Angle,
    pub length: i16,
}

impl Stretch {
    pub fn of(Leg { from, to }: Leg) -> Self {
        let end = |point: Point| [point.x.units() as i16, point.z.units() as i16];
        let (heading, length) = (Angle::along(to - from), (to - from).length() as i16);
        Self { ends: [end(from), end(to)], heading, length }
    }

    pub fn ends(&self) -> [Point; 2] {
        let point = |[x, z]: [i16; 2]| Point::from_units(x.into(), z.into());
        [point(self.ends[0]), point(self.ends[1])]
    }
}

type Lane = Vec<Stretch, { LANE_BOUNCES as usize + 3 }>;

pub struct Lanes {
    /// By gun.
    all: [Lane; MAX_GUNS],
    last_traced: u8,
}

pub fn firing(world: &World) -> impl Iterator<Item = &Gun> {
    world.busy_guns().filter(|gun| matches!(gun.kind.thing, Thing::Popper(_)))
}

impl Lanes {
    pub const NONE: Self = Self { all: [const { Vec::new() }; _], last_traced: 0 };

    pub fn clear(&mut self) {
        self.all.iter_mut().for_each(|lane| lane.clear());
        self.last_traced = 0;
    }

    pub fn of(&self, gun: &Gun) -> &[Stretch] {
        &self.all[usize::from(gun.index)]
    }

    /// Traces the next popper's afresh. Call it after every tick.
    #[inline(never)]
    pub fn advance(&mut self, world: &World) {
        let next = firing(world).min_by_key(|gun| gun.index.wrapping_sub(self.last_traced + 1));
        let Some(gun) = next else { return };
        self.last_traced = gun.index;
        let (field, mut solid) = (world.field(), Grids::NONE);
        for gun in world.guns().iter().filter(|gun| gun.is_solid()) {
            solid.set(field.map.grid_at(gun.position), true);
        }
        let start =
            Ray { cell: field.map.grid_at(gun.position), heading: side_nearest(gun.facing) };
        let (slants, mut flight) = (&field.mirrors.slants, Flight::new(start, LANE_CELLS));
        let mut stops = |ray: Ray| {
            flight.pass(ray, slants);
            solid.contains(ray.cell)
                || flight.is_spent() && ray.onward(world.edges(), slants).is_some()
        };
        let lane = &mut self.all[usize::from(gun.index)];
        lane.clear();
        trace::legs(field, start, &mut stops, &mut |leg| _ = lane.push(Stretch::of(leg)));
    }
}
