//! Custom mazes as a pack, and their signs.

use archive::Label;
use flakehouse::session::MazeId;
use playtest::{Host, Trial};

/// From a maze's start to the first choice after its clear.
const CLEAR: &str = "pads racer; until clear; pads held; ahead 110; press A";

fn maze(heading: &str) -> maze::Maze {
    let drawing = "o---o---o---o---o\n|   | Z |     G |\no---o   o   o---o\n| S   @1        |\no---o---o---o---o";
    maze::text::parse(format!("{heading}\n{drawing}").as_bytes(), "").unwrap()
}

/// The second is for versus, the third for friends, and the fourth is damaged.
pub fn pack() -> Trial {
    Trial::default()
        .labelled(Label::new("Second Helpings", "Jo Baker").unwrap())
        .maze(&maze("name: The Cellar\nhearts: 5\nsign 1: Only a shot that has bounced gets through that armour. Run!"))
        .maze(&maze("name: Food Fight\nmodes: versus"))
        .maze(&maze("name: Table for Two\nmodes: co-op"))
        .maze_bytes("Burnt", &[1, 2])
        .maze(&maze("name: The Very Last Crumb of All\ntheme: garden"))
}

fn playing(host: &Host) -> Option<usize> {
    match host.app.session.round.id {
        MazeId::Custom { index, .. } if host.app.screen() == "play" => Some(index),
        _ => None,
    }
}

#[test]
fn next_maze_goes_through_those_for_the_party_and_ends_with_their_times() {
    for (people, order) in [(1, &[0, 4][..]), (2, &[0, 2, 4])] {
        let (mut host, mut total) = (pack().then(format!("custom 1 {people}")).on_host(), 0);
        for &index in order {
            assert_eq!(playing(&host), Some(index));
            total += host.play("pads racer; until clear").app.session.round.world.clock().played;
            host.play("pads held; ahead 110; press A");
        }
        assert_eq!(host.app.screen(), "pack-end");
        assert_eq!(host.app.session.custom_mazes.times.total(), (order.len(), total));
        assert_eq!(host.play("ahead 5; press A").app.screen(), "custom");
        host.play("custom 1 3");
        assert_eq!(host.app.session.custom_mazes.times.total(), (0, 0), "another party's times");
    }
}

#[test]
fn a_lone_maze_is_played_again() {
    let host = Trial::new(format!("custom 1; {CLEAR}")).maze(&maze("")).on_host();
    assert_eq!(playing(&host), Some(0));
}

#[test]
fn the_list_refuses_a_maze_that_is_for_another_mode() {
    let mut host = pack().then(format!("custom 5; {CLEAR}; ahead 5; press A; ahead 5")).on_host();
    assert_eq!(host.play("press DOWN; ahead 5; press A").app.screen(), "custom");
    assert_eq!(playing(host.play("press UP; ahead 5; press A")), Some(0));
}

#[test]
fn a_sign_s_words_show_from_its_cell_until_they_can_have_been_read() {
    let commands = |words: &str, script: &str| {
        let mut maze = maze(&format!("sign 1: {words}"));
        maze.settings.hearts = 5;
        Trial::new(format!("custom 1; pads held; ahead 310; {script}"))
            .maze(&maze)
            .on_host()
            .draw()
            .commands
    };
    let is_shown = |script| commands("Run", script) != commands("Ran", script);
    let (there, back) = ("pads gather 2 2; ahead 40", "pads gather 1 2; ahead 40");
    let scripts = ["", there, &format!("{there}; {back}"), &format!("{there}; {back}; ahead 70")];
    assert_eq!(scripts.map(is_shown), [false, true, true, false]);
}

#[test]
#[ignore = "needs the built ROMs: make test"]
fn a_sign_and_the_pack_s_screens_look_as_accepted() {
    let script = format!(
        "custom 1; pads gather 2 2; ahead 215; frame sign; {CLEAR}; {CLEAR}; ahead 90; frame pack-end; \
         press A; ahead 5; press DOWN; ahead 30; frame pack-list"
    );
    crate::pictures::assert_frames(
        &pack().then(script).ares().unwrap().run().unwrap(),
        ["sign", "pack-end", "pack-list"],
    );
}
