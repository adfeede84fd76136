//! The solver, with toys of the tests' own.

use std::sync::atomic::{AtomicUsize, Ordering};

use maze::solver::{Abilities, Deed, Fact, Move, Reach, Rule, Situation, Solver, State, Task};
use maze::{Edge, Maze, Position, Side, Snag, Thing};

use crate::parse;

/// A lever in every cell of the first column, each of which can be thrown either way. The hedge east of
/// the last opens once some of them have been thrown.
struct Levers {
    needed: &'static [u8],
    asked: AtomicUsize,
}

fn lever(row: u8) -> Position {
    Position::new(0, row)
}

const LEVERS: u8 = 24;
const GOAL: Position = Position::new(1, LEVERS - 1);

impl Rule for Levers {
    fn opens(&self, now: &Situation, cell: Position, side: Side) -> bool {
        (cell, side) == (lever(LEVERS - 1), Side::East)
            && self.needed.iter().all(|&row| now.holds(Fact::Changed(lever(row))))
    }

    fn tasks(&self, now: &Situation, _: &Reach, tasks: &mut Vec<Task>) {
        self.asked.fetch_add(1, Ordering::Relaxed);
        for cell in (0..LEVERS).map(lever).filter(|&cell| !now.holds(Fact::Changed(cell))) {
            let throw = Move::new(Deed::Press, cell, 10).needing(Abilities::TURN);
            tasks.push(Task { aim: Fact::Changed(cell), moves: vec![throw] });
        }
    }
}

fn lever_hall() -> Maze {
    let mut maze = Maze::new(2, LEVERS).unwrap();
    maze.settings.spoon = true;
    (0..LEVERS).for_each(|row| maze.set_edge(lever(row), Side::East, Edge::Hedge));
    maze
}

#[test]
fn two_dozen_toys_cost_steps_and_not_mixtures_and_the_plan_has_only_those_needed() {
    let (maze, levers) = (lever_hall(), Levers { needed: &[3, 11, 23], asked: 0.into() });
    let rules: [&dyn Rule; 1] = [&levers];
    let solver = Solver::with_rules(&maze, &rules);
    let plan = solver.plan(&State::at(lever(0)), &|cell, _| cell == GOAL).unwrap();
    assert_eq!(plan.aims, [3, 11, 23].map(|row| Fact::Changed(lever(row))));
    assert!(plan.moves.windows(2).all(|pair| pair[0].to == pair[1].from));
    assert_eq!((plan.end.cell, plan.ticks()), (GOAL, 24 * 20 + 3 * 10));
    assert!(levers.asked.load(Ordering::Relaxed) <= usize::from(LEVERS).pow(2));
}

#[test]
fn it_soon_finds_that_there_is_no_plan() {
    let (maze, levers) = (lever_hall(), Levers { needed: &[LEVERS], asked: 0.into() });
    let rules: [&dyn Rule; 1] = [&levers];
    assert!(
        Solver::with_rules(&maze, &rules)
            .plan(&State::at(lever(0)), &|cell, _| cell == GOAL)
            .is_none()
    );
    assert_eq!(levers.asked.load(Ordering::Relaxed), usize::from(LEVERS) + 1);
}

#[test]
fn a_move_that_is_denied_or_shunned_is_not_planned() {
    let (maze, levers) = (lever_hall(), Levers { needed: &[3], asked: 0.into() });
    let rules: [&dyn Rule; 1] = [&levers];
    let can_win = |limit: fn(&mut Solver)| {
        let mut solver = Solver::with_rules(&maze, &rules);
        limit(&mut solver);
        solver.plan(&State::at(lever(0)), &|cell, _| cell == GOAL).is_some()
    };
    assert!(can_win(|solver| solver.abilities -= Abilities::SWAT));
    assert!(!can_win(|solver| solver.abilities -= Abilities::TURN));
    assert!(can_win(|solver| solver.shunned.push((lever(4), Deed::Press))));
    assert!(!can_win(|solver| solver.shunned.push((lever(3), Deed::Press))));
}

#[test]
fn the_best_plan_takes_a_switch_that_only_shortens_the_way() {
    let maze = parse(
        "o---o---o---o---o---o
| G 1 S  L1         |
o   o---o---o---o   o
|                   |
o---o---o---o---o---o",
    );
    assert_eq!(maze.unwrap().moves_to_goal(), 3);
}

/// Seven lasting switches open the way on. The last door shuts behind the player, and the switch for
/// the one after it may have been left unpressed.
#[test]
fn a_dead_end_is_found_however_many_tasks_lie_before_it() {
    let hall = |spare: &str| {
        let rim = format!("o{}", "---o".repeat(17));
        let top = "| S  L1  L2  L3  L4  L5  L6  L7 1   2   3   4   5   6   7C8 8   9 G |";
        let below = format!("|{spare:3}|{}|", " ".repeat(63));
        parse(&[&rim, top, &format!("o   o{}", "---o".repeat(16)), &below, &rim].join("\n"))
            .unwrap()
    };
    let trap = hall("L9");
    assert_eq!(trap.snags(), [Snag::DeadEnd(Position::new(15, 0))]);
    let mut fair = hall("L9");
    let switch = fair.cell(Position::new(0, 1)).floor;
    fair.set_floor(Position::new(15, 0), switch);
    assert_eq!((fair.snags(), fair.places_of(Thing::Goal).count()), (vec![], 1));
}
