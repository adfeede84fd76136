//! Which ghosts are kept.

use playtest::{Host, Trial};

fn clear(host: &mut Host, stages: &[u8]) {
    for stage in stages {
        host.play(&format!("stage {stage}; pads racer; until clear"));
    }
}

/// Begins the stage, and says whether there is more to draw than on a console with no ghosts.
fn has_ghost(host: &mut Host, stage: u8) -> bool {
    let picture =
        |host: &mut Host| host.play(&format!("stage {stage}; ahead 100")).draw().commands.len();
    picture(host) > picture(&mut Trial::default().host())
}

#[test]
fn a_fifth_ghost_takes_the_place_of_the_one_played_longest_ago() {
    let mut host = Trial::default().host();
    clear(&mut host, &[1, 2, 3, 4]);
    host.play("stage 1; ahead 5; stage 6; ahead 200; stage 7; ahead 200");
    clear(&mut host, &[5]);
    assert_eq!(
        [1, 2, 3, 4, 5].map(|stage| has_ghost(&mut host, stage)),
        [true, false, true, true, true]
    );
}
