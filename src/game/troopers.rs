//! Troopers: they march in squads, chase a player whom they can see, shove, and tumble when hit.
//!
//! A trooper moves every tick but steers only every fourth or eighth, each in its turn, which spreads the
//! cost of searching for neighbours evenly.

use super::angle::Angle;
use super::collision::LONGEST_STEP;
use super::distance::Quadrant;
use super::events::EventKind;
use super::guns::TURRET_RADIUS;
use super::player::PLAYER_RADIUS;
use super::units::{Fixed, Point};
use super::world::{Body, World};

pub use maze::MAX_TROOPERS;

pub const TROOPER_RADIUS: i32 = 55;
pub const TROOPER_HEIGHT: i32 = 130;
/// Half the side of the box that shots hit.
pub const TROOPER_HALF_SIZE: i32 = 70;
/// A trooper chases a player in sight who is nearer than this.
pub const CHASE_RANGE: i32 = 600;
/// How long each of the timed activities lasts.
pub const TUMBLE_TICKS: u8 = 32;
pub const RISE_TICKS: u8 = 28;
pub const SHOVE_TICKS: u8 = 40;

const HEALTH: u8 = 2;
/// Speeds, in units a tick.
const MARCH_SPEED: i32 = 4;
const CHASE_SPEED: i32 = 13;
const KNOCK_SPEED: i32 = 16;
const THROW_SPEED: i32 = 30;
const REBOUND_SPEED: i32 = 8;
const STEER_EVERY: usize = 4;
/// Looking for a player costs more than steering, so it is done on every other turn. A marcher is slow
/// enough to steer only then.
const LOOK_EVERY: usize = 2 * STEER_EVERY;
/// A squad marches a square, turning together after `1 << MARCH_LEG_BITS` ticks.
const MARCH_LEG_BITS: u32 = 7;
/// Troopers nearer to each other than this push apart.
const ELBOW_ROOM: i32 = 2 * TROOPER_RADIUS + 10;
const HARDEST_PUSH: i32 = 180;
/// A thrown trooper strays this far from the middle of its quadrant, so never out of it.
const THROW_SPREAD: Angle = Angle::from_degrees(32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Marching,
    Chasing,
    /// Rebounding from a player whom it has shoved.
    Shoving,
    Tumbling,
    /// Getting up after a tumble.
    Rising,
    /// Gone for good.
    Popped,
}

/// Sixteen bytes: one line of the console's data cache.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub struct Trooper {
    pub position: Point,
    pub heading: Angle,
    pub activity: Activity,
    /// Ticks left of a shove, a tumble or a rise.
    pub timer: u8,
    /// It pops at the end of a tumble with none left.
    pub health: u8,
    /// Those who began in one grid share this, and so march in step.
    pub squad: u8,
    /// In quarter units a tick.
    pub(super) velocity: [i8; 2],
}

const _: () = assert!(size_of::<Trooper>() == 16 && i8::MAX as i32 / 4 <= LONGEST_STEP);

impl Trooper {
    /// How much of a tumble is done, from 0 to 255; 0 when it is not tumbling.
    pub const fn tumble(&self) -> u8 {
        match self.activity {
            Activity::Tumbling => (TUMBLE_TICKS - self.timer) * (256 / TUMBLE_TICKS as u32) as u8,
            _ => 0,
        }
    }

    /// The height of its feet, which a tumble lifts. It stays below the top of a wall.
    pub const fn height(&self) -> i32 {
        let tumble = self.tumble() as i32;
        (tumble * (255 - tumble)) >> 7
    }

    /// The step of one tick.
    pub fn step(&self) -> Point {
        let [x, z] = self.velocity.map(|quarters| Fixed(i32::from(quarters) * 64));
        Point { x, z }
    }

    fn set_step(&mut self, step: Point) {
        self.velocity = [step.x, step.z].map(|length| (length.0 / 64).clamp(-127, 127) as i8);
    }

    const fn is_on_its_feet(&self) -> bool {
        matches!(self.activity, Activity::Marching | Activity::Chasing)
    }

    fn begin(&mut self, activity: Activity, ticks: u8, step: Point) {
        (self.activity, self.timer) = (activity, ticks);
        self.set_step(step);
    }
}

