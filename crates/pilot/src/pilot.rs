//! One player: it keeps a plan, has the skills carry it out, and plans again when things change.

use flakehouse::game::{Angle, GRID, Point, Rect, World};
use joybus::Pad;
use maze::solver::{Abilities, Cells, Deed, Move};
use maze::{Floor, Position};

use crate::fight::{Skirmish, hurt_a_gun};
use crate::hands::Hands;
use crate::planner::{Errand, Planner, is_tempted, leader};
use crate::senses::DOUBT_TICKS;
use crate::trace::brief;
use crate::{
    Belief, Brief, Intent, Me, Memory, Progress, Sight, Skill, Trace, is_junction, skills,
};

/// A move fails when it has taken this many times as long as it should, and these ticks more.
const SLACK: (u32, u32) = (3, 360);
/// A move that fails this often is left out of plans, until there is no plan without it.
const MOST_FAILURES: usize = 3;
/// With nothing to do, it thinks again after this many ticks.
const IDLE_TICKS: u32 = 15;
/// How far a cell's corner is from its middle, and how near to it will do.
const CORNER: i32 = 230;
const IN_THE_CORNER: i32 = 30;
/// How often the skills are asked which cells to avoid.
const SURVEY_TICKS: u32 = 8;

pub struct Pilot {
    seat: usize,
    brief: Brief,
    pub skills: Vec<Box<dyn Skill>>,
    hands: Hands,
    skirmish: Skirmish,
    avoided: Cells,
    course: Course,
}

/// The plan, and how it is going.
#[derive(Default)]
struct Course {
    planner: Planner,
    errand: Option<Errand>,
    moves: Vec<Move>,
    /// Whether the plan has tasks, which it sees through before it looks for a better.
    has_tasks: bool,
    /// Ticks spent on the move in hand, and those since it began or last harmed a gun.
    elapsed: u32,
    fruitless: u32,
    /// What it knew, whether the goal was open, and whether it led, when it planned.
    grounds: (u32, bool, bool),
    thinks_again_at: u32,
    pauses_until: u32,
    cell: Position,
    failures: Vec<(Position, Deed)>,
    is_standing_by: bool,
    last_note: String,
    /// The tick since which it has had no plan.
    lost_since: Option<u32>,
}

impl Pilot {
    pub fn new(seat: usize, brief: Brief) -> Self {
        let mut course = Course::default();
        course.planner.collects = brief.collects;
        let (hands, skirmish) = Default::default();
        Self { seat, brief, skills: skills::all(), hands, skirmish, avoided: Cells::NONE, course }
    }

    /// The tick since which it has known of nothing that it could do.
    pub fn lost_since(&self) -> Option<u32> {
        self.course.lost_since
    }

    pub fn pad(&mut self, world: &World, memory: &Memory, trace: &mut Trace) -> Pad {
        let hero = &world.players()[self.seat];
        if !world.is_running() || !hero.is_playing() {
            self.course.drop_plan();
            return Pad::default();
        }
        if world.ticks().is_multiple_of(SURVEY_TICKS) {
            let is_avoided = |&cell: &Position| self.skills.iter().any(|it| it.avoids(world, cell));
            self.avoided = world.maze().positions().filter(is_avoided).collect();
        }
        let me = Me {
            world,
            seat: self.seat,
            hero,
            cell: world.map().grid_at(hero.position),
            senses: self.brief.senses,
            leads: leader(world) == Some(self.seat),
            elapsed: 0,
            plan: &[],
            abilities: Abilities::allowed_by(&world.maze().settings) - self.brief.denied,
            memory,
            avoided: &self.avoided,
            sight: Sight::of(world, self.seat),
            seed: self.brief.seed.wrapping_mul(0x0101_0193).wrapping_add(self.seat as u32),
        };
        let planned = self.course.as_seen_by(&me);
        let reaction = self.skills.iter_mut().find_map(|it| Some((it.react(&planned)?, it.name())));
        let (mut intent, mut activity) =
            reaction.unwrap_or_else(|| self.course.go_on(&me, &mut self.skills, trace));
        if reaction.is_some() {
            self.course.lost_since = None;
        }

        let me = self.course.as_seen_by(&me);
        let is_spared = |gun: &_| self.skills.iter().any(|skill| skill.spares(&me, gun));
        if intent.fights
            && let Some(fight) = self.skirmish.join(&me, intent, is_spared)
        {
            (intent, activity) = (fight, "fighting");
        }
        if self.seat == 0 {
            trace.activity = activity;
            *trace.spent.entry(activity).or_default() += 1;
        }
        let mut dangers = Vec::new();
        self.skills.iter().for_each(|skill| skill.dangers(&me, &mut dangers));
        let pad = self.hands.pad(&me, intent, &dangers);
        self.course.fruitless -= u32::from(activity == "fighting" && self.course.fruitless > 0);
        pad
    }
}

