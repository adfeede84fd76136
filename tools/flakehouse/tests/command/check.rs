//! `flakehouse check`

use std::process::{Command, Stdio};

use crate::{Folder, PROGRAM, RING};

const RING_LINE: &str =
    "ring.txt: 3x2, 5 moves, 1 flake, 0 guns, 0 troopers, clock 1:01, \"Ring\"\n";

#[test]
fn a_good_file_gets_one_line() {
    assert_eq!(Folder::new().run("check ring.txt").succeeds(), RING_LINE);
}

#[test]
fn it_goes_on_past_bad_files() {
    let folder = Folder::new();
    folder.write("bad.txt", RING.replace('F', "?"));
    let run = folder.run("check bad.txt ring.txt absent.txt . game.z64 ring.txt");
    assert_eq!(run.output, RING_LINE.repeat(2));
    run.fails_saying("bad.txt:3:7: unknown mark '?': a cell holds marks such as S, G, F, T,");
    run.fails_saying("\n    | S   ?     |\n          ^\n");
    run.fails_saying("absent.txt: cannot read the file");
    run.fails_saying("game.z64: cannot read the file: it is a Flakehouse ROM, not a maze file");
    run.fails_saying("4 bad files of 6");
}

#[test]
fn a_huge_file_is_refused_without_being_read() {
    let folder = Folder::new();
    std::fs::File::create(folder.path("huge.txt")).unwrap().set_len(1 << 36).unwrap();
    folder.run("check huge.txt").fails_saying("huge.txt:1:1: the file is over 1 MiB");
}

#[test]
fn text_that_the_game_leaves_out_gets_a_warning() {
    let folder = Folder::new();
    folder.write("long.txt", format!("hint: {}\n{RING}A note.", "Go left. ".repeat(20)));
    let run = folder.run("check long.txt");
    assert_eq!(run.status, 0);
    assert!(run.errors.starts_with("long.txt:1:7: warning: the game shows only 96"), "{run:?}");
    assert!(run.errors.contains("long.txt:8:1: warning: text below the drawing"), "{run:?}");
}

#[cfg(unix)]
#[test]
fn no_control_character_reaches_the_terminal() {
    let folder = Folder::new();
    let (good, bad) = ("\x1b[2Jgood\n.txt", "\x1b]0;bad\x07.txt");
    folder.write(good, RING.replace("name: Ring\n", ""));
    folder.write(bad, format!("theme: \x1b[31m\u{9b}\n{RING}"));
    let run = folder.finish(Command::new(PROGRAM).args(["check", good, bad, "\x08absent"]));
    assert_eq!((run.output.lines().count(), run.errors.lines().count()), (1, 5), "{run:?}");
    assert!((run.output + &run.errors).chars().all(|found| found == '\n' || !found.is_control()));
}

#[test]
fn a_reader_that_leaves_early_causes_no_complaint() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run = Folder::new()
        .finish(Command::new(PROGRAM).args(["check", "ring.txt"]).stdout(Stdio::from(writer)));
    assert_eq!(run.errors, "");
}

#[test]
fn a_flake_beyond_an_open_goal_gets_a_warning_and_one_move_is_singular() {
    let folder = Folder::new();
    let wall = "o---o---o---o";
    folder.write("past.txt", format!("{wall}\n| S   G   F |\n{wall}\n|           |\n{wall}\n"));
    let run = folder.run("check past.txt");
    assert_eq!(run.status, 0);
    assert!(run.output.starts_with("past.txt: 3x2, 1 move, 1 flake, "), "{run:?}");
    assert!(run.errors.starts_with("past.txt:2:11: warning: this flake lies on or"), "{run:?}");
}

#[test]
fn every_fault_of_a_file_is_shown_in_its_order() {
    let folder = Folder::new();
    folder
        .write("bad.txt", format!("time: soon\n{}", RING.replace('F', "?").replace("| G", "  ?")));
    let run = folder.run("check bad.txt");
    let places =
        run.errors.lines().filter_map(|line| line.strip_prefix("bad.txt:")?.split(' ').next());
    assert_eq!(Vec::from_iter(places), ["1:7:", "3:1:", "4:7:", "6:1:", "6:3:"], "{run:?}");
}

#[test]
fn wildcards_that_the_shell_has_left_are_expanded() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("a [1]")).unwrap();
    ["a [1]/b.txt", "a [1]/a.txt", "a [1]/.hidden.txt"]
        .iter()
        .for_each(|name| folder.write(name, RING));
    let output =
        folder.finish(Command::new(PROGRAM).args(["check", "a [1]/*.txt", "r?ng.txt"])).succeeds();
    let names: Vec<_> = output.lines().filter_map(|line| line.split(':').next()).collect();
    assert_eq!(names, ["a [1]/a.txt", "a [1]/b.txt", "ring.txt"]);
    folder
        .run("check *.maze")
        .fails_saying("*.maze: cannot read the file: no file has such a name");
}
