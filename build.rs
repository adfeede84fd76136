//! Compiles the assets folder into the game; `src/assets.rs` includes the result.

use std::{env, path::Path, process::ExitCode};

fn main() -> ExitCode {
    // Naming the folder keeps an edit to Rust code from compiling the assets again.
    println!("cargo::rerun-if-changed=assets");
    if env::var("CARGO_CFG_TARGET_VENDOR").is_ok_and(|vendor| vendor == "nintendo64") {
        // The linker runs in the workspace's top folder.
        println!("cargo::rerun-if-changed=code-order.ld");
        println!("cargo::rustc-link-arg-bins=--remap-inputs=*first-functions.ld=code-order.ld");
    }
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    match game_assets::compile(Path::new("assets"), Path::new(&out)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}
