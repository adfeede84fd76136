//! A first visit to a stage: attempt after attempt, until one is won.

use flakehouse::game::{Mode, Outcome, Setup, TICKS_PER_SECOND, World};
use flakehouse::stages::Medals;
use maze::{Maze, Position};
use pilot::{Brief, Crew, Trace};

use crate::dullness::is_empty;
use crate::fairness::{Fairness, Wound};

/// A person gives a stage this many attempts at one sitting.
pub const MOST_ATTEMPTS: usize = 8;
/// A boss's fight begins when it is this near, which is when the camera turns to it.
const BOSS_NOTICE: i32 = 1600;

pub struct Attempt {
    /// None if the players gave up.
    pub outcome: Option<Outcome>,
    pub ticks: u32,
    /// Of those, the ticks before it met a boss.
    pub ticks_before_boss: Option<u32>,
    /// The share of the clock that was used, in percent.
    pub clock_used: f64,
    pub has_par: bool,
    /// Where the first player ended.
    pub cell: Position,
    /// The longest stretch with nothing in it: its ticks, and the cell in which it ended.
    pub emptiest: (u32, Position),
    pub guns_met: u64,
    pub guns_attacking: u64,
    pub wounds: Vec<Wound>,
    pub trace: Trace,
}

impl Attempt {
    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Cleared)
    }

    pub fn seconds(&self) -> f64 {
        seconds(self.ticks)
    }
}

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

/// Up to `attempts` of them. One who has given up does not try again.
pub fn visit(maze: &Maze, brief: Brief, players: u8, attempts: usize) -> Vec<Attempt> {
    let mode = if players == 1 { Mode::Solo } else { Mode::Coop };
    let (mut crew, mut made) = (Crew::new(brief), Vec::<Attempt>::new());
    while made.len() < attempts && made.last().is_none_or(|it| it.outcome.is_some() && !it.is_won())
    {
        let seed = brief.seed + 1000 * made.len() as u32;
        let mut world = Box::new(World::new(maze, Setup { seed, ..Setup::new(mode, players) }));
        made.push(attempt(&mut world, &mut crew, brief.senses.knows_all));
        crew = crew.again();
    }
    made
}

fn attempt(world: &mut World, crew: &mut Crew, is_best_route: bool) -> Attempt {
    let (mut fairness, mut ticks, mut ticks_before_boss) = (Fairness::default(), 0, None);
    let (mut empty, mut emptiest) = (0, (0, Position::default()));
    let cell = |world: &World| world.map().grid_at(world.players()[0].position);
    while world.outcome().is_none() && !crew.has_given_up(world) {
        ticks += u32::from(world.is_running());
        let pads = crew.pads(world);
        world.tick(&pads);
        fairness.watch(world, crew);
        let hero = &world.players()[0];
        let mut bosses = world.guns().iter().filter(|gun| gun.kind.is_boss);
        if bosses.any(|boss| (boss.position - hero.position).length() < BOSS_NOTICE) {
            ticks_before_boss.get_or_insert(ticks);
        }
        if is_best_route && world.is_running() && hero.is_playing() {
            empty = if is_empty(world) { empty + 1 } else { 0 };
            emptiest = emptiest.max((empty, cell(world)));
        }
    }
    let clock = world.clock();
    Attempt {
        outcome: world.outcome(),
        ticks,
        ticks_before_boss,
        clock_used: 100.0 * f64::from(clock.played) / f64::from(clock.played + clock.left),
        has_par: Medals::earned_in(world).contains(Medals::PAR),
        cell: cell(world),
        emptiest,
        guns_met: fairness.guns_met,
        guns_attacking: fairness.guns_attacking,
        wounds: fairness.wounds,
        trace: std::mem::take(&mut crew.trace),
    }
}
