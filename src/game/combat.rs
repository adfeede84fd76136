//! Everything that can be hit, as one: a hit goes to its victim's system, and its credit to its source.

use super::bodies::Who;
use super::camera::Cameras;
use super::corn_flake::Flakes;
use super::field::Field;
use super::guns::Guns;
use super::hits::{Harm, Hit, Targets};
use super::player::Players;
use super::troopers::Troopers;
use super::units::Point;

pub struct Combatants<'a> {
    pub players: &'a mut Players,
    pub guns: &'a mut Guns,
    pub troopers: &'a mut Troopers,
    pub cameras: &'a mut Cameras,
    pub flakes: &'a mut Flakes,
}

impl Combatants<'_> {
    fn system_of(&mut self, who: Who) -> &mut dyn Targets {
        match who {
            Who::Player(_) => self.players,
            Who::Gun(_) => self.guns,
            Who::Trooper(_) => self.troopers,
        }
    }
}

impl Targets for Combatants<'_> {
    fn hit(&mut self, who: Who, hit: &Hit, field: &mut Field) -> Harm {
        let harm = self.system_of(who).hit(who, hit, field);
        let (attacker, is_fatal) = (hit.source.index(), harm == Harm::Destroyed);
        match (who, hit.source) {
            _ if harm == Harm::None => {}
            (Who::Player(_), _) => self.flakes.spill(&mut self.players[who.index()], field),
            (Who::Gun(gun), Who::Player(_)) => {
                self.cameras[attacker].glance_at(gun);
                self.players[attacker].guns_destroyed += u8::from(is_fatal);
            }
            (Who::Trooper(_), Who::Player(_)) => {
                self.players[attacker].troopers_popped += u16::from(is_fatal);
            }
            _ => {}
        }
        harm
    }

    fn throw(&mut self, who: Who, landing: Point, field: &mut Field) {
        self.system_of(who).throw(who, landing, field);
    }

    fn spirit(&mut self, who: Who, landing: Point, field: &mut Field) {
        self.system_of(who).spirit(who, landing, field);
    }

    fn carry(&mut self, who: Who, step: Point, field: &mut Field) {
        self.system_of(who).carry(who, step, field);
    }
}
