//! Whether guns get to attack, and whether a player could see each hit coming.

use std::collections::VecDeque;

use flakehouse::game::aim::PELLET_RANGE;
use flakehouse::game::bodies::Who;
use flakehouse::game::guns::Gun;
use flakehouse::game::shots::{Shot, ShotKind};
use flakehouse::game::{EventKind, Point3, TICKS_PER_SECOND, World};
use maze::Thing;
use pilot::{Crew, Sight};

/// A hit is fair if its source was shown or signalled this long before, or up to `FORGOTTEN` before.
const WARNING: usize = TICKS_PER_SECOND as usize / 2;
const FORGOTTEN: usize = 2 * TICKS_PER_SECOND as usize;

/// A heart that the first player lost.
#[derive(Clone, Debug)]
pub struct Wound {
    pub tick: u32,
    pub cell: maze::Position,
    pub cause: &'static str,
    pub was_unseen: bool,
}

/// What the first player could see in one tick. Guns have a bit each.
struct Moment {
    sight: Sight,
    guns_shown: u64,
    guns_locked: u64,
}

/// Watches one attempt.
#[derive(Default)]
pub struct Fairness {
    pub guns_met: u64,
    pub guns_attacking: u64,
    pub wounds: Vec<Wound>,
    /// The latest first.
    moments: VecDeque<Moment>,
    shots: Vec<Shot>,
}

impl Fairness {
    /// Call it after every tick.
    pub fn watch(&mut self, world: &World, crew: &Crew) {
        let (hero, sight) = (&world.players()[0], Sight::of(world, 0));
        let mut moment = Moment { sight, guns_shown: 0, guns_locked: 0 };
        // A lamp is a gun only in that it stands in the way.
        let is_armed = |gun: &&Gun| !matches!(gun.kind.thing, Thing::Lamp(_));
        for gun in world.guns().iter().filter(|gun| !gun.is_destroyed()).filter(is_armed) {
            let is_shown = sight.shows(gun.centre(), gun.kind.half_size);
            let is_met = (gun.position - hero.position).length() < PELLET_RANGE
                && (gun.kind.flies() || world.walls().in_line_of_fire(hero.position, gun.position));
            moment.guns_shown |= u64::from(is_shown) << gun.index;
            moment.guns_locked |= u64::from(gun.lock.target() == Some(0)) << gun.index;
            self.guns_met |= u64::from(is_met || gun.lock.target().is_some()) << gun.index;
            self.guns_attacking |= u64::from(gun.recoil > 0) << gun.index;
        }
        for gun in world.shots().iter().filter_map(|shot| shot.source.gun()) {
            self.guns_attacking |= 1 << gun;
        }
        if world.events().iter().any(|it| it.kind == EventKind::PlayerHit && it.player == Some(0)) {
            let (cause, was_warned) = self.cause(world, crew);
            let (tick, cell) = (world.clock().played, world.map().grid_at(hero.position));
            self.wounds.push(Wound { tick, cell, cause, was_unseen: !was_warned });
        }
        self.moments.truncate(FORGOTTEN);
        self.moments.push_front(moment);
        self.shots.clear();
        self.shots.extend(world.shots());
    }

    /// What has just hit the first player, and whether there was warning of it.
    fn cause(&self, world: &World, crew: &Crew) -> (&'static str, bool) {
        let hero = &world.players()[0];
        let earlier = || self.moments.iter().skip(WARNING - 1);
        let was_shown = |place: Point3| earlier().any(|moment| moment.sight.shows(place, 100));
        if let Some(source) = crew.blame(world, 0) {
            return ("a toy", source.was_signalled || was_shown(source.place.at_height(100)));
        }
        let distance = |shot: &&Shot| (shot.position - hero.position).length();
        let could_have = |shot: &&Shot| match shot.kind {
            ShotKind::Shell => shot.age + 1 == shot.life && distance(shot) < 500,
            _ => distance(shot) < 300,
        };
        let hostile = self.shots.iter().filter(|shot| shot.owner().is_none());
        match hostile.filter(could_have).min_by_key(distance).map(|shot| shot.source) {
            Some(Who::Gun(gun)) => {
                let name = world
                    .guns()
                    .get(usize::from(gun))
                    .map_or("a shot", |it| it.kind.thing.row().name);
                (name, earlier().any(|it| (it.guns_shown | it.guns_locked) >> gun & 1 != 0))
            }
            _ => ("something that no skill owns to", was_shown(hero.chest())),
        }
    }
}

#[cfg(test)]
mod tests {
    use flakehouse::game::shots::CHEST_HEIGHT;
    use flakehouse::game::{Angle, Point, Setup};
    use maze::{Maze, Position, Thing};
    use pilot::Brief;

    use super::*;

    /// Whether the first hit on a hero who stands that many cells from a turret was unseen. If it is
    /// out of range, a pellet of its is put beside the hero.
    fn is_unseen(cells: u8) -> bool {
        let mut maze = Maze::new(12, 2).unwrap();
        maze.add_thing(Position::new(0, 0), Thing::Start);
        maze.add_thing(Position::new(cells, 0), Thing::Turret);
        let mut world = Box::new(World::new(&maze, Setup::SOLO));
        let (mut fairness, crew) = (Fairness::default(), Crew::new(Brief::PERFECT));
        for tick in 0..400 {
            if tick == 300 {
                let from = world.players()[0].position + Point::from_units(400, 0);
                world.launch(Shot::pellet(Who::Gun(0), from.at_height(CHEST_HEIGHT), Angle::WEST));
            }
            world.tick(&Default::default());
            fairness.watch(&world, &crew);
        }
        assert_eq!(fairness.wounds[0].cause, "turret");
        fairness.wounds[0].was_unseen
    }

    #[test]
    fn a_hit_is_unseen_only_if_its_gun_was_neither_shown_nor_locked_on() {
        assert_eq!([1, 2, 10].map(is_unseen), [false, false, true]);
    }
}
