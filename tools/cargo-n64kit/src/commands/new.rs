//! `cargo n64kit new`.

use super::origin::Origin;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::PathBuf;

macro_rules! carried {
    ($($name:literal from $path:literal,)*) => {
        &[$(($name, include_bytes!(concat!("../../../../", $path)))),*]
    };
}

/// Copied as they are. The game is one of the kit's examples, and so is built and tested with them.
const FILES: &[(&str, &[u8])] = carried![
    // Cargo keeps the versions that it finds here, which are those that the kit was tested with.
    "Cargo.lock" from "Cargo.lock",
    "src/main.rs" from "roms/kit-examples/src/bin/template.rs",
    "assets/bowl.obj" from "roms/kit-examples/assets/bowl.obj",
    "assets/ding.wav" from "roms/kit-examples/assets/ding.wav",
    "assets/flake.obj" from "roms/kit-examples/assets/flake.obj",
    "tests/frames/playing.png" from "roms/kit-examples/tests/frames/playing.png",
    "tests/frames/start.png" from "roms/kit-examples/tests/frames/start.png",
];

/// Copied with the game's name, and the kit's place, filled in.
const FORMS: [(&str, &str); 3] = [
    (".gitignore", "/target/\n"),
    ("Cargo.toml", include_str!("../../template/Cargo.toml.in")),
    ("README.md", include_str!("../../template/README.md.in")),
];

const TESTS: &str = include_str!("../../../../roms/kit-examples/tests/examples/template.rs");

/// Cargo or the compiler would refuse these, or take them for something else.
const TAKEN_NAMES: [&str; 9] =
    ["alloc", "build", "core", "deps", "examples", "incremental", "self", "std", "test"];

#[derive(clap::Args)]
pub struct New {
    /// The folder to make. Its name is the game's
    #[arg(value_name = "NAME")]
    folder: PathBuf,
    /// A copy of the kit's source to depend on [default: where this command was installed from]
    #[arg(long, value_name = "FOLDER")]
    kit: Option<PathBuf>,
}

impl New {
    pub fn run(self) -> Result<()> {
        let folder = std::path::absolute(&self.folder)?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        check_name(&name)?;
        let shown = self.folder.display();
        // A folder that only git has touched is as good as new.
        let is_empty = |mut entries: fs::ReadDir| {
            entries.all(|it| it.is_ok_and(|it| it.file_name() == ".git"))
        };
        ensure!(
            !folder.exists() || fs::read_dir(&folder).is_ok_and(is_empty),
            "{shown} exists already"
        );
        let origin = self.kit.as_deref().map_or_else(Origin::of_this_command, Origin::checkout)?;

        let fill = |form: &str| {
            form.replace("{{name}}", &name)
                .replace("{{title}}", &name[..name.len().min(20)])
                .replace("{{n64kit}}", &origin.dependency("crates/n64kit"))
                .replace("{{n64kit-test}}", &origin.dependency("tools/n64kit-test"))
        };
        let filled = FORMS.map(|(file, form)| (file, fill(form)));
        // Here they are left out of a plain `cargo test`; in a game, `cargo n64kit test` runs all as they are.
        let tests: String =
            TESTS.split_inclusive('\n').filter(|line| !line.starts_with("#[ignore")).collect();
        let tests = [("tests/play.rs", tests.replace("\"template\"", &format!("{name:?}")))];
        let filled = filled.iter().chain(&tests).map(|(file, text)| (*file, text.as_bytes()));
        for (file, bytes) in filled.chain(FILES.iter().copied()) {
            let path = folder.join(file);
            let made = path.parent().map_or(Ok(()), fs::create_dir_all);
            made.and_then(|()| fs::write(&path, bytes))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        println!("Made {shown}. To play it, run `cargo n64kit run` in that folder.");
        Ok(())
    }
}

fn check_name(name: &str) -> Result<()> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    ensure!(
        name.starts_with(|first: char| first.is_ascii_alphabetic()) && name.chars().all(is_plain),
        "{name:?} cannot name a package: start with a letter, and use only letters, digits, - and _"
    );
    let lock = String::from_utf8_lossy(FILES[0].1);
    ensure!(
        !TAKEN_NAMES.contains(&name) && !lock.contains(&format!("\nname = \"{name}\"\n")),
        "the name {name} is taken, by Rust or by a package that comes with the kit"
    );
    Ok(())
}
