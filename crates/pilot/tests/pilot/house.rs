//! Every stage is played to its end through pad input.

use flakehouse::stages::{CAMPAIGN, HOUSE, Medals};
use maze::Maze;
use pilot::Brief;

use crate::{clears, played};

#[test]
fn every_stage_is_cleared_by_one_to_four_players_as_drawn_and_mirrored() {
    let drawn = CAMPAIGN.iter().chain(&HOUSE).map(|stage| (stage.name, "", stage.maze()));
    let mirrored = HOUSE.iter().map(|stage| (stage.name, ", mirrored,", stage.mirrored_maze()));
    let mut lost = Vec::new();
    for (name, how, maze) in drawn.chain(mirrored) {
        let parties = (1..=4).filter(|&players| !clears(&maze, Brief::PERFECT, players));
        lost.extend(parties.map(|players| format!("{name}{how} with {players}")));
    }
    assert!(lost.is_empty(), "{lost:#?}");
}

/// It takes them in no clever order, so it is given longer. `check` holds the corn flakes to the clock.
#[test]
fn every_new_stage_s_flakes_can_be_taken() {
    let takes_all = |mut maze: Maze| {
        maze.settings.time = Some(600);
        (0..3).any(|seed| {
            let world = played(&maze, Brief { collects: true, seed, ..Brief::PERFECT }, 1);
            let golden = &world.toys().golden_flakes;
            Medals::earned_in(&world).contains(Medals::ALL_FLAKES) && golden.found == golden.total
        })
    };
    let missed: Vec<_> =
        HOUSE.iter().filter(|it| !takes_all(it.maze())).map(|it| it.name).collect();
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn every_new_stage_s_par_can_be_met() {
    let has_par = |maze| Medals::earned_in(&played(&maze, Brief::PERFECT, 1)).contains(Medals::PAR);
    let missed: Vec<_> = HOUSE.iter().filter(|it| !has_par(it.maze())).map(|it| it.name).collect();
    assert!(missed.is_empty(), "{missed:#?}");
}
