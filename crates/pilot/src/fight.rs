//! Shooting: at a gun that a move names, and at whatever is met on the way.

use flakehouse::bot::fight::{self, FORTRESS_STAND_OFF, GUN_RANGE};
use flakehouse::game::blasts::BLAST_RADIUS;
use flakehouse::game::guns::Gun;
use flakehouse::game::shots::SHELL_RANGE;
use flakehouse::game::{Angle, EventKind};
use joybus::Buttons;
use maze::solver::Abilities;

use crate::{Intent, Me};

/// After this many ticks of fire that hurts no gun, it walks on for a few. Each such bout makes the
/// walk longer, so that it soon passes a gun that it cannot harm.
const PATIENCE_TICKS: u32 = 130;
const WALK_ON_TICKS: u32 = 12;
const MOST_BOUTS: u32 = 5;

impl Me<'_> {
    /// Those of A and B that would reach a gun from here.
    pub fn weapons_for(&self, gun: &Gun) -> Buttons {
        let distance = self.distance_to(gun.position);
        let is_in_line = self.world.walls().in_line_of_fire(self.hero.position, gun.position);
        let mut weapons = Buttons::empty();
        weapons.set(Buttons::A, distance < GUN_RANGE && (gun.kind.flies() || is_in_line));
        weapons.set(
            Buttons::B,
            !gun.kind.flies() && (distance - SHELL_RANGE).abs() < BLAST_RADIUS / 2,
        );
        let is_open = gun.is_open_to(self.bearing_to(gun.position));
        if is_open { weapons & self.weapons() } else { Buttons::empty() }
    }

    /// Stands and fires at a gun, backing away from one that flies. None if it cannot be hit from here.
    pub fn shoot(&self, gun: &Gun) -> Option<Intent> {
        let (weapons, bearing) = (self.weapons_for(gun), self.bearing_to(gun.position));
        let is_too_near = gun.kind.flies() && self.is_within(FORTRESS_STAND_OFF, gun.position);
        let feet = if is_too_near { Intent::run(bearing + Angle::HALF) } else { Intent::WAIT };
        (!weapons.is_empty()).then(|| feet.facing(bearing).holding(weapons))
    }

    /// Fires at the nearest trooper that is coming for it, while its feet do as `intent` says.
    pub fn fend_off(&self, intent: Intent) -> Option<Intent> {
        let trooper =
            fight::trooper(self.world, self.hero).filter(|_| self.may(Abilities::PELLETS))?;
        let intent = Intent { held: trooper.weapons & self.weapons(), tolerance: None, ..intent };
        Some(intent.facing(self.bearing_to(trooper.position)))
    }

    fn weapons(&self) -> Buttons {
        let mut weapons = Buttons::empty();
        weapons.set(Buttons::A, self.may(Abilities::PELLETS));
        weapons.set(Buttons::B, self.may(Abilities::SHELLS));
        weapons
    }
}

/// The fights that no plan called for.
#[derive(Default)]
pub struct Skirmish {
    /// The ticks for which shooting at a gun has done no good.
    fruitless: u32,
    bouts: u32,
}

impl Skirmish {
    /// What to do in place of `intent`, if anything.
    pub fn join(
        &mut self,
        me: &Me,
        intent: Intent,
        is_spared: impl Fn(&Gun) -> bool,
    ) -> Option<Intent> {
        let is_worth_it = |gun: &&Gun| {
            !gun.is_destroyed()
                && me.is_within(GUN_RANGE, gun.position)
                && me.knows(me.world.map().grid_at(gun.position))
                && me.weapons_for(gun).contains(Buttons::A)
                && !gun.kind.is_boss
                && !is_spared(gun)
        };
        let guns = me.world.guns().iter().filter(is_worth_it);
        let gun = guns.min_by_key(|gun| (gun.position - me.hero.position).length_squared());
        self.fruitless += u32::from(gun.is_some());
        if hurt_a_gun(me) {
            (self.fruitless, self.bouts) = (0, 0);
        } else if self.fruitless > PATIENCE_TICKS + (WALK_ON_TICKS << self.bouts) {
            (self.fruitless, self.bouts) = (0, MOST_BOUTS.min(self.bouts + 1));
        }
        let gun = gun.filter(|_| self.fruitless <= PATIENCE_TICKS);
        let fight = gun.and_then(|gun| me.shoot(gun));
        // A shove in a gunfight spoils every dodge, so troopers come before guns.
        me.fend_off(if fight.is_some() { Intent::WAIT } else { intent }).or(fight)
    }
}

/// Whether any gun was harmed in the last tick.
pub fn hurt_a_gun(me: &Me) -> bool {
    let mut events = me.world.events().iter();
    events.any(|event| matches!(event.kind, EventKind::GunHit | EventKind::GunDestroyed))
}
