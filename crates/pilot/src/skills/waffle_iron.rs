//! Baron Waffle: it waits for him beyond whichever machine his phase calls for, and shoots while he gapes.

use flakehouse::game::guns::{Gun, Posture};
use flakehouse::game::shots::SHELL_RANGE;
use flakehouse::game::{Angle, GRID, Point, heading_of};
use joybus::Buttons;
use maze::solver::Abilities;
use maze::{Floor, Position, Thing};

use crate::{Intent, Me, Skill};

#[derive(Default)]
pub struct WaffleIron {
    /// His phase and posture, and the ticks for which they have been so.
    seen: Option<(u8, Posture)>,
    seen_for: u32,
}

fn floor(me: &Me, cell: Position) -> Floor {
    me.world.maze().cell(cell).floor
}

/// The first plain floor on from a place, that way.
fn firm_beyond(me: &Me, from: Point, way: Angle) -> Point {
    let mut cells = (1..8).map(|nth| me.world.map().grid_at(from + way.offset(nth * GRID)));
    cells.find(|&cell| floor(me, cell) == Floor::Plain).map_or(from, |cell| me.centre_of(cell))
}

/// Where to wait for him, if the arena has the machine and the player may use it. A party keeps together.
fn post(me: &Me, baron: &Gun) -> Option<Point> {
    let maze = me.world.maze();
    let nearest = |wanted: &dyn Fn(Floor) -> bool| {
        let places =
            maze.positions().filter(|&cell| wanted(floor(me, cell))).map(|cell| me.centre_of(cell));
        places.min_by_key(|&place| (place - baron.home).length_squared())
    };
    let south = Angle::along(me.centre_of(maze.places_of(Thing::Goal).next()?) - baron.home);
    match baron.phase {
        0 if me.may(Abilities::WAFER) => {
            Some(firm_beyond(me, nearest(&|it| it == Floor::Wafer)?, south))
        }
        1 if me.may(Abilities::CONVEYOR) => {
            let belt = nearest(&|it| matches!(it, Floor::Conveyor(_)))?;
            let onward = floor(me, me.world.map().grid_at(belt)).facing()?;
            Some(belt + heading_of(onward).offset(GRID) + south.offset(2 * GRID))
        }
        2 if me.may(Abilities::SWEEPER) => nearest(&|it| matches!(it, Floor::HeldSwitch(_))),
        _ => None,
    }
}

impl Skill for WaffleIron {
    fn name(&self) -> &'static str {
        "Baron Waffle"
    }

    fn react(&mut self, me: &Me) -> Option<Intent> {
        let baron = me
            .world
            .guns()
            .iter()
            .find(|gun| gun.kind.thing == Thing::WaffleIron && !gun.is_destroyed())?;
        let now = Some((baron.phase, baron.posture));
        self.seen_for =
            if std::mem::replace(&mut self.seen, now) == now { self.seen_for + 1 } else { 0 };
        if baron.posture == Posture::Sunk && me.has_noticed(self.seen_for) {
            let fire = Intent::WAIT.facing(me.bearing_to(baron.position)).holding(Buttons::A);
            let is_in_reach = me.weapons_for(baron).contains(Buttons::A);
            let step = me.hero.position + me.bearing_to(baron.position).offset(GRID / 2);
            let is_firm = !me.world.field().hollow.contains(me.world.map().grid_at(step));
            let nearer = me.centre_of(me.cell)
                + (me.bearing_to(baron.home).nearest_eighth()).offset(GRID / 2);
            return Some(match () {
                _ if is_in_reach => fire,
                _ if is_firm => Intent::run(me.bearing_to(baron.position)).peaceful(),
                _ => me.go_to(nearer).peaceful(),
            });
        }
        let Some(post) = post(me, baron) else { return Some(Intent::WAIT.peaceful()) };
        let under_him = me.world.map().grid_at(baron.position);
        let can_drop_him = baron.phase == 0
            && baron.posture == Posture::Attacking
            && floor(me, under_him) == Floor::Wafer
            && (me.distance_to(baron.position) - SHELL_RANGE).abs() < 150;
        let lob = Intent::WAIT.facing(me.bearing_to(baron.position)).holding(Buttons::B);
        Some(if can_drop_him {
            lob
        } else {
            me.approach(post, 110).unwrap_or(Intent::WAIT).peaceful()
        })
    }
}