impl World {
    /// Stands a squad in a spiral that fills its grid evenly.
    pub(super) fn add_squad(&mut self, centre: Point, count: u8) {
        const GOLDEN_ANGLE: i32 = 25_033;
        const REACH: i32 = 205;
        let squad = self.random.bits() as u8;
        for member in 0..i32::from(count) {
            let distance = (REACH * REACH * (2 * member + 1) / (2 * i32::from(count))).isqrt();
            let position = centre + Angle::EAST.turned(member * GOLDEN_ANGLE).offset(distance);
            let (heading, activity) = (self.marching_order(squad), Activity::Marching);
            let trooper = Trooper {
                position,
                heading,
                activity,
                timer: 0,
                health: HEALTH,
                squad,
                velocity: [0; 2],
            };
            if self.troopers.push(trooper).is_ok() {
                self.trooper_tiles.place(self.troopers.len() - 1, position);
            }
        }
    }

    #[inline(never)]
    pub(super) fn move_troopers(&mut self) {
        for (word, awake) in self.awake.troopers().into_iter().enumerate() {
            for bit in super::sleep::members(awake) {
                self.move_trooper(word * u32::BITS as usize + bit);
            }
        }
        for index in 0..self.players.len() {
            if self.players[index].is_playing() && self.is_running() {
                self.troopers_against_player(index);
            }
        }
    }

    #[inline]
    fn move_trooper(&mut self, id: usize) {
        let turn = (self.ticks as usize).wrapping_add(id);
        if !self.troopers[id].is_on_its_feet() {
            self.recover(id);
        } else if turn.is_multiple_of(STEER_EVERY) {
            let looks = turn.is_multiple_of(LOOK_EVERY);
            if looks || self.troopers[id].activity == Activity::Chasing {
                self.steer(id, looks);
            }
        }
        let trooper = &mut self.troopers[id];
        if trooper.velocity != [0; 2] {
            trooper.position =
                self.walls.slide_a_step(trooper.position, trooper.step(), TROOPER_RADIUS);
            self.trooper_tiles.place(id, trooper.position);
        }
    }

    #[inline(never)]
    fn recover(&mut self, id: usize) {
        let trooper = &mut self.troopers[id];
        trooper.timer = trooper.timer.saturating_sub(1);
        trooper.set_step(trooper.step() * 15 / 16);
        match (trooper.timer, trooper.activity) {
            (1.., _) | (_, Activity::Popped) => {}
            (0, Activity::Tumbling) if trooper.health == 0 => {
                trooper.begin(Activity::Popped, 0, Point::ZERO);
                self.trooper_tiles.remove(id);
                self.events.report(
                    EventKind::TrooperPopped,
                    trooper.position.at_height(TROOPER_HEIGHT / 2),
                    None,
                );
            }
            (0, Activity::Tumbling) => trooper.begin(Activity::Rising, RISE_TICKS, Point::ZERO),
            (0, _) => trooper.begin(Activity::Marching, 0, Point::ZERO),
        }
    }

