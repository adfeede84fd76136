//! Players made of code. They read the world and answer with an ordinary [`Pad`], so what they do
//! a person could do too. A [`Bot`] proves that stages can be cleared, sets their par times and records the
//! demo. A [`Rival`] fills an empty seat in versus.

pub mod bank;
pub mod dodge;
pub mod fight;
mod grid_set;
mod level;
mod navigator;
mod reckon;
mod rival;
mod route;
mod trial;

use joybus::{Buttons, Pad};
use maze::{Position, Traits};

use self::fight::Quarry;
use self::grid_set::GridSet;
pub use self::level::Level;
use self::navigator::Navigator;
pub use self::rival::{Rival, Rivals};
use self::route::Advice;
pub use self::trial::Trial;
use crate::game::goal::Shut;
use crate::game::modes::GOAL_BONUS;
use crate::game::player::control::FULL_TILT;
use crate::game::random::Random;
use crate::game::{Angle, GRID, MAX_PLAYERS, Mode, Player, Point, Rect, World, heading_of};

/// It fires when it faces this nearly at its target; aim assistance does the rest.
const ON_TARGET: Angle = Angle::from_degrees(9);
/// After this many ticks of fire that hurts no gun, it walks on for a few to find a better place.
const PATIENCE_TICKS: u32 = 130;
const WALK_ON_TICKS: u32 = 10;

/// Rows of the maze that it floods in a tick.
const FLOOD_BUDGET: usize = 256;
/// In versus it shoots at other players in bursts of this many ticks.
const BURST_TICKS: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Does what the goal requires, and destroys each gun that it meets from out of its range.
    Racer,
    /// A racer that eats every flake first.
    Collector,
}

/// What a bot is heading for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Errand {
    Flakes,
    Guns,
    Goal,
}

/// One bot plays one player through one game. About 3 KiB.
#[derive(Clone)]
pub struct Bot {
    style: Style,
    random: Random,
    navigator: Navigator,
    /// What the route was made for: the errand, a count that changes when its targets do, and
    /// whether the goal was open.
    plan: Option<(Errand, u32, bool)>,
    /// The errand, if any, whose targets have proved to be out of reach.
    given_up: Option<Errand>,
    grid: Position,
    waypoint: Option<Point>,
    /// The guns' health in all, and when that last changed or the bot last had no gun to shoot.
    gun_health: (u32, u32),
    waits_until: u32,
    pad: Pad,
}

impl Bot {
    /// Bots of one style with different seeds set off at different moments, and so play differently.
    pub const fn new(style: Style, seed: u32) -> Self {
        Self {
            style,
            random: Random::new(seed),
            navigator: Navigator::NEW,
            plan: None,
            given_up: None,
            grid: Position::new(0, 0),
            waypoint: None,
            gun_health: (0, 0),
            waits_until: 0,
            pad: Pad { buttons: Buttons::empty(), stick_x: 0, stick_y: 0 },
        }
    }

    /// The pad for `player`'s next tick. Call it once before every tick, from the first.
    pub fn pad(&mut self, world: &World, player: usize) -> Pad {
        if self.navigator.is_learning(world)
            || !world.is_running()
            || !world.players()[player].is_on_foot()
        {
            self.waits_until = world.ticks() + self.random.below(16);
            self.pad = Pad::default();
        } else {
            self.pad = self.think(world, player);
        }
        self.pad
    }

    fn think(&mut self, world: &World, index: usize) -> Pad {
        let player = &world.players()[index];
        let errand = self.errand(world, index);
        self.find_waypoint(world, player, errand);
        let target = self.target(world, index);

        let onward = self.waypoint.filter(|_| world.ticks() >= self.waits_until);
        let mut wanted = onward.map(|waypoint| Angle::along(waypoint - player.position));
        let mut tilt = FULL_TILT + 10;
        if let Some(target) = target.filter(|target| target.stands) {
            let away = player.position - target.position;
            wanted = (away.length_squared() < target.stand_off.pow(2)).then(|| Angle::along(away));
        }
        let mut run = dodge::safest_run(world, index, wanted);

        let mut buttons = Buttons::empty();
        if let Some(target) = target {
            let bearing = Angle::along(target.position - player.position);
            if player.facing.is_within(ON_TARGET, bearing) {
                buttons = if run.is_some() { target.weapons | Buttons::Z } else { target.weapons };
            } else if run == wanted {
                // A touch of the stick turns the hero with hardly a step.
                (run, tilt) =
                    (Some(bearing), i32::from(world.setup().controls[index].dead_zone) + 8);
            }
        }
        run.map_or(Pad { buttons, ..Pad::default() }, |run| Pad {
            buttons,
            ..stick_toward(world, index, run, tilt)
        })
    }

    fn in_burst(&self, world: &World, index: usize) -> bool {
        (world.ticks() / BURST_TICKS + index as u32).is_multiple_of(2)
    }

    fn errand(&self, world: &World, index: usize) -> Errand {
        let players = world.players();
        let greedy = if world.setup().mode == Mode::Versus {
            let with_bonus = players[index].flakes + GOAL_BONUS;
            players.iter().any(|other| other.flakes > with_bonus) || self.style == Style::Collector
        } else {
            self.style == Style::Collector
        };
        let errand = match world.goal().shut {
            Some(Shut::Flakes(_)) => Errand::Flakes,
            _ if greedy && world.flakes_left() > 0 && self.given_up.is_none() => Errand::Flakes,
            Some(Shut::Guns(_)) => Errand::Guns,
            None => Errand::Goal,
        };
        if self.given_up == Some(errand) { Errand::Goal } else { errand }
    }

