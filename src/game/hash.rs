//! A digest of a world's state. It reads values and never memory, so a little-endian host and the
//! big-endian console give the same one.

use super::clock::Outcome;
use super::player::{Player, PlayerStatus as Status};
use super::units::Point;
use super::world::World;

struct Digest(u32);

impl Digest {
    fn word(&mut self, word: u32) {
        // FNV-1a by words, with a rotation so that high bits reach low ones.
        self.0 = (self.0 ^ word).wrapping_mul(0x0100_0193).rotate_left(13);
    }

    fn points(&mut self, points: &[Point]) {
        for point in points {
            self.word(point.x.0 as u32);
            self.word(point.z.0 as u32);
        }
    }
}

/// Feeds a digest with integers, flags and plain enums.
macro_rules! feed {
    ($digest:expr; $($value:expr),+ $(,)?) => { $($digest.word($value as u32);)+ };
}

fn seat(player: Option<u8>) -> u8 {
    player.unwrap_or(u8::MAX)
}

impl World {
    /// Equal worlds give equal hashes; worlds that have parted almost surely do not.
    pub fn hash(&self) -> u32 {
        let mut digest = Digest(0x811C_9DC5);
        let (clock, goal) = (self.clock(), &self.goal);
        let outcome = match self.outcome() {
            None => 0,
            Some(Outcome::Cleared) => 1,
            Some(Outcome::OutOfTime) => 2,
            Some(Outcome::OutOfHearts) => 3,
            Some(Outcome::RoundOver { winners }) => 4 + winners.0,
        };
        feed!(digest; self.setup().mode, self.map().columns, self.map().rows, self.ticks(), self.field.random.0, outcome);
        feed!(digest; clock.ready, clock.left, clock.played, clock.over_for);
        feed!(digest; goal.spin.0, goal.open_for, self.flakes.left, self.guns.left, self.shots().len());
        for (player, camera) in self.players.iter().zip(&self.cameras) {
            feed_player(&mut digest, player);
            digest.points(&[camera.anchor, camera.lean]);
            feed!(digest; camera.yaw.0, camera.wanted_yaw.0, camera.zoom, camera.wanted_zoom);
            feed!(digest; camera.rise, camera.turn_wait, camera.aiming_ticks);
            feed!(digest; camera.hands_off, camera.watched.0, camera.watched.1, camera.run.map_or(1, |run| run.heading.0));
        }
        for flake in &self.flakes.all {
            digest.points(&[flake.position]);
            feed!(digest; flake.heading.0, flake.eaten, flake.flight);
        }
        for gun in self.guns() {
            digest.points(&[gun.position]);
            feed!(digest; gun.kind.thing.code() - 3, gun.height, gun.heading.0, gun.patrol.0, gun.health, gun.flash);
            feed!(digest; gun.recoil, gun.fired, gun.lock.wound, gun.lock.resting);
            gun.lock.arrivals.iter().for_each(|&player| digest.word(player.into()));
            if gun.kind.is_boss {
                feed!(digest; gun.phase, gun.posture, gun.timer, gun.attacks);
            }
        }
        for trooper in self.troopers() {
            digest.points(&[trooper.position, trooper.step()]);
            feed!(digest; trooper.heading.0, trooper.activity, trooper.timer, trooper.health);
        }
        for shot in self.shots() {
            digest.points(&[shot.position, shot.velocity]);
            feed!(digest; shot.kind, seat(shot.owner()), shot.altitude.0, shot.climb.0, if shot.kind == super::shots::ShotKind::Shell { 0 } else { shot.level });
            feed!(digest; shot.age, shot.life, shot.bounces);
        }
        for blast in self.blasts() {
            digest.points(&[blast.position]);
            feed!(digest; blast.age, seat(blast.owner));
        }
        digest.0
    }
}

fn feed_player(digest: &mut Digest, player: &Player) {
    let (status, time) = match player.status {
        Status::Playing => (0, 0),
        Status::Fallen { returns_in } => (1, returns_in.into()),
        Status::Finished { ticks } => (2, ticks),
    };
    let animation = &player.animation;
    digest.points(&[player.position, player.velocity, player.push, player.moved]);
    digest.word(time);
    feed!(digest; status, player.facing.0, player.hearts, player.helps, player.help_ticks);
    feed!(digest; player.safety, player.stagger, player.pellet_reload, player.shell_reload);
    feed!(digest; seat(player.sighted_gun), player.held.bits(), player.flakes, player.hits_taken);
    feed!(digest; player.guns_destroyed, player.troopers_popped);
    feed!(digest; animation.motion, animation.previous, animation.age, animation.blend, animation.stride.0);
}
