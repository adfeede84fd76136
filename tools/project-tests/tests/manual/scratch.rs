//! A reader's machine: a copy of the checkout, the unpacked release archive, and a desktop.

use crate::page::{Example, Kind, Page};
use crate::project;
use crate::shell::{finish, strict};
use anyhow::{Context, Result, ensure};
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, iter};

/// There to end a hang, and long enough for a first build on a busy machine.
const DEADLINE: &str = "45m";

pub struct Scratch {
    root: PathBuf,
    desktop: Child,
    display: String,
}

/// Makes `to` the same as `from`. New files and folders get their originals' times, and those that are the
/// same already keep theirs, so cargo rebuilds no more and no less than it must.
fn mirror(from: &Path, to: &Path, except: &[&str]) -> Result<()> {
    let wanted = |name: &OsStr| !except.iter().any(|excepted| name == *excepted);
    let is_new = !to.exists();
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(to)? {
        let entry = entry?;
        if wanted(&entry.file_name()) && !from.join(entry.file_name()).exists() {
            finish(Command::new("rm").arg("-rf").arg(entry.path()))?;
        }
    }
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (original, copy) = (entry.path(), to.join(entry.file_name()));
        if !wanted(&entry.file_name()) {
            continue;
        } else if original.is_dir() {
            mirror(&original, &copy, &[])?;
        } else if !copy.exists() {
            fs::copy(&original, &copy)?;
            File::open(&copy)?.set_modified(entry.metadata()?.modified()?)?;
        } else if fs::read(&original)? != fs::read(&copy)? {
            fs::copy(&original, &copy)?;
        }
    }
    if is_new {
        File::open(to)?.set_modified(from.metadata()?.modified()?)?;
    }
    Ok(())
}

fn stand_ins() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/manual/stand-ins")
}

impl Scratch {
    /// The folder outlasts the test, so that the next run builds only what has changed.
    pub fn new() -> Result<Self> {
        let mut desktop = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x600x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .context("cannot run Xvfb; `make test` sets it up")?;
        let mut number = String::new();
        BufReader::new(desktop.stdout.take().context("no output")?).read_line(&mut number)?;
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual");
        let scratch = Self { root, desktop, display: format!(":{}", number.trim()) };
        scratch.borrow_toolchain()?;
        scratch.copy_checkout()?;
        let checkout = scratch.root.join("checkout");
        // The editor takes over a minute to build, and `make test` has just done that.
        scratch.shell(&checkout, "rm -rf build\nmkdir build")?;
        let editor = "build/flakehouse-editor.html";
        fs::copy(project().join(editor), checkout.join(editor))
            .with_context(|| format!("cannot read {editor}; `make test` builds it"))?;
        scratch.shell(&checkout, "make --assume-old=editor dist")?;
        let unpack = "tar --extract --strip-components 1 --file ../checkout/build/*.tar.gz";
        scratch.shell(&scratch.root.join("release"), unpack)?;
        Ok(scratch)
    }

    /// The project's toolchain, but for an ares whose window closes by itself.
    fn borrow_toolchain(&self) -> Result<()> {
        for folder in ["toolchain/bin", "release", "home"] {
            let top = folder.trim_end_matches("/bin");
            finish(Command::new("rm").arg("-rf").arg(self.root.join(top)))?;
            fs::create_dir_all(self.root.join(folder))?;
        }
        symlink(stand_ins().join("ares"), self.root.join("toolchain/bin/ares"))?;
        for folder in ["", "bin"] {
            for entry in fs::read_dir(project().join(".toolchain").join(folder))? {
                let entry = entry?;
                let link = self.root.join("toolchain").join(folder).join(entry.file_name());
                if !link.exists() {
                    symlink(entry.path(), link)?;
                }
            }
        }
        Ok(())
    }

    fn copy_checkout(&self) -> Result<()> {
        let checkout = self.root.join("checkout");
        mirror(&project(), &checkout, &["target", "build", ".git", ".toolchain"])?;
        // The project's own build gives the first one here a start.
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("..");
        fs::create_dir_all(checkout.join("target"))?;
        for profile in ["debug", "console", "mips-nintendo64-none"] {
            let (from, to) = (target.join(profile), checkout.join("target").join(profile));
            if from.exists() && !to.exists() {
                finish(Command::new("cp").arg("--archive").args([from, to]))?;
            }
        }
        Ok(())
    }

