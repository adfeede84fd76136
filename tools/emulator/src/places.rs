//! Where the emulators and the ROMs are.

use std::env;
use std::path::{Path, PathBuf};

/// The nearest folder, from the working one upward, in which `make` has set up a toolchain.
fn project() -> Option<PathBuf> {
    let here = env::current_dir().ok()?;
    here.ancestors().find(|folder| folder.join(".toolchain").is_dir()).map(Path::to_owned)
}

/// A path in the project's `build` folder, whichever package's tests are running.
pub fn built(name: impl AsRef<Path>) -> PathBuf {
    project().unwrap_or_default().join("build").join(name)
}

/// The set-up's copy of a program, or else its bare name, to be found on `PATH`.
pub(crate) fn program(name: &str) -> PathBuf {
    let provided = project().map(|project| project.join(".toolchain/bin").join(name));
    provided.filter(|path| path.exists()).unwrap_or_else(|| name.into())
}

/// A folder that outlasts runs. Without its shaders cached, ares takes four times as long to start.
pub(crate) fn cache() -> Option<PathBuf> {
    Some(project()?.join(".toolchain/ares-cache"))
}
