//! `cargo n64kit check`.

use anyhow::{Context, Result, ensure};
use n64kit_import::{Home, Kind, Source};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Check {
    /// Models, pictures, fonts, sounds and music
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Take them as `include_KIND!` would [default: by each file's extension]
    #[arg(long = "as", value_name = "KIND")]
    kind: Option<String>,
    /// An option, as the macro takes it after the path
    #[arg(long = "with", value_name = "NAME=VALUE")]
    options: Vec<String>,
}

impl Check {
    pub fn run(self) -> Result<()> {
        let failures = self.files.iter().filter_map(|path| self.report(path).err());
        let refused = failures.inspect(|error| eprintln!("{error:#}")).count();
        ensure!(refused == 0, "{refused} of {} cannot be used", self.files.len());
        Ok(())
    }

    fn report(&self, path: &Path) -> Result<()> {
        let mut source = Source::new(path);
        for option in &self.options {
            let (name, value) = option.split_once('=').context("--with takes NAME=VALUE")?;
            source = source.with(name.trim(), value.trim().trim_matches('"'));
        }
        let kind = self.kind.as_deref().map_or_else(|| Kind::of(&source), Kind::named)?;
        let asset = kind.import(&mut source)?;
        println!("{}: include_{}!", path.display(), kind.name);
        for (name, value) in &asset.facts {
            println!("  {name}: {value}");
        }
        let [ram, cartridge] = [Home::Ram, Home::Cartridge].map(|home| asset.bytes_in(home));
        println!("  bytes: {ram} in RAM, {cartridge} left in the cartridge");
        asset.warnings.iter().for_each(|warning| println!("  warning: {warning}"));
        Ok(())
    }
}