    fn find_waypoint(&mut self, world: &World, player: &Player, errand: Errand) {
        let changes = match errand {
            Errand::Flakes => world.players().iter().map(|player| u32::from(player.flakes)).sum(),
            Errand::Guns => world.guns().iter().filter(|gun| gun.is_destroyed()).count() as u32,
            Errand::Goal => 0,
        };
        let goal_is_open = world.goal().shut.is_none();
        if self.plan != Some((errand, changes, goal_is_open)) {
            self.plan = Some((errand, changes, goal_is_open));
            // Crossing an open goal would end the run with the errand half done.
            let barred =
                if goal_is_open { wanted_grids(world, Errand::Goal) } else { GridSet::EMPTY };
            self.navigator.aim_for(&wanted_grids(world, errand), &barred, world);
        }
        let (map, grid) = (world.map(), world.map().grid_at(player.position));
        self.grid = grid;
        let centre = map.centre_of(grid);
        self.waypoint = match self.navigator.advice(grid, FLOOD_BUDGET, world) {
            _ if navigator::is_ferry(grid, player, world) => Some(centre),
            Advice::Leave(side) => Some(centre + heading_of(side).offset(GRID)),
            Advice::Wait => None,
            Advice::NoWay => {
                self.given_up = Some(errand);
                None
            }
            Advice::Arrived if self.navigator.is_on_a_detour() => Some(centre),
            Advice::Arrived if errand == Errand::Flakes => {
                let flake = world.flakes_in(Rect::around(centre, GRID / 2)).next();
                // A spilled flake may have flown on to another grid.
                self.plan = self.plan.filter(|_| flake.is_some());
                flake.map(|flake| flake.position)
            }
            Advice::Arrived if errand == Errand::Guns => {
                let mut guns = world.guns_in(Rect::around(centre, GRID / 2));
                let shielded =
                    guns.find(|gun| !gun.is_destroyed() && gun.kind.thing.is(Traits::WEAK_BEHIND));
                // A conveyor may have carried the gun on, so the next thought looks for it afresh.
                self.plan = self.plan.filter(|_| !world.ticks().is_multiple_of(PATIENCE_TICKS));
                Some(shielded.map_or(centre, |gun| gun.position - gun.facing.offset(GRID / 3)))
            }
            Advice::Arrived => Some(centre),
        };
    }

    fn target(&mut self, world: &World, index: usize) -> Option<Quarry> {
        let player = &world.players()[index];
        let must_destroy = matches!(world.goal().shut, Some(Shut::Guns(_)));
        let gun = self.gun_worth_shooting(world, player, must_destroy);
        let duels = world.setup().mode == Mode::Versus && self.in_burst(world, index);
        let opponent = if duels && gun.is_none() { fight::opponent(world, index) } else { None };
        // A shove in a gunfight spoils every dodge, so troopers come before guns.
        let trooper = || Some(Quarry { stands: gun.is_some(), ..fight::trooper(world, player)? });
        opponent.or_else(trooper).or(gun).or_else(|| fight::hedge(world, self.grid, self.waypoint?))
    }

    fn gun_worth_shooting(
        &mut self,
        world: &World,
        player: &Player,
        must_destroy: bool,
    ) -> Option<Quarry> {
        let target = fight::gun(world, player, must_destroy);
        let health = world.guns().iter().map(|gun| u32::from(gun.health)).sum();
        let fruitless = world.ticks() - self.gun_health.1;
        if target.is_none()
            || health != self.gun_health.0
            || fruitless > PATIENCE_TICKS + WALK_ON_TICKS
        {
            self.gun_health = (health, world.ticks());
            return target;
        }
        target.filter(|_| fruitless <= PATIENCE_TICKS)
    }
}

fn wanted_grids(world: &World, errand: Errand) -> GridSet {
    let map = world.map();
    match errand {
        Errand::Flakes => {
            world.flakes_in(map.bounds()).map(|it| map.grid_at(it.position)).collect()
        }
        Errand::Goal => world.goals_in(map.bounds()).map(|goal| map.grid_at(goal)).collect(),
        Errand::Guns => fight::stands_against(world.guns(), world),
    }
}

/// The pad that sends a player along `direction`, under that player's camera.
pub fn stick_toward(world: &World, player: usize, direction: Angle, tilt: i32) -> Pad {
    let stick = (direction - world.camera(player).yaw).offset(tilt);
    let rounded = |length: crate::game::Fixed| ((length.0 + 128) >> 8) as i8;
    Pad { buttons: Buttons::empty(), stick_x: rounded(stick.z), stick_y: rounded(stick.x) }
}

/// Bots of one style in every seat.
#[derive(Clone)]
pub struct Team([Bot; MAX_PLAYERS]);

impl Team {
    pub fn new(style: Style, seed: u32) -> Self {
        Self(core::array::from_fn(|seat| {
            Bot::new(style, seed.wrapping_mul(MAX_PLAYERS as u32) + seat as u32)
        }))
    }

    /// Everyone's pads for the next tick.
    pub fn pads(&mut self, world: &World) -> [Pad; MAX_PLAYERS] {
        let seated = world.players().len();
        core::array::from_fn(|seat| {
            if seat < seated { self.0[seat].pad(world, seat) } else { Pad::default() }
        })
    }

    /// Plays a game to its outcome, which the clock makes sure of.
    pub fn play(&mut self, world: &mut World) {
        while world.outcome().is_none() {
            world.tick(&self.pads(world));
        }
    }
}
