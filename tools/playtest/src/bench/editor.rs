//! The editor's figures, which a script of its own takes in Chromium.

use super::Figures;
use anyhow::{Context, Result, ensure};
use emulator::built;
use std::process::{Command, Stdio};

pub fn measure(figures: &mut Figures) -> Result<()> {
    let script = built("../tools/editor/page/out/tests/bench.js");
    let run = Command::new("node").arg(script).stderr(Stdio::inherit()).output();
    let run = run.context("cannot run node; `make bench` sets it up")?;
    ensure!(run.status.success(), "the editor's benchmark failed");
    for line in String::from_utf8(run.stdout)?.lines() {
        let (name, value) = line.split_once(' ').context("a figure is a name and a value")?;
        figures.add(name, value.parse()?);
    }
    Ok(())
}
