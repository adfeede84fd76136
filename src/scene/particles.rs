//! Sparks, crumbs and dust thrown up by events.
//!
//! A particle keeps only how it began. Where it is follows from its age, so a tick costs nothing
//! for those in flight, and a full pool loses its oldest.

use heapless::Deque;
use maze::{Floor, Kind, Thing};
use rdp::Color;

use super::effects::{Shape, Sprite, Sprites};
use super::hero::Hero;
use super::materials::DANGER;
use super::view::short;
use crate::game::chargers::CHARGER;
use crate::game::chargers::stag_king::STAG_KING;
use crate::game::events::Cue;
use crate::game::guns::reflection::REFLECTION;
use crate::game::mirrors::MIRROR;
use crate::game::player::animation::Motion;
use crate::game::random::Random;
use crate::game::toys::beams::BEAM;
use crate::game::toys::checkpoints::CHECKPOINT;
use crate::game::toys::glasses::GLASS as LOOKING_GLASS;
use crate::game::toys::golden_flakes::GOLDEN_FLAKE;
use crate::game::toys::hedges::HEDGE;
use crate::game::toys::springs::SPRING;
use crate::game::{Angle, EventKind, MAX_PLAYERS, Point3, World};

pub const MAX_PARTICLES: usize = 64;

/// What an event throws up.
struct Spray {
    shape: Shape,
    count: u8,
    ticks: u8,
    /// How far it flies outwards and upwards, slowing all the way, and how far it falls.
    reach: i16,
    rise: i16,
    fall: i16,
    /// Its radius at the start and the end.
    radius: [i16; 2],
}

const fn spray(
    shape: Shape,
    count: u8,
    ticks: u8,
    [reach, rise, fall]: [i16; 3],
    radius: [i16; 2],
) -> Spray {
    Spray { shape, count, ticks, reach, rise, fall, radius }
}

static DUST: Spray = spray(Shape::Puff, 1, 18, [30, 40, 0], [20, 46]);
static SMACK: Spray = spray(Shape::Star, 1, 8, [0, 60, 0], [50, 80]);
static FLASH: Spray = spray(Shape::Burst, 1, 7, [0, 0, 0], [60, 105]);
static PUFF: Spray = spray(Shape::Puff, 1, 12, [0, 30, 0], [30, 66]);
static GLINT: Spray = spray(Shape::Star, 1, 12, [0, 0, 0], [130, 30]);
static SPARKS: Spray = spray(Shape::Star, 3, 16, [170, 130, 110], [50, 18]);
static CRUMBS: Spray = spray(Shape::Star, 6, 26, [200, 260, 200], [62, 22]);
static POP: Spray = spray(Shape::Puff, 3, 18, [95, 70, 0], [62, 26]);
static DEBRIS: Spray = spray(Shape::Star, 6, 34, [430, 460, 480], [66, 26]);
static LEAVES: Spray = spray(Shape::Star, 7, 44, [380, 380, 400], [84, 40]);
static DAZZLE: Spray = spray(Shape::Burst, 1, 9, [0, 0, 0], [230, 110]);
static RING: Spray = spray(Shape::Star, 10, 16, [430, 0, 0], [70, 30]);
static QUAKE: Spray = spray(Shape::Puff, 8, 22, [520, 40, 0], [110, 50]);
static COLLAPSE: Spray = spray(Shape::Puff, 3, 30, [240, 160, 60], [170, 70]);
static CONFETTI: Spray = spray(Shape::Star, 12, 54, [420, 620, 520], [74, 34]);

const GOLD: Color = Color::hex(0xFF_D0_30);
const SPARK: Color = Color::hex(0xFF_F0_80);
const JUICE: Color = Color::hex(0xB8_68_F0);
const BISCUIT: Color = Color::hex(0xF4_C4_74);
const MOLTEN: Color = Color::hex(0xFF_80_20);
const GLASS: Color = Color::hex(0xD8_FF_FF);
const LEAF: Color = Color::hex(0xFF_8A_1C);
const FLOUR: Color = Color::hex(0xFF_F8_F0);

#[derive(Clone, Copy)]
struct Particle {
    spray: &'static Spray,
    start: [i16; 3],
    /// Where it ends up along the ground, from its start.
    throw: [i16; 2],
    born: u16,
    color: Color,
}

