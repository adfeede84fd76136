//! Where this command came from, which is where a new game gets the kit.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[derive(Debug, PartialEq)]
pub enum Origin {
    Git { url: String, commit: String },
    Checkout(PathBuf),
}

impl Origin {
    pub fn of_this_command() -> Result<Self> {
        // `cargo install` keeps its record beside the folder of programs.
        let record = env::current_exe()?.ancestors().nth(2).map(|root| root.join(".crates2.json"));
        let record =
            record.and_then(|path| serde_json::from_slice::<Value>(&fs::read(path).ok()?).ok());
        let installs = record.as_ref().and_then(|record| record["installs"].as_object());
        match installs.into_iter().flatten().find_map(|(package, _)| Self::of_git_install(package))
        {
            Some(origin) => Ok(origin),
            None => Self::checkout(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))
                .context("the source that this command was built from is gone; name it with --kit"),
        }
    }

    pub fn checkout(folder: &Path) -> Result<Self> {
        let is_kit = folder.join("crates/n64kit/Cargo.toml").is_file();
        ensure!(is_kit, "{} does not hold the kit's source", folder.display());
        Ok(Self::Checkout(folder.canonicalize()?))
    }

    /// The keys of a dependency on the package in this folder of the repository.
    pub fn dependency(&self, folder: &str) -> String {
        // TOML reads a JSON string as the same text.
        let quoted = |text: &str| Value::from(text).to_string();
        match self {
            Self::Git { url, commit } => format!("git = {}, rev = {}", quoted(url), quoted(commit)),
            Self::Checkout(top) => {
                format!("path = {}", quoted(&top.join(folder).to_string_lossy()))
            }
        }
    }

    /// Reads `cargo-n64kit 1.0.0 (git+URL?branch=NAME#COMMIT)`.
    fn of_git_install(package: &str) -> Option<Self> {
        let source = package.strip_prefix("cargo-n64kit ")?.split_once(" (git+")?.1;
        let (url, commit) = source.strip_suffix(')')?.rsplit_once('#')?;
        Some(Self::Git { url: url.split('?').next()?.into(), commit: commit.into() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_git_install_gives_its_url_and_commit_whatever_branch_was_named() {
        let read =
            |package| Origin::of_git_install(package).map(|it| it.dependency("crates/n64kit"));
        let expected = Some(r#"git = "https://example.org/kit.git", rev = "0abc""#.into());
        assert_eq!(
            read("cargo-n64kit 1.0.0 (git+https://example.org/kit.git?tag=v1#0abc)"),
            expected
        );
        assert_eq!(read("cargo-n64kit 1.0.0 (path+file:///kit/tools/cargo-n64kit)"), None);
        assert_eq!(read("other 1.0.0 (git+https://example.org/other.git#0abc)"), None);
    }
}
