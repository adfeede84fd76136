//! Micromouse contest mazes. They state no licence, so they stay outside the project: `CONTEST_MAZES`
//! names a folder of them, with an `expected.tsv` of file, width, height and moves or refusal.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Folder, PROGRAM};

/// A row of `expected.tsv`.
pub struct Expected {
    pub path: PathBuf,
    pub size: String,
    /// The fewest moves, or `refused: ` and a cause.
    pub result: String,
}

/// None, with a word to say so, where there is no folder of them.
pub fn mazes() -> Option<Vec<Expected>> {
    let Some(folder) = std::env::var_os("CONTEST_MAZES").filter(|name| !name.is_empty()) else {
        // Written directly, because the test runner hides what a passing test prints.
        let note = b"skipped: a test of contest mazes, as CONTEST_MAZES is not set\n";
        std::io::stderr().write_all(note).unwrap();
        return None;
    };
    // Tests run in their package's folder, and a relative name is meant from the project's.
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 1, "expected.tsv lists no maze");
    let expected = |row: &str| match row.split('\t').collect::<Vec<_>>()[..] {
        [file, width, height, result] => Expected {
            path: folder.join(file),
            size: format!("{width}x{height}"),
            result: result.into(),
        },
        _ => panic!("bad row in expected.tsv: {row}"),
    };
    Some(table.lines().skip(1).map(expected).collect())
}

#[test]
fn each_gives_its_expected_result_and_the_bot_clears_the_good_ones() {
    let folder = Folder::new();
    for Expected { path, size, result } in mazes().unwrap_or_default() {
        let run =
            |arguments: &[&str]| folder.finish(Command::new(PROGRAM).args(arguments).arg(&path));
        if let Some(cause) = result.strip_prefix("refused: ") {
            run(&["check"]).fails_saying(cause);
            continue;
        }
        let line = run(&["check"]).succeeds();
        let moves = if result == "1" { "move" } else { "moves" };
        assert!(
            line.starts_with(&format!("{}: {size}, {result} {moves}, ", path.display())),
            "{line}"
        );
        assert!(run(&["play", "--bot"]).succeeds().contains(": cleared in "));
    }
}