pub struct Particles {
    flying: Deque<Particle, MAX_PARTICLES>,
    now: u16,
    /// Looks have a stream of their own, so that they can never change a game.
    random: Random,
}

impl Particles {
    pub const fn new() -> Self {
        Self { flying: Deque::new(), now: 0, random: Random::new(0) }
    }

    pub fn advance(&mut self, world: &World, heroes: &[Hero; MAX_PLAYERS]) {
        self.now = self.now.wrapping_add(1);
        while self
            .flying
            .front()
            .is_some_and(|oldest| self.age(oldest) >= oldest.spray.ticks.into())
        {
            self.flying.pop_front();
        }
        for player in world.players().iter().filter(|it| it.flight.is_some_and(|it| it.is_a_mote)) {
            if self.now.is_multiple_of(3) {
                self.throw(&GLINT, player.position.at_height(player.lift()), GLASS);
            }
        }
        for event in world.events() {
            let player = event.player.map(usize::from);
            let own = player.map_or(GOLD, |player| heroes[player].color());
            let running = || {
                player.is_some_and(|player| world.players()[player].animation.motion == Motion::Run)
            };
            let sprays: &[(&Spray, Color)] = match event.kind {
                EventKind::Footstep if running() => &[(&DUST, FLOUR)],
                EventKind::FlakeEaten => &[(&CRUMBS, GOLD), (&GLINT, Color::WHITE)],
                EventKind::PelletStopped => &[(&PUFF, FLOUR)],
                EventKind::PelletBounced => &[(&GLINT, GLASS)],
                EventKind::GunHit => &[(&SPARKS, SPARK), (&FLASH, SPARK)],
                EventKind::GunDestroyed | EventKind::GreatFortressEnraged => &[(&DEBRIS, SPARK)],
                EventKind::TrooperHit => &[(&SMACK, SPARK)],
                EventKind::PlayerShoved => &[(&FLASH, Color::WHITE)],
                EventKind::TrooperPopped => &[(&POP, JUICE)],
                EventKind::PlayerHit => &[(&CRUMBS, DANGER), (&FLASH, Color::WHITE)],
                EventKind::PlayerReturned => &[(&CRUMBS, own), (&GLINT, Color::WHITE)],
                EventKind::SpoonLanded => &[(&FLASH, Color::WHITE)],
                EventKind::Swatted => &[(&SPARKS, Color::WHITE), (&FLASH, Color::WHITE)],
                EventKind::SwattedSweetly => &[(&RING, SPARK), (&DAZZLE, Color::WHITE)],
                EventKind::Toy(MIRROR, _) => &[(&SPARKS, GLASS)],
                EventKind::Toy(Kind::Floor(Floor::Bell(_)), _) => &[(&RING, GOLD)],
                EventKind::Toy(Kind::Thing(Thing::PepperMill | Thing::WaffleIron), Cue::Stop) => {
                    &[(&QUAKE, FLOUR)]
                }
                EventKind::Toy(Kind::Floor(Floor::Wafer), Cue::Stop) => &[(&DEBRIS, BISCUIT)],
                EventKind::Toy(Kind::Floor(Floor::Pit), _) => &[(&CRUMBS, MOLTEN), (&POP, MOLTEN)],
                EventKind::Toy(Kind::Thing(Thing::Sweeper), Cue::Start) => {
                    &[(&SPARKS, SPARK), (&PUFF, FLOUR)]
                }
                EventKind::FlakeBanked => &[(&SPARKS, GOLD)],
                EventKind::GoldTaken => &[(&RING, own), (&GLINT, Color::WHITE)],
                EventKind::GoldLost => &[(&CRUMBS, GOLD), (&DAZZLE, GOLD)],
                EventKind::PelletGlanced => &[(&PUFF, FLOUR)],
                EventKind::GhostRose => &[(&CRUMBS, own)],
                EventKind::GhostSpat => &[(&FLASH, own)],
                EventKind::FloorFell => {
                    self.crumble(world);
                    &[]
                }
                EventKind::GoalRefused => &[(&SPARKS, DANGER)],
                EventKind::GoalOpened => &[(&CONFETTI, GOLD)],
                EventKind::GoalReached => &[(&CONFETTI, own), (&CONFETTI, GOLD)],
                EventKind::Toy(GOLDEN_FLAKE, _) => &[(&CONFETTI, GOLD), (&GLINT, Color::WHITE)],
                EventKind::Toy(CHECKPOINT, _) => &[(&CRUMBS, own)],
                EventKind::Toy(HEDGE, _) => &[(&LEAVES, LEAF), (&POP, LEAF)],
                EventKind::Toy(CHARGER, Cue::Stop) => &[(&CRUMBS, SPARK), (&FLASH, Color::WHITE)],
                EventKind::Toy(CHARGER, _) => &[(&POP, FLOUR)],
                EventKind::Toy(STAG_KING, _) => &[(&CONFETTI, GLASS), (&GLINT, Color::WHITE)],
                EventKind::Toy(SPRING, _) => &[(&POP, FLOUR)],
                EventKind::Toy(BEAM, _) => &[(&PUFF, FLOUR), (&SPARKS, SPARK)],
                EventKind::Toy(maze::Kind::Floor(maze::Floor::Lens(_)), Cue::Start) => {
                    &[(&CRUMBS, SPARK)]
                }
                EventKind::Toy(LOOKING_GLASS, Cue::Pulse) => &[(&GLINT, JUICE)],
                EventKind::Toy(LOOKING_GLASS, _) => &[(&CRUMBS, GLASS), (&GLINT, Color::WHITE)],
                EventKind::Toy(REFLECTION, Cue::Pulse) => &[(&GLINT, GLASS)],
                EventKind::Toy(REFLECTION, _) => &[(&CONFETTI, GLASS), (&FLASH, Color::WHITE)],
                _ => &[],
            };
            // Dust rises behind the heel, clear of the hero.
            let heel = player
                .filter(|_| event.kind == EventKind::Footstep)
                .map(|player| world.players()[player].velocity * 4);
            let from = heel.map_or(event.position, |heel| event.position - heel.at_height(0));
            for &(spray, color) in sprays {
                self.throw(spray, from, color);
            }
        }
    }

