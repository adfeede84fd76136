//! A computer's player in versus, cheap enough for three to run on the console.
//!
//! Each thinks on one tick in four, and no two on the same one. In every thought it looks, steers, attacks and
//! defends. Besides, it takes turns at choosing its errand and at looking for a trick. Every search is bounded.

mod attack;
mod errand;
mod eyes;
mod feet;
mod ghost;
mod guard;
mod hands;
mod mood;
mod situation;
mod tricks;

use joybus::{Buttons, Pad};
use maze::Position;

use self::errand::{Errand, Errands};
use self::eyes::Eyes;
use self::feet::Step;
use self::hands::{Hands, Orders};
use self::mood::Mood;
use self::situation::Situation;
use self::tricks::Trick;
use super::Level;
use super::grid_set::GridSet;
use super::navigator::Navigator;
use super::reckon::distance;
use crate::game::random::Random;
use crate::game::{Angle, MAX_PLAYERS, Objective, Point, World};

const THINKING_TICKS: u32 = MAX_PLAYERS as u32;
/// A doubt lasts for at least this many ticks, and up to twice as many.
const DOUBT_TICKS: u32 = 16;
/// It gives up on turning a mirror or baiting a charger after this many ticks.
const TRICK_TICKS: u32 = 70;
/// A runner who gets no further than so many units in so many thoughts is caught on something.
const CAUGHT: (i32, u8) = (40, 8);

/// One rival plays one player through one round. About 4 KiB.
#[derive(Clone)]
#[repr(C)]
pub struct Rival {
    hands: Hands,
    level: Level,
    random: Random,
    mood: Mood,
    thoughts: usize,
    grid: Position,
    waits_until: u32,
    /// Its last step, and the way that it last ran.
    step: Step,
    run: Option<Angle>,
    /// Where it last got on, and how many thoughts ago.
    progress: (Point, u8),
    /// With the tick at which it gives that up.
    trick: Option<(Trick, u32)>,
    /// How many of the maze's flakes the display last said were left.
    flakes_left: u8,
    /// The flakes that it held when it last thought.
    load: u8,
    errands: Errands,
    bad_ground: GridSet,
    eyes: Eyes,
    navigator: Navigator,
}

impl Rival {
    /// Rivals with different seeds play differently.
    pub const fn new(level: Level, seed: u32) -> Self {
        Self {
            hands: Hands::IDLE,
            level,
            random: Random::new(seed),
            mood: Mood::NONE,
            thoughts: 0,
            grid: Position::new(0, 0),
            waits_until: 0,
            step: Step::Wait,
            run: None,
            progress: (Point::ZERO, 0),
            trick: None,
            flakes_left: 0,
            load: 0,
            errands: Errands::NONE,
            bad_ground: GridSet::EMPTY,
            eyes: Eyes::SHUT,
            navigator: Navigator::NEW,
        }
    }

    /// The pad for `player`'s next tick. Call it once before every tick, from the first.
    pub fn pad(&mut self, world: &World, player: usize) -> Pad {
        // No time passes in the pause after a swat.
        if world.field().pause > 0 {
            return Pad::default();
        } else if !self.navigator.has_learned() {
            self.learn_the_maze(world);
        } else if is_turn_of(player, world) {
            let orders = self.think(world, player);
            self.hands = Hands::obeying(orders, player, world);
        }
        self.hands.pad()
    }

    /// A row in each tick of the ready count.
    #[cold]
    fn learn_the_maze(&mut self, world: &World) {
        let row = self.thoughts as u8;
        if self.navigator.is_learning(world) {
            self.eyes.recall_flakes(world);
            let grids = (0..world.map().columns).map(|column| Position::new(column, row));
            grids.filter(|&it| world.goal().is_at(it)).for_each(|it| self.errands.goals.insert(it));
        }
        (self.thoughts, self.flakes_left) = (self.thoughts + 1, world.flakes_left());
    }

