//! The players: where each hero is, what it holds, and what harm does to it.

pub mod animation;
pub mod control;
pub mod flight;
pub mod swing;

use core::ops::{Deref, DerefMut};

use maze::{Distances, Maze, Position, Side, Thing};
use serde::Serialize;

use self::animation::{Animation, HIT_TICKS, Motion};
use self::swing::Spoon;
use super::angle::Angle;
pub use super::blow::{Blow, Cause};
use super::bodies::{Body, CHEST_HEIGHT, Form, SOLID_RADIUS, Who};
use super::clock::Outcome;
use super::collision::{Walls, round_pillar};
use super::events::EventKind;
use super::field::Field;
use super::hits::{Force, Harm, Hit, Targets};
use super::rule::Rule;
use super::setup::{MAX_PLAYERS, Mode};
use super::shots::PLAYER_HALF_SIZE;
use super::units::{Fixed, Point, Point3};
use super::zones::{heading_of, share_of_grid};

pub const PLAYER_RADIUS: i32 = 100;
/// Units a tick at full tilt.
pub const TOP_SPEED: i32 = 30;
pub const HEARTS: u8 = maze::USUAL_HEARTS;
/// Ticks of safety after a hit or a return.
pub const SAFETY_TICKS: u8 = 100;
/// Ticks before a fallen player returns, in co-op and versus.
pub const RETURN_TICKS: u8 = 180;

/// Ticks in which a hit leaves the player without control.
const STAGGER_TICKS: u8 = 10;
/// Speeds, in units a tick, that a hit, a shove and a spoon start the player off with.
const HIT_PUSH: i32 = 30;
const SHOVE_PUSH: i32 = 34;
const SPOON_PUSH: i32 = 55;
const GLANCE_PUSH: i32 = 14;
/// What a step of handicap adds to the top speed.
const HANDICAP_SPEED: i32 = 2;
/// A byte holds a score, bonus and all.
const MOST_FLAKES: u8 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum PlayerStatus {
    Playing,
    /// Out of hearts. In co-op and versus the player returns after this many ticks.
    Fallen {
        returns_in: u8,
    },
    /// On the goal, after this many ticks of play.
    Finished {
        ticks: u32,
    },
}

/// A hop through the air, or from one looking glass to its pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Flight {
    pub landing: Point,
    pub ticks_left: u8,
    /// Whether it is between two looking glasses.
    pub is_a_mote: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Player {
    /// Its place among the players.
    pub index: u8,
    pub position: Point,
    /// The step that the player's own legs make each tick.
    pub velocity: Point,
    pub facing: Angle,
    pub status: PlayerStatus,
    pub animation: Animation,
    pub hearts: u8,
    /// The hearts that it begins and returns with.
    pub full_hearts: u8,
    pub helps: u8,
    /// Ticks of help view left; zero when there is none.
    pub help_ticks: u16,
    /// The goal that was nearest when the help view last rose, for its arrow.
    pub nearest_goal: Point,
    /// Ticks of safety left.
    pub safety: u8,
    /// Ticks until the next pellet, counting down from its reload time.
    pub pellet_reload: u8,
    /// Ticks until the next shell, counting down from its reload time.
    pub shell_reload: u8,
    pub spoon: Spoon,
    /// The place among the guns of the gun that a pellet fired now would be steered to.
    pub sighted_gun: Option<u8>,
    /// Flakes held: eaten and not spilled.
    pub flakes: u8,
    /// It eats no more while it holds this many.
    pub most_flakes: u8,
    /// Flakes banked, or seconds with the golden flake, and the tick at which it last gained one.
    pub points: u16,
    pub scored_at: u32,
    /// Whether it holds the golden flake, and so cannot fire.
    pub has_gold: bool,
    pub blow: Option<Blow>,
    /// Hearts taken from other players.
    pub hits_landed: u16,
    /// Hearts lost.
    pub hits_taken: u16,
    pub guns_destroyed: u8,
    pub troopers_popped: u16,
    /// The step that shoves and hits add each tick; it dies away.
    pub push: Point,
    /// Where a spring has thrown it, until it lands.
    pub flight: Option<Flight>,
    /// The step that the last tick really made, walls and pushes included.
    pub(super) moved: Point,
    pub(super) stagger: u8,
    /// Its top speed with empty hands, and what its load takes from that.
    free_speed: u8,
    pub(super) burden: u8,
    /// Ticks until the rule lets it fire another pellet.
    pub pellet_wait: u8,
    /// The bits of the buttons that were held in the last tick.
    held: u16,
    pub(super) on_shut_goal: bool,
    pub(super) start: Point,
    /// The first player who can walk to this one's start.
    pub(super) region: u8,
}

