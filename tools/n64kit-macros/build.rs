//! Empties the cache of converted assets. This script depends on the converters, so it runs whenever they change.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::remove_dir_all(&folder)?;
    fs::create_dir(&folder)
}
