//! A game as the page draws it from above. Places are in cells, and headings in turns from the east.

use flakehouse::game::blasts::{BLAST_RADIUS, BLAST_TICKS};
use flakehouse::game::guns::{Gun, kind_of};
use flakehouse::game::shots::ShotKind;
use flakehouse::game::troopers::Activity;
use flakehouse::game::{Angle, GRID, Outcome, Point, TICKS_PER_SECOND, World};
use maze::{Floor, Kind, Thing};
use serde::Serialize;

use crate::marks::{Mark, Placed, Spot, is_nothing};

type Place = (f32, f32);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// What stands still, if it has changed.
    scenery: Option<Vec<Placed>>,
    hero: Figure,
    figures: Vec<Figure>,
    shots: Vec<Missile>,
    /// Each one's middle and radius.
    blasts: Vec<(Place, f32)>,
    beams: Vec<[Place; 2]>,
    /// Where the hero's shot would go, while that is asked for.
    sight: Vec<Place>,
    is_goal_shut: bool,
    hearts: u8,
    flakes: [u8; 2],
    ready: u8,
    seconds_left: u32,
    ending: Option<Ending>,
}

#[derive(Serialize)]
struct Figure {
    mark: Mark,
    place: Place,
    height: f32,
    heading: f32,
    /// From 0 to 1.
    health: f32,
    /// Whether it has just been hit, or is about to fire.
    flashes: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Missile {
    place: Place,
    is_ours: bool,
    /// A shell's.
    landing: Option<Place>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Ending {
    is_cleared: bool,
    /// Rounded up, so that the game would have made a par of as many.
    seconds: u32,
    account: String,
}

fn cells(units: i32) -> f32 {
    units as f32 / GRID as f32
}

fn place(world: &World, point: Point) -> Place {
    let ((x, z), bounds) = (point.units(), world.map().bounds());
    (cells(x - bounds.west), cells(z - bounds.north))
}

fn figure(world: &World, thing: Thing, point: Point, heading: Angle) -> Figure {
    Figure {
        mark: Mark::of(Kind::Thing(thing)),
        place: place(world, point),
        height: 0.0,
        heading: f32::from(heading.0) / 65536.0,
        health: 1.0,
        flashes: false,
    }
}

/// The edges and floors as they are now, and the things that no system moves.
pub fn scenery(world: &World) -> Vec<Placed> {
    let marks = world.maze().contents().filter_map(|(cell, side, kind)| {
        let now = match (kind, side) {
            (_, Some(side)) => Kind::Edge(world.edges().at(cell, side)),
            (Kind::Floor(_), _) if world.field().holes.contains(cell) => Kind::Floor(Floor::Pit),
            (Kind::Thing(Thing::GoldenFlake), _) if !world.toys().golden_flakes.is_at(cell) => {
                return None;
            }
            (Kind::Thing(thing), _) if is_figure(thing) => return None,
            _ => kind,
        };
        (!is_nothing(now)).then(|| Placed::new((Spot::of(cell, side), now)))
    });
    marks.collect()
}

fn is_figure(thing: Thing) -> bool {
    use Thing::*;
    kind_of(thing).is_some()
        || matches!(thing, Start | Flake | Troopers(_) | RisingMirror | FallingMirror)
}

fn living_guns(world: &World) -> impl Iterator<Item = &Gun> {
    world.guns().iter().filter(|gun| !gun.is_destroyed())
}

fn figures(world: &World) -> Vec<Figure> {
    let everywhere = world.map().bounds();
    let flakes = (world.flakes_in(everywhere))
        .map(|flake| figure(world, Thing::Flake, flake.position, Angle::EAST));
    let troopers = world.troopers().iter().filter(|it| it.activity != Activity::Popped);
    let troopers = troopers.map(|it| figure(world, Thing::Troopers(1), it.position, it.heading));
    let mirrors = (world.field().mirrors.all.iter())
        .map(|mirror| figure(world, Thing::RisingMirror, mirror.position, mirror.lie));
    let guns = living_guns(world).map(|gun| Figure {
        height: if gun.kind.flies() { cells(gun.height.into()) } else { 0.0 },
        health: f32::from(gun.health) / f32::from(gun.kind.full_health()),
        flashes: gun.flash > 0 || gun.lock.wind_up() > u8::MAX / 2,
        ..figure(world, gun.kind.thing, gun.position, gun.heading)
    });
    flakes.chain(troopers).chain(mirrors).chain(guns).collect()
}

impl Frame {
    pub fn of(world: &World, scenery: Option<Vec<Placed>>) -> Self {
        let (player, clock, at) = (&world.players()[0], world.clock(), |point| place(world, point));
        let shots = world.shots().iter().map(|shot| Missile {
            place: at(shot.position),
            is_ours: shot.owner().is_some(),
            landing: (shot.kind == ShotKind::Shell).then(|| at(shot.landing())),
        });
        let blasts = world.blasts().iter().map(|blast| {
            let left = 1.0 - f32::from(blast.age) / f32::from(BLAST_TICKS);
            (at(blast.position), cells(BLAST_RADIUS) * left.max(0.0).sqrt())
        });
        let lamps = world.toys().beams.all.iter().filter(|beam| beam.is_lit);
        let lamps = lamps.flat_map(|beam| &beam.legs).map(|leg| [at(leg.from), at(leg.to)]);
        let sweepers = (world.sweepers())
            .map(|gun| [at(gun.position), at(gun.position + gun.heading.offset(gun.beam.into()))]);
        let sight = player.spoon.is_aiming().then(|| world.line_of_fire(0).corners);
        Self {
            scenery,
            hero: Figure {
                flashes: player.blinks(),
                ..figure(world, Thing::Start, player.position, player.facing)
            },
            figures: figures(world),
            shots: shots.collect(),
            blasts: blasts.collect(),
            beams: lamps.chain(sweepers).collect(),
            sight: sight.into_iter().flatten().map(at).collect(),
            is_goal_shut: world.goal().shut.is_some(),
            hearts: player.hearts,
            flakes: [world.flakes_total() - world.flakes_left(), world.flakes_total()],
            ready: clock.ready_count(),
            seconds_left: clock.seconds_left(),
            ending: world.outcome().map(|outcome| Ending {
                is_cleared: outcome == Outcome::Cleared,
                seconds: clock.played.div_ceil(TICKS_PER_SECOND),
                account: maker::account(world),
            }),
        }
    }
}
