//! Compiles Flakehouse's assets: the kit's kinds, and its own mazes, walls and solids.

mod mazes;
mod solids;
mod wall_cuts;

use anyhow::Result;
use maze::Theme;
use std::path::Path;

/// Compiles the folder `assets` into the folder `out`, with a world for each theme.
pub fn compile(assets: &Path, out: &Path) -> Result<()> {
    asset_compiler::compile(assets, out, &Theme::ALL.map(Theme::word), |graphics| {
        solids::compile(&assets.join("models"), graphics)?;
        wall_cuts::compile(&assets.join("models/wall.obj"), graphics)
    })?;
    let mazes = assets.join("mazes");
    asset_compiler::step(out, "mazes", &[&mazes], || mazes::compile(&mazes))
}
