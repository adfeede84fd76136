//! Compiles the assets folder into the game: one block of bytes, and Rust constants that lead into it.
//!
//! Each kind of asset has a module here, which reads its folder and adds to the [`Output`].

mod fonts;
mod mazes;
mod models;
mod output;
mod pictures;
mod sound;
mod sources;
mod texels;
mod wall_cuts;

use anyhow::Result;
use output::Output;
use std::path::Path;

/// Compiles the folder `assets` into `assets.bin` and `assets.rs` in the folder `out`.
///
/// An error names the file at fault.
pub fn compile(assets: &Path, out: &Path) -> Result<()> {
    let mut output = Output::default();

    let textures = pictures::compile(&assets.join("textures"), "textures", &mut output)?;
    models::compile(&assets.join("models"), &textures, &mut output)?;
    wall_cuts::compile(&assets.join("models/wall.obj"), &textures, &mut output)?;

    pictures::compile(&assets.join("interface"), "interface", &mut output)?;
    fonts::compile(&assets.join("interface"), &mut output)?;

    sound::compile(assets, &mut output)?;

    mazes::compile(&assets.join("mazes"), &mut output)?;

    output.write(out)
}