impl Player {
    const fn new(index: u8, start: Point, facing: Angle, region: u8) -> Self {
        Self {
            index,
            position: start,
            velocity: Point::ZERO,
            facing,
            status: PlayerStatus::Playing,
            animation: Animation::STANDING,
            hearts: HEARTS,
            full_hearts: HEARTS,
            helps: maze::USUAL_HELPS,
            help_ticks: 0,
            nearest_goal: Point::ZERO,
            safety: 0,
            pellet_reload: 0,
            shell_reload: 0,
            spoon: Spoon::AT_REST,
            sighted_gun: None,
            flakes: 0,
            most_flakes: MOST_FLAKES,
            points: 0,
            scored_at: 0,
            has_gold: false,
            blow: None,
            hits_landed: 0,
            hits_taken: 0,
            guns_destroyed: 0,
            troopers_popped: 0,
            push: Point::ZERO,
            flight: None,
            moved: Point::ZERO,
            stagger: 0,
            free_speed: TOP_SPEED as u8,
            burden: 0,
            pellet_wait: 0,
            held: 0,
            on_shut_goal: false,
            start,
            region,
        }
    }

    pub const fn is_playing(&self) -> bool {
        matches!(self.status, PlayerStatus::Playing)
    }

    pub const fn chest(&self) -> Point3 {
        self.position.at_height(CHEST_HEIGHT)
    }

    /// Whether this tick is a bright one in the blink that shows safety.
    pub const fn blinks(&self) -> bool {
        self.is_playing() && self.safety & 4 != 0
    }

    pub const fn has_finished(&self) -> bool {
        matches!(self.status, PlayerStatus::Finished { .. })
    }

    /// Units a tick at full tilt, with its handicap and its load.
    pub const fn top_speed(&self) -> i32 {
        (self.free_speed - self.burden) as i32
    }

    pub(super) const fn gain(&mut self, points: u16, field: &Field) {
        (self.points, self.scored_at) = (self.points + points, field.ticks);
    }

    /// Tells the tick's listeners what this player did or suffered.
    pub(super) fn report(&self, kind: EventKind, field: &mut Field) {
        field.events.report(kind, self.chest(), Some(self.index));
    }

    /// Pushes the player, at no cost in hearts.
    pub(super) fn shove(&mut self, direction: Angle, field: &mut Field) {
        self.push = direction.offset(SHOVE_PUSH);
        self.report(EventKind::PlayerShoved, field);
    }

    /// Brings a fallen player back.
    pub(super) fn revive(&mut self, position: Point, field: &mut Field) {
        (self.status, self.hearts, self.position) =
            (PlayerStatus::Playing, self.full_hearts, position);
        self.safety = SAFETY_TICKS - HIT_TICKS;
        self.report(EventKind::PlayerReturned, field);
    }

    /// Brings the legs a tick nearer to the step that is wanted of them.
    fn accelerate(&mut self, wanted: Point) {
        let change = wanted - self.velocity;
        let settled = change.x.abs().max(change.z.abs()) < Fixed::from_units(1);
        self.velocity = if settled { wanted } else { self.velocity + change * 3 / 8 };
    }

    /// The step that legs and pushes make this tick. The push dies away.
    fn take_step(&mut self) -> Point {
        let step = self.velocity + self.push;
        self.push = self.push * 7 / 8;
        step
    }

    /// Where asking the legs for `wanted` would take the player, every `ticks`, with only walls in the way.
    pub fn foresee(mut self, wanted: Point, ticks: i32, walls: &Walls) -> impl FnMut() -> Point {
        move || {
            let mut step = Point::ZERO;
            for _ in 0..ticks {
                self.accelerate(wanted);
                step += self.take_step();
            }
            self.position = walls.slide(self.position, step, PLAYER_RADIUS);
            self.position
        }
    }

    fn slide(&mut self, step: Point, field: &mut Field) {
        let moved = field.walls.slide(self.position, step, PLAYER_RADIUS) - self.position;
        self.moved += moved;
        self.position += moved;
        let (who, position) = (Who::Player(self.index), self.position);
        let (height, half_size) = (CHEST_HEIGHT as i16, PLAYER_HALF_SIZE as i16);
        match self.is_playing() {
            true => field.bodies.place(Body {
                who,
                form: Form::Walking,
                draws_aim: false,
                position,
                height,
                half_size,
            }),
            false => field.bodies.remove(who),
        }
    }