    #[inline(never)]
    fn think(&mut self, world: &World, seat: usize) -> Orders {
        let (hero, temper, ticks) = (&world.players()[seat], self.level.temper(), world.ticks());
        if ticks >= self.mood.until {
            self.mood = Mood::next(temper, ticks, &mut self.random);
            if self.mood.is_cunning {
                self.mood.envied = world.standings().leaders();
            }
        }
        let (grid, objective) = (world.map().grid_at(hero.position), world.objective(seat));
        let foes = heapless::Vec::new();
        let mut now =
            Situation { world, seat, hero, grid, temper, mood: self.mood, objective, foes };
        self.eyes.look(&mut now);
        self.thoughts += 1;
        if let Objective::Haunt(_) = objective {
            return ghost::haunt(&mut self.random, &now);
        } else if !world.is_running() || !hero.is_playing() {
            self.plan(&now);
            self.waits_until = ticks + self.random.below(temper.late.into());
            return Orders::default();
        } else if !hero.is_on_foot() {
            self.run = None;
            return Orders::default();
        }
        let has_news = core::mem::replace(&mut self.load, hero.flakes) != hero.flakes;
        let is_planning = has_news || self.thoughts.is_multiple_of(2);
        if is_planning {
            self.plan(&now);
        }
        let mut orders = Orders { run: self.steer(&now), ..Orders::default() };
        let has_a_line = attack::on_foes(&mut orders, self.errands.current, &now);
        if !is_planning {
            self.scheme(has_a_line, &now);
        }
        self.play_a_trick(&mut orders, &now);
        if orders.face.is_none() && !hero.has_gold {
            let waypoint = if let Step::Toward(place) = self.step { Some(place) } else { None };
            attack::on_the_rest(&mut orders, self.errands.current, waypoint, &now);
        }
        if self.mood.is_wary {
            guard::against_shots(&mut orders, &now);
        }
        guard::against_beams(&mut orders, &now);
        orders.run = orders.run.and_then(|run| feet::keep_footing(run, &self.bad_ground, &now));
        orders
    }

    /// Chooses where to go.
    #[inline(never)]
    fn plan(&mut self, now: &Situation) {
        let left = now.world.flakes_left();
        if core::mem::replace(&mut self.flakes_left, left) < left && !now.world.has_one_camera() {
            self.eyes.expect_flakes();
        }
        self.eyes.recall_flakes(now.world);
        errand::mark_bad_ground(&mut self.bad_ground, now);
        let (is_balked, is_in_danger) =
            (self.step == Step::NoWay, self.bad_ground.contains(now.grid));
        let chosen = self.errands.choose(&mut self.eyes, is_balked, now);
        let errand = match self.trick {
            _ if is_in_danger && (is_balked || self.errands.current == Errand::Escape) => {
                Errand::Escape
            }
            Some((Trick::Turn(mirror), _)) => Errand::Place(mirror),
            Some((Trick::Bait(grid), _)) => Errand::Place(now.centre_of(grid)),
            _ => chosen,
        };
        let mut barred = self.bad_ground.clone();
        let wanted = self.errands.take_up(errand, &self.eyes, &mut barred, &mut self.random, now);
        self.navigator.keep_aiming_for(&wanted, &barred, now.world);
    }

