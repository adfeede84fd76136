//! Compiles a game's pictures, models, fonts and sound into bytes, and Rust constants that lead to them.
//!
//! A build script calls [`compile`], and the game includes the `graphics.rs` and `sound.rs` that it
//! writes. The game needs the crates `n64kit` and `rdp`. docs/assets.md describes the folders.
#![deny(missing_docs)]

mod fonts;
mod graphics;
mod models;
mod output;
mod pictures;
mod sound;
pub mod sources;

use anyhow::Result;
pub use graphics::Graphics;
pub use output::step;
use std::path::Path;

/// Compiles the folder `assets` into the folder `out`. An error names the file at fault.
///
/// A texture or model whose name is one of `worlds` and a dash, such as `cave-bat.obj`, is loaded with
/// that world. `own_graphics` may add meshes that the game makes from its models.
pub fn compile(
    assets: &Path,
    out: &Path,
    worlds: &[&str],
    own_graphics: impl FnOnce(&mut Graphics) -> Result<()>,
) -> Result<()> {
    let [textures, models, interface] =
        ["textures", "models", "interface"].map(|it| assets.join(it));
    step(out, "graphics", &[&textures, &models, &interface], || {
        let mut graphics = Graphics::new(worlds);
        graphics.textures = pictures::compile(&textures, "textures", &mut graphics)?;
        own_graphics(&mut graphics)?;
        models::compile(&models, &mut graphics)?;
        pictures::compile(&interface, "interface", &mut graphics)?;
        fonts::compile(&interface, &mut graphics)?;
        graphics.write(out)
    })?;
    step(out, "sound", &[&assets.join("music"), &assets.join("sounds")], || {
        sound::compile(assets, out)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn no_asset_is_demanded_and_only_what_changed_is_compiled_again() -> Result<()> {
        let (assets, out) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let compiles_graphics = || {
            let mut ran = false;
            let own = |_: &mut Graphics| {
                ran = true;
                Ok(())
            };
            compile(assets.path(), out.path(), &[], own).map(|()| ran)
        };
        assert!(compiles_graphics()? && !compiles_graphics()?);

        fs::write(out.path().join("sound.rs"), "kept")?;
        let model = assets.path().join("models/ship.obj");
        fs::create_dir(assets.path().join("models"))?;
        fs::write(&model, "o hull\nv 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n")?;
        assert!(compiles_graphics()?);
        assert_eq!(fs::read_to_string(out.path().join("sound.rs"))?, "kept");

        fs::write(&model, "o hull\nv 0 0 0\nf 1 2 3\n")?;
        assert!(compiles_graphics().is_err() && compiles_graphics().is_err());
        fs::remove_file(model)?;
        assert!(compiles_graphics()?);
        Ok(())
    }
}
