//! Compiles the assets folder into the game; `src/assets.rs` includes the result.

#[path = "tools/profiler/use_order.rs"]
mod use_order;

use std::{env, path::Path, process::ExitCode};

fn main() -> ExitCode {
    // Naming the folder keeps an edit to Rust code from compiling the assets again.
    println!("cargo::rerun-if-changed=assets");
    use_order::link(".", &[("code", "functions"), ("constant", "constants"), ("data", "statics")]);
    let out = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    match game_assets::compile(Path::new("assets"), Path::new(&out)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}
