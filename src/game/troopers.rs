//! Troopers: they march in squads, chase a player whom they can see, shove, and tumble when hit.
//!
//! A trooper moves every tick but steers only every fourth or eighth, each in its turn, which spreads the
//! cost of searching for neighbours evenly.

use maze::MAX_TROOPERS;
use serde::Serialize;

use super::angle::Angle;
use super::blasts::BLAST_RADIUS;
use super::bodies::{CROWD_HEIGHT, Form, SOLID_RADIUS, Who};
use super::collision::LONGEST_STEP;
use super::distance::{Quadrant, in_octagon};
use super::events::EventKind;
use super::field::Field;
use super::hits::{Force, Harm, Hit, Targets};
use super::player::{PLAYER_RADIUS, Player};
use super::sleep::members;
use super::units::{Fixed, Point};

pub const TROOPER_RADIUS: i32 = 55;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

    fn report(&self, kind: EventKind, player: Option<u8>, field: &mut Field) {
        field.events.report(kind, self.position.at_height(CROWD_HEIGHT / 2), player);
    }

    fn pop(&mut self, id: usize, field: &mut Field) {
        self.health = 0;
        self.begin(Activity::Popped, 0, Point::ZERO);
        field.bodies.crowd.remove(id);
        self.report(EventKind::TrooperPopped, None, field);
    }

    #[inline]
    fn act(&mut self, id: usize, field: &mut Field) {
        let turn = (field.ticks as usize).wrapping_add(id);
        if !self.is_on_its_feet() {
            self.recover(id, field);
        } else if turn.is_multiple_of(STEER_EVERY) {
            let looks = turn.is_multiple_of(LOOK_EVERY);
            if looks || self.activity == Activity::Chasing {
                self.steer(id, looks, field);
            }
        }
        if self.velocity != [0; 2] {
            self.position = field.walls.slide_a_step(self.position, self.step(), TROOPER_RADIUS);
            field.bodies.crowd.place(id, self.position);
        }
    }

    #[inline(never)]
    fn recover(&mut self, id: usize, field: &mut Field) {
        self.timer = self.timer.saturating_sub(1);
        self.set_step(self.step() * 15 / 16);
        match (self.timer, self.activity) {
            (1.., _) | (_, Activity::Popped) => {}
            (0, Activity::Tumbling) if self.health == 0 => self.pop(id, field),
            (0, Activity::Tumbling) => self.begin(Activity::Rising, RISE_TICKS, Point::ZERO),
            (0, _) => self.begin(Activity::Marching, 0, Point::ZERO),
        }
    }

    #[inline(never)]
    fn steer(&mut self, id: usize, looks: bool, field: &Field) {
        const BERTH: i32 = ELBOW_ROOM + SOLID_RADIUS;
        let mut apart = (0, 0);
        let mut quarry = (CHASE_RANGE * CHASE_RANGE, None);
        for (body, near) in
            field.bodies.around(self.position, if looks { CHASE_RANGE } else { BERTH })
        {
            let distance_squared = near.dx * near.dx + near.dz * near.dz;
            if distance_squared < quarry.0 && matches!(body.who, Who::Player(_)) {
                quarry = (distance_squared, Some(body));
            } else if distance_squared < BERTH * BERTH && body.form == Form::Solid {
                apart = (apart.0 - 3 * near.dx, apart.1 - 3 * near.dz);
            }
        }
        if let Some((mirror, _)) = field.mirrors.beside(self.position, field.map)
            && (mirror - self.position).length_squared() < BERTH * BERTH
        {
            let (dx, dz) = (mirror - self.position).units();
            apart = (apart.0 - 3 * dx, apart.1 - 3 * dz);
        }
        for near in
            field.bodies.crowd.within(self.position, ELBOW_ROOM).filter(|near| near.id != id)
        {
            // The closer they are, the harder the push; two on one spot part by their ids.
            let push = |gap: i32| gap * (2 * ELBOW_ROOM - near.dx.abs() - near.dz.abs()) / 128;
            apart = (
                apart.0 - push(near.dx + if near.id < id { -4 } else { 4 }),
                apart.1 - push(near.dz),
            );
        }

        if looks {
            let is_seen =
                |&player: &Point| field.is_running() && field.walls.in_sight(self.position, player);
            (self.activity, self.heading) = match quarry.1.map(|body| body.position).filter(is_seen)
            {
                Some(player) => (Activity::Chasing, Angle::along(player - self.position)),
                None => (
                    Activity::Marching,
                    self.heading.toward(marching_order(self.squad, field), Angle::EIGHTH),
                ),
            };
        }
        // A marcher keeps its step twice as long, so it gives way half as fast.
        let is_chasing = self.activity == Activity::Chasing;
        let (speed, give) = if is_chasing { (CHASE_SPEED, 20) } else { (MARCH_SPEED, 10) };
        let elbow = |push: i32| Fixed(push.clamp(-HARDEST_PUSH, HARDEST_PUSH) * give);
        self.set_step(self.heading.offset(speed) + Point { x: elbow(apart.0), z: elbow(apart.1) });
    }
}