impl Course {
    fn as_seen_by<'a>(&'a self, me: &Me<'a>) -> Me<'a> {
        Me { elapsed: self.elapsed, plan: &self.moves, ..*me }
    }

    fn drop_plan(&mut self) {
        self.moves.clear();
        (self.errand, self.elapsed, self.fruitless, self.thinks_again_at) = (None, 0, 0, 0);
    }

    fn go_on(
        &mut self,
        me: &Me,
        skills: &mut [Box<dyn Skill>],
        trace: &mut Trace,
    ) -> (Intent, &'static str) {
        let now = me.world.ticks();
        let is_walking = self.moves.first().is_none_or(|step| step.deed == Deed::Walk);
        let has_moved = std::mem::replace(&mut self.cell, me.cell) != me.cell;
        if is_walking && has_moved {
            self.hesitate(me);
        }
        let is_stale = self.grounds != grounds(me) || has_moved && is_tempted(me);
        if is_walking && is_stale && !self.has_tasks {
            self.drop_plan();
        }
        // Several moves can end in one tick, and so can a plan.
        for _ in 0..8 {
            if self.errand.is_none() && now >= self.thinks_again_at {
                self.think(me, skills, trace);
            }
            let Some(errand) = self.errand else { break };
            if now < self.pauses_until {
                return (Intent::WAIT, "hesitating");
            }
            let Some(step) = self.moves.first() else {
                if let Some(intent) = last_steps(me, errand) {
                    return (intent, errand.name());
                }
                let has_done_nothing = self.thinks_again_at == now;
                self.drop_plan();
                self.thinks_again_at = if has_done_nothing { now + IDLE_TICKS } else { now };
                continue;
            };
            let (deed, limit) = (step.deed, step.ticks * SLACK.0 + SLACK.1);
            let planned = self.as_seen_by(me);
            let outcome =
                skills.iter_mut().find_map(|it| Some((it.perform(&planned, step)?, it.name())));
            match outcome.unwrap_or((Progress::Failed, "")) {
                (Progress::Doing(intent), name) if self.fruitless < limit => {
                    self.elapsed += 1;
                    self.fruitless = if hurt_a_gun(me) { 0 } else { self.fruitless + 1 };
                    return (intent, if deed == Deed::Walk { errand.name() } else { name });
                }
                (Progress::Done, _) => self.finish_move(me, trace),
                _ => self.fail(me, trace),
            }
        }
        if self.is_standing_by {
            return (
                me.approach(corner(me), IN_THE_CORNER).unwrap_or(Intent::WAIT),
                Errand::StandingBy.name(),
            );
        }
        (Intent::WAIT, if self.lost_since.is_some() { "lost" } else { "waiting" })
    }

    fn hesitate(&mut self, me: &Me) {
        let now = me.world.ticks();
        if is_junction(me.world.edges(), me.cell) && me.luck(now, 5) < me.senses.doubts_in_five {
            self.pause(me, DOUBT_TICKS);
        }
    }

