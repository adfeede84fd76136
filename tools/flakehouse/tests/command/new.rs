//! `flakehouse new`

use maze::text::parse;

use crate::{Folder, RING};

#[test]
fn it_writes_the_generators_maze() {
    let folder = Folder::new();
    let text = folder.run("new --size 12x7 --seed 5 --difficulty 8").succeeds();
    assert_eq!(parse(text.as_bytes(), ""), Ok(maze::generate(12, 7, 5, 8)));
    let line = folder.run("new --size 6 -o six.txt").succeeds();
    assert!(line.starts_with("six.txt: 6x6, "), "{line}");
    // The seed is random, and a few get a warning.
    assert_eq!(folder.run("check six.txt").output, line);
}

#[test]
fn a_random_maze_says_how_to_make_it_again() {
    let folder = Folder::new();
    let text = folder.run("new").succeeds();
    let again = text.lines().next().unwrap().strip_prefix("# From: flakehouse ").unwrap();
    assert_eq!(folder.run(again).succeeds(), text);
    assert_ne!(folder.run("new").succeeds(), text);
}

#[test]
fn it_writes_over_a_file_only_when_forced() {
    let folder = Folder::new();
    folder.run("new -o ring.txt").fails_saying("--force");
    assert_eq!(folder.read("ring.txt"), RING.as_bytes());
    folder.run("new -o ring.txt --force").succeeds();
    assert_ne!(folder.read("ring.txt"), RING.as_bytes());
}

#[test]
fn arguments_past_their_limits_are_refused() {
    for arguments in [
        "--size 33x2",
        "--size 1",
        "--size 300",
        "--size 4x",
        "--difficulty 11",
        "--seed 4294967296",
    ] {
        let run = Folder::new().run(&format!("new {arguments}"));
        assert!(run.status == 2 && run.output.is_empty(), "{arguments}: {run:?}");
    }
}

#[test]
fn a_blank_maze_has_only_a_start_and_a_goal() {
    let folder = Folder::new();
    let line = folder.run("new --blank --size 8x6 -o empty.txt").succeeds();
    assert_eq!(
        line,
        "empty.txt: 8x6, 12 moves, 0 flakes, 0 guns, 0 troopers, clock 1:01, \"empty\"\n"
    );
    assert_eq!(folder.run("check empty.txt").succeeds(), line);
    assert_eq!(folder.run("new --blank --seed 1").status, 2);
}
