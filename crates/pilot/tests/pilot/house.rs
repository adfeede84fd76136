//! Every stage is played to its end through pad input.

use flakehouse::stages::{CAMPAIGN, HOUSE, Medals};
use pilot::Brief;

use crate::{clears, played};

#[test]
fn every_stage_is_cleared_by_one_to_four_players() {
    let mut lost = Vec::new();
    for stage in CAMPAIGN.iter().chain(&HOUSE) {
        let parties = (1..=4).filter(|&players| !clears(&stage.maze(), Brief::PERFECT, players));
        lost.extend(parties.map(|players| format!("{} with {players}", stage.name)));
    }
    assert!(lost.is_empty(), "{lost:#?}");
}

#[test]
fn every_new_stage_s_par_can_be_met() {
    let has_par = |maze| Medals::earned_in(&played(&maze, Brief::PERFECT, 1)).contains(Medals::PAR);
    let missed: Vec<_> = HOUSE.iter().filter(|it| !has_par(it.maze())).map(|it| it.name).collect();
    assert!(missed.is_empty(), "{missed:#?}");
}
