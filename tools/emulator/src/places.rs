//! Where the emulators and the ROMs are.

use std::env;
use std::path::{Path, PathBuf};

/// A path in the project's `build` folder, whichever package's tests are running.
pub fn built(name: impl AsRef<Path>) -> PathBuf {
    let here = env::current_dir().unwrap_or_default();
    let project = here.ancestors().find(|folder| folder.join("Cargo.lock").is_file());
    project.unwrap_or(&here).join("build").join(name)
}

pub(crate) const TOOLCHAIN_VARIABLE: &str = "FLAKEHOUSE_TOOLCHAIN";

/// The path in an environment variable, unless it is unset or empty.
pub(crate) fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// The folder that `tools/setup.sh` fills. It is never sought from the working folder, where a download could
/// have put any program.
pub(crate) fn toolchain() -> Option<PathBuf> {
    let cache = || variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    variable(TOOLCHAIN_VARIABLE)
        .or_else(|| Some(cache()?.join("flakehouse")))
        .filter(|path| path.is_dir())
}

/// The set-up's choice of a program, or else its bare name, to be found on `PATH`.
pub(crate) fn program(name: &str) -> PathBuf {
    let provided = toolchain().map(|toolchain| toolchain.join("bin").join(name));
    provided.filter(|path| path.exists()).unwrap_or_else(|| name.into())
}

/// A folder that outlasts runs. Without its shaders cached, ares takes four times as long to start.
pub(crate) fn cache() -> Option<PathBuf> {
    Some(toolchain()?.join("ares-cache"))
}
