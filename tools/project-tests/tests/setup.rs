//! What the set-up decides to do, on a pretended machine whose package tools only note how they were called.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};
use tempfile::TempDir;

/// What the smallest Debian has, and make.
const BASICS: &str = "bash cat chmod dirname env expand flock grep ln make mkdir mktemp mv realpath rm sed sort \
                      tar timeout touch tr true paste";
const FOR_A_WINDOW: &str = "binutils bubblewrap ca-certificates debian-archive-keyring gcc libc6-dev mmdebstrap python3-pip";
const FOR_NO_SCREEN: &str = "xdotool xvfb";
const FOR_MUPEN64PLUS: &str = "libgl1-mesa-dri mupen64plus-input-sdl mupen64plus-rsp-hle \
                               mupen64plus-rsp-z64 mupen64plus-ui-console mupen64plus-video-rice";
const FOR_THE_EDITOR: &str = "chromium";

struct Machine(TempDir);

struct Outcome {
    succeeded: bool,
    printed: String,
    said: String,
    calls: Vec<String>,
}

fn sorted(lists: &[&str]) -> String {
    let mut words: Vec<_> = lists.iter().flat_map(|list| list.split_whitespace()).collect();
    words.sort_unstable();
    words.join(" ")
}

impl Outcome {
    /// The packages of each `apt-get install`.
    fn installs(&self) -> Vec<&str> {
        let calls = self.calls.iter().filter(|call| call.starts_with("apt-get"));
        calls.filter_map(|call| Some(call.split_once("--no-install-recommends ")?.1)).collect()
    }

    #[track_caller]
    fn stopped_with_one_command_for(&self, packages: &[&str]) {
        assert!(!self.succeeded);
        let commands: Vec<_> = self.said.lines().filter(|line| line.contains("sudo apt")).collect();
        let expected = "    sudo apt-get update && sudo apt-get install --no-install-recommends";
        assert_eq!(commands, [format!("{expected} {}", sorted(packages))], "{}", self.said);
    }
}

