use flakehouse::game::modes::bowl::{FULL_LOAD, SHOWER_BEGINS};
use flakehouse::game::{EventKind, Objective, Outcome, PlayerSet, Rule, Verdict, World};
use joybus::Buttons;

use super::{at, attack, duel, run_out, walk};
use crate::{count, idle, play, until};

const HOMES: [flakehouse::game::Point; 2] = [at(-1200, -1200), at(1200, -1200)];

fn table() -> World {
    duel(Rule::Bowl, "| S  FFF FFF FFF  S |", "|         G         |")
}

fn lying(world: &World) -> usize {
    world.flakes_in(world.map().bounds()).count()
}

/// Walks over every flake of a cell of the top row.
fn sweep(world: &mut World, player: usize, x: i32) {
    for place in [at(x, -1200), at(x + 60, -1140), at(x - 60, -1260), at(x, -1200)] {
        walk(world, player, place);
    }
}

#[test]
fn flakes_count_only_in_ones_own_bowl() {
    let mut world = table();
    sweep(&mut world, 0, -600);
    assert_eq!((world.players()[0].flakes, world.score_of(0)), (3, 0));
    assert_eq!(world.objective(0), Objective::Carry { room: FULL_LOAD - 3, bowl: HOMES[0] });
    walk(&mut world, 1, at(1200, 600));
    for place in [at(-600, -600), at(1200, -600), HOMES[1]] {
        walk(&mut world, 0, place);
    }
    assert_eq!((world.score_of(0), world.score_of(1)), (0, 0));
    for place in [at(1200, -600), at(-1200, -600)] {
        walk(&mut world, 0, place);
    }
    let events = walk(&mut world, 0, HOMES[0]);
    assert_eq!((world.players()[0].flakes, world.score_of(0)), (0, 3));
    assert_eq!(count(&events, EventKind::FlakeBanked), 3);
    assert_eq!(world.standings().leaders(), PlayerSet(0b01));
}

#[test]
fn a_load_has_a_limit_and_slows_its_bearer() {
    let mut world = table();
    [-600, 0, 600].into_iter().for_each(|x| sweep(&mut world, 0, x));
    assert_eq!((world.players()[0].flakes, lying(&world)), (FULL_LOAD, 1));
    let from = world.players()[0].position;
    play(&mut world, 60, crate::run(flakehouse::game::Angle::SOUTH));
    let run = (world.players()[0].position - from).length();
    assert!((1000..1080).contains(&run), "{run} in a second, where empty hands make 1,750");
}

#[test]
fn a_hit_spills_the_whole_load_and_a_knock_two() {
    for (button, stand, kept) in [(Buttons::A, 800, 0), (Buttons::Z, 260, 4)] {
        let mut world = table();
        [-600, 0].into_iter().for_each(|x| sweep(&mut world, 0, x));
        walk(&mut world, 0, at(0, 0));
        [at(1200, 0), at(stand, 0)].into_iter().for_each(|place| drop(walk(&mut world, 1, place)));
        let all_flakes = lying(&world) + 6 + usize::from(world.players()[1].flakes);
        let events = attack(&mut world, 1, 0, button);
        assert_eq!(count(&events, EventKind::FlakesSpilled), 1);
        assert_eq!(world.players()[0].flakes, kept);
        assert_eq!(lying(&world) + usize::from(world.players()[1].flakes + kept), all_flakes);
    }
}

#[test]
fn flakes_come_back_and_a_late_shower_falls_in_the_middle() {
    let mut world = table();
    sweep(&mut world, 0, -600);
    walk(&mut world, 0, HOMES[0]);
    assert_eq!(lying(&world), 6);
    until(&mut world, |world| world.clock().left <= SHOWER_BEGINS + 1, idle);
    assert_eq!(lying(&world), 9);
    run_out(&mut world);
    let near = world.flakes_in(world.map().bounds()).filter(|it| it.position.length() < 850);
    assert_eq!((near.count(), lying(&world)), (33, 42));
    assert_eq!(world.clock().played, 80 * 60);
}

#[test]
fn a_tie_goes_to_whoever_banked_last() {
    let mut world = table();
    for (player, x) in [(0, -600), (1, 600)] {
        sweep(&mut world, player, x);
        walk(&mut world, player, HOMES[player]);
    }
    assert_eq!(world.standings().leaders(), PlayerSet(0));
    run_out(&mut world);
    assert_eq!([0, 1].map(|player| world.score_of(player)), [3, 3]);
    assert_eq!(world.outcome(), Some(Outcome::RoundOver { winners: PlayerSet(0b10) }));
    assert_eq!(world.standings().verdict(), Verdict::TieBroken);
}

#[test]
fn with_nothing_banked_it_is_a_draw() {
    let mut world = table();
    run_out(&mut world);
    assert_eq!(world.outcome(), Some(Outcome::RoundOver { winners: PlayerSet(0b11) }));
    assert_eq!(world.standings().verdict(), Verdict::Draw);
}
