//! The duel with the Reflection, the Palace's boss. It copies one hero left for right about the middle of the maze: where
//! they stand, the way they face, and what they fire. So only what is on one side of the room can harm it alone.
//!
//! First, light cracks it, and it snuffs each lamp that has done so. Then the lamps go out, and it must be made to shoot
//! itself through a looking glass; after each crack it changes places with its hero. Last, light stops it for long enough
//! to be shot. After every crack it copies the next hero.

use maze::Thing;
use serde::Serialize;

use super::angle::Angle;
use super::bodies::Who;
use super::combat::Combatants;
use super::events::{Cue, EventKind};
use super::field::Field;
use super::guns::reflection::{self, REFLECTION, fears_light};
use super::guns::{Gun, Posture, boss};
use super::hits::{Force, Hit, Targets};
use super::player::animation::{Animation, Motion};
use super::player::control::SHELL_RELOAD;
use super::player::{Player, TOP_SPEED};
use super::shots::{CHEST_HEIGHT, PELLET_RELOAD, SHELL_RANGE, Shot, Shots};
use super::toys::beams::{BEAM, Beams, SCORCHING_TICKS, SIZZLE_TICKS};
use super::toys::glasses::GLASS;
use super::units::Point;
use super::zones::Map;

/// Light takes longer to crack it than to scorch a hero, so a beam that lights both is of no use.
pub const CRACKING_TICKS: u8 = SCORCHING_TICKS + 16;
/// By phase, the ticks for which a crack stops it.
const CRACKED_TICKS: [u8; 3] = [100, 90, 230];
/// It keeps up with any hero, and soon catches up with a new one.
const SPEED: i32 = 2 * TOP_SPEED;
const COPIED_PELLET_SPEED: i32 = 32;
/// It vaults over its hero when they are this near, and at the top is this high.
const VAULT: (i32, i32) = (520, 330);
/// As it comes round it throws a ring of so many shards, at this speed.
const RING: (i32, i32) = (8, 17);

#[derive(Clone, Serialize)]
pub struct Duel {
    /// Its place among the guns.
    pub gun: u8,
    /// The player whom it copies.
    pub original: u8,
    /// The ticks for which light has held it, and for which it has stood cracked.
    pub heat: u8,
    pub cracked_for: u8,
    /// The place among the beams of the one that cracked it last.
    snuffed: Option<u8>,
    pub animation: Animation,
}

/// The place that is to the west as `place` is to the east.
pub fn across(place: Point, map: Map) -> Point {
    let bounds = map.bounds();
    Point { x: Point::from_units(bounds.west + bounds.east, 0).x - place.x, ..place }
}

/// The same for a direction.
pub fn reflected(way: Angle) -> Angle {
    Angle::HALF - way
}

impl Duel {
    /// With the first Reflection among the guns, if there is one.
    pub(super) fn among(guns: &[Gun]) -> Option<Self> {
        let gun = guns.iter().find(|gun| gun.kind.thing == Thing::Reflection)?.index;
        Some(Self {
            gun,
            original: 0,
            heat: 0,
            cracked_for: 0,
            snuffed: None,
            animation: Animation::STANDING,
        })
    }

    #[inline(never)]
    pub(crate) fn act(
        &mut self,
        beams: &mut Beams,
        all: &mut Combatants,
        shots: &mut Shots,
        field: &mut Field,
    ) {
        if !all.players[usize::from(self.original)].is_playing() {
            self.choose_next(all.players);
        }
        let (gun, hero) =
            (&mut all.guns.all[usize::from(self.gun)], all.players[usize::from(self.original)]);
        let (from, may_snuff) = (gun.position, beams.all.len() > 1);
        for (index, beam) in (0..).zip(&mut beams.all) {
            let is_snuffed =
                may_snuff && self.snuffed == Some(index) && gun.posture != Posture::Sunk;
            beam.is_lit = fears_light(gun) && !is_snuffed && !gun.is_destroyed();
        }
        if gun.is_destroyed() {
            if boss::falling_for(gun, field.ticks)
                .is_some_and(|age| age.is_multiple_of(boss::BURST_TICKS))
            {
                field.events.report(EventKind::Toy(REFLECTION, Cue::Stop), gun.centre(), None);
            }
            return;
        }
        let motion = match gun.posture {
            Posture::Attacking | Posture::Away => {
                copy(gun, &hero, shots, field);
                self.bask(beams, all, field);
                None
            }
            Posture::Sunk => {
                self.cracked_for += 1;
                if self.cracked_for >= CRACKED_TICKS[usize::from(gun.phase)] {
                    self.come_round(&hero, all, shots, field);
                }
                Some(Motion::Hit)
            }
            _ => {
                self.cracked_for = 0;
                Some(Motion::Cheer)
            }
        };
        let speed = (all.guns.all[usize::from(self.gun)].position - from).length().min(TOP_SPEED);
        self.animation.advance(motion.unwrap_or(Motion::at_speed(speed)), speed);
    }

