//! What needs no toolchain: `check`, and mistakes in starting a game.

use crate::project;
use std::fs;
use std::path::Path;
use std::process::Command;

/// The exit status, and all that was printed.
fn kit(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cargo-n64kit"));
    let output = command.arg("n64kit").args(arguments).current_dir(folder).output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn new_refuses_a_bad_name_and_never_writes_over_anything() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::create_dir(folder.join("mine")).unwrap();
    fs::write(folder.join("mine/notes"), "").unwrap();
    for (name, cause) in [
        ("my game", "only letters"),
        ("64", "start with a letter"),
        ("glam", "is taken"),
        ("test", "is taken"),
        ("mine", "exists already"),
    ] {
        let (status, said) = kit(folder, &["new", name]);
        assert!(status == 1 && said.contains(cause), "{name}: {said}");
    }
    assert_eq!([folder, &folder.join("mine")].map(|it| fs::read_dir(it).unwrap().count()), [1, 1]);

    assert!(kit(folder, &["build"]).1.contains("`cargo n64kit new NAME` starts a game"));
    assert_eq!(kit(folder, &["new", "games of mine/bonk-2"]).0, 0);
    let manifest = fs::read_to_string(folder.join("games of mine/bonk-2/Cargo.toml")).unwrap();
    let kit = project().canonicalize().unwrap().join("crates/n64kit");
    assert!(manifest.contains(&format!("n64kit = {{ path = {kit:?} }}")), "{manifest}");
}

#[test]
fn check_reports_on_every_file_and_fails_if_any_is_refused() {
    let assets = project().join("roms/kit-examples/assets");
    let (status, said) = kit(&assets, &["check", "flake.obj", "ding.wav"]);
    assert!(status == 0 && said.contains("flake.obj: include_model!\n"), "{said}");
    assert!(
        said.contains("  triangles: 14\n") && said.contains("ding.wav: include_sound!"),
        "{said}"
    );

    let (status, said) = kit(&assets, &["check", "absent.obj", "level.txt", "flake.obj"]);
    assert_eq!(status, 1);
    for part in
        ["absent.obj: cannot read it", "level.txt: the kit reads no such", "triangles", "2 of 3"]
    {
        assert!(said.contains(part), "{said}");
    }
    let (status, said) = kit(&assets, &["check", "--as", "file", "--with", "a=1", "level.txt"]);
    assert!(status == 1 && said.contains("level.txt: there is no option `a`"), "{said}");
}
