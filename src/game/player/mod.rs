//! A player: where the hero is, what it holds, and what harm does to it.

pub mod aim;
pub mod animation;
pub mod control;

use joybus::Buttons;

use self::animation::Animation;
use super::angle::Angle;
use super::collision::round_pillar;
use super::events::EventKind;
use super::guns::TURRET_RADIUS;
use super::modes::Mode;
use super::units::{Point, Point3};
use super::world::{Body, World};

pub const MAX_PLAYERS: usize = 4;
pub const PLAYER_RADIUS: i32 = 100;
pub const PLAYER_HEIGHT: i32 = 230;
/// The middle of the hero, and the height at which pellets fly.
pub const CHEST_HEIGHT: i32 = PLAYER_HEIGHT / 2;
pub const HEARTS: u8 = 3;
pub const STARTING_HELPS: u8 = 5;
/// Ticks of safety after a hit or a return.
pub const SAFETY_TICKS: u8 = 100;
/// Ticks before a fallen player returns, in co-op and versus.
pub const RETURN_TICKS: u8 = 180;

/// Ticks in which a hit leaves the player without control.
const STAGGER_TICKS: u8 = 10;
/// Speeds, in units a tick, that a hit and a shove start the player off with.
const HIT_PUSH: i32 = 30;
const SHOVE_PUSH: i32 = 34;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub position: Point,
    /// The step that the player's own legs make each tick.
    pub velocity: Point,
    pub facing: Angle,
    pub status: Status,
    pub animation: Animation,
    pub hearts: u8,
    pub helps: u8,
    /// Ticks of help view left; zero when there is none.
    pub help_ticks: u16,
    /// The goal that was nearest when the help view last rose, for its arrow.
    pub nearest_goal: Point,
    /// Ticks of safety left.
    pub safety: u8,
    /// Ticks until the next pellet, counting down from [`control::PELLET_RELOAD`].
    pub pellet_reload: u8,
    /// Ticks until the next shell, counting down from [`control::SHELL_RELOAD`].
    pub shell_reload: u8,
    /// The place in [`World::guns`] of the gun that a pellet fired now would be steered to.
    pub sighted_gun: Option<u8>,
    /// Flakes held: eaten and not spilled.
    pub flakes: u8,
    /// Hearts lost.
    pub hits_taken: u16,
    pub guns_destroyed: u8,
    pub troopers_popped: u16,
    /// The step that shoves and hits add each tick; it dies away.
    pub push: Point,
    /// The step that the last tick really made, walls and pushes included.
    pub(super) moved: Point,
    pub(super) stagger: u8,
    pub(super) held: Buttons,
    pub(super) on_shut_goal: bool,
    pub(super) start: Point,
    /// The first player who can walk to this one's start.
    pub(super) region: u8,
}

impl Player {
    pub(super) const fn new(start: Point, facing: Angle, region: u8) -> Self {
        Self {
            position: start,
            velocity: Point::ZERO,
            facing,
            status: Status::Playing,
            animation: Animation::STANDING,
            hearts: HEARTS,
            helps: STARTING_HELPS,
            help_ticks: 0,
            nearest_goal: Point::ZERO,
            safety: 0,
            pellet_reload: 0,
            shell_reload: 0,
            sighted_gun: None,
            flakes: 0,
            hits_taken: 0,
            guns_destroyed: 0,
            troopers_popped: 0,
            push: Point::ZERO,
            moved: Point::ZERO,
            stagger: 0,
            held: Buttons::empty(),
            on_shut_goal: false,
            start,
            region,
        }
    }

    pub const fn is_playing(&self) -> bool {
        matches!(self.status, Status::Playing)
    }

    pub const fn chest(&self) -> Point3 {
        self.position.at_height(CHEST_HEIGHT)
    }

    /// Whether this tick is a bright one in the blink that shows safety.
    pub const fn blinks(&self) -> bool {
        self.is_playing() && self.safety & 4 != 0
    }

    /// The versus score: flakes held, and the bonus for reaching the goal.
    pub const fn score(&self) -> u8 {
        match self.status {
            Status::Finished { .. } => self.flakes + super::modes::GOAL_BONUS,
            _ => self.flakes,
        }
    }
}

impl World {
    /// Step 6: moves each player, round turrets and other players and along walls.
    pub(crate) fn players_against_maze(&mut self) {
        for index in 0..self.players.len() {
            let player = &self.players[index];
            let mut step = player.velocity + player.push;
            if player.is_playing() {
                step = self.step_round_bodies(index, step);
            }
            let player = &mut self.players[index];
            // Walls come last, so nothing can squeeze a player through one.
            player.moved = self.walls.slide(player.position, step, PLAYER_RADIUS) - player.position;
            player.position += player.moved;
            player.push = player.push * 7 / 8;
            if player.is_playing() {
                self.body_tiles.place(Body::Player(index).id(), player.position);
            } else {
                self.body_tiles.remove(Body::Player(index).id());
            }
        }
    }

    fn step_round_bodies(&self, index: usize, mut step: Point) -> Point {
        /// Players only jostle, this hard and when this close, so none can block a corridor.
        const JOSTLE: i32 = 5;
        const JOSTLE_RANGE: i32 = 150;
        const TURRET_CLEARANCE: i32 = PLAYER_RADIUS + TURRET_RADIUS;
        let from = self.players[index].position;
        for near in self.body_tiles.within(from + step, TURRET_CLEARANCE + 2) {
            match Body::from_id(near.id) {
                Body::Gun(gun) if self.guns[gun].is_solid() => {
                    let turret = self.guns[gun].position;
                    step =
                        turret + round_pillar(from + step - turret, step, TURRET_CLEARANCE) - from;
                }
                Body::Player(other) if other != index => {
                    let away = from - self.players[other].position;
                    if away.length_squared() < JOSTLE_RANGE * JOSTLE_RANGE {
                        step += Angle::along(away).offset(JOSTLE);
                    }
                }
                _ => {}
            }
        }
        step
    }

    /// A shot or a blast reaches a player. `attacker` is the player who fired it, if one did.
    pub(super) fn strike_player(&mut self, index: usize, direction: Angle, attacker: Option<u8>) {
        let hostile = attacker.is_none_or(|attacker| {
            self.setup.mode == Mode::Versus && usize::from(attacker) != index
        });
        if !hostile {
            return self.shove_player(index, direction);
        }
        let player = &mut self.players[index];
        if player.safety > 0 || !player.is_playing() || self.outcome.is_some() {
            return;
        }
        player.hearts -= 1;
        player.hits_taken = player.hits_taken.saturating_add(1);
        (player.safety, player.stagger, player.help_ticks) = (SAFETY_TICKS, STAGGER_TICKS, 0);
        player.push = direction.offset(HIT_PUSH);
        self.events.report(EventKind::PlayerHit, player.chest(), Some(index as u8));
        if player.hearts == 0 {
            player.status = Status::Fallen { returns_in: RETURN_TICKS };
            self.events.report(EventKind::PlayerFell, player.chest(), Some(index as u8));
        }
        if self.setup.mode == Mode::Versus {
            self.spill_flakes(index);
        }
    }

    /// Pushes a player, at no cost in hearts.
    pub(super) fn shove_player(&mut self, index: usize, direction: Angle) {
        let player = &mut self.players[index];
        player.push = direction.offset(SHOVE_PUSH);
        self.events.report(EventKind::PlayerShoved, player.chest(), Some(index as u8));
    }
}