    fn step_round_bodies(&self, mut step: Point, field: &Field) -> Point {
        /// Players only jostle, this hard and when this close, so none can block a corridor.
        const JOSTLE: i32 = 5;
        const JOSTLE_RANGE: i32 = 150;
        /// In a shared arena heroes are drawn larger, and would hide each other.
        const WIDE_JOSTLE_RANGE: i32 = 240;
        const CLEARANCE: i32 = PLAYER_RADIUS + SOLID_RADIUS;
        /// A boss has a broader foot than a turret, by what its box is wider than this.
        const NARROW: i32 = 130;
        let broadest = if field.has_spoon { (field.bodies.widest() - NARROW).max(0) } else { 0 };
        let jostling = if field.is_shared_arena() { WIDE_JOSTLE_RANGE } else { JOSTLE_RANGE };
        let reach = jostling.max(CLEARANCE + 2 * broadest + 2);
        for (body, _) in field.bodies.within(self.position + step, reach) {
            let away = self.position - body.position;
            match body.form {
                Form::Solid => {
                    let clearance =
                        CLEARANCE + 2 * (i32::from(body.half_size) - NARROW).clamp(0, broadest);
                    step = round_pillar(away + step, step, clearance) - away
                }
                Form::Walking
                    if body.who != Who::Player(self.index)
                        && away.length_squared() < jostling * jostling =>
                {
                    step += Angle::along(away).offset(JOSTLE)
                }
                _ => {}
            }
        }
        if let Some((mirror, _)) = field.mirrors.beside(self.position + step, field.map) {
            let away = self.position - mirror;
            step = round_pillar(away + step, step, CLEARANCE) - away;
        }
        step
    }

    fn motion(&self, speed: i32, outcome: Option<Outcome>) -> Motion {
        match (outcome, self.status) {
            (Some(Outcome::RoundOver { winners }), _) if winners.contains(self.index) => {
                Motion::Cheer
            }
            (Some(Outcome::RoundOver { .. } | Outcome::OutOfTime), _) => Motion::Collapse,
            (_, PlayerStatus::Fallen { .. }) => Motion::Collapse,
            (_, PlayerStatus::Finished { .. }) => Motion::Cheer,
            _ if self.safety > SAFETY_TICKS - HIT_TICKS => Motion::Hit,
            _ if self.flight.is_some() => Motion::Cheer,
            _ => Motion::at_speed(speed),
        }
    }
}

#[derive(Clone, Serialize)]
pub struct Players(heapless::Vec<Player, MAX_PLAYERS>);

impl Players {
    pub(super) const NONE: Self = Self(heapless::Vec::new());

    /// Each faces down its longest corridor; north, where that is as long as any.
    pub(super) fn reset(&mut self, maze: &Maze, extra_hearts: u8, field: &mut Field) {
        let grids = starts(maze, field);
        for (index, &grid) in grids.iter().enumerate() {
            let length = |&side: &Side| maze.edges().corridor(grid, side).count();
            let facing =
                heading_of(Side::ALL.into_iter().rev().max_by_key(length).unwrap_or(Side::North));
            let sharing = |grids: &[Position]| grids.iter().filter(|&&other| other == grid).count();
            let aside =
                share_of_grid(sharing(&grids[..index]), sharing(&grids), facing - Angle::QUARTER);
            let joined = (grid != grids[0]).then(|| Distances::new(maze, [grid]));
            let region = joined.and_then(|it| grids.iter().position(|&at| it.moves(at).is_some()));
            let start = field.map.centre_of(grid) + aside;
            let mut player = Player::new(index as u8, start, facing, region.unwrap_or(0) as u8);
            (player.hearts, player.helps) = (maze.settings.hearts, maze.settings.helps);
            let steps = field.setup.terms.handicaps[index].steps();
            player.full_hearts = (player.hearts + extra_hearts).saturating_add_signed(steps).max(1);
            player.hearts = player.full_hearts;
            player.free_speed = (TOP_SPEED + HANDICAP_SPEED * i32::from(steps)) as u8;
            player.slide(Point::ZERO, field);
            self.0.push(player).ok();
        }
    }