fn marching_order(squad: u8, field: &Field) -> Angle {
    let leg = field.ticks.wrapping_add(2 * u32::from(squad)) >> MARCH_LEG_BITS;
    Angle((leg as u16).wrapping_mul(Angle::QUARTER.0))
}

/// Popped ones included.
#[derive(Clone, Serialize)]
pub struct Troopers(pub(super) heapless::Vec<Trooper, MAX_TROOPERS>);

impl Troopers {
    pub(super) const NONE: Self = Self(heapless::Vec::new());

    /// Stands a squad in a spiral that fills its grid evenly.
    pub(super) fn add_squad(&mut self, centre: Point, count: u8, field: &mut Field) {
        const GOLDEN_ANGLE: i32 = 25_033;
        const REACH: i32 = 205;
        let squad = field.random.bits() as u8;
        let (heading, activity, health) =
            (marching_order(squad, field), Activity::Marching, HEALTH);
        for member in 0..i32::from(count) {
            let distance = (REACH * REACH * (2 * member + 1) / (2 * i32::from(count))).isqrt();
            let position = centre + Angle::EAST.turned(member * GOLDEN_ANGLE).offset(distance);
            let trooper =
                Trooper { position, heading, activity, timer: 0, health, squad, velocity: [0; 2] };
            if self.0.push(trooper).is_ok() {
                field.bodies.crowd.place(self.0.len() - 1, position);
            }
        }
    }

    /// Moves those that are `awake`, a bit for each.
    #[inline(never)]
    pub(crate) fn act(&mut self, awake: &[u32], players: &mut [Player], field: &mut Field) {
        for (word, &awake) in awake.iter().enumerate() {
            for id in members(awake).map(|bit| word * u32::BITS as usize + bit) {
                self.0[id].act(id, field);
            }
        }
        for player in players {
            if player.is_on_foot() && field.is_running() {
                self.against_player(player, field);
            }
        }
    }

    /// One trooper a tick may shove a player. The others that the player touches give way.
    #[inline(never)]
    fn against_player(&mut self, player: &mut Player, field: &mut Field) {
        let mut shove = None;
        for near in field.bodies.crowd.within(player.position, PLAYER_RADIUS + TROOPER_RADIUS) {
            let trooper = &mut self.0[near.id];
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
            player.shove(heading, field);
        }
    }
}

impl Targets for Troopers {
    /// A pellet knocks a trooper over. A blast throws it into the quadrant away from itself, and one at
    /// the blast's heart will not get up.
    fn hit(&mut self, who: Who, hit: &Hit, field: &mut Field) -> Harm {
        let (direction, speed, damage) = match hit.force {
            Force::Pellet | Force::Bounced => (hit.heading, KNOCK_SPEED, 1),
            Force::Burn if self.0[who.index()].health == 0 => return Harm::None,
            Force::Burn => (hit.heading, KNOCK_SPEED, HEALTH),
            Force::Fall => {
                self.0[who.index()].pop(who.index(), field);
                return Harm::Destroyed;
            }
            Force::Spoon => (hit.heading, THROW_SPEED, 1),
            Force::Charge | Force::Swat { .. } => (hit.heading, THROW_SPEED, HEALTH),
            Force::Blast { dx, dz } => {
                let away = Quadrant::of(-dx, -dz).opposite().middle();
                let direction = away.turned(field.random.spread(THROW_SPREAD.0.into()));
                let damage =
                    if in_octagon(dx, dz, BLAST_RADIUS / 2).is_some() { HEALTH } else { 1 };
                (direction, THROW_SPEED - field.random.below(6) as i32, damage)
            }
        };
        let trooper = &mut self.0[who.index()];
        let is_fatal = (1..=damage).contains(&trooper.health);
        trooper.health = trooper.health.saturating_sub(damage);
        // One already in the air keeps its place in the tumble, so fire cannot juggle it for ever.
        let ticks =
            if trooper.activity == Activity::Tumbling { trooper.timer } else { TUMBLE_TICKS };
        trooper.begin(Activity::Tumbling, ticks, direction.offset(speed));
        trooper.heading = direction + Angle::HALF;
        trooper.report(EventKind::TrooperHit, hit.source.player(), field);
        if is_fatal { Harm::Destroyed } else { Harm::Hurt }
    }

    fn carry(&mut self, who: Who, step: Point, field: &mut Field) {
        let trooper = &mut self.0[who.index()];
        trooper.position = field.walls.slide(trooper.position, step, TROOPER_RADIUS);
        field.bodies.crowd.place(who.index(), trooper.position);
    }
}
