//! Each skill wins a maze that needs it, and the same maze is lost without it.

use flakehouse::game::Outcome;
use flakehouse::game::random::Random;
use maze::{Edge, Floor, Maze, Position, Side, Thing};
use pilot::{Abilities, Brief, Senses};

use crate::{clears, maze, played};

#[track_caller]
fn assert_needs(ability: Abilities, file: &str) {
    let maze = maze(file);
    assert_eq!(maze.snags(), []);
    for players in 1..=4 {
        assert!(clears(&maze, Brief::PERFECT, players), "with {players} players");
    }
    for (senses, least) in [(Senses::COMPETENT, 9), (Senses::SLOPPY, 5)] {
        let wins = (0..10).filter(|&seed| clears(&maze, Brief::new(senses, seed), 1)).count();
        assert!(wins >= least, "the {} model won {wins} of 10", senses.name);
    }
    assert!(!clears(&maze, Brief { denied: ability, ..Brief::new(Senses::COMPETENT, 0) }, 1));
}

#[test]
fn switches_of_each_kind() {
    assert_needs(
        Abilities::SWITCH,
        "o---o---o---o---o---o
| G 3 H3|           |
o---o   o-2-o---o   o
|L1 |       | C2    |
o   o---o---o-1-o---o
| S                 |
o---o---o---o---o---o",
    );
}

#[test]
fn a_swat_round_a_corner() {
    assert_needs(
        Abilities::SWAT,
        r"spoon: yes
pellets: no
o---o---o---o---o
| /       O1| G |
o...o---o---o-1-o
|         U<|   |
o   o   o   o   o
| S             |
o---o---o---o---o",
    );
}

#[test]
fn two_mirrors_to_turn() {
    assert_needs(
        Abilities::TURN,
        r"spoon: yes
pellets: no
o---o---o---o---o
| Uv    | O1| G |
o   o   o...o-1-o
| /       \     |
o   o   o   o   o
|     S         |
o---o---o---o---o",
    );
}

#[test]
fn conveyors_that_run_the_wrong_way() {
    assert_needs(
        Abilities::CONVEYOR,
        "o---o---o---o---o
| S   <   <   ^ |
o---o---o---o   o
| G   >   >   ^ |
o---o---o---o---o",
    );
}

#[test]
fn the_back_of_a_shield() {
    assert_needs(
        Abilities::FLANK,
        "goal: guns
o---o---o---o---o---o
| S          D<     |
o   o---o---o---o   o
| G                 |
o---o---o---o---o---o",
    );
}

#[test]
fn a_shielded_turret_s_fire_off_a_mirror_wall() {
    assert_needs(
        Abilities::BANK,
        "goal: guns
pellets: no
shells: no
o---o---o---o
!    D< | G |
o   o---o   o
|         S |
o---o---o---o",
    );
}

#[test]
fn a_shell_over_a_wall() {
    assert_needs(
        Abilities::SHELLS,
        "goal: guns
o---o---o---o
| S     | T |
o   o---o---o
|         G |
o---o---o---o",
    );
}

#[test]
fn wafer_there_and_back() {
    assert_needs(
        Abilities::WAFER,
        "goal: flakes
o---o---o---o---o---o
| S   ~   ~   ~   F |
o   o   o   o   o   o
| G   X   X   X   X |
o---o---o---o---o---o",
    );
}

#[test]
fn a_shell_on_the_wafer_under_a_shield() {
    assert_needs(
        Abilities::WAFER,
        "goal: guns
o---o---o---o
| S     |~D<|
o   o---o---o
|     G | X |
o---o---o---o",
    );
}

#[test]
fn a_shell_on_a_belt() {
    assert_needs(
        Abilities::CONVEYOR,
        "goal: guns
o---o---o---o---o
| S     : >   D>|
o   o   o---o---o
|             G |
o---o---o---o---o",
    );
}

#[test]
fn a_door_held_open_for_a_sweeper() {
    assert_needs(
        Abilities::SWEEPER,
        "goal: guns
o---o---o---o---o
| W 1 X   D>| X |
o---o---o---o---o
| S   H1      G |
o---o---o---o---o",
    );
}

#[test]
fn a_popper_sent_to_a_held_switch() {
    assert_needs(
        Abilities::CONVEYOR,
        "o---o---o---o---o---o
|>U^1 >   >   H2| X |
o---o---o---o---o---o
| H1  S         2 G |
o---o---o---o---o---o",
    );
}

#[test]
fn a_sweeper_sent_to_a_turret() {
    assert_needs(
        Abilities::SWEEPER,
        "goal: guns
o---o---o---o---o---o
| >W1 >       X   D>|
o---o---o---o---o---o
| H1  S           G |
o---o---o---o---o---o",
    );
}

#[test]
fn a_turret_that_holds_a_door_open_is_spared() {
    let maze = maze(
        "o---o---o---o---o---o
| S             |   |
o---o   o---o   o---o
|   |TH1|   |   1 G |
o---o---o---o---o---o",
    );
    let world = played(&maze, Brief::PERFECT, 1);
    assert_eq!((world.outcome(), world.guns()[0].is_destroyed()), (Some(Outcome::Cleared), false));
}

/// A generated maze in which some ways have doors, with their switches anywhere.
fn with_doors(seed: u32) -> Maze {
    let (mut maze, mut random) = (maze::generate(6, 5, seed, 0), Random::new(seed));
    maze.settings.time = Some(600);
    for door in Edge::all().filter(|edge| matches!(edge, Edge::Door(_))).take(3) {
        let mut somewhere = || Position::new(random.below(6) as u8, random.below(5) as u8);
        let (cell, floor) = (somewhere(), somewhere());
        let side = Side::ALL.into_iter().find(|&side| maze.edge(cell, side) == Edge::Open);
        let link = door.link().unwrap();
        let switches =
            [Floor::HeldSwitch(link), Floor::CountdownSwitch(link), Floor::LastingSwitch(link)];
        if !maze.cell(floor).has(Thing::Goal)
            && maze.set_floor(floor, switches[random.below(3) as usize])
        {
            maze.set_edge(cell, side.unwrap_or(Side::North), door);
        }
    }
    maze
}

#[test]
fn every_maze_of_doors_that_check_passes_is_cleared() {
    let mazes =
        (0..800).map(with_doors).filter(|it| it.validate().is_ok() && it.snags().is_empty());
    let mut tried = 0;
    for (seed, maze) in (0..).zip(mazes) {
        for senses in [Senses::PERFECT, Senses::COMPETENT] {
            let players = 1 + seed as u8 % 4;
            let is_cleared = clears(&maze, Brief::new(senses, seed), players);
            assert!(is_cleared, "{} with {players}:\n{}", senses.name, maze::text::write(&maze));
        }
        tried += 1;
    }
    assert!(tried > 40, "{tried}");
}

#[test]
fn hedges_even_before_a_spring() {
    let file = "o---o---o---o---o---o
| S % J>|   |   % G |
o   o---o---o---o---o
|                   |
o---o---o---o---o---o";
    assert_needs(Abilities::HEDGE, file);
    assert_needs(Abilities::SPRING, file);
}

#[test]
fn a_charger_led_round_a_mirror_to_a_hedge() {
    let file = r"spoon: yes
shells: no
o---o---o---o---o
| R>      /     |
o   o   o   o   o
|     S         |
o---o---o%%%o---o
| G             |
o---o---o---o---o";
    assert_needs(Abilities::BAIT, file);
    assert_needs(Abilities::TURN, file);
}