    #[inline(never)]
    fn steer(&mut self, id: usize, looks: bool) {
        let mut trooper = self.troopers[id];
        let mut apart = (0, 0);
        let mut quarry = (CHASE_RANGE * CHASE_RANGE, None);
        let range = if looks { CHASE_RANGE } else { ELBOW_ROOM + TURRET_RADIUS };
        for near in self.body_tiles.around(trooper.position, range) {
            let distance_squared = near.dx * near.dx + near.dz * near.dz;
            match Body::from_id(near.id) {
                Body::Player(index) if distance_squared < quarry.0 => {
                    quarry = (distance_squared, Some(index))
                }
                Body::Gun(gun)
                    if distance_squared < (ELBOW_ROOM + TURRET_RADIUS).pow(2)
                        && self.guns[gun].is_solid() =>
                {
                    apart = (apart.0 - 3 * near.dx, apart.1 - 3 * near.dz);
                }
                _ => {}
            }
        }
        for near in self.trooper_tiles.within(trooper.position, ELBOW_ROOM) {
            // The closer they are, the harder the push; two on one spot part by their ids.
            let push = |gap: i32| {
                if near.id == id {
                    0
                } else {
                    gap * (2 * ELBOW_ROOM - near.dx.abs() - near.dz.abs()) / 128
                }
            };
            apart = (
                apart.0 - push(near.dx + if near.id < id { -4 } else { 4 }),
                apart.1 - push(near.dz),
            );
        }

        if looks {
            let quarry = quarry.1.map(|index| self.players[index].position);
            let seen = quarry.filter(|&player| {
                self.is_running() && self.walls.in_sight(trooper.position, player)
            });
            (trooper.activity, trooper.heading) = match seen {
                Some(player) => (Activity::Chasing, Angle::along(player - trooper.position)),
                None => (
                    Activity::Marching,
                    trooper.heading.toward(self.marching_order(trooper.squad), Angle::EIGHTH),
                ),
            };
        }
        // A marcher keeps its step twice as long, so it gives way half as fast.
        let (speed, give) = if trooper.activity == Activity::Chasing {
            (CHASE_SPEED, 20)
        } else {
            (MARCH_SPEED, 10)
        };
        let elbow = |push: i32| Fixed(push.clamp(-HARDEST_PUSH, HARDEST_PUSH) * give);
        trooper.set_step(
            trooper.heading.offset(speed) + Point { x: elbow(apart.0), z: elbow(apart.1) },
        );
        self.troopers[id] = trooper;
    }

    fn marching_order(&self, squad: u8) -> Angle {
        let leg = self.ticks.wrapping_add(2 * u32::from(squad)) >> MARCH_LEG_BITS;
        Angle((leg as u16).wrapping_mul(Angle::QUARTER.0))
    }

    /// One trooper a tick may shove a player. The others that the player touches give way.
    #[inline(never)]
    fn troopers_against_player(&mut self, index: usize) {
        let mut shove = None;
        for near in
            self.trooper_tiles.within(self.players[index].position, PLAYER_RADIUS + TROOPER_RADIUS)
        {
            let trooper = &mut self.troopers[near.id];
            if trooper.is_on_its_feet() && shove.is_none() {
                let heading = Angle::of(-near.dx, -near.dz);
                trooper.heading = heading;
                trooper.begin(Activity::Shoving, SHOVE_TICKS, -heading.offset(REBOUND_SPEED));
                shove = Some(heading);
            } else if trooper.activity == Activity::Shoving {
                trooper.set_step(Angle::of(near.dx, near.dz).offset(REBOUND_SPEED));
            }
        }
        if let Some(heading) = shove {
            self.shove_player(index, heading);
        }
    }

    /// A pellet knocks a trooper over.
    pub(super) fn knock_trooper(&mut self, id: usize, direction: Angle, attacker: Option<u8>) {
        self.topple(id, direction, KNOCK_SPEED, 1, attacker);
    }

    /// A blast throws a trooper into `quadrant`. One at the blast's heart will not get up.
    pub(super) fn throw_trooper(
        &mut self,
        id: usize,
        quadrant: Quadrant,
        at_heart: bool,
        attacker: Option<u8>,
    ) {
        let direction = quadrant.middle().turned(self.random.spread(THROW_SPREAD.0.into()));
        let speed = THROW_SPEED - self.random.below(6) as i32;
        self.topple(id, direction, speed, if at_heart { HEALTH } else { 1 }, attacker);
    }

    fn topple(
        &mut self,
        id: usize,
        direction: Angle,
        speed: i32,
        damage: u8,
        attacker: Option<u8>,
    ) {
        let trooper = &mut self.troopers[id];
        let doomed_already = trooper.health == 0;
        trooper.health = trooper.health.saturating_sub(damage);
        // One already in the air keeps its place in the tumble, so fire cannot juggle it for ever.
        let ticks =
            if trooper.activity == Activity::Tumbling { trooper.timer } else { TUMBLE_TICKS };
        trooper.begin(Activity::Tumbling, ticks, direction.offset(speed));
        trooper.heading = direction + Angle::HALF;
        self.events.report(
            EventKind::TrooperHit,
            trooper.position.at_height(TROOPER_HEIGHT / 2),
            attacker,
        );
        if let Some(attacker) = attacker
            && trooper.health == 0
            && !doomed_already
        {
            self.players[usize::from(attacker)].troopers_popped += 1;
        }
    }
}