    /// The way to run, if it is not stopping to wonder.
    #[inline(never)]
    fn steer(&mut self, now: &Situation) -> Option<Angle> {
        let (ticks, position) = (now.world.ticks(), now.hero.position);
        if core::mem::replace(&mut self.grid, now.grid) != now.grid
            && self.random.below(100) < now.temper.doubt
        {
            self.waits_until = ticks + DOUBT_TICKS + self.random.below(DOUBT_TICKS);
        }
        // Between equal ways it goes on as it was, or else as its mood has it, so that no start is the better for it.
        let leaning = self.run.unwrap_or_else(|| Angle(self.random.bits() as u16));
        self.step = feet::next_step(&mut self.navigator, self.errands.spot, leaning, now);
        self.run = match self.step {
            _ if ticks < self.waits_until && !self.bad_ground.contains(now.grid) => None,
            Step::Toward(place) => Some(Angle::along(place - position)),
            Step::Wait => self.run,
            Step::Arrived | Step::NoWay => None,
        };
        let (place, thoughts) = self.progress;
        let gets_on =
            self.run.is_none() || distance(place, position) > CAUGHT.0 || thoughts > 2 * CAUGHT.1;
        self.progress = if gets_on { (position, 0) } else { (place, thoughts + 1) };
        self.run.map(|run| if self.progress.1 > CAUGHT.1 { run + now.mood.aside } else { run })
    }

    /// Looks for a trick, unless it is busy with one.
    #[inline(never)]
    fn scheme(&mut self, has_a_line: bool, now: &Situation) {
        let (ticks, turn, is_ricochet) =
            (now.world.ticks(), self.thoughts / 2, now.objective == Objective::Outlast);
        let is_safe = !self.bad_ground.contains(now.grid);
        self.trick.take_if(|(trick, until)| {
            ticks >= *until || !is_safe || matches!(trick, Trick::Bank(_))
        });
        if self.trick.is_some() || now.foes.first().is_none_or(|foe| foe.is_safe) {
            return;
        }
        let can_fire =
            now.mood.is_keen && !now.hero.has_gold && now.hero.pellet_wait < attack::RELOADED;
        let is_at_leisure = is_safe && matches!(self.errands.current, Errand::Prowl | Errand::Hunt);
        let banks = can_fire && (is_ricochet || now.mood.is_cunning && !has_a_line);
        let mut trick = if banks { tricks::with_mirrors(turn, now) } else { None };
        if trick.is_none() && now.mood.is_cunning && is_at_leisure {
            trick = tricks::with_chargers(turn, now);
        }
        self.trick = trick.map(|trick| (trick, ticks + TRICK_TICKS));
    }

    fn play_a_trick(&mut self, orders: &mut Orders, now: &Situation) {
        match self.trick {
            _ if orders.swing_in.is_some() => {}
            Some((Trick::Bank(place), _)) => attack::aim_at(place, Buttons::A, orders, now),
            Some((Trick::Turn(mirror), _))
                if distance(mirror, now.hero.position) < attack::SWINGING_RANGE
                    && now.hero.spoon.is_ready() =>
            {
                attack::aim_at(mirror, Buttons::empty(), orders, now);
                (orders.swing_in, self.trick) = (Some(3), None);
            }
            _ => {}
        }
    }
}

/// Whether that player's rival thinks in this tick. The order changes from round to round, so no seat is always the first to
/// see what comes on the beat of the clock.
fn is_turn_of(player: usize, world: &World) -> bool {
    world.field().is_turn_of((player + world.setup().seed as usize % MAX_PLAYERS) % MAX_PLAYERS)
}

/// A rival in every seat.
#[derive(Clone)]
pub struct Rivals([Rival; MAX_PLAYERS]);

impl Rivals {
    pub fn new(levels: [Level; MAX_PLAYERS], seed: u32) -> Self {
        let mut random = Random::new(seed);
        Self(levels.map(|level| Rival::new(level, random.bits())))
    }

    /// Everyone's pads for the next tick.
    pub fn pads(&mut self, world: &World) -> [Pad; MAX_PLAYERS] {
        let mut pads = [Pad::default(); MAX_PLAYERS];
        for (seat, (pad, rival)) in
            pads.iter_mut().zip(&mut self.0).take(world.players().len()).enumerate()
        {
            *pad = rival.pad(world, seat);
        }
        pads
    }

    /// Plays a round to its outcome, which the clock makes sure of.
    pub fn play(&mut self, world: &mut World) {
        while world.outcome().is_none() {
            world.tick(&self.pads(world));
        }
    }
}
