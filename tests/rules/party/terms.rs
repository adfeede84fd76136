use flakehouse::game::modes::HELPING_TICKS;
use flakehouse::game::spoon::{SWING_TICKS, WINDED_TICKS};
use flakehouse::game::{EventKind, Handicap, Mode, Objective, Outcome, PlayerSet, Point, Rule};
use flakehouse::game::{Setup, Terms, World};
use flakehouse::replay::Replay;
use flakehouse::stages::{ARENAS, CAMPAIGN};
use joybus::Buttons;

use super::{at, attack, only, pressing, room, run_out, walk};
use crate::{count, idle, play, started, until};

const CORNERS: &str = "| S   F           S |";
const MIDDLE: &str = "| S       G       S |";

fn with(terms: Terms, players: u8) -> Setup {
    Setup { terms, ..Setup::new(Mode::Versus, players) }
}

#[test]
fn a_team_shares_its_score_and_its_win_and_cannot_harm_itself() {
    let terms = Terms { teams: [0, 1, 0, 1], ..Terms::new(Rule::GoldenFlake) };
    let mut world = started(&room(CORNERS, MIDDLE), with(terms, 4));
    walk(&mut world, 0, at(0, 0));
    walk(&mut world, 2, at(-700, 0));
    assert_eq!(count(&attack(&mut world, 2, 0, Buttons::A), EventKind::PlayerShoved), 1);
    assert_eq!((world.players()[0].hearts, world.objective(2)), (3, Objective::Guard(0)));
    run_out(&mut world);
    assert_eq!(world.outcome(), Some(Outcome::RoundOver { winners: PlayerSet(0b0101) }));
    assert_eq!([0, 1, 2, 3].map(|it| world.place_of(it)), [0, 1, 0, 1]);
    assert!(world.score_of(2) > 90 && world.players()[2].points == 0);
}

#[test]
fn a_handicap_changes_hearts_and_speed_in_versus_alone() {
    let terms = Terms { handicaps: [-9, -1, 0, 2].map(Handicap::new), ..Terms::default() };
    let figures = |mode| {
        let world = started(&room(CORNERS, MIDDLE), Setup { terms, ..Setup::new(mode, 4) });
        world.players().iter().map(|it| (it.hearts, it.top_speed())).collect::<Vec<_>>()
    };
    assert_eq!(figures(Mode::Versus), [(1, 26), (2, 28), (3, 30), (5, 34)]);
    assert_eq!(figures(Mode::Coop), [(3, 30); 4]);
}

#[test]
fn rotation_gives_each_player_each_start_and_two_take_opposite_corners() {
    let starts = |players, rotation| -> Vec<Point> {
        let terms = Terms { rotation, ..Terms::new(Rule::Bowl) };
        let world = World::new(&ARENAS[4].maze(), with(terms, players));
        world.players().iter().map(|it| it.position).collect()
    };
    for (players, rotation) in (2..=4).flat_map(|it| (0..9).map(move |turn| (it, turn))) {
        let mut expected = starts(players, 0);
        expected.rotate_left((rotation % players).into());
        assert_eq!(starts(players, rotation), expected);
    }
    assert_eq!(starts(2, 0), [at(-1200, -1200), at(1200, 1200)]);
}

#[test]
fn a_rule_fits_the_mazes_that_have_its_marks() {
    let fits = |maze: &maze::Maze| Rule::ALL.map(|rule| rule.fits(maze));
    let bare = maze::text::parse(room(CORNERS, MIDDLE).as_bytes(), "bare").unwrap();
    assert_eq!(fits(&bare), [true, false, false, true]);
    assert_eq!(fits(&CAMPAIGN[1].maze()), [true, true, false, true]);
}

#[test]
fn a_small_maze_is_on_one_screen_under_every_rule_but_classic() {
    let is_shared = |rule| started(&room(CORNERS, MIDDLE), Setup::versus(rule, 2)).has_one_camera();
    assert_eq!(Rule::ALL.map(is_shared), [false, true, true, true]);
    assert!(!World::new(&ARENAS[0].maze(), Setup::versus(Rule::Bowl, 2)).has_one_camera());
}

#[test]
fn classic_on_one_screen_keeps_its_goal_shut_for_the_last_helping() {
    let file = format!("camera: fixed\ngoal: flakes\ntime: 90\n{}", room(CORNERS, MIDDLE));
    let mut world = started(&file, Setup::versus(Rule::Classic, 2));
    for helping in 1..=9 {
        assert!(world.goal().shut.is_some());
        walk(&mut world, 0, at(-600, -1200));
        walk(&mut world, 0, at(-1200, -1200));
        assert_eq!((world.score_of(0), world.goal().shut.is_none()), (helping, helping == 9));
        until(&mut world, |it| it.clock().played > u32::from(helping) * HELPING_TICKS + 40, idle);
    }
    assert_eq!(world.flakes_left(), 0);
}

#[test]
fn in_versus_a_swing_at_nothing_leaves_a_wait() {
    let swings = |mode| {
        let mut world =
            started(&format!("spoon: yes\n{}", room(CORNERS, MIDDLE)), Setup::new(mode, 2));
        let mash = |world: &World, seat| match world.ticks() % 2 {
            0 => only(0, pressing(Buttons::Z))(world, seat),
            _ => idle(world, seat),
        };
        count(&play(&mut world, 600, mash), EventKind::SpoonSwung)
    };
    let apart = [SWING_TICKS, SWING_TICKS + WINDED_TICKS];
    assert_eq!([Mode::Coop, Mode::Versus].map(swings), apart.map(|it| 600 / usize::from(it)));
}

#[test]
fn a_replay_keeps_the_terms() {
    let handicaps = [-2, 0, 1, 2].map(Handicap::new);
    let terms = Terms { rule: Rule::Ricochet, teams: [1, 0, 0, 1], handicaps, rotation: 7 };
    let world = World::new(&ARENAS[4].maze(), with(terms, 4));
    let bytes = playtest::Recording::new("terms", &[], &world).replay;
    let replay = Replay::open(&bytes).unwrap();
    assert_eq!(replay.setup.terms, terms);
    assert_eq!(World::new(&replay.maze().unwrap(), replay.setup).hash(), world.hash());
}