    /// Whether it is in its fall, which the goal waits for so that nobody misses it.
    pub(crate) fn is_ending(&self, guns: &[Gun], field: &Field) -> bool {
        boss::falling_for(&guns[usize::from(self.gun)], field.ticks).is_some()
    }

    fn choose_next(&mut self, players: &[Player]) {
        let mut others =
            players.iter().cycle().skip(usize::from(self.original) + 1).take(players.len());
        self.original =
            others.find(|hero| hero.is_playing()).map_or(self.original, |hero| hero.index);
    }

    fn bask(&mut self, beams: &Beams, all: &mut Combatants, field: &mut Field) {
        let gun = &all.guns.all[usize::from(self.gun)];
        let Some((beam, _)) =
            beams.lighting(gun.position).filter(|_| gun.is_solid() && field.is_running())
        else {
            self.heat = self.heat.saturating_sub(2);
            return;
        };
        let (source, at) = (gun.who(), gun.centre());
        self.heat += 1;
        if self.heat == CRACKING_TICKS {
            (self.heat, self.snuffed) = (0, Some(beam as u8));
            all.hit(source, &Hit { force: Force::Burn, source, at, heading: Angle::EAST }, field);
        } else if self.heat.is_multiple_of(SIZZLE_TICKS) {
            field.events.report(EventKind::Toy(BEAM, Cue::Pulse), at, None);
        }
    }

    fn come_round(
        &mut self,
        hero: &Player,
        all: &mut Combatants,
        shots: &mut Shots,
        field: &mut Field,
    ) {
        let gun = &mut all.guns.all[usize::from(self.gun)];
        (gun.posture, gun.timer, self.cracked_for) = (Posture::Attacking, 0, 0);
        self.choose_next(all.players);
        if fears_light(gun) {
            // Each mirror goes back from the way that the heroes have left it.
            let is_turned = |index: &usize| field.mirrors.all[*index].is_turned;
            let turned: heapless::Vec<_, { maze::MAX_MIRRORS }> =
                (0..field.mirrors.all.len()).filter(is_turned).collect();
            for &index in &turned {
                field.mirrors.turn(index, gun.facing, (field.ticks, None), &mut field.events);
            }
            if all.players.iter().all(|it| (it.position - gun.position).length() > VAULT.0) {
                for nth in 0..RING.0 {
                    reflection::throw_shard(
                        gun,
                        Angle::EAST.turned(nth * (0x1_0000 / RING.0)),
                        RING.1,
                        shots,
                    );
                }
                field.events.report(EventKind::GunFired, gun.centre(), None);
            }
        } else if hero.is_on_foot() {
            // Where it stands, there may be no room for a hero.
            let landing = field.map.centre_of(field.map.grid_at(gun.position));
            shots.end_those_of(gun.who());
            field.events.report(EventKind::Toy(GLASS, Cue::Start), hero.chest(), Some(hero.index));
            all.spirit(Who::Player(hero.index), landing, field);
        }
    }
}

fn copy(gun: &mut Gun, hero: &Player, shots: &mut Shots, field: &mut Field) {
    let way = across(hero.position, field.map) - gun.position;
    let has_caught_up = way.length() <= SPEED;
    gun.position += if has_caught_up { way } else { Angle::along(way).offset(SPEED) };
    gun.facing = if has_caught_up { reflected(hero.facing) } else { Angle::along(way) };

    let gap = (hero.position - gun.position).length().min(VAULT.0);
    gun.height = (CHEST_HEIGHT + VAULT.1 - VAULT.1 * gap * gap / (VAULT.0 * VAULT.0)) as i16;
    gun.posture = if gap < VAULT.0 { Posture::Away } else { Posture::Attacking };
    field.bodies.place(gun.body());
    if !has_caught_up || gun.posture == Posture::Away {
        return;
    }
    if hero.pellet_reload == PELLET_RELOAD {
        reflection::throw_shard(gun, gun.facing.nearest_eighth(), COPIED_PELLET_SPEED, shots);
    }
    if hero.shell_reload == SHELL_RELOAD {
        shots.launch(Shot::lobbed(
            gun.who(),
            gun.centre(),
            gun.position + gun.facing.offset(SHELL_RANGE),
        ));
    }
}
