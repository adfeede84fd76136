//! Puts the linker script, which the target's description names, where the linker will look.
//!
//! `N64_CODE_ORDER` may name a file of input section patterns. Those functions are linked first, in that order.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let out = env::var("OUT_DIR")?;
    fs::copy("n64.ld", Path::new(&out).join("n64.ld"))?;
    let order = env::var("N64_CODE_ORDER").ok();
    let patterns = order.as_ref().map(fs::read_to_string).transpose()?;
    fs::write(Path::new(&out).join("first-functions.ld"), patterns.unwrap_or_default())?;
    println!("cargo::rustc-link-search={out}");
    println!("cargo::rerun-if-env-changed=N64_CODE_ORDER");
    for file in order.as_deref().into_iter().chain(["n64.ld"]) {
        println!("cargo::rerun-if-changed={file}");
    }
    Ok(())
}
