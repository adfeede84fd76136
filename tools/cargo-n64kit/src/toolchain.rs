//! The set-up, and Cargo as it provides it.
//!
//! The set-up and the console's settings are the repository's own files. The command carries a copy, which it
//! unpacks into the cache as they lie in a checkout.

use anyhow::{Context, Result, ensure};
use crc::{CRC_32_ISO_HDLC, Crc};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, iter};

/// Names a checkout whose files are to be used in place of the copy.
const CHECKOUT_VARIABLE: &str = "N64KIT_CHECKOUT";
const CACHE_VARIABLE: &str = "FLAKEHOUSE_TOOLCHAIN";

const FOR_BUILDING: [&str; 4] = ["rust", "clang", "libdragon", "nust64"];

macro_rules! carried {
    ($($path:literal),*) => { [$(($path, include_str!(concat!("../../../", $path)))),*] };
}

const FILES: [(&str, &str); 5] = carried![
    ".cargo/console.toml",
    ".cargo/look.toml",
    "mips-nintendo64-none.json",
    "tools/setup-debian.sh",
    "tools/setup.sh"
];

pub struct Toolchain {
    /// The folder with [`FILES`], and the link `.toolchain`.
    home: PathBuf,
}

impl Toolchain {
    /// Gets whatever is lacking of the compilers, and of these other parts of `tools/setup.sh`.
    pub fn set_up(parts: &[&str]) -> Result<Self> {
        let cache = cache()?;
        let home = match variable(CHECKOUT_VARIABLE) {
            Some(checkout) => std::path::absolute(checkout)?,
            None => {
                unpack(&cache).with_context(|| format!("cannot write to {}", cache.display()))?
            }
        };
        let mut script = Command::new("bash");
        script.arg(home.join("tools/setup.sh")).args(FOR_BUILDING).args(parts);
        let status = script.env(CACHE_VARIABLE, cache).status().context("cannot run bash")?;
        ensure!(status.success(), "the set-up did not finish");
        Ok(Self { home })
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.home.join(name)
    }

    pub fn program(&self, name: &str) -> PathBuf {
        self.programs().join(name)
    }

    /// The pinned Cargo, which finds the rest of the set-up first on its `PATH`.
    pub fn cargo(&self) -> Result<Command> {
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(iter::once(self.programs()).chain(env::split_paths(&path)))?;
        let mut cargo = Command::new(self.program("cargo"));
        cargo.env("PATH", path);
        // Under `cargo run` these describe the command's own package, and build scripts would run again for them.
        let is_ours =
            |name: &str| ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|it| name.starts_with(it));
        for (name, _) in env::vars_os().filter(|(name, _)| is_ours(&name.to_string_lossy())) {
            cargo.env_remove(name);
        }
        Ok(cargo)
    }

    fn programs(&self) -> PathBuf {
        self.home.join(".toolchain/bin")
    }
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn cache() -> Result<PathBuf> {
    let all = || variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    let cache = variable(CACHE_VARIABLE).or_else(|| Some(all()?.join("flakehouse")));
    Ok(std::path::absolute(cache.context("there is no home folder to keep the toolchain in")?)?)
}

/// Each version has a folder of its own, so two commands never disturb each other's builds.
fn unpack(cache: &Path) -> Result<PathBuf> {
    let all: String = FILES.iter().map(|(_, text)| *text).collect();
    let version = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(all.as_bytes());
    let home = cache.join(format!("n64kit-{version:08x}"));
    for (name, text) in FILES {
        let path = home.join(name);
        if !fs::read(&path).is_ok_and(|found| found == text.as_bytes()) {
            path.parent().map(fs::create_dir_all).transpose()?;
            rom_image::write_atomically(&path, text.as_bytes())?;
        }
    }
    Ok(home)
}
