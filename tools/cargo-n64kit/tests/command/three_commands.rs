//! The three commands of the book's first page, in an empty folder, from a git URL.
//!
//! To save time, it builds in this repository's target folder and with its settings, so that the registry's
//! crates are there already. The kit's own come from the URL, and are all built afresh.

use crate::project;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, iter};

struct User {
    home: PathBuf,
    target: PathBuf,
}

impl User {
    /// Whether a line of shell succeeded, and all that it printed.
    fn tries(&self, folder: &str, line: &str) -> (bool, String) {
        let path = env::var_os("PATH").unwrap();
        let path = iter::once(self.home.join("bin")).chain(env::split_paths(&path));
        let mut command = Command::new("timeout");
        command.args(["45m", "bash", "-c", &format!("set -e; exec 2>&1; {line}")]);
        command.current_dir(self.home.join(folder)).env("PATH", env::join_paths(path).unwrap());
        command.env("CARGO_INSTALL_ROOT", &self.home).env("CARGO_TARGET_DIR", &self.target);
        for name in ["ACCEPT", "DISPLAY", "WAYLAND_DISPLAY", "N64KIT_CHECKOUT"] {
            command.env_remove(name);
        }
        let output = command.output().unwrap();
        (output.status.success(), String::from_utf8_lossy(&output.stdout).into())
    }

    #[track_caller]
    fn types(&self, folder: &str, line: &str) -> String {
        let (succeeded, said) = self.tries(folder, line);
        println!("$ {line}\n{said}");
        assert!(succeeded, "{line}");
        said
    }
}

/// Commits the working files to a repository of their own. The same files give the same commit, and so the
/// next run builds nothing again.
fn publish(user: &User, repository: &Path) {
    let (repository, project) = (repository.display(), project());
    let who = "GIT_AUTHOR_NAME=kit GIT_AUTHOR_EMAIL=kit@example.org GIT_AUTHOR_DATE='1996-06-23 00:00 +0000'";
    let script = format!(
        "export {who} {} GIT_DIR='{repository}'
         rm -rf \"$GIT_DIR\"
         git init --quiet --bare --initial-branch main
         git -C '{}' --work-tree . add -- Cargo.toml Cargo.lock mips-nintendo64-none.json .cargo build.rs src crates roms tools
         git update-ref HEAD \"$(git commit-tree --no-gpg-sign -m kit \"$(git write-tree)\")\"",
        who.replace("AUTHOR", "COMMITTER"),
        project.display()
    );
    user.types("", &script);
}

/// The repository's `dev` profile, but with the kit unoptimised, which is quicker to build.
fn configure(user: &User) {
    let unoptimised = "bonk cargo-n64kit elf-to-rom emulator joybus media-formats mesh-compiler mixer n64kit \
               n64kit-import n64kit-test rdp rom-image validate \
               clap_builder gltf-json regex-syntax x11rb-protocol xmrs";
    let mut text = "[profile.dev]\nopt-level = 1\ndebug = false\nincremental = false\n".to_owned();
    text += "package.rsp-tools.opt-level = 1\n";
    text.extend(
        unoptimised.split_whitespace().map(|name| format!("package.{name}.opt-level = 0\n")),
    );
    fs::create_dir(user.home.join(".cargo")).unwrap();
    fs::write(user.home.join(".cargo/config.toml"), text).unwrap();
}

#[test]
#[ignore = "needs an emulator: make test"]
fn three_commands_give_a_game_whose_tests_pass_and_can_fail() {
    let (home, lasting) = (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_TARGET_TMPDIR")));
    let user = User { home: home.path().into(), target: lasting.parent().unwrap().into() };
    let (repository, written) = (lasting.join("kit.git"), user.target.join("n64"));
    _ = fs::remove_dir_all(&written);
    publish(&user, &repository);
    let url = format!("file://{}", repository.display()).replace(' ', "%20");

    configure(&user);
    let quickly = "--debug --config .cargo/config.toml";
    user.types("", &format!("cargo install --locked --git '{url}' cargo-n64kit {quickly}"));
    user.types("", "cargo n64kit new bonk");
    let said = user.types("bonk", "cargo n64kit run");
    assert!(said.contains("best: 0") && !said.contains("warning"));
    assert!(fs::read(written.join("bonk.png")).unwrap().starts_with(b"\x89PNG"));
    let rom = fs::read(written.join("bonk.z64")).unwrap();
    assert_eq!(
        (&rom[0x20..0x25], &rom[0x34..0x38], rom[0x3F]),
        (&b"bonk "[..], &[1, 0, 0, 0][..], 0x12)
    );
    let manifest = fs::read_to_string(user.home.join("bonk/Cargo.toml")).unwrap();
    assert!(manifest.contains(&format!("n64kit = {{ git = \"{url}\", rev = ")), "{manifest}");

    let said = user.types("bonk", "cargo n64kit test");
    assert!(said.contains("ok. 1 passed") && said.contains("ok. 2 passed"));

    // Only an asset changes, so this also shows that the build follows it.
    user.types("bonk", "cp assets/flake.obj assets/bowl.obj");
    let (passed, said) = user.tries("bonk", "cargo n64kit test seen_and_heard");
    let difference = written.join("frames/start-difference.png");
    assert!(!passed && said.contains(difference.to_str().unwrap()), "{said}");
    assert!(difference.is_file());
}
