//! `cargo n64kit test`.

use crate::build::Build;
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;

#[derive(clap::Args)]
pub struct Test {
    #[command(flatten)]
    build: Build,
    /// Take the pictures that the game now gives as the right ones, and write them to tests/frames
    #[arg(long)]
    accept: bool,
    /// Only the tests whose names hold this
    filter: Option<String>,
    /// Passed on to the tests, such as `-- --nocapture`
    #[arg(last = true)]
    rest: Vec<OsString>,
}

impl Test {
    pub fn run(self) -> Result<()> {
        let builder = self.build.prepare(&["ares", "screenless"])?;
        builder.build()?;
        let mut cargo = builder.cargo("test")?;
        cargo.arg("--no-fail-fast").args(self.filter).arg("--").args(self.rest);
        cargo.env(n64kit_test::ROMS_VARIABLE, std::path::absolute(builder.out_folder())?);
        cargo.envs(self.accept.then_some(("ACCEPT", "1")));
        ensure!(cargo.status().context("cannot run cargo")?.success(), "the tests did not pass");
        Ok(())
    }
}
