//! The workspace has three layers, and a package uses only those in its own layer and below.

use serde_json::{Value, json};
use std::{path::Path, process::Command};

/// From the bottom up. A package in `roms` that is not listed is somebody's game, and may use anything.
const LAYERS: [(&str, &[&str]); 3] = [
    ("console", &["joybus", "libdragon-sys", "mixer", "n64", "rdp", "rsp-tools", "validate"]),
    (
        "kit",
        &[
            "asset-compiler",
            "cargo-n64kit",
            "elf-to-rom",
            "emulator",
            "example",
            "geometry-tests",
            "kit-examples",
            "media-formats",
            "mesh-compiler",
            "n64kit",
            "n64kit-import",
            "n64kit-macros",
            "n64kit-test",
            "rom-image",
        ],
    ),
    (
        "game",
        &[
            "archive",
            "balance",
            "editor",
            "flakehouse",
            "flakehouse-cli",
            "game-assets",
            "game-rom",
            "maker",
            "maze",
            "photograph",
            "pilot",
            "playtest",
            "profiler",
            "project-tests",
            "same-features",
            "scenarios",
        ],
    ),
];

fn packages() -> Vec<Value> {
    let arguments = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    metadata["packages"].as_array().unwrap().clone()
}

/// Dependencies of every kind count: those of tests, of build scripts and of one target too.
fn faults(packages: &[Value]) -> Vec<String> {
    let layer_of = |name| LAYERS.iter().position(|(_, names)| names.contains(&name));
    let roms = Path::new(env!("CARGO_MANIFEST_DIR")).join("roms");
    let mut faults = Vec::new();
    for package in packages {
        let name = package["name"].as_str().unwrap();
        let Some(layer) = layer_of(name) else {
            if !Path::new(package["manifest_path"].as_str().unwrap()).starts_with(&roms) {
                faults.push(format!("{name} is in no layer: add it to tests/layers.rs"));
            }
            continue;
        };
        let dependencies = package["dependencies"].as_array().unwrap();
        for dependency in dependencies.iter().filter(|it| it["path"].is_string()) {
            let used = dependency["name"].as_str().unwrap();
            if layer_of(used).unwrap_or(LAYERS.len() - 1) > layer {
                faults.push(format!("{name}, in the {} layer, uses {used}", LAYERS[layer].0));
            }
        }
    }
    faults
}

#[test]
fn each_package_uses_only_its_own_layer_and_those_below() {
    assert_eq!(faults(&packages()), [""; 0]);
}

#[test]
fn a_use_from_below_and_an_unlisted_package_are_caught_and_a_users_game_is_not() {
    let planted = |folder: &str, name: &str, used: &str| {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(name).join("Cargo.toml");
        let dependencies = [json!({ "name": used, "path": "somewhere" })];
        faults(&[json!({ "name": name, "manifest_path": path, "dependencies": dependencies })])
    };
    assert_eq!(planted("crates", "n64kit", "maze"), ["n64kit, in the kit layer, uses maze"]);
    assert_eq!(planted("crates", "rdp", "n64kit"), ["rdp, in the console layer, uses n64kit"]);
    assert_eq!(planted("tools", "emulator", "my-game").len(), 1);
    assert!(planted("tools", "stray", "rdp")[0].contains("in no layer"));
    assert!(planted("roms", "my-game", "n64kit").is_empty());
}