    /// Nobody stops to think on a floor that moves or crumbles.
    fn pause(&mut self, me: &Me, ticks: u32) {
        if me.world.maze().cell(me.cell).floor == Floor::Plain {
            self.pauses_until = me.world.ticks() + ticks;
        }
    }

    fn think(&mut self, me: &Me, skills: &[Box<dyn Skill>], trace: &mut Trace) {
        let mut belief = Belief::new(me.world, me.memory.known);
        skills.iter().for_each(|skill| skill.observe(me, &mut belief));
        let (now, choice) = (me.world.ticks(), self.planner.choose(me, belief));
        self.grounds = grounds(me);
        self.is_standing_by = matches!(choice, Some((Errand::StandingBy, _)));
        let text = match &choice {
            Some((errand, plan)) if plan.aims.is_empty() => errand.name().into(),
            Some((errand, plan)) => format!("{}, by way of {}", errand.name(), brief(&plan.aims)),
            None => "knows of nothing that it could do".into(),
        };
        if text != self.last_note {
            self.last_note.clone_from(&text);
            trace.note(me, text);
        }
        let Some((errand, plan)) = choice else {
            self.planner.shunned.clear();
            self.lost_since.get_or_insert(now);
            self.thinks_again_at = now + 2 * IDLE_TICKS;
            return;
        };
        (self.errand, self.has_tasks, self.moves) =
            (Some(errand), !plan.aims.is_empty(), plan.moves);
        (self.lost_since, self.thinks_again_at) = (None, now);
    }

    fn finish_move(&mut self, me: &Me, trace: &mut Trace) {
        let step = self.moves.remove(0);
        if step.deed != Deed::Walk {
            trace.note(me, format!("did {} in {} ticks", brief(step.deed), self.elapsed));
        }
        (self.elapsed, self.fruitless, self.thinks_again_at) = (0, 0, 0);
        // It takes a moment to see that one thing is done, and to turn to the next.
        if self.moves.first().is_some_and(|next| next.deed != Deed::Walk)
            || step.deed != Deed::Walk && step.from == step.to
        {
            self.pause(me, me.senses.late);
        }
    }

    fn fail(&mut self, me: &Me, trace: &mut Trace) {
        let attempt = (self.moves[0].from, self.moves[0].deed);
        if attempt.1 != Deed::Walk || self.fruitless > SLACK.1 {
            trace.note(me, format!("FAILED at {} after {} ticks", brief(attempt.1), self.elapsed));
            self.failures.push(attempt);
        }
        let count = self.failures.iter().filter(|&&other| other == attempt).count();
        if attempt.1 != Deed::Walk && count >= MOST_FAILURES {
            self.planner.shunned.push(attempt);
        }
        self.drop_plan();
        self.thinks_again_at = me.world.ticks() + 1 + me.senses.late;
        self.grounds = grounds(me);
    }
}

/// A corner of its cell for each seat. Shots and beams run down the middle.
fn corner(me: &Me) -> Point {
    me.centre_of(me.cell)
        + Angle::EIGHTH.turned(me.seat as i32 * i32::from(Angle::QUARTER.0)).offset(CORNER)
}

fn grounds(me: &Me) -> (u32, bool, bool) {
    (me.memory.discoveries, me.world.goal().shut.is_none(), me.leads)
}

/// From the edge of a plan's last cell to what it came for.
fn last_steps(me: &Me, errand: Errand) -> Option<Intent> {
    let centre = me.centre_of(me.cell);
    let flakes = me.world.flakes_in(Rect::around(centre, GRID / 2)).map(|flake| flake.position);
    let place = match errand {
        Errand::Goal => me.world.goal().is_at(me.cell).then_some(centre),
        Errand::Flake if me.world.toys().golden_flakes.is_at(me.cell) => Some(centre),
        Errand::Flake => flakes.min_by_key(|&flake| me.distance_to(flake)),
        _ => None,
    };
    place.map(|place| me.run_through(place))
}
