//! What Cargo knows of the game's package.

use crate::toolchain::Toolchain;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Stdio;

pub struct Package {
    pub manifest: PathBuf,
    pub target_folder: PathBuf,
    about: Value,
}

/// The manifest that is named, or else the nearest at or above the working folder.
pub fn find_manifest(named: Option<&Path>) -> Result<PathBuf> {
    let here = std::env::current_dir()?;
    let nearest = || here.ancestors().map(|it| it.join("Cargo.toml")).find(|it| it.is_file());
    let manifest = named.map(PathBuf::from).or_else(nearest);
    let manifest =
        manifest.context("there is no Cargo.toml here; `cargo n64kit new NAME` starts a game")?;
    manifest.canonicalize().with_context(|| format!("cannot read {}", manifest.display()))
}

impl Package {
    pub fn read(manifest: PathBuf, toolchain: &Toolchain) -> Result<Self> {
        let mut cargo = toolchain.cargo()?;
        cargo
            .args(["metadata", "--no-deps", "--format-version=1", "--manifest-path"])
            .arg(&manifest);
        let output = cargo.stderr(Stdio::inherit()).output().context("cannot run cargo")?;
        ensure!(output.status.success(), "cargo cannot read {}", manifest.display());
        let all: Value = serde_json::from_slice(&output.stdout)?;
        let about =
            list(&all["packages"]).find(|it| it["manifest_path"].as_str() == manifest.to_str());
        let about =
            about.context("this is a workspace: run the command in the game's own folder")?;
        let target_folder = all["target_directory"].as_str().context("no target folder")?.into();
        Ok(Self { manifest, target_folder, about: about.clone() })
    }

    pub fn name(&self) -> &str {
        self.about["name"].as_str().unwrap_or_default()
    }

    pub fn folder(&self) -> &Path {
        self.manifest.parent().unwrap_or(&self.manifest)
    }

    /// The table `[package.metadata.n64kit]`.
    pub fn settings(&self) -> &Value {
        &self.about["metadata"]["n64kit"]
    }

    /// The names of its programs.
    pub fn programs(&self) -> Vec<&str> {
        let programs = list(&self.about["targets"]).filter(|target| target["kind"][0] == "bin");
        programs.filter_map(|target| target["name"].as_str()).collect()
    }

    pub fn has_feature(&self, name: &str) -> bool {
        self.about["features"].get(name).is_some()
    }

    /// Whether it runs the kit's game loop.
    pub fn is_kit_game(&self) -> bool {
        let by_default = self.kit().any(|kit| kit["uses_default_features"] == true);
        by_default || ["game", "heap", "trackers"].iter().any(|name| self.asks_kit_for(name))
    }

    pub fn asks_kit_for(&self, feature: &str) -> bool {
        self.kit().any(|kit| list(&kit["features"]).any(|name| name == feature))
    }

    fn kit(&self) -> impl Iterator<Item = &Value> {
        list(&self.about["dependencies"])
            .filter(|it| it["name"] == "n64kit" && it["kind"].is_null())
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