    fn command(&self, folder: &Path) -> Result<Command> {
        let home = env::home_dir().context("no home folder")?;
        let ours = ["toolchain/bin", "checkout/build"].map(|folder| self.root.join(folder));
        let path = env::var_os("PATH").unwrap_or_default();
        let folders = iter::once(stand_ins()).chain(ours).chain(env::split_paths(&path));
        let mut command = Command::new("timeout");
        command.args(["--foreground", DEADLINE]).current_dir(folder);
        for (name, _) in env::vars_os() {
            let prefixes = ["MAKE", "MFLAGS", "BIN", "XDG_", "WAYLAND_", "CARGO_TARGET_DIR"];
            if prefixes.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
                command.env_remove(name);
            }
        }
        for (name, usual) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
            command.env(name, env::var_os(name).unwrap_or_else(|| home.join(usual).into()));
        }
        command
            .env("PATH", env::join_paths(folders)?)
            .env("REAL_PATH", path)
            .env("REAL_ARES", project().join(".toolchain/bin/ares"))
            .env("FLAKEHOUSE_TOOLCHAIN", self.root.join("toolchain"))
            .env("FLAKEHOUSE_SUDO", "no")
            // Optimising the command would take longer than all its examples.
            .env("COMMAND_PROFILE", "dev")
            .env("HOME", self.root.join("home"))
            .env("CARGO_INSTALL_ROOT", self.root.join("home"))
            .env("GIT_CEILING_DIRECTORIES", &self.root)
            .envs([("DISPLAY", &self.display), ("DESKTOP", &self.display)])
            .env("SDL_AUDIODRIVER", "dummy");
        Ok(command)
    }

    fn shell(&self, folder: &Path, block: &str) -> Result<String> {
        finish(self.command(folder)?.args(["bash", "-c", &strict(block)?]))
    }

    fn run(&self, example: &Example, folder: &Path) -> Result<()> {
        if let Some(file) = &example.file {
            fs::write(folder.join(file), &example.text)?;
        }
        match example.kind {
            Kind::Shell => _ = self.shell(folder, &example.text)?,
            Kind::Excused => _ = strict(&example.text)?,
            Kind::Maze => {
                let file = self.root.join("example.txt");
                fs::write(&file, &example.text)?;
                let said = finish(self.command(folder)?.args(["flakehouse", "check"]).arg(file))?;
                ensure!(!said.contains("warning"), "{said}");
            }
            Kind::Script => {
                let playtest = ["cargo", "run", "-p", "playtest", "--", "run", &example.text];
                finish(self.command(&self.root.join("checkout"))?.args(playtest))?;
            }
            Kind::Shown => {}
        }
        Ok(())
    }

    /// Runs a page's examples in order, with nothing left from other pages, and gives a message for each failure.
    pub fn failures(&self, page: &Page) -> Result<Vec<String>> {
        let [checkout, archive, release] =
            ["checkout", "archive", "release"].map(|folder| self.root.join(folder));
        self.copy_checkout()?;
        mirror(&release, &archive, &[])?;
        self.shell(&checkout, "rm -rf build\nmkdir build\ncp ../release/flakehouse* build")?;

        // Whoever reads a page in the archive has no source, unless the example is about building it.
        let shipped = release.join(page.name.trim_start_matches("docs/")).exists();
        let failures = page.examples.iter().filter_map(|example| {
            let builds = |line: &str| line.starts_with("make ") || line.starts_with("cargo ");
            let in_archive = shipped && !example.text.lines().any(builds);
            let error = self.run(example, if in_archive { &archive } else { &checkout }).err()?;
            Some(format!("{}: {error:#}", example.place))
        });
        Ok(failures.collect())
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Asked rather than killed, so that it removes its socket.
        _ = finish(Command::new("sh").args(["-c", &format!("kill {}", self.desktop.id())]));
        _ = self.desktop.wait();
    }
}