    /// Step 3. One who cheers turns to the camera, whose yaw that is.
    pub(crate) fn animate(&mut self, yaw: impl Fn(usize) -> Angle, field: &mut Field) {
        for (index, player) in self.0.iter_mut().enumerate() {
            let speed = player.velocity.length();
            let motion = player.motion(speed, field.outcome);
            if player.animation.advance(motion, speed) {
                field.events.report(
                    EventKind::Footstep,
                    player.position.at_height(0),
                    Some(player.index),
                );
            }
            if motion == Motion::Cheer && player.flight.is_none() {
                player.facing =
                    player.facing.toward(yaw(index) + Angle::HALF, Angle::from_degrees(9));
            }
        }
    }

    /// Step 6: moves each player, round turrets and other players and along walls.
    pub(crate) fn against_maze(&mut self, field: &mut Field) {
        for index in field.order_of_play() {
            let player = &mut self.0[index];
            if let Some(flight) = player.flight {
                player.fly(flight, field);
                continue;
            }
            let mut step = player.take_step();
            if player.is_playing() {
                step = player.step_round_bodies(step, field);
            }
            player.moved = Point::ZERO;
            // Walls come last, so nothing can squeeze a player through one.
            player.slide(step, field);
        }
    }
}

/// Each player's start. They are taken in reading order, going round again if there are too few, and then rotated.
fn starts(maze: &Maze, field: &Field) -> heapless::Vec<Position, MAX_PLAYERS> {
    let mut starts: heapless::Vec<_, MAX_PLAYERS> =
        maze.places_of(Thing::Start).take(MAX_PLAYERS).collect();
    let players = usize::from(field.setup.players);
    // Two take opposite corners. Mazes from before the spoon keep the starts that they had.
    if field.setup.mode == Mode::Versus && field.has_spoon && (players, starts.len()) == (2, 4) {
        starts.swap(1, 3);
    }
    let rotation = usize::from(field.setup.terms.rotation);
    (0..players).map(|player| starts[(player + rotation) % players % starts.len()]).collect()
}

impl Targets for Players {
    fn hit(&mut self, who: Who, hit: &Hit, field: &mut Field) -> Harm {
        let player = &mut self.0[who.index()];
        if hit.force == Force::Spoon {
            player.shove(hit.push(), field);
            (player.push, player.stagger) = (hit.push().offset(SPOON_PUSH), STAGGER_TICKS);
            if player.is_playing() {
                player.blow = Some(Blow::of(hit, field.ticks));
            }
            return Harm::None;
        }
        let is_ricochet = field.setup.terms.rule == Rule::Ricochet;
        if is_ricochet && hit.force == Force::Pellet {
            player.push += hit.push().offset(GLANCE_PUSH);
            player.report(EventKind::PelletGlanced, field);
            return Harm::None;
        } else if !field.is_hostile(hit.source, who.index())
            || is_ricochet && matches!(hit.force, Force::Blast { .. })
        {
            player.shove(hit.push(), field);
            return Harm::None;
        }
        if player.safety > 0 || !player.is_playing() || field.outcome.is_some() {
            return Harm::None;
        }
        player.hearts -= 1;
        player.hits_taken = player.hits_taken.saturating_add(1);
        (player.safety, player.stagger, player.help_ticks) = (SAFETY_TICKS, STAGGER_TICKS, 0);
        player.push = hit.push().offset(HIT_PUSH);
        player.report(EventKind::PlayerHit, field);
        player.blow = Some(Blow::of(hit, field.ticks));
        let has_fallen = player.hearts == 0;
        if has_fallen {
            player.status = PlayerStatus::Fallen { returns_in: RETURN_TICKS };
            player.report(EventKind::PlayerFell, field);
        }
        if let Some(attacker) = hit.source.player().and_then(|it| self.0.get_mut(usize::from(it))) {
            attacker.hits_landed += 1;
        }
        if has_fallen { Harm::Destroyed } else { Harm::Hurt }
    }

    fn throw(&mut self, who: Who, landing: Point, field: &mut Field) {
        self.0[who.index()].take_off(landing, field);
    }

    fn spirit(&mut self, who: Who, landing: Point, field: &mut Field) {
        self.0[who.index()].vanish(landing, field);
    }

    fn carry(&mut self, who: Who, step: Point, field: &mut Field) {
        self.0[who.index()].slide(step, field);
    }
}

impl Deref for Players {
    type Target = [Player];

    fn deref(&self) -> &[Player] {
        &self.0
    }
}

impl DerefMut for Players {
    fn deref_mut(&mut self) -> &mut [Player] {
        &mut self.0
    }
}
