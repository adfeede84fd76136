//! Puts the linker script, which the target's description names, where the linker will look.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let out = env::var("OUT_DIR")?;
    fs::copy("n64.ld", Path::new(&out).join("n64.ld"))?;
    for empty in ["first-functions.ld", "first-constants.ld", "first-statics.ld"] {
        fs::write(Path::new(&out).join(empty), "")?;
    }
    println!("cargo::rustc-link-search={out}");
    println!("cargo::rerun-if-changed=n64.ld");
    Ok(())
}
