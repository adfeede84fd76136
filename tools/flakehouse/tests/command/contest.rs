//! Micromouse contest mazes. They state no licence, so they stay outside the project: `CONTEST_MAZES`
//! names a folder of them, with an `expected.tsv` of file, width, height and moves or refusal.

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use crate::{Folder, PROGRAM};

#[test]
fn each_gives_its_expected_result_and_the_bot_clears_the_good_ones() {
    let Some(mazes) =
        std::env::var_os("CONTEST_MAZES").filter(|name| !name.is_empty()).map(PathBuf::from)
    else {
        // Written directly, because the test runner hides what a passing test prints.
        writeln!(
            std::io::stderr(),
            "skipped: the contest mazes, because CONTEST_MAZES names no folder"
        )
        .unwrap();
        return;
    };
    let mazes = std::path::absolute(mazes).unwrap();
    let table = std::fs::read_to_string(mazes.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 1, "expected.tsv lists no maze");
    let folder = Folder::new();
    for row in table.lines().skip(1) {
        let [file, width, height, result] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("bad row: {row}")
        };
        let path = mazes.join(file);
        let run =
            |arguments: &[&str]| folder.finish(Command::new(PROGRAM).args(arguments).arg(&path));
        if let Some(cause) = result.strip_prefix("refused: ") {
            run(&["check"]).fails_saying(cause);
            continue;
        }
        let line = run(&["check"]).succeeds();
        assert!(
            line.starts_with(&format!("{}: {width}x{height}, {result} moves, ", path.display())),
            "{line}"
        );
        assert!(run(&["play", "--bot"]).succeeds().contains(": cleared in "));
    }
}