impl Machine {
    fn fresh(user_id: u32) -> Self {
        let machine = Self(TempDir::new().unwrap());
        for folder in ["bin", "check out/tools"] {
            fs::create_dir_all(machine.path(folder)).unwrap();
        }
        for file in ["Makefile", "tools/setup.sh", "tools/setup-debian.sh"] {
            let original = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(file);
            symlink(original, machine.path("check out").join(file)).unwrap();
        }
        let folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap()).collect();
        for name in BASICS.split_whitespace() {
            let real = folders.iter().map(|folder| folder.join(name)).find(|path| path.exists());
            symlink(real.expect(name), machine.path("bin").join(name)).unwrap();
        }
        machine
            .with("id", &format!("echo {user_id}"))
            .with("dpkg-query", "exit 1")
            .with("unshare", "true")
            .with_noted("apt-get", "true")
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A child writes the file: one that this process had open would be "busy" while another test forks.
    fn script(&self, name: &str, body: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let write = ["-c", r#"printf '#!/usr/bin/env bash\n%s\n' "$0" >"$1""#, body];
        assert!(Command::new("sh").args(write).arg(&path).status().unwrap().success());
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn with(self, program: &str, body: &str) -> Self {
        self.script(&format!("bin/{program}"), body);
        self
    }

    fn with_noted(self, program: &str, body: &str) -> Self {
        self.with(program, &format!("echo {program} \"$*\" >>\"$HOME/calls\"\n{body}"))
    }

    fn with_sudo(self) -> Self {
        self.with_noted("sudo", r#"[[ $1 == --non-interactive ]] || { echo "(sudo)" >&2; "$@"; }"#)
    }

    fn with_every_package(self) -> Self {
        self.with("dpkg-query", "echo installed")
    }

    /// Runs a line of shell in the checkout.
    fn run(&self, line: &str) -> Outcome {
        fs::write(self.path("calls"), "").unwrap();
        let output = Command::new(self.path("bin/bash"))
            .args(["-c", line])
            .current_dir(self.path("check out"))
            .env_clear()
            .envs([("PATH", self.path("bin")), ("HOME", self.0.path().into())])
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let calls = fs::read_to_string(self.path("calls")).unwrap();
        Outcome {
            succeeded: output.status.success(),
            printed: String::from_utf8(output.stdout).unwrap(),
            said: String::from_utf8(output.stderr).unwrap(),
            calls: calls.lines().map(String::from).collect(),
        }
    }
}

#[test]
fn root_installs_all_that_the_goals_need_at_once_and_first() {
    let for_tests = [FOR_A_WINDOW, FOR_NO_SCREEN, FOR_MUPEN64PLUS, FOR_THE_EDITOR];
    for (line, packages) in [
        ("DISPLAY=:0 make run", sorted(&[FOR_A_WINDOW])),
        ("make run", sorted(&[FOR_A_WINDOW, FOR_NO_SCREEN])),
        ("make test", sorted(&for_tests)),
        ("make lint test", sorted(&[&sorted(&for_tests), "shellcheck"])),
        ("make tools", sorted(&["ca-certificates gcc libc6-dev python3-pip"])),
        ("make", sorted(&["binutils ca-certificates gcc libc6-dev python3-pip"])),
    ] {
        let outcome = Machine::fresh(0).with_sudo().with_noted("python3", "exit 1").run(line);
        assert_eq!(outcome.installs(), [packages], "{line}: {}", outcome.said);
        let position = |text| outcome.calls.iter().position(|call| call.contains(text)).unwrap();
        assert!(position(" update") < position("--yes"));
        assert!(position("--yes") < position("pip install"));
        assert!(!outcome.said.contains("(sudo)"));
    }
}

#[test]
fn sudo_is_used_after_saying_what_and_why() {
    let outcome = Machine::fresh(1000).with_sudo().run("make run");
    assert_eq!(outcome.installs(), [sorted(&[FOR_A_WINDOW, FOR_NO_SCREEN])]);
    let (before, _) = outcome.said.split_once("(sudo)").unwrap();
    for package in sorted(&[FOR_A_WINDOW, FOR_NO_SCREEN]).split(' ') {
        assert!(before.contains(package), "{package}: {before}");
    }
    assert!(before.contains("xdotool: to press keys in the emulators"), "{before}");
}

#[test]
fn without_sudo_packages_are_unpacked_and_run_from_the_cache() {
    let refusing = Machine::fresh(1000).with("sudo", "exit 1");
    let forbidden = Machine::fresh(1000).with_sudo();
    for (machine, setting) in
        [(Machine::fresh(1000), ""), (refusing, ""), (forbidden, "FLAKEHOUSE_SUDO=no")]
    {
        let machine = machine.with("dpkg-deb", "tar --create --directory ~/package usr");
        machine.script("package/usr/bin/bwrap", r#"printf '<%s>' "$@""#);
        machine.script("package/usr/bin/Xvfb", "");
        let set_up = format!("{setting} FLAKEHOUSE_TOOLCHAIN=~/'a b' tools/setup.sh screenless");
        let outcome = machine.run(&format!("{set_up} && .toolchain/bin/Xvfb 'c d'"));
        assert!(outcome.succeeded && !outcome.said.contains("(sudo)"), "{}", outcome.said);
        assert!(outcome.calls[1].contains("--download-only"));
        assert!(outcome.calls[1].ends_with(FOR_NO_SCREEN));
        assert!(outcome.printed.contains("/a b/debian."), "{}", outcome.printed);
        assert!(outcome.printed.ends_with("</usr/bin/Xvfb><c d>"), "{}", outcome.printed);

        let again = machine.run(&set_up);
        assert!(again.succeeded && again.calls.is_empty() && again.said.is_empty());
    }
}

#[test]
fn where_nothing_can_be_done_it_stops_before_any_download_with_one_command() {
    let no_certificates = Machine::fresh(1000);
    let no_namespaces = Machine::fresh(1000).with("unshare", "exit 1");
    let no_apt = Machine::fresh(0);
    fs::remove_file(no_apt.path("bin/apt-get")).unwrap();
    let common = "binutils ca-certificates gcc libc6-dev";
    for (machine, for_ares) in [
        (no_certificates, "bubblewrap debian-archive-keyring mmdebstrap"),
        (no_namespaces, "debian-archive-keyring mmdebstrap"),
        (no_apt, "ares"),
    ] {
        let outcome = machine.with_noted("micromamba", "").run("make test");
        outcome.stopped_with_one_command_for(&[
            common,
            for_ares,
            FOR_NO_SCREEN,
            FOR_MUPEN64PLUS,
            FOR_THE_EDITOR,
        ]);
        assert_eq!(outcome.calls, [""; 0]);
    }
}

#[test]
fn with_no_user_namespaces_nothing_is_unpacked() {
    let outcome = Machine::fresh(1000).with("unshare", "exit 1").run("tools/setup.sh screenless");
    outcome.stopped_with_one_command_for(&[FOR_NO_SCREEN]);
    assert_eq!(outcome.calls, [""; 0]);
}

#[test]
fn a_failed_install_stops_with_the_command() {
    let outcome = Machine::fresh(0).with("apt-get", "exit 100").run("make run");
    outcome.stopped_with_one_command_for(&[FOR_A_WINDOW, FOR_NO_SCREEN]);
}

#[test]
fn what_the_machine_has_is_not_installed() {
    let machine = Machine::fresh(0).with_every_package().with("cc", "").with("Xvfb", "");
    assert_eq!(machine.run("tools/setup.sh linker screenless").installs(), ["xdotool"]);
    // A removed package keeps its record in dpkg.
    let machine = machine.with("dpkg-query", "echo config-files");
    assert_eq!(machine.run("tools/setup.sh linker").installs(), ["gcc libc6-dev"]);
}

#[test]
fn an_ares_of_ones_own_is_taken_only_if_it_is_new_enough() {
    for (version, taken) in [("v126", false), ("v147", false), ("v148", true), ("v150.1", true)] {
        let machine = Machine::fresh(0).with("ares", &format!("echo {version}"));
        let outcome = machine.run("tools/setup.sh ares && .toolchain/bin/ares");
        assert_eq!(outcome.printed.trim() == version, taken, "{version}: {}", outcome.said);
        assert_eq!(outcome.installs().is_empty(), taken);
    }
}

#[test]
fn the_command_is_built_with_ones_own_rust_only_if_it_is_new_enough() {
    for (version, taken) in [("1.65.0", false), ("1.95.0", true), ("1.101.0", true)] {
        let machine = Machine::fresh(0).with_every_package().with("cc", "");
        let machine = machine.with("cargo", &format!("echo 'cargo {version} (abc 2026-01-01)'"));
        let outcome = machine.with_noted("micromamba", "exit 1").run("tools/setup.sh host_rust");
        assert_eq!(outcome.calls.is_empty(), taken, "{version}");
        assert_eq!(outcome.succeeded, taken, "{version}");
    }
}

#[test]
fn the_chosen_toolchain_folder_is_used_whatever_its_name() {
    let machine = Machine::fresh(0).with_every_package().with("mmdebstrap", "").with("git", "");
    machine.script("check out/tools/check-setup.sh", r#"realpath "$FLAKEHOUSE_TOOLCHAIN""#);
    for (line, folder) in [
        ("make -s check-setup", ".cache/flakehouse"),
        ("FLAKEHOUSE_TOOLCHAIN=~/'tool chain' make -s check-setup", "tool chain"),
        ("make -s check-setup", "tool chain"),
        ("make -s check-setup FLAKEHOUSE_TOOLCHAIN='../one more'", "one more"),
        (r#"FLAKEHOUSE_TOOLCHAIN=~/"Bob's \$5" make -s check-setup"#, "Bob's $5"),
    ] {
        let outcome = machine.run(line);
        let expected = machine.path(folder).canonicalize().unwrap();
        assert_eq!(Path::new(outcome.printed.trim()), expected, "{line}: {}", outcome.said);
    }
    let entries = machine.run("echo * .[a-z]*").printed;
    assert_eq!(entries.trim(), "Makefile tools .toolchain", "no stray folder");
}

#[test]
fn every_goal_sets_up_once_and_first_what_its_commands_use() {
    let machine = Machine::fresh(0);
    machine.script("check out/roms/example/Cargo.toml", "");
    let help = machine.run("make help").printed;
    let goals = help.lines().filter_map(|line| line.split(' ').next());
    let goals: Vec<_> = goals.filter(|goal| *goal != "help").chain(["roms/example"]).collect();
    assert!(goals.contains(&"test"), "{help}");
    for goal in goals {
        let commands = machine.run(&format!("make --dry-run {goal}")).printed;
        let (set_up, rest) = commands.split_once('\n').unwrap();
        assert!(set_up.contains("tools/setup.sh") && !rest.contains("tools/setup.sh"), "{goal}");
        for (command, part) in [
            ("cargo", "rust"),
            ("cargo-n64kit", "clang libdragon nust64"),
            ("emulator --", "ares screenless"),
            ("-- bench", "ares screenless"),
            ("-- soak", "ares screenless"),
            ("--include-ignored", "ares screenless mupen64plus"),
            ("--include-ignored", "browser"),
            ("npm ", "node"),
            ("shellcheck", "linters"),
        ] {
            assert!(!rest.contains(command) || set_up.contains(part), "{goal} lacks {part}");
        }
    }
}
