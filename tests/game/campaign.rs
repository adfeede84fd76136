//! The way through the campaign: its opening, its map, and what opens what.

use flakehouse::save::Category;
use flakehouse::session::MazeId;
use flakehouse::stages::{HOUSE, Medals, StageId};
use playtest::{Host, Trial};

/// From the title, past the join screen.
const INTO_CAMPAIGN: &str = "press A; press A; press A; press A";

/// A host whose save has the first `stages` cleared, and the golden flakes of the first `flakes`.
fn veteran(stages: usize, flakes: usize) -> Host {
    let mut host = Trial::default().host();
    let records = &mut host.app.session.save.records;
    for stage in &HOUSE[..stages] {
        records.enter(stage.id, Category::Solo, 6000, Medals::empty());
    }
    HOUSE[..flakes].iter().for_each(|stage| records.enter_golden_flake(stage.id));
    host
}

fn begun(mut host: Host, on_the_map: &str) -> MazeId {
    host.play(&format!("{INTO_CAMPAIGN}; {on_the_map}; press A"));
    assert_eq!(host.app.screen(), "play");
    host.app.session.round.id
}

#[test]
fn the_opening_is_for_a_new_game_and_ends_by_itself_or_at_a_press() {
    assert_eq!(veteran(0, 0).play(INTO_CAMPAIGN).app.screen(), "opening");
    for end in ["press A", "ahead 800"] {
        assert_eq!(veteran(0, 0).play(INTO_CAMPAIGN).play(end).app.screen(), "play");
    }
    assert_eq!(veteran(1, 0).play(INTO_CAMPAIGN).app.screen(), "map");
}

#[test]
fn the_map_opens_on_the_next_stage_and_goes_no_further() {
    let stage = |id| MazeId::Stage(StageId(id));
    assert_eq!(begun(veteran(3, 0), "press RIGHT; press UP"), stage(20));
    assert_eq!(begun(veteran(3, 0), "press LEFT; press LEFT"), stage(18));
    assert_eq!(begun(veteran(9, 0), "press DOWN"), stage(17));
}

#[test]
fn four_golden_flakes_open_a_world_s_mirror_image() {
    assert_eq!(begun(veteran(5, 3), "press LEFT; press Z"), MazeId::Stage(StageId(21)));
    assert_eq!(begun(veteran(5, 4), "press LEFT; press Z"), MazeId::Mirrored(StageId(21)));
    let (plain, image) = (HOUSE[4].maze(), HOUSE[4].mirrored_maze());
    assert!(image.seconds() < plain.seconds() && image.mirrored().edges() == plain.edges());
}

#[test]
fn every_stage_hides_one_golden_flake() {
    for stage in &HOUSE {
        assert_eq!(stage.maze().places_of(maze::Thing::GoldenFlake).count(), 1, "{}", stage.name);
    }
}

#[test]
fn a_golden_flake_is_kept_when_its_stage_is_cleared() {
    let maze = "o---o---o---o\n| S   *   G |\no   o   o   o\n|           |\no---o---o---o";
    let mut host = Trial::new("stage 17").on_host();
    host.app.session.maze = maze::text::parse(maze.as_bytes(), "").unwrap();
    host.app.session.begin(MazeId::Stage(StageId(17)));
    assert!(!host.app.session.save.records.has_golden_flake(StageId(17)));
    assert!(
        host.play("pads racer; until clear").app.session.save.records.has_golden_flake(StageId(17))
    );
}