    /// Dust over each hole that has floor beside it.
    #[cold]
    fn crumble(&mut self, world: &World) {
        let (maze, holes) = (world.maze(), &world.field().holes);
        for grid in maze.positions().filter(|&grid| holes.contains(grid)) {
            if maze.neighbours(grid).any(|beside| !holes.contains(beside)) {
                self.throw(&COLLAPSE, world.map().centre_of(grid).at_height(0), BISCUIT);
            }
        }
    }

    /// Adds a sprite for each, the newest first.
    pub fn place(&self, sprites: &mut Sprites, most: usize) {
        for particle in self.flying.iter().rev().take(most) {
            let Spray { shape, ticks, rise, fall, radius: [first, last], .. } = *particle.spray;
            let time = i32::from(self.age(particle)) * 256 / i32::from(ticks);
            if time < 256 {
                let slowing = 256 - (((256 - time) * (256 - time)) >> 8);
                let part = |length: i16, part: i32| ((i32::from(length) * part) >> 8) as i16;
                let ([x, y, z], [east, south]) = (particle.start, particle.throw);
                let y = y + part(rise, slowing) - part(fall, (time * time) >> 8);
                let position = [x + part(east, slowing), y.max(20), z + part(south, slowing)];
                let color = particle.color.with_alpha((3 * (256 - time)).min(255) as u8);
                sprites
                    .push(Sprite {
                        shape,
                        position,
                        radius: first + part(last - first, time),
                        color,
                    })
                    .ok();
            }
        }
    }

    fn age(&self, particle: &Particle) -> u16 {
        self.now.wrapping_sub(particle.born)
    }

    fn throw(&mut self, spray: &'static Spray, from: Point3, color: Color) {
        let mut heading = Angle(self.random.bits() as u16);
        for _ in 0..spray.count {
            heading = heading.turned(0x1_0000 / i32::from(spray.count));
            let reach = i32::from(spray.reach);
            let (east, south) =
                heading.offset(reach - self.random.below(reach as u32 / 2) as i32).units();
            if self.flying.is_full() {
                self.flying.pop_front();
            }
            let throw = [east as i16, south as i16];
            self.flying
                .push_back(Particle { spray, start: short(from), throw, born: self.now, color })
                .ok();
        }
    }
}
